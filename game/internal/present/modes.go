// Package present says how each mode and each game is shown: its words, picture, music, controls and result.
package present

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// Mode is how a mode is presented.
type Mode struct {
	Name, About lang.Phrase
	Picture     func(*gfx.Library, sim.Game) view.Picture
	Music       func(sim.Game) sound.Track
	Actions     []controls.Action // besides steering
	SetUp       SetUp
	Result      Result
	Demo        *Demo // nil if the title never shows it

	Coached      bool // it teaches its own controls as it goes
	Retro        bool // its pause menu offers the original's look
	WaitsForTurn bool // it starts with the player's first direction
	TimeTrial    bool // it has a ghost
	Unhurried    bool // it has no clock, so it goes on with no countdown and starts again without asking
	Party        bool // its result has the deciding moment and a tally, in place of the top ten

	// A mode with a Course is played on a level: it has stars and a retry key, and goes by its level's name.
	Course *Course
	Labels map[controls.Action]lang.Phrase // for controls that do something else here; Up stands for all the directions
}

// Course is a mode's built-in levels, as a player goes through them.
type Course struct {
	Path  func() []int // their numbers
	Stars func(won sim.Game) int
}

func upTo(last int) func() []int {
	return func() (numbers []int) {
		for number := range last {
			numbers = append(numbers, number+1)
		}
		return numbers
	}
}

// Next returns the level after one, or 0.
func (c *Course) Next(number int) int {
	path := append(c.Path(), 0)
	return path[slices.Index(path, number)+1]
}

// SetUp is a mode's own screen, if the lobby does not start it at once.
type SetUp struct {
	Label lang.Phrase // of the way back to it
	Open  func(Routes, modes.Spec)
}

// Demo is how a bot's game of a mode is shown.
type Demo struct {
	Skip  int         // seconds, as no game is much to look at in its first moments
	Seats modes.Seats // if it takes them
}

// Routes lead from a game to the screens round it. Each closes whatever was open, apart from Watch.
// A set-up screen is given the game that was last played, or one with no options.
type Routes interface {
	Title()
	Practice(modes.Spec)
	GardenMap(modes.Spec)
	Chapters(modes.Spec)
	FreePlay(modes.Spec)
	Versus(modes.Spec)
	Online() // the room that the player is in, or else the way into one
	Watch(file store.Name)
	WatchGame(file store.Name, game *replay.Replay)
}

var table = map[modes.Mode]Mode{
	modes.KoreaCampaign: flight(lang.Campaign, lang.AboutCampaign, &Demo{Skip: 40}),
	modes.KoreaMission: {
		Name: lang.Missions, About: lang.AboutMissions, Picture: koreaview.NewCampaign, Music: battleMusic,
		Actions: []controls.Action{controls.Fire, controls.Focus, controls.Loop, controls.Bomb},
		SetUp:   SetUp{lang.Missions, Routes.Chapters}, Result: Result{missionVerdict, drawStars, missionFigures}, Course: &Course{upTo(modes.Missions), missionStars},
	},
	modes.KoreaBossRush: flight(lang.BossRush, lang.AboutBossRush, nil),
	modes.KoreaEndless:  flight(lang.Endless, lang.AboutEndless, nil),
	modes.KoreaClassic: {
		Name: lang.Classic, About: lang.AboutKoreaClassic, Picture: koreaview.NewClassic, Music: classicMusic,
		Actions: []controls.Action{controls.Fire}, Result: Result{outcome, drawScore, classicFigures}, Demo: &Demo{}, Retro: true,
	},
	modes.SnakeGarden: {
		Name: lang.Gardens, About: lang.AboutGardens, Picture: snakeview.NewRace, Music: gardenMusic,
		SetUp: SetUp{lang.Map, Routes.GardenMap}, Result: Result{snakeVerdict, drawStars, raceFigures}, Demo: &Demo{Skip: 20},
		WaitsForTurn: true, TimeTrial: true, Course: &Course{gardens.Path, raceStars},
	},
	modes.SnakePuzzle: {
		Name: lang.Puzzles, About: lang.AboutPuzzles, Picture: snakeview.NewPuzzle, Music: puzzleMusic,
		Actions: []controls.Action{controls.Fire, controls.Bomb}, Labels: map[controls.Action]lang.Phrase{controls.Up: lang.Move, controls.Fire: lang.Undo, controls.Bomb: lang.Hint},
		SetUp: SetUp{lang.Puzzles, Routes.Chapters}, Result: Result{puzzleVerdict, drawStars, puzzleFigures},
		Unhurried: true, Course: &Course{upTo(gardens.Puzzles), puzzleStars},
	},
	modes.SnakeFree: {
		Name: lang.FreePlay, About: lang.AboutFreePlay, Picture: snakeview.NewFreePlay, Music: gardenMusic,
		SetUp: SetUp{lang.SetUp, Routes.FreePlay}, Result: Result{snakeVerdict, drawScore, lengthFigures}, WaitsForTurn: true,
	},
	modes.SnakeVersus: {
		Name: lang.Versus, About: lang.AboutVersus, Picture: snakeview.NewMatch, Music: gardenMusic,
		SetUp: SetUp{lang.SetUp, Routes.Versus}, Result: Result{matchVerdict, drawRounds, matchFigures}, Party: true,
		Demo: &Demo{Skip: 8, Seats: modes.Seats{snake.Hard, snake.Normal, snake.Hard, snake.Normal}},
	},
	modes.SnakeClassic: {
		Name: lang.Classic, About: lang.AboutSnakeClassic, Picture: snakeview.NewClassic, Music: gardenMusic,
		Result: Result{snakeVerdict, drawScore, lengthFigures}, Retro: true, WaitsForTurn: true,
	},
}

// flight is the row of a mode on the campaign's engine.
func flight(name, about lang.Phrase, demo *Demo) Mode {
	return Mode{
		Name: name, About: about, Picture: koreaview.NewCampaign, Music: battleMusic,
		Actions: []controls.Action{controls.Fire, controls.Focus, controls.Loop, controls.Bomb},
		Result:  Result{outcome, drawScore, flightFigures}, Demo: demo, Coached: true,
	}
}

// Of returns a mode's presentation.
func Of(mode modes.Mode) Mode { return table[mode] }

// NewView returns a view of a game of a mode.
func NewView(art *gfx.Library, mode modes.Mode, game sim.Game, caption view.Caption) *view.View {
	return view.New(art, Of(mode).Picture(art, game), game, caption)
}

// Describe names a game for a list.
func Describe(game modes.Spec) lang.Text {
	if n := game.Options.Mission; n > 0 {
		return lang.GameAndLevel.With(GameName(game.Mode), lang.Term(revisions.Newest().Missions()[n-1].Stage.Name))
	}
	if Of(game.Mode).Course != nil {
		return lang.GameAndLevel.With(GameName(game.Mode), lang.NameOf(game.Options.Level.Read()))
	}
	return lang.GameAndMode.With(GameName(game.Mode), Of(game.Mode).Name)
}

// LevelNumber returns which of its course's levels a game is on, or 0.
func LevelNumber(game modes.Spec) int {
	if Of(game.Mode).Course == nil || game.Options.Level == "" {
		return game.Options.Mission
	}
	return gardens.Number(game.Options.Level.Read())
}
