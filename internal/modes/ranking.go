package modes

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// Table names a top ten. Games share one when their scores can be compared.
type Table string

// Timed reports whether the table is of the fastest wins, rather than the highest scores.
func (t Table) Timed() bool { return t.Mode().row().timed }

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
	if o.Mission != 0 {
		name += fmt.Sprintf("/mission%d", o.Mission)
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

// snakeTable is the part of a Table's name for the snake's options.
func (o Options) snakeTable() (name string) {
	if o.Level != "" {
		name += "/" + string(o.Level.Digest())
	}
	if o.Seats != (Seats{}) {
		name += "/" + o.Seats.String()
	}
	if p := o.Party; p != (snake.Party{Guests: p.Guests}) {
		name += fmt.Sprintf("/rounds%d/speed%d/teams-%t/pickups-%t/%s", p.Rounds, p.Speed, p.Teams, !p.NoPickups, p.Switches)
	}
	if f := o.Free; f != (snake.FreePlay{}) {
		name += fmt.Sprintf("/%dx%d/speed%d/fruit%d", f.Board.Width, f.Board.Height, f.Speed, f.Fruit)
	}
	if o.Free.Switches != 0 {
		name += "/" + o.Free.Switches.String()
	}
	return name
}

// Digest is a short name for a level.
type Digest string

// Digest returns a name that changes with anything but the level's wording.
func (l Level) Digest() Digest { return digestOf(snake.Unworded(string(l))) }

// WordedDigest returns the name that version 0.1.0 kept the level's records under.
func (l Level) WordedDigest() Digest { return digestOf(string(l)) }

func digestOf(text string) Digest { return Digest(fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))) }

// levelPart is where the name of a table that has a level has its Digest.
const levelPart = 2

// Level returns the level that the table is for, if any.
func (t Table) Level() (Digest, bool) {
	parts := strings.Split(string(t), "/")
	if len(parts) <= levelPart || !t.Mode().Takes(LevelChoice) {
		return "", false
	}
	return Digest(parts[levelPart]), true
}

// On returns the same table for another level. It must have one.
func (t Table) On(level Digest) Table {
	parts := strings.Split(string(t), "/")
	parts[levelPart] = string(level)
	return Table(strings.Join(parts, "/"))
}

// Terms returns the parts of the table's name after its mode: the revision, and then the options.
func (t Table) Terms() []string { return strings.Split(string(t), "/")[1:] }

// Mode returns the table's, which may be unknown here.
func (t Table) Mode() Mode {
	name, _, _ := strings.Cut(string(t), "/")
	return Mode(name)
}

// Ranks reports whether a game that ended so may enter its top ten. One on
// a level or a mission must have been won, and a match played by one person against bots.
func (s Spec) Ranks(outcome sim.Outcome) bool {
	if s.Mode.Takes(LevelChoice|MissionChoice) && !s.Mode.Takes(SeatsChoice) && outcome != sim.Won {
		return false
	}
	return !s.Options.Practising() && (!s.Mode.Takes(SeatsChoice) || slices.Equal(s.Options.Seats.People(), []int{0}))
}
