package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

// What an app has in its Contents.
const (
	programPath = "MacOS/eaglesnake"
	infoPath    = "Info.plist"
	sealPath    = "_CodeSignature/CodeResources"
)

// sealed returns an app's contents with an ad hoc signature over them all. Without one, macOS calls a download damaged, and offers no way in.
func sealed(program, info []byte, resources []file) ([]file, error) {
	var old, modern string
	for _, f := range resources {
		short := sha1.Sum(f.data)
		old += fmt.Sprintf("\t\t<key>%s</key><data>%s</data>\n", f.path, base64.StdEncoding.EncodeToString(short[:]))
		modern += sealLine(f)
	}
	seal := source("CodeResources", "@FILES@\n", old, "@FILES2@\n", modern)
	sealHash := sha256.Sum256(seal)

	signed, err := sign(program, &codesign.Config{ID: "game.eaglesnake", Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealHash[:]})
	return append(resources,
		file{path: programPath, data: signed, executable: true},
		file{path: infoPath, data: info}, file{path: sealPath, data: seal}, file{path: "PkgInfo", data: []byte("APPL????")},
	), err
}

// sign returns a program with its signature replaced.
func sign(program []byte, config *codesign.Config) ([]byte, error) {
	code, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	if err := code.CodeSign(config); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := code.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// The library closes up the gaps that Go leaves between segments, so only the first and the last are taken from it.
	first, last := code.Segment("__TEXT"), code.Segment("__LINKEDIT")
	return slices.Concat(saved.Bytes()[:first.Filesz], program[first.Filesz:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):]), nil
}

func sealLine(f file) string {
	hash := sha256.Sum256(f.data)
	return fmt.Sprintf("\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n", f.path, base64.StdEncoding.EncodeToString(hash[:]))
}
