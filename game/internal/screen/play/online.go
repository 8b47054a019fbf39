package play

import (
	"math"
	"slices"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// online is what a live game has when it is played over a network. Its session is then the confirmed game.
type online struct {
	*room.Match
	room *room.Room
	bot  func() input.Frame // nil when people play here
	due  time.Time          // when the next tick is
	held bool               // the pause menu is up
}

func (g *Games) beginMatch(match *room.Match) *Screen {
	mode := match.Live().Header().Mode
	s := &session{Live: match.Live(), match: match, data: g.cab.Data, name: store.NewName(mode, time.Now())}
	p := g.newScreen(s)
	p.online, match.Stepped = &online{Match: match, room: g.Room()}, p.follow
	p.origin.Leave = widget.Action{Label: lang.Room, Do: g.routes.Online}
	if name := g.Room().Status().Bot; name != "" {
		var err error
		if p.online.bot, err = match.Bot(name); err != nil {
			g.cab.Complain(err)
			p.online.bot = nil
		}
	}
	if picture, ok := p.view.Picture.(koreaview.Easer); ok {
		picture.Ease(1 - match.Seats[0])
		p.assists.hero = match.Seats[0]
		p.countDown() // a match of snakes has its own
	}
	g.cab.Switch(p)
	return p
}

// game returns the one that is shown.
func (p *Screen) game() sim.Game {
	if p.online != nil {
		return p.online.Shown()
	}
	return p.session.Game()
}

// local returns the game as if only those who are at this cabinet played it, which is what its controls follow from.
func (p *Screen) local() modes.Spec {
	spec := p.session.Header().Spec
	if p.online == nil {
		return spec
	}
	spec.Options.Partner = 0
	for _, seat := range spec.Options.Seats.People() {
		if !slices.Contains(p.online.Seats, seat) {
			spec.Options.Seats[seat] = snake.Normal
		}
	}
	return spec
}

func (p *Screen) updateOnline(in device.State, frame input.Frame) {
	switch {
	case p.ended != nil:
		p.playOnline(frame) // its last events may be still to show
		p.awaitResult(in)
	case in.Commands.Has(device.Pause):
		p.pause()
	case p.countdown > 0:
		p.count(frame)
	default:
		p.playOnline(frame)
	}
}

// playOnline keeps to the real clock, with extra ticks if the frames are too few or the tab is hidden.
func (p *Screen) playOnline(frame input.Frame) {
	const tickLength, slack = time.Second / sim.TicksPerSecond, 100 * time.Millisecond
	o, now := p.online, time.Now()
	for seat := range frame {
		p.early[seat] |= frame[seat].Pressed
	}
	if late := now.Sub(o.due); late < -slack || late > 4*slack {
		o.due = now
	}
	p.events = p.events[:0]
	for first := true; first || now.Sub(o.due) > slack; first = false {
		o.Play(func() input.Frame { return p.localInput(frame) }, &p.events)
		o.due = o.due.Add(tickLength)
	}
	p.view.Update(o.Shown(), p.events)
	p.cab.Hear(p.events, p.view.Picture.Span())
	p.rumble()
}

// localInput returns one tick's, for the people here in their order.
func (p *Screen) localInput(seated input.Frame) (people input.Frame) {
	o := p.online
	if o.bot != nil {
		return o.bot()
	}
	for person, seat := range o.Seats {
		people[person] = seated[seat]
		people[person].Pressed, p.early[seat] = p.early[seat]|p.turns[seat].next(), 0
	}
	if !p.family.Piloted {
		return people
	}
	game := o.Shown()
	if p.assists.homing { // or it would overshoot, by the input that is still to take effect
		game = o.Foreseen(o.Seats[0])
	}
	return p.assists.apply(people, game, p.cab.Data.Controls(), 1)
}

// followPause puts the pause menu up and takes it down, whoever has asked.
func (p *Screen) followPause() {
	o := p.online
	switch wanted := o.Paused != nil && o.Running(); {
	case wanted && !o.held:
		p.showPause()
	case !wanted && o.held:
		o.held = false
		for p.cab.Top() != p {
			p.cab.Back()
		}
		p.countDown()
	}
}

// holdWords say who has paused the game.
func (o *online) holdWords() lang.Text {
	switch hold := o.Paused; {
	case hold == nil || hold.Own:
		return lang.PausedForAll
	case hold.Gone:
		return lang.PlayerHasGone.With(lang.Plain(hold.Name))
	default:
		return lang.PausedBy.With(lang.Plain(hold.Name))
	}
}

// removal lets the host be rid of one who keeps pausing.
func (o *online) removal() (actions []widget.Action) {
	for _, m := range o.room.Members {
		if o.room.Hosting() && o.Paused != nil && !o.Paused.Own && m.Number == o.Paused.By {
			actions = append(actions, widget.Action{Label: lang.RemovePlayer.With(lang.Plain(m.Name)), Do: func() { o.room.Remove(m, wire.Removed) }})
		}
	}
	return actions
}

// rematch is ready for another game on the same terms, which begins once all are.
func (p *Screen) rematch() {
	if r := p.online.room; r.Ended == nil {
		r.SetReady(!r.Ready(r.Me()))
	}
}

func (o *online) rematchLabel() lang.Text {
	if o.room.Ready(o.room.Me()) {
		return lang.WaitingForOthers
	}
	return lang.Rematch
}

// standing says who is waiting for a rematch, if anyone is.
func (o *online) standing() lang.Text {
	for _, m := range o.room.Members {
		if m != o.room.Me() && o.room.Ready(m) && o.room.Ended == nil {
			return lang.WantsRematch.With(lang.Plain(m.Name))
		}
	}
	return nil
}

// drawOnline says what the game is waiting for, and at its start which player this is.
func (p *Screen) drawOnline(c gfx.Canvas, field gfx.Rect) {
	o := p.online
	if o == nil || !o.Running() {
		return
	}
	seconds := func(left time.Duration) lang.Text { return lang.Int(int(math.Ceil(max(0, left.Seconds())))) }
	var words lang.Text
	at := field.At(.5, .72)
	left, offline := o.room.Offline()
	switch late := o.Laggard(); {
	case offline:
		words = lang.Reconnecting.With(seconds(left))
	case late != nil:
		words = lang.WaitingFor.With(lang.Plain(late.Name), seconds(o.Patience(late)))
	case o.Clock() >= sim.TicksPerSecond*3/2 || len(o.Seats) > 1:
		return
	case p.family.Piloted:
		words = lang.YouAre.With(lang.PlayerTag.With(lang.Int(o.Seats[0] + 1)))
	default:
		words = lang.YouAre.With(snakeview.BreedIn(p.game().(*snake.Game).Rules, o.Seats[0]).Name)
		at = field.At(.5, 1).Plus(0, -32) // on the wall, clear of the snakes and their names
	}
	font := ui.Strong(26).Aligned(gfx.Centre).Within(field.W - 60)
	plate := gfx.Around(at, min(c.Width(words, font), field.W-60)+48, 60)
	c.Polygon(ui.Chamfer(plate, 12), ui.Night.Alpha(.88), ui.Night.Alpha(.88))
	c.Outline(ui.Chamfer(plate, 12), 2, ui.Gold)
	c.Text(words, plate.Centre(), font)
}
