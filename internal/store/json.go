package store

import (
	"bytes"
	"encoding/json"
	"errors"

	"eaglesnake/internal/text/message"
)

// parseJSON is json.Unmarshal with errors that a player can find in the file.
func parseJSON[T any](text []byte) (value T, err error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return value, message.New("it is empty")
	}
	line := func(offset int64) int { return 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n")) }
	err = json.Unmarshal(text, &value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return value, message.New("line %d: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return value, message.New("line %d: an unexpected %.30s", line(mismatch.Offset), mismatch.Value)
	}
	return value, err
}

// parseVersioned reads the version alone first, because a newer file may have another shape.
func parseVersioned[T any](text []byte, version int) (value T, err error) {
	head, err := parseJSON[struct{ Version json.RawMessage }](text)
	switch {
	case err != nil:
		return value, err
	case exceeds(head.Version, version):
		return value, errNewer
	case !exceeds(head.Version, 0):
		return value, message.New("it has no version")
	}
	return parseJSON[T](text)
}
