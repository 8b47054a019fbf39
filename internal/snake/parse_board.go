package snake

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// sign is a character of the board, and where the file has it.
type sign struct {
	Position
	tile Tile
}

// space stands for one in a row, until it is known whether that is floor.
const space Tile = ' '

// row is a line of the board as it is drawn, spaces and all.
type row []sign

func (r row) withoutSpaces() row {
	return slices.DeleteFunc(slices.Clone(r), func(s sign) bool { return s.tile == space })
}

// span returns where the row's signs begin and end.
func (r row) span() (from, to int) {
	to = len(r)
	for to > 0 && r[to-1].tile == space {
		to--
	}
	return slices.IndexFunc(r, func(s sign) bool { return s.tile != space }), to
}

// pattern returns where the row has spaces between its signs.
func (r row) pattern() string {
	var pattern strings.Builder
	from, to := r.span()
	for _, s := range r[from:to] {
		pattern.WriteByte(" x"[min(s.tile-space, 1)])
	}
	return pattern.String()
}

func (p *parser) readRow(line []rune, number int) error {
	const widest = 16 * MaxSide // spaces beyond this cannot be floor
	var drawn row
	cells := 0
	for i, r := range line {
		at := Position{number, i + 1}
		switch tile, known := TileOf(r); {
		case unicode.IsSpace(r) && len(drawn) < widest:
			drawn = append(drawn, sign{at, space})
		case Blank(r):
		case !known:
			return p.unknownSign(at, r, string(line))
		case cells == MaxSide:
			return at.fault("too many columns: a level is at most %d×%d cells", MaxSide, MaxSide)
		case len(p.rows) == MaxSide:
			return at.fault("too many rows: a level is at most %d×%d cells", MaxSide, MaxSide)
		default:
			drawn, cells = append(drawn, sign{at, tile}), cells+1
		}
		if r == '\t' && cells > 0 && firstVisible(line[i:]) >= 0 && p.tab == (Position{}) {
			p.tab = at
		}
	}
	if cells == 0 {
		p.gaps = append(p.gaps, drawn)
	} else {
		p.rows = append(p.rows, drawn)
	}
	return nil
}

// unknownSign returns advice if a line that is not a row starts like a key.
func (p *parser) unknownSign(at Position, sign rune, line string) error {
	for _, k := range p.keys {
		if strings.HasPrefix(strings.ToLower(strings.TrimFunc(line, Blank)), k.name) {
			return at.fault("unknown sign %q; is the colon after %q missing?", sign, k.name)
		}
	}
	return at.fault("unknown sign %q", sign)
}

// board returns the rows, all of one width. Their spaces are floor if that is plain, and otherwise only set the signs apart.
func (p *parser) board() ([]row, error) {
	if len(p.rows) == 0 {
		return nil, Position{1, 1}.fault("no start: the file has no board; draw one with # for wall, . for floor and > for the start")
	}
	var packed []row
	for _, r := range p.rows {
		packed = append(packed, r.withoutSpaces())
	}
	dotted := slices.ContainsFunc(slices.Concat(packed...), func(s sign) bool { return s.tile == Floor })
	oddPacked, width := oddRows(packed)
	if p.spacesOnlySeparate(dotted) {
		return packed, ragged(oddPacked, width)
	}
	drawn := p.asDrawn(dotted)
	oddDrawn, drawnWidth := oddRows(drawn)
	switch fits := drawnWidth <= MaxSide && len(drawn) <= MaxSide; {
	case len(oddDrawn) == 0 && fits && p.tab == (Position{}) && (!dotted || p.aligned()):
		return drawn, nil
	case len(oddPacked) == 0, dotted && len(oddPacked) <= len(oddDrawn):
		return packed, ragged(oddPacked, width)
	case len(oddDrawn) > 0 && p.tab == (Position{}):
		return nil, raggedAt(oddDrawn[0], drawnWidth).fault("ragged row: it has %d cells, and the others have %d; draw floor with . and not with spaces",
			len(oddDrawn[0]), drawnWidth)
	}
	return nil, cmp.Or(p.tab, oddPacked[0][0].Position).fault("this board has gaps in it; draw floor with . and not with spaces")
}

// spacesOnlySeparate reports whether every row is solid or evenly spaced, or has its spaces just where the others do.
// Without a dot on the board, that takes both.
func (p *parser) spacesOnlySeparate(dotted bool) bool {
	solid, regular, alike := true, true, true
	for _, r := range p.rows {
		pattern := r.pattern()
		spaced := strings.Contains(pattern, " ")
		solid = solid && !spaced
		regular = regular && (!spaced || strings.ReplaceAll(pattern, "x ", "") == "x")
		alike = alike && pattern == p.rows[0].pattern()
	}
	return solid || regular && alike || dotted && (regular || alike)
}

// aligned reports whether every row starts in one column.
func (p *parser) aligned() bool {
	indent, _ := p.rows[0].span()
	return !slices.ContainsFunc(p.rows, func(r row) bool { from, _ := r.span(); return from != indent })
}

// asDrawn returns the rows with floor for their spaces. Those at the end of a line count only on a board that has no other floor.
func (p *parser) asDrawn(dotted bool) (board []row) {
	left, right := p.rows[0].span()
	for _, r := range p.rows {
		from, to := r.span()
		left, right = min(left, from), max(right, to)
	}
	rows := slices.Clone(p.rows)
	for _, gap := range p.gaps {
		if !dotted && len(gap) >= right && p.rows[0][0].Line < gap[0].Line && gap[0].Line < p.rows[len(p.rows)-1][0].Line {
			rows = append(rows, gap)
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return a[0].Line - b[0].Line })
	for _, r := range rows {
		_, to := r.span()
		if !dotted && len(r) >= right {
			to = right
		}
		r = slices.Clone(r[left:to])
		for i := range r {
			if r[i].tile == space {
				r[i].tile = Floor
			}
		}
		board = append(board, r)
	}
	return board
}

// oddRows takes the commonest width for the true one, so that it blames the odd row even if that is the first.
func oddRows(rows []row) (odd []row, width int) {
	rowsOf := map[int]int{}
	for _, r := range rows {
		rowsOf[len(r)]++
		if rowsOf[len(r)] > rowsOf[width] {
			width = len(r)
		}
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r) == width }), width
}

func ragged(odd []row, width int) error {
	if len(odd) == 0 {
		return nil
	}
	return raggedAt(odd[0], width).fault("ragged row: it has %d cells, and the others have %d", len(odd[0]), width)
}

// raggedAt returns where a row should have ended, or gone on.
func raggedAt(r row, width int) Position {
	at := r[min(width, len(r)-1)].Position
	if len(r) < width {
		at.Column++
	}
	return at
}
