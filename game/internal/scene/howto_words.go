package scene

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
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
	script        func() view.Script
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
			{view.HitboxScript, lang.MindTheDot, lang.HowHitbox},
			{view.FocusScript, lang.Focus, lang.HowFocus},
			{view.PickupScript, lang.Pickups, lang.HowPickups.With(lang.Int(rules.WingmanPower))},
			{view.FormationScript, lang.Formations, lang.HowFormations.With(lang.Int(rules.MinFormation), lang.Int(rules.FormationPoints))},
		}},
		{lang.Surviving, [...]topic{
			{view.LoopScript, lang.Loop, lang.HowLoop},
			{view.BombScript, lang.Bombs, lang.HowBombs},
			{view.ArmourScript, lang.Armour, lang.HowArmour.With(lang.Int(rules.Armour))},
			{view.ContinueScript, lang.Continues, lang.HowContinues},
		}},
		{lang.Scoring, [...]topic{
			{view.ChainScript, lang.Chain, lang.HowKillChain.With(lang.Int(rules.KillsPerStep), lang.Int(rules.MaxMultiplier))},
			{view.MedalScript, lang.Medals, lang.HowMedals.With(ui.Number(rules.MedalPoints))},
			{view.BossScript, lang.Bosses, lang.HowBosses},
			{view.TallyScript, lang.StageBonus, lang.HowStageBonus.With(ui.Number(rules.BonusRates.Untouched))},
		}},
	}
}

func snakeManual() manual {
	rules, match := snake.NewestRevision().Tuning, snake.NewestRevision().Match
	return manual{
		{lang.Steering, [...]topic{
			{view.TurnScript, lang.TurnAhead, lang.HowTurn},
			{view.GraceScript, lang.Grace, lang.HowGrace},
			{view.FruitScript, lang.Fruit, lang.HowFruit.With(lang.Int(rules.FruitPoints), lang.Int(rules.PeachPoints))},
			{view.EdgeScript, lang.OpenEdges, lang.HowEdges},
		}},
		{lang.Gardens, [...]topic{
			{view.PortalScript, lang.Portals, lang.HowPortals},
			{view.KeyScript, lang.KeysAndGates, lang.HowKeys},
			{view.HornetScript, lang.Hornets, lang.HowHornets},
			{view.ThornScript, lang.Thorns, lang.HowThorns},
		}},
		{lang.Winning, [...]topic{
			{view.FeastScript, lang.Chain, lang.HowBiteChain.With(lang.Int(rules.BitesPerStep), lang.Int(rules.MaxMultiplier))},
			{view.GhostScript, lang.Stars, lang.HowStars},
			{view.HeadOnScript, lang.HeadOn, lang.HowHeadOn.With(lang.Int(match.RoundsToWin))},
			{view.FloodScript, lang.TheFlood, lang.HowFlood.With(lang.Int(match.FloodAfter), lang.Int(match.FloodEvery))},
		}},
	}
}
