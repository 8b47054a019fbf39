package sim

import "testing"

func TestChecksumIgnoresZeroFieldsAndNothingElse(t *testing.T) {
	sum := func(x, y, added int) (c Checksum) {
		c.Add("x", x)
		c.Add("added later", added)
		c.Add("y", y)
		return c
	}
	var old Checksum
	old.Add("x", 3)
	old.Add("y", -4)
	if sum(3, -4, 0) != old {
		t.Error("a new field at zero changed the checksum")
	}

	seen := map[Checksum]bool{}
	for i := range 21 * 21 * 21 {
		seen[sum(i%21-10, i/21%21-10, i/441-10)] = true
	}
	if len(seen) != 21*21*21 {
		t.Errorf("%d states share %d checksums", 21*21*21, len(seen))
	}
}

func TestRandIsUniformAndCopiesItsFuture(t *testing.T) {
	r := NewRand(7)
	var counts [10]int
	for range 100_000 {
		counts[r.Below(len(counts))]++
	}
	for value, n := range counts {
		if n < 9_600 || n > 10_400 {
			t.Errorf("%d came up %d times in 100,000", value, n)
		}
	}
	twin := r
	r.Peek()
	if r.Below(1<<30) != twin.Below(1<<30) {
		t.Error("a copy drew something else, or Peek used a draw up")
	}
}
