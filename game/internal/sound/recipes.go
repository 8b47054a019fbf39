package sound

import "eaglesnake/internal/audio/synth"

// A recipe says how a cue is made and how it sits in the mix.
type recipe struct {
	perform  func(take) synth.Wave
	piece    string // a jingle has this in place of perform and room; the music makes way for it
	takes    int
	room     synth.Room
	loudness float64 // dBFS; see synth.Clip.Loudness
	inOrder  bool    // the takes are the notes of a tune
	drift    float64 // the most that its speed differs from one playing to the next, if more than leastDrift
	gap      float64 // least seconds between two starts, if more than leastGap
	warns    float64 // seconds for which other cues make way; they never cut it short
}

// leastDrift is too little to put a tuned effect out of tune.
const leastDrift = 0.004

func recipes() [cueCount]recipe {
	const wide = 0.05 // a drift for sounds that are not notes
	var (
		booth  = synth.Room{Decay: 0.25, Wet: -17}
		valley = synth.Room{Decay: 1.6, Wet: -11}
		sky    = synth.Room{Decay: 0.9, Wet: -13}
		garden = synth.Room{Decay: 0.7, Wet: -17}
		hall   = synth.Room{Decay: 1.1, Wet: -15}
	)
	return [cueCount]recipe{
		Shot:   {perform: cannon, takes: 8, room: booth, loudness: -25, drift: wide},
		Hit:    {perform: ricochet, takes: 6, room: booth, loudness: -25, gap: 0.06, drift: wide},
		Kill:   {perform: explosion, takes: 4, room: sky, loudness: -16, gap: 0.08, drift: wide},
		Damage: {perform: collision, takes: 2, room: sky, loudness: -12.5, warns: 0.45, drift: wide},
		Crash:  {perform: wreck, takes: 1, room: sky, loudness: -11.5, warns: 0.45, drift: wide},

		Turn: {perform: rustle, takes: 6, room: booth, loudness: -39, drift: wide},
		Bite: {perform: bite, takes: len(bitePhrase()), room: garden, loudness: -19, inOrder: true},
		Bump: {perform: bump, takes: 1, room: hall, loudness: -14.5, warns: 0.3, drift: wide},

		ChainBite: {perform: chainBite, takes: ladderRungs, room: garden, loudness: -19},
		Nibble:    {perform: nibble, takes: 3, room: booth, loudness: -29, gap: 0.08},
		Topple:    {perform: topple, takes: 2, room: garden, loudness: -18, drift: wide},
		Peach:     {perform: peach, takes: 1, room: hall, loudness: -17},
		Shrink:    {perform: shrink, takes: 1, room: garden, loudness: -19},
		Slow:      {perform: slow, takes: 1, room: hall, loudness: -19},
		Swap:      {perform: swap, takes: 2, room: booth, loudness: -24, drift: wide},
		Escape:    {perform: escape, takes: 2, room: garden, loudness: -24, gap: 0.2},
		Triumph:   {perform: triumph, takes: 1, room: hall, loudness: -15.5},

		Ripen:     {perform: ripen, takes: 3, room: garden, loudness: -34, gap: 0.1},
		Wither:    {perform: wither, takes: 1, room: garden, loudness: -29, gap: 0.2},
		Portal:    {perform: portal, takes: 2, room: hall, loudness: -23, gap: 0.1},
		Unlock:    {perform: unlock, takes: 1, room: garden, loudness: -18},
		Boulder:   {perform: boulder, takes: 2, room: garden, loudness: -23, drift: wide},
		Flood:     {perform: surge, takes: 1, room: garden, loudness: -15.5, gap: 0.5, warns: 0.4, drift: wide},
		RoundOver: {perform: roundOver, takes: 1, room: hall, loudness: -17},

		RingClosed: {perform: ringClosed, takes: 1, room: booth, loudness: -20, gap: 0.08},
		Flit:       {perform: flit, takes: 1, room: booth, loudness: -28, drift: wide},
		Sealed:     {perform: sealed, takes: 1, room: booth, loudness: -18},
		Snared:     {perform: snared, takes: 1, room: booth, loudness: -19},
		Hatch:      {perform: hatch, takes: 1, room: booth, loudness: -19},
		Omen:       {perform: omen, takes: 1, room: booth, loudness: -21},
		Smack:      {perform: smack, takes: 1, room: booth, loudness: -23, drift: wide},
		Rake:       {perform: rake, takes: 2, room: booth, loudness: -26, drift: wide, gap: 0.08},
		Stomp:      {perform: stomp, takes: 1, room: booth, loudness: -19, drift: wide},
		Blow:       {perform: blow, takes: 1, room: booth, loudness: -17},
		Roar:       {perform: roar, takes: 1, room: booth, loudness: -19},
		Snip:       {perform: snip, takes: 1, room: booth, loudness: -21},
		Charm:      {perform: charm, takes: 1, room: booth, loudness: -22},
		Shatter:    {perform: shatter, takes: 1, room: booth, loudness: -22},
		Plop:       {perform: plop, takes: 1, room: booth, loudness: -26, drift: wide},
		Creep:      {perform: creep, takes: 2, room: booth, loudness: -32, drift: wide},
		Shove:      {perform: shove, takes: 1, room: booth, loudness: -25, drift: wide},
		Balk:       {perform: balk, takes: 1, room: booth, loudness: -28},
		Unwind:     {perform: unwind, takes: 1, room: booth, loudness: -30},
		Press:      {perform: press, takes: 1, room: booth, loudness: -24},
		Shut:       {perform: shut, takes: 1, room: booth, loudness: -25},

		Win:    {piece: "win", takes: 1, loudness: -15},
		Lose:   {piece: "loss", takes: 1, loudness: -17},
		Record: {piece: "record", takes: 1, loudness: -15},

		Move:    {perform: menuMove, takes: 3, room: booth, loudness: -28},
		Confirm: {perform: menuConfirm, takes: 1, room: garden, loudness: -21},
		Back:    {perform: menuBack, takes: 1, room: garden, loudness: -23},
		Pause:   {perform: menuPause, takes: 1, room: garden, loudness: -23},
		Count:   {perform: countTick, takes: 1, room: garden, loudness: -21},
		Go:      {perform: countGo, takes: 1, room: garden, loudness: -17},
		Notice:  {perform: chime, takes: 1, room: hall, loudness: -25},

		Lance:     {perform: lance, takes: 6, room: booth, loudness: -28, drift: wide},
		Rocket:    {perform: rocket, takes: 3, room: booth, loudness: -28, gap: 0.12, drift: wide},
		EnemyShot: {perform: volley, takes: 4, room: booth, loudness: -27, gap: 0.09, drift: wide},
		Launch:    {perform: launch, takes: 1, room: booth, loudness: -19.5, gap: 0.2, drift: wide},
		Charge:    {perform: charge, takes: 1, room: booth, loudness: -15, gap: 0.3, warns: 0.4},
		Spotted:   {perform: klaxon, takes: 1, room: booth, loudness: -15, gap: 0.5, warns: 0.4},
		Gulp:      {perform: gulp, takes: 1, room: booth, loudness: -15, gap: 0.2, drift: wide},
		Beam:      {perform: beam, takes: 1, room: booth, loudness: -17, gap: 0.3, drift: wide},
		Struck:    {perform: struck, takes: 1, room: booth, loudness: -15, warns: 0.15, drift: wide},

		BigKill:    {perform: bigKill, takes: 2, room: sky, loudness: -13.5, gap: 0.2, drift: wide},
		PhaseBreak: {perform: phaseBreak, takes: 1, room: sky, loudness: -13.5, gap: 0.3, drift: wide},
		BossDeath:  {perform: bossDeath, takes: 1, room: sky, loudness: -12.5, gap: 1},
		Finale:     {perform: finale, takes: 1, room: valley, loudness: -10.7, gap: 1},
		Bomb:       {perform: carpet, takes: 1, room: sky, loudness: -12.5, gap: 0.3, drift: wide},

		Lock:    {perform: lockOn, takes: 2, room: booth, loudness: -30},
		Sear:    {perform: sear, takes: 4, room: booth, loudness: -30, drift: wide},
		Slug:    {perform: slug, takes: 2, room: booth, loudness: -20, drift: wide},
		Bomblet: {perform: bomblet, takes: 3, room: booth, loudness: -23, drift: wide},
		Arc:     {perform: arc, takes: 4, room: booth, loudness: -26, drift: wide},
		Pop:     {perform: pop, takes: 3, room: booth, loudness: -25, gap: 0.06, drift: wide},

		Pillar:  {perform: pillar, takes: 1, room: booth, loudness: -13.5, gap: 0.3},
		Flock:   {perform: flock, takes: 1, room: booth, loudness: -14, gap: 0.3},
		Nova:    {perform: nova, takes: 1, room: booth, loudness: -12.5, gap: 0.3, drift: wide},
		Vortex:  {perform: vortex, takes: 1, room: booth, loudness: -13.5, gap: 0.3, drift: wide},
		Thunder: {perform: thunderhead, takes: 1, room: booth, loudness: -13, gap: 0.3, drift: wide},

		Fumble:   {perform: fumble, takes: 1, room: booth, loudness: -21, gap: 0.3},
		Cash:     {perform: cash, takes: 1, room: garden, loudness: -16.5},
		Attack:   {perform: attack, takes: 1, room: garden, loudness: -16.5, gap: 0.5},
		Flawless: {perform: flawless, takes: 1, room: garden, loudness: -17},
		Getaway:  {perform: getaway, takes: 1, room: garden, loudness: -16, gap: 1},

		Rush:     {perform: rush, takes: 2, room: booth, loudness: -31, drift: wide},
		Blast:    {perform: fuelBlast, takes: 1, room: booth, loudness: -15, gap: 0.12, drift: wide},
		Torpedo:  {perform: torpedo, takes: 1, room: booth, loudness: -15, gap: 0.2, drift: wide},
		Horn:     {perform: shipsHorn, takes: 1, room: garden, loudness: -18, gap: 0.3},
		Secret:   {perform: secret, takes: 1, room: hall, loudness: -16},
		Blackout: {perform: blackout, takes: 1, room: booth, loudness: -15},
		Squelch:  {perform: squelch, takes: 1, room: booth, loudness: -29, gap: 0.3},

		Siren:   {perform: siren, takes: 1, room: sky, loudness: -14.5, gap: 1, warns: 2.3},
		Loop:    {perform: loop, takes: 1, room: booth, loudness: -17, gap: 0.3, drift: wide},
		TakeOff: {perform: takeOff, takes: 1, room: sky, loudness: -16, gap: 1},

		LoopReady: {perform: loopReady, takes: 1, room: booth, loudness: -21},
		Power:     {perform: power, takes: 1, room: garden, loudness: -17},
		Supply:    {perform: supply, takes: 1, room: garden, loudness: -17},
		Repair:    {perform: repair, takes: 1, room: garden, loudness: -17},
		Medal:     {perform: medal, takes: len(medalPhrase()), room: booth, loudness: -27, inOrder: true},
		Bonus:     {perform: bonus, takes: 1, room: garden, loudness: -17},
		Clear:     {piece: "clear", takes: 1, loudness: -14.5, gap: 1},
	}
}
