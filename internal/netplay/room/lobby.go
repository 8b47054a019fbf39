package room

import (
	"cmp"
	"slices"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/text/message"
)

// MaxPeople is how many can play at one computer.
const MaxPeople = input.MaxPlayers - 1

// Status is what a member says of itself.
type Status struct {
	Name   string        `json:"name"`
	People int           `json:"people"`          // who play there, from 1
	Craft  int           `json:"craft,omitempty"` // from 1; 0 takes the one in the terms
	Breed  int           `json:"breed,omitempty"` // of snake, the same
	Bot    modes.BotName `json:"bot,omitempty"`   // that plays in place of people
	Ready  int           `json:"ready,omitempty"` // the serial of the terms that it is ready for
	Ping   int           `json:"ping,omitempty"`  // ms to the relay and back
}

func plain(text string, most int) string {
	letters := []rune(snake.Printable(text))
	return snake.Printable(string(letters[:min(len(letters), most)]))
}

func (s Status) tidy() Status {
	s.Name, s.Bot = cmp.Or(plain(s.Name, snake.MaxGuestName), "?"), modes.BotName(plain(string(s.Bot), 16))
	s.People, s.Ping = max(1, min(s.People, MaxPeople)), max(0, min(s.Ping, 9999))
	return s
}

// Member is a computer in the room.
type Member struct {
	Status
	Number     wire.Member
	Version    string
	Mismatched bool      // that is not this end's, so they cannot play together
	Knocking   bool      // it is still to be admitted
	AwaySince  time.Time // zero unless it has dropped

	introduced bool // it has told its status
}

func (m *Member) plays() bool { return !m.Knocking && !m.Mismatched }

// Status returns this end's, which the others may not have heard yet.
func (r *Room) Status() Status { return r.status }

// SetStatus changes it.
func (r *Room) SetStatus(s Status) { r.status, r.told = s.tidy(), time.Time{} }

// SetReady says whether this end is, for the terms as they stand.
func (r *Room) SetReady(ready bool) {
	s := r.status
	s.Ready, r.plan.Eager = 0, r.plan.Eager && ready
	if ready {
		s.Ready = r.serial
	}
	r.SetStatus(s)
}

// Ready reports whether a member is.
func (r *Room) Ready(m *Member) bool {
	if m == r.Me() {
		return r.serial > 0 && r.status.Ready == r.serial
	}
	return r.serial > 0 && m.Ready == r.serial && !m.Mismatched && m.AwaySince.IsZero()
}

func (r *Room) tellStatus() {
	if r.plan.Eager && r.status.Ready != r.serial {
		r.SetReady(true)
	}
	if r.now.Sub(r.told) >= time.Second && r.link.up() {
		r.told, r.status.Ping = r.now, int(r.link.ping.Milliseconds())
		r.say(saying{Status: &r.status})
	}
}

// Modes returns those that can be played over a network.
func Modes() []modes.Mode {
	return slices.DeleteFunc(modes.All(), func(m modes.Mode) bool { return !m.Takes(modes.FlightChoice | modes.SeatsChoice) })
}

// Playable returns an error unless a game can be.
func Playable(game modes.Spec) error {
	switch o := game.Options; {
	case !slices.Contains(Modes(), game.Mode) || o.Practising() || o.Pace != 0:
		return message.New("only the campaign, boss rush, endless and versus are played over a network")
	case o.Players() < 2:
		return message.New("a game over a network needs seats for two people")
	case len(o.Level) > wire.MaxSize/2:
		return message.New("it is over the limit of %d KiB", wire.MaxSize>>11)
	}
	return game.Check()
}

func peopleOf(game modes.Spec) []int {
	if game.Mode.Takes(modes.SeatsChoice) {
		return game.Options.Seats.People()
	}
	return []int{0, 1}
}

// Seat is one of the game's, as the members would fill it now.
type Seat struct {
	Member *Member    // nil if it is open or a bot's
	Person int        // which of that member's people, from 0
	Bot    snake.Seat // if it is a rival's
}

// Seats returns the terms' seats, and whether each member has all that it needs.
func (r *Room) Seats() (seats []Seat, enough bool) {
	if r.Terms.Mode == "" {
		return nil, false
	}
	seats = make([]Seat, max(2, len(r.Terms.Options.Seats.Taken())))
	for i, kind := range r.Terms.Options.Seats.Taken() {
		if kind != snake.Person {
			seats[i].Bot = kind
		}
	}
	open := peopleOf(r.Terms)
	for _, m := range r.Members {
		people := m.People
		if r.Terms.Mode.Takes(modes.FlightChoice) {
			people = 1
		}
		for person := 0; person < people && m.plays(); person++ {
			if len(open) == 0 {
				return seats, false
			}
			seats[open[0]], open = Seat{Member: m, Person: person}, open[1:]
		}
	}
	return seats, true
}

func (s Seat) open() bool { return s == Seat{} }

// Lineup returns the game that some seats make of the terms, without those that are open, and whose each seat is.
func (r *Room) Lineup(seats []Seat) (game modes.Spec, owners []wire.Member) {
	game, seats = r.Terms, slices.DeleteFunc(slices.Clone(seats), Seat.open)
	o := &game.Options
	o.Seats, o.Party.Guests, o.Party.Teams = modes.Seats{}, snake.Guests{}, o.Party.Teams && len(seats) > 2
	for i, seat := range seats {
		owners = append(owners, 0)
		if seat.Member != nil {
			owners[i] = seat.Member.Number
		}
		if game.Mode.Takes(modes.SeatsChoice) {
			o.Seats[i] = cmp.Or(seat.Bot, snake.Person)
			continue
		}
		chosen := game
		*[...]*int{&chosen.Options.Craft, &chosen.Options.Partner}[i] = seat.Member.Craft
		if seat.Member.Craft > 0 && chosen.Check() == nil {
			game = chosen
		}
	}
	if game.Mode.Takes(modes.SeatsChoice) {
		o.Party.Guests = guestsIn(seats)
	}
	return game, owners
}

// guestsIn names the snakes, and gives each the breed that it has asked for unless an earlier seat has that.
func guestsIn(seats []Seat) (guests snake.Guests) {
	free := []int{1, 2, 3, 4}
	give := func(seat, breed int) {
		if i := slices.Index(free, breed); i >= 0 && guests[seat].Breed == 0 {
			guests[seat].Breed, free = breed, slices.Delete(free, i, i+1)
		}
	}
	for i, seat := range seats {
		if seat.Member != nil {
			guests[i].Name = seat.Member.Name
			give(i, seat.Member.Breed)
		}
		if seat.Person > 0 {
			guests[i].Name = plain(guests[i].Name, snake.MaxGuestName-2) + " " + string(rune('1'+seat.Person))
		}
	}
	for i := range guests {
		if len(free) > 0 {
			give(i, free[0])
		}
	}
	return guests
}
