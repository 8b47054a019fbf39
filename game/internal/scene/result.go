package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

const resultTop = 235

// result is the screen after a game: its figures, its place, and what to do next.
type result struct {
	cab  *Cabinet
	play *play
	game *replay.Replay
	file store.Name
	menu menu

	age     int
	rested  int  // ticks for which the game's own keys have been left alone
	settled bool // they have been, for long enough that they now mean the menu
}

func (cab *Cabinet) showResult(p *play) {
	r := &result{cab: cab, play: p, game: p.ended, file: p.session.name}
	cab.session = nil
	switch {
	case r.newBest():
		cab.cue(sound.Record)
	case r.game.Result.Outcome == sim.Won:
		cab.cue(sound.Win)
	default:
		cab.cue(sound.Lose)
	}
	cab.show(r)
}

func (r *result) name() lang.Text { return lang.GameEnded.With(r.play.name()) }

// place returns the game's place in its top ten, from 1, or 0 if it has none.
func (r *result) place() int {
	return 1 + slices.IndexFunc(r.cab.data.TopTen(r.game.Table()), func(record store.Record) bool { return record.Replay == r.file })
}

func (r *result) newBest() bool { return r.place() == 1 && r.game.Result.Score > 0 }

func (r *result) update(in device.State) {
	r.age++
	r.play.animate()
	r.ringStars()
	in = r.deliberate(in)
	switch {
	case in.Shortcut(device.Retry):
		r.play.retry()
	case in.Commands.Has(device.Back):
		r.cab.cue(sound.Back)
		r.play.leaveAction(nil).do()
	default:
		r.menu.update(r.cab, in, r.choices())
	}
}

// deliberate drops the commands of a player who is still flying: fire is also Select, and
// a pad's bomb is Back, so they must have rested for a while before they count as those.
func (r *result) deliberate(in device.State) device.State {
	const fireRest, steeringRest = 50, 12
	const weapons = input.Fire | input.Bomb | input.Loop
	player := in.Frame[0]
	r.settled = r.settled || r.rested >= fireRest
	hasty := r.rested < steeringRest
	r.rested++
	if player.Held.Has(weapons) || r.play.clicking && in.Held {
		r.rested = 0
	}
	if !r.settled && player.Pressed.Has(weapons) {
		in.Commands &^= device.Confirm | device.Back
	}
	if !r.settled && r.play.clicking {
		in.Clicked = false
	}
	if !r.settled && (hasty || !player.Pressed.Has(input.Directions)) {
		in.Commands &^= device.Left | device.Right | device.Up | device.Down
	}
	return in
}

func (r *result) choices() []choice {
	cab := r.cab
	left, right := cab.page().Leaves(resultTop)
	actions := []action{
		{label: lang.Retry, do: r.play.retry},
		{label: lang.Replay, do: func() { cab.watch(string(r.file), r.game, func() { cab.cut(r) }) }},
	}
	if next := r.nextLevel(); next > 0 {
		actions = slices.Insert(actions, 0, action{label: lang.NextLevel, do: func() { cab.playLevel(next) }})
	}
	if r.place() > 0 {
		actions = append(actions, action{label: lang.Initials, do: func() { cab.showSigning(r) }})
	}
	actions = append(actions, r.play.leaveAction(lang.Title))
	choices := row(gfx.R(left.X+24, left.Bottom()-84, left.W-48, 60), actions...)
	return append(choices, cab.topTenChoices(right, r.game.Table(), r.file, r)...)
}

func (r *result) verdict() (heading, remark lang.Text) {
	heading = map[sim.Outcome]lang.Text{sim.Won: lang.YouWin, sim.Lost: lang.GameOver, sim.Quit: lang.TimeIsUp}[r.game.Result.Outcome]
	if game, ok := r.play.session.Game().(*snake.Game); ok {
		heading = snakeVerdict(game, heading)
	}
	switch place := r.place(); {
	case r.play.session.trial && r.game.Bot == "":
		remark = lang.TestUnranked
	case r.game.Bot != "":
		remark = lang.BotUnranked
	case r.game.Options.Practising():
		remark = lang.PracticeUnranked
	case r.game.Assisted:
		remark = lang.AssistedUnranked
	case r.game.Result.Continues > 0:
		remark = lang.ContinuedUnranked
	case r.newBest() && r.game.Table().Timed():
		remark = lang.NewBestTime
	case r.newBest():
		remark = lang.NewBestScore
	case place > 0 && r.game.Result.Score > 0:
		remark = lang.PlaceInTopTen.With(lang.Int(place))
	default:
		remark = describe(r.game.Spec)
	}
	return heading, remark
}

func (r *result) draw(c gfx.Canvas) {
	c = r.drawCards(c)
	r.menu.draw(c, r.choices())
	left, _ := r.cab.page().Leaves(resultTop)
	foot := r.cab.page().Foot()
	if r.cab.page().Wide {
		foot.Y = left.Bottom() + 20
	}
	ui.HintRow(c, foot, r.cab.menuHints(r.play.leaveAction(lang.Title).label, r.cab.hint(lang.Retry, device.Retry))...)
}

// drawCards draws all but the choices, and returns the page's canvas.
func (r *result) drawCards(c gfx.Canvas) gfx.Canvas {
	r.play.view.Draw(c, r.cab.look())
	arrival := gfx.Ramp(float64(r.age), 0, 14)
	c.Fill(c.Bounds(), ui.Night.Alpha(.8*arrival))
	c = r.cab.page().Canvas(c).Fade(arrival)
	left, right := r.cab.page().Leaves(resultTop)
	ui.Card(c, left, nil)
	heading, remark := r.verdict()
	c.Text(heading, left.At(.5, .135), ui.Heading(62).Within(left.W-60))
	switch middle := gfx.Around(left.At(.5, .335), left.W-60, 110); r.game.Mode {
	case modes.SnakeGarden:
		r.drawStars(c, middle)
	case modes.SnakeVersus:
		r.drawRounds(c, middle)
	default:
		counted := float64(r.game.Result.Score) * gfx.Ramp(float64(r.age), 4, 36)
		c.Text(ui.Number(int(counted)), middle.Centre(), ui.Strong(96).Aligned(gfx.Centre).Within(middle.W))
	}
	if font := ui.Body(24).Aligned(gfx.Centre); r.newBest() {
		width := c.Text(remark, left.At(.5, .49), ui.Strong(26).In(ui.Gold).Aligned(gfx.Centre))
		ui.Star(c, left.At(.5, .49).Plus(-width/2-26, 0), 14, true)
		ui.Star(c, left.At(.5, .49).Plus(width/2+26, 0), 14, true)
	} else {
		c.Text(remark, left.At(.5, .49), font)
	}
	figures := r.figures()
	strip := gfx.R(left.X+24, left.Y+left.H*.58, left.W-48, left.H*.2)
	c.Fill(gfx.R(strip.X, strip.Y, strip.W, 1), ui.Slate)
	for i, cell := range ui.Row(strip, len(figures), 20) {
		c.Text(figures[i].label, cell.At(.5, .3), ui.Label().Aligned(gfx.Centre))
		c.Text(figures[i].value, cell.At(.5, .68), ui.Strong(32).Aligned(gfx.Centre).Within(cell.W))
	}
	r.cab.drawTopTen(c, right, r.game.Table())
	return c
}
