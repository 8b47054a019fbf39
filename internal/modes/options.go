package modes

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/snake"
)

// Options are the choices that change a mode's rules. One that a mode does not have is zero.
type Options struct {
	Difficulty shooter.Difficulty `json:"difficulty,omitempty"`
	Craft      int                `json:"craft,omitempty"`   // the first player's aircraft, from 1
	Partner    int                `json:"partner,omitempty"` // the second player's, if there is one
	Stage      int                `json:"stage,omitempty"`   // the campaign's first stage, from 1
	Daily      bool               `json:"daily,omitempty"`   // the date is its seed
	Mission    int                `json:"mission,omitempty"` // from 1
	Practice   Practice           `json:"practice,omitzero"`

	Level Level          `json:"level,omitempty"` // a garden, or a match's arena
	Free  snake.FreePlay `json:"free,omitzero"`
	Seats Seats          `json:"seats,omitzero"` // of a match
	Party snake.Party    `json:"party,omitzero"`

	// Pace is the slowest that the game was played at, if that was below FullPace. The rules never see it.
	Pace int `json:"pace,omitempty"`
}

// FullPace is the speed that the games are made for, in percent.
const FullPace = 100

// Paces returns the speeds that a game may be played at, in percent.
func Paces() []int { return []int{50, 60, 70, 80, 90, FullPace} }

// Slowed returns the options of a game that has been played, at least in part, at a pace.
func (o Options) Slowed(pace int) Options {
	if pace < cmp.Or(o.Pace, FullPace) {
		o.Pace = pace
	}
	return o
}

// Practice makes the campaign a drill of one stage that sets no record, unless it is zero.
type Practice struct {
	Section  int  `json:"section"` // from 1
	Phase    int  `json:"phase"`   // of the section's boss, from 1; 1 if it has none
	Power    int  `json:"power"`
	Immortal bool `json:"immortal,omitempty"`
}

// Practising reports whether the options are for practice.
func (o Options) Practising() bool { return o.Practice != Practice{} }

// Players returns how many people play at once.
func (o Options) Players() int {
	if o.Seats != (Seats{}) {
		return len(o.Seats.People())
	}
	return 1 + min(o.Partner, 1)
}

// DailySeed returns the UTC date as a number, such as 20261225.
func DailySeed(now time.Time) uint64 {
	year, month, day := now.UTC().Date()
	return uint64(year*10_000 + int(month)*100 + day)
}

// On returns the daily game of a date. In free play, the date also chooses the board and the switches.
func (s Spec) On(day time.Time) Spec {
	s.Seed = DailySeed(day)
	if s.Mode.Takes(BoardChoice) {
		s.Options.Free = snake.Surprise(s.Seed)
	}
	return s
}

// Choices is a set of the groups of Options.
type Choices uint8

// The groups.
const (
	FlightChoice Choices = 1 << iota // difficulty, aircraft and partner
	StageChoice                      // the first stage, and practice
	DailyChoice
	LevelChoice
	BoardChoice // all of free play's
	SeatsChoice // and the party's terms
	MissionChoice
)

// Defaults returns the options that a mode is played with unless others are chosen.
func (m Mode) Defaults() (o Options) {
	if m.Takes(FlightChoice) {
		o.Difficulty, o.Craft = shooter.Normal, 1
	}
	if m.Takes(StageChoice) {
		o.Stage = 1
	}
	if m.Takes(MissionChoice) {
		o.Mission = 1
	}
	if m.Takes(LevelChoice) {
		o.Level = m.Levels().Text(1)
	}
	if m.Takes(BoardChoice) {
		o.Free = snake.FreePlay{Board: snake.Board{Width: 20, Height: 20}, Speed: 2, Fruit: 1}
	}
	if m.Takes(SeatsChoice) {
		o.Seats = Seats{snake.Person, snake.Normal}
	}
	return o
}

// checkChoices returns an error if an option is set that the mode does not take. Their values are for a revision to check.
func (m Mode) checkChoices(o Options) error {
	staged := o.Stage != 0 || o.Practising()
	for _, group := range []struct {
		choice Choices
		set    bool
		name   string
	}{
		{BoardChoice, o.Free != snake.FreePlay{}, "board, speed, fruit or switches to choose"},
		{SeatsChoice, o.Seats != Seats{}, "rivals to choose"},
		{SeatsChoice, o.Party != snake.Party{}, "rounds, teams or pickups to choose"},
		{LevelChoice, o.Level != "", "level to choose"},
		{FlightChoice, o.Difficulty != "" || o.Craft != 0 || o.Partner != 0 || staged, "difficulty, aircraft or stage to choose"},
		{MissionChoice, o.Mission != 0, "mission to choose"},
		{StageChoice, staged, "stage to choose"},
	} {
		if group.set && !m.Takes(group.choice) {
			return fmt.Errorf("%s has no %s", m, group.name)
		}
	}
	if o.Daily && !m.Takes(DailyChoice) {
		return fmt.Errorf("the daily games are %s", join(slices.DeleteFunc(All(), func(m Mode) bool { return !m.Takes(DailyChoice) })))
	}
	if o.Pace == FullPace || !slices.Contains(Paces(), cmp.Or(o.Pace, FullPace)) {
		return fmt.Errorf("there is no slowed pace of %d%%", o.Pace)
	}
	return nil
}
