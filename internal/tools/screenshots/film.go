package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"

	"eaglesnake/internal/tools/art/palette"
	"eaglesnake/internal/tools/rig"
)

const filmFrames, filmTicks = 80, 3 // a frame lasts so many ticks

// film saves four seconds of both games, side by side, as a GIF.
func (s studio) film(path string, bossTick int) error {
	const height, gap = 400, 6
	takes := []struct {
		args  []string
		from  int
		field image.Rectangle
	}{
		{stageArgs(1), bossTick - 150, image.Rect(200, 0, 520, height)},
		{[]string{"play", "snake-garden", "-level", "27", "-bot", "skilled"}, 1500, image.Rect(160, 0, 560, height)},
	}
	frames := make([]*image.NRGBA, filmFrames)
	for i := range frames {
		frames[i] = image.NewNRGBA(image.Rect(0, 0, takes[0].field.Dx()+gap+takes[1].field.Dx(), height))
		draw.Draw(frames[i], frames[i].Rect, image.Black, image.Point{}, draw.Src)
	}
	corner := image.Point{}
	for _, take := range takes {
		err := s.run(image.Pt(720, height), take.args, func(p *rig.Puppet) {
			p.Wait(take.from)
			for _, frame := range frames {
				p.Wait(filmTicks)
				draw.Draw(frame, image.Rectangle{Max: take.field.Size()}.Add(corner), p.Frame(), take.field.Min, draw.Src)
			}
		})
		if err != nil {
			return err
		}
		corner.X += take.field.Dx() + gap
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(frames)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}

// animate gives the frames one palette, and leaves clear whatever has hardly changed, which keeps the file small.
func animate(frames []*image.NRGBA) *gif.GIF {
	const samples, hardly = 4, 16
	area := frames[0].Rect
	sheet := image.NewNRGBA(image.Rect(0, 0, area.Dx(), samples*area.Dy()+1)) // its last row gives the palette a clear entry
	for i := range samples {
		draw.Draw(sheet, area.Add(image.Pt(0, i*area.Dy())), frames[i*len(frames)/samples], image.Point{}, draw.Src)
	}
	reduced, _ := palette.Reduce(sheet)
	colours, shown, film := reduced.Palette, image.NewNRGBA(area), new(gif.GIF)
	clearIndex, nearest := uint8(colours.Index(color.Transparent)), map[color.NRGBA]uint8{}
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	for _, frame := range frames {
		indexed := image.NewPaletted(area, colours)
		for i := range indexed.Pix {
			x, y := i%area.Dx(), i/area.Dx()
			now, before := frame.NRGBAAt(x, y), shown.NRGBAAt(x, y)
			if before.A != 0 && max(apart(now.R, before.R), apart(now.G, before.G), apart(now.B, before.B)) <= hardly {
				indexed.Pix[i] = clearIndex
				continue
			}
			if _, known := nearest[now]; !known {
				nearest[now] = uint8(colours.Index(now))
			}
			indexed.Pix[i] = nearest[now]
			shown.SetNRGBA(x, y, now)
		}
		film.Image, film.Delay = append(film.Image, indexed), append(film.Delay, filmTicks*100/60)
	}
	return film
}
