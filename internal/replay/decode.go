package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"

	"eaglesnake/internal/sim"
	"eaglesnake/internal/text/message"
)

// Load reads a replay file. Its error names the file and the cause.
func Load(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer file.Close()
	r, err := Decode(file)
	if err != nil {
		return nil, FileError(path, err)
	}
	return r, nil
}

// FileError puts a file's name, once, before the reason that it cannot be used.
func FileError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return message.New("%s: %w", name, err)
}

// Decode reads a replay that is whole and that this build has the rules for.
// Only playing it shows whether its result is true.
func Decode(r io.Reader) (*Replay, error) {
	file, err := open(r)
	if err != nil {
		return nil, err
	}
	replay := &Replay{Header: file.header}
	if err := replay.readBody(file.packed, int64(file.sizes.UnpackedSize)); err != nil {
		return nil, damaged(err)
	}
	return replay, nil
}

// DecodeHeader is Decode without the cost of unpacking the inputs.
func DecodeHeader(r io.Reader) (Header, error) {
	file, err := open(r)
	return file.header, err
}

// container is a file that has passed every check short of unpacking.
type container struct {
	sizes  preamble
	header Header
	packed []byte
}

func open(r io.Reader) (file container, err error) {
	crc := crc32.NewIEEE()
	file.sizes, err = readPreamble(io.TeeReader(r, crc))
	if err != nil {
		return container{}, err
	}
	// Memory follows the bytes that are really there, not those that are claimed.
	size := int(file.sizes.HeaderSize + file.sizes.PackedSize)
	rest, err := io.ReadAll(io.LimitReader(r, int64(size+crc32.Size+1)))
	switch missing := size + crc32.Size - len(rest); {
	case err != nil:
		return container{}, err
	case missing > 0:
		return container{}, message.New("the replay is cut off: %d of its bytes did not arrive", missing)
	case missing < 0:
		return container{}, damaged(message.New("it goes on past its end"))
	case crc32.Update(crc.Sum32(), crc32.IEEETable, rest[:size]) != binary.LittleEndian.Uint32(rest[size:]):
		return container{}, damaged(message.New("its contents do not match their CRC"))
	}
	file.packed = rest[file.sizes.HeaderSize:size]
	file.header, err = parseHeader(rest[:file.sizes.HeaderSize])
	return file, err
}

func readPreamble(r io.Reader) (sizes preamble, err error) {
	size := len(signature) + binary.Size(sizes)
	start, err := io.ReadAll(io.LimitReader(r, int64(size)))
	switch known := min(len(start), len(signature)); {
	case err != nil:
		return sizes, err
	case len(start) == 0:
		return sizes, message.New("the file is empty")
	case string(start[:known]) != signature[:known]:
		return sizes, message.New("this is not an Eagle & Snake replay")
	case len(start) < size:
		return sizes, message.New("the replay is cut off after byte %d", len(start))
	}
	if _, err := binary.Decode(start[len(signature):], binary.LittleEndian, &sizes); err != nil {
		return sizes, err
	}
	return sizes, sizes.check()
}

func (p preamble) check() error {
	switch {
	case p.Version > version:
		return message.New("the replay needs a newer version of the game: its format is %d, and this one reads %d", p.Version, version)
	case p.Version == 0:
		return damaged(message.New("there is no format 0"))
	case p.HeaderSize > maxHeaderSize:
		return message.New("the replay is too large: its header is over the limit of %d KiB", maxHeaderSize>>10)
	case p.PackedSize > maxPackedSize:
		return message.New("the replay is too large: it is over the limit of %d MiB", maxPackedSize>>20)
	case p.UnpackedSize > maxUnpackedSize:
		return message.New("the replay is too large: unpacked, it is over the limit of %d MiB", maxUnpackedSize>>20)
	}
	return nil
}

func parseHeader(data []byte) (header Header, err error) {
	if err := json.Unmarshal(data, &header); err != nil {
		return Header{}, damaged(message.New("its header cannot be read: %w", err))
	}
	if err := header.Check(); err != nil {
		return Header{}, err
	}
	// A field that this build does not know might change the game, so it cannot be passed over.
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(Header)); err != nil {
		return Header{}, message.New("the replay needs a newer version of the game: %.80w", err)
	}
	switch result := header.Result; {
	case result.Ticks > MaxTicks:
		return Header{}, message.New("the replay is too long: %d ticks is over the limit of %d", result.Ticks, MaxTicks)
	case result.Ticks < 0:
		return Header{}, damaged(message.New("its length is negative"))
	case result.Outcome != sim.Won && result.Outcome != sim.Lost && result.Outcome != sim.Quit:
		return Header{}, damaged(message.New("%.20q is not an outcome", result.Outcome))
	}
	return header, nil
}

func (r *Replay) readBody(packed []byte, size int64) (err error) {
	// One byte of slack tells a body of the stated size from a longer one.
	limited := &io.LimitedReader{R: flate.NewReader(bytes.NewReader(packed)), N: size + 1}
	body := bufio.NewReader(limited)
	r.Checksums = make([]sim.Checksum, r.Result.Ticks/CheckEvery)
	if binary.Read(body, binary.LittleEndian, r.Checksums) != nil {
		return message.New("its checksums cannot be read")
	}
	r.Tape, err = readTape(body, r.Result.Ticks)
	if err != nil {
		return err
	}
	if limited.N != 1 {
		return message.New("it does not unpack to its stated size")
	}
	return nil
}

func damaged(cause error) error { return message.New("the replay is damaged or altered: %w", cause) }
