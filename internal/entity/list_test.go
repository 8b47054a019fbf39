package entity

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/testkit/seeded"
)

func drawBody(t *rapid.T, id int) Body {
	place := rapid.IntRange(0, 120)
	return Body{ID(id), collide.Box{X: place.Draw(t, "x"), Y: place.Draw(t, "y"), W: 30, H: 50}}
}

// Several rounds on the same lists show that nothing lingers in their scratch space.
func TestListsMatchAnAllPairsAndFilterModel(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var enemies List[Enemy]
		var bullets List[Bullet]
		for round := range 4 {
			for i := range rapid.IntRange(0, 8).Draw(t, "arrivals") {
				enemies.Add(Enemy{Body: drawBody(t, round*10+i)})
				bullets.Add(Bullet{drawBody(t, 100+round*10+i)})
			}
			var wantPairs []collide.Pair
			spent := map[ID]bool{}
			for i, e := range enemies.Items {
				for j, b := range bullets.Items {
					if collide.Overlap(e.Box, b.Box, 5) {
						wantPairs = append(wantPairs, collide.Pair{A: i, B: j})
						spent[b.ID] = true
					}
				}
			}
			wantLeft := slices.DeleteFunc(slices.Clone(bullets.Items), func(b Bullet) bool { return spent[b.ID] })

			pairs := Hits(&enemies, &bullets, 5)
			if !slices.Equal(pairs, wantPairs) {
				t.Fatalf("pairs %v, want %v", pairs, wantPairs)
			}
			for _, p := range pairs {
				bullets.MarkForRemoval(p.B)
			}
			bullets.Sweep()
			if !slices.Equal(bullets.Items, wantLeft) {
				t.Fatalf("left %v, want %v", bullets.Items, wantLeft)
			}
		}
	})
}

func TestCloneSharesNothing(t *testing.T) {
	var original List[Enemy]
	original.Add(Enemy{Body: Body{ID: 1}})
	original.Add(Enemy{Body: Body{ID: 2}})

	clone := original.Clone()
	clone.Items[1].Damage++
	clone.MarkForRemoval(0)
	clone.Sweep()

	if want := []Enemy{{Body: Body{ID: 1}}, {Body: Body{ID: 2}}}; !slices.Equal(original.Items, want) {
		t.Errorf("the original became %v", original.Items)
	}
}
