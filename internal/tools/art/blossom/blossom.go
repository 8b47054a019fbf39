package blossom

import "image"

func PaintTile(int) *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, 8, 8)) }
func PaintHold(int) *image.NRGBA { return PaintTile(0) }
