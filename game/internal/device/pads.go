package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/input"
)

const (
	deadZone = .25 // of a stick's travel
	// tiltSteps is how many positions each way a stick is rounded to. A steady
	// hand then gives steady input, which keeps replays small.
	tiltSteps = 16
)

// padBinding is what one button of a standard pad does.
type padBinding struct {
	button   ebiten.StandardGamepadButton
	buttons  input.Buttons
	commands Command
}

func padBindings() []padBinding {
	return []padBinding{
		{ebiten.StandardGamepadButtonLeftLeft, input.Left, Left},
		{ebiten.StandardGamepadButtonLeftRight, input.Right, Right},
		{ebiten.StandardGamepadButtonLeftTop, input.Up, Up},
		{ebiten.StandardGamepadButtonLeftBottom, input.Down, Down},
		{ebiten.StandardGamepadButtonRightBottom, input.Fire, Confirm},
		{ebiten.StandardGamepadButtonRightRight, input.Bomb, Back},
		{ebiten.StandardGamepadButtonRightLeft, input.Loop, Erase},
		{ebiten.StandardGamepadButtonRightTop, input.Start, Switch},
		{ebiten.StandardGamepadButtonFrontTopLeft, input.Focus, LastTool},
		{ebiten.StandardGamepadButtonFrontTopRight, input.Focus, NextTool},
		{ebiten.StandardGamepadButtonFrontBottomLeft, 0, Rewind | Undo},
		{ebiten.StandardGamepadButtonFrontBottomRight, 0, Redo},
		{ebiten.StandardGamepadButtonCenterLeft, 0, Mirror},
		{ebiten.StandardGamepadButtonCenterRight, 0, Pause | Test},
	}
}

func (r *Reader) readPads(s *State) {
	r.pads = r.pads[:0]
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			r.pads = append(r.pads, id)
		}
	}
	for i, id := range r.pads[:min(len(r.pads), len(r.tilted))] {
		player, commands := readStick(id, &r.tilted[i])
		for _, b := range padBindings() {
			if ebiten.IsStandardGamepadButtonPressed(id, b.button) {
				player.Held |= b.buttons
				s.Holding |= b.commands
			}
			if inpututil.IsStandardGamepadButtonJustPressed(id, b.button) {
				player.Pressed |= b.buttons
				commands |= b.commands
			}
		}
		if r.steered[i]++; !player.Held.Has(input.Directions) || player.Pressed.Has(input.Directions) {
			r.steered[i] = 0
		} else if r.steered[i] > repeatDelay && r.steered[i]%repeatEvery == 0 {
			commands |= Command(player.Held & input.Directions)
		}
		merge(&s.Frame[0], player)
		s.pads = append(s.pads, player)
		s.Commands |= commands
		s.AnyKey = s.AnyKey || player.Pressed != 0
	}
}

// readStick also turns a firm tilt into a direction, for the menus and the games that know no stick.
func readStick(id ebiten.GamepadID, tilted *input.Player) (player input.Player, commands Command) {
	stick := gfx.V(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	)
	var directions input.Buttons
	for i, push := range [...]float64{-stick.X, stick.X, -stick.Y, stick.Y} {
		// It takes more to start a direction than to keep it, or a trembling hand would repeat it.
		if button := input.Left << i; push > .6 || push > .4 && tilted.Held.Has(button) {
			directions |= button
		}
	}
	*tilted = tilted.Hold(directions)
	player = *tilted
	travel := stick.Unit().Mul(gfx.Clamp((stick.Len()-deadZone)/(.9-deadZone), 0, 1))
	round := func(v float64) int8 { return int8(math.Round(v*tiltSteps) * 127 / tiltSteps) }
	player.X, player.Y = round(travel.X), round(travel.Y)
	return player, Command(player.Pressed) // the directions have the same bits in both
}
