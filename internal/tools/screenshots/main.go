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

func shots() []shot {
	wait := func(ticks int) func(*rig.Puppet) { return func(p *rig.Puppet) { p.Wait(ticks) } }
	return []shot{
		{"title", nil, wait(30)},
		{"korea-classic", []string{"play", "korea-classic", "-seed", "5"}, func(p *rig.Puppet) {
			p.Wait(200)
			p.PressKey(ebiten.KeySpace)
			p.Hold(20, ebiten.KeyArrowLeft)
			p.Wait(100)
			p.Hold(30, ebiten.KeyArrowRight)
			p.Wait(22)
		}},
		{"snake-classic", []string{"play", "snake-classic", "-seed", "5", "-bot", "skilled"}, wait(40_150)},
		{"replay", []string{"internal/run/testdata/korea-classic-skilled.esr"}, func(p *rig.Puppet) {
			p.Wait(200)
			p.Click(700, 820)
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
	if err := takeAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func takeAll(outDir string) error {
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

	failures := []error{os.MkdirAll(outDir, 0o777)}
	err = display.Host(func() {
		for _, s := range shots() {
			frame, err := s.take(display, binary, filepath.Join(scratch, s.name))
			if err == nil {
				err = save(filepath.Join(outDir, s.name+".jpg"), frame)
			}
			failures = append(failures, err)
		}
	})
	return errors.Join(append(failures, err)...)
}

func (s shot) take(display *rig.Display, binary, dataDir string) (image.Image, error) {
	p, err := display.StartPuppet(binary, image.Pt(1600, 900), append(s.args, "-data", dataDir)...)
	if err != nil {
		return nil, err
	}
	s.script(p)
	frame := p.Frame()
	return frame, p.Close()
}

func save(path string, frame image.Image) error {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, frame, &jpeg.Options{Quality: 90}); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}
