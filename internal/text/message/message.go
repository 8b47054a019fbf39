// Package message makes errors and notices that the window can translate. The command line and the log print their English.
package message

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Message is an error that keeps its format and arguments apart. The format is its key in assets/lang.
type Message struct {
	Format  string
	Args    []any
	english error
}

// New is fmt.Errorf. The format must be a constant.
func New(format string, args ...any) error {
	return &Message{format, args, fmt.Errorf(format, args...)}
}

func (m *Message) Error() string { return m.english.Error() }
func (m *Message) Unwrap() error { return m.english }

// Either lists two or more values, as in "1, 3 or 5". Words are in quotes, as a file has them.
func Either[T ~int | ~string](values ...T) error {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprintf("%#v", value)
	}
	last := len(texts) - 1
	return New("%s or %s", strings.Join(texts[:last], ", "), texts[last])
}

// Escaped returns a text that is safe for a terminal or a log, whatever a file's name has brought into it.
// Control codes, line ends and bytes that are not text are written as Go would write them.
func Escaped(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		letter := text[:size]
		if !unicode.IsGraphic(r) || r == utf8.RuneError {
			letter = strings.Trim(strconv.Quote(letter), `"`)
		}
		safe.WriteString(letter)
		text = text[size:]
	}
	return safe.String()
}
