package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"eaglesnake/internal/text/message"
)

// parseJSON is json.Unmarshal, but allows comments and trailing commas, and gives errors that a player can find in the file.
func parseJSON[T any](text []byte) (value T, err error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return value, message.New("it is empty")
	}
	line := func(offset int64) int { return 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n")) }
	text, err = hujson.Standardize(endLine(text))
	if err != nil {
		return value, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	err = json.Unmarshal(text, &value)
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

// endLine returns a copy of a text in which a last comment has the line end that it needs.
func endLine(text []byte) []byte { return slices.Concat(text, []byte("\n")) }

// keepComments returns a JSON object in the form of an older one, if that has comments to lose.
func keepComments(older, object []byte) []byte {
	var values map[string]json.RawMessage
	file, err := hujson.Parse(endLine(bytes.TrimSpace(older)))
	members, isObject := file.Value.(*hujson.Object)
	if err != nil || !isObject || file.IsStandard() || json.Unmarshal(object, &values) != nil {
		return object
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value, listed := hujson.Literal(values[key]), false
		for i, member := range members.Members {
			if strings.EqualFold(strings.TrimSpace(member.Name.Value.(hujson.Literal).String()), strings.TrimSpace(key)) {
				members.Members[i].Value.Value, listed = value, true
			}
		}
		if !listed { // a comment after the last value stays with that
			name := hujson.Value{BeforeExtra: slices.Concat(bytes.TrimRight(members.AfterExtra, " \t\r\n"), []byte("\n  ")), Value: hujson.String(key)}
			members.Members = append(members.Members, hujson.ObjectMember{Name: name, Value: hujson.Value{BeforeExtra: []byte(" "), Value: value}})
			members.AfterExtra = []byte("\n")
		}
	}
	return file.Pack()
}
