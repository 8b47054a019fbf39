package main

import (
	"fmt"
	"image"
	"slices"

	"eaglesnake/internal/tools/art/effect"
	"eaglesnake/internal/tools/art/southsea"
)

// catalogue lists every picture: the painted ones and the sprites in srcDir.
func catalogue(srcDir string) ([]picture, error) {
	drawn, err := sprites(srcDir)
	if err != nil {
		return nil, err
	}
	sea := southsea.Archipelago()
	painted := slices.Concat(
		series("sea_%d.jpg", len(sea.Tiles), sea.Paint),
		ground("southsea", southsea.SouthSea()),
		terracesGround(), ridgesGround(), harbourGround(), typhoonGround(), sunriseGround(),
		series("cloud_%d.png", effect.Clouds, effect.Cloud),
		series("blast_%d.png", effect.BlastFrames, effect.Blast),
		series("smoke_%d.png", effect.Puffs, effect.Puff),
		series("splash_%d.png", effect.SplashFrames, effect.Splash),
		[]picture{single("wake.png", effect.Wake), single("slick.png", effect.Slick), single("crater.png", effect.Crater)},
	)
	for _, sprite := range drawn {
		if slices.ContainsFunc(painted, func(p picture) bool { return p.file == sprite.file }) {
			return nil, fmt.Errorf("%s is painted by code: rename the sprite in %s", sprite.file, srcDir)
		}
	}
	return append(painted, drawn...), nil
}

// ground lists the tiles and holds of a stage.
func ground(name string, stage southsea.Stage) []picture {
	const tileBudget = 300_000
	pictures := slices.Concat(
		series(name+"_%d.jpg", len(stage.Tiles), stage.Paint),
		series(name+"_hold_%d.jpg", len(stage.Holds), stage.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}

func single(file string, paint func() *image.NRGBA) picture {
	return picture{file: file, draw: func() (*image.NRGBA, error) { return paint(), nil }}
}

// series lists count pictures, numbered from 0.
func series(format string, count int, paint func(n int) *image.NRGBA) []picture {
	pictures := make([]picture, count)
	for n := range pictures {
		pictures[n] = single(fmt.Sprintf(format, n), func() *image.NRGBA { return paint(n) })
	}
	return pictures
}
