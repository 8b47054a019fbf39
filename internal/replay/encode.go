package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
)

const (
	version = 1
	// signature is built like PNG's, so that a transfer as text is noticed.
	signature = "\x89ESR\r\n\x1a\n"

	maxHeaderSize   = 256 << 10
	maxPackedSize   = 32 << 20
	maxUnpackedSize = 64 << 20
)

// preamble follows the signature.
type preamble struct {
	Version                              uint16
	HeaderSize, PackedSize, UnpackedSize uint32
}

// Encode returns the replay as the bytes of a file.
func (r *Replay) Encode() ([]byte, error) {
	header, err := json.Marshal(r.Header)
	if err != nil {
		return nil, err
	}
	var body []byte
	for _, sum := range r.Checksums {
		body = binary.LittleEndian.AppendUint64(body, uint64(sum))
	}
	return assemble(header, r.Tape.appendTo(body))
}

func assemble(header, body []byte) ([]byte, error) {
	var packed bytes.Buffer
	deflater, err := flate.NewWriter(&packed, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	_, err = deflater.Write(body)
	if err := errors.Join(err, deflater.Close()); err != nil {
		return nil, err
	}
	sizes := preamble{version, uint32(len(header)), uint32(packed.Len()), uint32(len(body))}
	if err := sizes.check(); err != nil {
		return nil, err
	}
	file, err := binary.Append([]byte(signature), binary.LittleEndian, sizes)
	if err != nil {
		return nil, err
	}
	file = append(append(file, header...), packed.Bytes()...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file)), nil
}
