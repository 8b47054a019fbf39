package main

import (
	"fmt"
	"image"
	"slices"

	"eaglesnake/internal/tools/art/blossom"
	"eaglesnake/internal/tools/art/effect"
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/harbour"
	"eaglesnake/internal/tools/art/ridges"
	"eaglesnake/internal/tools/art/southsea"
	"eaglesnake/internal/tools/art/sunrise"
	"eaglesnake/internal/tools/art/terraces"
	"eaglesnake/internal/tools/art/typhoon"
	"eaglesnake/internal/tools/art/volcano"
)

// The most bytes that one picture of a stage may take.
const (
	tileBudget     = 185_000
	southSeaBudget = 230_000
)

// catalogue lists every picture: the painted ones and the sprites in srcDir.
func catalogue(srcDir string) ([]picture, error) {
	drawn, err := sprites(srcDir)
	if err != nil {
		return nil, err
	}
	sea := southsea.Archipelago()
	painted := slices.Concat(
		refitted(series("sea_%d.jpg", len(sea.Tiles), sea.Paint)),
		refitted(stage("southsea", southsea.PaintTile, southsea.PaintHold, southSeaBudget), "southsea_6.jpg", "southsea_7.jpg"), // their water would lose its ripples
		refitted(stage("terraces", terraces.PaintTile, terraces.PaintHold, tileBudget)),
		stage("ridges", ridges.PaintTile, ridges.PaintHold, tileBudget),
		stage("harbour", harbour.PaintTile, harbour.PaintHold, tileBudget),
		stage("typhoon", typhoon.PaintTile, typhoon.PaintHold, tileBudget),
		stage("sunrise", sunrise.PaintTile, sunrise.PaintHold, tileBudget),
		stage("blossom", blossom.PaintTile, blossom.PaintHold, tileBudget),
		stage("volcano", volcano.PaintTile, volcano.PaintHold, tileBudget),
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

// stage lists the tiles and holds of a stage.
func stage(name string, paintTile, paintHold func(n int) *image.NRGBA, budget int) []picture {
	pictures := slices.Concat(
		series(name+"_%d.jpg", ground.Tiles, paintTile),
		series(name+"_hold_%d.jpg", ground.Holds, paintHold),
	)
	for n := range pictures {
		pictures[n].budget = budget
	}
	return pictures
}

// refitted marks JPEGs, but for those named, to be written with tables of their own. Compare
// a ground before and after when adding it: the error moves from busy parts to calm ones.
func refitted(pictures []picture, except ...string) []picture {
	for n := range pictures {
		pictures[n].refit = !slices.Contains(except, pictures[n].file)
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
