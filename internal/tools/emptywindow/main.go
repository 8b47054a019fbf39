// Command emptywindow is the floor that the game's speed is measured against: a window that only clears itself.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type window struct{ frames int }

func (*window) Update() error              { return nil }
func (*window) Layout(w, h int) (int, int) { return w, h }

func (w *window) Draw(screen *ebiten.Image) {
	w.frames++
	screen.Fill(color.Gray{Y: uint8(60 + w.frames%100)})
}

func main() {
	ebiten.SetWindowSize(1152, 720)
	if err := ebiten.RunGame(&window{}); err != nil {
		log.Fatal(err)
	}
}
