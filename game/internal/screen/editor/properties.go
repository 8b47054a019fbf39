package editor

import (
	"cmp"
	"math"
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/snake"
)

// property is one of a level's settings. It either steps through values or opens something.
type property struct {
	label, value, about lang.Text
	step                func(by int)
	open                func()
	pictures            []string // shown in place of a value
	showsFruit          bool     // while it has the focus, the board shows where the first fruit grow
}

func (e *editor) properties() []property {
	level := e.draft.Level()
	size := func(label lang.Text, now, across, down int) property {
		return property{label: label, value: lang.Int(now), about: lang.AboutSize, step: func(by int) {
			size := e.draft.Level().Board
			e.draft.Resize(snake.Board{Width: size.Width + by*across, Height: size.Height + by*down})
		}}
	}
	order := e.numberProperty(lang.FruitOrder, lang.AboutFruitOrder, 0, 999_999, func(l *snake.Level) *int { return &l.Seed })
	order.showsFruit = true
	return []property{
		e.textProperty(lang.Name, lang.AboutName, snake.MaxName, func(l *snake.Level) *string { return &l.Name }),
		e.textProperty(lang.Author, lang.AboutAuthor, snake.MaxName, func(l *snake.Level) *string { return &l.Author }),
		e.textProperty(lang.Hint, lang.AboutHint, snake.MaxHint, func(l *snake.Level) *string { return &l.Hint }),
		{label: lang.Garden, value: lang.Term(level.Garden), about: lang.AboutGarden,
			step: e.stepper(func(l *snake.Level, by int) { l.Garden = widget.Cycle(snake.Gardens(), l.Garden, by) })},
		size(lang.Width, level.Width, 1, 0),
		size(lang.Height, level.Height, 0, 1),
		{label: lang.Task, value: snakeview.TaskName(level.Task), about: aboutTask(level.Task),
			step: e.stepper(func(l *snake.Level, by int) { l.Task = widget.Cycle(snake.Tasks(), l.Task, by) })},
		e.switchesProperty(),
		e.rivalsProperty(),
		e.numberProperty(lang.Goal, lang.AboutGoal, 1, snake.MaxGoal, func(l *snake.Level) *int { return &l.Goal }),
		e.numberProperty(lang.Speed, lang.AboutSpeed, 1, snake.MaxSpeed, func(l *snake.Level) *int { return &l.Speed }),
		e.numberProperty(lang.Length, lang.AboutLength, snake.MinLength, snake.MaxLength, func(l *snake.Level) *int { return &l.Length }),
		e.numberProperty(lang.Fruit, lang.AboutFruit, 1, snake.MaxFruit, func(l *snake.Level) *int { return &l.Fruit }),
		e.numberProperty(lang.Growth, lang.AboutGrowth, 1, snake.MaxGrow, func(l *snake.Level) *int { return &l.Grow }),
		e.extrasProperty(),
		order,
		e.starsProperty(),
	}
}

func (e *editor) stepper(step func(level *snake.Level, by int)) func(int) {
	return func(by int) { e.draft.Edit(func(level *snake.Level) { step(level, by) }) }
}

func (e *editor) numberProperty(label, about lang.Text, least, most int, field func(*snake.Level) *int) property {
	return property{label: label, value: lang.Int(*field(e.draft.Level())), about: about,
		step: e.stepper(func(l *snake.Level, by int) { *field(l) = max(least, min(*field(l)+by, most)) })}
}

func (e *editor) textProperty(label, about lang.Text, most int, field func(*snake.Level) *string) property {
	now, set := *field(e.draft.Level()), func(text string) { e.draft.Edit(func(l *snake.Level) { *field(l) = text }) }
	return property{label: label, value: lang.Plain(now), about: about, open: func() {
		e.dialog = widget.NewTyping(e.cab, label, now, most, set, func() { e.dialog = nil })
	}}
}

func (e *editor) rivalsProperty() property {
	seats, now := slices.Compact(slices.Clone(e.draft.Level().Rivals)), snake.Normal
	if len(seats) > 0 {
		now = seats[0]
	}
	var value lang.Text = lang.Term(now)
	if len(seats) > 1 {
		value = lang.Mixed
	}
	return property{label: lang.Rivals, value: value, about: lang.AboutRivals,
		step: e.stepper(func(l *snake.Level, by int) { l.Rivals = []snake.Seat{widget.Cycle(snake.BotSeats(), now, by)} })}
}

func aboutTask(task snake.Task) lang.Text {
	return cmp.Or(map[snake.Task]lang.Phrase{
		snake.Eat: lang.AboutEat, snake.Order: lang.AboutOrder, snake.Exit: lang.AboutExit, snake.Survive: lang.AboutSurvive, snake.Ring: lang.AboutRing,
		snake.Cover: lang.AboutCover, snake.Trap: lang.AboutTrap, snake.Puzzle: lang.AboutPuzzle,
	}[task], lang.AboutBoss)
}

// switchesProperty counts through every set of a level's switches.
func (e *editor) switchesProperty() property {
	t, set := property{label: lang.Switches, value: lang.None, about: lang.AboutSwitches}, 0
	for i, s := range snake.LevelSwitches() {
		if e.draft.Level().Switches.Has(s) {
			set, t.pictures, t.value = set|1<<i, append(t.pictures, "switch_"+s.String()), nil
		}
	}
	t.step = e.stepper(func(l *snake.Level, by int) {
		l.Switches = 0
		for i, s := range snake.LevelSwitches() {
			l.Switches |= s * snake.Switches((set+by)>>i&1)
		}
	})
	return t
}

