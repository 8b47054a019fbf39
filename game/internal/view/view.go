// Package view draws a game from its state, and owns the effects that its events
// set off. Effects use their own random numbers and never reach the rules.
package view

import (
	"fmt"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// picture is one kind of game's field and its figures.
type picture interface {
	// size is the field's, in the units that draw uses.
	size() gfx.Vec
	// span is the range of x in the game's events.
	span() int
	// jump drops the effects and shows a game that did not follow from the last.
	jump(sim.Game)
	// update shows a game that has just had these events, and moves the effects on a tick.
	update(sim.Game, sim.Events)
	// draw leaves headroom at the top free of words.
	draw(c gfx.Canvas, style Style, headroom float64)

	mark() *gfx.Sprite
	heading() (kicker, title lang.Text)
	// panelsNeeded is the fewest that hold what a player must see.
	panelsNeeded() int
	// scored reports whether the score is worth a card.
	scored() bool
	// cards are the game's own figures for the panels, most important first.
	cards() []card
	// aside is a card for the second panel, or a zero card to have the top ten there.
	aside() card
	// badge draws what matters most, ending at a point, for a window with no panels.
	badge(c gfx.Canvas, right gfx.Vec)
}

// Caption is what the panels show beside the game's own figures.
type Caption struct {
	Kicker    lang.Text        // if set, it replaces the words over the heading
	Hints     func() []ui.Hint // asked for each picture, as the device in use may change
	TopTen    []store.Record
	Contender store.Initials // if set, the running score climbs the top ten under this name
}

// View shows one game: its field, and panels round it.
type View struct {
	Caption
	picture picture
	hints   []ui.Hint
	status  sim.Status
	lattice *gfx.Sprite
	backing [2]gfx.Layer[backingKey]
}

// New returns a view of a game.
func New(art *gfx.Library, game sim.Game, caption Caption) *View {
	v := &View{Caption: caption, lattice: art.Sprite("lattice")}
	switch game := game.(type) {
	case *classic.Game:
		v.picture = newClassicPicture(art)
	case *shooter.Game:
		v.picture = newCampaignPicture(art, game)
	case *snake.Game:
		hud := classicHUD()
		switch rules := game.Rules; {
		case rules.Versus():
			hud = matchHUD()
		case rules.FixedFruit:
			hud = raceHUD(gardens.Number(rules.Level))
		case rules.Chains:
			hud = freeHUD()
		}
		v.picture = newSnakePicture(art, game, hud)
	default:
		panic(fmt.Sprintf("no picture for a %T", game))
	}
	v.Jump(game)
	return v
}

// Jump shows a game that did not follow from the last one shown, as after a seek.
func (v *View) Jump(game sim.Game) {
	v.status = game.Status()
	v.picture.jump(game)
}

// Update moves the view on a tick. The game need not have been stepped: effects
// play out after it ends, and before it starts.
func (v *View) Update(game sim.Game, events sim.Events) {
	v.status = game.Status()
	v.picture.update(game, events)
}

// Span returns the range of x in the game's events, for panning their sounds.
func (v *View) Span() int { return v.picture.span() }

// Field returns where Draw puts the field on a screen.
func (v *View) Field(screen gfx.Rect) gfx.Rect { return v.arena(screen).Field }

func (v *View) arena(screen gfx.Rect) ui.Arena {
	arena := ui.NewArena(screen, v.picture.size())
	if len(arena.Panels) < v.picture.panelsNeeded() {
		return ui.Arena{Field: screen.Fit(v.picture.size())}
	}
	return arena
}

func headroomIn(arena ui.Arena) float64 {
	if len(arena.Panels) == 0 && arena.Field.Y < overlayHeight {
		return overlayHeight
	}
	return 0
}

// Draw covers the whole canvas.
func (v *View) Draw(c gfx.Canvas, style Style) {
	arena := v.arena(c.Bounds())
	v.picture.draw(c.Window(arena.Field, v.picture.size().X), style, headroomIn(arena))
	if v.Hints != nil {
		v.hints = ui.Offered(v.Hints())
	}
	v.drawSurround(c, arena)
	if len(arena.Panels) == 0 {
		v.drawOverlay(c, arena.Field, style.Look)
	}
}
