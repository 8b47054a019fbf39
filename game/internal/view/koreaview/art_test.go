package koreaview

import (
	"image"
	"math"
	"slices"
	"strings"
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
	names := []string{"pilot_control", "pilot_armada", "pilot_dragon"}
	for ending := range shooter.EncoreWon + 1 {
		names = append(names, finaleOf(ending).picture)
	}
	for _, aircraft := range rules.Aircraft {
		names = append(names, aircraft.Art, aircraft.Art+"_belly", aircraft.Art+"_large", "pilot_"+aircraft.Art)
	}
	for _, stage := range rules.Stages {
		for _, tile := range stage.Tiles {
			names = append(names, strings.TrimSuffix(tile, shooter.Flipped))
		}
		for _, foe := range stage.Foes() {
			names = append(names, foe.Art, foe.Turret, foe.Rotor)
			for _, phase := range foe.Phases {
				for _, part := range append(foe.Parts, shooter.Part{Foe: *foe}) {
					names = append(names, phase.Form+part.Art)
				}
			}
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

// outline is the luminance that the darkest twentieth of a picture's opaque pixels are under.
func outline(pixels *image.RGBA) float64 {
	var opaque []float64
	for i := 0; i < len(pixels.Pix); i += 4 {
		if x, y := i/4%pixels.Rect.Dx(), i/4/pixels.Rect.Dx(); pixels.Pix[i+3] > 240 {
			opaque = append(opaque, luminance(pixels, image.Rect(x, y, x+1, y+1)))
		}
	}
	slices.Sort(opaque)
	return opaque[len(opaque)/20]
}

// Against any ground, however dark or bright, either the core or the outline gives the contrast.
func TestEnemyBulletsHaveThreeToOneContrastWithAnyGround(t *testing.T) {
	art := library(t)
	for _, name := range bulletArt() {
		bullet := art.Decode(name)
		centre := bullet.Rect.Size().Div(2)
		core, edge := luminance(bullet, image.Rectangle{centre, centre}.Inset(-4)), outline(bullet)
		if worst := math.Sqrt((core + .05) / (edge + .05)); worst < 3 { // on the ground half way between them
			t.Errorf("%s: its core is %.2f and its outline %.3f, which gives only %.1f to 1", name, core, edge, worst)
		}
	}
}
