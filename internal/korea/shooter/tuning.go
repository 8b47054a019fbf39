package shooter

// Tuning is the numbers that the engine reads from a revision, in the tables' units.
// What no revision changes is a constant instead: the field, the hero's box, and the promises of fair fire.
type Tuning struct {
	// A hero.
	Armour, StartBombs, MaxBombs int
	WingmanPower                 int   // the weapon level that brings wingmen
	WingmanWide, WingmanTucked   Point // the right one's station, and while focused
	FocusNarrows                 int   // what focusing divides a barrel's angle by
	LoopTicks, LoopSafeTicks     int
	LoopReach                    int   // the side of the box whose bullets a loop turns into medals
	LoopCharge                   []int // that a kill gives, by Class
	BombTicks, BombSafeTicks     int
	BombPartEvery                int // ticks between a bomb's hits on a part, which passes its damage on

	// Its fire.
	ShotSpeed, RocketSpeed int
	RocketTurn             int     // degrees a tick
	RocketFuel             int     // ticks for which it steers, so that none circles for ever
	ShotBoxes              []Point // by ShotKind

	// Being hit.
	BulletBoxes       []int // the side of each BulletKind's, which is well inside its picture
	HullInset         int   // a foe's box is generous to shots, so it is cut down for collisions
	GraceTicks        int   // after a hit, in which a bomb still saves
	SafeTicks         int   // after a hit
	ClearReach        int   // the side of the box that a hit clears of bullets
	OfferTicks        int   // to continue in
	OfferGuardTicks   int   // in which a bomb pressed too late does not give the game up
	ContinueSafeTicks int

	// Pickups.
	PickupReach              int // from a hero's centre
	MagnetReach, MagnetSpeed int // within which, and at which, one drifts in
	MedalFall, PickupFall    int

	// Score. Kills in quick succession build a chain, and the chain multiplies everything.
	ChainTicks, KillsPerStep, MaxMultiplier int
	MedalPoints, SmallMedalPoints           int
	SurplusPoints                           int   // for a pickup that there is no room for
	MinFormation, FormationPoints           int   // the fewest that pay a bonus, and that for each craft
	KillMedals                              []int // that a kill leaves, by Class
	PointBlank, PointBlankMedals            int   // a kill this near a hero leaves so many more
	Nearby                                  int   // and one this near, one more
	DamagePerMedal                          int   // that something large sheds while a hero is Nearby
	BonusRates                              Bonus // for each percent, medal and link of the chain, and for no hit
	TallyShown                              int   // ticks into the tally, once the last medals are in, when it is shown and paid

	// Greed. With MedalRungs, the chain multiplies only kills, and starts afresh in each stage.
	MedalRungs    []int    `json:",omitempty"` // what each medal in a row is worth, until one is dropped. As much again goes in the pot.
	CashPerBullet int      `json:",omitempty"` // percent that each bullet in a loop adds to the pot that it cashes,
	MostCash      int      `json:",omitempty"` // up to this percent of it
	CleanPoints   int      `json:",omitempty"` // for a phase broken with no hit and no bomb
	LeftOver      LeftOver `json:",omitzero"`  // for each that remains at the end of a game
	RepairEvery   int      `json:",omitempty"` // points from one earned repair to the next

	// Mercy.
	BanksCredit  bool `json:",omitempty"` // the first credit's score stands when another is taken
	NeedFirst    bool `json:",omitempty"` // a hero with no use for a pickup leaves it to a partner who has
	VictorySaves bool `json:",omitempty"` // a boss's fall undoes a hit that has yet to count, and no other can follow
	ParkedTicks  int  `json:",omitempty"` // for which a hero may stay in one place before a boss turns a laser on it

	// Bosses and stages.
	ReelingTicks, DyingTicks, FleeingTicks int
	PartnerHealth                          int // percent that a second hero adds to a boss's
	MealHealth                             int // that scrap gives back to a boss
	PracticeLeadIn                         int // ticks before a boss that was skipped to opens fire
	AlarmTicks                             int // for which a searchlight's catch draws fire
	LullTicks                              int // of an empty field, before a stage's Filler is sent
}

// Format is how stages add up to a game.
type Format struct {
	StartPower    []int // the weapon level, by first stage; the last serves for any after it
	Tallied       bool  // a stage has an opening banner, and ends with a bonus for its figures
	TimeAttack    bool  // nothing scores but the time to spare in a boss's phase
	SparePoints   int   // for each tick of that
	IntervalTicks int   // from the end of one stage to the next
	EndingTicks   int   // more after the last
	ForkTicks     int   `json:",omitempty"` // more where there is a route to choose
	Loops         bool  // the stages come round again
	HarderEvery   int   // stages from one difficulty to the next; 0 for never
	HastePerStage int   // if set, the haste grows by this, and a stage's own is ignored
}

// LeftOver is the armour and the bombs that a game ends with, or what they pay.
type LeftOver struct{ Armour, Bombs int }
