package snake

import "strings"

// Tile is what a level has on a cell. Its value is its sign in a level file.
type Tile byte

// The tiles, apart from those that StartTile, PortalTile, KeyTile, GateTile and MarkTile number.
const (
	Floor        Tile = '.'
	Wall         Tile = '#'
	Water        Tile = '~'
	Bed          Tile = '*' // where a level has beds, fruit grows nowhere else
	Thorns       Tile = 'w'
	OffThorns    Tile = 'm' // up while Thorns are down
	HornetAcross Tile = '-'
	HornetDown   Tile = '|'
	HornetRound  Tile = 'o' // follows the wall beside it
	Burrow       Tile = 'E' // the exit
	Lantern      Tile = '@' // a wall that can be lit by a ring, or smashed by a boss
	Lair         Tile = '!' // where the boss starts
	Stone        Tile = '$' // in a puzzle
)

// How many kinds there are.
const (
	PortalPairs = 10
	Locks       = 3
	MarkSets    = 3
)

const startSigns = "<>^v" // by Direction

// StartTile returns the tile of a head that sets off in a direction.
func StartTile(d Direction) Tile { return Tile(startSigns[d]) }

// PortalTile returns the tile of both portals of a pair, from 0.
func PortalTile(pair int) Tile { return '0' + Tile(pair) }

// KeyTile returns the tile of a lock's key, from 0.
func KeyTile(lock int) Tile { return 'a' + Tile(lock) }

// GateTile returns the tile of a lock's gates, from 0.
func GateTile(lock int) Tile { return 'A' + Tile(lock) }

// MarkTile returns the tile of a set's marks, from 0.
func MarkTile(set int) Tile { return 'p' + Tile(set) }

// Mark returns a mark's set.
func (t Tile) Mark() (int, bool) { return t.among(MarkTile(0), MarkSets) }

// Start returns the direction of a start.
func (t Tile) Start() (Direction, bool) {
	i := strings.IndexByte(startSigns, byte(t))
	return Direction(i), i >= 0
}

// Portal returns a portal's pair.
func (t Tile) Portal() (int, bool) { return t.among(PortalTile(0), PortalPairs) }

// Key returns a key's lock.
func (t Tile) Key() (int, bool) { return t.among(KeyTile(0), Locks) }

// Gate returns a gate's lock.
func (t Tile) Gate() (int, bool) { return t.among(GateTile(0), Locks) }

func (t Tile) among(first Tile, count int) (int, bool) {
	n := int(t) - int(first)
	return n, 0 <= n && n < count
}

// Hornet reports whether a hornet sets off from the tile.
func (t Tile) Hornet() bool { return t == HornetAcross || t == HornetDown || t == HornetRound }

// Thorny reports whether thorns rise on the tile.
func (t Tile) Thorny() bool { return t == Thorns || t == OffThorns }

// Solid reports whether the tile stops a snake while these gates are open.
func (t Tile) Solid(open Gates) bool {
	lock, gate := t.Gate()
	return t == Wall || t == Water || t == Lantern || gate && !open.Has(lock)
}

// soil reports whether fruit may lie on the tile.
func (t Tile) soil() bool {
	_, start := t.Start()
	return t == Floor || t == Bed || t == Lair || start || t.Hornet()
}

// Known reports whether the tile is one that a level may have.
func (t Tile) Known() bool {
	_, portal := t.Portal()
	_, key := t.Key()
	_, mark := t.Mark()
	return portal || key || mark || t == Burrow || t == Stone || t.soil() || t.Solid(0) || t.Thorny()
}

// Gates is a set of locks.
type Gates uint8

// Has reports whether the lock is in the set.
func (g Gates) Has(lock int) bool { return g>>lock&1 == 1 }

// With returns the set with a lock added.
func (g Gates) With(lock int) Gates { return g | 1<<lock }
