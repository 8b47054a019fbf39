package flagship

import (
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func wholeShip() Ship {
	return Draw(ground.Window{Corner: ground.FromLayout(0, 11000), Size: paint.V(ground.FieldWidth, 4000)}, .25)
}

func TestTheShipKeepsClearOfTheHolds(t *testing.T) {
	ship := wholeShip()
	for i, p := range ship.All() {
		if ship.opacity.Cells[i] > 0 && (p.Y < 7000+ground.Overlap || p.Y > 11000-ground.Overlap) {
			t.Fatalf("the ship shows at %.0f", p)
		}
	}
}

func TestThePitIsDark(t *testing.T) {
	ship, centre := wholeShip(), paint.V(keel, pitY)
	for _, at := range ship.Within(paint.Disc(centre, pitRadius-5), 0) {
		if c := ship.Over(paint.Hex(0xffffff), at.Vec); max(c.R, c.G, c.B) > .4 {
			t.Fatalf("the pit is lit at %.0f", at.Vec)
		}
	}
}
