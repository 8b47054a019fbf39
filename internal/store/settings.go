package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const settingsVersion = 1

// Settings are the player's choices.
type Settings struct {
	Look       Look
	Mute       bool
	Fullscreen bool
	Initials   Initials // those last entered, which sign the next record

	strangers map[string]json.RawMessage // keys that mean nothing here, kept for whoever wrote them
}

// Look is the style that the games are drawn in.
type Look string

// The looks.
const (
	Modern Look = "modern"
	Retro  Look = "retro"
)

// UnmarshalText accepts a look's name in any case.
func (l *Look) UnmarshalText(text []byte) error {
	look := Look(strings.ToLower(strings.TrimSpace(string(text))))
	if look != Modern && look != Retro {
		return errors.New("not a look")
	}
	*l = look
	return nil
}

// Initials are one to three capital letters or digits.
type Initials string

// What initials are made of.
const (
	InitialsLength   = 3
	InitialsAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
)

// UnmarshalText accepts initials in any case.
func (i *Initials) UnmarshalText(text []byte) error {
	upper := strings.ToUpper(strings.TrimSpace(string(text)))
	if upper == "" || len(upper) > InitialsLength || strings.Trim(upper, InitialsAlphabet) != "" {
		return errors.New("not initials")
	}
	*i = Initials(upper)
	return nil
}

// Settings returns the player's choices.
func (s *Store) Settings() Settings { return s.view().settings }

// ChangeSettings applies an edit now and saves it soon. The edit runs more than
// once and on another goroutine, so it should only assign values that it owns.
func (s *Store) ChangeSettings(edit func(*Settings)) {
	s.change(&job{do: func() error { return s.settings.update(s.folder, edit) }},
		func(m *memory) { edit(&m.settings) })
}

func settingsDocument() document[Settings] {
	return document[Settings]{name: "settings.json", blank: defaultSettings(), decode: decodeSettings}
}

func defaultSettings() Settings { return Settings{Look: Modern, Initials: "YOU"} }

// setting is one key of the file.
type setting struct {
	key, wants string
	set        func(json.RawMessage) error
	get        func() (json.RawMessage, error)
}

func bind[T any](key, wants string, value *T) setting {
	return setting{
		key:   key,
		wants: wants,
		set:   func(raw json.RawMessage) error { return json.Unmarshal(raw, value) },
		get:   func() (json.RawMessage, error) { return json.Marshal(value) },
	}
}

func (s *Settings) table() []setting {
	version := settingsVersion
	return []setting{
		bind("version", "a whole number", &version),
		bind("look", `"modern" or "retro"`, &s.Look),
		bind("mute", "true or false", &s.Mute),
		bind("fullscreen", "true or false", &s.Fullscreen),
		bind("initials", "up to three letters or digits, in quotes", &s.Initials),
	}
}

func decodeSettings(text []byte, warn func(string)) (Settings, error) {
	values, err := parseJSON[map[string]json.RawMessage](text)
	if err != nil {
		return Settings{}, err
	}
	if values == nil {
		return Settings{}, errors.New("it holds no settings")
	}
	settings := defaultSettings()
	settings.strangers = map[string]json.RawMessage{}
	table := settings.table()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		raw := values[key]
		i := slices.IndexFunc(table, func(s setting) bool { return strings.EqualFold(s.key, strings.TrimSpace(key)) })
		switch {
		case i < 0:
			settings.strangers[key] = raw
			warn(fmt.Sprintf("%.30q is not a setting, so it does nothing.", key))
		case table[i].key == "version" && exceeds(raw, settingsVersion):
			return Settings{}, errNewer
		case string(raw) == "null" || table[i].set(raw) != nil:
			warn(fmt.Sprintf("%q cannot be %.30s, so it is back to its default. It takes %s.",
				table[i].key, strings.Join(strings.Fields(string(raw)), " "), table[i].wants))
		}
	}
	return settings, nil
}

// exceeds reads a version generously, in quotes or with a fraction, since a newer file must be known for one.
func exceeds(raw json.RawMessage, version int) bool {
	n, err := strconv.ParseFloat(strings.Trim(string(raw), `"`), 64)
	return err == nil && n > float64(version)
}

// MarshalJSON writes the file's contents.
func (s Settings) MarshalJSON() (_ []byte, err error) {
	values := map[string]json.RawMessage{}
	maps.Copy(values, s.strangers)
	for _, setting := range s.table() {
		if values[setting.key], err = setting.get(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}
