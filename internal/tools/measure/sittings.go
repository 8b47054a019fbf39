package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"time"

	"eaglesnake/internal/tools/rig"
)

// sitting is the game in a window on a desktop, with sound.
type sitting struct {
	*rig.Window
	display *rig.Display
	program *exec.Cmd
}

func (b bench) sit(args []string, do func(sitting) error) error {
	display, err := rig.StartDisplay(image.Pt(screenWidth, screenHeight))
	if err != nil {
		return err
	}
	defer display.Close()
	if err := display.Manage(); err != nil {
		return err
	}
	data, err := os.MkdirTemp(b.dir, "data")
	if err != nil {
		return err
	}
	sound, err := rig.StartSoundServer()
	if err != nil {
		return err
	}
	defer sound.Close()
	program := sound.InReach(display.Command(b.game, append(args, "-size", windowSize, "-data", data)...))
	window, err := display.Open(program)
	if err != nil {
		return err
	}
	defer window.Kill()
	return do(sitting{window, display, program})
}

// idle prints what the game costs when paused, and on the title screen behind another window.
func (b bench) idle() error {
	cost := func(name string, s sitting) {
		const settle, sample = 3 * time.Second, 5 * time.Second
		time.Sleep(settle)
		before := cpuTime(s.program)
		time.Sleep(sample)
		fmt.Printf("%s: %.1f%% of one core\n", name, 100*float64(cpuTime(s.program)-before)/float64(sample))
	}
	err := b.sit([]string{"play", "korea-campaign"}, func(s sitting) error {
		err := s.display.Input("sleep", "1", "key", "Escape")
		cost("paused", s)
		return err
	})
	if err != nil {
		return err
	}
	return b.sit(nil, func(s sitting) error {
		other, err := s.display.Open(s.display.Command(b.game, "play", "korea-classic", "-size", "320x320", "-data", b.dir))
		if err != nil {
			return err
		}
		defer other.Kill()
		if err := s.display.Input("key", "Escape"); err != nil {
			return err
		}
		cost("unfocused", s)
		return nil
	})
}

// stressed runs a scene that times itself, and prints its figures.
func (b bench) stressed(heading string, args ...string) error {
	display, err := rig.StartDisplay(image.Pt(screenWidth, screenHeight))
	if err != nil {
		return err
	}
	defer display.Close()
	out, err := display.Command(b.stress, args...).Output()
	fmt.Println(heading+":", strings.Join(strings.Fields(string(out)), " "))
	return err
}

func (b bench) loading() error {
	return b.stressed("longest frame at each change of stage, in median frames", "stages", "internal/run/testdata/korea-campaign-skilled.esr")
}

func (b bench) editing() error {
	return errors.Join(
		b.stressed("a frame that paints a cell of garden 9, in ms", "edit", "internal/snake/gardens/levels/09.txt"),
		b.stressed("and of the water maze", "edit", "internal/tools/measure/levels/water-maze.txt"),
	)
}

// endurance has bots play at eight times the speed, and prints the game's memory.
func (b bench) endurance() error {
	const hurry = 8
	hurried := func(args []string, do func(sitting)) error {
		return b.sit(append([]string{"play", "-seed", "1"}, args...), func(s sitting) error {
			err := s.display.Input("key", "--delay", "400", "Up", "Up", "Up")
			do(s)
			return err
		})
	}
	over := func(s sitting) bool { return strings.Contains(s.Title(), "game over") || s.Title() == "" }
	err := hurried([]string{"korea-campaign", "-bot", "skilled"}, func(s sitting) {
		for !over(s) {
			time.Sleep(time.Second)
		}
		fmt.Printf("peak memory through a whole campaign: %.0f MiB\n", memory(s.program, peak))
	})
	if err != nil {
		return err
	}
	return hurried([]string{"korea-endless", "-bot", "ace", "-difficulty", "easy"}, func(s sitting) {
		fmt.Print("memory after each 5 minutes of Endless, MiB:")
		for i := 0; i < 6 && !over(s); i++ {
			time.Sleep(5 * time.Minute / hurry)
			fmt.Printf(" %.0f", memory(s.program, resident))
		}
		fmt.Println()
	})
}
