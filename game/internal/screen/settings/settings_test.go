package settings

import (
	"fmt"
	"slices"
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

func TestNoTextOverflowsInControls(t *testing.T) {
	t.Parallel()
	g := screentest.NewTour(screentest.Open(t, cli.Launch{}))
	r := &controlsScreen{cab: g.Cabinet}
	g.Open(r)
	for r.owner = range controls.Everyone + 1 {
		for i, e := range r.entries() {
			r.menu.Focus = i
			if e.cell == nil || e.cell.Device == controls.Keyboard && e.cell.place == 0 {
				g.Stop("controls ", int(r.owner), " ", i)
			}
		}
	}
	g.ByDevice("controls")
	r.owner, r.menu.Focus = 0, 0
	cells := cellsOf(0, controls.Loop)
	for i, at := range cells {
		r.capture = &capture{cell: at, left: captureTicks, refused: i == 1}
		g.Stop("capture ", i)
	}
	r.capture = nil
	for i, at := range cells[:2] {
		r.offer(at, "ShiftRight")
		g.Stop("clash ", i)
	}
	r.offerReset()
	g.Stop("reset")
}

func TestNoTextOverflowsInOptions(t *testing.T) {
	t.Parallel()
	g := screentest.NewTour(screentest.Open(t, cli.Launch{}))
	OpenOptions(g.Cabinet)
	o := screentest.Showing[*optionsScreen](g.Booth)
	for o.tab = range store.Pages() {
		g.ByFocus(fmt.Sprint("options ", o.tab), &o.menu, o.choices)
	}
}

func TestEverySettingOnAPageIsSavedAsItIsStepped(t *testing.T) {
	b := screentest.Open(t, cli.Launch{})
	b.Speak("")
	before := b.Settings()
	for tab, page := range store.Pages() {
		OpenOptions(b.Cabinet)
		b.Press(slices.Repeat([]device.Command{device.Right}, tab)...)
		for range before.On(page) {
			b.Press(device.Down, device.Right)
		}
	}
	b.Close()

	after := screentest.Open(t, cli.Launch{DataDir: b.Launch.DataDir}).Data.Settings()
	for _, page := range store.Pages() {
		for _, was := range before.On(page) {
			if after.Find(was.Key).Value == was.Value {
				t.Errorf("%s is still %s", was.Key, was.Value)
			}
		}
	}
}

func TestAFlagsSettingIsSavedOnlyOnceThePlayerChangesIt(t *testing.T) {
	b := screentest.Open(t, cli.Launch{Mute: true, Fullscreen: true, Language: language.Korean})
	LookButton(b.Cabinet).Do()
	if now, saved := b.Settings(), b.Data.Settings(); !now.Mute || !now.Fullscreen || now.Language != language.Korean || saved.Mute || saved.Fullscreen || saved.Language != language.Auto {
		t.Errorf("in force %+v, and saved %+v", now, saved)
	}
	OpenOptions(b.Cabinet)
	b.Press(device.Down, device.Right, device.Mute)
	if now := b.Settings(); now.Mute || now.Language != language.Chinese || b.Data.Settings().Language != language.Chinese {
		t.Errorf("in force %+v", now)
	}
}
