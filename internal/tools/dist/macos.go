package main

import (
	"encoding/binary"
	"fmt"
)

func packMacOS(b build) ([]file, error) {
	contents, err := sealed(b.program, source("Info.plist"), []file{
		{path: "Resources/" + noticesName, data: b.notices},
		{path: "Resources/icon.icns", data: iconSet()},
	})
	if err != nil {
		return nil, err
	}
	if err := checkSeal(contents); err != nil {
		return nil, fmt.Errorf("the seal: %w", err)
	}
	for i := range contents {
		contents[i].path = "Eagle & Snake.app/Contents/" + contents[i].path
	}
	return []file{{path: packageName("macos", b.arch, ".zip"), data: zipped(contents, b.date)}}, nil
}

// iconSet returns an .icns file: 16, 32, 128, 256 and 512 points, each at single and double density.
func iconSet() []byte {
	var chunks []byte
	for _, size := range []struct {
		kind   string
		pixels int
	}{
		{"icp4", 16}, {"ic11", 32}, {"icp5", 32}, {"ic12", 64}, {"ic07", 128},
		{"ic13", 256}, {"ic08", 256}, {"ic14", 512}, {"ic09", 512}, {"ic10", 1024},
	} {
		// The margin makes the icon as large as its neighbours in the Dock.
		chunks = append(chunks, chunk(size.kind, icon(size.pixels, size.pixels/12))...)
	}
	return chunk("icns", chunks)
}

func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
