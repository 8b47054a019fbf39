package menus

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// versus is the screen that sets up a match.
type versus struct {
	gardenTune
	mode   modes.Mode
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	done   func(modes.Spec) // if set, the match is for a room, and is handed on instead of being started
	naming *widget.Typing   // nil unless a name is being entered
	plan   *snakeview.Plan
	arenas []arena // the built-in ones, and then the player's own
	scan   cabinet.Task[[]*store.LevelFile]

	shown modes.Options
	rules *snake.Rules // as shown would have them
}

type arena struct {
	file  string // if it is the player's own
	level *snake.Level
}

// Versus shows the screen that sets up a match.
func (m *Menus) Versus(last modes.Spec) { m.cab.Switch(m.newVersus(last.Mode)) }

// setUpMatch opens that screen over a room.
func (m *Menus) setUpMatch(mode modes.Mode, done func(modes.Spec)) {
	v := m.newVersus(mode)
	v.done = done
	m.cab.Open(v)
}

func (m *Menus) newVersus(mode modes.Mode) *versus {
	cab := m.cab
	v := &versus{cab: cab, menus: m, mode: mode, plan: snakeview.NewPlan(cab.Art)}
	for number := 1; number <= gardens.Arenas; number++ {
		v.arenas = append(v.arenas, arena{level: gardens.Arena(number)})
	}
	shelf := cab.Data.Shelf()
	v.scan.Start(func() []*store.LevelFile { return shelf.Scan(nil) })
	return v
}

func (v *versus) leave() {
	if v.done != nil {
		v.cab.Back()
		return
	}
	v.menus.showLobbyAt(v.mode)
}

func (v *versus) Update(in device.State) {
	files, _ := v.scan.Collect()
	for _, file := range files {
		if file.Level != nil {
			v.arenas = append(v.arenas, arena{file.Name, file.Level})
		}
	}
	switch {
	case v.naming != nil:
		v.naming.Update(in)
	case v.cab.BacksOut(in):
		v.leave()
	default:
		v.menu.Update(v.cab, in, v.choices())
	}
}

// roomy returns the arenas that have a start for every snake, and which of them is chosen.
func (v *versus) roomy() (arenas []arena, chosen int) {
	snakes := len(v.cab.Settings().Seats.Taken())
	arenas = slices.DeleteFunc(slices.Clone(v.arenas), func(a arena) bool { return a.level.CountStarts() < snakes })
	chosen = slices.IndexFunc(arenas, func(a arena) bool { return a.file == v.menus.ownArena })
	if v.menus.ownArena == "" || chosen < 0 {
		chosen = v.cab.Settings().Arena - 1
	}
	return arenas, chosen
}

func (v *versus) stepArena(by int) {
	arenas, chosen := v.roomy()
	chosen = widget.Wrap(0, len(arenas)-1, chosen, by)
	v.menus.ownArena = arenas[chosen].file
	if chosen < gardens.Arenas {
		v.cab.ChangeSettings(func(s *store.Settings) { s.Arena = chosen + 1 })
	}
}

// match returns the one that Start would play.
func (v *versus) match() modes.Spec {
	spec := v.menus.chosen(v.mode)
	arenas, chosen := v.roomy()
	spec.Options.Level = modes.LevelOf(arenas[chosen].level)
	return spec
}

func (v *versus) start() {
	if v.done != nil {
		v.cab.Back()
		v.done(v.match())
		return
	}
	var from play.Origin
	if v.cab.Settings().ArenasRotate {
		from.Next = func() modes.Spec {
			v.stepArena(1)
			return v.match()
		}
	}
	v.menus.games.StartAt(from, v.match(), "")
}

type versusLayout struct {
	card, start, seats, terms, switches, remark, picture gfx.Rect
}

