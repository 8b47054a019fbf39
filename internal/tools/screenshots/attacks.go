package main

import (
	"fmt"
	"image"
	"image/draw"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/tools/rig"
)

// attackTicks plays a boss rush with no window, and returns for each attack a tick by which it has filled the field.
func attackTicks() (ticks []int, err error) {
	const earliest, latest = 170, 400
	game := modes.KoreaBossRush.Spec(sheetSeed).New().(*shooter.Game)
	player, err := modes.KoreaBossRush.NewBot(modes.Careful, game)
	if err != nil {
		return nil, err
	}
	most := 0
	for events := (sim.Events{}); !game.Status().Over(); events = events[:0] {
		game.Step(player.Next(), &events)
		if events.Has(sim.PhaseBegan) {
			ticks, most = append(ticks, game.Status().Ticks), 0
		}
		if boss := game.Boss(); boss == nil || boss.Act != shooter.Fighting || boss.ActTicks < earliest || boss.ActTicks > latest {
			continue
		}
		shown := len(game.Bullets.Items) + 3*len(game.Enemies.Items)
		for _, beam := range game.Beams.Items {
			shown += beam.Age / 4
		}
		if shown > most {
			ticks[len(ticks)-1], most = game.Status().Ticks, shown
		}
	}
	return ticks, nil
}

// attackSheet has one still of every boss's every attack.
func (s studio) attackSheet() (image.Image, error) {
	const columns = 7
	screen, field := image.Pt(640, 400), image.Rect(160, 0, 480, 400)
	ticks, err := attackTicks()
	if err != nil {
		return nil, err
	}
	sheet := image.NewRGBA(image.Rect(0, 0, columns*field.Dx(), (len(ticks)+columns-1)/columns*field.Dy()))
	args := []string{"play", string(modes.KoreaBossRush), "-bot", string(modes.Careful), "-seed", fmt.Sprint(sheetSeed)}
	return sheet, s.run(screen, args, func(p *rig.Puppet) {
		for i, tick := range ticks {
			p.Wait(tick - p.ProcessedTicks())
			corner := image.Pt(i%columns*field.Dx(), i/columns*field.Dy())
			draw.Draw(sheet, field.Sub(field.Min).Add(corner), p.Frame(), field.Min, draw.Src)
		}
	})
}
