// Command dist builds the game for double-clicking on Windows, macOS and Linux.
//
// Usage: dist OUTDIR
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"eaglesnake/assets"
	"eaglesnake/internal/cli"
)

const bundle = "Eagle & Snake.app/Contents"

// target is one build, and where its program goes within its folder.
type target struct{ os, arch, program, linkerFlags string }

func targets() []target {
	return []target{
		{"windows", "amd64", "eaglesnake.exe", "-H=windowsgui"}, // opens no console
		{"darwin", "arm64", bundle + "/MacOS/eaglesnake", ""},
		{"darwin", "amd64", bundle + "/MacOS/eaglesnake", ""},
		{"linux", "amd64", "eaglesnake", ""},
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: dist OUTDIR")
	}
	for _, t := range targets() {
		dir := filepath.Join(os.Args[1], t.os+"-"+t.arch)
		if err := t.build(dir); err != nil {
			log.Fatalf("%s: %v", dir, err)
		}
		fmt.Println(filepath.Join(dir, t.program))
	}
}

func (t target) build(dir string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w "+t.linkerFlags, "-o", filepath.Join(dir, t.program), "eaglesnake")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil || t.os != "darwin" {
		return err
	}
	return describeBundle(filepath.Join(dir, bundle))
}

func describeBundle(contents string) error {
	icon, err := fs.ReadFile(assets.Files(), "art/icon.png")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(contents, "Resources"), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(contents, "Resources", "icon.icns"), chunk("icns", chunk("ic08", icon)), 0o666); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(contents, "Info.plist"), fmt.Appendf(nil, infoPlist, cli.Version), 0o666)
}

// chunk wraps data as an icon file does. An "ic08" chunk is a PNG of 256 pixels.
func chunk(kind string, data []byte) []byte {
	return bytes.Join([][]byte{binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data}, nil)
}

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Eagle &amp; Snake</string>
	<key>CFBundleIdentifier</key><string>game.eaglesnake</string>
	<key>CFBundleExecutable</key><string>eaglesnake</string>
	<key>CFBundleIconFile</key><string>icon</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.arcade-games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`
