package sim

import (
	"fmt"
	"strconv"
)

// Checksum condenses a game's state, one named field at a time.
//
// A field that is zero leaves the sum alone. So the rules may gain a field whose
// zero value means the old behaviour, and old replays keep their checksums.
type Checksum uint64

// Add folds in a named number.
func (c *Checksum) Add(name string, value int) { c.Add64(name, int64(value)) }

// AddBool folds in a named flag.
func (c *Checksum) AddBool(name string, set bool) {
	if set {
		c.Add(name, 1)
	}
}

// Add64 folds in a named number that may not fit a 32-bit int.
func (c *Checksum) Add64(name string, value int64) {
	if value == 0 {
		return
	}
	for i := range len(name) {
		c.mix(uint64(name[i]))
	}
	c.mix(uint64(value))
}

func (c *Checksum) mix(word uint64) {
	const goldenRatio = 0x9e3779b97f4a7c15
	sum := (uint64(*c) ^ word) * goldenRatio
	*c = Checksum(sum ^ sum>>32)
}

// String returns sixteen hexadecimal digits.
func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

// MarshalText makes the checksum a JSON string, which no reader rounds.
func (c Checksum) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Checksum) UnmarshalText(text []byte) error {
	sum, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("%.24q is not a checksum", text)
	}
	*c = Checksum(sum)
	return nil
}
