// Package charset reads text files as people's editors save them.
package charset

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ToUTF8 undoes a byte order mark, or UTF-16 with or without one. Bytes that are not text become U+FFFD.
func ToUTF8(data []byte) []byte {
	unmarked := unicode.UTF8
	switch bytes.IndexByte(data[:min(len(data), 2)], 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil {
		return data
	}
	return text
}
