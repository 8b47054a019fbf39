package replay

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sort"

	"eaglesnake/internal/input"
	"eaglesnake/internal/text/message"
)

// Tape is the input of every tick. It only grows, so a copy is a snapshot that
// may be read on another goroutine while the original records on.
type Tape struct {
	changes []change
	ticks   int
}

// change is a tick whose input differs from the tick before.
type change struct {
	tick  int32
	frame input.Frame
}

// Len returns the number of ticks recorded.
func (t *Tape) Len() int { return t.ticks }

// Append records the next tick.
func (t *Tape) Append(frame input.Frame) {
	t.ticks++
	if frame != last(t.changes) {
		t.changes = append(t.changes, change{int32(t.ticks), frame})
	}
}

// At returns the input of a tick; they count from 1.
func (t *Tape) At(tick int) input.Frame { return last(t.through(tick)) }

// Prefix returns the first ticks as a tape that can be appended to without harming t.
func (t *Tape) Prefix(ticks int) Tape { return Tape{slices.Clip(t.through(ticks)), ticks} }

// Extends reports whether t begins with the whole of start.
func (t *Tape) Extends(start *Tape) bool {
	return t.ticks >= start.ticks && slices.Equal(t.through(start.ticks), start.changes)
}

func (t *Tape) through(tick int) []change {
	return t.changes[:sort.Search(len(t.changes), func(i int) bool { return int(t.changes[i].tick) > tick })]
}

func last(changes []change) input.Frame {
	if len(changes) == 0 {
		return input.Frame{}
	}
	return changes[len(changes)-1].frame
}

const playerSize = 6

// packedFrame is a frame as stored: for each player held, pressed, x and y.
type packedFrame [input.MaxPlayers * playerSize]byte

func pack(frame input.Frame) (packed packedFrame) {
	for i, p := range frame {
		b := packed[i*playerSize:]
		binary.LittleEndian.PutUint16(b, uint16(p.Held))
		binary.LittleEndian.PutUint16(b[2:], uint16(p.Pressed))
		b[4], b[5] = byte(p.X), byte(p.Y)
	}
	return packed
}

func (packed *packedFrame) unpack() (frame input.Frame) {
	for i := range frame {
		b := packed[i*playerSize:]
		frame[i] = input.Player{
			Held:    input.Buttons(binary.LittleEndian.Uint16(b)),
			Pressed: input.Buttons(binary.LittleEndian.Uint16(b[2:])),
			X:       int8(b[4]),
			Y:       int8(b[5]),
		}
	}
	return frame
}

// appendTo writes each change as the ticks since the one before, a mask of the
// frame's bytes that differ, and those bytes.
func (t *Tape) appendTo(out []byte) []byte {
	var tick int32
	var before packedFrame
	var differing []byte
	for _, c := range t.changes {
		now, mask := pack(c.frame), uint64(0)
		differing = differing[:0]
		for i, b := range now {
			if b != before[i] {
				mask |= 1 << i
				differing = append(differing, b)
			}
		}
		out = binary.AppendUvarint(out, uint64(c.tick-tick))
		out = append(binary.AppendUvarint(out, mask), differing...)
		tick, before = c.tick, now
	}
	return out
}

// readTape reads what appendTo wrote, to the end of r.
func readTape(r io.ByteReader, ticks int) (Tape, error) {
	tape := Tape{ticks: ticks}
	var packed packedFrame
	for tick := 0; ; {
		gap, err := binary.ReadUvarint(r)
		switch {
		case errors.Is(err, io.EOF):
			return tape, nil
		case err != nil:
			return Tape{}, err
		case gap == 0 || gap > uint64(ticks-tick):
			return Tape{}, message.New("an input lies outside the game")
		}
		if err := packed.patch(r); err != nil {
			return Tape{}, err
		}
		tick += int(gap)
		tape.changes = append(tape.changes, change{int32(tick), packed.unpack()})
	}
}

func (packed *packedFrame) patch(r io.ByteReader) error {
	before := *packed
	mask, err := binary.ReadUvarint(r)
	for i := 0; i < len(packed) && err == nil; i++ {
		if mask>>i&1 == 1 {
			packed[i], err = r.ReadByte()
		}
	}
	if err != nil || mask>>len(packed) != 0 || *packed == before {
		return message.New("an input is malformed")
	}
	return nil
}
