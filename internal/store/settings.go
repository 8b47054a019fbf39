package store

import (
	"encoding/json"
	"image"
	"slices"

	"eaglesnake/internal/audio/delay"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/rollback"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/text/language"
	"eaglesnake/internal/text/message"
)

// Settings are the player's choices.
type Settings struct {
	Language                   language.Language
	Look                       Look
	Mute                       bool
	MusicVolume, EffectsVolume int // percent
	SoundDelay                 delay.Delay
	Radio                      bool

	Fullscreen bool
	Window     image.Point // its last size; zero to fit the monitor
	Vsync      bool
	Rotation   Rotation
	Quality    Quality
	FrameRate  bool // it is shown

	UnlockAll bool
	Wardrobe

	Aids
	GameSpeed int // one of modes.Paces

	// These are the ones last chosen.
	Difficulty     shooter.Difficulty
	Craft, Partner int
	Free           snake.FreePlay
	Garden         snake.Garden // free play's
	Seats          modes.Seats
	Arena          int         // from 1
	ArenasRotate   bool        // each match is on the next
	Party          snake.Party // without its guests
	Initials       Initials    // they sign the next record

	// These are for play over a network.
	Name, Relay string // as they were typed
	InputDelay  int    // in ticks

	strangers map[string]json.RawMessage // keys that mean nothing here, kept for whoever wrote them
}

// Wardrobe is the looks that the player has chosen, each by its number from 1.
type Wardrobe struct{ Paint, Snake, Fruit int }

// BySpeed is the Garden that leaves each speed its own.
const BySpeed snake.Garden = "auto"

// LookKey is the one setting that a second screen offers too.
const LookKey = "look"

// Page is a tab of the Options screen.
type Page string

// The pages.
const (
	General       Page = "general"
	Display       Page = "display"
	Accessibility Page = "accessibility"

	elsewhere Page = "" // the setting is changed by some other screen
)

// Pages returns them in order.
func Pages() []Page { return []Page{General, Display, Accessibility} }

