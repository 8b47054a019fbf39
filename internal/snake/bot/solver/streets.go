package solver

import "eaglesnake/internal/snake"

// A spot is a cell's number, counted row by row. The number after the last stands for the wall.
type spot int32

// A post is the centre of a 2×2 square that traffic circles. The squares that tile the board
// are circled one way, and those offset from them by half a square the other way, so a moving
// head always has a post on either hand. The whole wall counts as one post.
type post int32

// An exit is one of the two ways out of a cell. It keeps one of the cell's posts and meets a new one.
type exit struct {
	to    spot
	meets post
}

// A turn chooses between a cell's exits.
type turn uint8

const (
	outward turn = iota // to another of the squares that tile the board
	inward              // on round the same square
)

func (t turn) other() turn { return 1 - t }

// A junction is a cell as traffic sees it.
type junction struct {
	exits [2]exit // by turn
	posts [2]post
	// twin is the only other cell that leads to the same two cells. That is why no street is a
	// dead end: the body can fill only the exit it took from the twin, which leaves the other.
	twin spot
}

// streets makes every row and column one-way, in alternate directions.
type streets struct {
	board     snake.Board
	clockwise bool // around the squares that tile the board
}

// streetsFor returns the streets on which a snake may leave a cell in a direction.
func streetsFor(board snake.Board, from snake.Cell, heading snake.Direction) streets {
	s := streets{board: board}
	ways := s.ways(from)
	s.clockwise = heading != ways[0] && heading != ways[1]
	return s
}

// ways returns the directions of a cell's row and column.
func (s streets) ways(c snake.Cell) [2]snake.Direction {
	ways := [2]snake.Direction{snake.Left, snake.Down}
	if (c.Y%2 == 0) == s.clockwise {
		ways[0] = snake.Right
	}
	if (c.X%2 == 0) == s.clockwise {
		ways[1] = snake.Up
	}
	return ways
}

func (s streets) spot(c snake.Cell) spot {
	if !s.board.Contains(c) {
		return spot(s.board.Cells())
	}
	return spot(s.board.Index(c))
}

func (s streets) cell(at spot) snake.Cell {
	return snake.Cell{X: int(at) % s.board.Width, Y: int(at) / s.board.Width}
}

// posts returns the posts of a cell's tiling square and of its offset square. The wall is post zero.
func (s streets) posts(c snake.Cell) [2]post {
	across, down := s.board.Width/2, s.board.Height/2
	posts := [2]post{post(1 + c.Y/2*across + c.X/2)}
	if x, y := (c.X+1)/2, (c.Y+1)/2; 0 < x && x < across && 0 < y && y < down {
		posts[1] = post(1 + (down+y)*across + x)
	}
	return posts
}

// junctions returns every cell's junction, by spot.
func (s streets) junctions() []junction {
	junctions := make([]junction, s.board.Cells())
	for at := range junctions {
		c := s.cell(spot(at))
		ways := s.ways(c)
		j := junction{posts: s.posts(c), twin: s.spot(c.Next(ways[0]).Next(ways[1]))}
		for _, way := range ways {
			switch to := c.Next(way); {
			case !s.board.Contains(to):
				j.exits[outward] = exit{to: s.spot(to)}
			case s.posts(to)[0] != j.posts[0]:
				j.exits[outward] = exit{to: s.spot(to), meets: s.posts(to)[0]}
			default:
				j.exits[inward] = exit{to: s.spot(to), meets: s.posts(to)[1]}
			}
		}
		junctions[at] = j
	}
	return junctions
}
