package present

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
)

// Family is how one of the cabinet's two games is presented.
type Family struct {
	Name, Tagline lang.Phrase
	Poster        func(*gfx.Library) view.Poster
	Steering      lang.Phrase // what the directions do

	Piloted bool // the mouse may fly, and the pilots' assists apply; otherwise a click turns
	// MusicPlaysOn keeps a game's piece under its result, or quick retries would never get past its opening.
	MusicPlaysOn bool
}

// OfFamily returns a game's presentation.
func OfFamily(family modes.Family) Family {
	return [...]Family{
		modes.Korea: {
			Name: lang.Korea1942, Tagline: lang.KoreaTagline,
			Poster: koreaview.NewPoster, Steering: lang.Move, Piloted: true,
		},
		modes.Snake: {
			Name: lang.GreedySnake, Tagline: lang.SnakeTagline,
			Poster: snakeview.NewPoster, Steering: lang.Turn, MusicPlaysOn: true,
		},
	}[family]
}

// GameName returns the name of the game that a mode belongs to.
func GameName(mode modes.Mode) lang.Text { return OfFamily(mode.Family()).Name }
