package sound

// A Cue names a sound effect.
type Cue uint8

// The cues, in the order they are rendered: those needed soonest come first.
const (
	Move    Cue = iota // the menu cursor moves
	Confirm            // a menu item is chosen
	Back               // a menu is left
	Pause              // play is paused
	Count              // one tick of a countdown
	Go                 // the end of a countdown
	Notice             // a message appears

	Shot   // the jet's cannon
	Hit    // a bullet strikes metal
	Kill   // an enemy aircraft explodes
	Damage // the hero is rammed
	Crash  // the hero dies
	Turn   // the snake turns
	Bite   // the snake eats with no chain; successive bites play a tune
	Bump   // the snake dies

	Lance      // the fast jet's piercing gun
	Rocket     // a homing rocket leaves
	EnemyShot  // an enemy fires a volley
	Launch     // an enemy fires a missile
	Charge     // a laser or a rammer gives warning
	Spotted    // a searchlight catches the hero
	Gulp       // the last boss eats its scrap
	Beam       // the laser fires
	Struck     // a bullet touches the hero; Damage may follow
	BigKill    // a bomber or a ship explodes
	PhaseBreak // a boss's armour gives way
	BossDeath  // a chain of explosions runs through a boss
	Finale     // the blast that ends the chain
	Siren      // a boss approaches
	Bomb       // jets lay a carpet of bombs
	Loop       // the jet loops the loop
	LoopReady  // it can loop again
	Power      // a pickup strengthens the guns
	Supply     // a pickup adds a bomb
	Repair     // a pickup mends the jet
	Medal      // a medal is collected; successive medals play a tune
	Bonus      // a whole formation is shot down
	TakeOff    // the jet leaves the runway

	Lock     // a salvo takes one more target
	Sear     // the heat ray burns
	Slug     // a charged slug leaves
	Bomblet  // a bomblet bursts
	Arc      // lightning strikes
	Pop      // a pod is shot down
	Fumble   // a medal is dropped
	Cash     // the pot is cashed in
	Attack   // a boss begins an attack
	Flawless // one is broken with no hit and no bomb
	Getaway  // a boss escapes
	Pillar   // the other five bombs
	Flock
	Nova
	Vortex
	Thunder

	Rush     // the air, at speed or in a gale
	Blast    // fuel, a bridge or a lava bomb goes up
	Torpedo  // one strikes a friendly ship
	Horn     // a ship is safe
	Secret   // one is found
	Blackout // a district's power runs down
	Squelch  // the radio opens

	ChainBite // the snake eats; the longer the chain, the higher the note
	Nibble    // a rival eats
	Topple    // a rival dies
	Peach     // the snake eats a peach
	Shrink    // it eats a chili, and shrinks
	Slow      // it eats a gourd, and slows
	Swap      // its head and tail change places
	Escape    // it turns at the last moment
	Triumph   // it meets its goal
	Ripen     // a fruit appears
	Wither    // a fruit fades
	Portal    // a snake passes through a portal
	Unlock    // a key turns and its gates sink
	Boulder   // a rock breaks through the floor
	Flood     // the water takes a ring of the board
	RoundOver // a round of a match ends

	RingClosed // round a firefly or a lantern
	Flit       // a firefly gets away
	Sealed     // a set of marks is covered
	Snared     // a rival is trapped
	Hatch      // the burrow opens
	Omen       // a boss marks the floor
	Smack      // its tongue, or something that it threw, lands
	Rake       // it charges, or strafes
	Stomp      // it lands
	Blow       // it is hurt
	Roar       // its next phase begins
	Snip       // a snake is cut
	Charm      // one is taken in a match
	Shatter    // a shield breaks
	Plop       // a spirit drops a seedpod
	Creep      // a move in a puzzle
	Shove      // it pushes a stone
	Balk       // it cannot be made
	Unwind     // it is taken back
	Press      // a plate goes down
	Shut       // its gates come up again

	Win    // jingle for a game won
	Lose   // jingle for a game lost
	Record // jingle for a new best score
	Clear  // fanfare for a stage cleared

	cueCount
)
