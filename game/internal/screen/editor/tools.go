package editor

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

// tool is a brush as the palette offers it.
type tool struct {
	brush       draft.Brush
	name, about lang.Phrase
}

// palette is in threes, which are its rows on a wide page. Its last rows are for the level's task.
func palette(task snake.Task) []tool {
	plain := func(tile snake.Tile, name, about lang.Phrase) tool { return tool{draft.Brush{Tile: tile}, name, about} }
	start := snake.StartTile(snake.Right)
	tools := []tool{
		plain(snake.Wall, lang.Wall, lang.AboutWall),
		plain(snake.Water, lang.Water, lang.AboutWater),
		plain(snake.Floor, lang.Floor, lang.AboutFloor),
		plain(start, lang.YourStart, lang.AboutYourStart),
		{draft.Brush{Tile: start, Rival: true}, lang.RivalsStart, lang.AboutRivalsStart},
		plain(snake.PortalTile(0), lang.Portal, lang.AboutPortal),
		plain(snake.Bed, lang.FruitBed, lang.AboutFruitBed),
		plain(snake.Thorns, lang.Thorns, lang.AboutThorns),
		plain(snake.OffThorns, lang.OffbeatThorns, lang.AboutOffbeatThorns),
		plain(snake.KeyTile(0), lang.FirstKey, lang.AboutKey),
		plain(snake.KeyTile(1), lang.SecondKey, lang.AboutKey),
		plain(snake.KeyTile(2), lang.ThirdKey, lang.AboutKey),
		plain(snake.GateTile(0), lang.FirstGate, lang.AboutGate),
		plain(snake.GateTile(1), lang.SecondGate, lang.AboutGate),
		plain(snake.GateTile(2), lang.ThirdGate, lang.AboutGate),
		plain(snake.HornetAcross, lang.HornetAcross, lang.AboutHornetAcross),
		plain(snake.HornetDown, lang.HornetUpDown, lang.AboutHornetUpDown),
		plain(snake.HornetRound, lang.HornetOnPatrol, lang.AboutHornetOnPatrol),
	}
	burrow, lantern := plain(snake.Burrow, lang.Burrow, lang.AboutBurrow), plain(snake.Lantern, lang.Lantern, lang.AboutLantern)
	if task == snake.Puzzle { // it has no clock, and so no rivals, thorns or hornets
		tools = slices.DeleteFunc(tools, func(t tool) bool { return t.brush.Rival || t.brush.Tile.Thorny() || t.brush.Tile.Hornet() })
		for i, t := range tools {
			if _, key := t.brush.Tile.Key(); key {
				tools[i].name, tools[i].about = lang.Plate, lang.AboutPlate
			} else if t.brush.Tile == snake.Bed {
				tools[i].name, tools[i].about = lang.Fruit, lang.AboutPuzzleFruit
			}
		}
		return append(tools, burrow, plain(snake.Stone, lang.Stone, lang.AboutStone))
	}
	tools = append(tools, burrow, lantern, plain(snake.Lair, lang.Lair, lang.AboutLair))
	for set, name := range [snake.MarkSets]lang.Phrase{lang.FirstSeals, lang.SecondSeals, lang.ThirdSeals} {
		tools = append(tools, plain(snake.MarkTile(set), name, lang.AboutSeals))
	}
	return tools
}

func (e *editor) palette() []tool { return palette(e.draft.Level().Task) }

func (e *editor) pick(tool int) {
	count := len(e.palette())
	e.tool = (tool%count + count) % count
}

// editorLayout is where things go on the editor's page.
type editorLayout struct {
	title, tray, about, board, status gfx.Rect
	properties                        gfx.Rect // empty while they are put away
	undo, redo, mirror, shape, sheet  gfx.Rect // the last is empty where the properties always show
	buttons                           gfx.Rect
	swatch                            func(tool int) gfx.Rect
}

func (e *editor) layout() editorLayout {
	if e.cab.Page().Phone {
		return e.phoneLayout()
	}
	if e.cab.Page().Wide {
		return editorLayout{
			title: gfx.R(290, 20, 870, 44), tray: gfx.R(16, 20, 258, 914), about: gfx.R(36, 552, 218, 200),
			board: gfx.R(290, 70, 870, 738), status: gfx.R(290, 818, 870, 46), properties: gfx.R(1176, 20, 348, 914),
			undo: gfx.R(34, 780, 106, 42), redo: gfx.R(150, 780, 106, 42), mirror: gfx.R(34, 828, 222, 42), shape: gfx.R(34, 876, 222, 42),
			buttons: gfx.R(290, 876, 870, 58),
			swatch:  func(i int) gfx.Rect { return gfx.R(34+float64(i%3)*77, 68+float64(i/3)*60, 68, 55) },
		}
	}
	l := editorLayout{
		title: gfx.R(16, 8, 768, 40), tray: gfx.R(16, 52, 768, 196), about: gfx.R(34, 214, 732, 26),
		board: gfx.R(16, 256, 768, 522), status: gfx.R(16, 784, 768, 42),
		undo: gfx.R(16, 834, 122, 48), redo: gfx.R(146, 834, 122, 48), mirror: gfx.R(276, 834, 250, 48), shape: gfx.R(534, 834, 250, 48),
		sheet: gfx.R(16, 892, 182, 50), buttons: gfx.R(212, 892, 572, 50),
		swatch: func(i int) gfx.Rect { return gfx.R(32+float64(i%12)*62, 70+float64(i/12)*70, 56, 62) },
	}
	if e.sheet {
		l.properties = l.board
	}
	return l
}

