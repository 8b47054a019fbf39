package shooter

// Aircraft is something for a player to fly.
type Aircraft struct {
	Name, Weapon, About string
	Art                 string
	Speed, FocusSpeed   int
	Levels              [MaxPower][]Barrel
	Wingman             Barrel // what each wingman fires, from WingmanPower
	Second              Second `json:",omitzero"`
	Bomb                Bomb   `json:",omitzero"`
	Pilot               Pilot  `json:",omitzero"`
	Range               int    `json:",omitempty"` // how far behind a target its weapons do best, if that matters. It never changes the game.
}

// Barrel is one of an aircraft's guns. One that is off centre or angled has a mirror twin.
type Barrel struct {
	Shot          ShotKind
	Damage, Every int
	X, Angle      int // the angle is outwards from straight ahead; focusing narrows it
	Life          int `json:",omitempty"` // ticks that its shot lasts, if it falls short of the field's edge
}

// ShotKind is what a barrel or a second weapon fires.
type ShotKind uint8

// The kinds of shot.
const (
	Twin ShotKind = iota
	Tracer
	Lance  // passes through small craft
	Rocket // homes
	Pellet
	Slug // passes through small craft
	Crosser
	Bomblet    // flies over everything, and bursts at the end of its life
	Disc       // rebounds from a side, twice as strong
	PaperCrane // homes
)

// Second is the weapon that takes over from all but an aircraft's first barrel while it is focused.
type Second struct {
	Name   string
	Kind   SecondKind
	Damage [MaxPower]int // by weapon level
	Every  int           // ticks from one use to the next
	Reach  int
}

// SecondKind is how a second weapon works.
type SecondKind uint8

// The kinds of second weapon.
const (
	Anchor    SecondKind = iota + 1 // the wingmen stay where they are, and fire from there
	Ray                             // a beam straight ahead, which heats up while it is held
	Salvo                           // locks on to what is within Reach, and sends a rocket for each lock
	Charge                          // a slug that grows while it is held, and carries for Reach
	Bombsight                       // bomblets that burst Reach ahead
	Lightning                       // strikes what is nearest within Reach, in any direction, and leaps on
)

// Bomb is what an aircraft's bomb does besides ending all fire.
type Bomb struct {
	Name   string
	Kind   BombKind
	Damage int // each time that it strikes
}

// BombKind is where a bomb strikes.
type BombKind uint8

// The kinds of bomb.
const (
	Barrage BombKind = iota // all that a front has passed, as it rolls up the field
	Pillar                  // a column over the hero, wherever that goes
	Flock                   // whatever its paper cranes find
	Nova                    // a ball that swells from where it was dropped
	Vortex                  // the whole field, lightly, and it steals every bullet and medal
	Thunder                 // one foe after another
)
