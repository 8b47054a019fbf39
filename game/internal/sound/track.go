package sound

import (
	"eaglesnake/assets"
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// A Track is the name of a piece in assets/music that loops.
type Track string

// The tracks that the program names. A stage names its own.
const (
	Silence     Track = ""
	Title       Track = "title"
	SouthSea    Track = "southsea"
	MoonGarden  Track = "moon"
	LotusGarden Track = "lotus"
	Rivals      Track = "rivals"
	Toad        Track = "toad"
	Crab        Track = "crab"
	Boar        Track = "boar"
	Centipede   Track = "centipede"
	Eagle       Track = "eagle"
	Puzzle      Track = "puzzle"
)

// prepare readies one of the built-in pieces. The tests play them all, so a fault is a bug.
func prepare(name string) (*notation.Piece, *band.Performance) {
	piece, err := band.Read(assets.Files(), name)
	if err != nil {
		panic(err)
	}
	performance, err := band.Prepare(piece)
	if err != nil {
		panic(err)
	}
	return piece, performance
}

// jingle plays a short piece through, and lets the hall die away.
func jingle(name string) synth.Clip {
	piece, performance := prepare(name)
	return performance.Record(piece.End + piece.Room/2).Trim()
}
