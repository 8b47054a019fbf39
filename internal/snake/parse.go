package snake

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"eaglesnake/internal/text/charset"
	"eaglesnake/internal/text/message"
)

// Position is a place in a file. Lines and columns count from 1, and a column is a character.
type Position struct{ Line, Column int }

// Fault is why a text is not a level, and where.
type Fault struct {
	Position
	Reason error
}

func (f *Fault) Error() string { return fmt.Sprintf("%d:%d: %v", f.Line, f.Column, f.Reason) }

func (p Position) fault(format string, args ...any) error {
	return &Fault{p, message.New(format, args...)}
}

// sign is a character of the board, and where the file has it.
type sign struct {
	Position
	tile Tile
}

type parser struct {
	level  *Level
	keys   []key
	valued map[string]Position // where each key's value is
	rows   [][]sign
}

// Parse reads a level file, however an editor saved it. Any error is a *Fault.
func Parse(file []byte) (*Level, error) {
	p := parser{level: NewLevel(Board{}), valued: map[string]Position{}}
	p.keys = p.level.keys()
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(charset.ToUTF8(file)))
	for i, line := range strings.Split(text, "\n") {
		if err := p.readLine([]rune(line), i+1); err != nil {
			return nil, err
		}
	}
	if err := p.checkShape(); err != nil {
		return nil, err
	}
	signs := slices.Concat(p.rows...)
	if err := p.checkPieces(signs); err != nil {
		return nil, err
	}
	p.level.Board = Board{len(p.rows[0]), len(p.rows)}
	for _, s := range signs {
		p.level.Tiles = append(p.level.Tiles, s.tile)
	}
	return p.level, nil
}

// blank reports whether r is a space, something invisible, or the end-of-file mark of old editors.
func blank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a' }

func firstVisible(line []rune) int {
	return slices.IndexFunc(line, func(r rune) bool { return !blank(r) })
}

func (p *parser) readLine(line []rune, number int) error {
	first := firstVisible(line)
	if first < 0 || line[first] == ';' {
		return nil
	}
	if i := slices.Index(line, utf8.RuneError); i >= 0 {
		return Position{number, i + 1}.fault("this is not Unicode text; save the file as UTF-8")
	}
	colon := slices.IndexFunc(line, func(r rune) bool { return r == ':' || r == '：' })
	if colon < 0 || !unicode.IsLetter(line[first]) {
		return p.readRow(line, number)
	}
	trim := func(part []rune) string { return strings.TrimFunc(string(part), blank) }
	value := line[colon+1:]
	return p.readKey(strings.ToLower(trim(line[:colon])), trim(value),
		Position{number, first + 1}, Position{number, colon + 2 + max(firstVisible(value), 0)})
}

func (p *parser) readKey(name, value string, nameAt, valueAt Position) error {
	i := slices.IndexFunc(p.keys, func(k key) bool { return k.name == name })
	if i < 0 {
		var names []string
		for _, k := range p.keys {
			names = append(names, k.name)
		}
		return nameAt.fault("unknown key %.20q; the keys are %s", name, joinList(names))
	}
	if earlier, twice := p.valued[name]; twice {
		return nameAt.fault("%s is already given on line %d", name, earlier.Line)
	}
	p.valued[name] = valueAt
	if err := p.keys[i].read(value); err != nil {
		return valueAt.fault("%s %v", name, err)
	}
	return nil
}

func (p *parser) readRow(line []rune, number int) error {
	var row []sign
	for i, r := range line {
		at := Position{number, i + 1}
		if r == 'V' {
			r = 'v'
		}
		switch {
		case blank(r):
			continue
		case r >= utf8.RuneSelf || !Tile(r).Known():
			return p.unknownSign(at, r, string(line))
		case len(row) == MaxSide:
			return at.fault("too many columns: a level is at most %d×%d cells", MaxSide, MaxSide)
		case len(p.rows) == MaxSide:
			return at.fault("too many rows: a level is at most %d×%d cells", MaxSide, MaxSide)
		}
		row = append(row, sign{at, Tile(r)})
	}
	p.rows = append(p.rows, row)
	return nil
}

// unknownSign returns advice if a line that is not a row starts like a key.
func (p *parser) unknownSign(at Position, sign rune, line string) error {
	for _, k := range p.keys {
		if strings.HasPrefix(strings.ToLower(strings.TrimFunc(line, blank)), k.name) {
			return at.fault("unknown sign %q; is the colon after %q missing?", sign, k.name)
		}
	}
	return at.fault("unknown sign %q", sign)
}

// checkShape takes the commonest width for the true one, so that it blames the odd row even if that is the first.
func (p *parser) checkShape() error {
	if len(p.rows) == 0 {
		return Position{1, 1}.fault("no start: the file has no board; draw one with # for wall, . for floor and > for the start")
	}
	var rowsOf [MaxSide + 1]int
	width := len(p.rows[0])
	for _, row := range p.rows {
		rowsOf[len(row)]++
		if rowsOf[len(row)] > rowsOf[width] {
			width = len(row)
		}
	}
	for _, row := range p.rows {
		if len(row) == width {
			continue
		}
		at := row[min(width, len(row)-1)].Position
		if len(row) < width {
			at.Column++
		}
		return at.fault("ragged row: it has %d cells, and the others have %d", len(row), width)
	}
	return nil
}

func (p *parser) checkPieces(signs []sign) error {
	var count [utf8.RuneSelf]int
	starts, hornets := 0, 0
	for _, s := range signs {
		count[s.tile]++
		if _, start := s.tile.Start(); start {
			starts++
		} else if s.tile.Hornet() {
			hornets++
		}
		switch _, portal := s.tile.Portal(); {
		case portal && count[s.tile] > 2:
			return s.fault("a third portal %c: each digit makes one pair", s.tile)
		case starts > MaxStarts:
			return s.fault("too many starts: a level has at most %d", MaxStarts)
		case hornets > MaxHornets:
			return s.fault("too many hornets: a level has at most %d", MaxHornets)
		}
	}
	for _, s := range signs {
		if _, portal := s.tile.Portal(); portal && count[s.tile] == 1 {
			return s.fault("lone portal %c: it needs a second %c to lead to", s.tile, s.tile)
		}
		if lock, gate := s.tile.Gate(); gate && count[KeyTile(lock)] == 0 {
			return s.fault("gate %c has no key: add the sign %c", s.tile, KeyTile(lock))
		}
	}
	switch {
	case starts == 0:
		return signs[0].fault("no start: mark the snake's head with <, >, ^ or v")
	case p.level.Player > starts:
		return p.valued["player"].fault("player is start %d, but the board has %d", p.level.Player, starts)
	}
	return nil
}
