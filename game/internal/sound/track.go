package sound

import (
	"eaglesnake/assets"
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// A Track names a piece of music that loops.
type Track uint8

// The tracks. The stages' are in the campaign's order.
const (
	Silence Track = iota
	Title
	SouthSea
	Terraces
	Ridges
	Harbour
	Typhoon
	Sunrise
	Boss
	LastBoss
	MoonGarden
	LotusGarden
	Rivals

	trackCount
)

// score returns the name of the track's file in assets/music.
func (t Track) score() string {
	return [trackCount]string{
		Title: "title", SouthSea: "southsea", Terraces: "terraces", Ridges: "ridges", Harbour: "harbour",
		Typhoon: "typhoon", Sunrise: "sunrise", Boss: "boss", LastBoss: "imugi",
		MoonGarden: "moon", LotusGarden: "lotus", Rivals: "rivals",
	}[t]
}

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
