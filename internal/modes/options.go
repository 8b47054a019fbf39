package modes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// Options are the choices that change a mode's rules. One that a mode does not have is zero.
type Options struct {
	Difficulty shooter.Difficulty `json:"difficulty,omitempty"`
	Craft      int                `json:"craft,omitempty"`   // the first player's aircraft, from 1
	Partner    int                `json:"partner,omitempty"` // the second player's, if there is one
	Stage      int                `json:"stage,omitempty"`   // the campaign's first stage, from 1
	Daily      bool               `json:"daily,omitempty"`   // Endless, with the date for its seed
	Practice   Practice           `json:"practice,omitzero"`

	Level Level          `json:"level,omitempty"` // a garden, or a match's arena
	Free  snake.FreePlay `json:"free,omitzero"`
	Seats Seats          `json:"seats,omitzero"` // of a match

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

// Armada reports whether the mode is played on the campaign's engine, with its aircraft and difficulties.
func (m Mode) Armada() bool { return m == KoreaCampaign || m == KoreaBossRush || m == KoreaEndless }

// Defaults returns the options that a mode is played with unless others are chosen.
func (m Mode) Defaults() (o Options) {
	if m.Armada() {
		o.Difficulty, o.Craft = shooter.Normal, 1
	}
	switch m {
	case KoreaCampaign:
		o.Stage = 1
	case SnakeGarden:
		o.Level = LevelOf(gardens.Level(1))
	case SnakeFree:
		o.Free = snake.FreePlay{Board: snake.Board{Width: 20, Height: 20}, Speed: 2, Fruit: 1}
	case SnakeVersus:
		o.Level, o.Seats = LevelOf(gardens.Arena(1)), Seats{snake.Person, snake.Normal}
	}
	return o
}

// Check returns an error unless the mode can be played with these options.
func (m Mode) Check(o Options) error {
	if err := m.checkSnake(o); err != nil {
		return err
	}
	switch {
	case o.Pace == FullPace || !slices.Contains(Paces(), cmp.Or(o.Pace, FullPace)):
		return fmt.Errorf("there is no slowed pace of %d%%", o.Pace)
	case !m.Armada() && o != Options{Level: o.Level, Free: o.Free, Seats: o.Seats, Pace: o.Pace}:
		return fmt.Errorf("%s has no difficulty, aircraft or stage to choose", m)
	case !m.Armada():
		return nil
	case o.Daily && m != KoreaEndless:
		return fmt.Errorf("only %s has a daily game", KoreaEndless)
	case m != KoreaCampaign && (o.Stage != 0 || o.Practising()):
		return fmt.Errorf("%s has no stage to choose", m)
	}
	return o.checkFlight(m == KoreaCampaign)
}

func (o Options) checkFlight(staged bool) error {
	switch {
	case !slices.Contains(shooter.Difficulties(), o.Difficulty):
		return errors.New("the difficulty is missing")
	case o.Craft < 1 || o.Craft > campaign.Aircraft:
		return fmt.Errorf("there is no craft %d; they go from 1 to %d", o.Craft, campaign.Aircraft)
	case o.Partner < 0 || o.Partner > campaign.Aircraft:
		return fmt.Errorf("there is no partner craft %d; they go from 1 to %d", o.Partner, campaign.Aircraft)
	case staged && (o.Stage < 1 || o.Stage > campaign.Stages):
		return fmt.Errorf("there is no stage %d; the last is %d", o.Stage, campaign.Stages)
	case !o.Practising():
		return nil
	case o.Practice.Power < 1 || o.Practice.Power > shooter.MaxPower:
		return fmt.Errorf("there is no weapon level %d", o.Practice.Power)
	case !slices.Contains(new(campaign.Tables()).Checkpoints(), shooter.Checkpoint{Stage: o.Stage, Section: o.Practice.Section, Phase: o.Practice.Phase}):
		return errors.New("there is no such place to practise from")
	}
	return nil
}

func (o Options) setup() shooter.Setup {
	aircraft := []int{o.Craft - 1, o.Partner - 1}
	setup := shooter.Setup{Difficulty: o.Difficulty, Aircraft: aircraft[:o.Players()], Stage: max(o.Stage-1, 0)}
	if p := o.Practice; o.Practising() {
		setup.Practice = &shooter.Practice{Section: p.Section - 1, Phase: p.Phase - 1, Power: p.Power, Immortal: p.Immortal}
	}
	return setup
}

// Table names a top ten. Games share one when their scores can be compared.
type Table string

// Timed reports whether the table is of the fastest wins, rather than the highest scores.
func (t Table) Timed() bool { return strings.HasPrefix(string(t), string(SnakeGarden)+"/") }

// Table returns the top ten that the game competes in.
func (s Spec) Table() Table {
	name, o := fmt.Sprintf("%s/%d", s.Mode, s.Revision), s.Options
	if o.Difficulty != "" {
		name += fmt.Sprintf("/%s/craft%d", o.Difficulty, o.Craft)
	}
	if o.Partner != 0 {
		name += fmt.Sprintf("+%d", o.Partner)
	}
	if o.Stage > 1 {
		name += fmt.Sprintf("/stage%d", o.Stage)
	}
	if o.Daily {
		name += fmt.Sprintf("/daily%d", s.Seed)
	}
	name += o.snakeTable()
	if o.Pace != 0 {
		name += fmt.Sprintf("/pace%d", o.Pace)
	}
	return Table(name)
}
