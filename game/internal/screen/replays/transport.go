package replays

import (
	"math"
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// transport is where the viewer's controls go, in a bar under the game.
type transport struct {
	picture, bar, timeline gfx.Rect
	speed, inputs          gfx.Rect
	hints                  gfx.Rect // empty when a side panel shows them
	buttons                []transportButton
}

// transportButton does what a key would.
type transportButton struct {
	box     gfx.Rect
	command device.Command
}

func layOutTransport(screen gfx.Rect) (t transport) {
	if ui.Phone(screen) {
		return layOutPhoneTransport(screen)
	}
	t.bar = gfx.R(0, screen.H-126, screen.W, 126)
	if screen.W < 1.4*screen.H {
		t.bar = gfx.R(0, screen.H-166, screen.W, 166)
		t.hints = gfx.R(8, screen.H-44, screen.W-16, 40)
	}
	t.picture = gfx.R(0, 0, screen.W, t.bar.Y)
	inner := gfx.Around(t.bar.Centre(), min(screen.W-28, 1500), t.bar.H)
	t.timeline = gfx.R(inner.X+86, inner.Y+32, inner.W-172, 12)

	x, y := inner.X, inner.Y+66
	place := func(width float64) gfx.Rect {
		x += width + 6
		return gfx.R(x-width-6, y, width, 46)
	}
	button := func(width float64, command device.Command) {
		t.buttons = append(t.buttons, transportButton{place(width), command})
	}
	inputs := min(430, inner.W-602)
	space := (inner.W - 602 - inputs) / 4
	button(80, device.Back)
	x += space
	button(44, device.StepBack)
	button(56, device.PlayPause)
	button(44, device.StepOn)
	x += space
	button(38, device.Down)
	t.speed = place(66)
	button(38, device.Up)
	x += space
	t.inputs = place(inputs)
	x += space
	button(138, device.TakeOver)
	button(44, device.More)
	return t
}

// layOutPhoneTransport has two rows of buttons, and leaves out the players' keys.
func layOutPhoneTransport(screen gfx.Rect) (t transport) {
	t.bar = gfx.R(0, screen.H-204, screen.W, 204)
	t.picture = gfx.R(0, 0, screen.W, t.bar.Y+ui.PhoneFoot) // the bar covers the room for thumbs
	t.timeline = gfx.R(86, t.bar.Y+34, screen.W-172, 12)
	upper, lower := ui.Row(gfx.R(8, t.bar.Y+74, screen.W-16, 56), 6, 6), ui.Row(gfx.R(8, t.bar.Y+138, screen.W-16, 56), 3, 6)
	t.speed = upper[4]
	t.buttons = []transportButton{
		{upper[0], device.StepBack}, {upper[1], device.PlayPause}, {upper[2], device.StepOn}, {upper[3], device.Down}, {upper[5], device.Up},
		{lower[0], device.Back}, {lower[1], device.TakeOver}, {lower[2], device.More},
	}
	return t
}

// point works the transport with the mouse or a finger, and returns the commands of the buttons clicked.
func (v *viewer) point(in device.State) (commands device.Command) {
	t := layOutTransport(v.cab.Bounds)
	v.pointer = in.At
	from, grabbed := in.Grabbed()
	v.scrubbing = in.Held && v.scrubbing || grabbed && t.timeline.Inset(-22).Contains(from)
	if v.scrubbing {
		v.seek(v.tickAt(t.timeline, in.At.X))
	}
	if in.Scroll != 0 {
		v.seek(v.playback.Tick() + in.Scroll*skipTicks/5)
	}
	for _, button := range t.buttons {
		if in.Clicked && button.box.Contains(in.At) {
			commands |= button.command
		}
	}
	if in.Clicked && in.At.Y < t.bar.Y {
		commands |= device.PlayPause
	}
	return commands
}

func (v *viewer) tickAt(timeline gfx.Rect, x float64) int {
	return int(math.Round(gfx.Clamp((x-timeline.X)/timeline.W, 0, 1) * float64(v.playback.Len())))
}

func (v *viewer) Draw(c gfx.Canvas) {
	t := layOutTransport(c.Bounds())
	width := t.picture.W / ui.Scale(t.picture.Size())
	if ui.Phone(c.Bounds()) {
		width = t.picture.W
	}
	v.view.Draw(c.Window(t.picture, width), v.cab.Style(v.lead()))
	c.Shade(t.bar, ui.Navy, ui.Night)
	c.Fill(gfx.R(0, t.bar.Y, t.bar.W, 2), 0xc9973aff)
	v.drawTimeline(c, t.timeline)
	for _, button := range t.buttons {
		v.drawButton(c, button)
	}
	rate := ui.Figures("%g×", float64(v.speed)/float64(play.NormalSpeed))
	c.Text(rate, t.speed.Centre(), ui.Strong(23).In(ui.Gold).Aligned(gfx.Centre).Within(t.speed.W))
	if t.inputs.W > 0 {
		v.drawInputs(c, t.inputs)
	}
	if t.hints.W > 0 {
		ui.HintRow(c, t.hints, viewerHints(v.cab)[:6]...)
	}
}

func (v *viewer) drawTimeline(c gfx.Canvas, track gfx.Rect) {
	p := v.playback
	share := func(tick int) float64 { return float64(tick) / float64(max(p.Len(), 1)) }
	c.Text(ui.Clock(p.Tick()), track.At(0, .5).Plus(-18, 0), ui.Strong(22).Aligned(gfx.Right).Within(68))
	c.Text(ui.Clock(p.Len()), track.At(1, .5).Plus(18, 0), ui.Strong(22).In(ui.Mist).Within(68))
	ui.Bar(c, track, share(p.Reach()), ui.Steel, 0x34465eff)
	c.Shade(gfx.R(track.X, track.Y, track.W*share(p.Tick()), track.H), ui.Cream, ui.Bronze)
	drawScoring(c, gfx.R(track.X, track.Y-26, track.W, 26), p.Scores(), p.Len())
	for _, mark := range p.Marks() {
		at := track.At(share(mark.Tick), 0)
		if mark.Kind == run.ChainMark {
			ui.Arrow(c, at.Plus(0, track.H+6), 9, -math.Pi/2, ui.Gold)
			continue
		}
		if mark.Kind == run.HitMark {
			ui.Arrow(c, at.Plus(0, -9), 14, math.Pi/2, ui.Coral)
			continue
		}
		c.Fill(gfx.R(at.X-1, at.Y-22, 2, 22+track.H), ui.Jade)
		c.Text(lang.Int(mark.Stage), at.Plus(6, -15), ui.Strong(16).In(ui.Jade))
	}
	knob := gfx.Circle(track.At(share(p.Tick()), .5), 11)
	c.Polygon(knob, gfx.White, ui.Cream)
	c.Outline(knob, 2, ui.Night)

	note := ui.Edged(ui.Strong(17)).Aligned(gfx.Centre)
	if ui.Phone(c.Bounds()) { // its track is too short for a note to clear the marks above
		c = c.Shift(gfx.V(0, 47))
	}
	switch {
	case !p.Done():
		c.Text(lang.Indexing.With(lang.Int(int(100*share(p.Reach())))), track.At(.5, 0).Plus(0, -16), note)
	case track.Inset(-18).Contains(v.pointer) && !v.scrubbing:
		c.Text(ui.Clock(v.tickAt(track, v.pointer.X)), gfx.V(v.pointer.X, track.Y-18), note)
	case v.paused:
		c.Text(lang.TickNumber.With(ui.Number(p.Tick())), track.At(gfx.Clamp(share(p.Tick()), .08, .92), 0).Plus(0, -18), note)
	}
}

// drawScoring stands a bar on each stretch of the timeline, as high as the square root of what was scored in it.
func drawScoring(c gfx.Canvas, area gfx.Rect, scores []int, ticks int) {
	const bars = 120
	span := ticks/sim.TicksPerSecond/bars + 1 // seconds
	var gains []float64
	for second, before := span, 0; second <= len(scores); second, before = second+span, scores[second-1] {
		gains = append(gains, math.Sqrt(float64(max(scores[second-1]-before, 0))))
	}
	width := area.W * float64(span*sim.TicksPerSecond) / float64(max(ticks, 1))
	for i, gain := range gains {
		height := area.H * gain / max(slices.Max(gains), 1)
		c.Fill(gfx.R(area.X+width*float64(i), area.Bottom()-height, width-1, height), 0x5f8fc070)
	}
}

func (v *viewer) drawButton(c gfx.Canvas, button transportButton) {
	lit, at, color := button.box.Contains(v.pointer), button.box.Centre(), ui.Paper
	if lit {
		color = ui.Night
	}
	label := map[device.Command]lang.Text{device.Back: lang.Back, device.TakeOver: lang.TakeOver, device.More: lang.Plain("…"), device.Down: lang.Plain("−"), device.Up: lang.Plain("+")}
	ui.Button(c, button.box, label[button.command], nil, lit)
	bar := func(x float64) { c.Fill(gfx.Around(at.Plus(x, 0), 5, 18), color) }
	switch {
	case button.command == device.StepBack:
		ui.Arrow(c, at.Plus(-4, 0), 14, math.Pi, color)
		bar(7)
	case button.command == device.StepOn:
		ui.Arrow(c, at.Plus(4, 0), 14, 0, color)
		bar(-7)
	case button.command == device.PlayPause && (v.paused || v.atEnd()):
		ui.Arrow(c, at, 21, 0, color)
	case button.command == device.PlayPause:
		bar(-5)
		bar(5)
	}
}

// worked returns a player's buttons, with the directions that a stick or the mouse leans well towards.
func worked(player input.Player) input.Buttons {
	buttons := player.Held | player.Pressed
	for i, lean := range [...]int{-int(player.X), int(player.X), -int(player.Y), int(player.Y)} {
		if lean > math.MaxInt8/4 {
			buttons |= input.Left << i
		}
	}
	return buttons
}

// drawInputs shows what the recorded players had down in this tick, a row each.
func (v *viewer) drawInputs(c gfx.Canvas, r gfx.Rect) {
	type key struct {
		arrow  ui.Key
		name   lang.Text // if it is not an arrow
		button input.Buttons
		width  float64
	}
	keys := []key{
		{ui.KeyLeft, nil, input.Left, 33}, {ui.KeyUp, nil, input.Up, 33}, {ui.KeyDown, nil, input.Down, 33}, {ui.KeyRight, nil, input.Right, 33},
	}
	lamps := map[controls.Action]key{
		controls.Fire: {"", lang.Fire, input.Fire, 52}, controls.Focus: {"", lang.Focus, input.Focus, 58},
		controls.Loop: {"", lang.Loop, input.Loop, 90}, controls.Bomb: {"", lang.Bomb, input.Bomb, 58},
	}
	for _, action := range v.mode.Actions {
		lamp := lamps[action]
		if label, ok := v.mode.Labels[action]; ok {
			lamp.name, lamp.width = label, 90
		}
		keys = append(keys, lamp)
	}
	width, players := 0.0, v.playback.Header().Options.Players()
	for _, k := range keys {
		width += k.width + 4
	}
	size := gfx.V(width, 38*float64(players))
	c = c.Window(gfx.Around(r.Centre(), min(r.W, width), min(r.H+12, size.Y)).Fit(size), width)
	for seat, player := range v.playback.Input() {
		for i, x := 0, 2.0; i < len(keys) && seat < players; i, x = i+1, x+keys[i].width+4 {
			box, lit := gfx.R(x, 2+38*float64(seat), keys[i].width, 34), worked(player).Has(keys[i].button)
			if keys[i].name != nil {
				ui.Lamp(c, box, keys[i].name, lit)
			} else {
				ui.Keycap(c, box, keys[i].arrow, lit)
			}
		}
	}
}
