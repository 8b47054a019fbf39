package play

import (
	"errors"
	"time"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/text/message"
)

// visit is the room that the cabinet is in.
type visit struct {
	*room.Room
	closed func()
	match  *room.Match // the last to have been put on the screen
	screen *Screen     // which shows it, until it is stopped
}

// Room returns the one that the cabinet is in, or nil.
func (g *Games) Room() *room.Room { return g.visit.Room }

// EnterRoom leaves any other. It calls closed once this one has been left.
func (g *Games) EnterRoom(plan room.Plan, closed func()) {
	g.LeaveRoom()
	g.visit = visit{Room: room.Enter(plan), closed: closed}
}

// LeaveRoom does nothing if there is none.
func (g *Games) LeaveRoom() {
	if left := g.visit; left.Room != nil {
		g.visit = visit{}
		left.Leave()
		left.closed()
	}
}

// AttendRoom keeps up with the room, whatever screen is showing. Call it every tick.
func (g *Games) AttendRoom() {
	v, cab := &g.visit, g.cab
	if v.Room == nil {
		return
	}
	cab.Redraw() // a still screen would tick too slowly
	v.Delay = cab.Settings().InputDelay
	if v.Status().Bot != "" {
		v.Delay = 0
	}
	v.Update(time.Now())
	for _, news := range v.News() {
		cab.Cue(map[wire.Kind]sound.Cue{wire.Knock: sound.Notice, wire.Joined: sound.Charm, wire.Left: sound.Back}[news.Kind])
	}
	if v.Match != v.match {
		v.match = v.Match
		v.screen = g.beginMatch(v.Match)
	}
	switch {
	case v.screen != nil && v.match.Stopped != nil:
		g.abandon()
	case v.Ended != nil:
		cab.Complain(v.Ended)
		g.LeaveRoom()
	case v.screen != nil:
		v.screen.followPause()
	}
}

// abandon ends a game that cannot be finished. Leaving its screen saves its replay.
func (g *Games) abandon() {
	v, cab := &g.visit, g.cab
	v.screen = nil
	if !errors.Is(v.match.Stopped, room.ErrLeft) {
		cab.Complain(message.New("%w; the game so far is among your replays", v.match.Stopped))
	}
	if v.match.Evidence != "" {
		if path, err := cab.Data.SaveMismatch(v.match.Evidence, v.match.Replay()); err != nil {
			cab.Complain(err)
		} else {
			cab.Tell(lang.SavedAs.With(lang.Plain(path)))
		}
	}
	if v.Ended != nil {
		g.LeaveRoom()
	}
	g.routes.Online()
}
