package manual

import (
	"slices"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

const manualLeaves = 3

// manual is all that How to play says of a game. Its figures come from the rules.
type manual [manualLeaves]leaf

type leaf struct {
	name   lang.Phrase
	topics [4]topic
}

type topic struct {
	script        func() lesson.Script
	heading, text lang.Text
}

func manualOf(family modes.Family) manual {
	if family == modes.Korea {
		return koreaManual()
	}
	return snakeManual()
}

func koreaManual() manual {
	rules := revisions.Newest().Tuning
	return manual{
		{lang.Flying, [...]topic{
			{koreaview.HitboxScript, lang.MindTheDot, lang.HowHitbox},
			{koreaview.FocusScript, lang.Focus, lang.HowFocus},
			{koreaview.PickupScript, lang.Pickups, lang.HowPickups.With(lang.Int(rules.WingmanPower))},
			{koreaview.FormationScript, lang.Formations, lang.HowFormations.With(lang.Int(rules.MinFormation), lang.Int(rules.FormationPoints))},
		}},
		{lang.Surviving, [...]topic{
			{koreaview.LoopScript, lang.Loop, lang.HowLoop},
			{koreaview.BombScript, lang.Bombs, lang.HowBombs},
			{koreaview.ArmourScript, lang.Armour, lang.HowArmour.With(lang.Int(rules.Armour))},
			{koreaview.ContinueScript, lang.Continues, lang.HowContinues},
		}},
		{lang.Scoring, [...]topic{
			{koreaview.ChainScript, lang.Chain, lang.HowKillChain.With(lang.Int(rules.KillsPerStep), lang.Int(rules.MaxMultiplier))},
			{koreaview.MedalScript, lang.Medals, lang.HowMedals.With(ui.Number(rules.MedalRungs[0]), ui.Number(slices.Max(rules.MedalRungs)))},
			{koreaview.PotScript, lang.Pot, lang.HowPot.With(lang.Int(rules.CashPerBullet), lang.Int(rules.MostCash/100))},
			{koreaview.BossScript, lang.Bosses, lang.HowBosses.With(ui.Number(rules.CleanPoints))},
		}},
	}
}

func snakeManual() manual {
	rules, match := snake.NewestRevision().Tuning, snake.NewestRevision().Match
	return manual{
		{lang.Steering, [...]topic{
			{snakeview.TurnScript, lang.TurnAhead, lang.HowTurn},
			{snakeview.GraceScript, lang.Grace, lang.HowGrace},
			{snakeview.FruitScript, lang.Fruit, lang.HowFruit.With(lang.Int(rules.FruitPoints), lang.Int(rules.PeachPoints))},
			{snakeview.EdgeScript, lang.OpenEdges, lang.HowEdges},
		}},
		{lang.Gardens, [...]topic{
			{snakeview.PortalScript, lang.Portals, lang.HowPortals},
			{snakeview.KeyScript, lang.KeysAndGates, lang.HowKeys},
			{snakeview.HornetScript, lang.Hornets, lang.HowHornets},
			{snakeview.ThornScript, lang.Thorns, lang.HowThorns},
		}},
		{lang.Winning, [...]topic{
			{snakeview.FeastScript, lang.Chain, lang.HowBiteChain.With(lang.Int(rules.BitesPerStep), lang.Int(rules.MaxMultiplier))},
			{snakeview.GhostScript, lang.Stars, lang.HowStars},
			{snakeview.HeadOnScript, lang.HeadOn, lang.HowHeadOn.With(lang.Int(match.RoundsToWin))},
			{snakeview.FloodScript, lang.TheFlood, lang.HowFlood.With(lang.Int(match.FloodAfter), lang.Int(match.FloodEvery))},
		}},
	}
}
