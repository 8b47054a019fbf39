package koreaview

import (
	"slices"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// ground draws a stage's strip of tiles, and keeps only those nearby in memory.
type ground struct {
	art  *gfx.Library
	held []*gfx.Sprite
	// After a seek, the picture does not wait for its tiles, for this many ticks of play.
	hurried        int
	followed, late int // ticks of play; and those with a tile in view that was not ready, once a second had passed
}

// Streamer is a view.Picture that decodes its ground as it goes.
type Streamer interface{ LateTicks() int }

func (p *campaignPicture) LateTicks() int { return p.ground.late }

// jump shows ground that may be far from the last. Only the two tiles in view are asked for, so they come soonest.
func (g *ground) jump(game *shooter.Game) {
	if g.held != nil {
		g.hurried = 15
	}
	g.hold(game, 2)
}

// position returns the tile at the bottom of the field, and how much of it has gone by.
func (*ground) position(game *shooter.Game) (tile int, gone float64) {
	const length = shooter.TileLength * fixed.Pixel
	along, stage := game.Distance+game.Lap, game.Stage()
	if along >= (len(stage.Tiles)-1)*length { // the last lap began a pixel or two late, so it ends on its first tile again
		along -= stage.Sections[len(stage.Sections)-1].Laps() * length
	}
	return along / length, float64(along%length) / fixed.Pixel
}

// follow has the next tile decoded before it is needed, and lets go of the last.
func (g *ground) follow(game *shooter.Game) {
	g.hurried = max(0, g.hurried-1)
	g.hold(game, 3)
	if g.followed++; g.followed > sim.TicksPerSecond && (!g.held[0].Ready() || !g.held[1].Ready()) {
		g.late++
	}
}

func (g *ground) hold(game *shooter.Game, count int) {
	tiles := game.Stage().Tiles
	first, _ := g.position(game)
	names := tiles[first:min(first+count, len(tiles))]
	if game.Section() == nil && !game.LastStage() {
		names = slices.Concat(names, game.Rules.Stages[game.NextIndex()].Tiles[:2])
	}
	var wanted []*gfx.Sprite
	for _, name := range names {
		tile := g.art.Sprite(strings.TrimSuffix(name, shooter.Flipped))
		tile.Warm()
		wanted = append(wanted, tile)
	}
	for _, sprite := range g.held {
		if !slices.Contains(wanted, sprite) {
			sprite.Release()
		}
	}
	g.held = wanted
}

func (g *ground) draw(c gfx.Canvas, game *shooter.Game, dimmed bool) {
	first, gone := g.position(game)
	// Each tile overlaps the next by a few pixels, which is too few to hide a hard shake.
	c.Fill(gfx.R(-20, shooter.Height-2, shooter.Width+40, 24), 0x0b2740ff)
	c.Fill(gfx.R(-20, -22, shooter.Width+40, 24), 0x0b2740ff)
	light := haze
	if game.Stage().Weather == shooter.Sunrise { // its clouds must stay white
		light = 0xf4f6faff
	}
	if dimmed {
		light = light.Mix(gfx.Black, .5)
	}
	for i, tile := range g.held[:2] {
		if top := gone - float64(i*shooter.TileLength); tile.Ready() || g.hurried == 0 {
			drawTile(c, tile, top, light, strings.HasSuffix(game.Stage().Tiles[first+i], shooter.Flipped))
		} else {
			c.Fill(gfx.R(0, top, shooter.Width, shooter.TileLength), 0x16283aff)
		}
	}
}

// drawBlackouts darkens each district that has lost its power, starting from when it did.
func (p *campaignPicture) drawBlackouts(c gfx.Canvas) {
	const edge = 140
	for i, district := range p.game.Stage().Districts {
		along := float64(p.game.Distance+p.game.Lap) / fixed.Pixel
		top, foot := shooter.Height+along-float64(district.To), shooter.Height+along-float64(district.From)
		if !p.game.Dark(i+1) || foot < -edge || top > shooter.Height+edge {
			continue
		}
		dark := gfx.Color(0x020716ff).Alpha(.74)
		if i+1 == p.blackout.district {
			dark = dark.Alpha(gfx.Ramp(float64(p.clock-p.blackout.since), 0, 40))
		}
		if !p.game.Dark(i+2) || p.game.Stage().Districts[i+1].From > district.To {
			c.Shade(gfx.R(-20, top-edge, shooter.Width+40, edge), dark.Alpha(0), dark)
		}
		if !p.game.Dark(i) || p.game.Stage().Districts[i-1].To < district.From {
			c.Shade(gfx.R(-20, foot, shooter.Width+40, edge), dark, dark.Alpha(0))
		}
		c.Fill(gfx.R(-20, top, shooter.Width+40, foot-top), dark)
	}
}
