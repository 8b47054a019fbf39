package puzzle

import (
	"math/bits"
	"slices"

	"eaglesnake/internal/snake"
)

// move is one as a trick sees it.
type move struct {
	*Board
	was, now *Position
	way      snake.Direction
	from, to snake.Cell // the head's
}

// trick watches the moves of a game, with a memory that starts at 0, and reports when it has been played.
type trick func(m move, memory *uint16) (played bool)

func (m move) tail() snake.Cell   { return m.segmentOf(m.was.body[m.was.length-1]).Cell }
func (m move) eats() bool         { return m.was.eaten != m.now.eaten }
func (m move) pushes() bool       { return m.was.stones != m.now.stones }
func (m move) beyond() snake.Cell { return m.Next(m.to, m.way) }
func (m move) followsTail() bool  { return m.placeOf(m.to) == m.placeOf(m.tail()) }
func (m move) portal() bool       { return m.Twin(m.to) != m.to }
func (m move) wraps() bool        { return !m.Contains(m.from.Next(m.way)) }

func (m move) gate() bool { _, gate := m.At(m.to).Gate(); return gate }

func (m move) pushesOnto(is func(snake.Tile) (int, bool)) bool {
	_, onto := is(m.At(m.beyond()))
	return m.pushes() && onto
}

// holders returns how many plates of the gate being entered are held by the snake, and how many by stones.
func (m move) holders() (body, stones int) {
	lock, gate := m.At(m.to).Gate()
	if !gate || !m.Pressed(m.was, lock) {
		return 0, 0
	}
	for _, at := range m.plates[lock] {
		if m.stoneOn(m.was, m.CellAt(int(at))) >= 0 {
			stones++
		} else {
			body++
		}
	}
	return body, stones
}

func (m move) propped() bool { body, stones := m.holders(); return m.gate() && body+stones == 0 }

func (m move) portalsHeld() (n int) {
	for _, s := range m.Body(m.now) {
		if m.Twin(s.Cell) != s.Cell {
			n++
		}
	}
	return n
}

// passesFruit reports whether the snake could have eaten, and did not.
func (m move) passesFruit() bool {
	ways := snake.Directions()
	return !m.eats() && slices.ContainsFunc(ways[:], func(d snake.Direction) bool {
		other, ok := m.Try(m.was, d)
		return ok && other.eaten != m.was.eaten
	})
}

func when(is func(move) bool) trick { return func(m move, _ *uint16) bool { return is(m) } }

// times is played on the nth move of a kind.
func times(n uint16, is func(move) bool) trick {
	return func(m move, count *uint16) bool {
		if is(m) {
			*count++
		}
		return *count == n
	}
}

// ways is played once moves of a kind have been made in so many directions.
func ways(n int, is func(move) bool) trick {
	return func(m move, seen *uint16) bool {
		if is(m) {
			*seen |= 1 << m.way
		}
		return bits.OnesCount16(*seen) == n
	}
}

// then is played by moves of these kinds, in order.
func then(kinds ...func(move) bool) trick {
	return func(m move, next *uint16) bool {
		if kinds[*next](m) {
			*next++
		}
		return int(*next) == len(kinds)
	}
}

func crossesBurrow(m move) bool { return m.At(m.to) == snake.Burrow && !m.Fed(m.now) }
func ontoPlate(m move) bool     { return m.pushesOnto(snake.Tile.Key) }
func intoPortal(m move) bool    { return m.pushesOnto(snake.Tile.Portal) }
func offPlate(m move) bool      { _, plate := m.At(m.to).Key(); return plate && m.pushes() }
func heldByBody(m move) bool    { body, stones := m.holders(); return body > 0 && stones == 0 }
func heldByStone(m move) bool   { body, stones := m.holders(); return body == 0 && stones > 0 }

func eatsFarthestFirst(m move) bool {
	start := m.Starts[0].Cell
	return m.eats() && m.was.eaten == 0 && !slices.ContainsFunc(m.Fruit, func(c snake.Cell) bool { return c != m.to && c.Distance(start)+2 > m.to.Distance(start) })
}

func heldByTail(m move) bool {
	_, plate := m.At(m.tail()).Key()
	return heldByBody(m) && plate
}

// fruitTricks are the first chapter's.
func fruitTricks() []trick {
	return []trick{
		when(move.eats),
		when(func(m move) bool { return m.to == m.Starts[0].Cell }),
		when(move.passesFruit),
		when(crossesBurrow),
		when(move.followsTail),
		when(move.wraps),
		when(func(m move) bool { return m.At(m.to) == snake.Bed && !m.eats() }),
		ways(3, move.wraps),
		when(eatsFarthestFirst),
		when(func(m move) bool { return m.Solved(m.now) && 3*int(m.now.length) >= 2*(m.Cells()-walls(m.Level)) }),
	}
}

func walls(level *snake.Level) (n int) {
	for _, tile := range level.Tiles {
		if tile.Solid(1<<snake.Locks - 1) {
			n++
		}
	}
	return n
}

