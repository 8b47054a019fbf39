package device

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

const (
	// It takes more to start a direction than to keep it, or a trembling hand would repeat it.
	firmPush, keptPush = .6, .4
	fullTilt           = .9 // few sticks reach their corners
	// tiltSteps is how many positions each way a stick is rounded to. A steady
	// hand then gives steady input, which keeps replays small.
	tiltSteps = 16
)

// Pad is one player's pad.
type Pad struct {
	Plugged bool
	Lost    bool // it was unplugged in this tick
	Name    string
	Style   Style
	Stick   gfx.Vec // the tilt of what steers, before the dead zone
	id      ebiten.GamepadID
}

// Rumble shakes the pad, if it and the system can. Strength is from 0 to 1.
func (p Pad) Rumble(strength float64, length time.Duration) {
	if p.Plugged {
		ebiten.VibrateGamepad(p.id, &ebiten.VibrateGamepadOptions{Duration: length, StrongMagnitude: strength, WeakMagnitude: .3 + .5*strength})
	}
}

// socket is a place for a pad. It keeps its pad whatever happens to the others.
type socket struct {
	Pad
	model   string                    // of the pad last in it
	held    map[controls.Control]int  // ticks for which each has been down
	centred map[controls.Control]bool // the ways of raw axes that have been seen at rest
}

type pads struct {
	sockets       [input.MaxPlayers]socket
	buttons, axes []controls.Control
	all           []controls.Control
}

func newPads() pads {
	return pads{buttons: controls.PadButtons(), axes: controls.PadAxes(), all: controls.Pad.Controls()}
}

// plug empties the sockets of pads that have gone. A pad that comes takes the socket that its model last had, or else the first free.
func (p *pads) plug(ids []ebiten.GamepadID) {
	for i := range p.sockets {
		k := &p.sockets[i]
		k.Lost = k.Plugged && !slices.Contains(ids, k.id)
		k.Plugged, k.Stick = k.Plugged && !k.Lost, gfx.Vec{}
	}
	find := func(fits func(socket) bool) int { return slices.IndexFunc(p.sockets[:], fits) }
	for _, id := range ids {
		if find(func(k socket) bool { return k.Plugged && k.id == id }) >= 0 {
			continue
		}
		name, standard := ebiten.GamepadName(id), ebiten.IsStandardGamepadLayoutAvailable(id)
		if !isPad(name, standard, ebiten.GamepadButtonCount(id)) {
			continue
		}
		model := ebiten.GamepadSDLID(id) + "/" + name
		i := find(func(k socket) bool { return !k.Plugged && k.model == model })
		if i < 0 {
			i = find(func(k socket) bool { return !k.Plugged })
		}
		if i >= 0 {
			pad := Pad{Plugged: true, Name: name, Style: styleOf(name, standard), id: id}
			p.sockets[i] = socket{pad, model, map[controls.Control]int{}, map[controls.Control]bool{}}
		}
	}
}

// read heeds the pads only while the window has the focus, which the system does not see to as it does for keys.
func (p *pads) read(s *State, scheme *controls.Scheme, focused bool) {
	p.plug(ebiten.AppendGamepadIDs(nil))
	for owner := range controls.Everyone {
		k := &p.sockets[scheme.Players[owner].Pad]
		if k.Plugged {
			p.readOne(s, scheme, owner, p.poll(k), focused)
		}
		s.Pads[owner] = k.Pad
	}
}

func (p *pads) readOne(s *State, scheme *controls.Scheme, owner controls.Owner, pushes pushes, focused bool) {
	if !focused { // it still notes what is down, which is then no fresh press when the focus comes back
		s = new(State)
	}
	var player input.Player
	k, deadZone := &p.sockets[scheme.Players[owner].Pad], float64(scheme.DeadZone)/100
	for _, control := range p.all {
		if push := pushes[control]; push <= firmPush && (k.held[control] == 0 || push <= max(keptPush, deadZone)) {
			delete(k.held, control)
			continue
		}
		k.held[control]++
		g := signal{device: controls.Pad, control: control, pressed: k.held[control] == 1, held: true, ticks: k.held[control]}
		s.obey(g, g.commands(scheme, owner))
		merge(&player, g.player(scheme, owner))
		if g.pressed {
			s.AnyKey, s.Used, s.Holder = true, controls.Pad, owner
		}
	}
	for action, way := range [...]gfx.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		for _, control := range scheme.Bound(controls.Binding{Owner: owner, Action: controls.Action(action), Device: controls.Pad}) {
			if slices.Contains(p.axes, control) {
				k.Stick = k.Stick.Add(way.Mul(pushes[control]))
			}
		}
	}
	travel := k.Stick.Unit().Mul(gfx.Clamp((k.Stick.Len()-deadZone)/(fullTilt-deadZone), 0, 1))
	round := func(v float64) int8 { return int8(math.Round(v*tiltSteps) * 127 / tiltSteps) }
	player.X, player.Y = round(travel.X), round(travel.Y)
	merge(&s.Frame[0], player)
	merge(&s.seats[owner], player)
}
