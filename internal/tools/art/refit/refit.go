// Package refit writes a JPEG again in fewer bytes, no further from the painting.
//
// The fixed tables of image/jpeg are made for photographs: they spend bytes on
// broad shading and starve fine detail such as ripples. Flatter steps, with
// Huffman codes made for the picture, reach the same error with less.
package refit

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"math"
)

// JPEG returns img as a baseline JPEG whose mean square error in each of Y, Cb
// and Cr matches that of standard, which is img as image/jpeg encodes it.
// If that saves nothing, it returns standard.
func JPEG(img *image.NRGBA, standard []byte) ([]byte, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(standard))
	if err != nil {
		return nil, err
	}
	size := img.Rect.Size()
	old, ok := decoded.(*image.YCbCr)
	if !ok || old.SubsampleRatio != image.YCbCrSubsampleRatio420 || old.Rect.Size() != size {
		return nil, errors.New("refit: the JPEG is not a 4:2:0 encoding of the picture")
	}
	var channels [3]channel
	for i, p := range planes(img) {
		// The padding has little error of its own, and must not dilute the rest.
		share := float64(p.shown.X*p.shown.Y) / float64(len(p.levels))
		channels[i] = fit(p.transform(), share*errorOf(old, i, p))
	}
	if lean := write(size, channels); len(lean) < len(standard) {
		return lean, nil
	}
	return standard, nil
}

// A plane is one of Y, Cb and Cr, padded to whole blocks.
type plane struct {
	shown, padded image.Point
	levels        []float64
}

// planes splits img into Y, and Cb and Cr at half the size.
func planes(img *image.NRGBA) (split [3]plane) {
	size := img.Rect.Size()
	padded := size.Add(image.Pt(15, 15)).Div(16).Mul(16)
	for i, shrink := range [...]int{1, 2, 2} {
		p := plane{shown: size.Add(image.Pt(shrink-1, shrink-1)).Div(shrink), padded: padded.Div(shrink)}
		p.levels = make([]float64, p.padded.X*p.padded.Y)
		for at := range padded.X * padded.Y {
			x, y := at%padded.X, at/padded.X
			c := img.NRGBAAt(img.Rect.Min.X+min(x, size.X-1), img.Rect.Min.Y+min(y, size.Y-1))
			luma, cb, cr := color.RGBToYCbCr(c.R, c.G, c.B)
			p.levels[y/shrink*p.padded.X+x/shrink] += float64([...]uint8{luma, cb, cr}[i]) / float64(shrink*shrink)
		}
		split[i] = p
	}
	return split
}

// errorOf is the mean square difference between p and plane i of img.
func errorOf(img *image.YCbCr, i int, p plane) float64 {
	pix, stride := [...][]uint8{img.Y, img.Cb, img.Cr}[i], [...]int{img.YStride, img.CStride, img.CStride}[i]
	sum := 0.
	for y := range p.shown.Y {
		for x := range p.shown.X {
			missed := float64(pix[y*stride+x]) - p.levels[y*p.padded.X+x]
			sum += missed * missed
		}
	}
	return sum / float64(p.shown.X*p.shown.Y)
}

// A block is 8 by 8 values, row by row.
type block [64]float64

// transform returns the cosine transform of each block of p, row by row.
func (p plane) transform() []block {
	var basis block
	for i := range basis {
		basis[i] = math.Cos(float64((2*(i%8)+1)*(i/8))*math.Pi/16) / 2
		if i < 8 {
			basis[i] /= math.Sqrt2
		}
	}
	// turn transforms the rows and makes them columns, so twice does both.
	turn := func(in block) (out block) {
		for i := range out {
			for x := range 8 {
				out[i] += basis[i/8*8+x] * in[i%8*8+x]
			}
		}
		return out
	}
	across := p.padded.X / 8
	blocks := make([]block, len(p.levels)/64)
	for n := range blocks {
		var b block
		for i := range b {
			b[i] = p.levels[(n/across*8+i/8)*p.padded.X+n%across*8+i%8] - 128
		}
		blocks[n] = turn(turn(b))
	}
	return blocks
}

// A channel is a transformed plane and the steps that it is rounded to.
type channel struct {
	blocks []block
	steps  block
}

// fit finds the coarsest steps that keep the mean square error within allowed.
func fit(blocks []block, allowed float64) channel {
	const decoderRounding = 1. / 12
	fine, coarse := 1., 64.
	for range 10 {
		middle := (fine + coarse) / 2
		if (channel{blocks, steps(middle)}).loss()+decoderRounding <= allowed {
			fine = middle
		} else {
			coarse = middle
		}
	}
	return channel{blocks, steps(fine)}
}

// steps grow gently with frequency. A block's mean gets a finer one, or flat water would show squares.
func steps(scale float64) (table block) {
	for i := range table {
		table[i] = min(255, math.Round(scale*(1+.12*float64(i%8+i/8))))
	}
	table[0] = math.Ceil(scale * .45)
	return table
}

// count is value i of block n, in steps. Detail leans toward zero, which is cheaper to write.
func (c *channel) count(n, i int) int {
	lean := .44
	if i == 0 {
		lean = .5
	}
	v := c.blocks[n][i] / c.steps[i]
	return int(v + math.Copysign(lean, v))
}

// loss is the mean square error. The transform is orthonormal, so it is that of the pixels too.
func (c channel) loss() float64 {
	sum := 0.
	for n := range c.blocks {
		for i := range c.steps {
			missed := c.blocks[n][i] - float64(c.count(n, i))*c.steps[i]
			sum += missed * missed
		}
	}
	return sum / float64(64*len(c.blocks))
}
