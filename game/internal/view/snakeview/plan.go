package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

// Plan draws a level at rest, for choosing or editing it. The level need not be playable.
type Plan struct {
	scenery *scenery.Scenery
	pieces  pieces
	skins   [snake.MaxStarts]skin

	level    *snake.Level
	fixtures []fixture
	samples  map[snake.Tile]*sample
}

// sample is a scrap of level that shows one tile of scenery.
type sample struct {
	scenery *scenery.Scenery
	level   *snake.Level
}

// NewPlan returns a plan.
func NewPlan(art *gfx.Library) *Plan {
	p := &Plan{scenery: scenery.New(art), pieces: newPieces(art), samples: map[snake.Tile]*sample{}}
	for seat := range p.skins {
		p.skins[seat] = newSkin(art, BreedOf(seat).art)
	}
	for _, tile := range []snake.Tile{snake.Floor, snake.Wall, snake.Water, snake.Bed} {
		p.samples[tile] = &sample{scenery: scenery.New(art)}
	}
	return p
}

// PlanCourt returns where Plan.Draw puts a level's cells.
func PlanCourt(area gfx.Rect, level *snake.Level) gfx.Rect {
	field, court := area.Fit(scenery.Size(level)), scenery.Court(level)
	zoom := field.W / scenery.Size(level).X
	return gfx.R(field.X+court.X*zoom, field.Y+court.Y*zoom, court.W*zoom, court.H*zoom)
}

// Draw fits the level into an area. It takes a level to be unchanged while its pointer is.
func (p *Plan) Draw(c gfx.Canvas, area gfx.Rect, level *snake.Level, clock int) {
	p.DrawSeated(c, area, level, nil, snake.Guests{}, clock)
}

// DrawSeated is Draw with a snake on each of these starts and no other. With none, it is Draw.
func (p *Plan) DrawSeated(c gfx.Canvas, area gfx.Rect, level *snake.Level, homes []snake.Segment, guests snake.Guests, clock int) {
	if level != p.level {
		p.level, p.fixtures = level, fixturesOf(level)
	}
	size, court := scenery.Size(level), scenery.Court(level)
	c = c.Window(area.Fit(size), size.X)
	p.scenery.Draw(c, level, clock)
	for i, tile := range level.Tiles {
		if tile == snake.Bed && level.Task == snake.Puzzle {
			c.Draw(p.pieces.fruit[snake.Persimmon], onCourt(court, level.CellAt(i)), gfx.Pose{Scale: .85})
		}
	}
	starts, rivals := 0, 0
	for _, f := range p.fixtures {
		heading, start := f.tile.Start()
		if !start {
			p.drawPiece(c, onCourt(court, f.cell), f.tile, clock)
			continue
		}
		seat := 0
		starts++
		if starts != level.Player {
			rivals++
			seat = min(rivals, len(p.skins)-1)
		}
		if homes != nil {
			seat = slices.Index(homes, snake.Segment{Cell: f.cell, In: heading})
			if seat < 0 {
				continue
			}
		}
		length := 1
		for behind := f.cell.Next(heading.Opposite()); length < level.Length && level.At(behind) == snake.Floor; length++ {
			behind = behind.Next(heading.Opposite())
		}
		p.drawSnake(c, BreedNumber(guests, seat), onCourt(court, f.cell), heading, float64(length), clock)
	}
}

func (p *Plan) drawSnake(c gfx.Canvas, seat int, head gfx.Vec, heading snake.Direction, cells float64, clock int) {
	var spine []gfx.Vec
	for back := 0.0; back <= cells; back += 1. / pointsPerCell {
		way := headingVector(heading)
		spine = append(spine, head.Sub(way.Mul(back*scenery.Cell)).Add(way.Normal().Mul(3*math.Sin(back*2))))
	}
	p.skins[seat].draw(c, posture{spine: spine, girth: .9 * scenery.Cell, clock: clock + 67*seat})
}

func (p *Plan) drawPiece(c gfx.Canvas, at gfx.Vec, tile snake.Tile, clock int) {
	if pair, ok := tile.Portal(); ok {
		p.pieces.drawPortal(c, at, pair, clock)
	} else if lock, ok := tile.Key(); ok && p.level != nil && p.level.Task == snake.Puzzle {
		p.pieces.drawPlate(c, at, lock, false)
	} else if ok {
		p.pieces.drawKey(c, at, lock, false, clock)
	} else if lock, ok := tile.Gate(); ok {
		p.pieces.drawGate(c, at, lock, 0)
	}
	if set, ok := tile.Mark(); ok {
		c.Draw(p.pieces.art.Frames("mark")[0], at, gfx.Pose{Tint: [...]gfx.Color{gfx.White, 0xffd890ff, 0xffa0c8ff}[set]})
	}
	switch tile {
	case snake.Burrow:
		p.pieces.drawBurrow(c, at, false, clock)
	case snake.Lantern:
		p.pieces.drawLantern(c, at, true, clock)
	case snake.Stone:
		c.Draw(p.pieces.art.Sprite("stone"), at, gfx.Pose{Scale: .85})
	case snake.Lair:
		c.Outline(gfx.Circle(at, 18), 4, danger)
		if p.level != nil && p.level.Task.Boss() {
			c.Draw(Emblem(p.pieces.art, p.level), at, gfx.Pose{Turn: math.Pi / 2})
		}
	case snake.Thorns, snake.OffThorns:
		p.pieces.drawThorns(c, at, tile, 0, 1)
	case snake.HornetAcross:
		p.pieces.drawHornet(c, at, 0, clock)
	case snake.HornetDown:
		p.pieces.drawHornet(c, at, math.Pi/2, clock)
	case snake.HornetRound:
		c.Line(gfx.Arc(at, 24, -.4, 4.6), 3, ui.Coral)
		p.pieces.drawHornet(c, at, -math.Pi/4, clock)
	}
}

// DrawTile draws one tile in a box, in the garden of the level last drawn.
func (p *Plan) DrawTile(c gfx.Canvas, box gfx.Rect, tile snake.Tile) {
	const span = 1.5 * scenery.Cell
	c = c.Window(box.Fit(gfx.V(1, 1)), span)
	middle := c.Bounds().Centre()
	if heading, ok := tile.Start(); ok {
		c.Draw(p.skins[0].heads[calm], middle, gfx.Pose{Turn: headingVector(heading).Angle()})
	} else if s := p.samples[tile]; s != nil {
		garden, cell := snake.Moon, snake.Cell{X: 2, Y: 2}
		if p.level != nil {
			garden = p.level.Garden
		}
		if s.level == nil || s.level.Garden != garden {
			s.level = snake.NewLevel(snake.Board{Width: 5, Height: 5})
			s.level.Garden = garden
			for x := range s.level.Width { // one wall alone would be a lantern
				s.level.Set(snake.Cell{X: x, Y: cell.Y}, tile)
			}
		}
		s.scenery.Draw(c.Shift(middle.Sub(onCourt(scenery.Court(s.level), cell))), s.level, 0)
	} else {
		p.drawPiece(c, middle, tile, 0)
	}
}
