package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
)

// jpegQuality keeps a terrain tile under 400 KB.
const jpegQuality = 88

// A picture is one output file and the way to draw it.
type picture struct {
	file string // the extension, .png or .jpg, picks the format
	draw func() (image.Image, error)
}

// save draws the picture into dir. An old file survives a failure to draw.
func (p picture) save(dir string) error {
	img, err := p.draw()
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if filepath.Ext(p.file) == ".jpg" {
		err = jpeg.Encode(&encoded, img, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, img)
	}
	if err != nil {
		return fmt.Errorf("encode %s: %w", p.file, err)
	}
	return os.WriteFile(filepath.Join(dir, p.file), encoded.Bytes(), 0o644)
}
