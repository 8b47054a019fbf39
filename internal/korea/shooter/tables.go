package shooter

// The tables are plain data, in pixels, pixels a second, degrees and ticks. An
// angle of 0 is down the screen and 90 is to the right. Released
// revisions are frozen as JSON, so a field keeps its name, a new field's zero
// value must mean the old behaviour, and enums may only grow.

// Tables is everything that the engine plays.
type Tables struct {
	Tuning
	Format
	Aircraft []Aircraft
	Stages   []Stage
	Mission  *Mission `json:",omitempty"`
}

// Stage is a script: sections in order, over a strip of ground.
type Stage struct {
	Name             string
	Tiles            []string // pictures of TileLength pixels of ground each, in order; one that ends in Flipped is upside down
	Runway           bool     // it begins with a take-off
	Weather          Weather
	Music, BossMusic Music  // the second is for its last section
	Haste            int    // percent by which its guns fire more often than their tables say
	Par              Scaled `json:",omitempty"` // the score that earns the top grade. It never changes the game.
	Sections         []Section
	Filler           *Wave      `json:",omitempty"` // sent in whenever the field has been empty for a while, outside a breath
	Emplacements     []Cue      // At is a distance along the ground, and they are in its order
	Districts        []District `json:",omitempty"`

	Next []int `json:",omitempty"` // the numbers of the stages that it leads to, left one first, if not just the next in the list
	Last bool  `json:",omitempty"` // it ends the game, wherever it is in the list

	foes []*Foe
}

// Flipped marks a tile's name.
const Flipped = "^"

// District is a stretch of ground that one power station lights.
type District struct{ From, To int }

// Music is the name of a piece in assets/music. It never changes the game.
type Music string

// Hush is for a section that has none.
const Hush Music = "hush"

// Weather is a stage's light and air. It never changes the game.
type Weather uint8

// The kinds of weather.
const (
	Fair Weather = iota
	Morning
	Snow
	Night
	Storm
	Sunrise
	Eye
	Noon
	Tropic
	Ash
	Stars
)

// Section is one phrase of a stage.
type Section struct {
	Name string
	Cues []Cue // in order of At
	// To is how far the ground has gone when the section ends. If it is zero, the
	// ground goes round and round Lap tiles until the section's boss is gone.
	To     int
	Lap    int  `json:",omitempty"` // 1 if left out
	Breath bool // it is empty on purpose

	RunIn    int     `json:",omitempty"` // the distance that the ground goes on to, under a boss, before it goes round
	Speed    int     `json:",omitempty"` // of the ground; ScrollSpeed if left out
	Wind     int     `json:",omitempty"` // degrees a second by which it bends bullets, to the right
	Weather  Weather `json:",omitempty"` // in place of the stage's
	Music    Music   `json:",omitempty"` // likewise
	SetPiece bool    `json:",omitempty"` // it belongs to its ground, so no remix may move it
	Encore   bool    `json:",omitempty"` // a fight after the last, which must be earned and need not be won
}

// Fight reports whether the section lasts until its boss is gone.
func (s *Section) Fight() bool { return s.To == 0 }

// Boss returns a fight's.
func (s *Section) Boss() *Foe { return &s.Cues[0].Wave.Of }

// Starts returns how far the ground has gone when each section begins. Fights that follow each other share a lap.
func (s *Stage) Starts() (starts []int) {
	distance := 0
	for i, section := range s.Sections {
		starts = append(starts, distance)
		switch {
		case !section.Fight():
			distance = section.To
		case i+1 < len(s.Sections) && s.Sections[i+1].Fight():
			distance = max(distance, section.RunIn)
		default:
			distance = max(distance, section.RunIn) + section.Laps()*TileLength
		}
	}
	return starts
}

// Laps returns how many tiles the ground goes round under a boss.
func (s *Section) Laps() int { return max(s.Lap, 1) }

// Cue is something that starts at a tick of its section.
type Cue struct {
	At     int
	Wave   *Wave  `json:",omitempty"`
	Lesson Lesson `json:",omitempty"`
	Radio  Call   `json:",omitzero"`
}

// Lesson is a prompt for a new player. It never changes the game.
type Lesson uint8

// The lessons.
const (
	LearnToMove Lesson = iota + 1
	LearnToFire
	LearnToChain
	LearnToFocus
	LearnToLoop
	LearnToBomb
)

// Wave is a formation: several of one foe on one path.
type Wave struct {
	Of       Foe
	N        Scaled // 1 if left out; 0 on a difficulty leaves the wave out
	Gap      int    // ticks from one to the next
	Step     Point  // how far each one's path lies from the last one's
	Vee      bool   // they take turns either side of the first, in pairs
	Path     Path
	Mirrored bool
	Drops    PickupKind // left by the last, if all are shot down
	Stray    Point      `json:",omitzero"` // how far the whole wave may be from its path, by chance

	id int
}

