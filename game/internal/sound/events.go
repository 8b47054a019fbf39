package sound

import (
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// Hear plays what happened in one tick, panned across a field whose events run from x = 0 to width.
func (s *Speaker) Hear(events sim.Events, width int) {
	if m := s.mixer.Load(); m != nil {
		m.hear(events, width)
	}
}

func (m *mixer) hear(events sim.Events, width int) {
	const spread = .6 // nothing comes from one ear alone
	for _, e := range events {
		pan := spread * (2*float64(e.X)/float64(width) - 1)
		if e.Kind == sim.FruitEaten && e.What > 0 {
			m.ask(request{cue: ChainBite, pan: pan, take: rung(e.What)})
		} else if e.Kind == sim.Bombed {
			m.play(bombCue(shooter.BombKind(e.What)), pan)
		} else if cue, ok := cueFor(e.Kind); ok {
			m.play(cue, pan)
		}
	}
}

func bombCue(kind shooter.BombKind) Cue {
	return [...]Cue{shooter.Barrage: Bomb, shooter.Pillar: Pillar, shooter.Flock: Flock, shooter.Nova: Nova, shooter.Vortex: Vortex, shooter.Thunder: Thunder}[kind]
}

func cueFor(kind sim.EventKind) (Cue, bool) {
	if kind == sim.BulletCleared { // whatever cleared it has a sound of its own
		return 0, false
	}
	return [sim.EventKinds]Cue{
		sim.ShotFired: Shot, sim.LanceFired: Lance, sim.RocketFired: Rocket,
		sim.EnemyHit: Hit, sim.EnemyKilled: Kill, sim.EliteKilled: BigKill, sim.FormationDowned: Bonus,
		sim.EnemyFired: EnemyShot, sim.MissileLaunched: Launch, sim.Warned: Charge, sim.BeamFired: Beam,
		sim.Spotted: Spotted, sim.ScrapEaten: Gulp,
		sim.HeroStruck: Struck, sim.HeroHit: Damage, sim.HeroKilled: Crash,
		sim.Bombed: Bomb, sim.Looped: Loop, sim.LoopReady: LoopReady,
		sim.GotMedal: Medal, sim.GotPower: Power, sim.GotBomb: Supply, sim.GotRepair: Repair,
		sim.TookOff: TakeOff, sim.StageCleared: Clear,
		sim.BossNear: Siren, sim.PhaseBroken: PhaseBreak, sim.BossBeaten: BossDeath, sim.BossKilled: Finale,
		sim.Locked: Lock, sim.RayBurned: Sear, sim.SlugFired: Slug, sim.BombletBurst: Bomblet, sim.Arced: Arc, sim.PodPopped: Pop,
		sim.MedalDropped: Fumble, sim.PotCashed: Cash, sim.PhaseBegan: Attack, sim.PhaseClean: Flawless, sim.BossEscaped: Getaway,
		sim.Rushing: Rush, sim.Blasted: Blast, sim.ShipHit: Torpedo, sim.ShipSaved: Horn, sim.SecretFound: Secret, sim.BlackedOut: Blackout, sim.Radioed: Squelch,
		sim.SnakeTurned: Turn, sim.FruitEaten: Bite, sim.SnakeDied: Bump,
		sim.RivalAte: Nibble, sim.RivalDied: Topple,
		sim.PeachEaten: Peach, sim.SnakeShrank: Shrink, sim.SnakeSlowed: Slow,
		sim.SnakeSwapped: Swap, sim.SnakeSaved: Escape, sim.SnakeWon: Triumph,
		sim.FruitRipened: Ripen, sim.FruitFaded: Wither,
		sim.PortalCrossed: Portal, sim.GatesOpened: Unlock, sim.BoulderRose: Boulder, sim.WaterRose: Flood,
		sim.CountedDown: Count, sim.RoundBegan: Go, sim.RoundEnded: RoundOver,
		sim.Ringed: RingClosed, sim.FireflyFled: Flit, sim.MarksCovered: Sealed, sim.RivalTrapped: Snared, sim.BurrowOpened: Hatch,
		sim.StrikeMarked: Omen, sim.StrikeLanded: Smack, sim.GroundRaked: Rake, sim.BossLanded: Stomp, sim.BossHurt: Blow, sim.BossEnraged: Roar, sim.SnakeCut: Snip,
		sim.PickupTaken: Charm, sim.ShieldBroke: Shatter, sim.PodDropped: Plop,
		sim.Crept: Creep, sim.StonePushed: Shove, sim.MoveRefused: Balk, sim.MoveUndone: Unwind, sim.PlatePressed: Press, sim.GatesShut: Shut,
	}[kind], true
}
