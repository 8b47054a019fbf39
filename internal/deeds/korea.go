package deeds

import (
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

func flights() []Deed {
	return []Deed{
		{"first-stage", "Feet Wet", "Clear the first stage of the campaign.", reached(2)},
		{"five-missions", "Cadet", "Pass five missions.", won(modes.KoreaMission, 5)},
		{"streak", "Sticky Fingers", "Take fifteen medals in a row without dropping one.",
			flying(func(g *shooter.Game, _ Moment) bool {
				return g.Streak >= 15
			})},
		{"harbour", "Night Flight", "Reach the Night Harbour, the campaign's fourth stop.", reached(4)},
		{"convoy", "All Ships Home", "Bring all three ships through the first stage.",
			inCampaign(func(g *shooter.Game, _ Moment) bool {
				return g.Tally.Saved >= 3
			})},
		{"clean", "Not a Scratch", "Break three boss attacks in one game with no hit and no bomb.",
			flying(func(_ *shooter.Game, m Moment) bool {
				return m.Seen[sim.PhaseClean] >= 3
			})},
		{"cash", "Triple or Nothing", "Loop through enough bullets to treble the pot.",
			flying(func(g *shooter.Game, _ Moment) bool {
				return g.Stake > 0 && g.Cashing >= 300
			})},
		{"secret", "Sharp Eyes", "Find a secret in the ground.",
			flying(func(_ *shooter.Game, m Moment) bool {
				return m.Seen[sim.SecretFound] > 0
			})},
		{"untouched", "Untouched", "Clear a stage without being hit.",
			clearing(func(g *shooter.Game, _ Moment) bool {
				return g.Tally.Hits == 0
			})},
		{"sweep", "Clean Sweep", "Shoot down nineteen foes in twenty in a stage.",
			clearing(func(g *shooter.Game, _ Moment) bool {
				return g.Tally.Percent() >= 95
			})},
		{"pacifist", "Live and Let Fly", "Outlast a boss until it leaves.",
			inCampaign(func(_ *shooter.Game, m Moment) bool {
				return m.Seen[sim.BossEscaped] > 0
			})},
		{"blackout", "Lights Out", "Black out a district of the harbour.",
			flying(func(_ *shooter.Game, m Moment) bool {
				return m.Seen[sim.BlackedOut] > 0
			})},
		{"both-ways", "Road Not Taken", "Fly both sides of both forks.", reached(3, 7, 5, 8)},
		{"together", "Wingmate", "Clear a stage with a second player.",
			clearing(func(g *shooter.Game, _ Moment) bool {
				return len(g.Heroes.Items) > 1
			})},
		{"grade", "Top Marks", "Earn an S in any stage.",
			flying(func(g *shooter.Game, m Moment) bool {
				return m.Mode == modes.KoreaCampaign && g.Section() == nil && g.Grade() == "S"
			})},
		{"ten-golds", "Instructor", "Earn the top grade in ten missions.", starred(modes.KoreaMission, 10)},
		{"campaign", "Homecoming", "Finish the campaign, with as many credits as it takes.", finished(modes.KoreaCampaign)},
		{"rush", "Gauntlet Run", "Finish the boss rush.", finished(modes.KoreaBossRush)},
		{"endless", "Long Patrol", "Reach the fifth stage of the endless game.",
			flying(func(g *shooter.Game, m Moment) bool {
				return m.Mode == modes.KoreaEndless && g.StageNumber >= 5
			})},
		{"dragon", "Dragon Slayer", "Earn the last fight on one credit, and win it.",
			inCampaign(func(g *shooter.Game, _ Moment) bool {
				return g.Ending() == shooter.EncoreWon
			})},
	}
}

func flying(so func(*shooter.Game, Moment) bool) proof {
	return proof{inPlay: func(m Moment) bool { g, ok := m.Game.(*shooter.Game); return ok && so(g, m) }}
}

func inCampaign(so func(*shooter.Game, Moment) bool) proof {
	return flying(func(g *shooter.Game, m Moment) bool { return m.Mode == modes.KoreaCampaign && so(g, m) })
}

// clearing is judged as a stage of the campaign or the endless game is cleared.
func clearing(so func(*shooter.Game, Moment) bool) proof {
	return flying(func(g *shooter.Game, m Moment) bool {
		return g.Rules.Tallied && m.Now[sim.StageCleared] > 0 && so(g, m)
	})
}

func reached(stages ...int) proof {
	return proof{inBook: func(b Book) (have, want int) {
		for _, stage := range stages {
			if b.HasReached(stage) {
				have++
			}
		}
		return have, len(stages)
	}}
}
