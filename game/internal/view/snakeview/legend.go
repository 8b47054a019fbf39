package snakeview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/snake"
)

// legendEntry explains one thing on the board.
type legendEntry struct {
	icon       *gfx.Sprite
	name, does lang.Phrase
}

// legend lists what this level has, the least familiar first.
func (p *picture) legend() (entries []legendEntry) {
	rules, art := p.game.Rules, &p.pieces
	add := func(present bool, icon *gfx.Sprite, name, does lang.Phrase) {
		if present {
			entries = append(entries, legendEntry{icon, name, does})
		}
	}
	extra := func(kind snake.FruitKind) bool { return !rules.Versus() && slices.Contains(rules.Extras, kind) }
	entries = p.taskLegend()
	add(rules.Versus(), p.snakes[0].heads[biting], lang.HeadOn, lang.LegendHeadOn)
	for _, kind := range snake.Pickups() {
		if name, does := pickupWords(kind); rules.PickupEvery > 0 {
			add(true, art.pickup(kind), name, does)
		}
	}
	if rules.PodEvery > 0 && len(p.snakes) > 2 {
		add(true, p.art.Frames("spirit")[0], lang.Spirit, lang.LegendSpirit)
	}
	add(rules.Versus(), p.art.Sprite("flood"), lang.Flood, lang.LegendFlood)
	add(p.ghost != nil, p.art.Frames("head_ghost")[0], lang.Ghost, lang.LegendGhost)
	add(!rules.Versus() && len(p.snakes) > 1, BreedOf(1).Portrait(p.art), lang.Rival, lang.LegendRival)
	add(len(rules.Hornets) > 0, art.hornet[0], lang.Hornet, lang.LegendHornet)
	add(slices.ContainsFunc(p.fixtures, func(f fixture) bool { return f.tile.Thorny() }), art.thorns[3], lang.Thorns, lang.LegendThorns)
	add(p.has(snake.Tile.Key), art.keys[0], lang.Key, lang.LegendKey)
	add(p.has(snake.Tile.Portal), art.portal, lang.Portal, lang.LegendPortal)
	add(extra(snake.Peach), art.fruit[snake.Peach], lang.Peach, lang.LegendPeach)
	add(extra(snake.Chili) || rules.Staple() == snake.Chili, art.fruit[snake.Chili], lang.Chili, lang.LegendChili)
	add(extra(snake.Gourd), art.fruit[snake.Gourd], lang.Gourd, lang.LegendGourd)
	add(rules.Staple() == snake.Persimmon && rules.Task != snake.Survive, art.fruit[snake.Persimmon], FruitName(art.look), lang.LegendPersimmon)
	add(wraps(rules.Level), p.art.Sprite("switch_wrap"), lang.OpenEdge, lang.LegendOpenEdge)
	add(!rules.Versus(), p.art.Sprite("crown"), lang.Chain, lang.LegendChain)
	add(!rules.Versus() && rules.ThreeStars > 0, p.art.Sprite("star_gold"), lang.Stars, lang.LegendStars)
	add(rules.Versus(), p.art.Sprite("crown"), lang.Round, lang.LegendRound)
	return entries
}

// taskLegend lists what the level's task and switches bring.
func (p *picture) taskLegend() (entries []legendEntry) {
	rules := p.game.Rules
	emblem, seal, lantern := Emblem(p.art, rules.Level), p.art.Frames("mark")[0], p.art.Frames("lantern")[1]
	warning := legendEntry{p.art.Sprite("warning_floor"), lang.MarkedFloor, lang.LegendMarkedFloor}
	entries = map[snake.Task][]legendEntry{
		snake.Order:     {{emblem, lang.Unripe, lang.LegendUnripe}},
		snake.Exit:      {{emblem, lang.Burrow, lang.LegendBurrow}},
		snake.Survive:   {{emblem, lang.TaskSurvive, lang.LegendSwelling}, {p.pieces.fruit[snake.Persimmon], FruitName(p.pieces.look), lang.LegendHurries}},
		snake.Ring:      {{emblem, lang.Firefly, lang.LegendFirefly}},
		snake.Cover:     {{seal, lang.Seal, lang.LegendSeal}},
		snake.Trap:      {{p.snakes[0].heads[calm], lang.TaskTrap, lang.LegendTrap}},
		snake.Toad:      {{emblem, lang.TaskToad, lang.PromptRing}, warning},
		snake.Crab:      {{emblem, lang.TaskCrab, lang.PromptBlock}, warning},
		snake.Boar:      {{emblem, lang.TaskBoar, lang.LegendCharges}, {lantern, lang.Lantern, lang.LegendLure}, warning},
		snake.Centipede: {{emblem, lang.TaskCentipede, lang.PromptBite}, warning},
		snake.Eagle:     {{seal, lang.Seal, lang.LegendFirework}, {lantern, lang.Lantern, lang.LegendLure}, warning},
	}[rules.Task]
	if rules.Task == snake.Ring && len(rules.Lanterns) > 0 {
		entries = []legendEntry{{emblem, lang.Lantern, lang.LegendLantern}}
	}
	for i, words := range [][2]lang.Phrase{{lang.Wings, lang.LegendWings}, {lang.Swap, lang.LegendSwap}, {lang.Darkness, lang.LegendDarkness}} {
		if s := snake.LevelSwitches()[i]; rules.Switch.Has(s) {
			entries = append(entries, legendEntry{p.art.Sprite("switch_" + s.String()), words[0], words[1]})
		}
	}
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

func (s *stage) legendCard(list func() []legendEntry) view.Card {
	const most, iconWidth, line = 92, 58, 20
	return view.Card{Label: lang.InThisGarden, Fixed: func(c gfx.Canvas, r gfx.Rect) {
		entries, font, least := list(), ui.Body(18), 56.0
		wraps := func(e legendEntry) bool { return c.Width(e.does, font) > 1.1*(r.W-iconWidth) }
		if slices.ContainsFunc(entries, wraps) {
			least += line
		}
		entries = entries[:max(0, min(len(entries), int(r.H/least)))]
		height := min(most, r.H/float64(len(entries)))
		for i, e := range entries {
			at := r.At(0, 0).Plus(0, height*(float64(i)+.5))
			if icon := at.Plus(iconWidth/2-6, 0); e.icon == s.pieces.portal { // its picture is only the frame
				s.pieces.drawPortal(c, icon, 1, 0)
			} else {
				c.Draw(e.icon, icon, gfx.Pose{Scale: min(1.05, 52/e.icon.Size().Y)})
			}
			lines := []lang.Plain{lang.Plain(c.Say(e.does))}
			if wraps(e) {
				lines, at.Y = c.Wrap(e.does, font, r.W-iconWidth), at.Y-line/2
			}
			c.Text(e.name, at.Plus(iconWidth, -12), ui.Strong(22).In(ui.Gold).Within(r.W-iconWidth))
			for n, words := range lines {
				c.Text(words, at.Plus(iconWidth, 14+line*float64(n)), font.Within(r.W-iconWidth))
			}
		}
	}}
}
