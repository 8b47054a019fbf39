package play

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

const (
	resultTop = 235
	// jingleTicks is how long a result's jingle has to itself.
	jingleTicks = 4 * sim.TicksPerSecond
)

// result is the screen after a game: its figures, its place, and what to do next.
type result struct {
	cab    *cabinet.Cabinet
	play   *Screen
	game   *replay.Replay
	file   store.Name
	menu   widget.Menu
	moment *moment // of a match

	age     int
	rested  int  // ticks for which the game's own keys have been left alone
	settled bool // they have been, for long enough that they now mean the menu
}

func (p *Screen) showResult() {
	cab := p.cab
	r := &result{cab: cab, play: p, game: p.ended, file: p.session.name}
	p.judged = true
	switch {
	case r.newBest():
		cab.Cue(sound.Record)
	case r.won():
		cab.Cue(sound.Win)
	default:
		cab.Cue(sound.Lose)
	}
	if p.mode.Party {
		r.moment = newMoment(cab.Art, r.game)
	}
	cab.Overlay(r)
	if game, ok := p.session.Game().(*snake.Game); ok && p.number > 0 && r.game.Ranked() && game.Rules.Task.Boss() {
		cab.Overlay(newEpilogue(cab, game.Rules.Level))
	}
}

// won reports whether somebody at this cabinet has.
func (r *result) won() bool {
	if match, ok := r.play.game().(*snake.Game); ok && r.play.online != nil {
		return slices.ContainsFunc(r.play.online.Seats, func(seat int) bool { return match.Rules.Side(seat) == match.Leader() })
	}
	return r.game.Result.Outcome == sim.Won
}

func (r *result) Name() lang.Text { return lang.GameEnded.With(r.play.Name()) }

func (r *result) Music() (track sound.Track, dipped bool) {
	switch {
	case r.play.family.MusicPlaysOn:
		return r.play.Music()
	case r.age < jingleTicks:
		return sound.Silence, false
	}
	return sound.Title, false
}

func (r *result) ending() present.Ending {
	ending := present.Ending{Header: r.game.Header, Game: r.play.session.Game(), Course: r.play.mode.Course, Age: r.age, Art: r.cab.Art}
	if r.play.online != nil {
		ending.Seat = r.play.online.Seats[0]
	}
	return ending
}

// place returns the game's place in its top ten, from 1, or 0 if it has none.
func (r *result) place() int {
	return 1 + slices.IndexFunc(r.cab.Data.TopTen(r.game.Table()), func(record store.Record) bool { return record.Replay == r.file })
}

func (r *result) newBest() bool { return r.place() == 1 && r.game.Result.Score > 0 }

