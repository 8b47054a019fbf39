package menus

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

const deedsOnAPage = 10

func deedPages() (pages []lang.Text) {
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		for range slices.Chunk(deeds.Of(family), deedsOnAPage) {
			pages = append(pages, present.OfFamily(family).Name)
		}
	}
	return pages
}

func (r *records) drawDeeds(c gfx.Canvas, body gfx.Rect) {
	ui.Card(c, body, nil)
	inside := body.Inset(20)
	for i, deed := range deeds.All()[r.page*deedsOnAPage:][:deedsOnAPage] {
		row := gfx.R(inside.X, inside.Y+inside.H*float64(i)/deedsOnAPage, inside.W, inside.H/deedsOnAPage)
		have, want := deed.Progress(r.cab.Data)
		medal, name := gfx.Pose{Scale: .85}, ui.Gold
		if have < want {
			medal.Tint, name = 0x40506870, ui.Paper
		}
		c.Fill(gfx.R(row.X, row.Bottom(), row.W, 1), ui.Slate)
		c.Draw(r.cab.Art.Sprite("rosette"), row.At(0, .5).Plus(30, 0), medal)
		title, corner := row.At(0, .3).Plus(68, 0), row.At(1, .3)
		if r.cab.Page().Phone {
			title, corner = row.At(0, 0).Plus(68, 20), row.At(1, 1).Plus(0, -18)
			ui.Paragraph(c, lang.Term(deed.About), gfx.R(title.X, row.Y+36, row.W-68, 0), ui.Body(18))
		} else {
			c.Text(lang.Term(deed.About), row.At(0, .73).Plus(68, 0), ui.Body(19).Within(row.W-70))
		}
		c.Text(lang.Term(deed.Name), title, ui.Strong(22).In(name))
		if want > 1 {
			corner.X -= 20 + c.Text(ui.Figures("%d / %d", have, want), corner, ui.Strong(20).In(name).Aligned(gfx.Right))
		}
		if prize, ok := deed.Prize(); ok {
			c.Text(lang.UnlocksPrize.With(present.PrizeName(prize)), corner, ui.Body(19).In(ui.Jade).Aligned(gfx.Right))
		}
	}
}

// worn returns the setting that says which prize of a kind is in use.
func worn(s *store.Settings, kind deeds.Kind) *int {
	return [deeds.Kinds]*int{deeds.Aircraft: &s.Craft, deeds.Paint: &s.Paint, deeds.Snake: &s.Snake, deeds.Fruit: &s.Fruit}[kind]
}

// prizeChoices are a row for each kind. One that is open is put to use, and one that is not says what unlocks it.
func (r *records) prizeChoices(body gfx.Rect) (choices []widget.Choice) {
	cab, settings, height := r.cab, r.cab.Settings(), (body.H+10)/float64(deeds.Kinds)
	for kind := range deeds.Kinds {
		prizes := deeds.Prizes(kind)
		for i, box := range ui.Row(gfx.R(body.X, body.Y+height*float64(kind), body.W, height-10), len(prizes), 10) {
			if cab.Page().Phone {
				box = ui.Grid(gfx.R(body.X, box.Y, body.W, height/2-10), 3, 10, i)
			}
			prize, open := prizes[i], cab.Data.Unlocked(prizes[i])
			choice := widget.Choice{Box: box, About: lang.ChooseToUse, Do: func() { cab.ChangeSettings(func(s *store.Settings) { *worn(s, kind) = prize.Number }) }}
			if !open {
				choice.About, choice.Do = lang.PrizeFor.With(present.PrizeName(prize), lang.Term(deeds.Find(prize.For).About)), func() {}
			}
			choice.Draw = func(c gfx.Canvas, focused bool) {
				r.drawPrize(c, box, prize, open, *worn(&settings, kind) == prize.Number, focused)
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

func (r *records) drawPrize(c gfx.Canvas, box gfx.Rect, prize deeds.Prize, open, used, focused bool) {
	ui.Card(c, box, nil)
	if focused {
		ui.Highlight(c, box)
	}
	picture := gfx.Around(box.At(.5, .42), 96, 96)
	if open {
		present.DrawPrize(c, r.cab.Art, picture, prize)
		ui.Tick(c, box.At(1, 0).Plus(-22, 22), used)
	} else {
		present.DrawPrize(c.Fade(.3), r.cab.Art, picture, prize)
		c.Draw(r.cab.Art.Sprite("padlock"), picture.Centre(), gfx.Pose{Scale: .8})
	}
	c.Text(present.PrizeName(prize), box.At(.5, .86), ui.Strong(19).Aligned(gfx.Centre).Within(box.W-10))
}

func (r *records) drawFigures(c gfx.Canvas, body gfx.Rect) {
	figures := r.cab.Data.Figures()
	count := func(label lang.Text, figure deeds.Figure) present.Figure {
		return present.Figure{Label: label, Value: ui.Number(figures[figure])}
	}
	played := func(ticks deeds.Figure) present.Figure {
		minutes := figures[ticks] / (60 * sim.TicksPerSecond)
		return present.Figure{Label: lang.Time, Value: lang.HoursAndMinutes.With(lang.Int(minutes/60), lang.Int(minutes%60))}
	}
	for family, card := range ui.Row(body, 2, 14) {
		if r.cab.Page().Phone {
			card = ui.Grid(gfx.R(body.X, body.Y, body.W, body.H/2-7), 1, 14, family)
		}
		ui.Card(c, card, present.OfFamily(modes.Family(family)).Name)
		drawTerms(c, gfx.R(card.X+24, card.Y+60, card.W-48, card.H-80), [...][]present.Figure{
			modes.Korea: {
				played(deeds.FlyingTicks), count(lang.Games, deeds.Flights), count(lang.ShotDown, deeds.Kills), count(lang.Medals, deeds.Medals),
				count(lang.BossesBeaten, deeds.Bosses), count(lang.Loops, deeds.Loops), count(lang.Hits, deeds.Hits),
			},
			modes.Snake: {
				played(deeds.CrawlingTicks), count(lang.Games, deeds.Crawls), count(lang.Eaten, deeds.Bites), count(lang.Turns, deeds.Turns),
				count(lang.Portals, deeds.Portals), count(lang.NarrowEscapes, deeds.Saves), count(lang.Deaths, deeds.Deaths),
			},
		}[family]...)
	}
}
