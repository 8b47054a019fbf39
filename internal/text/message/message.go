// Package message makes errors and notices that the window can translate. The command line and the log print their English.
package message

import "fmt"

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
