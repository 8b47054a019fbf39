package koreaview

import (
	"cmp"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// flightScript is a Script for Korea 1942: a stage of one section, seen through a window on the middle of the field.
type flightScript struct {
	ticks, unseen   int     // those shown, and those played before them
	width, top      float64 // of the window
	aircraft, power int
	heroY           int
	cues            []shooter.Cue
	finale          bool // the stage ends as soon as it has no boss

	prepare func(g *shooter.Game, hero *shooter.Hero)
	fly     func(g *shooter.Game, tick int) input.Buttons
	gauge   func(p *campaignPicture, c gfx.Canvas, r gfx.Rect)
}

type flightDemo struct {
	flightScript
	rules   *shooter.Rules
	picture *campaignPicture
	player  input.Player
}

func (s flightScript) Open(art *gfx.Library) lesson.Demo {
	section := shooter.Section{Cues: s.cues, To: 2 * shooter.TileLength}
	tiles := []string{"southsea_hold_1", "southsea_hold_2", "southsea_hold_1"}
	if s.finale { // a boss needs the open sea
		section.To, tiles = 0, []string{"southsea_hold_0", "southsea_hold_0"}
	}
	newest := revisions.Newest()
	tables := newest.TablesOf(newest.Campaign, shooter.Stage{Tiles: tiles, Sections: []shooter.Section{section}})
	a := &flightDemo{flightScript: s, rules: shooter.Compile(tables)}
	a.picture = newCampaign(art, a.newGame())
	return a
}

func (a *flightDemo) newGame() *shooter.Game {
	const afterBanner = 200
	practice := &shooter.Practice{Power: cmp.Or(a.power, 1)}
	g := shooter.New(a.rules, shooter.Setup{Difficulty: shooter.Normal, Aircraft: []int{a.aircraft}, Practice: practice}, 1)
	g.StageTicks = afterBanner
	hero, at := &g.Heroes.Items[0], fixed.Pixels(shooter.Width/2, a.heroY)
	hero.Pos, hero.Wingmen = at, [2]fixed.Vec{at, at}
	if a.prepare != nil {
		a.prepare(g, hero)
	}
	return g
}

func (a *flightDemo) Begin() int {
	a.player = input.Player{}
	a.picture.Jump(a.newGame())
	for tick := -a.unseen; tick < 0; tick++ {
		a.Step(tick, new(sim.Events))
	}
	return a.ticks
}

func (a *flightDemo) Step(tick int, events *sim.Events) {
	game := a.picture.game
	if a.fly != nil {
		a.player = a.player.Hold(a.fly(game, tick))
	}
	game.Step(input.Frame{a.player}, events)
	a.picture.Update(game, *events)
}

func (a *flightDemo) Draw(c gfx.Canvas, style view.Style) {
	field := gfx.R((a.width-shooter.Width)/2, -a.top, shooter.Width, shooter.Height)
	a.picture.Draw(c.Zoom(lesson.Width/a.width).Window(field, shooter.Width), style, 0)
	if a.gauge != nil {
		a.gauge(a.picture, c, lesson.DrawGaugePlate(c))
	}
}

// when returns the buttons if a condition holds, and otherwise none.
func when(holds bool, buttons input.Buttons) input.Buttons {
	if holds {
		return buttons
	}
	return 0
}

// towards steers the hero sideways to an x, in pixels.
func towards(g *shooter.Game, x int) input.Buttons {
	const near = 6
	now, _ := g.Heroes.Items[0].Pos.InPixels()
	return when(now < x-near, input.Right) | when(now > x+near, input.Left)
}

// hunt lines the hero up on the oldest enemy, and fires once that has come down to a y, in pixels.
func hunt(g *shooter.Game, from int) input.Buttons {
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; e.Wait == 0 {
			x, y := e.Pos.InPixels()
			return towards(g, x) | when(y >= from, input.Fire)
		}
	}
	return 0
}

// fetch steers the hero under the oldest pickup that is not a medal, and reports whether there is one.
func fetch(g *shooter.Game) (input.Buttons, bool) {
	for i := range g.Pickups.Items {
		if p := &g.Pickups.Items[i]; p.Kind != shooter.Medal {
			x, _ := p.Pos.InPixels()
			return towards(g, x), true
		}
	}
	return 0, false
}

// gunner hovers at a y, and fires fans at the hero.
func gunner(y, ways, spread, every, rounds int) []shooter.Cue {
	volley := shooter.Volley{Aimed: true, Ways: shooter.Scaled{ways}, Spread: spread, Speed: shooter.Scaled{170}}
	return []shooter.Cue{{Wave: &shooter.Wave{
		Of: shooter.Foe{
			Art: "gyro", Rotor: "gyro_rotor", Hubs: []shooter.Point{{}}, Class: shooter.Medium, Faces: shooter.Downwards,
			Size: shooter.Point{X: 70, Y: 76}, Health: 30,
			Guns: []shooter.Gun{{Start: 30, Every: shooter.Scaled{every}, Rounds: rounds, Volley: volley}},
		},
		Path: shooter.Path{
			From: shooter.Point{X: shooter.Width / 2, Y: -40},
			Legs: []shooter.Leg{{Move: shooter.Glide, Ticks: 40, To: shooter.Point{X: shooter.Width / 2, Y: y}}},
		},
	}}}
}

// file sends unarmed craft straight down the field at a tick, one behind another.
func file(at int, art string, x, count int, drops shooter.PickupKind) shooter.Cue {
	return shooter.Cue{At: at, Wave: &shooter.Wave{
		Of: shooter.Foe{Art: art, Size: shooter.Point{X: 46, Y: 46}, Health: 1},
		N:  shooter.Scaled{count}, Gap: 15, Drops: drops,
		Path: shooter.Path{From: shooter.Point{X: x, Y: -40}, Speed: 210},
	}}
}
