// Package bot holds the programs that play Korea 1942.
package bot

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// ability is what sets one pilot apart from another. These are the measuring
// instruments of the campaign: tune the stages against them, never them against the stages.
type ability struct {
	late   int  // ticks by which it sees the world late
	period int  // ticks between decisions
	blur   int  // pixels by which it may misjudge where a threat is
	adept  bool // it focuses and loops
	daring bool // it flies close to its targets and goes after medals
	heeds  int  // if set, it is aware of only so many threats, the nearest, and it never bombs
}

// Beginner returns a pilot that is slower still, watches only what is nearest, and only moves and fires.
func Beginner(game *shooter.Game) sim.Bot {
	return newPilot(game, ability{late: 20, period: 8, blur: 12, heeds: 3})
}

// Novice returns a pilot that is slow to see, and only fires and bombs.
func Novice(game *shooter.Game) sim.Bot {
	return newPilot(game, ability{late: 15, period: 8, blur: 12})
}

// Careful returns a pilot that is as able as Skilled, but keeps its distance and ignores medals.
func Careful(game *shooter.Game) sim.Bot {
	return newPilot(game, ability{late: 10, period: 3, blur: 4, adept: true})
}

// Skilled returns a pilot that flies for score.
func Skilled(game *shooter.Game) sim.Bot {
	return newPilot(game, ability{late: 10, period: 3, blur: 4, adept: true, daring: true})
}

// pilot flies every hero of a campaign game as a person might: late, and by eye.
type pilot struct {
	game     *shooter.Game
	planner  planner
	memory   []sight // the last frames, in a ring
	ticks    int
	controls input.Frame
	held     [input.MaxPlayers]input.Buttons
}

func newPilot(game *shooter.Game, skill ability) *pilot {
	return &pilot{
		game:    game,
		planner: planner{ability: skill, dice: sim.NewRand(uint64(game.Checksum()))},
		memory:  make([]sight, skill.late+1),
	}
}

func (b *pilot) Next() input.Frame {
	b.memory[b.ticks%len(b.memory)].look(b.game)
	b.ticks++
	seen := &b.memory[b.ticks%len(b.memory)]
	for i := range b.game.Heroes.Items {
		if b.ticks%b.planner.period == 0 {
			b.held[i] = b.decide(&b.game.Heroes.Items[i], seen)
		}
		b.controls[i] = b.controls[i].Hold(b.held[i])
		b.held[i] &^= input.Bomb | input.Loop
	}
	return b.controls
}

func (b *pilot) decide(hero *shooter.Hero, seen *sight) input.Buttons {
	const (
		panicTicks = 12 // with no way out for this long, it loops or bombs
		harvest    = 9  // bullets near enough to be worth a loop
	)
	if hero.Down() {
		return 0
	}
	best := b.planner.rank(b.game.AircraftOf(hero), hero, seen)[0]
	trapped, canLoop := best.hitIn <= panicTicks, b.planner.adept && hero.Charge == shooter.FullCharge
	switch {
	case canLoop && (trapped || b.planner.daring && b.planner.crowd(hero, 110*fixed.Pixel) >= harvest):
		best.buttons |= input.Loop
	case trapped && b.planner.heeds == 0:
		best.buttons |= input.Bomb
	}
	return best.buttons | input.Fire
}