// extrasProperty counts through every set of extras.
func (e *editor) extrasProperty() property {
	kinds, set := []snake.FruitKind{snake.Peach, snake.Chili, snake.Gourd}, 0
	t := property{label: lang.Extras, value: lang.None, about: lang.AboutExtras}
	for i, kind := range kinds {
		if slices.Contains(e.draft.Level().Extras, kind) {
			set, t.pictures, t.value = set|1<<i, append(t.pictures, string(kind)), nil
		}
	}
	t.step = e.stepper(func(l *snake.Level, by int) {
		l.Extras = nil
		for i, kind := range kinds {
			if (set+by)>>i&1 == 1 {
				l.Extras = append(l.Extras, kind)
			}
		}
	})
	return t
}

// propertyBox returns a property's place: in two columns on an upright page, and otherwise in one.
func (e *editor) propertyBox(i int) gfx.Rect {
	const perColumn = 9
	card := e.layout().properties
	if e.cab.Page().Phone {
		return gfx.R(card.X+4, card.Y+54+float64(i)*phoneProperty, card.W-8, phoneProperty)
	}
	if e.cab.Page().Wide {
		return gfx.R(card.X+12, card.Y+54+float64(i)*50, card.W-24, 50)
	}
	return gfx.R(card.X+14+float64(i/perColumn)*380, card.Y+56+float64(i%perColumn)*50, 360, 50)
}

// arrowsOf returns the boxes that step a property down and up.
func arrowsOf(box gfx.Rect) (down, up gfx.Rect) {
	side := box.H - 1
	return gfx.R(box.Right()-92-2*side, box.Y, side, box.H), gfx.R(box.Right()-1-side, box.Y, side, box.H)
}

// adjust works the properties: Up and Down choose one, and Left, Right, the wheel and its arrows step it.
func (e *editor) adjust(in device.State) {
	properties, pointer, way, before := e.properties(), e.cab.Page().Locate(in.At), widget.Direction(in.Commands), e.property
	for i := range properties {
		if (in.Moved || in.Clicked) && e.held == 0 && e.propertyBox(i).Contains(pointer) {
			e.property = i
		}
	}
	e.property = (e.property + int(way.Y) + len(properties)) % len(properties)
	t, box := properties[e.property], e.propertyBox(e.property)
	by := int(way.X) - in.Scroll + e.pressArrow(in, box, pointer)
	switch confirmed := in.Commands.Has(device.Confirm); {
	case t.open != nil && (confirmed || in.Clicked && box.Contains(pointer)):
		e.cab.Cue(sound.Confirm)
		e.held = 0
		t.open()
	case t.step != nil && (by != 0 || confirmed):
		e.cab.Cue(sound.Move)
		t.step(cmp.Or(by, 1))
	case e.property != before:
		e.cab.Cue(sound.Move)
	}
}

// pressArrow returns the step that the mouse asks of a property. Held on an arrow, it repeats.
func (e *editor) pressArrow(in device.State, box gfx.Rect, pointer gfx.Vec) int {
	const delay, every = 22, 4
	down, up := arrowsOf(box)
	on := down.Contains(pointer) || up.Contains(pointer)
	e.held++
	if !on || !in.Clicked && (!in.Held || e.held == 1) {
		e.held = 0
	}
	switch {
	case e.held != 1 && (e.held < delay || e.held%every != 0):
		return 0
	case down.Contains(pointer):
		return -1
	}
	return 1
}

func (e *editor) drawProperties(c gfx.Canvas, card gfx.Rect) {
	ui.Card(c, card, lang.Settings)
	for i, t := range e.properties() {
		box, arrows := e.propertyBox(i), ui.Steel
		c.Fill(gfx.R(box.X+8, box.Y, box.W-16, 1), ui.Slate)
		if e.zone == onProperties && i == e.property {
			arrows = ui.Gold
			ui.Highlight(c, box)
		}
		down, up := arrowsOf(box)
		label, font, middle := ui.Body(21), ui.Strong(22).In(ui.Cream), down.Centre().Lerp(up.Centre(), .5)
		if t.step == nil {
			room := box.W - 48 - c.Text(t.label, box.At(0, .5).Plus(14, 0), label.Within(box.W-60))
			if c.Say(t.value) == "" {
				ui.Arrow(c, up.Centre(), 14, 0, arrows)
			}
			c.Text(ui.KeepStart(c, t.value, font, room*1.2), box.At(1, .5).Plus(-18, 0), font.Aligned(gfx.Right).Within(room))
			continue
		}
		c.Text(t.label, box.At(0, .5).Plus(14, 0), label.Within(down.X-box.X-10))
		c.Target(down)
		ui.Arrow(c, down.Centre(), 14, math.Pi, arrows)
		ui.Arrow(c, up.Centre(), 14, 0, arrows)
		c.Text(t.value, middle, font.Aligned(gfx.Centre).Within(up.X-down.Right()+10))
		for n, picture := range t.pictures {
			e.drawPicture(c, gfx.Around(middle.Plus(34*float64(n)-17*float64(len(t.pictures)-1), 0), 38, 38), picture)
		}
	}
}
