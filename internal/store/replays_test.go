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
		"played further by another copy": {own, game(12, 0, true), []int{12, 9}},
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

// drop puts a game in the replays folder as another program would.
func drop(t *testing.T, dir string, g *replay.Replay) Name {
	t.Helper()
	data, err := g.Encode()
	check(t, err)
	name := NewName(g.Mode, g.Played)
	check(t, os.MkdirAll(filepath.Join(dir, replaysDir), 0o777))
	write(t, dir, name.file(), string(data))
	return name
}

func TestKeepingAndContinuingDoNotTrustTheClock(t *testing.T) {
	for how, store := range map[string]func(dir string, g *replay.Replay){
		"found": func(dir string, g *replay.Replay) { drop(t, dir, g) },
		"saved": func(dir string, g *replay.Replay) {
			visit(dir, func(s *Store) { s.SaveReplay(NewName(g.Mode, g.Played), g, "") })
		},
	} {
		dir := t.TempDir()
		for n := range KeptReplays {
			g := game(n, 0, false)
			g.Played = time.Now().AddDate(1, 0, 0)
			store(dir, g)
		}
		name := NewName(modes.SnakeClassic, minute(1))
		visit(dir, func(s *Store) {
			s.SaveReplay(name, game(700, 0, true), "")
			s.Prune()
		})
		if s, _ := reopen(dir); len(s.Suspended()) != 1 || s.Suspended()[0].Name != name || s.Replays()[0].Name != name {
			t.Errorf("after games %s with next year's date, Continue offers %v", how, s.Suspended())
		}
	}
}

func TestAFoundGameFromTheFutureHidesNoOther(t *testing.T) {
	dir, ahead := t.TempDir(), game(5, 0, false)
	ahead.Played = time.Now().Add(8 * time.Hour)
	drop(t, dir, ahead)
	name := drop(t, dir, game(700, 0, true))
	if s, _ := reopen(dir); len(s.Suspended()) != 1 || s.Suspended()[0].Name != name {
		t.Errorf("Continue offers %v", s.Suspended())
	}
}

func TestAFriendsReplayIsNotPushedOutByGamesPlayedHere(t *testing.T) {
	dir := t.TempDir()
	theirs := game(1, 0, false)
	theirs.Assisted = true // so that no top ten keeps it
	name := drop(t, dir, theirs)
	visit(dir, func(s *Store) {
		for n := 2; n < 2*KeptReplays; n++ {
			s.SaveReplay(NewName(modes.SnakeClassic, minute(n)), game(n, n, false), "")
		}
		s.Prune()
	})
	if got := kept(dir); len(got) != KeptReplays+1 || !exists(filepath.Join(dir, name.file())) {
		t.Errorf("kept %v", got)
	}
}

func TestAttemptsGivenUpAreNeverOfferedAndPushNothingOut(t *testing.T) {
	dir, waiting := t.TempDir(), NewName(modes.SnakeClassic, minute(1))
	visit(dir, func(s *Store) {
		s.SaveReplay(waiting, game(900, 0, true), "")
		for n := range 2 * KeptReplays {
			name := NewName(modes.SnakeClassic, minute(2))
			s.SaveReplay(name, game(BriefTicks-1+min(n, 1), 0, true), "")
			s.GiveUp(name)
		}
		s.Prune()
		if offered := s.Suspended(); len(offered) != 1 || offered[0].Name != waiting {
			t.Errorf("at once, Continue offers %v", offered)
		}
	})
	s, _ := reopen(dir)
	if offered, got := s.Suspended(), kept(dir); len(offered) != 1 || offered[0].Name != waiting || len(got) != KeptReplays+1 || slices.Contains(got, BriefTicks-1) {
		t.Errorf("Continue offers %v, of %v", offered, got)
	}
}

func TestAGameStartedByMistakeDoesNotDisplaceALongOne(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		s.SaveReplay("long.esr", game(9000, 0, true), "")
		s.SaveReplay("slip.esr", game(30, 0, true), "")
		if offered := s.Suspended(); len(offered) != 2 {
			t.Errorf("offered %v", offered)
		}
	})
}

func TestARenamedReplayKeepsItsRecordItsPinAndItsPlace(t *testing.T) {
	dir := t.TempDir()
	best, last := NewName(modes.SnakeClassic, minute(1)), NewName(modes.SnakeClassic, minute(2))
	visit(dir, func(s *Store) {
		s.SaveReplay(best, game(5, 70, false), "")
		s.SetRecord(table, RecordOf(best, game(5, 70, false).Header, "AB"))
		s.SaveReplay(last, game(700, 0, true), "")
		s.Pin(best, true)
		s.Prune()
	})
	for _, renamed := range []Name{"my best.esr", Name(strings.Repeat("뱀", 83) + ".esr")} {
		check(t, os.Rename(filepath.Join(dir, best.file()), filepath.Join(dir, renamed.file())))
		check(t, os.Rename(filepath.Join(dir, last.file()), filepath.Join(dir, ("x"+last).file())))
		best, last = renamed, "x"+last
		for run := range 2 {
			s, notices := reopen(dir)
			if all := s.Replays(); notices != "" || s.TopTen(table)[0].Replay != best || !all[1].Pinned || all[0].Pinned || s.Suspended()[0].Name != last {
				t.Errorf("run %d: %q; records %v, replays %+v", run, notices, s.TopTen(table), all)
			}
		}
	}
	if pins, _ := filepath.Glob(filepath.Join(dir, replaysDir, "*"+pinSuffix)); len(pins) != 1 {
		t.Errorf("the pins are %v", pins)
	}
}
