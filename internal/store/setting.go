package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"eaglesnake/internal/platform"
	"eaglesnake/internal/text/message"
)

// Setting is one row of the table of settings, tied to its field in one Settings.
type Setting struct {
	Key     string
	Value   string // as the file has it, without quotes
	Percent bool   // the value is one

	page  Page
	wants error // what the file may have for it
	reset func()
	set   func(json.RawMessage) (taken bool)
	get   func() (json.RawMessage, error)
	next  func(by int) string // in JSON; only for one that is on a page
}

// Stepped returns the edit that moves the setting on or back from its present value.
func (r Setting) Stepped(by int) func(*Settings) {
	next := json.RawMessage(r.next(by))
	return func(s *Settings) { s.find(r.Key).set(next) }
}

func (r Setting) inPercent() Setting {
	r.Percent = true
	return r
}

// onDesktop takes a setting off its page in a browser.
func (r Setting) onDesktop() Setting {
	if platform.Browser {
		r.page = elsewhere
	}
	return r
}

func (r Setting) wanting(wants error) Setting {
	r.wants = wants
	return r
}

// bind returns a row whose field takes what vet makes of a value in the file, if it passes.
func bind[T any](page Page, key string, field *T, initial T, wants error, vet func(T) (T, bool)) Setting {
	return Setting{
		Key: key, Value: fmt.Sprint(*field), page: page, wants: wants,
		reset: func() { *field = initial },
		get:   func() (json.RawMessage, error) { return json.Marshal(field) },
		set: func(raw json.RawMessage) bool {
			var read T
			if json.Unmarshal(raw, &read) != nil {
				return false
			}
			value, passed := vet(read)
			if passed {
				*field = value
			}
			return passed
		},
	}
}

func accept[T any](value T) (T, bool) { return value, true }

// text is a setting whose type does its own checking, as it is unmarshalled.
func text[T comparable](key string, field *T, initial T, wants error) Setting {
	return bind(elsewhere, key, field, initial, wants, accept)
}

func toggle(page Page, key string, field *bool, initial bool) Setting {
	row := bind(page, key, field, initial, message.New("true or false"), accept)
	row.next = func(int) string { return strconv.FormatBool(!*field) }
	return row
}

func number(key string, field *int, initial, least, most int) Setting {
	return bind(elsewhere, key, field, initial, wholeNumber(least, most), func(n int) (int, bool) { return n, least <= n && n <= most })
}

// volume stops at its ends: coming round from silence to full would be a shock.
func volume(page Page, key string, field *int, initial int) Setting {
	row := number(key, field, initial, 0, 100).inPercent()
	row.page, row.next = page, func(by int) string { return strconv.Itoa(max(0, min(*field+10*by, 100))) }
	return row
}

// oneOf is a setting that comes round through some numbers.
func oneOf(page Page, key string, field *int, initial int, values ...int) Setting {
	row := bind(page, key, field, initial, message.Either(values...), func(n int) (int, bool) { return n, slices.Contains(values, n) })
	row.next = func(by int) string { return strconv.Itoa(after(values, *field, by)) }
	return row
}

// word is one that comes round through some words, which the file may have in any case.
func word[W ~string](page Page, key string, field *W, initial W, words ...W) Setting {
	row := bind(page, key, field, initial, message.Either(words...), func(typed W) (W, bool) {
		word := W(strings.ToLower(strings.TrimSpace(string(typed))))
		return word, slices.Contains(words, word)
	})
	row.next = func(by int) string { return strconv.Quote(string(after(words, *field, by))) }
	return row
}

func after[T comparable](values []T, now T, by int) T {
	n := len(values)
	return values[((slices.Index(values, now)+by)%n+n)%n]
}

func wholeNumber(least, most int) error {
	return message.New("a whole number from %d to %d", least, most)
}

func listSuchAs(example string) error { return message.New("a list in quotes, such as %q", example) }
