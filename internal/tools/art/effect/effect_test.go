package effect

import (
	"image"
	"testing"
)

func TestEffectsFadeOutBeforeTheirBorders(t *testing.T) {
	for name, img := range map[string]*image.NRGBA{"flash": Blast(0), "smoke": Blast(11), "puff": Puff(0), "splash": Splash(SplashFrames - 1), "slick": Slick(), "crater": Crater()} {
		last := img.Bounds().Dx() - 1
		for i := range last {
			if img.NRGBAAt(i, 0).A|img.NRGBAAt(i, last).A|img.NRGBAAt(0, i).A|img.NRGBAAt(last, i).A != 0 {
				t.Fatalf("%s is cut off by its border", name)
			}
		}
	}
}

func TestBlastStartsWhiteHotAndVanishes(t *testing.T) {
	if c := Blast(0).NRGBAAt(blastSize/2, blastSize/2); min(c.R, c.G, c.B, c.A) < 230 {
		t.Errorf("the middle of the first frame is %v, want solid white", c)
	}
	last := Blast(BlastFrames - 1)
	for i := 3; i < len(last.Pix); i += 4 {
		if last.Pix[i] > 80 {
			t.Fatalf("the last frame still has opacity %d, so it would pop out of sight", last.Pix[i])
		}
	}
}
