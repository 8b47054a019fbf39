package draft

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/text/charset"
)

// Read returns the draft in a file, or nil if that holds no board. A level with no name gets the one given.
//
// It makes what it can of a faulty file, so that the editor can mend it: a short row is filled
// out and an unknown sign replaced with floor, and any other line that cannot be read becomes a comment.
func Read(file []byte, name string) *Draft {
	var r salvage
	for _, line := range strings.FieldsFunc(string(charset.ToUTF8(file)), func(r rune) bool { return r == '\n' || r == '\r' }) {
		r.readLine(line)
		if r.unread > snake.MaxSide {
			return nil
		}
	}
	level, err := snake.Parse(file)
	if err != nil {
		level = r.level()
		if level == nil {
			return nil
		}
	}
	if level.Name == "" {
		level.Name = name
	}
	return &Draft{level: level, comments: r.comments}
}

// salvage sorts a file's lines. It asks the parser about each.
type salvage struct {
	keys     string
	rows     [][]snake.Tile // with their spaces
	comments []string
	unread   int // lines that have become comments
}

func (s *salvage) readLine(line string) {
	line, comment := snake.CutComment(line)
	switch row := readRow(line); {
	case strings.TrimFunc(line, snake.Blank) == "":
	case row != nil && len(s.rows) < snake.MaxSide:
		s.rows = append(s.rows, row)
	case row == nil && strings.ContainsAny(line, ":：") && parses(s.keys+line):
		s.keys += line + "\n"
	default:
		s.comments, s.unread = append(s.comments, "; "+snake.Printable(line)), s.unread+1
	}
	if comment != "" {
		s.comments = append(s.comments, strings.TrimFunc(comment, snake.Blank))
	}
}

func parses(text string) bool {
	_, err := snake.ParseKeys(text)
	return err == nil
}

const space snake.Tile = ' '

// readRow returns nil for a line that is a key, or that looks more like words than a row.
func readRow(line string) (row []snake.Tile) {
	if strings.IndexAny(line, ":：") > 0 && strings.IndexFunc(strings.TrimFunc(line, snake.Blank), unicode.IsLetter) == 0 {
		return nil
	}
	signs, strange := 0, 0
	for _, r := range strings.TrimRightFunc(line, snake.Blank) {
		switch tile, known := snake.TileOf(r); {
		case unicode.IsSpace(r):
			row = append(row, space)
		case snake.Blank(r):
		case known:
			row, signs = append(row, tile), signs+1
		default:
			row, strange = append(row, snake.Floor), strange+1
		}
	}
	if strange >= signs || strange > 0 && !strings.ContainsAny(line, ".#。＃") {
		return nil
	}
	return row
}

// settleSpaces makes them floor if most of the floor is drawn so, and otherwise drops them.
func (s *salvage) settleSpaces() {
	indent, dots, spaces := math.MaxInt, 0, 0
	for _, row := range s.rows {
		first := slices.IndexFunc(row, func(t snake.Tile) bool { return t != space })
		indent = min(indent, first)
		dots += strings.Count(string(row), ".")
		spaces += strings.Count(string(row[first:]), "  ")
	}
	for y, row := range s.rows {
		floor := ""
		if spaces > dots {
			floor = "."
		}
		row = []snake.Tile(strings.ReplaceAll(string(row[indent:]), " ", floor))
		s.rows[y] = row[:min(len(row), snake.MaxSide)]
	}
}

func (s *salvage) level() *snake.Level {
	level, err := snake.ParseKeys(s.keys)
	if err != nil || len(s.rows) == 0 || len(s.rows) < s.unread {
		return nil
	}
	s.settleSpaces()
	widest := slices.MaxFunc(s.rows, func(a, b []snake.Tile) int { return len(a) - len(b) })
	level.Board = snake.Board{Width: len(widest), Height: len(s.rows)}
	level.Tiles = snake.NewLevel(level.Board).Tiles
	for y, row := range s.rows {
		copy(level.Tiles[y*level.Width:], row)
	}
	b := boardOf(level)
	for _, extra := range b.starts()[min(level.CountStarts(), snake.MaxStarts):] {
		level.Set(extra, snake.Floor)
	}
	b.numberPlayer()
	return level
}
