// Package menus is the title screen and all that a game is chosen or set up on. It ties the other screens together.
package menus

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/replays"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"math/rand/v2"
)

// Menus opens them, and remembers the choices that last only as long as the cabinet is open. It is the present.Routes.
type Menus struct {
	cab    *cabinet.Cabinet
	games  *play.Games
	launch cli.Launch

	mending     *play.LevelWatch // a faulty level that the player has opened, if any
	practice    practiceSetup
	daily       map[modes.Mode]bool
	stage       int // that the campaign starts at, or 0
	inHangar    int // the aircraft on show, from 1; 0 for the first player's
	solverBoard snake.Board
	guests      snake.Guests   // of a match
	shownAt     []wire.Address // where the others can find the room that the cabinet is in
	number      int            // of a player who has given no name
	ownArena    string         // the file of the player's own level that a match is on, if it is on one
}

// Open shows on a cabinet what a launch asks for.
func Open(cab *cabinet.Cabinet, launch cli.Launch) *Menus {
	m := &Menus{daily: map[modes.Mode]bool{}, cab: cab, launch: launch, solverBoard: solverBoards()[1], number: 10 + rand.IntN(90)}
	m.games = play.NewGames(cab, m, launch)
	cab.Attend(func(in device.State) {
		m.games.AttendRoom()
		m.attendFiles(in)
	})
	m.openLaunch()
	cab.SkipFade()
	return m
}

// Close leaves any room. Call it once the cabinet has closed.
func (m *Menus) Close() { m.games.LeaveRoom() }

// Watch opens a stored replay.
func (m *Menus) Watch(file store.Name) { replays.Watch(m.cab, m.games, file) }

// WatchGame opens a replay that need not be stored.
func (m *Menus) WatchGame(file store.Name, game *replay.Replay) {
	replays.WatchGame(m.cab, m.games, string(file), game, m.cab.Back)
}

// chosen returns the game that a mode would start with now.
func (m *Menus) chosen(mode modes.Mode) modes.Spec {
	options := m.cab.Settings().Options(mode)
	options.Daily = m.daily[mode]
	if mode.Takes(modes.StageChoice) {
		options.Stage = max(m.stage, 1)
	}
	if mode.Takes(modes.SeatsChoice) {
		options.Party.Guests = m.guests
	}
	return m.launch.Seeded(mode.With(options))
}

// gardenTune is embedded by the screens that have the garden's music.
type gardenTune struct{}

func (gardenTune) Music() (track sound.Track, dipped bool) { return sound.MoonGarden, false }
