package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// codeDirectory starts the list of hashes in a signature.
type codeDirectory struct {
	Magic, Length, Version, Flags               uint32
	HashOffset, NameOffset                      uint32
	SpecialSlots, CodeSlots, CodeLimit          uint32
	HashSize, HashType, Platform, PageSizeShift uint8
}

// checkSeal follows every hash that macOS would, without the library that made them.
func checkSeal(contents []file) error {
	data := map[string][]byte{}
	for _, f := range contents {
		data[f.path] = f.data
	}
	for _, f := range contents {
		if strings.HasPrefix(f.path, "Resources/") && !bytes.Contains(data[sealPath], []byte(sealLine(f))) {
			return fmt.Errorf("it does not cover %s", f.path)
		}
	}
	program := data[programPath]
	start, blobs, err := signatureOf(program)
	if err != nil {
		return err
	}
	const adHoc, requirementsSlot, sealSlot = 2, 2, 3
	var head codeDirectory
	if _, err := binary.Decode(blobs[0], binary.BigEndian, &head); err != nil {
		return err
	}
	covered := slices.Collect(slices.Chunk(program[:start], 1<<head.PageSizeShift))
	if head.Flags != adHoc || head.SpecialSlots != sealSlot || head.CodeLimit != start || int(head.CodeSlots) != len(covered) {
		return fmt.Errorf("the signature is %+v", head)
	}
	covered = slices.Insert(covered, 0, data[sealPath], blobs[requirementsSlot], data[infoPath])
	hashes := blobs[0][head.HashOffset-sealSlot*sha256.Size:]
	for i, part := range covered {
		if hash := sha256.Sum256(part); !bytes.HasPrefix(hashes[i*sha256.Size:], hash[:]) {
			return fmt.Errorf("the hash in slot %d is wrong", i-sealSlot)
		}
	}
	return nil
}

// signatureOf returns where a program's signature starts, and its parts by slot.
func signatureOf(program []byte) (start uint32, blobs map[uint32][]byte, err error) {
	const codeSignature = 0x1d
	code, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return 0, nil, err
	}
	i := slices.IndexFunc(code.Loads, func(l macho.Load) bool { return code.ByteOrder.Uint32(l.Raw()) == codeSignature })
	if i < 0 {
		return 0, nil, errors.New("the program is not signed")
	}
	start, size := code.ByteOrder.Uint32(code.Loads[i].Raw()[8:]), code.ByteOrder.Uint32(code.Loads[i].Raw()[12:])
	if last := code.Segment("__LINKEDIT"); int(start+size) != len(program) || last.Offset+last.Filesz != uint64(len(program)) {
		return 0, nil, errors.New("the signature does not end the program")
	}
	signature, blobs := program[start:], map[uint32][]byte{}
	word := func(at uint32) uint32 { return binary.BigEndian.Uint32(signature[at:]) }
	for n := range word(8) {
		at := word(16 + 8*n)
		blobs[word(12+8*n)] = signature[at:][:word(at+4)]
	}
	return start, blobs, nil
}