func stoneTricks() []trick {
	return []trick{
		when(move.pushes),
		ways(2, move.pushes),
		when(func(m move) bool { return m.pushes() && m.At(m.beyond()) == snake.Bed }),
		when(func(m move) bool { return m.pushes() && m.stones == 1 && m.At(m.beyond()) == snake.Stone }),
		when(func(m move) bool { return m.pushes() && !m.Contains(m.to.Next(m.way)) }),
		when(func(m move) bool { return m.pushes() && m.beyond() == m.tail() }),
		when(func(m move) bool {
			return m.pushes() && m.stones == 2 && m.At(m.beyond()) == snake.Stone && m.At(m.to) == snake.Stone
		}),
		when(func(m move) bool { return m.pushes() && m.beyond() == m.Starts[0].Cell }),
		times(7, move.pushes),
		when(func(m move) bool { return m.pushes() && m.stoneOn(m.now, m.Next(m.beyond(), m.way)) >= 0 }),
	}
}

func plateTricks() []trick {
	return []trick{
		when(heldByBody),
		then(move.eats, heldByTail),
		when(heldByStone),
		when(func(m move) bool { body, _ := m.holders(); return body >= 2 }),
		when(func(m move) bool { return m.pushesOnto(snake.Tile.Gate) }),
		when(func(m move) bool { return m.propped() && m.followsTail() }),
		when(func(m move) bool { body, stones := m.holders(); return body > 0 && stones > 0 }),
		func(m move, left *uint16) bool { // the stone is left in the gate, and holds it until the snake comes back
			if m.pushesOnto(snake.Tile.Gate) {
				*left = 1
			} else if *left == 1 && !m.pushes() {
				*left = 2
			}
			return *left == 2 && m.propped() && m.pushes()
		},
		then(heldByStone, offPlate),
		then(heldByStone, offPlate, ontoPlate, heldByStone),
	}
}

func portalTricks() []trick {
	return []trick{
		ways(2, move.portal),
		when(func(m move) bool { return m.portal() && m.followsTail() }),
		when(intoPortal),
		when(func(m move) bool { return heldByBody(m) && m.portalsHeld() > 0 }),
		ways(4, move.portal),
		func(m move, went *uint16) bool { // a stone goes into a portal one way, and out of it another
			turned := m.pushes() && m.portal() && *went != 0 && *went != 1+uint16(m.way)
			if intoPortal(m) {
				*went = 1 + uint16(m.way)
			}
			return turned
		},
		when(func(m move) bool { return m.portalsHeld() == 2 }),
		then(intoPortal, ontoPlate, heldByStone),
		when(func(m move) bool { body, _ := m.holders(); return body >= 2 && m.portalsHeld() > 0 }),
		then(heldByStone, offPlate, intoPortal),
	}
}

// tricks returns what each puzzle turns on, in order.
func tricks() []trick {
	return slices.Concat(fruitTricks(), stoneTricks(), plateTricks(), portalTricks())
}

// fewestWithout returns the length of the shortest solution that never plays a trick, or 0 if there is none.
// It shares no code with Solve, but gives up with -1 at the same Budget.
func fewestWithout(b *Board, forbidden trick) int {
	type state struct {
		Position
		memory uint16
	}
	layer := []state{{Position: b.Start}}
	seen := map[state]bool{layer[0]: true}
	for moves := 1; len(layer) > 0; moves++ {
		var deeper []state
		for _, was := range layer {
			for _, d := range snake.Directions() {
				position, ok := b.Try(&was.Position, d)
				now := state{position, was.memory}
				if !ok || forbidden(move{b, &was.Position, &now.Position, d, b.Head(&was.Position).Cell, b.Head(&position).Cell}, &now.memory) || seen[now] {
					continue
				}
				if b.Solved(&position) {
					return moves
				}
				deeper, seen[now] = append(deeper, now), true
			}
		}
		if layer = deeper; len(seen) > Budget {
			return -1
		}
	}
	return 0
}

// idlePieces returns the cells of the fruit, stones, locks and portals that play no part: without any one of them, par is the same.
// A stone or a gate must matter both as more than floor and as more than wall.
func idlePieces(level *snake.Level, par int) (idle []snake.Cell) {
	for i, tile := range level.Tiles {
		_, portal := tile.Portal()
		_, plate := tile.Key()
		_, gate := tile.Gate()
		var instead []snake.Tile
		switch {
		case tile == snake.Stone || gate:
			instead = []snake.Tile{snake.Floor, snake.Wall}
		case tile == snake.Bed || plate || portal:
			instead = []snake.Tile{snake.Floor}
		}
		for _, plain := range instead {
			without := level.Clone()
			without.Tiles[i] = plain
			if twin := slices.Index(without.Tiles, tile); portal {
				without.Tiles[twin] = plain
			}
			board := Lay(without)
			if moves, _ := board.Solve(board.Start); len(moves) == par {
				idle = append(idle, level.CellAt(i))
			}
		}
	}
	return idle
}
