// Command missions has the bots fly every mission, and prints what each makes of it. It runs in the root of the repository.
// With -record it also keeps the best flight of each, as the proof that its top grade can be had.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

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
	record := flag.Bool("record", false, "write the replays, which only an unreleased revision may")
	flag.Parse()
	fmt.Println("mission, grades, and then: idle novice careful skilled ace, and careful and skilled always focused")
	for number := 1; number <= modes.Missions; number++ {
		best, err := flyAll(number)
		if err == nil && *record {
			err = keep(number, best)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

func flyAll(number int) (best *run.Live, err error) {
	most, measures := -1, ""
	for _, p := range []pilot{
		{bot: modes.Idle}, {bot: modes.Novice}, {bot: modes.Careful}, {bot: modes.Skilled}, {bot: modes.Ace}, {modes.Careful, input.Focus}, {modes.Skilled, input.Focus},
	} {
		live, err := p.fly(number)
		if err != nil {
			return nil, err
		}
		measure := live.Game().(*shooter.Game).Measure()
		if live.Game().Status().Outcome != sim.Won {
			measure = -1
		}
		if measure > most || best == nil {
			best, most = live, measure
		}
		measures += fmt.Sprintf(" %7d", measure)
	}
	game := best.Game().(*shooter.Game)
	fmt.Printf("%2d %-20s %-22v%s\n", number, game.Stage().Name, fmt.Sprint(game.Rules.Mission.Grades), measures)
	return best, nil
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

func keep(number int, flight *run.Live) error {
	data, err := flight.Replay().Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(fmt.Sprintf("internal/korea/campaign/testdata/missions/%02d.esr", number), data, 0o666)
}
