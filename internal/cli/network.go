package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func (c *call) addNetworkFlags(flags *flag.FlagSet) {
	for name, joins := range map[string]bool{"host": false, "join": true} {
		flags.Func(name, "", func(text string) (err error) {
			if c.Room.Room != "" {
				return errors.New("give one -host or one -join")
			}
			c.Room, err = wire.ParseAddress(text)
			c.joins = joins
			return err
		})
	}
	flags.Func("name", "", func(text string) error {
		if text = snake.Printable(text); utf8.RuneCountInString(text) > snake.MaxGuestName {
			return fmt.Errorf("want up to %d letters", snake.MaxGuestName)
		}
		return nonEmpty(&c.Name)(text)
	})
	flags.Func("listen", "", nonEmpty(&c.listen))
	flags.Func("web", "", nonEmpty(&c.site))
}

// openSeats gives a game that is to be hosted a second person, unless its flags have said who plays.
func (c *call) openSeats() {
	if o := &c.Options; c.Mode.Takes(modes.FlightChoice) {
		o.Partner = cmp.Or(o.Partner, 1)
	} else if c.Mode.Takes(modes.SeatsChoice) {
		o.Seats = cmp.Or(o.Seats, modes.Seats{snake.Person, snake.Person})
	}
}

// checkGuest refuses an aircraft or a bot that no host's game could have.
func (c *call) checkGuest() error {
	flight, match := modes.KoreaCampaign.Spec(0), modes.SnakeVersus.Spec(0)
	flight.Options.Craft = cmp.Or(c.Options.Craft, flight.Options.Craft)
	if err := flight.Check(); err != nil || c.Bot == "" {
		return err
	}
	_, flightErr := flight.Mode.NewBot(c.Bot, flight.New())
	if _, matchErr := match.Mode.NewBot(c.Bot, match.New()); flightErr != nil && matchErr != nil {
		return fmt.Errorf("unknown bot %q; -help lists those of the campaign and of the snake", c.Bot)
	}
	return nil
}

// Plan returns how the launch's room is entered, by a player who is called so unless the launch names them.
func (l Launch) Plan(name string) room.Plan {
	plan := room.Plan{Address: l.Room, Version: Version, Seed: l.Seeded, Eager: true, Status: room.Status{Name: cmp.Or(l.Name, string(l.Bot), name), Bot: l.Bot}}
	if l.Mode == "" {
		plan.Status.Craft = l.Options.Craft
	} else {
		plan.Terms = l.Game()
	}
	return plan
}

// playOnline has a bot play its own seat of one game, in real time.
func (c call) playOnline(stdout io.Writer) error {
	stopping, release := platform.Stopping()
	defer release()
	plan := c.Plan("")
	plan.MaxTicks = c.maxTicks
	r := room.Enter(plan)
	defer r.Leave()
	next := time.Now()
	tick := func() bool {
		const tickLength, mostLate = time.Second / sim.TicksPerSecond, time.Second / 2
		next = next.Add(tickLength)
		if time.Since(next) > mostLate {
			next = time.Now()
		}
		time.Sleep(time.Until(next))
		if stopping.Err() != nil {
			r.Leave()
		}
		r.Update(time.Now())
		return r.Ended == nil
	}
	for r.Match == nil && tick() {
		if err := c.canPlayIn(r); err != nil {
			return err
		}
	}
	match := r.Match
	if match == nil {
		return r.Ended
	}
	bot, err := match.Bot(c.Bot)
	if err != nil {
		return err
	}
	for match.Running() && tick() {
		match.GoOnAlone()
		match.Play(bot, nil)
	}
	for !r.Delivered() && tick() { // the others cannot finish without it
		continue
	}
	err = cmp.Or(c.conclude(stdout, match.Replay(), match.Live().Game()), match.Stopped)
	if match.Evidence != "" {
		return fmt.Errorf("%w: %s", err, strings.ReplaceAll(strings.TrimSpace(match.Evidence), "\n", "; "))
	}
	return err
}

// canPlayIn returns an error as soon as it is plain that a guest's bot never will.
func (c *call) canPlayIn(r *room.Room) error {
	switch {
	case r.Hosting() || r.Me() == nil:
		return nil
	case r.Members[0].Mismatched:
		return fmt.Errorf("the host has version %q of the game, and this is %s", r.Members[0].Version, Version)
	case r.Terms.Mode == "" || r.Terms == c.vetted:
		return nil
	}
	c.vetted = r.Terms
	_, err := r.Terms.Mode.NewBot(c.Bot, r.Terms.New())
	return err
}
