package main

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/tools/rig"
)

const sheetSeed = 3

// stageArgs has a bot fly one stage.
func stageArgs(stage int) []string {
	return []string{"play", string(modes.KoreaCampaign), "-bot", string(modes.Careful), "-seed", fmt.Sprint(sheetSeed), "-stage", fmt.Sprint(stage)}
}

// highlights plays the same game with no window, and returns its three most eventful
// ticks: among the stage's waves, in its set piece, and in its boss's.
func highlights(stage int) (ticks [3]int, err error) {
	spec := modes.KoreaCampaign.Spec(sheetSeed)
	spec.Options.Stage = stage
	game := spec.New().(*shooter.Game)
	player, err := modes.KoreaCampaign.NewBot(modes.Careful, game)
	if err != nil {
		return ticks, err
	}
	var best [3]int
	lately := 0 // kills, fading
	for events := (sim.Events{}); game.Section() != nil && !game.Status().Over(); events = events[:0] {
		game.Step(player.Next(), &events)
		part := 0
		switch section := game.Section(); {
		case section == nil || section.Encore:
			continue
		case section.Fight() && (section.Boss().Final || game.SectionIndex == len(game.Stage().Sections)-1):
			part = 2
		case section.SetPiece:
			part = 1
		case section.Fight():
			continue
		}
		if interest := interestOf(game) + lately; interest > best[part] && game.Bombing == 0 {
			best[part], ticks[part] = interest, game.Status().Ticks
		}
		lately = max(0, lately-1)
		for _, e := range events {
			if e.Kind == sim.EnemyKilled || e.Kind == sim.EliteKilled {
				lately = 14
			}
		}
	}
	return ticks, nil
}

// interestOf likes enemies in view and some fire, but not so much as to hide them.
func interestOf(game *shooter.Game) int {
	const enough = 60
	interest := min(len(game.Bullets.Items), 2*enough-len(game.Bullets.Items)) / 2
	for i := range game.Enemies.Items {
		if e := &game.Enemies.Items[i]; e.Targetable() && shooter.OnField(e.Pos, -80) {
			interest += 3 + 4*min(int(game.FoeOf(e).Class), int(shooter.Elite))
		}
	}
	return interest
}

// sheet has a column for each stage, and a row for each of its highlights.
func (s studio) sheet() (image.Image, error) {
	screen, field := image.Pt(640, 400), image.Rect(160, 0, 480, 400)
	stages := revisions.Newest().Order
	sheet := image.NewRGBA(image.Rect(0, 0, len(stages)*field.Dx(), 3*field.Dy()))
	for column, stage := range stages {
		ticks, err := highlights(stage)
		if err != nil {
			return nil, err
		}
		err = s.run(screen, stageArgs(stage), func(p *rig.Puppet) {
			for _, tick := range slices.Sorted(slices.Values(ticks[:])) {
				p.Wait(tick - p.ProcessedTicks())
				corner := image.Pt(column*field.Dx(), slices.Index(ticks[:], tick)*field.Dy())
				draw.Draw(sheet, field.Sub(field.Min).Add(corner), p.Frame(), field.Min, draw.Src)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return sheet, nil
}
