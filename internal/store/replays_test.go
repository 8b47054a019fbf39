package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

// game returns a replay of n ticks that was played in minute n. The store never plays one, so it need not verify.
func game(n, score int, unfinished bool) *replay.Replay {
	r := &replay.Replay{Header: replay.Header{Spec: modes.SnakeClassic.Spec(1), Played: minute(n)}}
	for range n {
		r.Tape.Append(input.Frame{})
	}
	r.Result = replay.Result{Ticks: n, Score: score, Outcome: sim.Lost}
	if unfinished {
		r.Result.Outcome = sim.Quit
	}
	return r
}

func kept(dir string) (minutes []int) {
	s, _ := reopen(dir)
	for _, e := range slices.Backward(s.Replays()) {
		minutes = append(minutes, e.Result.Ticks)
	}
	return minutes
}

func TestWhatIsKept(t *testing.T) {
	for _, recordsLost := range []bool{false, true} {
		dir := t.TempDir()
		visit(dir, func(s *Store) {
			for n := 1; n <= 80; n++ {
				name, g := NewName(modes.SnakeClassic, minute(n)), game(n, 0, false)
				switch {
				case n <= 10: // the top ten
					g.Result.Score = 100
					s.SetRecord(table, RecordOf(name, g.Header, "AB"))
				case n == 12:
					name = "renamed.esr"
				case n == 13: // waiting to be continued
					g.Spec, g.Result.Outcome = modes.KoreaClassic.Spec(1), sim.Quit
				case n == 14:
					g.Result.Score, g.Assisted = 500, true
				}
				s.SaveReplay(name, g, "")
				s.Pin(name, n == 11 || n == 15)
				s.Pin(name, n == 11)
			}
		})
		write(t, dir, "replays/snake-classic-20200101-000000-000000.esr", "damaged")
		if recordsLost {
			check(t, os.Remove(filepath.Join(dir, "records.json")))
		}
		visit(dir, (*Store).Prune)

		want := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
		for n := 31; n <= 80; n++ {
			want = append(want, n)
		}
		if got := kept(dir); !slices.Equal(got, want) {
			t.Errorf("records lost: %v; kept %v", recordsLost, got)
		}
	}
}

func TestContinueOffersOnlyAModesLastGame(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		bot := game(3, 0, true)
		bot.Bot = "idle"
		s.SaveReplay("a.esr", game(1, 0, true), "")
		s.SaveReplay("b.esr", game(2, 0, true), "")
		s.SaveReplay("c.esr", bot, "")
		if games := s.Suspended(); len(games) != 1 || games[0].Name != "b.esr" {
			t.Errorf("offered %v", games)
		}
		s.SaveReplay("d.esr", game(4, 0, false), "")
		if games := s.Suspended(); len(games) != 0 {
			t.Errorf("offered %v after a finished game", games)
		}
	})
}

func TestAContinuedGameReplacesItsBeginningOnlyIfItHoldsAllOfIt(t *testing.T) {
	own := NewName(modes.SnakeClassic, minute(1))
	for what, c := range map[string]struct {
		name Name
		old  *replay.Replay
		want []int
	}{
		"as it was left":                 {own, game(5, 0, true), []int{9}},
		"renamed":                        {"keep.esr", game(5, 0, true), []int{5, 9}},
		"played further by another copy": {own, game(12, 0, true), []int{9, 12}},
	} {
		dir := t.TempDir()
		visit(dir, func(s *Store) {
			s.SaveReplay(c.name, c.old, "")
			s.Pin(c.name, true)
			s.SaveReplay("new.esr", game(9, 0, true), c.name)
		})
		if pins, _ := filepath.Glob(filepath.Join(dir, "replays", "*.pin")); !slices.Equal(kept(dir), c.want) || len(pins) != 1 || !exists(strings.TrimSuffix(pins[0], pinSuffix)) {
			t.Errorf("%s: kept %v with the pins %v, want %v", what, kept(dir), pins, c.want)
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestNeitherPracticeNorTakingOverDisplacesAPlayersOwnGames(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) {
		for n := 1; n <= 70; n++ {
			g := game(n, 0, true)
			g.Spec, g.Assisted = modes.KoreaCampaign.Spec(1), n == 3
			if n > 3 {
				g.Options.Practice = modes.Practice{Section: 2, Phase: 1, Power: 1}
			}
			s.SaveReplay(NewName(g.Mode, minute(n)), g, "")
		}
		s.Prune()
	})
	s, _ := reopen(dir)
	if got, offered := kept(dir), s.Suspended(); len(got) != 53 || got[0] != 1 || len(offered) != 2 || offered[1].Result.Ticks != 2 {
		t.Errorf("kept %v, and offered %v", got, offered)
	}
}

func TestAnUnreadableReplayIsListedWithItsCause(t *testing.T) {
	dir := t.TempDir()
	reopen(dir)
	write(t, dir, "replays/empty.esr", "")
	s, _ := reopen(dir)
	if _, err := s.LoadReplay("empty.esr"); err == nil || !strings.Contains(err.Error(), "empty.esr: the file is empty") || s.Replays()[0].Problem == nil {
		t.Errorf("got %v, listed as %+v", err, s.Replays())
	}
}

func TestAGameUnderNewerRulesLeavesAnOldOneToBeContinued(t *testing.T) {
	var entries []Entry
	for i, revision := range append(slices.Repeat([]int{2}, 2*KeptReplays), 1) {
		e := Entry{Name: NewName(modes.KoreaCampaign, time.Unix(int64(i), 0))}
		e.Spec, e.Result.Outcome = modes.KoreaCampaign.Spec(1), sim.Quit
		e.Revision = revision
		entries = append(entries, e)
	}
	old := entries[len(entries)-1].Name
	if games := suspended(entries); len(games) != 2 || games[1].Name != old || slices.Contains(expired(entries, records{}), old) {
		t.Errorf("Continue offers %d games, or the old one is deleted", len(games))
	}
}
