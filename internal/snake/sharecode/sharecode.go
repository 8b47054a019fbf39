// Package sharecode turns a level's text into a short code that survives a chat, and back. docs/levels.md describes it.
package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"regexp"
	"strings"
	"unicode"

	"eaglesnake/internal/text/message"
)

const (
	opening, closing = "SNAKE1-", "-END"
	// MaxText is the most that a code may unpack to: twice what the largest level takes.
	MaxText = 36 << 10
)

// ErrNoCode is why a text that has nothing like a code in it is refused.
var ErrNoCode = message.New("there is no level code here; one starts with SNAKE1-")

// Only letters and digits, which no chat takes for markup.
func letters() *base32.Encoding { return base32.StdEncoding.WithPadding(base32.NoPadding) }

// Pack returns the code of a level's text.
func Pack(text string) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression) // neither that level nor a buffer can fail
	_, _ = io.WriteString(deflater, text)
	_ = deflater.Close()
	return opening + letters().EncodeToString(binary.BigEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes()))) + closing
}

// Unpack returns the text in the first code of a message, which may be wrapped, quoted, fenced, or in any case.
func Unpack(pasted string) (string, error) {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' || r == '`' {
			return -1
		}
		return unicode.ToUpper(r)
	}, pasted)
	_, rest, found := strings.Cut(plain, opening)
	body, _, whole := strings.Cut(rest, closing)
	switch {
	case !found && regexp.MustCompile(`SNAKE\d+-[A-Z2-7]{16}`).MatchString(plain):
		return "", message.New("this code needs a newer version of the game")
	case !found && regexp.MustCompile(`[A-Z2-7]{40}`+closing).MatchString(plain):
		return "", message.New("the start of this code is cut off: it should begin with SNAKE1-")
	case !found:
		return "", ErrNoCode
	case !whole:
		return "", message.New("the end of this code is cut off: it should finish with -END")
	}
	data, err := letters().DecodeString(body)
	sum := len(data) - crc32.Size
	if err != nil || sum < 0 || crc32.ChecksumIEEE(data[:sum]) != binary.BigEndian.Uint32(data[sum:]) {
		return "", message.New("this code has been altered, or has lost some of its middle")
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data[:sum])), MaxText+1))
	if err != nil || len(text) > MaxText {
		return "", message.New("this code does not unpack to a level of at most %d KiB", MaxText>>10)
	}
	return string(text), nil
}

// Present reports whether a text has a code in it, sound or not.
func Present(pasted string) bool {
	_, err := Unpack(pasted)
	return !errors.Is(err, ErrNoCode)
}
