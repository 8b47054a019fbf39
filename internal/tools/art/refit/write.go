package refit

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
)

// The markers of a JPEG file.
const (
	startOfImage = 0xd8
	stepTable    = 0xdb
	startOfFrame = 0xc0
	codeTable    = 0xc4
	startOfScan  = 0xda
	endOfImage   = 0xd9
)

// zigzag is the order in which a block is written.
var zigzag = func() (order []int) {
	for diagonal := range 15 {
		for k := range diagonal + 1 {
			x, y := k, diagonal-k
			if diagonal%2 == 1 {
				x, y = y, x
			}
			if x < 8 && y < 8 {
				order = append(order, 8*y+x)
			}
		}
	}
	return order
}()

// write lays the channels out as a baseline 4:2:0 JPEG.
func write(size image.Point, channels [3]channel) []byte {
	out := []byte{0xff, startOfImage}
	segment := func(marker byte, body ...byte) {
		length := len(body) + 2
		out = append(append(out, 0xff, marker, byte(length>>8), byte(length)), body...)
	}
	for id, c := range channels {
		body := []byte{byte(id)}
		for _, i := range zigzag {
			body = append(body, byte(c.steps[i]))
		}
		segment(stepTable, body...)
	}
	segment(startOfFrame, 8, byte(size.Y>>8), byte(size.Y), byte(size.X>>8), byte(size.X), 3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 2)

	tokens := scan(size, channels)
	var uses [4][256]int
	for _, t := range tokens {
		uses[t.table][t.symbol]++
	}
	var codes [4][256]code
	for table, id := range [...]byte{0x00, 0x10, 0x01, 0x11} {
		var description []byte
		codes[table], description = huffman(uses[table])
		segment(codeTable, append([]byte{id}, description...)...)
	}
	segment(startOfScan, 3, 1, 0x00, 2, 0x11, 3, 0x11, 0, 63, 0)

	var held code
	put := func(c code) {
		held = code{held.bits<<c.length | c.bits, held.length + c.length}
		for held.length >= 8 {
			held.length -= 8
			out = append(out, byte(held.bits>>held.length))
			if out[len(out)-1] == 0xff {
				out = append(out, 0) // or it would read as a marker
			}
		}
	}
	for _, t := range tokens {
		put(codes[t.table][t.symbol])
		put(t.value)
	}
	put(code{0x7f, 7}) // fills the last byte
	return append(out, 0xff, endOfImage)
}

type code struct {
	bits   uint32
	length uint8
}

// A token is a run of zeros and the value after it.
type token struct {
	table  uint8 // Y's means, Y's detail, the colours' means, the colours' detail
	symbol uint8 // the length of the run, and that of the value
	value  code
}

func newToken(table uint8, zeros, value int) token {
	length := uint8(bits.Len(uint(max(value, -value))))
	if value < 0 {
		value += 1<<length - 1
	}
	return token{table, uint8(zeros)<<4 | length, code{uint32(value), length}}
}

// scan lists the tokens of each 16 by 16 square in turn: four blocks of Y, then Cb and Cr.
func scan(size image.Point, channels [3]channel) (tokens []token) {
	var lastMean [3]int
	add := func(id, n int) {
		c, table := &channels[id], uint8(2*min(id, 1))
		mean := c.count(n, 0)
		tokens = append(tokens, newToken(table, 0, mean-lastMean[id]))
		lastMean[id] = mean
		zeros := 0
		for _, i := range zigzag[1:] {
			value := c.count(n, i)
			if value == 0 {
				zeros++
				continue
			}
			for ; zeros > 15; zeros -= 16 {
				tokens = append(tokens, newToken(table+1, 15, 0))
			}
			tokens, zeros = append(tokens, newToken(table+1, zeros, value)), 0
		}
		if zeros > 0 {
			tokens = append(tokens, newToken(table+1, 0, 0))
		}
	}
	across := (size.X + 15) / 16
	for n := range channels[1].blocks {
		for i := range 4 {
			add(0, (n/across*2+i/2)*2*across+n%across*2+i%2)
		}
		add(1, n)
		add(2, n)
	}
	return tokens
}

// huffman gives short codes to the symbols used most, and describes them as a JPEG does.
func huffman(uses [256]int) (codes [256]code, description []byte) {
	const (
		longest  = 16
		reserved = 256 // takes the code of all ones, which JPEG forbids
	)
	type tree struct {
		uses    int
		symbols []int
	}
	var lengths [reserved + 1]int
	// Counting rare symbols as commoner makes the tree shallower.
	for least := 1; lengths[reserved] == 0 || slices.Max(lengths[:]) > longest; least *= 2 {
		clear(lengths[:])
		trees := []tree{{0, []int{reserved}}}
		for symbol, n := range uses {
			if n > 0 {
				trees = append(trees, tree{max(n, least), []int{symbol}})
			}
		}
		for len(trees) > 1 {
			slices.SortStableFunc(trees, func(a, b tree) int { return cmp.Compare(a.uses, b.uses) })
			joined := tree{trees[0].uses + trees[1].uses, slices.Concat(trees[0].symbols, trees[1].symbols)}
			for _, symbol := range joined.symbols {
				lengths[symbol]++
			}
			trees = append(trees[2:], joined)
		}
	}
	description = make([]byte, longest)
	next := uint32(0)
	for length := 1; length <= longest; length++ {
		for symbol := range codes {
			if lengths[symbol] == length {
				codes[symbol] = code{next, uint8(length)}
				next++
				description[length-1]++
				description = append(description, byte(symbol))
			}
		}
		next <<= 1
	}
	return codes, description
}
