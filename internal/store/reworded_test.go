package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
)

func reworded(level modes.Level) modes.Spec {
	other := level.Read()
	other.Name, other.Author, other.Hint = "Other: name", "", "goal: 3"
	return modes.SnakeGarden.With(modes.Options{Level: modes.LevelOf(other)})
}

func TestOnlyWordingLeavesALevelsTableAsItIs(t *testing.T) {
	spec := modes.SnakeGarden.Spec(1)
	faster := spec.Options.Level.Read()
	faster.Speed++
	if reworded(spec.Options.Level).Table() != spec.Table() || modes.SnakeGarden.With(modes.Options{Level: modes.LevelOf(faster)}).Table() == spec.Table() {
		t.Error("rewording changes the table, or a new speed does not")
	}
}

func TestRecordsUnderALevelsWholeTextCarryOver(t *testing.T) {
	const own modes.Level = "name: Yard\nhint: Mind the wall.\ngoal: 2\nspeed: 8\n\n#######\n#..>..#\n#.....#\n#######\n"
	for name, c := range map[string]struct {
		level modes.Level
		plant func(s *Store, game *replay.Replay)
	}{
		"found in a replay": {own, func(s *Store, game *replay.Replay) { s.SaveReplay("kept.esr", game, "") }},
		"found on the shelf": {own, func(s *Store, _ *replay.Replay) {
			_, err := s.Shelf().Save(LevelSave{Title: "Yard", Data: []byte(own)})
			check(t, err)
		}},
		"built in": {level: firstArena(t), plant: func(*Store, *replay.Replay) {}},
	} {
		dir, spec := t.TempDir(), modes.SnakeGarden.With(modes.Options{Level: c.level, Pace: 50})
		old, later := Record{Initials: "OLD", Ticks: 100, Replay: "kept.esr"}, Record{Initials: "NEW", Ticks: 200, Replay: "later.esr"}
		s := Open(dir)
		s.SetRecord(spec.Table().On(c.level.WordedDigest()), old)
		s.SetRecord(spec.Table(), later)
		c.plant(s, run.Start(spec, "").Replay())
		check(t, s.Close())

		table := reworded(c.level)
		table.Options.Pace = 50
		for _, when := range []string{"at once", "once the level's text is gone"} {
			s = Open(dir)
			if top := s.TopTen(table.Table()); !slices.Equal(top, []Record{old, later}) || len(s.view().records.Tables) != 1 {
				t.Errorf("%s, %s: the tables are %v", name, when, s.view().records.Tables)
			}
			check(t, s.Close())
			check(t, errors.Join(os.RemoveAll(filepath.Join(dir, replaysDir)), os.RemoveAll(filepath.Join(dir, levelsDir))))
		}
	}
}

// firstArena returns a built-in level in the very words of version 0.1.0.
func firstArena(t *testing.T) modes.Level {
	t.Helper()
	game, err := replay.Load("../run/testdata/snake-versus-skilled.esr")
	check(t, err)
	return game.Options.Level
}