func (r *result) Update(in device.State) {
	r.age++
	r.play.animate()
	r.moment.update()
	r.play.session.witness.update()
	if r.ending().StarLands() {
		r.cab.Cue(sound.Count)
	}
	in = r.deliberate(in)
	reloaded := r.play.reloadLevel()
	switch {
	case reloaded:
	case in.Shortcut(device.Retry):
		r.play.retry()
	case in.Shortcut(device.ShowMe) && r.play.coachable():
		r.play.showMe()
	case in.Commands.Has(device.Back):
		r.cab.Cue(sound.Back)
		r.play.leaveAction(nil).Do()
	default:
		r.menu.Update(r.cab, in, r.choices())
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

func (r *result) choices() []widget.Choice {
	cab, games := r.cab, r.play.games
	left, right := r.leaves()
	actions := []widget.Action{
		{Label: lang.Retry, Do: r.play.retry},
		{Label: lang.Replay, Do: func() { games.routes.WatchGame(r.file, r.game) }},
	}
	if next := r.nextLevel(); next > 0 {
		actions = slices.Insert(actions, 0, widget.Action{Label: lang.NextLevel, Do: func() { games.Start(r.game.Mode.Numbered(next)) }})
	}
	if origin := r.play.origin; origin.Next != nil {
		actions[0] = widget.Action{Label: lang.NextMatch, Do: func() { games.StartAt(origin, origin.Next(), "") }}
	}
	if o := r.play.online; o != nil && o.room.Ended == nil {
		actions[0].Label = o.rematchLabel()
	} else if o != nil {
		actions = actions[1:]
	}
	if r.place() > 0 {
		actions = append(actions, widget.Action{Label: lang.Initials, Do: r.askInitials})
	}
	actions = append(actions, r.play.leaveAction(lang.Title))
	choices := widget.Row(gfx.R(left.X+24, left.Bottom()-84, left.W-48, 60), actions...)
	if cab.Page().Phone { // there is room for four, and its bar has the last in any case
		choices = widget.Grid(gfx.R(left.X+16, left.Bottom()-84, left.W-32, 60), 2, actions[:min(len(actions), 4)]...)
	}
	if r.moment == nil {
		choices = append(choices, widget.TopTenChoices(cab, r.topTenCard(right), r.game.Table(), r.file, games.routes.Watch)...)
	}
	return append(choices, r.lessonChoices()...)
}

// leaves returns the card of figures and that of the top ten. On a phone, more buttons come between them.
func (r *result) leaves() (left, right gfx.Rect) {
	page := r.cab.Page()
	if !page.Phone {
		return page.Leaves(resultTop)
	}
	return page.Band(12, 440), page.Band(r.Length()-r.lastCard()-12, r.lastCard())
}

func (r *result) lastCard() float64 {
	if r.moment != nil {
		return 620
	}
	return widget.TopTenLength
}

func (r *result) Length() float64 { return 528 + 66*float64(len(r.lessonActions())) + r.lastCard() }

// topTenCard makes room, on an upright page, for the row of lessons.
func (r *result) topTenCard(leaf gfx.Rect) gfx.Rect {
	if page := r.cab.Page(); !page.Wide && !page.Phone && len(r.lessonActions()) > 0 {
		leaf.H -= 58
	}
	return leaf
}

// lessonActions are what there is to learn from the game: its last mishap, and practice at the three places that cost the most.
func (r *result) lessonActions() (actions []widget.Action) {
	p := r.play
	if p.coachable() {
		actions = append(actions, widget.Action{Label: lang.ShowMe, Do: p.showMe, About: lang.AboutShowMe})
	}
	if game, ok := p.session.Game().(*shooter.Game); ok && r.game.Mode.Takes(modes.StageChoice) && !p.practising() && !p.spectating() && p.online == nil {
		costs := game.Costs()
		for _, cost := range costs[:min(len(costs), 3)] {
			spec, stage := r.game.Spec, &game.Rules.Stages[cost.Stage-1]
			spec.Options.Stage, spec.Options.Partner = cost.Stage, 0
			spec.Options.Practice = modes.Practice{Section: cost.Section, Phase: cost.Phase, Power: game.Rules.WingmanPower}
			name := present.PlaceName(stage, cost.Checkpoint)
			if spec.Check() == nil {
				actions = append(actions, widget.Action{
					Label: lang.CostlyPlace.With(lang.Term(stage.Sections[cost.Section-1].Name), lang.Int(cost.Hits)), Do: func() { p.games.Start(spec) },
					About: lang.PractiseThere.With(lang.Term(stage.Name), name),
				})
			}
		}
	}
	return append(actions, p.keepActions()...)
}

func (r *result) lessonChoices() []widget.Choice {
	actions, page := r.lessonActions(), r.cab.Page()
	if page.Phone {
		return widget.Column(page.Band(516, 56), actions...)
	}
	_, right := r.leaves()
	row := gfx.R(right.X, right.Bottom()-50, right.W, 50)
	if page.Wide {
		row = gfx.Around(gfx.V(page.W/2, right.Bottom()+44), min(360*float64(len(actions)), 1440), 56)
	}
	return widget.Row(row, actions...)
}

// nextLevel returns the built-in level that a win leads on to, or 0.
func (r *result) nextLevel() int {
	if number := r.play.number; r.game.Ranked() && number > 0 {
		return r.play.mode.Course.Next(number)
	}
	return 0
}

func (r *result) remark() lang.Text {
	switch place := r.place(); {
	case r.play.online != nil && r.play.online.standing() != nil:
		return r.play.online.standing()
	case r.play.session.trial && r.game.Bot == "":
		return lang.TestUnranked
	case r.game.Bot != "":
		return lang.BotUnranked
	case r.game.Options.Practising():
		return lang.PracticeUnranked
	case r.game.Assisted:
		return lang.AssistedUnranked
	case r.game.Result.Banked > 0 && place > 0:
		return lang.BankedPlace.With(ui.Number(r.game.Result.Banked), lang.Int(place))
	case r.game.Result.Banked > 0:
		return lang.BankedUnplaced
	case r.game.Result.Continues > 0:
		return lang.ContinuedUnranked
	case r.newBest() && r.game.Table().Timed():
		return lang.NewBestTime
	case r.newBest():
		return lang.NewBestScore
	case place > 0 && r.game.Result.Score > 0:
		return lang.PlaceInTopTen.With(lang.Int(place))
	}
	return present.Describe(r.game.Spec)
}

func (r *result) Draw(c gfx.Canvas) {
	screen := c
	c = r.drawCards(c)
	r.menu.Draw(c, r.choices())
	left, _ := r.leaves()
	foot := r.cab.Page().Foot()
	if r.cab.Page().Wide {
		foot.Y = left.Bottom() + 90
	}
	r.menu.DrawFoot(c, foot, r.choices(), r.cab.MenuHints(r.play.leaveAction(lang.Title).Label, r.cab.Hint(widget.Either(r.play.online == nil, lang.Retry, lang.Rematch), device.Retry))...)
	r.play.drawPlaque(screen)
}

// drawCards draws all but the choices, and returns the page's canvas.
func (r *result) drawCards(c gfx.Canvas) gfx.Canvas {
	r.play.view.Draw(c, r.cab.Style(0))
	arrival := gfx.Ramp(float64(r.age), 0, 14)
	c.Fill(c.Bounds(), ui.Night.Alpha(.8*arrival))
	c = r.cab.Page().Canvas(c).Fade(arrival)
	left, right := r.leaves()
	card, headline := left, ui.Heading(62)
	if r.cab.Page().Phone {
		card.H, headline = card.H+54, ui.Heading(40)
	}
	ui.Card(c, card, nil)
	shown, ending, remark := r.play.mode.Result, r.ending(), r.remark()
	c.Text(shown.Verdict(ending), left.At(.5, .135), headline.Within(left.W-min(60, left.W/15)))
	shown.Headline(c, gfx.Around(left.At(.5, .335), left.W-60, 110), ending)
	if font := ui.Body(24).Aligned(gfx.Centre); r.newBest() {
		width := c.Text(remark, left.At(.5, .49), ui.Strong(26).In(ui.Gold).Aligned(gfx.Centre).Within(left.W-130))
		ui.Star(c, left.At(.5, .49).Plus(-width/2-26, 0), 14, true)
		ui.Star(c, left.At(.5, .49).Plus(width/2+26, 0), 14, true)
	} else if r.cab.Page().Phone {
		ui.Paragraph(c, remark, gfx.Around(left.At(.5, .455), left.W-24, 0), ui.Body(19).Aligned(gfx.Centre))
	} else {
		c.Text(remark, left.At(.5, .49), font)
	}
	figures := shown.Figures(ending)
	strip := gfx.R(left.X+24, left.Y+left.H*.58, left.W-48, left.H*.2)
	c.Fill(gfx.R(strip.X, strip.Y, strip.W, 1), ui.Slate)
	for i, cell := range ui.Row(strip, len(figures), min(20, left.W/60)) {
		c.Text(figures[i].Label, cell.At(.5, .3), ui.Label().Aligned(gfx.Centre).Within(cell.W+8))
		c.Text(figures[i].Value, cell.At(.5, .68), ui.Strong(32).Aligned(gfx.Centre).Within(cell.W))
	}
	if r.moment != nil {
		r.drawParty(c, r.topTenCard(right))
	} else {
		widget.DrawTopTen(c, r.cab, r.topTenCard(right), r.game.Table())
	}
	return c
}
