package scene

import (
	"fmt"

	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/shooter"
	"eaglesnake/internal/snake"
)

const manualLeaves = 3

// manual is all that How to play says of a game. Its figures come from the rules.
type manual [manualLeaves]leaf

type leaf struct {
	name   string
	topics [4]topic
}

type topic struct {
	script        func() view.Script
	heading, text string
}

func manualOf(family modes.Family) manual {
	if family == modes.Korea {
		return koreaManual()
	}
	return snakeManual()
}

func koreaManual() manual {
	return manual{
		{"Flying", [...]topic{
			{view.HitboxScript, "Mind the dot", "Only the dot at the heart of your aircraft can be hit. Bullets pass over the wings."},
			{view.FocusScript, "Focus", "Focus to fly slowly and see the dot. It also gathers your fire straight ahead."},
			{view.PickupScript, "Pickups", fmt.Sprintf("Catch them for a stronger weapon, a bomb or a repair. Wingmen join you at weapon level %d.", shooter.WingmanPower)},
			{view.FormationScript, "Formations", fmt.Sprintf("Down a whole formation of %d or more for an extra %d points a craft. A lance pierces several at once.", shooter.MinFormation, shooter.FormationPoints)},
		}},
		{"Surviving", [...]topic{
			{view.LoopScript, "Loop", "Nothing can hurt you in a loop, and bullets near you turn into medals. Kills recharge it."},
			{view.BombScript, "Bombs", "A bomb clears every bullet. Drop one the instant you are struck, and the hit does not count."},
			{view.ArmourScript, "Armour", fmt.Sprintf("You have %d shields. A hit costs one, ends your chain and spills a weapon level: catch it again.", shooter.Armour)},
			{view.ContinueScript, "Continues", "Out of shields, you may fly on with your score. A continued game does not enter the top ten."},
		}},
		{"Scoring", [...]topic{
			{view.ChainScript, "Chain", fmt.Sprintf("Every %d quick kills raise the multiplier on your points, up to ×%d. It falls if the bar runs out.", shooter.KillsPerStep, shooter.MaxMultiplier)},
			{view.MedalScript, "Medals", fmt.Sprintf("The closer the kill, the more medals it leaves. Each is worth %s times your multiplier.", ui.Number(shooter.MedalPoints))},
			{view.BossScript, "Bosses", "Break each phase before its clock runs out. The more time to spare, the more it pays."},
			{view.TallyScript, "Stage bonus", fmt.Sprintf("Kills, medals and your longest chain pay again at the end. Take no hit for %s more.", ui.Number(shooter.Tally{}.Bonus().Untouched))},
		}},
	}
}

func snakeManual() manual {
	return manual{
		{"Steering", [...]topic{
			{view.TurnScript, "Turn ahead", "Eat, grow, and keep off walls and your own body. Two quick turns are both kept, for a tight U-turn."},
			{view.GraceScript, "Grace", "About to crash, the snake waits an instant for a saving turn. Versus and Classic do not wait."},
			{view.FruitScript, "Fruit", fmt.Sprintf("A persimmon scores %d, and a peach %d until it fades. A chili shortens you, and a gourd slows you.", snake.Persimmon.Points(), snake.Peach.Points())},
			{view.EdgeScript, "Open edges", "Where there is no wall, leave by one edge and come in at the other."},
		}},
		{"Gardens", [...]topic{
			{view.PortalScript, "Portals", "Step into a portal and come out of its twin, heading the same way."},
			{view.KeyScript, "Keys and gates", "A key opens every gate that matches it. A shut gate is as hard as a wall."},
			{view.HornetScript, "Hornets", "A hornet always flies the same round. It stings only your head, and passes over your body."},
			{view.ThornScript, "Thorns", "Thorns glow, rise and sink again. They hurt only your head, so cross while they are down."},
		}},
		{"Winning", [...]topic{
			{view.FeastScript, "Chain", fmt.Sprintf("Bite again before the bar runs out. Every %d bites raise the multiplier on your points, up to ×%d.", snake.BitesPerStep, snake.MaxMultiplier)},
			{view.GhostScript, "Stars", "Eat a garden's share of fruit quickly to earn more stars. Your best run races you as a ghost."},
			{view.HeadOnScript, "Head-on", fmt.Sprintf("In Versus, the longer snake lives when two heads reach one cell. Win %d rounds to take the match.", snake.RoundsToWin)},
			{view.FloodScript, "The flood", fmt.Sprintf("In Versus, water closes in after %d seconds, a ring every %d seconds. Keep your head out of it.", snake.FloodAfter, snake.FloodEvery)},
		}},
	}
}
