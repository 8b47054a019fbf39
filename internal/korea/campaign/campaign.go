// Package campaign is the stages, enemies, patterns and aircraft of Korea 1942:
// tables only, for package shooter to play. docs/stages.md explains how to add to them.
package campaign

import "eaglesnake/internal/korea/shooter"

// Draft returns the revision that this package's tables make. The released ones are frozen copies, in package revisions.
func Draft() Revision {
	return Revision{
		Tuning:   tuning(),
		Aircraft: []shooter.Aircraft{blackEagle(), silverSwift(), jadeCrane(), amberKite(), blueMagpie(), stormOwl()},
		Campaign: shooter.Format{StartPower: []int{1, 3, 4}, Tallied: true, SparePoints: 10, IntervalTicks: 7 * sec, EndingTicks: 24 * sec, ForkTicks: 5 * sec},
		Rush: Rush{
			Format: shooter.Format{StartPower: []int{4}, TimeAttack: true, SparePoints: 10, IntervalTicks: 110},
			Prize:  shooter.Power,
		},
		Composer: Composer{
			Format: shooter.Format{StartPower: []int{1}, Tallied: true, SparePoints: 10, IntervalTicks: 7 * sec, Loops: true, HarderEvery: 2, HastePerStage: 8},
			Stages: 12, FirstReach: 2,
		},
		Stages:   []func() shooter.Stage{southSea, riceTerraces, highRidges, nightHarbour, typhoon, aboveTheClouds, blossomRiver, fireIsland},
		Missions: missions,
		Order:    []int{1, 2, 3, 7, 4, 5, 8, 6},
	}
}

func tuning() shooter.Tuning {
	return shooter.Tuning{
		Armour: 5, StartBombs: 3, MaxBombs: 5,
		WingmanPower: 3, WingmanWide: xy(62, 22), WingmanTucked: xy(32, -14),
		LoopTicks: 64, LoopSafeTicks: 76, LoopReach: 130,
		LoopCharge: []int{shooter.Fodder: 3, shooter.Medium: 8, shooter.Elite: 20, shooter.Boss: shooter.FullCharge},
		BombTicks:  110, BombSafeTicks: 150, BombPartEvery: 6,

		ShotSpeed: 1560, RocketSpeed: 1440, RocketTurn: 9, RocketFuel: 45,
		ShotBoxes: []shooter.Point{
			shooter.Twin: xy(28, 50), shooter.Tracer: xy(16, 46), shooter.Lance: xy(20, 80), shooter.Rocket: xy(26, 30), shooter.Pellet: xy(26, 34),
			shooter.Slug: xy(64, 70), shooter.Crosser: xy(20, 46), shooter.Bomblet: xy(150, 150), shooter.Disc: xy(34, 34), shooter.PaperCrane: xy(36, 36),
		},

		BulletBoxes: []int{
			shooter.Orb: 10, shooter.Dart: 7, shooter.Star: 11, shooter.Shell: 20, shooter.Needle: 6, shooter.Giant: 48,
			shooter.Brick: 16, shooter.Chevron: 11, shooter.Hex: 14, shooter.Pod: 20, shooter.Bead: 8, shooter.Crescent: 10,
		},
		HullInset: 12, GraceTicks: 8, SafeTicks: 2 * sec, ClearReach: 440,
		OfferTicks: 10 * sec, OfferGuardTicks: 90, ContinueSafeTicks: 3 * sec,

		PickupReach: 40, MagnetReach: 120, MagnetSpeed: 840, MedalFall: 200, PickupFall: 110,

		ChainTicks: 100, KillsPerStep: 20, MaxMultiplier: 8,
		SmallMedalPoints: 100, SurplusPoints: 2000, MinFormation: 3, FormationPoints: 100,
		KillMedals: []int{shooter.Elite: 1, shooter.Boss: 5},
		PointBlank: 220, PointBlankMedals: 2, Nearby: 320, DamagePerMedal: 70,
		BonusRates: shooter.Bonus{Downed: 300, Medals: 100, Chain: 100, Untouched: 50_000}, TallyShown: 80,

		MedalRungs:    []int{100, 200, 300, 400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2300, 2600, 3000},
		CashPerBullet: 10, MostCash: 300,
		CleanPoints: 20_000, LeftOver: shooter.LeftOver{Armour: 100_000, Bombs: 50_000}, RepairEvery: 4_000_000,

		BanksCredit: true, NeedFirst: true, VictorySaves: true, ParkedTicks: 7 * sec,

		ReelingTicks: 70, DyingTicks: 150, FleeingTicks: 150, PartnerHealth: 50, MealHealth: 15,
		PracticeLeadIn: sec / 2, AlarmTicks: 50, LullTicks: 80,
	}
}
