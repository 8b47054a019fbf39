// Command stress draws, with the game's own rules and views, scenes that are hard to come by in play.
//
// Usage:
//
//	stress bullets        2,000 bullets
//	stress snake          a snake of 3,000 cells
//	stress fire STAGE     its thickest fire and a bomb, from two seconds in
//	stress fall STAGE     the death of its last boss, likewise
//	stress gorge          the fastest ground; it prints how many ticks had a tile in view that was not decoded
//	stress edit LEVEL     a cell painted in every frame; it prints the median frame, in milliseconds
//	stress stages REPLAY  each change of stage; it prints the longest frame of each, in median frames
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/store"
)

const (
	width, height = 1152, 720

	// A change of stage is watched from just before the tally shows to well into the next, once the view has settled.
	settleTicks, ticksBefore, ticksAfter = 90, 435, 240

	gorgeTicks = 28 * sim.TicksPerSecond
)

// window shows its scenes in turn, or a lone one for ever.
type window struct {
	art          *gfx.Library
	painter      *gfx.Painter
	scenes       []scene
	timed, gorge bool

	view   *view.View
	events sim.Events
	age    int
	last   time.Time
	frames []time.Duration
}

func (w *window) Layout(int, int) (int, int) { return width, height }

func (w *window) Update() error {
	if w.timed && w.age == ticksBefore+ticksAfter {
		slices.Sort(w.frames)
		fmt.Printf("%.1f\n", float64(slices.Max(w.frames))/float64(w.frames[len(w.frames)/2]))
		w.scenes, w.age, w.frames = w.scenes[1:], 0, nil
		if len(w.scenes) == 0 {
			return ebiten.Termination
		}
	}
	now := w.scenes[0]
	if w.gorge && w.age == gorgeTicks {
		fmt.Println(w.view.Picture.(koreaview.Streamer).LateTicks())
		return ebiten.Termination
	}
	w.age++
	if w.age == 1 {
		w.view = view.New(w.art, now.picture(w.art, now.game), now.game, view.Caption{})
	}
	w.events = w.events[:0]
	if w.age%sim.TicksPerSecond == 0 {
		w.art.Sweep()
	}
	now.game.Step(now.next(), &w.events)
	w.view.Update(now.game, w.events)
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.timed && w.age > settleTicks {
		w.frames = append(w.frames, time.Since(w.last))
	}
	w.last = time.Now()
	w.view.Draw(w.painter.Canvas(screen, ui.Scale(gfx.V(width, height))), view.Style{Look: store.Modern, Radio: true})
}

func main() {
	log.SetFlags(0)
	if err := show(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func show(args []string) error {
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		return err
	}
	painter, err := gfx.NewPainter()
	if err != nil {
		return err
	}
	art.Expect(ui.Scale(gfx.V(width, height)))
	ebiten.SetWindowSize(width, height)
	ebiten.SetScreenClearedEveryFrame(false)
	w := &window{art: art, painter: painter}
	switch {
	case slices.Equal(args, []string{"bullets"}):
		w.scenes = []scene{bulletStorm()}
	case slices.Equal(args, []string{"snake"}):
		w.scenes = []scene{longSnake()}
	case len(args) == 2 && (moment(args[0]) == thickest || moment(args[0]) == lastFall):
		stage, err := strconv.Atoi(args[1])
		if err != nil {
			return err
		}
		w.scenes = []scene{heaviest(stage, moment(args[0]))}
	case len(args) == 1 && args[0] == "gorge":
		w.scenes, w.gorge = []scene{gorge()}, true
	case len(args) == 2 && args[0] == "edit":
		text, err := os.ReadFile(args[1])
		if err != nil {
			return err
		}
		level, err := snake.Parse(text)
		if err != nil {
			return err
		}
		return ebiten.RunGame(&painting{painter: painter, plan: snakeview.NewPlan(art), draft: draft.New(level)})
	case len(args) == 2 && args[0] == "stages":
		game, err := replay.Load(args[1])
		if err != nil {
			return err
		}
		w.scenes, w.timed = stageChanges(game, ticksBefore), true
	}
	if len(w.scenes) == 0 {
		return fmt.Errorf("nothing to show for %q; want bullets, snake, gorge, fire or fall and a stage, edit and a level, or stages and a campaign's replay", args)
	}
	return ebiten.RunGame(w)
}
