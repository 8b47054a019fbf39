package present

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/revisions"
)

// PrizeName returns what a prize is called.
func PrizeName(prize deeds.Prize) lang.Text {
	switch i := prize.Number - 1; prize.Kind {
	case deeds.Aircraft:
		return lang.Term(revisions.Newest().Aircraft[i].Name)
	case deeds.Paint:
		return [...]lang.Phrase{lang.PlainPaint, lang.BlossomPaint, lang.GiltPaint, lang.MidnightPaint}[i]
	case deeds.Snake:
		return lang.SnakeNamed.With(snakeview.BreedOf(i).Name)
	}
	return snakeview.FruitName(prize.Number)
}

// DrawPrize draws one in a box.
func DrawPrize(c gfx.Canvas, art *gfx.Library, box gfx.Rect, prize deeds.Prize) {
	sprite, pose := snakeview.FruitLook(art, 1), gfx.Pose{}
	switch i := prize.Number - 1; prize.Kind {
	case deeds.Aircraft:
		sprite = art.Frames(revisions.Newest().Aircraft[i].Art)[2]
	case deeds.Paint:
		sprite, pose.Tint = art.Frames(revisions.Newest().Aircraft[0].Art)[2], koreaview.PaintOf(prize.Number)
	case deeds.Snake:
		sprite, pose.Turn = snakeview.BreedOf(i).Portrait(art), -math.Pi/2
	case deeds.Fruit:
		sprite = snakeview.FruitLook(art, prize.Number)
	}
	pose.Scale = min(box.W, box.H) / max(sprite.Size().X, sprite.Size().Y)
	c.Draw(sprite, box.Centre(), pose)
}
