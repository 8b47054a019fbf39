package gfx

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
)

// rowReader returns a function that fills a strip as wide as the picture with its rows from y on.
func rowReader(picture image.Image) func(strip *image.RGBA, y int) {
	indexed, ok := picture.(*image.Paletted)
	if !ok {
		return func(strip *image.RGBA, y int) { draw.Draw(strip, strip.Rect, picture, image.Pt(0, y), draw.Src) }
	}
	// image/draw would convert each pixel's colour afresh, which takes longer than decoding did.
	var palette [256][4]byte
	for i, entry := range indexed.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		palette[i] = [...]byte{c.R, c.G, c.B, c.A}
	}
	return func(strip *image.RGBA, y int) {
		for i, index := range indexed.Pix[y*indexed.Stride:][:len(strip.Pix)/4] {
			*(*[4]byte)(strip.Pix[4*i:]) = palette[index]
		}
	}
}

func toRGBA(picture image.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	rowReader(picture)(pixels, 0)
	return pixels
}

// coreOf clears a picture's faint pixels, and crops it evenly about its centre to what is left.
func coreOf(picture image.Image) *image.RGBA {
	const faint, even = 150, 1
	whole := toRGBA(picture)
	size := whole.Rect.Size()
	margin := size.Div(2)
	for y := range size.Y {
		for x := range size.X {
			if whole.RGBAAt(x, y).A < faint {
				whole.SetRGBA(x, y, color.RGBA{})
				continue
			}
			margin = image.Pt(min(margin.X, x, size.X-1-x)&^even, min(margin.Y, y, size.Y-1-y)&^even)
		}
	}
	core := image.NewRGBA(image.Rectangle{Max: size.Sub(margin.Mul(2))})
	draw.Draw(core, core.Rect, whole, margin, draw.Src)
	return core
}

// halve averages each four pixels into one. An odd row or column at the end stands alone.
func halve(picture image.Image) *image.RGBA {
	size, read := picture.Bounds().Size(), rowReader(picture)
	half := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	upper, lower := image.NewRGBA(image.Rect(0, 0, size.X, 1)), image.NewRGBA(image.Rect(0, 0, size.X, 1))
	// With a channel in each sixteen bits, one addition sums all four.
	const lanes = 0x00ff00ff00ff00ff
	spread := func(row *image.RGBA, x int) uint64 {
		pixel := uint64(binary.LittleEndian.Uint32(row.Pix[4*x:]))
		return (pixel | pixel<<24) & lanes
	}
	for y := range half.Rect.Dy() {
		read(upper, 2*y)
		read(lower, min(2*y+1, size.Y-1))
		for x := range half.Rect.Dx() {
			left, right := 2*x, min(2*x+1, size.X-1)
			mean := (spread(upper, left) + spread(upper, right) + spread(lower, left) + spread(lower, right) + 0x0002000200020002) >> 2 & lanes
			binary.LittleEndian.PutUint32(half.Pix[y*half.Stride+4*x:], uint32(mean|mean>>24))
		}
	}
	return half
}
