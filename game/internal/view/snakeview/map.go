package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// GardenName returns a garden's name.
func GardenName(garden snake.Garden) lang.Text {
	return map[snake.Garden]lang.Phrase{
		snake.Moon: lang.MoonGarden, snake.Lotus: lang.LotusGarden, snake.Maple: lang.MapleGarden, snake.Bamboo: lang.BambooGarden, snake.Snow: lang.SnowGarden,
	}[garden]
}

// Map is the map of the gardens: a terrace for each, and a snake that has wound its way as far as the player has.
type Map struct {
	terraces []terrace
	skin     skin
	spine    []gfx.Vec
}

type terrace struct {
	scenery *scenery.Scenery
	level   *snake.Level
}

const terraceCells = 24 // across

// NewMap returns the map.
func NewMap(art *gfx.Library) *Map {
	a := &Map{skin: newSkin(art, BreedOf(0).art)}
	for i, garden := range snake.Gardens() {
		rows := []string{
			"#...####################",
			"#.......~~~~.......~~~~#",
			"#.....................~#",
			"#......................#",
			"#~~..........~~........#",
			"#~~~~......~~~~~.......#",
			"########################",
		}
		level := snake.NewLevel(snake.Board{Width: terraceCells, Height: len(rows)})
		level.Garden, level.Walled = garden, true
		for y, row := range rows {
			tiles := []snake.Tile(row)
			if i%2 == 1 {
				slices.Reverse(tiles)
			}
			copy(level.Tiles[y*terraceCells:], tiles)
		}
		a.terraces = append(a.terraces, terrace{scenery.New(art), level})
	}
	return a
}

// MapStop returns where a level is on a map that fills an area.
func MapStop(area gfx.Rect, number int) gfx.Vec { return trail(area, float64(gardens.Place(number))) }

// trail returns a point on the way through the levels, which are at whole numbers from 0. It runs to and fro.
func trail(area gfx.Rect, at float64) gfx.Vec {
	const margin, last, rows = .115, gardens.PerGarden - 1, gardens.Levels / gardens.PerGarden
	row := max(0, math.Floor(at/gardens.PerGarden))
	along := at - row*gardens.PerGarden
	x, y := margin+(1-2*margin)*along/last, row+.57+.17*math.Cos(max(along, 0)*math.Pi)
	if turn := (along - last) * math.Pi; turn > 0 {
		x, y = 1-margin+.075*math.Sin(turn), row+1.07-.67*math.Cos(turn)
	}
	if int(row)%2 == 1 {
		x = 1 - x
	}
	return area.At(x, y/rows)
}

// Draw fills an area, with the snake's head just short of a level.
func (a *Map) Draw(c gfx.Canvas, area gfx.Rect, number, clock int) {
	reached := gardens.Place(number) + 1
	height := area.H / float64(len(a.terraces))
	for i, t := range a.terraces {
		strip := gfx.R(area.X, area.Y+height*float64(i), area.W, height)
		window := c.Window(strip, terraceCells*scenery.Cell)
		t.scenery.Draw(window.Shift(scenery.Court(t.level).At(0, 0).Mul(-1)), t.level, clock)
		if i*gardens.PerGarden > reached {
			c.Fill(strip, ui.Night.Alpha(.22))
		}
	}
	c = c.Window(area, area.W)
	area = c.Bounds()
	head := float64(reached-1) - .5
	for at := head; at < gardens.Levels-1; at += .2 {
		c.Polygon(gfx.Circle(trail(area, at), 3), ui.Cream.Alpha(.55), ui.Cream.Alpha(.55))
	}
	a.spine = a.spine[:0]
	for at := head + .02*math.Sin(float64(clock)/40); at > -3; at -= .05 {
		a.spine = append(a.spine, trail(area, at))
	}
	a.skin.draw(c, posture{spine: a.spine, girth: area.W / 38, clock: clock})
	for i, t := range a.terraces {
		drawTag(c.Zoom(.8), gfx.V(area.W/2, height*float64(i)+21).Mul(1/.8), GardenName(t.level.Garden), ui.Bronze)
	}
}
