package main

import (
	"bytes"
	"os"
	"testing"

	"eaglesnake/internal/run"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

func TestThePageListsTodaysLevels(t *testing.T) {
	page, err := os.ReadFile("../../../" + pagePath)
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := withTable(page, builtIn())
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(page, fresh) {
		t.Errorf("%s is out of date; run make stars", pagePath)
	}
}

func TestOnlyTheRowsOfThePageChange(t *testing.T) {
	level := &snake.Level{Name: "Yard", Garden: snake.Snow, Hint: "Eat.", Task: snake.Eat, Goal: 5, Speed: 6, ThreeStars: 7, TwoStars: 8}
	got, err := withTable([]byte("above\n"+tableHead+"| old |\n| older |\n\nbelow\n"), []*snake.Level{level})
	if want := "above\n" + tableHead + "| 1 Yard | snow | Eat. | eat | 5 | 6 | 7 s | 8 s |\n\nbelow\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := withTable([]byte("prose\n"), nil); err == nil {
		t.Error("a page with no table was accepted")
	}
}

func TestTheRecordedGameHoldsTheTimesThatItSet(t *testing.T) {
	level := gardens.Level(1)
	level.Goal, level.ThreeStars, level.TwoStars = 5, 0, 0
	game, err := setStars(level)
	if err != nil {
		t.Fatal(err)
	}
	if err := run.Verify(game); err != nil {
		t.Fatal(err)
	}
	if stars := game.Options.Level.Read().Stars(game.Result.Ticks); stars != 3 {
		t.Errorf("it earns %d stars", stars)
	}
}

func TestALevelThatTheBotLosesGetsNoStars(t *testing.T) {
	level, err := snake.Parse([]byte("#####\n#..>#\n#####"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := setStars(level); err == nil || level.ThreeStars != 0 {
		t.Errorf("got %d s, %v", level.ThreeStars, err)
	}
}