// rows is the table of settings, in each page's order. A row has its default after its field,
// and then its range. One that is on a page has lines under its key in assets/lang.
func (s *Settings) rows() []Setting {
	const maxWindowSide = 16384
	aircraft, offer := len(revisions.Newest().Aircraft), snake.NewestRevision().Free
	flight, free := modes.KoreaCampaign.Defaults(), modes.SnakeFree.Defaults().Free
	pixels := message.New("a whole number of pixels, or 0 to fit the monitor")
	return []Setting{
		word(General, "language", &s.Language, language.Auto, language.Choices()...),
		volume(General, "music_volume", &s.MusicVolume, 70),
		volume(General, "effects_volume", &s.EffectsVolume, 70),
		toggle(General, "mute", &s.Mute, false),
		word(General, LookKey, &s.Look, Modern, Modern, Retro),
		word(General, "sound_delay", &s.SoundDelay, delay.Normal, delay.Short, delay.Normal, delay.Long),

		toggle(Display, "fullscreen", &s.Fullscreen, false),
		toggle(Display, "vsync", &s.Vsync, true).onDesktop(),
		word(Display, "rotation", &s.Rotation, Unrotated, Unrotated, RotatedLeft, RotatedRight).onDesktop(),
		word(Display, "quality", &s.Quality, AutoQuality, AutoQuality, HighQuality, LowQuality),
		toggle(Display, "frame_rate", &s.FrameRate, false),
		toggle(Display, "radio", &s.Radio, true),

		toggle(Accessibility, "reduced_flashing", &s.ReducedFlashing, false),
		toggle(Accessibility, "no_shake", &s.NoShake, false),
		toggle(Accessibility, "dim_ground", &s.DimGround, false),
		toggle(Accessibility, "show_hitbox", &s.ShowHitbox, false),
		oneOf(Accessibility, "game_speed", &s.GameSpeed, modes.FullPace, modes.Paces()...).inPercent(),
		toggle(Accessibility, "unlock_all", &s.UnlockAll, false),

		number("window_width", &s.Window.X, 0, 0, maxWindowSide).wanting(pixels),
		number("window_height", &s.Window.Y, 0, 0, maxWindowSide).wanting(pixels),
		text("initials", &s.Initials, DefaultInitials, message.New("up to three letters or digits, in quotes")),
		text("name", &s.Name, "", message.New("some text, in quotes")),
		text("relay", &s.Relay, "", message.New("some text, in quotes")),
		number("input_delay", &s.InputDelay, rollback.UsualDelay, 0, rollback.MaxDelay),
		word(elsewhere, "difficulty", &s.Difficulty, flight.Difficulty, shooter.Difficulties()...),
		number("paint", &s.Paint, 1, 1, len(deeds.Prizes(deeds.Paint))),
		number("snake_look", &s.Snake, 1, 1, len(deeds.Prizes(deeds.Snake))),
		number("fruit_look", &s.Fruit, 1, 1, len(deeds.Prizes(deeds.Fruit))),
		number("craft", &s.Craft, flight.Craft, 1, aircraft),
		number("partner", &s.Partner, 0, 0, aircraft),
		number("board_width", &s.Free.Board.Width, free.Board.Width, offer.Smallest.Width, offer.Largest.Width),
		number("board_height", &s.Free.Board.Height, free.Board.Height, offer.Smallest.Height, offer.Largest.Height),
		number("snake_speed", &s.Free.Speed, free.Speed, 1, len(offer.Speeds)),
		oneOf(elsewhere, "fruit", &s.Free.Fruit, free.Fruit, offer.Fruit...),
		text("switches", &s.Free.Switches, 0, listSuchAs("wrap,portals")),
		word(elsewhere, "garden", &s.Garden, BySpeed, append(snake.Gardens(), BySpeed)...),
		text("snakes", &s.Seats, modes.Seats{snake.Person, snake.Normal}, listSuchAs("person,hard")),
		number("arena", &s.Arena, 1, 1, gardens.Arenas),
		toggle(elsewhere, "arenas_rotate", &s.ArenasRotate, false),
		number("versus_rounds", &s.Party.Rounds, 0, 0, snake.NewestRevision().Match.MostRounds),
		number("versus_speed", &s.Party.Speed, 0, 0, len(offer.Speeds)),
		toggle(elsewhere, "versus_teams", &s.Party.Teams, false),
		toggle(elsewhere, "versus_no_pickups", &s.Party.NoPickups, false),
		text("versus_switches", &s.Party.Switches, 0, listSuchAs("wrap,portals")),
	}
}

// On returns the settings that a page lists.
func (s Settings) On(page Page) []Setting {
	return slices.DeleteFunc(s.rows(), func(row Setting) bool { return row.page != page })
}

// Find returns the setting with a key, which must be one of the table's.
func (s Settings) Find(key string) Setting { return s.find(key) }

func (s *Settings) find(key string) Setting {
	rows := s.rows()
	return rows[slices.IndexFunc(rows, func(row Setting) bool { return row.Key == key })]
}

// Options returns those that a mode was last set up with.
func (s Settings) Options(mode modes.Mode) modes.Options {
	o := mode.Defaults()
	if mode.Takes(modes.FlightChoice) {
		o.Difficulty, o.Craft, o.Partner = s.Difficulty, s.Craft, s.Partner
	}
	if mode.Takes(modes.BoardChoice) {
		o.Free = s.Free
		if s.Garden != BySpeed {
			o.Free.Garden = s.Garden
		}
	}
	if mode.Takes(modes.SeatsChoice) {
		o.Level, o.Seats, o.Party = mode.Levels().Text(s.Arena), s.Seats, s.Party
		o.Party.Teams = o.Party.Teams && len(s.Seats.Taken()) > 2
		o.Party.Switches &^= snake.Immortal
	}
	return o.Slowed(s.GameSpeed)
}
