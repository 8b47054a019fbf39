package sound

// A Cue names a sound effect.
type Cue uint8

// The cues.
const (
	Shot    Cue = iota // the jet's cannon
	Hit                // a bullet strikes metal
	Kill               // an enemy aircraft explodes
	Damage             // the hero is rammed
	Crash              // the hero dies
	Turn               // the snake turns
	Bite               // the snake eats; successive bites play a tune
	Bump               // the snake dies
	Win                // jingle for a game won
	Lose               // jingle for a game lost
	Record             // jingle for a new best score
	Move               // the menu cursor moves
	Confirm            // a menu item is chosen
	Back               // a menu is left
	Pause              // play is paused
	Count              // one tick of a countdown
	Go                 // the end of a countdown
	Notice             // a message appears

	cueCount
)