func (v *versus) layout() versusLayout {
	if page := v.cab.Page(); page.Phone {
		return versusLayout{
			card: gfx.R(4, 4, 472, 1246), start: page.Band(16, 58), seats: page.Band(88, 4*132-8), terms: page.Band(620, 6*64-8),
			switches: page.Band(1006, 176), remark: page.Band(1190, 50), picture: page.Band(1260, 430),
		}
	}
	if v.cab.Page().Wide {
		return versusLayout{
			card: gfx.R(50, 130, 760, 800), start: gfx.R(74, 152, 712, 60), seats: gfx.R(74, 228, 712, 250), terms: gfx.R(74, 494, 712, 186),
			switches: gfx.R(74, 696, 712, 164), remark: gfx.R(74, 870, 712, 50), picture: gfx.R(840, 130, 650, 800),
		}
	}
	return versusLayout{
		card: gfx.R(30, 12, 740, 700), start: gfx.R(50, 28, 700, 52), seats: gfx.R(50, 92, 700, 222), terms: gfx.R(50, 326, 700, 166),
		switches: gfx.R(50, 504, 700, 156), remark: gfx.R(50, 670, 700, 34), picture: gfx.R(30, 722, 740, 226),
	}
}

func (v *versus) Length() float64 {
	if v.naming != nil {
		return widget.TypingLength
	}
	return 1702
}

func (v *versus) choices() []widget.Choice {
	layout := v.layout()
	top := topRow(v.cab.Page(), layout.start)
	return slices.Concat([]widget.Choice{ // Start is in the middle, where going up from the seats leads
		widget.Action{Label: widget.Either(v.done == nil, lang.Start, lang.Done), Do: v.start}.At(top[1]),
		widget.Action{Label: lang.PressToJoin, About: lang.AboutJoin, Do: v.openJoining}.At(top[0]).OnlyIf(v.done == nil),
		widget.Action{Label: lang.Back, Do: v.leave}.At(top[2]),
	}, v.seatChoices(layout.seats), v.termChoices(layout.terms), v.switchChoices(layout))
}

func (v *versus) changeParty(edit func(*snake.Party)) {
	v.cab.ChangeSettings(func(s *store.Settings) { edit(&s.Party) })
}

func (v *versus) termChoices(area gfx.Rect) (choices []widget.Choice) {
	settings, offer := v.cab.Settings(), snake.NewestRevision()
	party, rounds := settings.Party, cmp.Or(settings.Party.Rounds, offer.Match.RoundsToWin)
	speed := lang.Text(lang.ArenasOwn)
	if party.Speed > 0 {
		speed = speedName(party.Speed)
	}
	arenas, chosen := v.roomy()
	toggle := func(label, about lang.Text, on bool, flip func(*store.Settings)) widget.Action {
		return widget.Action{Label: label, About: about, Value: widget.Either(on, lang.On, lang.Off), Do: func() { v.cab.ChangeSettings(flip) }}
	}
	line := func(i int) gfx.Rect { return gfx.R(area.X, area.Y+float64(i)*(area.H+8)/3, area.W, (area.H-16)/3) }
	boxes := slices.Concat(ui.Row(line(0), 1, 8), ui.Row(line(1), 2, 8), ui.Row(line(2), 3, 8))
	for i := 0; i < len(boxes) && v.cab.Page().Phone; i++ {
		boxes[i] = ui.Grid(gfx.R(area.X, area.Y, area.W, 56), 1, 8, i)
	}
	return []widget.Choice{
		widget.Stepper{Label: lang.Arena, About: lang.HintOf(arenas[chosen].level), Value: lang.NameOf(arenas[chosen].level), Adjust: v.stepArena}.At(boxes[0]),
		widget.Stepper{Label: lang.Rounds, About: lang.AboutRounds, Value: lang.Int(rounds), Adjust: func(by int) {
			next := widget.Wrap(1, offer.Match.MostRounds, rounds, by)
			if next == offer.Match.RoundsToWin { // so that the usual match keeps its top ten
				next = 0
			}
			v.changeParty(func(p *snake.Party) { p.Rounds = next })
		}}.At(boxes[1]),
		widget.Stepper{Label: lang.Speed, About: lang.AboutSnakeSpeed, Value: speed, Adjust: func(by int) {
			v.changeParty(func(p *snake.Party) { p.Speed = widget.Wrap(0, len(offer.Free.Speeds), party.Speed, by) })
		}}.At(boxes[2]),
		toggle(lang.Rotate, lang.AboutRotate, settings.ArenasRotate, func(s *store.Settings) { s.ArenasRotate = !settings.ArenasRotate }).At(boxes[3]),
		toggle(lang.Pickups, lang.AboutPickups, !party.NoPickups, func(s *store.Settings) { s.Party.NoPickups = !party.NoPickups }).At(boxes[4]),
		toggle(lang.Teams, lang.AboutTeams, settings.Options(v.mode).Party.Teams, func(s *store.Settings) { s.Party.Teams = !party.Teams }).At(boxes[5]).OnlyIf(len(settings.Seats.Taken()) > 2),
	}
}

