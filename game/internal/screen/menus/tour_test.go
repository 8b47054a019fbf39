package menus

import (
	"strings"
	"testing"
	"testing/fstest"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/replays"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

func tourMenus(g screentest.Tour, m *Menus) {
	m.Title()
	g.ByDevice("title")
	replays.OpenList(g.Cabinet, m.games)
	g.ByDevice("replays")
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		m.showLobby(family, 0)
		l := screentest.Showing[*lobby](g.Booth)
		for l.item = range l.items() {
			l.menu.Focus = l.item
			g.ByDevice("lobby ", int(family), l.item)
			for i := range 3 * len(l.options()) {
				if option := l.options()[i/3]; option.Label != lang.Continue {
					option.Do()
					g.Stop("lobby option")
				}
			}
		}
	}
	m.showRecords()
	r := screentest.Showing[*records](g.Booth)
	for tab, part := range r.tabs() {
		for page := range max(1, len(part.pages)) {
			r.tab, r.page = tab, page
			g.Stop("records ", tab, page)
		}
	}
	r.open(3)
	g.ByFocus("unlocks", &r.menu, r.choices)
	before := g.Data.Settings()
	m.FreePlay(modes.SnakeFree.Spec(0))
	f := screentest.Showing[*freePlay](g.Booth)
	g.ByFocus("free play", &f.menu, f.choices)
	m.Versus(modes.SnakeVersus.Spec(0))
	v := screentest.Showing[*versus](g.Booth)
	g.ByFocus("versus", &v.menu, v.choices)
	before.Difficulty, before.Craft, before.Partner = shooter.Normal, 1, 0
	g.Data.ChangeSettings(func(s *store.Settings) { *s = before })
}

func TestNoTextOverflowsWithOrWithoutStoredGames(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	g := screentest.NewTour(b.Booth)
	tourMenus(g, b.menus)
	b.menus.games.Start(modes.SnakeGarden.Spec(0))
	b.PlayAs(modes.Skilled)
	for _, ticks := range []int{7000, 30} { // a game that is over, and then one to continue
		for _, mode := range modes.All() {
			b.menus.games.Start(mode.Spec(0))
			b.Steer(input.Up)
			for tick := 0; tick < ticks && !strings.Contains(b.WindowTitle(), b.Words.Say(lang.GameEnded.With(nil))); tick++ {
				b.Wait(1)
			}
		}
	}
	tourMenus(g, b.menus)
}

func TestNoTextOverflowsInPracticeTheMapOrADemo(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	g, m := screentest.NewTour(b.Booth), b.menus
	all := new(revisions.Newest().Tables()).Checkpoints()
	for _, place := range all {
		g.Data.Visit(place)
	}
	m.Practice(modes.KoreaCampaign.Spec(0))
	for _, from := range all {
		m.practice.from, m.practice.immortal, m.games.Hitboxes = from, true, from.Stage == 2
		g.Stop("practice ", from)
	}
	for number := 1; number <= gardens.Levels; number++ {
		m.GardenMap(modes.SnakeGarden.Numbered(number))
		g.Stop("map ", number)
	}
	g.Press(device.Confirm)
	g.Wait(10)
	g.Stop("locked")
	for _, mode := range []modes.Mode{modes.SnakePuzzle, modes.KoreaMission} {
		for _, number := range present.Of(mode).Course.Path() {
			m.Chapters(mode.Numbered(number))
			g.Stop(mode, number)
		}
	}
	g.ChangeSettings(func(s *store.Settings) {
		s.Seats, s.Party.Teams = modes.Seats{snake.Person, snake.Person, snake.Normal, snake.Person}, true
	})
	m.guests[1].Name = "Wwwwwwwwww"
	m.Versus(modes.SnakeVersus.Spec(0))
	g.Stop("party")
	g.Press(device.Left, device.Confirm)
	screentest.Showing[*joining](b.Booth).press(2, input.Up, false)
	g.ByDevice("joining")
	for _, mode := range demoModes() {
		m.showDemo(mode)
		g.Stop(mode, " demo")
	}
	m.Title()
	g.Tick(device.State{
		Dropped: fstest.MapFS{"a.esr": {Data: []byte("\x89")}, "b.txt": {Data: []byte("speed: fast")}},
	})
	g.Tell(lang.PadUnplugged.With(lang.Int(1)))
	g.Wait(10)
	g.Stop("notices")
}
