package sim

import (
	"slices"

	"eaglesnake/internal/entity"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	ShotFired EventKind = iota + 1
	EnemyHit
	EnemyKilled
	HeroHit
	HeroKilled

	LanceFired
	RocketFired
	EliteKilled
	FormationDowned
	EnemyFired
	MissileLaunched
	Warned  // of a laser, a charge, or an entry from behind
	Spotted // by a searchlight
	ScrapEaten
	BeamFired
	BulletCleared
	HeroStruck // a HeroHit follows, unless a bomb comes first
	Bombed     // What is the kind of bomb
	Looped
	LoopReady
	GotMedal
	GotPower
	GotBomb
	GotRepair
	TookOff
	BossNear
	PhaseBroken
	BossBeaten // it starts to break up
	BossKilled
	StageCleared
	Locked // a salvo has one more target
	RayBurned
	SlugFired
	BombletBurst
	Arced
	PodPopped
	MedalDropped // and with it the medals' worth
	PotCashed
	PhaseBegan
	PhaseClean // it was broken with no hit and no bomb
	BossEscaped
	Rushing // the air, at speed or in a gale; it repeats
	Blasted // What is the foe that has blown up
	ShipHit // a friendly one
	ShipSaved
	SecretFound
	BlackedOut // a district
	Radioed

	SnakeTurned // a turn was accepted; the step that uses it comes later
	FruitEaten  // What is the length of the chain
	SnakeDied   // a person's snake
	RivalAte    // any fruit, by a bot's snake
	RivalDied
	PeachEaten
	SnakeShrank
	SnakeSlowed
	SnakeSwapped // its head and tail
	SnakeSaved   // by a turn at the last moment
	SnakeWon     // the goal is met, the board is full, or the match is won
	FruitRipened
	FruitFaded
	PortalCrossed
	GatesOpened
	BoulderRose
	WaterRose
	CountedDown // to a round: three, two, one
	RoundBegan
	RoundEnded
	Ringed // a firefly or a lantern
	FireflyFled
	MarksCovered
	RivalTrapped
	BurrowOpened
	StrikeMarked
	StrikeLanded // What is its kind
	GroundRaked  // by a charge or by gunfire; it repeats
	BossLanded
	BossHurt
	BossEnraged // its next phase begins
	SnakeCut    // What is the cells that it lost
	PickupTaken // What is its kind
	ShieldBroke
	PodDropped
	Crept // one move of a puzzle
	StonePushed
	MoveRefused // What is its direction
	MoveUndone
	PlatePressed // the last of a lock's
	GatesShut

	EventKinds // one past the last
)

// Event is something that happens once. Whatever lasts is in the game's state,
// so a picture can be drawn of any tick without the events that led to it.
type Event struct {
	Kind   EventKind
	X, Y   int       // field pixels in a shooter, a cell for a snake
	Who    entity.ID // the entity it happened to, if any, or a snake's seat
	What   int       // that entity's kind, as its game numbers them
	Points int
}

// Events collects what happens during a Step. A nil *Events discards it.
type Events []Event

// Add appends an event.
func (e *Events) Add(event Event) {
	if e != nil {
		*e = append(*e, event)
	}
}

// Has reports whether any event is of a kind.
func (e *Events) Has(kind EventKind) bool {
	return slices.ContainsFunc(*e, func(event Event) bool { return event.Kind == kind })
}
