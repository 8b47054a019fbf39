package main

import "encoding/binary"

func packMacOS(b build) ([]file, error) {
	const contents = "Eagle & Snake.app/Contents/"
	return []file{{path: packageName("macos", b.arch, ".zip"), data: zipped([]file{
		{path: contents + "Info.plist", data: source("Info.plist")},
		{path: contents + "PkgInfo", data: []byte("APPL????")},
		{path: contents + "MacOS/eaglesnake", data: b.program, executable: true},
		{path: contents + "Resources/icon.icns", data: iconSet()},
		{path: contents + "Resources/" + noticesName, data: b.notices},
	}, b.date)}}, nil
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
