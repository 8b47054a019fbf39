package store

import (
	"strings"
	"testing"

	"eaglesnake/internal/controls"
)

func TestControlsSurviveARestart(t *testing.T) {
	dir, want := t.TempDir(), controls.Default()
	edit := func(s *controls.Scheme) {
		s.Bind(controls.Binding{Owner: 0, Action: controls.Bomb}, 0, "K")
		s.Bind(controls.Binding{Owner: 3, Action: controls.Fire, Device: controls.Pad}, 1, "axis5+")
		s.Bind(controls.Binding{Owner: controls.Everyone, Action: controls.Mute}, 0, "")
		s.GivePad(0, 2)
		s.GivePad(1, 0)
		s.DeadZone, s.Rumble, s.Players[1].AlwaysFire = 40, false, true
	}
	edit(&want)
	visit(dir, func(s *Store) { s.ChangeControls(edit) })
	if s, notices := reopen(dir); s.Controls() != want || notices != "" {
		t.Errorf("%+v, with %q", s.Controls(), notices)
	}
}

func TestABadControlIsNamedAndResetsOnlyItself(t *testing.T) {
	want := controls.Default()
	want.Set(controls.Binding{Owner: 0, Action: controls.Loop}, controls.Pair{"V", "Digit1"})
	for key, value := range map[string]string{
		"dead_zone": "90", "rumble": "null", "player1.pad": "0", "player9.fire.keys": `"F"`,
		"player1.fire.keys": `"Spcae"`, "player1.bomb.keys": `"Escape"`, "player1.up.keys": `"B, N, M"`, "player1.fire.pad": `["south"]`,
		"everyone.mute.keys": `"M"`, "player2.fire.keys": `"W"`,
	} {
		dir := t.TempDir()
		write(t, dir, "controls.json", `{"Player1.Loop.Keys": "v digit1", "`+key+`": `+value+`}`)
		if s, notices := reopen(dir); s.Controls() != want || !strings.Contains(notices, `"`+key+`"`) || strings.Contains(notices, "\n") {
			t.Errorf("%s = %s gave %q", key, value, notices)
		}
	}
}

func TestNewerControlsAreLeftAlone(t *testing.T) {
	dir, newer := t.TempDir(), `{"version": 2, "rumble": 0.5}`
	write(t, dir, "controls.json", newer)
	notices := visit(dir, func(s *Store) { s.ChangeControls(func(c *controls.Scheme) { c.DeadZone = 10 }) })
	if !strings.Contains(notices, "newer version") || read(dir, "controls.json") != newer {
		t.Errorf("%q", notices)
	}
}

func BenchmarkReadingControls(b *testing.B) {
	text, err := controlsDocument().blank.MarshalJSON()
	for err == nil && b.Loop() {
		_, err = decodeControls(text, func(warning error) { b.Fatal(warning) })
	}
	if err != nil {
		b.Fatal(err)
	}
}
