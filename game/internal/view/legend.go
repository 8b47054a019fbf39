package view

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
)

// legendEntry explains one thing on the board.
type legendEntry struct {
	icon       *gfx.Sprite
	name, does string
}

// legend lists what this level has, the least familiar first.
func (p *snakePicture) legend() (entries []legendEntry) {
	rules, art := p.game.Rules, &p.pieces
	add := func(present bool, icon *gfx.Sprite, name, does string) {
		if present {
			entries = append(entries, legendEntry{icon, name, does})
		}
	}
	has := func(is func(snake.Tile) (int, bool)) bool {
		return slices.ContainsFunc(p.fixtures, func(f fixture) bool { _, ok := is(f.tile); return ok })
	}
	extra := func(kind snake.FruitKind) bool { return !rules.Versus() && slices.Contains(rules.Extras, kind) }
	add(rules.Versus(), p.crawlers[0].heads[biting], "Head-on", "The longer lives")
	add(rules.Versus(), p.art.Sprite("flood"), "Flood", "Rises after 25 seconds")
	add(p.ghost != nil, p.art.Frames("head_ghost")[0], "Ghost", "Your best run")
	add(!rules.Versus() && len(p.crawlers) > 1, BreedOf(1).Portrait(p.art), "Rival", "Steals your fruit")
	add(len(rules.Hornets) > 0, art.hornet[0], "Hornet", "Stings only the head")
	add(slices.ContainsFunc(p.fixtures, func(f fixture) bool { return f.tile.Thorny() }), art.thorns[3], "Thorns", "Cross when down")
	add(has(snake.Tile.Key), art.keys[0], "Key", "Opens its gates")
	add(has(snake.Tile.Portal), art.portal, "Portal", "Leads to its twin")
	add(extra(snake.Peach), art.fruit[snake.Peach], "Peach", "50 points; fades fast")
	add(extra(snake.Chili), art.fruit[snake.Chili], "Chili", "Makes you shorter")
	add(extra(snake.Gourd), art.fruit[snake.Gourd], "Gourd", "Slows you down")
	add(true, art.fruit[snake.Persimmon], "Persimmon", "Makes you longer")
	add(wraps(rules.Level), p.art.Sprite("switch_wrap"), "Open edge", "Leads to the far side")
	add(!rules.Versus(), p.art.Sprite("crown"), "Chain", "Quick bites multiply")
	add(!rules.Versus() && rules.ThreeStars > 0, p.art.Sprite("star_gold"), "Stars", "Won by speed")
	add(rules.Versus(), p.art.Sprite("crown"), "Round", "The last alive wins")
	return entries
}

// wraps reports whether a snake can cross an edge of the level.
func wraps(level *snake.Level) bool {
	for i, tile := range level.Tiles {
		for _, d := range []snake.Direction{snake.Left, snake.Up} {
			if c := level.CellAt(i); !level.Contains(c.Next(d)) && !tile.Solid(0) && !level.At(level.Beside(c, d)).Solid(0) {
				return true
			}
		}
	}
	return false
}

func (p *snakePicture) legendCard() card {
	const least, most, iconWidth = 56, 92, 58
	return card{label: "IN THIS GARDEN", fixed: func(c gfx.Canvas, r gfx.Rect) {
		entries := p.legend()
		entries = entries[:max(0, min(len(entries), int(r.H/least)))]
		height := min(most, r.H/float64(len(entries)))
		for i, e := range entries {
			at := r.At(0, 0).Plus(0, height*(float64(i)+.5))
			c.Draw(e.icon, at.Plus(iconWidth/2-6, 0), gfx.Pose{Scale: min(1.05, 52/e.icon.Size().Y)})
			c.Text(e.name, at.Plus(iconWidth, -12), ui.Strong(22).In(ui.Gold).Within(r.W-iconWidth))
			c.Text(e.does, at.Plus(iconWidth, 14), ui.Body(18).Within(r.W-iconWidth))
		}
	}}
}
