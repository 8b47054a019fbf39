package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/snake/sharecode"
)

func (c call) autoplay(stdout io.Writer) error {
	if c.Room.Room != "" {
		return c.playOnline(stdout)
	}
	live := run.Start(c.Seeded(c.Game()), c.Bot)
	player, err := c.Mode.NewBot(c.Bot, live.Game())
	if err != nil {
		return err
	}
	for tick := 0; tick < c.maxTicks && !live.Over(); tick++ {
		live.Step(player.Next(), nil)
	}
	return c.conclude(stdout, live.Replay(), live.Game())
}

// conclude keeps a bot's game if that was asked for, and prints its line.
func (c call) conclude(stdout io.Writer, game *replay.Replay, ended sim.Game) error {
	if c.out != "" {
		data, err := game.Encode()
		if err == nil {
			err = os.WriteFile(c.out, data, 0o666)
		}
		if err != nil {
			return replay.FileError(c.out, err)
		}
	}
	return report(stdout, game.Header, ended)
}

// eachFile goes on past a bad file, so that one run judges them all.
func eachFile(paths []string, judge func(path string, stdout io.Writer) error, stdout io.Writer, complain func(error)) int {
	status := exitDone
	for _, path := range paths {
		if err := judge(path, stdout); err != nil {
			complain(err)
			status = exitFailure
		}
	}
	return status
}

func verifyFile(path string, stdout io.Writer) error {
	game, err := replay.Load(path)
	if err != nil {
		return err
	}
	ended, err := run.Replayed(game)
	if err != nil {
		return replay.FileError(path, err)
	}
	return report(stdout, game.Header, ended)
}

func checkFile(path string, stdout io.Writer) error {
	level, err := levelfile.Load(path)
	if err != nil {
		return err
	}
	out := json.NewEncoder(stdout)
	out.SetEscapeHTML(false)
	return out.Encode(struct {
		Name   string     `json:"name"`
		Width  int        `json:"width"`
		Height int        `json:"height"`
		Goal   int        `json:"goal"`
		Task   snake.Task `json:"task"`
	}{level.Name, level.Width, level.Height, level.Goal, level.Task})
}

func shareFile(path string, stdout io.Writer) error {
	level, err := levelfile.Load(path)
	if err == nil {
		_, err = fmt.Fprintln(stdout, sharecode.Pack(level.Text()))
	}
	return err
}

// line is the JSON that autoplay and verify print for a game. Scripts rely on its fields.
type line struct {
	Mode     modes.Mode   `json:"mode"`
	Seed     uint64       `json:"seed"`
	Ticks    int          `json:"ticks"`
	Score    int          `json:"score"`
	Outcome  sim.Outcome  `json:"outcome"`
	Checksum sim.Checksum `json:"checksum"`
	Stage    *int         `json:"stage,omitempty"`
	Hits     *int         `json:"hits,omitempty"`
	Steps    *int         `json:"steps,omitempty"`
	Length   *int         `json:"length,omitempty"`
	Stages   []stageLine  `json:"stages,omitempty"`
}

type stageLine struct {
	Stage   int `json:"stage"`
	Score   int `json:"score"`
	Ticks   int `json:"ticks"`
	Hits    int `json:"hits"`
	Escapes int `json:"escapes"`
}

func report(stdout io.Writer, game replay.Header, ended sim.Game) error {
	r := game.Result
	l := line{Mode: game.Mode, Seed: game.Seed, Ticks: r.Ticks, Score: r.Score, Outcome: r.Outcome, Checksum: r.Checksum}
	switch game.Mode.Family() {
	case modes.Korea:
		l.Stage, l.Hits = &r.Stage, &r.Hits
	case modes.Snake:
		l.Steps, l.Length = &r.Steps, &r.Length
	}
	if flight, ok := ended.(*shooter.Game); ok {
		for _, stage := range flight.Log() {
			l.Stages = append(l.Stages, stageLine(stage))
		}
	}
	return json.NewEncoder(stdout).Encode(l)
}
