package scene

import (
	"cmp"
	"math"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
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
	bot     sim.Bot // nil when a person plays
	events  sim.Events

	number int
	ghost  *ghost // nil unless there is a best run to race

	helm     helm
	pointer  gfx.Vec
	clicking bool // the game has been played with the mouse's button, which also works the menus

	countdown   int                             // ticks until play goes on
	early       [input.MaxPlayers]input.Buttons // pressed while the game stood still, and owed to its next tick
	speed, owed speed
	rewinding   bool
	ended       *replay.Replay
	linger      int
	waited      int // ticks, for the first direction
}

func newPlay(cab *Cabinet, s *session) *play {
	game := s.Header()
	caption := view.Caption{TopTen: cab.data.TopTen(game.Table())}
	switch {
	case game.Bot != "":
		caption.Kicker = lang.BotPlaying
	case game.Options.Practising():
		caption.Kicker = lang.Practice
	case game.Assisted:
		caption.Kicker = lang.Assisted
	default:
		caption.Contender = cab.data.Settings().Initials
	}
	p := &play{cab: cab, session: s, view: view.New(cab.art, pictureOf(cab.art, s.Game()), s.Game(), caption), number: s.levelNumber(), speed: normal}
	p.view.Hints = p.hints
	p.summonGhost()
	if p.practising() {
		p.speed -= cab.drill.slowBy
		if cab.drill.hitboxes {
			p.view.Picture.(*koreaview.Campaign).ShowHitboxes()
		}
	}
	return p
}

func (p *play) practising() bool { return p.session.Header().Options.Practising() }

// leaveAction leads back to where the game was set up.
func (p *play) leaveAction(label lang.Text) action {
	if p.venue.leave.do != nil {
		return p.venue.leave
	}
	switch game := p.session.Header(); {
	case p.practising():
		return action{label: lang.SetUp, do: p.cab.showPractice}
	case game.Mode == modes.SnakeFree:
		return action{label: lang.SetUp, do: p.cab.showFreePlay}
	case game.Mode == modes.SnakeVersus:
		return action{label: lang.SetUp, do: p.cab.showVersus}
	case game.Mode == modes.SnakeGarden && p.levelNumber() > 0:
		return action{label: lang.Map, do: func() { p.cab.showMap(p.levelNumber()) }}
	}
	return action{label: label, do: p.cab.showTitle}
}

func (p *play) mode() modes.Mode { return p.session.Header().Mode }
func (p *play) name() lang.Text  { return gameName(p.mode()) }

// levelNumber returns which built-in level is being played, or 0.
func (p *play) levelNumber() int { return p.number }

// waiting reports whether a snake is still to be given its first direction. A match counts down instead.
func (p *play) waiting() bool {
	return p.mode().Family() == modes.Snake && p.mode() != modes.SnakeVersus && p.bot == nil && p.session.Game().Status().Ticks == 0
}

// countDown gives the player a moment before a game in progress goes on.
func (p *play) countDown() {
	clear(p.early[:])
	if !p.waiting() {
		p.countdown = countBeats * beatTicks
	}
}

func (p *play) retry() {
	p.cab.startAt(p.venue, p.mode(), p.session.Header().Options, p.session.Header().Bot)
}

func (p *play) update(in device.State) {
	p.pointer, p.rewinding = in.At, false
	if p.click(in) {
		return
	}
	frame := p.seated(in)
	switch {
	case (p.ended != nil || p.practising() || p.mode() == modes.SnakeGarden) && in.Commands.Has(device.Retry):
		p.retry()
	case p.ended != nil:
		p.animate()
		p.linger++
		if p.linger >= lingerTicks && (p.linger >= p.celebration() || in.AnyKey || in.Clicked) {
			p.cab.showResult(p)
		}
	case in.Commands.Has(device.Pause) || !in.Focused:
		p.cab.showPause(p)
	case p.countdown > 0:
		p.count(frame)
	case p.practising() && in.Holding.Has(device.Rewind):
		p.rewind()
	case p.waiting() && !frame[0].Pressed.Has(input.Directions):
		p.waited++
		p.animate()
	default:
		p.changeSpeed(in)
		p.advance(frame)
	}
}

// seated returns the people's input, each in their own seat.
func (p *play) seated(in device.State) (frame input.Frame) {
	options := p.session.Header().Options
	shared := in.Shared(options.Players())
	if options.Free.Switches.Has(snake.Immortal) { // it would end the game, which only the pause menu should
		shared[0].Pressed &^= input.Start
	}
	if options.Seats == (modes.Seats{}) {
		p.point(in, 0, &shared[0])
		return shared
	}
	for person, seat := range options.Seats.People() {
		frame[seat] = shared[person]
		if person == 0 {
			p.point(in, seat, &frame[seat])
		}
	}
	return frame
}

func (p *play) animate() { p.view.Update(p.session.Game(), nil) }

// count keeps a turn pressed meanwhile, or a snake paused beside a wall could not be saved.
func (p *play) count(frame input.Frame) {
	for seat, player := range frame {
		p.early[seat] = cmp.Or(player.Pressed&input.Directions, p.early[seat])
	}
	if p.countdown%beatTicks == 0 {
		p.cab.cue(sound.Count)
	}
	p.countdown--
	if p.countdown == 0 {
		p.cab.cue(sound.Go)
	}
}

// advance plays as many ticks as the speed asks and there is time for. If that is none, presses wait for the next.
func (p *play) advance(frame input.Frame) {
	const budget = 8 * time.Millisecond
	for seat := range frame {
		p.early[seat] |= frame[seat].Pressed
	}
	pace, began := p.pace(), time.Now()
	blurred := pace > blurredAbove
	for p.owed += pace; p.owed >= normal && p.ended == nil; p.owed -= normal {
		for seat := range frame {
			frame[seat].Pressed, p.early[seat] = p.early[seat], 0
		}
		p.step(frame)
		if !blurred || p.ended != nil {
			p.view.Update(p.session.Game(), p.events)
			p.cab.speaker.Hear(p.events, p.view.Picture.Span())
		} else if time.Since(began) > budget {
			p.owed = normal
		}
	}
	if blurred && p.ended == nil {
		p.view.Jump(p.session.Game())
		p.animate()
	}
}

func (p *play) step(frame input.Frame) {
	if p.bot != nil {
		frame = p.bot.Next()
	} else if p.mode().Family() == modes.Korea {
		frame = p.helm.fly(frame, p.session.Game(), p.cab.data.Controls(), p.session.Header().Options.Players())
	}
	p.events = p.events[:0]
	p.session.step(frame, &p.events)
	p.rumble()
	p.ghost.keepUp(p.session.Game())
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
	p.drawSpeed(c)
	p.drawPointing(c)
}

// drawCountdown keeps to the top of the field, and covers little of it.
func (p *play) drawCountdown(c gfx.Canvas, field gfx.Rect) {
	at, left := field.At(.5, .22), float64((p.countdown-1)%beatTicks+1)/beatTicks
	c.Polygon(gfx.Circle(at, 54), ui.Night.Alpha(.55), ui.Night.Alpha(.55))
	c.Line(gfx.Arc(at, 54, -math.Pi/2, (2*left-.5)*math.Pi), 5, ui.Gold)
	c.Text(lang.Int((p.countdown-1)/beatTicks+1), at, ui.Heading(70))
}

// celebration returns for how many ticks the end of the game has fireworks.
func (p *play) celebration() int {
	if garden, ok := p.view.Picture.(*snakeview.Garden); ok {
		return garden.Celebration()
	}
	return 0
}
