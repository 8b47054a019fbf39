package koreaview

import (
	"image"
	"math"
	"slices"
	"testing"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
)

func library(t *testing.T) *gfx.Library {
	t.Helper()
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	return art
}

func TestEveryPictureThatTheTablesNameExists(t *testing.T) {
	art, rules := library(t), shooter.Compile(revisions.Newest().Tables())
	var names []string
	for _, aircraft := range rules.Aircraft {
		names = append(names, aircraft.Art, aircraft.Art+"_belly", aircraft.Art+"_large")
	}
	for _, stage := range rules.Stages {
		names = append(names, stage.Tiles...)
		for _, foe := range stage.Foes() {
			names = append(names, foe.Art, foe.Turret, foe.Rotor)
		}
	}
	for _, name := range names {
		if name != "" && !art.Has(name) {
			t.Errorf("there is no picture %q", name)
		}
	}
}

// luminance is the relative luminance, as accessibility guidelines define it, of the mean colour of an area.
func luminance(pixels *image.RGBA, area image.Rectangle) (sum float64) {
	var mean [3]float64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for i, value := range pixels.Pix[pixels.PixOffset(x, y):][:3] {
				mean[i] += float64(value) / 255 / float64(area.Dx()*area.Dy())
			}
		}
	}
	for i, weight := range []float64{.2126, .7152, .0722} {
		sum += weight * math.Pow((mean[i]+.055)/1.055, 2.4)
	}
	return sum
}

// The ground is measured in bullet-sized blocks, before the haze that dims it further in play.
func TestEnemyBulletsHaveThreeToOneContrastWithEveryStagesGround(t *testing.T) {
	art, dimmest := library(t), 1.0
	for _, name := range bulletArt() {
		bullet := art.Decode(name)
		centre := bullet.Rect.Size().Div(2)
		core := luminance(bullet, image.Rectangle{centre, centre}.Inset(-4))
		t.Logf("%s: luminance %.2f", name, core)
		dimmest = min(dimmest, core)
	}
	const block = 24 // pixels of a tile: 16 of the field
	for _, stage := range revisions.Newest().Tables().Stages {
		worst := math.Inf(1)
		for _, name := range slices.Compact(slices.Sorted(slices.Values(stage.Tiles))) {
			tile := art.Decode(name)
			var blocks []float64
			for y := 0; y+block <= tile.Rect.Dy(); y += block {
				for x := 0; x+block <= tile.Rect.Dx(); x += block {
					blocks = append(blocks, luminance(tile, image.Rect(x, y, x+block, y+block)))
				}
			}
			slices.Sort(blocks)
			contrast := (dimmest + .05) / (blocks[len(blocks)*99/100] + .05)
			worst = min(worst, contrast)
			if contrast < 3 {
				t.Errorf("%s: %.2f to 1 against its brightest hundredth", name, contrast)
			}
		}
		t.Logf("%s: at least %.1f to 1", stage.Name, worst)
	}
}
