// Command measure prints the game's speed in a window, beside an empty window's. It needs Linux, and the programs that .ci/run installs.
//
// Usage: measure [-runs N] [windows] [stages] [idle] [loading] [editing] [browser] [endurance] [lines] [relay]
//
// With no part named, it measures all but the last three, which take ten minutes or so each. Lines needs iproute2, and leave to make namespaces.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"text/tabwriter"
	"time"

	"eaglesnake/internal/korea/revisions"
)

const windowSize = "1152x720"

// bench is the programs to measure, in a scratch folder.
type bench struct {
	dir, game, empty, stress string
	runs                     int
}

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 5, "how many runs each window's figures are the median of")
	flag.Parse()
	parts := flag.Args()
	if len(parts) == 0 {
		parts = []string{"windows", "stages", "idle", "loading", "editing", "browser"}
	}
	if err := measure(max(*runs, 1), parts); err != nil {
		log.Fatal(err)
	}
}

func measure(runs int, parts []string) error {
	dir, err := os.MkdirTemp("", "measure")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-o", dir, "eaglesnake", "eaglesnake/internal/tools/emptywindow", "eaglesnake/game/internal/stress", "eaglesnake/internal/tools/badline")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	b := bench{dir, filepath.Join(dir, "eaglesnake"), filepath.Join(dir, "emptywindow"), filepath.Join(dir, "stress"), runs}
	for _, name := range parts {
		part := map[string]func() error{"windows": b.windows, "stages": b.stages, "idle": b.idle, "loading": b.loading, "editing": b.editing, "browser": b.browser, "endurance": b.endurance, "lines": b.lines, "relay": b.relay}[name]
		if part == nil {
			return fmt.Errorf("there is no part %q; the parts are windows, stages, idle, loading, editing, browser, endurance, lines and relay", name)
		}
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

type subject struct {
	name    string
	command []string
	runs    []figures
}

// stages measures the heaviest five seconds of each stage, of either kind.
func (b bench) stages() error {
	subjects := []subject{{name: "empty window", command: []string{b.empty}}}
	for i, stage := range revisions.Newest().Tables().Stages {
		for _, moment := range []string{"fire", "fall"} {
			subjects = append(subjects, subject{name: stage.Name + ", " + moment, command: []string{b.stress, moment, strconv.Itoa(i + 1)}})
		}
	}
	b.runs = (b.runs + 1) / 2
	return errors.Join(b.compare(subjects, 5*time.Second), b.stressed("ticks in the gorge with a tile that was not decoded", "gorge"))
}

func (b bench) windows() error {
	game := func(args ...string) []string { return append([]string{b.game, "-size", windowSize}, args...) }
	subjects := []subject{
		{name: "empty window", command: []string{b.empty}},
		{name: "title", command: game()},
		{name: "stage 1", command: game("play", "korea-campaign", "-bot", "skilled", "-seed", "1")},
		{name: "2,000 bullets", command: []string{b.stress, "bullets"}},
		{name: "garden 30", command: game("play", "snake-garden", "-bot", "skilled", "-level", "30")},
		{name: "water maze", command: game("play", "snake-garden", "-level", "internal/tools/measure/levels/water-maze.txt")},
		{name: "3,000-cell snake", command: []string{b.stress, "snake"}},
	}
	if path, err := exec.LookPath("/usr/games/chromium-bsu"); err == nil {
		subjects = append(subjects, subject{name: "chromium-bsu", command: []string{path, "--window", "--vidmode", "3"}})
	}
	return b.compare(subjects, 3*time.Second)
}

// compare runs the programs in turn, over and over, so that whatever else the machine is doing falls on all alike. The first is the floor.
func (b bench) compare(subjects []subject, sample time.Duration) error {
	for range b.runs {
		for i := range subjects {
			home, err := os.MkdirTemp(b.dir, "home")
			if err != nil {
				return err
			}
			f, err := watch(home, b.dir, subjects[i].command, sample)
			if err != nil {
				return err
			}
			subjects[i].runs = append(subjects[i].runs, f)
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\tfirst picture\tframes a second\tprocessor\tpeak memory")
	floor := median(subjects[0].runs)
	for _, s := range subjects {
		f := median(s.runs)
		fmt.Fprintf(table, "%s\t%.0f ms, %.2f×\t%.0f, %.2f×\t%.0f%%\t%.0f MiB, %.2f×\n",
			s.name, f.firstPicture, f.firstPicture/floor.firstPicture, f.rate, f.rate/floor.rate, f.cpu, f.peak, f.peak/floor.peak)
	}
	return table.Flush()
}

func median(runs []figures) figures {
	of := func(figure func(figures) float64) float64 {
		var all []float64
		for _, f := range runs {
			all = append(all, figure(f))
		}
		slices.Sort(all)
		return all[len(all)/2]
	}
	return figures{
		of(func(f figures) float64 { return f.firstPicture }), of(func(f figures) float64 { return f.rate }),
		of(func(f figures) float64 { return f.cpu }), of(func(f figures) float64 { return f.peak }),
	}
}
