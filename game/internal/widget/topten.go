package widget

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/store"
)

// TopTenLength is the height of the card on a phone.
const TopTenLength = 74 + store.TableSize*(ui.Thumb+1)

func topTenRow(card gfx.Rect, place int) gfx.Rect {
	height := (card.H - 74) / store.TableSize
	return gfx.R(card.X+14, card.Y+56+height*float64(place), card.W-28, height)
}

// DrawTopTen draws the table's card and its empty places. The records are choices, and draw themselves.
func DrawTopTen(c gfx.Canvas, cab *cabinet.Cabinet, card gfx.Rect, table modes.Table) {
	ui.Card(c, card, Either(table.Timed(), lang.BestTimes, lang.TopTen))
	records := cab.Data.TopTen(table)
	if len(records) > 0 {
		c.Text(lang.ChooseARecord, card.At(1, 0).Plus(-24, 30), ui.Body(17).In(ui.Mist).Aligned(gfx.Right))
	}
	for place := range store.TableSize {
		r := topTenRow(card, place)
		c.Text(lang.Int(place+1), r.At(0, .5).Plus(38, 0), ui.Strong(22).In(ui.Steel).Aligned(gfx.Right))
		if place >= len(records) {
			c.Fill(gfx.R(r.X+60, r.Centre().Y, r.W-76, 1), ui.Slate)
		}
	}
}

// TopTenChoices makes each record open its replay. The one for the game named fresh stands out.
func TopTenChoices(cab *cabinet.Cabinet, card gfx.Rect, table modes.Table, fresh store.Name, watch func(store.Name)) (choices []Choice) {
	for place, record := range cab.Data.TopTen(table) {
		r := topTenRow(card, place)
		draw := func(c gfx.Canvas, focused bool) {
			strong, faint := ui.Strong(24), ui.Body(18).In(ui.Mist)
			if record.Replay == fresh {
				c.Polygon(ui.Chamfer(r.Inset(1), 8), ui.Jade.Alpha(.3), ui.Jade.Alpha(.14))
				strong, faint = strong.In(0xc2ffe0ff), faint.In(0xc2ffe0ff)
			} else if place == 0 {
				strong = strong.In(ui.Gold)
			}
			if focused {
				ui.Highlight(c, r)
				ui.Arrow(c, r.At(1, .5).Plus(-22, 0), 16, 0, ui.Gold)
			}
			c.Text(lang.Plain(record.Initials), r.At(0, .5).Plus(60, 0), strong.Within(80))
			ranking, other := ui.Number(record.Score), ui.Clock(record.Ticks)
			if table.Timed() {
				ranking, other = ui.Stopwatch(record.Ticks), ranking
			}
			date := ui.Date(record.Played)
			if cab.Page().Phone {
				date = ui.Day(record.Played)
				c.Text(ranking, r.At(.63, .5), strong.Aligned(gfx.Right).Within(130))
			} else {
				c.Text(ranking, r.At(.47, .5), strong.Aligned(gfx.Right).Within(170))
				c.Text(other, r.At(.63, .5), faint.Aligned(gfx.Right).Within(90))
			}
			c.Text(date, r.At(1, .5).Plus(-48, 0), faint.Aligned(gfx.Right))
		}
		choices = append(choices, Choice{Box: r, Draw: draw, Do: func() { watch(record.Replay) }})
	}
	return choices
}
