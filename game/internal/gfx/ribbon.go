package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Rib is one cross-section of a ribbon, reaching from At-Across to At+Across.
type Rib struct{ At, Across Vec }

// parallel reports whether one rectangle spans the two ribs.
func (r Rib) parallel(other Rib) bool {
	gap := r.Across.Sub(other.Across)
	return gap.Dot(gap) < 1e-6
}

// run is a stretch of ribbon between two ribs, and where its ends fall in the pattern, counted in repeats.
type run struct {
	ribs [2]Rib
	at   [2]float64
}

// Ribbon lays a sprite along evenly spaced ribs, from its right end to its left and
// over again every ribsPerRepeat, as if skipped ribs had come before. If ribsPerRepeat
// is 0, only the sprite's middle column is used. Only the pose's tint and light apply.
func (c Canvas) Ribbon(s *Sprite, ribs []Rib, skipped, ribsPerRepeat int, pose Pose) {
	if len(ribs) < 2 || c.proof != nil {
		return
	}
	across := 2 * ribs[len(ribs)/2].Across.Len() * c.scale
	texture := s.texture(across / s.Size().Y)
	size, k := pixelsOf(texture), c.inkFor(pose)
	// Stay half a pixel inside the sprite, or each repeat would end in a faint seam.
	margin := Clamp(size.Y/(2*across), .5, 4)
	column := func(at float64) float64 { return Clamp(size.X*(1-at), margin, size.X-margin) }
	c.runs = c.runs[:0]
	for from := 0; from < len(ribs)-1; {
		straight := 0
		for from+straight+1 < len(ribs) && ribs[from].parallel(ribs[from+straight+1]) && (ribsPerRepeat == 0 || straight < (boltRepeats-1)*ribsPerRepeat) {
			straight++
		}
		span, at := max(straight, 1), [2]float64{.5, .5}
		if ribsPerRepeat > 0 {
			phase := (skipped + from) % ribsPerRepeat
			if straight < 2*ribsPerRepeat {
				span = min(span, ribsPerRepeat-phase)
			}
			at = [...]float64{float64(phase) / float64(ribsPerRepeat), float64(phase+span) / float64(ribsPerRepeat)}
		}
		if r := (run{[...]Rib{ribs[from], ribs[from+span]}, at}); at[1] > 1 {
			c.runs = append(c.runs, r)
		} else {
			c.addRun(r.ribs, [...]float64{column(at[0]), column(at[1])}, size.Y, straight == 0, k)
		}
		from += span
	}
	c.flush(texture, ebiten.FilterLinear)
	c.drawLongRuns(s, k)
}

// addRun adds to the mesh. In a bend, a third corner on the spine keeps the pattern from shearing.
func (c Canvas) addRun(ribs [2]Rib, columns [2]float64, height float64, bent bool, k ink) {
	first, corners := len(c.vertices), 2
	if bent {
		corners = 3
	}
	for end, rib := range ribs {
		for corner := range corners {
			v := float64(corner) / float64(corners-1)
			c.vertex(c.pixel(rib.At.Add(rib.Across.Mul(2*v-1))), Vec{columns[end], height * v}, k)
		}
	}
	c.quad(first, first+1, first+corners+1, first+corners)
	if bent {
		c.quad(first+2, first+1, first+4, first+5)
	}
}

// bolt is a sprite repeated at the size that it has on the screen. Long straight runs of
// ribbon are cut from it, which without a graphics card is several times as fast as filtering them.
type bolt struct {
	image  *ebiten.Image
	repeat image.Point // pixels
}

const boltRepeats = 16

func (c Canvas) drawLongRuns(s *Sprite, k ink) {
	if len(c.runs) == 0 {
		return
	}
	r := c.runs[0]
	length, width := r.ribs[1].At.Sub(r.ribs[0].At).Len()/(r.at[1]-r.at[0]), 2*r.ribs[0].Across.Len()
	pixels := func(units float64) int { return max(1, int(math.Round(units*c.scale))) }
	if repeat := image.Pt(pixels(length), pixels(width)); repeat != s.bolt.repeat {
		if s.bolt.image != nil {
			s.bolt.image.Deallocate()
		}
		s.bolt = bolt{ebiten.NewImage(boltRepeats*repeat.X, repeat.Y), repeat}
		own, size := c.Canvas(s.bolt.image, 1), V(repeat.X, repeat.Y)
		for i := range boltRepeats {
			own.Cover(s, R(float64(i)*size.X-.5, 0, size.X+1, size.Y), White)
		}
	}
	size := V(s.bolt.repeat.X, s.bolt.repeat.Y)
	for _, r := range c.runs {
		c.addRun(r.ribs, [...]float64{(boltRepeats - r.at[0]) * size.X, (boltRepeats - r.at[1]) * size.X}, size.Y, false, k)
	}
	c.flush(s.bolt.image, ebiten.FilterNearest)
}
