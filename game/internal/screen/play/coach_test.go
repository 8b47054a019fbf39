package play

import (
	"testing"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
)

// awaitWay asks for the coach, and waits for its way.
func awaitWay(b screentest.Booth) *showing {
	b.T.Helper()
	b.Press(device.ShowMe)
	s := screentest.Showing[*showing](b)
	b.Await("the search", func() bool { return !s.search.Busy() })
	if s.way == nil {
		b.T.Fatal("there is no way")
	}
	return s
}

func (b booth) awaitResult() *result {
	b.Until(func() bool { _, over := b.Top().(*result); return over })
	b.Wait(80)
	return screentest.Showing[*result](b.Booth)
}

func TestShowMeLeadsToATryThatSetsNoRecord(t *testing.T) {
	for _, spec := range []modes.Spec{modes.SnakeGarden.Numbered(1), modes.KoreaCampaign.Spec(1)} {
		b := openBooth(t, cli.Launch{})
		b.games.Start(spec)
		b.Steer(input.Up)
		lost := b.awaitResult().game
		s := awaitWay(b.Booth)
		from := s.way.Start.Status().Ticks
		if from >= s.Tick || from+len(s.way.Frames) <= s.Tick {
			t.Errorf("%s: the way goes from tick %d for %d, and the mishap is at %d", spec.Mode, from, len(s.way.Frames), s.Tick)
		}
		b.Wait(2 * len(s.way.Frames))
		if status := s.game.Status(); status.Over() || status.Hits != s.way.Start.Status().Hits {
			t.Errorf("%s: the way that was shown ends with %+v", spec.Mode, status)
		}
		b.Press(device.Confirm)
		if tried := b.Recording(); !tried.Assisted || tried.Result.Ticks != from || tried.Seed != lost.Seed {
			t.Errorf("%s: the try is %+v", spec.Mode, tried.Header)
		}
	}
}

func TestAfterAHitInAMissionThePauseMenuOffersTheCoach(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.games.Start(modes.KoreaMission.Numbered(2))
	b.Until(b.game().coachable)
	b.Press(device.Pause)
	screentest.NewTour(b.Booth).Stop("paused after a hit")
	b.Click(b.Where(b.Words.Say(lang.ShowMe)))
	s := screentest.Showing[*showing](b.Booth)
	b.Await("the way", func() bool { return s.way != nil })
	b.Click(b.Where(b.Words.Say(lang.TryIt)))
	if tried := screentest.Showing[*Screen](b.Booth).session.Game().Status(); tried.Hits != 0 || tried.Ticks >= s.Tick {
		t.Errorf("the try begins at %+v", tried)
	}
}

func TestTheResultLeadsToPracticeWhereItCostMost(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.games.Start(modes.KoreaCampaign.Spec(1))
	actions := b.awaitResult().lessonActions()
	if len(actions) < 2 || len(actions) > 4 {
		t.Fatalf("%d lessons", len(actions))
	}
	b.Click(b.Where(b.Words.Say(actions[1].Label)))
	b.games.RetryOnHit = true
	first := b.game()
	if !first.practising() {
		t.Fatalf("it leads to %+v", b.Recording().Options)
	}
	b.Until(func() bool { return b.game() != first })
	if was, now := first.session.Game().Status(), b.Recording(); was.Hits != 1 || now.Options != first.session.Header().Options {
		t.Errorf("practice began again after %d hits, as %+v", was.Hits, now.Options)
	}
}

func TestARaceIsTheSameGameBesideAGhost(t *testing.T) {
	for _, mode := range []modes.Mode{modes.KoreaCampaign, modes.KoreaClassic, modes.SnakeFree} {
		b := openBooth(t, cli.Launch{})
		b.games.Start(mode.Spec(0))
		b.Steer(input.Up)
		rival := b.awaitResult().game
		b.games.Race(rival)
		b.Steer(input.Up)
		b.Wait(40)
		if p := b.game(); b.Recording().Spec != rival.Spec || p.ghost.game.Checksum() != p.session.Game().Checksum() {
			t.Errorf("%s: the same keys in the race led elsewhere than the ghost's", mode)
		}
	}
}

func TestAPersonsPlayEarnsDeedsAndFiguresAndABotsDoesNot(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.games.StartAt(Origin{}, modes.SnakeGarden.Numbered(1), modes.Skilled)
	b.awaitResult()
	if figures := b.Data.Figures(); len(figures) > 0 {
		t.Errorf("a bot made figures: %v", figures)
	}
	for number := 1; number <= 3; number++ {
		b.games.Start(modes.SnakeGarden.Numbered(number))
		b.PlayAs(modes.Skilled)
		if got := b.Data.Unlocked(deeds.Prizes(deeds.Snake)[1]); got != (number == 3) {
			t.Errorf("after %d levels, unlocked: %v", number, got)
		}
	}
	if figures := b.Data.Figures(); !b.Data.Earned("three-gardens") || figures[deeds.Crawls] != 3 || figures[deeds.Bites] == 0 {
		t.Errorf("the figures are %v", figures)
	}
}

func TestNoTextOverflowsInAMissionOrWithTheCoach(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	for _, number := range present.Of(modes.KoreaMission).Course.Path() {
		g.games.Start(modes.KoreaMission.Numbered(number))
		g.Wait(30)
		g.settled("mission ", number)
	}
	g.finish("mission lost")
	awaitWay(g.Booth)
	g.ByDevice("show me")
	s, _ := cabinet.Find[*showing](g.Cabinet)
	s.way = nil
	g.Stop("no way")
	g.games.Start(modes.SnakeGarden.Numbered(1))
	g.Steer(input.Up)
	w := g.game().session.witness
	w.done = deeds.All()
	for i := range w.done {
		w.shown = i*plaqueTicks + plaqueTicks/2
		g.Stop("plaque ", i)
	}
}
