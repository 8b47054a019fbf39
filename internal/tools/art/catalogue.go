package main

import (
	"fmt"
	"image"
	"slices"

	"eaglesnake/internal/tools/art/effect"
	"eaglesnake/internal/tools/art/terrain"
)

// catalogue lists every picture: the painted ones and the sprites in srcDir.
func catalogue(srcDir string) ([]picture, error) {
	drawn, err := sprites(srcDir)
	if err != nil {
		return nil, err
	}
	sea := terrain.SouthSea()
	painted := slices.Concat(
		series("sea_%d.jpg", len(sea.Tiles), sea.Paint),
		series("cloud_%d.png", effect.Clouds, effect.Cloud),
		series("blast_%d.png", effect.BlastFrames, effect.Blast),
		series("smoke_%d.png", effect.Puffs, effect.Puff),
	)
	for _, sprite := range drawn {
		if slices.ContainsFunc(painted, func(p picture) bool { return p.file == sprite.file }) {
			return nil, fmt.Errorf("%s is painted by code: rename the sprite in %s", sprite.file, srcDir)
		}
	}
	return append(painted, drawn...), nil
}

// series lists count pictures, numbered from 0.
func series(format string, count int, paint func(n int) *image.NRGBA) []picture {
	pictures := make([]picture, count)
	for n := range pictures {
		pictures[n] = picture{fmt.Sprintf(format, n), func() (image.Image, error) { return paint(n), nil }}
	}
	return pictures
}