func (v *versus) switchChoices(layout versusLayout) (choices []widget.Choice) {
	const across = 4
	area, now := layout.switches, v.cab.Settings().Party.Switches
	for i, toggle := range slices.DeleteFunc(snake.EachSwitch(), func(s snake.Switches) bool { return s == snake.Immortal }) {
		box := ui.Row(gfx.R(area.X, area.Y+float64(i/across)*(area.H+8)/2, area.W, (area.H-8)/2), across, 8)[i%across]
		choices = append(choices, widget.Choice{
			Box: box,
			Draw: func(c gfx.Canvas, focused bool) {
				drawSwitch(c, v.cab.Art, box, toggle, now.Has(toggle), focused)
				if focused {
					ui.Paragraph(c, wordsOf(toggle).about, layout.remark, ui.Body(18).Aligned(gfx.Centre))
				}
			},
			Do: func() { v.changeParty(func(p *snake.Party) { p.Switches = now ^ toggle }) },
		})
	}
	return choices
}

func (v *versus) Draw(c gfx.Canvas) {
	page, layout, match := v.cab.Page(), v.layout(), v.match()
	v.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if v.naming != nil {
		v.naming.Draw(c)
		return
	}
	if o := match.Options; o != v.shown {
		v.shown, v.rules = o, snake.NewestRevision().MatchOn(o.Level.Read(), o.Seats.Taken(), o.Party)
	}
	picture, hints := layout.picture, present.SteeringHints(v.cab, match)
	ui.Card(c, layout.card, nil)
	ui.Card(c, picture, nil)
	area := gfx.R(picture.X+16, picture.Y+14, 330, picture.H-28)
	switch {
	case page.Wide:
		c.Text(lang.Versus, page.At(.5, .07), ui.Heading(64))
		area = gfx.R(picture.X+24, picture.Y+24, picture.W-48, picture.H-250)
		ui.Paragraph(c, lang.VersusRules, gfx.R(area.X, area.Bottom()+16, area.W, 0), ui.Body(20))
		ui.HintRow(c, gfx.R(picture.X+20, picture.Bottom()-74, picture.W-40, 50), hints...)
	case page.Phone:
		area = gfx.R(picture.X+16, picture.Y+16, picture.W-32, 280)
		ui.Paragraph(c, lang.VersusRules, gfx.R(area.X, area.Bottom()+12, area.W, 0), ui.Body(18))
	default:
		ui.HintList(c, gfx.Around(picture.At(.74, .5), 300, 4*ui.HintLine), hints...)
	}
	v.plan.DrawSeated(c, area, v.rules.Level, v.rules.Homes, v.rules.Guests, v.cab.Clock)
	v.menu.Draw(c, v.choices())
	v.menu.DrawFoot(c, page.Foot(), v.choices(), v.cab.MenuHints(lang.Back)...)
}
