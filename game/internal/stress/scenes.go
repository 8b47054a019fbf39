package main

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// scene is a game and the input that keeps it going.
type scene struct {
	game    sim.Game
	next    func() input.Frame
	picture func(*gfx.Library, sim.Game) view.Picture
}

// bulletStorm is stage 1's ground under rings of all four kinds of bullet, never fewer than 2,000 of them.
func bulletStorm() scene {
	const least = 2000
	foe := shooter.Foe{Art: "gyro", Class: shooter.Medium, Size: shooter.Point{X: 60, Y: 60}, Health: 1 << 20}
	for i, kind := range []shooter.BulletKind{shooter.Orb, shooter.Dart, shooter.Star, shooter.Orb, shooter.Dart, shooter.Shell} {
		ways := shooter.Scaled{27}
		if kind == shooter.Shell {
			ways = shooter.Scaled{5}
		}
		foe.Guns = append(foe.Guns, shooter.Gun{
			Start: 5 * i, Every: shooter.Scaled{30}, Drift: 7 + i, Volley: shooter.Volley{Bullet: kind, Ways: ways, Speed: shooter.Scaled{70}},
		})
	}
	tables := revisions.Newest().Tables()
	turret := &shooter.Wave{Of: foe, Path: shooter.Path{From: shooter.Point{X: 400, Y: 440}}}
	tables.Stages = []shooter.Stage{{
		Name: "Stress", Tiles: tables.Stages[0].Tiles, Sections: []shooter.Section{{To: 9000, Cues: []shooter.Cue{{Wave: turret}}}},
	}}
	game := shooter.New(shooter.Compile(tables), shooter.Setup{Difficulty: shooter.Normal, Aircraft: []int{0}}, 1)
	next := func() input.Frame {
		game.Heroes.Items[0].Safe = 2 // or a hit would clear them
		return input.Frame{}
	}
	for len(game.Bullets.Items) < least {
		game.Step(next(), nil)
	}
	return scene{game, next, koreaview.NewCampaign}
}

// longSnake is a snake of 3,000 cells that goes to and fro over the largest board.
func longSnake() scene {
	const length = 3000
	rules := snake.NewestRevision().ClassicRules()
	rules.Length, rules.Fruit = length, 0
	game := snake.New(rules, 1)
	next := func() input.Frame {
		way := snake.Up
		switch c := game.Snakes[0].Head(); {
		case c.X == 0 && c.Y < rules.Height-1:
			way = snake.Down
		case c.Y%2 == 1 && c.X < rules.Width-1:
			way = snake.Right
		case c.Y == 0 || c.Y%2 == 0 && c.X > 1:
			way = snake.Left
		}
		return input.Frame{{Pressed: way.Button()}}
	}
	for game.Status().Length < length && !game.Status().Over() {
		game.Step(next(), nil)
	}
	return scene{game, next, snakeview.NewClassic}
}

// stageChanges returns a replay's game some ticks before each of its stages ends.
func stageChanges(r *replay.Replay, ticks int) (scenes []scene) {
	scout, lagging := r.New(), r.New()
	for tick := 1; tick <= r.Tape.Len(); tick++ {
		stage := scout.Status().Stage
		scout.Step(r.Tape.At(tick), nil)
		if tick > ticks {
			lagging.Step(r.Tape.At(tick-ticks), nil)
		}
		if scout.Status().Stage != stage {
			game := lagging.Clone()
			scenes = append(scenes, scene{game, func() input.Frame { return r.Tape.At(game.Status().Ticks + 1) }, koreaview.NewCampaign})
		}
	}
	return scenes
}

// moment is a heavy five seconds of a stage.
type moment string

const (
	thickest moment = "fire" // its thickest fire, and a bomb dropped into that
	lastFall moment = "fall" // the death of its last boss
)

// heaviest returns a stage on Hard, two seconds before a moment. The aircraft, and so the bomb, goes by the stage.
func heaviest(stage int, wanted moment) scene {
	const lead, span, keptEvery = 2 * sim.TicksPerSecond, 5 * sim.TicksPerSecond, 30
	rules := shooter.Compile(revisions.Newest().Tables())
	practice := &shooter.Practice{Power: shooter.MaxPower, Immortal: true}
	scout := shooter.New(rules, shooter.Setup{Difficulty: shooter.Hard, Aircraft: []int{stage % len(rules.Aircraft)}, Stage: stage - 1, Practice: practice}, 1)
	var kept []sim.Game
	var frames []input.Frame
	most, middle := 0, 0
	for pilot := bot.Careful(scout); !scout.Status().Over(); {
		if len(frames)%keptEvery == 0 {
			kept = append(kept, scout.Clone())
		}
		frames = append(frames, pilot.Next())
		scout.Step(frames[len(frames)-1], nil)
		weight := len(scout.Bullets.Items) + 6*len(scout.Enemies.Items)
		if boss := scout.Boss(); wanted == thickest && weight > most || wanted == lastFall && boss != nil && boss.Act == shooter.Dying {
			most, middle = weight, len(frames)
		}
	}
	game := kept[max(0, middle-span/2-lead)/keptEvery].(*shooter.Game)
	game.Heroes.Items[0].Bombs++
	return scene{game, func() input.Frame {
		tick := game.Status().Ticks
		frame := frames[min(tick, len(frames)-1)]
		if tick == middle && wanted == thickest {
			frame[0].Pressed |= input.Bomb
		}
		return frame
	}, koreaview.NewCampaign}
}

// gorge is stage 3 from a little before it speeds up.
func gorge() scene {
	rules := shooter.Compile(revisions.Newest().Tables())
	game := shooter.New(rules, shooter.Setup{Difficulty: shooter.Normal, Aircraft: []int{0}, Stage: 2, Practice: &shooter.Practice{Power: 4, Immortal: true}}, 1)
	pilot := bot.Careful(game)
	for game.Pace() < 2*shooter.ScrollSpeed {
		game.Step(pilot.Next(), nil)
	}
	return scene{game, pilot.Next, koreaview.NewCampaign}
}
