package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"eaglesnake/internal/text/message"
)

const settingsVersion = 1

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

func decodeSettings(text []byte, warn func(error)) (Settings, error) {
	values, err := parseJSON[map[string]json.RawMessage](text)
	if err != nil {
		return Settings{}, err
	}
	if values == nil {
		return Settings{}, message.New("it holds no settings")
	}
	settings := defaultSettings()
	settings.strangers = map[string]json.RawMessage{}
	table := settings.fileRows()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		raw := values[key]
		i := slices.IndexFunc(table, func(s Setting) bool { return strings.EqualFold(s.Key, strings.TrimSpace(key)) })
		switch {
		case i < 0:
			settings.strangers[key] = raw
			warn(message.New("%.30q is not a setting, so it does nothing.", key))
		case table[i].Key == "version" && exceeds(raw, settingsVersion):
			return Settings{}, errNewer
		case string(raw) == "null" || !table[i].set(raw):
			warn(message.New("%q cannot be %.30s, so it is back to its default. It takes %s.",
				table[i].Key, strings.Join(strings.Fields(string(raw)), " "), table[i].wants))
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
	for _, setting := range s.fileRows() {
		values[setting.Key], err = setting.get()
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}

func defaultSettings() (s Settings) {
	for _, row := range s.rows() {
		row.reset()
	}
	return s
}

// fileRows are the settings, and the file's version.
func (s *Settings) fileRows() []Setting {
	return append(s.rows(), bind(elsewhere, "version", new(settingsVersion), settingsVersion, message.New("a whole number"), accept))
}