// Point is a place or an offset.
type Point struct{ X, Y int }

// Path is where a foe starts, and how it then steers. After its last leg it flies straight on.
type Path struct {
	From           Point
	Heading, Speed int
	Legs           []Leg
}

// Leg is one manoeuvre. The fields that count depend on Move.
type Leg struct {
	Move        Move
	Ticks       int
	Speed, Turn int
	To          Point
}

// Move is a kind of manoeuvre.
type Move uint8

// The moves.
const (
	Cruise     Move = iota // turn by Turn over the whole leg
	Accelerate             // reach Speed by the end
	Glide                  // ease to the point To, and stop there
	Chase                  // turn towards a hero at up to Turn a second
	Threaten               // hold still and show the line of the coming charge
	Seek                   // turn towards the point To at up to Turn a second, overshooting into coils
	Forage                 // likewise, but towards scrap while there is any
	Raid                   // likewise, but towards a friendly ship
	Shadow                 // keep level with To, and follow a hero from side to side at up to Speed
)

// Foe is a kind of enemy.
type Foe struct {
	Name   string `json:",omitempty"` // a boss's, for its bar
	Art    string
	Turret string  `json:",omitempty"` // a picture on top of it that tracks the hero
	Rotor  string  `json:",omitempty"` // a picture that spins over each of Hubs
	Hubs   []Point `json:",omitempty"`
	Class  Class
	Layer  Layer
	Faces  Facing
	Size   Point // of the box that shots hit
	Health int   // a boss has its phases' instead; a part with none is vital, and only passes damage on
	Points int
	Guns   []Gun   `json:",omitempty"`
	Parts  []Part  `json:",omitempty"`
	Phases []Phase `json:",omitempty"`
	Lamp   int     `json:",omitempty"` // it is a searchlight, which swings this many degrees each way
	Leaves *Wave   `json:",omitempty"` // where it is destroyed
	Final  bool    `json:",omitempty"` // a boss that must be beaten: a game that ends with its escape is lost

	Tall     bool   `json:",omitempty"` // it stands on the ground, and yet can be flown into
	Sinks    int    `json:",omitempty"` // the damage that it spends itself on a friendly ship to do
	Blast    Blast  `json:",omitzero"`
	Feeds    int    `json:",omitempty"` // the district, from 1, that goes dark without it
	Needs    int    `json:",omitempty"` // the district whose power its guns and lamp run on
	Secret   Secret `json:",omitempty"`
	Lair     bool   `json:",omitempty"` // nothing hurts it but the boss that breaks out of it
	Farewell Call   `json:",omitzero"`  // as it is beaten, or lost
	Living   bool   `json:",omitempty"` // it neither burns nor blows up. That never changes the game.

	id int
}

// Class is how much a foe matters.
type Class uint8

// The classes.
const (
	Fodder Class = iota
	Medium
	Elite
	Boss
	Missile // is spent on a hero that it hits, and leaves no medal
	Scrap   // harmless, and food for a boss that forages
	Prop    // a building or a vessel, which does not fight; with no health, nothing hurts it
	Friend  // pays its points if it leaves the field afloat
	Hazard  // marks where something is about to land
)

// Layer is where a foe is. Only one in the air can be flown into.
type Layer uint8

// The layers.
const (
	Air Layer = iota
	Land
	Sea
)

// Facing is which way a foe points.
type Facing uint8

// The facings.
const (
	Forwards  Facing = iota // the way it is heading
	Downwards               // however it moves
	AtHero
	Spinning
)

// Part is a foe fixed to another, which can be shot off and takes its guns with it.
type Part struct {
	Foe
	At    Point
	Phase int  `json:",omitempty"` // the only one that it fights in, from 1, and is lost with; 0 for all
	Under bool `json:",omitempty"` // it is drawn beneath the hull, and mirrored on the left

	// It swings about At, x by the sine and y by the cosine, starting Lag degrees round.
	Swing       Point `json:",omitzero"`
	Period, Lag int   `json:",omitempty"`
	Rock        int   `json:",omitempty"` // degrees that it turns with the swing

	// Or it is a leg with its hip at At, whose foot is this far out, and stays on the ground for most of each Period.
	Stride int `json:",omitempty"`

	// Or it follows the part before it along the hull's own track, this many ticks behind.
	Trail   int  `json:",omitempty"`
	Dormant bool `json:",omitempty"` // until the hull eats some scrap
}

// Phase is one act of a boss fight. It ends when its health is gone or its time is up.
type Phase struct {
	Name          string `json:",omitempty"`
	Health, Limit int
	Legs          []Leg  // flown over and over
	Shielded      bool   `json:",omitempty"` // the boss can be hurt only through its parts
	Opening       Leg    `json:",omitzero"`  // flown before it starts, unless it is the first
	Form          string `json:",omitempty"` // put before the names of the boss's pictures. It never changes the game.
	Says          Call   `json:",omitzero"`
}
