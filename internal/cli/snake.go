package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"strconv"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
)

func (c *call) addSnakeFlags(flags *flag.FlagSet) {
	o := &c.Options
	flags.Func("level", "", nonEmpty(&c.level))
	flags.BoolVar(&o.Party.Teams, "teams", false, "")
	flags.BoolVar(&o.Party.NoPickups, "no-pickups", false, "")
	flags.Func("switches", "", func(text string) error { return o.Free.Switches.UnmarshalText([]byte(text)) })
	flags.Func("rivals", "", func(text string) error { return o.Seats.UnmarshalText([]byte(string(snake.Person) + "," + text)) })
	flags.Func("board", "", func(text string) error {
		across, down := cutSize(text)
		least, most := snake.NewestRevision().Free.Smallest, snake.NewestRevision().Free.Largest
		width, widthErr := parseNumber(across, uint64(least.Width), uint64(most.Width))
		height, heightErr := parseNumber(down, uint64(least.Height), uint64(most.Height))
		if widthErr != nil || heightErr != nil {
			return fmt.Errorf("want WxH, from %dx%d to %dx%d", least.Width, least.Height, most.Width, most.Height)
		}
		o.Free.Board = snake.Board{Width: int(width), Height: int(height)}
		return nil
	})
}

// completeSnake fills in the snake's options, all but a level that has to be read from a file.
func (c *call) completeSnake(defaults modes.Options) error {
	o, free := &c.Options, &c.Options.Free
	if o.Daily && c.Mode.Takes(modes.BoardChoice) && *free != (snake.FreePlay{}) {
		return errors.New("-daily takes its board, speed, fruit, switches and garden from the date, so their flags do not go with it")
	}
	if c.Mode.Takes(modes.SeatsChoice) {
		o.Party.Speed, o.Party.Switches, free.Speed, free.Switches = free.Speed, free.Switches, 0, 0
	}
	free.Board, free.Speed, free.Fruit = cmp.Or(free.Board, defaults.Free.Board), cmp.Or(free.Speed, defaults.Free.Speed), cmp.Or(free.Fruit, defaults.Free.Fruit)
	if c.Mode.Takes(modes.SeatsChoice) && o.Difficulty != "" && o.Seats == (modes.Seats{}) {
		return errors.New("a match has no -difficulty; choose its snakes with -rivals")
	}
	o.Level, o.Seats, o.Mission = defaults.Level, cmp.Or(o.Seats, defaults.Seats), defaults.Mission
	builtIn := c.Mode.Levels()
	switch number, err := strconv.Atoi(c.level); {
	case c.level == "":
	case o.Mission != 0 && err != nil:
		return fmt.Errorf("a mission goes by its number, from 1 to %d", modes.Missions)
	case o.Mission != 0:
		o.Mission = number
	case o.Level == "":
		return fmt.Errorf("%s has no level to choose", c.Mode)
	case errors.Is(err, strconv.ErrSyntax):
		c.File = c.level
	case number < 1 || number > builtIn.Count:
		return fmt.Errorf("there is no level %s; those of %s go from 1 to %d", c.level, c.Mode, builtIn.Count)
	default:
		o.Level = builtIn.Text(number)
	}
	return nil
}

// loadLevel reads the file that -level names.
func (c *call) loadLevel() error {
	if c.Mode == "" || c.File == "" {
		return nil
	}
	level, err := levelfile.Load(c.File)
	if err != nil {
		return err
	}
	c.Options.Level = modes.LevelOf(level)
	if err := c.Game().Check(); err != nil {
		return replay.FileError(c.File, err)
	}
	return nil
}
