package gfx

import (
	"image"
	"image/color"
	"image/draw"
)

func toRGBA(picture image.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	indexed, ok := picture.(*image.Paletted)
	if !ok {
		draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
		return pixels
	}
	// image/draw would convert each pixel's colour afresh, which takes longer than decoding did.
	var palette [256][4]byte
	for i, entry := range indexed.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		palette[i] = [...]byte{c.R, c.G, c.B, c.A}
	}
	for i, index := range indexed.Pix {
		*(*[4]byte)(pixels.Pix[4*i:]) = palette[index]
	}
	return pixels
}

// halve averages each four pixels into one. An odd row or column at the end stands alone.
func halve(full *image.RGBA) *image.RGBA {
	size := full.Rect.Size()
	half := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	for y := range half.Rect.Dy() {
		upper, lower, out := full.Pix[2*y*full.Stride:], full.Pix[min(2*y+1, size.Y-1)*full.Stride:], half.Pix[y*half.Stride:]
		for x := range half.Rect.Dx() {
			left, right := 8*x, 4*min(2*x+1, size.X-1)
			for i := range 4 {
				out[4*x+i] = uint8((int(upper[left+i]) + int(upper[right+i]) + int(lower[left+i]) + int(lower[right+i]) + 2) / 4)
			}
		}
	}
	return half
}
