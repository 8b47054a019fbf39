package snake

import (
	"cmp"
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

type parser struct {
	level  *Level
	keys   []key
	valued map[string]Position // where each key's value is
	rows   []row
	gaps   []row    // the lines of nothing but spaces
	tab    Position // the first between two signs, which has no plain width
}

// Parse reads a level file, however an editor saved it. Any error is a *Fault.
func Parse(file []byte) (*Level, error) {
	p, err := readLines(string(charset.ToUTF8(file)))
	if err != nil {
		return nil, err
	}
	board, err := p.board()
	if err != nil {
		return nil, err
	}
	signs := slices.Concat(board...)
	if err := p.checkPieces(signs); err != nil {
		return nil, err
	}
	p.level.Board = Board{len(board[0]), len(board)}
	for _, s := range signs {
		p.level.Tiles = append(p.level.Tiles, s.tile)
	}
	if cell, err := p.level.CheckTask(); err != nil {
		return nil, &Fault{cmp.Or(p.positionOf(cell, signs), p.valued["task"]), err}
	}
	return p.level, nil
}

// ParseKeys returns a level with no board, on the terms that some lines of a file give.
func ParseKeys(lines string) (*Level, error) {
	p, err := readLines(lines)
	return p.level, err
}

func readLines(text string) (*parser, error) {
	p := &parser{level: NewLevel(Board{}), valued: map[string]Position{}}
	p.keys = p.level.keys()
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if err := p.readLine(line, i+1); err != nil {
			return p, err
		}
	}
	return p, nil
}

// positionOf returns where the file has a cell, or a zero position if it is off the board.
func (p *parser) positionOf(c Cell, signs []sign) Position {
	if !p.level.Contains(c) {
		return Position{}
	}
	return signs[p.level.Index(c)].Position
}

func firstVisible(line []rune) int {
	return slices.IndexFunc(line, func(r rune) bool { return !Blank(r) })
}

// cutKey returns the key that a line gives, and the place of its colon; or -1, if it is a row or a comment.
func cutKey(line []rune) (name string, colon int) {
	colon = slices.IndexFunc(line, func(r rune) bool { return strings.ContainsRune(":：;；", r) })
	if colon < 0 || narrow(line[colon]) == ';' || !unicode.IsLetter(line[firstVisible(line)]) {
		return "", -1
	}
	return plainly(string(line[:colon])), colon
}

// CutComment splits a line of a file where its comment starts. A name, author or hint may have a semicolon of its own.
func CutComment(line string) (before, comment string) {
	i := strings.IndexAny(line, ";；")
	if i < 0 {
		return line, ""
	}
	name, _ := cutKey([]rune(line))
	if slices.ContainsFunc(new(Level).keys(), func(k key) bool { return k.worded && means(name, k.name) }) {
		return line, ""
	}
	return line[:i], line[i:]
}

func (p *parser) readLine(text string, number int) error {
	text, comment := CutComment(text)
	line := []rune(text)
	first := firstVisible(line)
	if first < 0 && (comment != "" || text == "" || len(p.gaps) > 2*MaxSide) {
		return nil
	}
	if i := slices.Index(line, utf8.RuneError); i >= 0 {
		return Position{number, i + 1}.fault("this is not Unicode text; save the file as UTF-8")
	}
	name, colon := cutKey(line)
	if colon < 0 {
		return p.readRow(line, number)
	}
	value := line[colon+1:]
	return p.readKey(name, strings.TrimFunc(string(value), Blank), Position{number, first + 1}, Position{number, colon + 2 + max(firstVisible(value), 0)})
}

func (p *parser) readKey(name, value string, nameAt, valueAt Position) error {
	i := slices.IndexFunc(p.keys, func(k key) bool { return means(name, k.name) })
	if i < 0 {
		var names []string
		for _, k := range p.keys {
			names = append(names, k.name)
		}
		return nameAt.fault("unknown key %.20q; the keys are %s", name, joinList(names))
	}
	name = p.keys[i].name
	if !p.keys[i].worded {
		value = plainly(value)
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
