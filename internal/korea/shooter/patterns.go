package shooter

// Gun fires in rounds, each a burst of shots, from when its foe comes into view or its phase begins.
type Gun struct {
	Phase   int    `json:",omitempty"` // the only one it fires in, from 1; 0 for all
	Muzzle  Point  `json:",omitzero"`
	Start   int    // ticks before the first round
	Every   Scaled // ticks from round to round; 0 on a difficulty keeps the gun silent
	Rounds  int    `json:",omitempty"` // 0 for no end
	Burst   Scaled `json:",omitempty"` // shots in a round; 1 if left out
	Gap     int    `json:",omitempty"` // ticks between them
	Sweep   int    `json:",omitempty"` // degrees that each shot turns from the one before
	Drift   int    `json:",omitempty"` // degrees that each round turns from the one before
	Swing   int    `json:",omitempty"` // degrees that it swings each way, once in every Period ticks
	Period  int    `json:",omitempty"`
	Stray   Point  `json:",omitzero"`  // how far each shot may start from the muzzle, by chance
	Turned  bool   `json:",omitempty"` // its angle is from the way that its foe faces
	Steady  bool   `json:",omitempty"` // it keeps its time, whatever the stage's haste
	OnAlarm bool   `json:",omitempty"` // it fires only while a searchlight has a hero
	Parting bool   `json:",omitempty"` // it fires only once, as its foe is destroyed
	Volley
	Laser  *Laser `json:",omitempty"` // fired along the volley's ways, in place of bullets
	Launch *Wave  `json:",omitempty"` // likewise
}

// Volley is the bullets of one shot.
type Volley struct {
	Bullet  BulletKind
	Aimed   bool   `json:",omitempty"` // Angle is from the line to the nearest hero
	Angle   int    `json:",omitempty"`
	Ways    Scaled `json:",omitempty"` // 1 if left out
	Spread  int    `json:",omitempty"` // degrees between neighbouring ways; 0 makes a ring
	Scatter int    `json:",omitempty"` // degrees that each way may be off, by chance
	Speed   Scaled `json:",omitempty"`

	Settle int `json:",omitempty"` // the speed that it brakes or gathers to, if any
	Curl   int `json:",omitempty"` // degrees a second that it turns, for its first curlTicks
	Sway   int `json:",omitempty"` // degrees that it weaves each way

	Fuse  int     `json:",omitempty"` // ticks until it bursts
	Split *Volley `json:",omitempty"` // into these
	Sheds bool    `json:",omitempty"` // or else it flies on, and lets them go at every Fuse, at angles from its own heading

	Halt    int    `json:",omitempty"` // ticks until it stops,
	Rest    int    `json:",omitempty"` // and more until it sets off again at a hero, at the speed
	Dash    Scaled `json:",omitempty"`
	Bounces int    `json:",omitempty"` // from the sides,
	Floor   bool   `json:",omitempty"` // and from the foot of the field
	Health  int    `json:",omitempty"` // it can be shot down

	// Each way may be a whole figure, or a wall, which unfolds from the muzzle before it sets off.
	Figure []Point `json:",omitempty"` // as it is when flying down the field
	Swell  int     `json:",omitempty"` // percent of its size that it then grows in a second
	Wall   *Wall   `json:",omitempty"`

	id int
}

// Wall is a row of bullets right across the field.
type Wall struct {
	Pitch int    // from one to the next
	Gap   Scaled // the width of the way through, if it has one
	Holes []int  // the middle of that, for each round in turn
}

// BulletKind is a bullet's shape, which says how it will move.
type BulletKind uint8

// The kinds of bullet.
const (
	Orb BulletKind = iota
	Dart
	Star
	Shell       // bursts
	Needle      // is the fastest
	Giant       // is the slowest
	Brick       // is part of a wall or a bar
	Chevron     // stops, and aims again
	Hex         // bounces
	Pod         // can be shot down
	Bead        // is part of a figure or a line
	Crescent    // curves
	BulletKinds // one past the last
)

// Laser is a beam that shows its line for WarningTicks before it burns.
type Laser struct {
	Ticks   int  // that it burns for
	Sweep   int  // degrees that it turns meanwhile
	Trained bool `json:",omitempty"` // it stays on the place that it was aimed at, however its gun moves
}
