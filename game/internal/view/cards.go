package view

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/store"
)

func (v *View) best() int {
	best := 0
	for _, record := range v.TopTen {
		best = max(best, record.Score)
	}
	return max(best, v.contending())
}

// contending returns the score that the running game would enter in the top ten, or 0.
func (v *View) contending() int {
	switch {
	case v.Contender == "":
		return 0
	case v.status.Continues > 0:
		return v.status.Banked
	}
	return v.status.Score
}

func (v *View) scoreCard() Card {
	return Card{
		Label:  lang.Score,
		Height: 166,
		Fixed: func(c gfx.Canvas, r gfx.Rect) {
			c.Fill(gfx.R(r.X, r.Bottom()-42, r.W, 1), ui.Slate)
			c.Text(lang.Best, r.At(0, 1).Plus(0, -16), ui.Label())
		},
		Live: func(c gfx.Canvas, r gfx.Rect) {
			c.Text(ui.Number(v.status.Score), gfx.V(r.Right(), r.Y+(r.H-44)/2), ui.Strong(56).Aligned(gfx.Right).Within(r.W))
			v.drawLead(c, r.At(1, 0).Plus(0, -16))
			c.Text(ui.Number(v.best()), r.At(1, 1).Plus(0, -16), ui.Strong(25).In(ui.Gold).Aligned(gfx.Right).Within(r.W-70))
		},
	}
}

// drawLead writes, ending at a point, how far the score is ahead of the best game's at the same time.
func (v *View) drawLead(c gfx.Canvas, right gfx.Vec) {
	if v.Best == nil {
		return
	}
	best, known := v.Best(v.status.Ticks)
	switch lead, font := v.status.Score-best, ui.Strong(21).Aligned(gfx.Right); {
	case known && lead > 0:
		c.Text("+"+ui.Number(lead), right, font.In(ui.Jade))
	case known && lead < 0:
		c.Text("−"+ui.Number(-lead), right, font.In(ui.Coral))
	}
}

func (v *View) hintsCard() Card {
	return Card{
		Label:  lang.Controls,
		Height: 66 + ui.HintLine*float64(len(v.hints)),
		Fixed: func(c gfx.Canvas, r gfx.Rect) {
			ui.HintList(c, gfx.Around(r.Centre(), r.W, ui.HintLine*float64(len(v.hints))), v.hints...)
		},
	}
}

// topTenCard shows the table with the running game in the place it would take.
func (v *View) topTenCard() Card {
	return Card{Label: lang.TopTen, Live: func(c gfx.Canvas, r gfx.Rect) {
		records, own := v.TopTen, -1
		if score := v.contending(); score > 0 {
			own = slices.IndexFunc(records, func(r store.Record) bool { return r.Score < score })
			if own < 0 {
				own = len(records)
			}
			records = slices.Insert(slices.Clone(records), own, store.Record{Initials: v.Contender, Score: score})
		}
		for i := range store.TableSize {
			row := gfx.R(r.X, r.Y+r.H*float64(i)/store.TableSize, r.W, r.H/store.TableSize)
			font := ui.Strong(min(22, r.W/9))
			c.Text(lang.Int(i+1), row.At(0, .5).Plus(22, 0), font.In(ui.Steel).Aligned(gfx.Right))
			if i >= len(records) {
				c.Fill(gfx.R(row.X+36, row.Centre().Y, row.W-36, 1), ui.Slate)
				continue
			}
			if i == own {
				ui.Highlight(c, gfx.Around(row.Centre(), row.W+20, min(row.H, 40)))
				font = font.In(ui.Cream)
			}
			name := c.Text(lang.Plain(records[i].Initials), row.At(0, .5).Plus(34, 0), font.In(ui.Mist))
			c.Text(ui.Number(records[i].Score), row.At(1, .5), font.Aligned(gfx.Right).Within(row.W-name-42))
		}
	}}
}

// FigureCard shows a number beside a picture of what it counts.
func FigureCard(label lang.Text, icon *gfx.Sprite, pose gfx.Pose, figure func() lang.Plain) Card {
	const iconWidth = 68
	return Card{
		Label:  label,
		Height: 126,
		Fixed:  func(c gfx.Canvas, r gfx.Rect) { c.Draw(icon, r.At(0, .5).Plus(iconWidth/2-4, 0), pose) },
		Live: func(c gfx.Canvas, r gfx.Rect) {
			c.Text(figure(), r.At(1, .5), ui.Strong(48).Aligned(gfx.Right).Within(r.W-iconWidth))
		},
	}
}

// ClockCard shows a time.
func ClockCard(label lang.Text, ticks func() int) Card {
	return Card{Label: label, Height: 110, Live: func(c gfx.Canvas, r gfx.Rect) {
		c.Text(ui.Clock(ticks()), r.At(1, .5), ui.Strong(42).Aligned(gfx.Right).Within(r.W))
	}}
}
