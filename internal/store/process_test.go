package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
)

// TestMain lets the test binary stand in for a copy of the game that saves over and over.
func TestMain(m *testing.M) {
	dir := os.Getenv("STORE_TEST_DIR")
	if dir == "" {
		m.Run()
		return
	}
	for n := 0; ; n++ {
		own := modes.Table(fmt.Sprint(os.Getpid(), "/", n))
		s := Open(dir)
		s.SetRecord(own, record(n, n))
		s.ChangeSettings(func(s *Settings) { s.Mute = n%2 == 0 })
		s.Earn(deeds.ID(own))
		s.AddFigures(deeds.Figures{deeds.Kills: 1})
		s.SaveReplay("game.esr", game(1+n%200, n, true), "")
		if err := s.Close(); err != nil || len(s.Notices()) > 0 {
			fmt.Println("failed:", err)
			return
		}
		fmt.Println(own)
	}
}

// saver is such a copy. It names each record once it is safe.
type saver struct {
	process *exec.Cmd
	saved   *bufio.Scanner
}

func startSaver(t *testing.T, dir string) saver {
	t.Helper()
	process := exec.Command(os.Args[0])
	process.Env = append(os.Environ(), "STORE_TEST_DIR="+dir)
	out, err := process.StdoutPipe()
	check(t, err)
	check(t, process.Start())
	return saver{process, bufio.NewScanner(out)}
}

// killAfter waits for some records and a moment more, and returns all that were safe at the kill.
func (s saver) killAfter(records int, moment time.Duration) (saved []modes.Table) {
	for s.saved.Scan() {
		saved = append(saved, modes.Table(s.saved.Text()))
		if len(saved) == records {
			time.Sleep(moment)
			_ = s.process.Process.Kill()
		}
	}
	_ = s.process.Wait() // it was killed
	return saved
}

func requireAll(t *testing.T, dir string, saved []modes.Table) *Store {
	t.Helper()
	s, notices := reopen(dir)
	if notices != "" || len(s.Replays()) != 1 || s.Replays()[0].Problem != nil {
		t.Fatalf("notices %q, replays %+v", notices, s.Replays())
	}
	for _, own := range saved {
		if len(s.TopTen(own)) != 1 || !s.Earned(deeds.ID(own)) {
			t.Fatalf("the record or the deed %q is lost", own)
		}
	}
	if kills := s.Figures()[deeds.Kills]; kills < len(saved) || kills > len(s.Tables()) {
		t.Fatalf("%d were counted, in %d visits that ended and %d that began", kills, len(saved), len(s.Tables()))
	}
	return s
}

func TestKillsInMidSaveLoseNothing(t *testing.T) {
	dir, dice := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	visit(dir, func(s *Store) { s.ChangeSettings(func(s *Settings) { s.Initials = "OLD" }) })
	var saved []modes.Table
	for range 100 {
		saved = append(saved, startSaver(t, dir).killAfter(1, time.Duration(dice.IntN(8000))*time.Microsecond)...)
		if s := requireAll(t, dir, saved); s.Settings().Initials != "OLD" {
			t.Fatalf("the settings are %+v", s.Settings())
		}
	}
}

func TestTwoCopiesLoseNoneOfEachOthersRecords(t *testing.T) {
	dir := t.TempDir()
	first, second := startSaver(t, dir), startSaver(t, dir)
	fromSecond := make(chan []modes.Table)
	go func() { fromSecond <- second.killAfter(40, 0) }()
	saved := slices.Concat(first.killAfter(40, 0), <-fromSecond)
	requireAll(t, dir, saved)
	if len(saved) < 80 {
		t.Errorf("only %d records were saved", len(saved))
	}
}

func TestTwoOpenStoresShareOneTable(t *testing.T) {
	dir := t.TempDir()
	first, second := Open(dir), Open(dir)
	first.SetRecord(table, record(1, 1))
	first.ChangeSettings(func(s *Settings) { s.Mute = true })
	check(t, first.Close())
	second.SetRecord(table, record(2, 2))
	second.ChangeSettings(func(s *Settings) { s.Look = Retro })
	check(t, second.Close())
	if s, _ := reopen(dir); !slices.Equal(scores(s.TopTen(table)), []int{2, 1}) || !s.Settings().Mute || s.Settings().Look != Retro {
		t.Errorf("records %v, settings %+v", s.TopTen(table), s.Settings())
	}
}
