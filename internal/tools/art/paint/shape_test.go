package paint

import (
	"math"
	"testing"
)

func TestDistances(t *testing.T) {
	b := BoxBetween(V(10, 0), V(10, 20), 8)
	for name, c := range map[string]struct{ got, want float64 }{
		"in a box":               {b.Inside(V(11, 10)), 3},
		"off its corner":         {b.Inside(V(17, 24)), -5},
		"off its mitred corner":  {b.InsideMitred(V(17, 24)), -4},
		"off its rounded corner": {b.Rounded(4).Inside(V(16, 24)), -6},
		"in its inset":           {b.Inset(1).Inside(V(11, 10)), 2},
		"in its transpose":       {b.Transposed().Inside(V(11, 10)), 3},
		"in it, turned":          {b.Turned(90).Inside(V(18, 10)), 2},
		"off a disc":             {Disc(V(1, 1), 2).Inside(V(4, 5)), -3},
		"beside a segment":       {DistanceToSegment(V(3, 2), V(0, 0), V(8, 0)), 2},
		"beyond its end":         {DistanceToSegment(V(11, 4), V(0, 0), V(8, 0)), 5},
		"to a multiple":          {DistanceToMultiple(-13, 5), 2},
		"to a grid":              {DistanceToGrid(V(13, 8), 5, 7), 1},
		"to local and back":      {b.Local(b.At(2, 3)).Sub(V(2, 3)).Len(), 0},
		"of the extent":          {b.Extent().Sub(V(4, 10)).Len(), 0},
	} {
		if math.Abs(c.got-c.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestPiecesFillTheirBox(t *testing.T) {
	b := NewBox(V(5, 5), Heading(30), V(6, 15))
	first, gap, second := b.Cut(.3, 2)
	for name, pieces := range map[string][]Box{"cut": {first, gap, second}, "subdivided": b.Subdivide(5, 9)} {
		area := 0.0
		for _, piece := range pieces {
			area += piece.Half.X * piece.Half.Y
			if b.Inside(piece.At(piece.Half.X, piece.Half.Y)) < -1e-9 {
				t.Errorf("%s: %v sticks out", name, piece)
			}
		}
		if math.Abs(area-b.Half.X*b.Half.Y) > 1e-9 {
			t.Errorf("%s: the pieces have %v of the area", name, area/(b.Half.X*b.Half.Y))
		}
	}
}
