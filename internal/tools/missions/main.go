// Command missions has the bots fly every mission, and prints what each makes of it.
package main

import (
	"fmt"
	"log"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// pilot is a bot, and buttons that are held for it: none of them knows to keep focusing for a mission's sake.
type pilot struct {
	bot  modes.BotName
	held input.Buttons
}

func main() {
	log.SetFlags(0)
	fmt.Println("mission, grades, and then: idle novice careful skilled ace, and careful and skilled always focused")
	for number := 1; number <= modes.Missions; number++ {
		if err := flyAll(number); err != nil {
			log.Fatal(err)
		}
	}
}

func flyAll(number int) error {
	var game *shooter.Game
	measures := ""
	for _, p := range []pilot{
		{bot: modes.Idle}, {bot: modes.Novice}, {bot: modes.Careful}, {bot: modes.Skilled}, {bot: modes.Ace}, {modes.Careful, input.Focus}, {modes.Skilled, input.Focus},
	} {
		live, err := p.fly(number)
		if err != nil {
			return err
		}
		game = live.Game().(*shooter.Game)
		measure := game.Measure()
		if game.Status().Outcome != sim.Won {
			measure = -1
		}
		measures += fmt.Sprintf(" %7d", measure)
	}
	fmt.Printf("%2d %-20s %-22v%s\n", number, game.Stage().Name, fmt.Sprint(game.Rules.Mission.Grades), measures)
	return nil
}

func (p pilot) fly(number int) (*run.Live, error) {
	live := run.Start(modes.KoreaMission.Numbered(number), p.bot)
	player, err := modes.KoreaMission.NewBot(p.bot, live.Game())
	for err == nil && !live.Over() {
		in := player.Next()
		in[0].Held |= p.held
		live.Step(in, nil)
	}
	return live, err
}