// phoneProperty is the height of each on a phone, where they take the whole page.
const phoneProperty = 56

func (e *editor) Length() float64 {
	switch {
	case e.dialog != nil:
		return widget.TypingLength
	case e.sheet:
		return 186 + phoneProperty*float64(len(e.properties()))
	}
	return 730
}

func (e *editor) phoneLayout() editorLayout {
	page := e.cab.Page()
	if e.sheet {
		all := page.Band(118, page.H-126)
		return editorLayout{sheet: page.Band(8, 56), status: page.Band(70, 42), board: all, properties: all, swatch: func(int) gfx.Rect { return gfx.Rect{} }}
	}
	upper, lower := ui.Row(page.Band(page.H-126, 56), 4, 6), ui.Row(page.Band(page.H-64, 56), 3, 6)
	return editorLayout{
		title: page.Band(4, 36), tray: gfx.R(4, 42, page.W-8, 206), about: page.Band(218, 26),
		board: gfx.R(4, 252, page.W-8, page.H-428), status: page.Band(page.H-172, 40),
		undo: upper[0], redo: upper[1], buttons: gfx.R(upper[2].X, upper[2].Y, upper[3].Right()-upper[2].X, 56),
		mirror: lower[0], shape: lower[1], sheet: lower[2],
		swatch: func(i int) gfx.Rect { return ui.Grid(gfx.R(9, 48, page.W-18, 55), 8, 2, i) },
	}
}

// choices are the palette, in its order, and then the buttons.
func (e *editor) choices() (choices []widget.Choice) {
	layout := e.layout()
	for i, t := range e.palette() {
		box := layout.swatch(i)
		draw := func(c gfx.Canvas, focused bool) { e.drawSwatch(c, box, t.brush, i == e.tool, focused) }
		choices = append(choices, widget.Choice{Box: box, Draw: draw, Do: func() {
			e.tool = i
			e.enter(onBoard)
		}})
	}
	shapes := [draft.Shapes]lang.Phrase{draft.Freehand: lang.Freehand, draft.Line: lang.Line, draft.Rectangle: lang.Rectangle, draft.Fill: lang.Fill}
	mirrors := [draft.Mirrors]lang.Phrase{draft.NoMirror: lang.Off, draft.LeftRight: lang.LeftRight, draft.BothWays: lang.BothWays}
	mirror, shape := widget.Action{Label: lang.Mirror, Value: mirrors[e.mirror], Do: e.nextMirror}, widget.Action{Label: lang.Shape, Value: shapes[e.shape], Do: e.nextShape}
	if e.cab.Page().Phone { // there is room for one word
		mirror.Label, mirror.Value = widget.Either(e.mirror == draft.NoMirror, lang.Mirror, mirror.Value), nil
		shape.Label, shape.Value = shape.Value, nil
	}
	choices = append(choices,
		widget.Action{Label: lang.Undo, Do: e.draft.Undo}.At(layout.undo).OnlyIf(e.draft.CanUndo()),
		widget.Action{Label: lang.Redo, Do: e.draft.Redo}.At(layout.redo).OnlyIf(e.draft.CanRedo()),
		mirror.At(layout.mirror),
		shape.At(layout.shape),
	)
	switch {
	case layout.sheet.W == 0:
	case e.sheet:
		choices = append(choices, widget.Action{Label: lang.Board, Do: func() { e.enter(onBoard) }}.At(layout.sheet))
	default:
		choices = append(choices, widget.Action{Label: lang.Settings, Do: func() { e.enter(onProperties) }}.At(layout.sheet))
	}
	return append(choices, widget.Row(layout.buttons, widget.AndBack(e.cab.Page(), e.leave, widget.Action{Label: lang.Test, Do: e.test}, widget.Action{Label: lang.Save, Do: e.save})...)...)
}

func (e *editor) drawSwatch(c gfx.Canvas, box gfx.Rect, brush draft.Brush, picked, focused bool) {
	shape, rim, width := ui.Chamfer(c.Snap(box), 7), gfx.Color(0x3a4f6cff), 1.4
	if picked {
		rim, width = ui.Gold, 3
		c.Halo(shape, 10, ui.Gold.Alpha(.55))
	}
	if focused {
		rim, width = ui.Paper, 3
	}
	c.Polygon(shape, 0x1d2d46ff, 0x121e32ff)
	e.drawBrush(c, box.Inset(7), brush)
	c.Outline(shape, width, rim)
}

// drawBrush draws what a brush would put on a cell.
func (e *editor) drawBrush(c gfx.Canvas, box gfx.Rect, brush draft.Brush) {
	if _, portal := brush.Tile.Portal(); portal {
		brush.Tile, _ = draft.NextPortal(e.draft.Level())
	}
	if brush.Rival {
		head := snakeview.BreedOf(1).Portrait(e.cab.Art)
		c.Draw(head, box.Centre(), gfx.Pose{Scale: box.W / (1.5 * scenery.Cell)})
		return
	}
	e.plan.DrawTile(c, box, brush.Tile)
	if brush.Tile == snake.Bed {
		e.drawPicture(c, box.Inset(box.W/6), string(snake.Persimmon))
	}
}

func (e *editor) drawPicture(c gfx.Canvas, box gfx.Rect, name string) {
	sprite := e.cab.Art.Sprite(name)
	c.Cover(sprite, box.Fit(sprite.Size()), gfx.White)
}
