package modes

import (
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// The modes.
const (
	KoreaCampaign Mode = "korea-campaign"
	KoreaMission  Mode = "korea-mission"
	KoreaBossRush Mode = "korea-bossrush"
	KoreaEndless  Mode = "korea-endless"
	KoreaClassic  Mode = "korea-classic"
	SnakeGarden   Mode = "snake-garden"
	SnakePuzzle   Mode = "snake-puzzle"
	SnakeFree     Mode = "snake-free"
	SnakeVersus   Mode = "snake-versus"
	SnakeClassic  Mode = "snake-classic"
)

// row is all that sets a mode apart, until it is shown.
type row struct {
	mode      Mode
	family    Family
	revisions []rules // oldest first. Retuning a released mode appends one, and the older ones stay to play their replays.
	takes     Choices // from which its defaults, and the checks of its options, follow
	levels    Levels  // if it takes a Level
	timed     bool    // it ranks the fastest wins, rather than the highest scores
	bots      []entrant
}

// table is in menu order.
var table = []row{
	{
		mode: KoreaCampaign, family: Korea, revisions: flown(wholeCampaign, revisions.First(), revisions.Second()),
		takes: FlightChoice | StageChoice, bots: pilots(),
	},
	{
		mode: KoreaMission, family: Korea, revisions: []rules{missionRules{revisions.Second()}},
		takes: MissionChoice, bots: pilots(),
	},
	{
		mode: KoreaBossRush, family: Korea, revisions: flown(bossRush, revisions.First(), revisions.Second()),
		takes: FlightChoice, bots: pilots(),
	},
	{
		mode: KoreaEndless, family: Korea, revisions: flown(endless, revisions.First(), revisions.Second()),
		takes: FlightChoice | DailyChoice, bots: pilots(),
	},
	{
		mode: KoreaClassic, family: Korea, revisions: []rules{classicRules{}},
		bots: gunners(),
	},
	{
		mode: SnakeGarden, family: Snake, revisions: steered(race, snake.FirstRevision()),
		takes: LevelChoice, levels: Levels{gardens.Levels, gardens.Level}, timed: true, bots: foragers(),
	},
	{
		mode: SnakePuzzle, family: Snake, revisions: []rules{puzzleRules{}},
		takes: LevelChoice, levels: Levels{gardens.Puzzles, gardens.Puzzle}, bots: puzzlers(),
	},
	{
		mode: SnakeFree, family: Snake, revisions: steered(freePlay, snake.FirstRevision(), snake.SecondRevision()),
		takes: BoardChoice | DailyChoice, bots: append(foragers(), solver()),
	},
	{
		mode: SnakeVersus, family: Snake, revisions: steered(match, snake.FirstRevision(), snake.SecondRevision()),
		takes: LevelChoice | SeatsChoice, levels: Levels{gardens.Arenas, gardens.Arena}, bots: foragers(),
	},
	{
		mode: SnakeClassic, family: Snake, revisions: steered(classicSnake, snake.FirstRevision()),
		bots: append(foragers(), solver()),
	},
}
