package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/text/language"
	"eaglesnake/internal/text/message"
)

const (
	settingsVersion = 1
	maxWindowSide   = 16384
)

// Settings are the player's choices.
type Settings struct {
	Language                   language.Language
	Look                       Look
	Mute                       bool
	MusicVolume, EffectsVolume int // percent

	Fullscreen bool
	Window     image.Point // its last size; zero to fit the monitor
	Vsync      bool
	Rotation   Rotation
	Quality    Quality
	FrameRate  bool // it is shown

	Aids
	GameSpeed int // one of modes.Paces

	// These are the ones last chosen.
	Campaign modes.Options
	Free     snake.FreePlay
	Seats    modes.Seats
	Arena    int      // from 1
	Initials Initials // they sign the next record

	strangers map[string]json.RawMessage // keys that mean nothing here, kept for whoever wrote them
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

func defaultSettings() Settings {
	return Settings{
		MusicVolume: 70, EffectsVolume: 70, Vsync: true, Rotation: Unrotated, Quality: AutoQuality, GameSpeed: modes.FullPace,
		Language: language.Auto, Look: Modern, Initials: "YOU", Campaign: modes.KoreaCampaign.Defaults(),
		Free: modes.SnakeFree.Defaults().Free, Seats: modes.SnakeVersus.Defaults().Seats, Arena: 1,
	}
}

func (s *Settings) check() error {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	if !within(s.Arena, 1, gardens.Arenas) || !within(s.MusicVolume, 0, 100) || !within(s.EffectsVolume, 0, 100) ||
		!within(s.Window.X, 0, maxWindowSide) || !within(s.Window.Y, 0, maxWindowSide) || !slices.Contains(modes.Paces(), s.GameSpeed) {
		return errors.New("out of range")
	}
	return cmp.Or(modes.KoreaCampaign.Check(s.Campaign), s.Free.Check())
}

// setting is one key of the file.
type setting struct {
	key   string
	wants error
	set   func(json.RawMessage) error
	get   func() (json.RawMessage, error)
}

// bind ties a key to one of the settings, which keeps its value unless the new one leaves them all valid.
func bind[T any](s *Settings, key string, wants error, value *T) setting {
	set := func(raw json.RawMessage) error {
		before := *value
		err := cmp.Or(json.Unmarshal(raw, value), s.check())
		if err != nil {
			*value = before
		}
		return err
	}
	return setting{key, wants, set, func() (json.RawMessage, error) { return json.Marshal(value) }}
}

func wholeNumber(least, most int) error {
	return message.New("a whole number from %d to %d", least, most)
}

// either offers some values, which are written as the file has them.
func either(values, last string) error { return message.New("%s or %s", values, last) }

func (s *Settings) table() []setting {
	version, onOrOff := settingsVersion, message.New("true or false")
	pixels := message.New("a whole number of pixels, or 0 to fit the monitor")
	list := func(example string) error { return message.New("a list in quotes, such as %q", example) }
	return []setting{
		bind(s, "version", message.New("a whole number"), &version),
		bind(s, "language", either(`"auto", "en", "ko"`, `"zh"`), &s.Language),
		bind(s, "look", either(`"modern"`, `"retro"`), &s.Look),
		bind(s, "mute", onOrOff, &s.Mute),
		bind(s, "music_volume", wholeNumber(0, 100), &s.MusicVolume),
		bind(s, "effects_volume", wholeNumber(0, 100), &s.EffectsVolume),
		bind(s, "fullscreen", onOrOff, &s.Fullscreen),
		bind(s, "window_width", pixels, &s.Window.X),
		bind(s, "window_height", pixels, &s.Window.Y),
		bind(s, "vsync", onOrOff, &s.Vsync),
		bind(s, "rotation", either(`"none", "left"`, `"right"`), &s.Rotation),
		bind(s, "quality", either(`"auto", "high"`, `"low"`), &s.Quality),
		bind(s, "frame_rate", onOrOff, &s.FrameRate),
		bind(s, "reduced_flashing", onOrOff, &s.ReducedFlashing),
		bind(s, "no_shake", onOrOff, &s.NoShake),
		bind(s, "dim_ground", onOrOff, &s.DimGround),
		bind(s, "show_hitbox", onOrOff, &s.ShowHitbox),
		bind(s, "game_speed", either("50, 60, 70, 80, 90", "100"), &s.GameSpeed),
		bind(s, "initials", message.New("up to three letters or digits, in quotes"), &s.Initials),
		bind(s, "difficulty", either(`"easy", "normal", "hard"`, `"expert"`), &s.Campaign.Difficulty),
		bind(s, "craft", either("1, 2", "3"), &s.Campaign.Craft),
		bind(s, "partner", message.New("1, 2 or 3, or 0 for one player"), &s.Campaign.Partner),
		bind(s, "board_width", wholeNumber(6, 64), &s.Free.Board.Width),
		bind(s, "board_height", wholeNumber(6, 48), &s.Free.Board.Height),
		bind(s, "snake_speed", wholeNumber(1, 5), &s.Free.Speed),
		bind(s, "fruit", either("1, 3", "5"), &s.Free.Fruit),
		bind(s, "switches", list("wrap,portals"), &s.Free.Switches),
		bind(s, "snakes", list("person,hard"), &s.Seats),
		bind(s, "arena", wholeNumber(1, 5), &s.Arena),
	}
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
	table := settings.table()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		raw := values[key]
		i := slices.IndexFunc(table, func(s setting) bool { return strings.EqualFold(s.key, strings.TrimSpace(key)) })
		switch {
		case i < 0:
			settings.strangers[key] = raw
			warn(message.New("%.30q is not a setting, so it does nothing.", key))
		case table[i].key == "version" && exceeds(raw, settingsVersion):
			return Settings{}, errNewer
		case string(raw) == "null" || table[i].set(raw) != nil:
			warn(message.New("%q cannot be %.30s, so it is back to its default. It takes %s.",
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
		values[setting.key], err = setting.get()
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}
