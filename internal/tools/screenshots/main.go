// Command screenshots takes the documentation's pictures from the running game.
//
// Usage: screenshots OUTDIR
package main

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/tools/rig"
)

// shot is one picture: how the game is started, and what is done before it is taken.
type shot struct {
	name   string
	args   []string
	script func(*rig.Puppet)
}

func shots(bossTick int) []shot {
	wait := func(ticks int) func(*rig.Puppet) { return func(p *rig.Puppet) { p.Wait(ticks) } }
	return []shot{
		{"title", nil, wait(40)},
		{"korea-campaign", stageArgs(1), wait(bossTick)},
		{"korea-mission", []string{"play", "korea-mission", "-level", "33", "-bot", "skilled"}, wait(600)},
		{"korea-classic", []string{"play", "korea-classic", "-seed", "5"}, func(p *rig.Puppet) {
			p.Wait(200)
			p.PressKey(ebiten.KeySpace)
			p.Hold(20, ebiten.KeyArrowLeft)
			p.Wait(100)
			p.Hold(30, ebiten.KeyArrowRight)
			p.Wait(22)
		}},
		{"snake-garden", []string{"play", "snake-garden", "-level", "30", "-bot", "skilled"}, wait(1_900)},
		{"snake-versus", []string{"play", "snake-versus", "-level", "2", "-rivals", "hard,normal,hard", "-seed", "2", "-bot", "hard"}, wait(1_100)},
		{"snake-classic", []string{"play", "snake-classic", "-seed", "5", "-bot", "skilled"}, wait(20_150)},
		{"replay", []string{"internal/run/testdata/korea-campaign-skilled.esr"}, func(p *rig.Puppet) {
			p.Tap(ebiten.KeySpace)
			p.Wait(900) // for the index
			p.Click(905, 820)
			p.Tap(ebiten.KeySpace)
			p.MoveCursor(0, 0)
			p.Wait(95)
		}},
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: screenshots OUTDIR")
	}
	if err := shoot(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func shoot(outDir string) error {
	scratch, err := os.MkdirTemp("", "screenshots")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary, err := rig.Build(scratch, true)
	if err != nil {
		return err
	}
	display, err := rig.StartDisplay(image.Pt(640, 480))
	if err != nil {
		return err
	}
	defer display.Close()

	s := studio{display, binary, scratch}
	var failure error
	err = display.Host(func() { failure = s.takeAll(outDir) })
	return errors.Join(failure, err)
}

// studio is where the pictures are taken.
type studio struct {
	display         *rig.Display
	binary, scratch string
}

func (s studio) takeAll(outDir string) error {
	if err := os.MkdirAll(outDir, 0o777); err != nil {
		return err
	}
	attacks, err := s.attackSheet()
	if err == nil {
		err = save(filepath.Join(outDir, "attacks.jpg"), attacks)
	}
	if err != nil {
		return err
	}
	heron, err := highlights(1)
	if err != nil {
		return err
	}
	for _, shot := range shots(heron[2]) {
		var frame image.Image
		err := s.run(image.Pt(1600, 900), shot.args, func(p *rig.Puppet) {
			shot.script(p)
			frame = p.Frame()
		})
		if err == nil {
			err = save(filepath.Join(outDir, shot.name+".jpg"), frame)
		}
		if err != nil {
			return err
		}
	}
	if err := s.film(filepath.Join(outDir, "play.gif"), heron[2]); err != nil {
		return err
	}
	sheet, err := s.sheet()
	if err != nil {
		return err
	}
	return save(filepath.Join(outDir, "campaign-sheet.jpg"), sheet)
}

// run puts a new copy of the game, with an empty data folder, through a script.
func (s studio) run(size image.Point, args []string, script func(*rig.Puppet)) error {
	data, err := os.MkdirTemp(s.scratch, "data")
	if err != nil {
		return err
	}
	p, err := s.display.StartPuppet(s.binary, size, append(args, "-data", data)...)
	if err != nil {
		return err
	}
	script(p)
	return p.Close()
}

func save(path string, frame image.Image) error {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, frame, &jpeg.Options{Quality: 86}); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}
