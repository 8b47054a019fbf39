package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	"eaglesnake/internal/tools/art/palette"
	"eaglesnake/internal/tools/art/refit"
)

// The range of JPEG quality: below the worst, forests turn to mush.
const (
	bestQuality  = 88
	worstQuality = 55
)

// A picture is one output file and the way to draw it.
type picture struct {
	file   string // the extension, .png or .jpg, picks the format
	draw   func() (*image.NRGBA, error)
	budget int  // the most bytes that a JPEG may take; 0 for no limit
	refit  bool // write the JPEG again with tables of its own
}

// save draws the picture into dir. An old file survives a failure to draw.
func (p picture) save(dir string) error {
	img, err := p.draw()
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if filepath.Ext(p.file) == ".jpg" {
		err = encodeJPEG(&encoded, img, p.budget)
		if err == nil && p.refit {
			err = refitJPEG(&encoded, img)
		}
	} else {
		err = encodePNG(&encoded, img)
	}
	if err != nil {
		return fmt.Errorf("encode %s: %w", p.file, err)
	}
	return os.WriteFile(filepath.Join(dir, p.file), encoded.Bytes(), 0o644)
}

// encodePNG fills out with img: in 256 colours if that looks the same, and otherwise
// in full colour, each channel within a level of the truth.
func encodePNG(out *bytes.Buffer, img *image.NRGBA) error {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if reduced, loss := palette.Reduce(img); loss.Invisible() {
		return encoder.Encode(out, reduced)
	}
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i+3] == 0 {
			clear(img.Pix[i : i+3]) // a colour that nobody sees still takes room
		}
		for j := i; j < i+3; j++ {
			img.Pix[j] = uint8((int(img.Pix[j]) + 1) / 3 * 3) // the faintest grain is a quarter of the file
		}
	}
	return encoder.Encode(out, img)
}

// refitJPEG replaces the JPEG of img in out with a smaller one that is as true to img.
func refitJPEG(out *bytes.Buffer, img *image.NRGBA) error {
	lean, err := refit.JPEG(img, out.Bytes())
	if err != nil {
		return err
	}
	*out = *bytes.NewBuffer(lean)
	return nil
}

// encodeJPEG fills out with img at the best quality that fits the budget.
func encodeJPEG(out *bytes.Buffer, img image.Image, budget int) error {
	for quality := bestQuality; quality >= worstQuality; quality-- {
		out.Reset()
		if err := jpeg.Encode(out, img, &jpeg.Options{Quality: quality}); err != nil {
			return err
		}
		if budget == 0 || out.Len() <= budget {
			return nil
		}
	}
	return fmt.Errorf("%d bytes at quality %d is over the budget of %d", out.Len(), worstQuality, budget)
}
