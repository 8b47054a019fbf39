// Package view draws a game from its state: the field, by a Picture that each game has, and the panels round it.
package view

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// Picture is one kind of game's field and its figures.
type Picture interface {
	// Size is the field's, in the units that draw uses.
	Size() gfx.Vec
	// Span is the range of x in the game's events.
	Span() int
	// Jump drops the effects and shows a game that did not follow from the last.
	Jump(sim.Game)
	// Update shows a game that has just had these events, and moves the effects on a tick.
	Update(sim.Game, sim.Events)
	// Draw leaves headroom at the top free of words.
	Draw(c gfx.Canvas, style Style, headroom float64)

	Family() modes.Family
	Heading() (kicker, title lang.Text)
	// PanelsNeeded is the fewest that hold what a player must see.
	PanelsNeeded() int
	// Scored reports whether the score is worth a card.
	Scored() bool
	// Cards are the game's own figures for the panels, most important first.
	Cards() []Card
	// Aside is the cards for the second panel, the first of which takes the spare room; or none, to have the top ten there.
	Aside(Style) []Card
	// Badge draws what matters most, ending at a point, for a window with no panels.
	Badge(c gfx.Canvas, right gfx.Vec)
}

// Caption is what the panels show beside the game's own figures.
type Caption struct {
	Kicker    lang.Text        // if set, it replaces the words over the heading
	Hints     func() []ui.Hint // asked for each picture, as the device in use may change
	TopTen    []store.Record
	Best      func(tick int) (score int, known bool) // if set, what the best game had scored by a tick
	Contender store.Initials                         // if set, the running score climbs the top ten under this name
}

// View shows one game: its field, and panels round it.
type View struct {
	Caption
	Picture Picture
	Bare    bool // the second panel is left without cards, to have buttons on it
	hints   []ui.Hint
	status  sim.Status
	art     *gfx.Library
	lattice *gfx.Sprite
	backing [2]gfx.Layer[backingKey]
}

// New returns a view of a game, which must be the one that the picture was made for.
func New(art *gfx.Library, picture Picture, game sim.Game, caption Caption) *View {
	v := &View{Caption: caption, Picture: picture, art: art, lattice: art.Sprite("lattice")}
	v.Jump(game)
	return v
}

// Jump shows a game that did not follow from the last one shown, as after a seek.
func (v *View) Jump(game sim.Game) {
	v.status = game.Status()
	v.Picture.Jump(game)
}

// Update moves the view on a tick. The game need not have been stepped: effects
// play out after it ends, and before it starts.
func (v *View) Update(game sim.Game, events sim.Events) {
	v.status = game.Status()
	v.Picture.Update(game, events)
}

// Field returns where Draw puts the field on a screen.
func (v *View) Field(screen gfx.Rect) gfx.Rect { return v.arena(screen).Field }

// SecondPanel returns where it is on a screen, if there is room for one.
func (v *View) SecondPanel(screen gfx.Rect) gfx.Rect {
	if panels := v.arena(screen).Panels; len(panels) > 1 {
		return panels[1]
	}
	return gfx.Rect{}
}

func (v *View) arena(screen gfx.Rect) ui.Arena {
	arena := ui.NewArena(screen, v.Picture.Size())
	if len(arena.Panels) < v.Picture.PanelsNeeded() && !ui.Phone(screen) {
		return ui.Arena{Field: screen.Fit(v.Picture.Size())}
	}
	return arena
}

// Headroom returns how much of the top of the field the score takes on a screen.
func (v *View) Headroom(screen gfx.Rect) float64 { return headroomIn(v.arena(screen)) }

func headroomIn(arena ui.Arena) float64 {
	if len(arena.Panels) == 0 && arena.Field.Y < ui.PhoneHead {
		return overlayHeight
	}
	return 0
}

// Draw covers the whole canvas.
func (v *View) Draw(c gfx.Canvas, style Style) {
	arena := v.arena(c.Bounds())
	v.Picture.Draw(c.Window(arena.Field, v.Picture.Size().X), style, headroomIn(arena))
	if v.Hints != nil {
		v.hints = ui.Offered(v.Hints())
	}
	v.drawSurround(c, arena, style)
	if len(arena.Panels) == 0 {
		v.drawOverlay(c, arena.Field, style.Look)
	}
}
