package play

import (
	"slices"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/coach"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

const lingerTicks = 100 // the end of a game plays out before its result shows

// Screen is a live game.
type Screen struct {
	cab     *cabinet.Cabinet
	games   *Games
	mode    present.Mode
	family  present.Family
	number  int // of a built-in level, or 0
	session *session
	origin  Origin
	view    *view.View
	bot     sim.Bot // nil when a person plays
	events  sim.Events

	online *online // nil unless it is played over a network
	ghost  *ghost  // nil unless there is a best run to race

	assists  assists
	thumbs   thumbs
	pointer  gfx.Vec
	clicking bool // the game has been played with the mouse's button, which also works the menus

	countdown   int                             // ticks until play goes on
	early       [input.MaxPlayers]input.Buttons // pressed while the game stood still, and owed to its next tick
	turns       [input.MaxPlayers]turns
	speed, owed Speed
	rewinding   bool
	ended       *replay.Replay
	mishap      int // the tick of the last hit or death, or 0
	linger      int
	judged      bool // its result has been shown
}

func (g *Games) newScreen(s *session) *Screen {
	cab, game := g.cab, s.Header()
	caption := view.Caption{TopTen: cab.Data.TopTen(game.Table())}
	switch {
	case game.Bot != "":
		caption.Kicker = lang.BotPlaying
	case game.Options.Practising():
		caption.Kicker = lang.Practice
	case game.Assisted:
		caption.Kicker = lang.Assisted
	case !s.visiting():
		caption.Contender = cab.Settings().Initials
	}
	p := &Screen{
		cab: cab, games: g, mode: present.Of(game.Mode), family: present.OfFamily(game.Mode.Family()), number: present.LevelNumber(game.Spec),
		session: s, view: present.NewView(cab.Art, game.Mode, s.Game(), caption), speed: NormalSpeed,
	}
	p.view.Hints = p.hints
	p.measureAgainst(p.best(), false)
	if picture, ok := p.view.Picture.(koreaview.Comparer); ok && s.earnest() && game.Mode.Takes(modes.StageChoice) {
		picture.CompareWith(cab.Data.StageBests(game.Table()))
	}
	if p.practising() {
		p.speed -= g.SlowBy
		if g.Hitboxes {
			p.view.Picture.(koreaview.Outliner).ShowHitboxes()
		}
	}
	return p
}

func (p *Screen) practising() bool { return p.session.Header().Options.Practising() }

// Name implements cabinet.Named.
func (p *Screen) Name() lang.Text { return p.family.Name }

// Music implements cabinet.Musical.
func (p *Screen) Music() (track sound.Track, dipped bool) {
	return p.mode.Music(p.session.Game()), false
}

// Recording implements cabinet.Recorder.
func (p *Screen) Recording() *replay.Replay { return p.session.Replay() }

// Interrupt implements cabinet.Interruptible.
func (p *Screen) Interrupt() bool {
	if p.cab.Top() == p && p.ended == nil {
		p.pause()
	}
	return !p.judged
}

// Close saves the game, so that it can be continued.
func (p *Screen) Close() {
	p.session.save()
	p.session.account()
	p.cab.Data.Prune()
	if p.online != nil && p.online.Running() {
		p.games.LeaveRoom()
	}
}

// waiting reports whether a snake is still to be given its first direction.
func (p *Screen) waiting() bool {
	return p.mode.WaitsForTurn && p.bot == nil && p.session.Game().Status().Ticks == 0
}

// setsOff reports whether a waiting snake has been given a way that it can go.
func (p *Screen) setsOff(pressed input.Buttons) bool {
	back := p.session.Game().(*snake.Game).Snakes[0].Heading().Opposite()
	return pressed.Has(input.Directions &^ back.Button())
}

// retry starts again, and asks first if that would throw away more than a few seconds' play.
func (p *Screen) retry() {
	if p.online != nil {
		if p.ended != nil {
			p.rematch()
		}
		return
	}
	again := func() { p.restart(p.session.Header().Spec) }
	if p.ended != nil || p.mode.Unhurried || p.session.Header().Options.Mission > 0 || p.spectating() || p.practising() || p.session.trial || p.session.Game().Status().Ticks < store.BriefTicks {
		again()
		return
	}
	if p.cab.Top() == p {
		p.pause()
	}
	p.ask(lang.AskToRetry, widget.Action{Label: lang.Retry, Do: again}, device.Retry)
}

// restart gives this game up for another.
func (p *Screen) restart(spec modes.Spec) {
	p.session.giveUp()
	p.games.StartAt(p.origin, spec, p.session.Header().Bot)
}

// Update implements cabinet.Screen.
func (p *Screen) Update(in device.State) {
	p.pointer, p.rewinding = in.At, false
	p.session.witness.update()
	if p.countdown > 0 {
		p.cab.ForgetLostPads()
	}
	taken := p.reloadLevel() || p.click(in)
	if taken {
		return
	}
	frame := p.seated(in)
	switch {
	case p.online != nil:
		p.updateOnline(in, frame)
	case p.retries(in):
		p.retry()
	case in.Commands.Has(device.ShowMe) && frame[0].Pressed == 0 && p.coachable():
		p.showMe()
	case p.retriesItself():
		p.retry()
	case p.ended != nil:
		p.animate()
		p.awaitResult(in)
	case in.Commands.Has(device.Pause) || !in.Focused:
		p.pause()
	case p.countdown > 0:
		p.count(frame)
	case p.practising() && (in.Holding.Has(device.Rewind) || in.Touched && slices.Contains(p.thumbs.down, controls.Rewind)):
		p.rewind()
	case p.waiting() && !p.setsOff(frame[0].Pressed):
		p.animate()
	default:
		p.changeSpeed(in)
		p.advance(frame)
	}
}

// awaitResult lets the end of a game show for a while before its result.
func (p *Screen) awaitResult(in device.State) {
	p.linger++
	if p.mode.Unhurried { // it has no fireworks to wait for
		p.linger++
	}
	if p.linger >= lingerTicks && (p.linger >= p.celebration() || in.AnyKey || in.Clicked) {
		p.showResult()
	}
}

// seated returns the people's input, each in their own seat.
func (p *Screen) seated(in device.State) (frame input.Frame) {
	options := p.local().Options
	shared := in.Shared(options.Players())
	if options.Free.Switches.Has(snake.Immortal) { // it would end the game, which only the pause menu should
		shared[0].Pressed &^= input.Start
	}
	if p.mode.Unhurried {
		p.pointAtPuzzle(in, &shared[0])
		return shared
	}
	if options.Seats == (modes.Seats{}) {
		p.point(in, 0, &shared[0])
		shared[0], shared[p.assists.hero] = shared[p.assists.hero], shared[0]
		return shared
	}
	owners := present.Steerers(options)
	for person, seat := range options.Seats.People() {
		frame[seat] = shared[0]
		if len(owners) > 1 {
			frame[seat] = in.Shared(input.MaxPlayers)[owners[person]]
		}
		if person == 0 {
			p.point(in, seat, &frame[seat])
		}
	}
	return frame
}

// retries reports whether the retry key has been pressed, in a game that takes it at once. A puzzle takes it as a move instead.
func (p *Screen) retries(in device.State) bool {
	return in.Commands.Has(device.Retry) && (p.ended != nil || p.practising() || p.mode.Course != nil && !p.mode.Unhurried)
}

func (p *Screen) animate() { p.view.Update(p.game(), nil) }

// advance plays as many ticks as the speed asks and there is time for. If that is none, presses wait for the next.
func (p *Screen) advance(frame input.Frame) {
	const budget = 8 * time.Millisecond
	for seat := range frame {
		p.early[seat] |= frame[seat].Pressed
	}
	pace, began := p.pace(), time.Now()
	blurred := pace > effectsUpTo
	for p.owed += pace; p.owed >= NormalSpeed && p.ended == nil; p.owed -= NormalSpeed {
		for seat := range frame {
			frame[seat].Pressed, p.early[seat] = p.early[seat]|p.turns[seat].next(), 0
		}
		p.step(frame)
		if !blurred || p.ended != nil {
			p.view.Update(p.session.Game(), p.events)
			p.cab.Hear(p.events, p.view.Picture.Span())
		} else if time.Since(began) > budget {
			p.owed = NormalSpeed
		}
	}
	if blurred && p.ended == nil {
		p.view.Jump(p.session.Game())
		p.animate()
	}
}

func (p *Screen) step(frame input.Frame) {
	if p.bot != nil {
		frame = p.bot.Next()
	} else if p.family.Piloted {
		frame = p.assists.apply(frame, p.session.Game(), p.cab.Data.Controls(), p.session.Header().Options.Players())
	}
	p.events = p.events[:0]
	p.session.notePace()
	p.session.Step(frame, &p.events)
	p.rumble()
	p.follow(p.events)
}

// follow does the bookkeeping of a tick that has been recorded.
func (p *Screen) follow(events sim.Events) {
	p.session.keepUp()
	p.ghost.keepUp(p.session.Game())
	if p.session.Over() {
		p.ended = p.session.finish()
		if p.mode.Party && p.bot == nil {
			p.games.Tally.count(p.session.Game().(*snake.Game))
		}
	}
	if coach.Befell(events) && p.online == nil {
		p.mishap = p.session.Game().Status().Ticks
	}
	p.watch(events)
	if p.ended != nil {
		p.session.account()
	}
}

func (p *Screen) rewind() {
	const ticks = 2 // for each real one
	p.rewinding = true
	p.session.Rewind(ticks)
	p.session.unsaved++
	if p.mishap > p.session.Game().Status().Ticks {
		p.mishap = 0
	}
	p.view.Jump(p.session.Game())
}

// lead returns how far the game is towards its next tick.
func (p *Screen) lead() float64 {
	if p.countdown > 0 || p.ended != nil || p.rewinding || p.waiting() || p.online != nil && p.online.Laggard() != nil {
		return 0
	}
	return p.pace().Lead(p.owed, p.cab.Timing)
}

// Draw implements cabinet.Screen.
func (p *Screen) Draw(c gfx.Canvas) {
	p.view.Bare = len(p.thumbButtons()) > 0
	p.view.Draw(c, p.cab.Style(p.lead()))
	if field := p.view.Field(c.Bounds()); p.countdown > 0 {
		p.drawCountdown(c, field)
	} else if p.bot == nil {
		p.drawCoaching(c, field)
	}
	p.drawOnline(c, p.view.Field(c.Bounds()))
	p.drawGhost(c)
	p.drawPlaque(c)
	p.drawSpeed(c)
	p.drawThumbs(c)
	p.drawPointing(c)
}

// celebration returns for how many ticks the end of the game has fireworks.
func (p *Screen) celebration() int {
	if garden, ok := p.view.Picture.(snakeview.Board); ok {
		return garden.Celebration()
	}
	return 0
}
