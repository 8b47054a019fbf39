package sim

import (
	"math/bits"
	"math/rand/v2"
)

// Rand is the rules' source of chance. Copying it copies its future.
type Rand struct{ pcg rand.PCG }

// NewRand returns the generator for a seed.
func NewRand(seed uint64) Rand {
	const stream = 1942
	return Rand{*rand.NewPCG(seed, stream)}
}

// Below returns a number from 0 to n-1. It scales one draw itself, with a bias
// under n in 2⁶⁴, because replays must not depend on how a Go release does so.
func (r *Rand) Below(n int) int {
	scaled, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(scaled)
}

// Peek returns the next raw draw without using it up: the state, for a checksum.
func (r Rand) Peek() int64 { return int64(r.pcg.Uint64()) }
