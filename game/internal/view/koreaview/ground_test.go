package koreaview

import (
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
)

func TestTheGroundNeverRunsOut(t *testing.T) {
	rules := shooter.Compile(revisions.Newest().Tables())
	for i, stage := range rules.Stages {
		game := shooter.New(rules, shooter.Setup{Difficulty: shooter.Easy, Aircraft: []int{0}, Stage: i, Practice: &shooter.Practice{Power: 1, Immortal: true}}, 1)
		for !game.Status().Over() {
			game.Step(input.Frame{}, nil)
			if tile, _ := new(ground).position(game); tile+1 >= len(stage.Tiles) {
				t.Fatalf("%s, tick %d: there is no tile above number %d", stage.Name, game.StageTicks, tile)
			}
		}
	}
}
