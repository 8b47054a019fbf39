package scene

import (
	"math"
	"strconv"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/bot"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

const (
	countBeats, beatTicks = 3, 26
	lingerTicks           = 100 // the end of a game plays out before its result shows
)

// play is a live game.
type play struct {
	cab     *Cabinet
	session *session
	venue   venue
	view    *view.View
	bot     bot.Bot // nil when a person plays
	events  sim.Events

	countdown   int           // ticks until play goes on
	early       input.Buttons // pressed while the game stood still, and owed to its next tick
	speed, owed speed
	rewinding   bool
	ended       *replay.Replay
	linger      int
}

func newPlay(cab *Cabinet, s *session) *play {
	game := s.Header()
	caption := view.Caption{Hints: controlsOf(game.Spec), TopTen: cab.data.TopTen(game.Table())}
	switch {
	case game.Bot != "":
		caption.Kicker = "BOT PLAYING"
	case game.Options.Practising():
		caption.Kicker = "PRACTICE"
	case game.Assisted:
		caption.Kicker = "ASSISTED"
	default:
		caption.Contender = cab.data.Settings().Initials
	}
	p := &play{cab: cab, session: s, view: view.New(cab.art, s.Game(), caption), speed: normal}
	if p.practising() {
		if p.speed -= cab.drill.slowBy; cab.drill.hitboxes {
			p.view.ShowHitboxes()
		}
	}
	return p
}

func (p *play) practising() bool { return p.session.Header().Options.Practising() }

// leaveAction leads back to where the game was set up.
func (p *play) leaveAction(label string) action {
	if p.venue.leave.do != nil {
		return p.venue.leave
	}
	if p.practising() {
		return action{label: "Set up", do: p.cab.showPractice}
	}
	return action{label: label, do: p.cab.showTitle}
}

func (p *play) mode() modes.Mode { return p.session.Header().Mode }
func (p *play) name() string     { return gameName(p.mode()) }

// waiting reports whether a snake is still to be given its first direction.
func (p *play) waiting() bool {
	return p.mode().Family() == modes.Snake && p.bot == nil && p.session.Game().Status().Ticks == 0
}

// countDown gives the player a moment before a game in progress goes on.
func (p *play) countDown() {
	if p.early = 0; !p.waiting() {
		p.countdown = countBeats * beatTicks
	}
}

func (p *play) retry() {
	p.cab.startAt(p.venue, p.mode(), p.session.Header().Options, bot.Name(p.session.Header().Bot))
}

func (p *play) update(in device.State) {
	turn := in.Frame[0].Pressed & input.Directions
	p.rewinding = false
	switch {
	case (p.ended != nil || p.practising()) && in.Commands.Has(device.Retry):
		p.retry()
	case p.ended != nil:
		p.animate()
		if p.linger++; p.linger >= lingerTicks {
			p.cab.showResult(p)
		}
	case in.Commands.Has(device.Pause) || !in.Focused:
		p.cab.showPause(p)
	case p.countdown > 0:
		p.count(turn)
	case p.practising() && in.Holding.Has(device.Rewind):
		p.rewind()
	case p.waiting() && turn == 0:
		p.animate()
	case p.session.Header().Options.Players() > 1:
		p.step(in.Shared)
	default:
		p.step(in.Frame)
	}
}

func (p *play) animate() { p.view.Update(p.session.Game(), nil) }

// count keeps a turn pressed meanwhile, or a snake paused beside a wall could not be saved.
func (p *play) count(turn input.Buttons) {
	if turn != 0 {
		p.early = turn
	}
	if p.countdown%beatTicks == 0 {
		p.cab.cue(sound.Count)
	}
	if p.countdown--; p.countdown == 0 {
		p.cab.cue(sound.Go)
	}
}

// step plays a tick, unless slowed practice skips this one; presses then wait for the next.
func (p *play) step(frame input.Frame) {
	frame[0].Pressed |= p.early
	if p.owed += p.speed; p.owed < normal {
		p.early = frame[0].Pressed
		return
	}
	if p.owed, p.early = p.owed-normal, 0; p.bot != nil {
		frame = p.bot.Next()
	}
	p.events = p.events[:0]
	p.session.step(frame, &p.events)
	p.view.Update(p.session.Game(), p.events)
	p.cab.speaker.Hear(p.events, p.view.Span())
	if p.session.Over() {
		p.ended = p.session.finish()
	}
}

func (p *play) rewind() {
	const ticks = 2 // for each real one
	p.rewinding = true
	p.session.Rewind(ticks)
	p.session.unsaved++
	p.view.Jump(p.session.Game())
}

func (p *play) draw(c gfx.Canvas) {
	p.view.Draw(c, p.cab.look())
	if field := p.view.Field(c.Bounds()); p.countdown > 0 {
		p.drawCountdown(c, field)
	} else if p.bot == nil {
		p.drawCoaching(c, field)
	}
}

// drawCountdown keeps to the top of the field, and covers little of it.
func (p *play) drawCountdown(c gfx.Canvas, field gfx.Rect) {
	at, left := field.At(.5, .22), float64((p.countdown-1)%beatTicks+1)/beatTicks
	c.Polygon(gfx.Circle(at, 54), ui.Night.Alpha(.55), ui.Night.Alpha(.55))
	c.Line(gfx.Arc(at, 54, -math.Pi/2, (2*left-.5)*math.Pi), 5, ui.Gold)
	c.Text(strconv.Itoa((p.countdown-1)/beatTicks+1), at, ui.Heading(70))
}
