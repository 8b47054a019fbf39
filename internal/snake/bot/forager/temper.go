package forager

import "eaglesnake/internal/snake"

// Temper is all that tells one forager from another.
type Temper struct {
	lag       int  // ticks before it notices something new
	foresight int  // the most steps for which it makes sure of a way on
	wariness  int  // the steps for which it allows for wherever other heads may go
	daydreams int  // of a hundred steps, those on which it goes straight on if it safely can
	fumbles   int  // of a hundred turns, those that it is late with, for each step a second
	share     int  // in a garden, the fruit it takes for every four of the player's
	shrewd    bool // it leaves alone the fruit that another will reach first
	fierce    bool // in a match it fights for room
}

const farthest = 200 // steps of foresight

// Skilled returns the temper of a good player's stand-in.
func Skilled() Temper { return Temper{lag: 15, foresight: farthest, wariness: 6, shrewd: true} }

// Clumsy returns the temper of a poor player's stand-in: slow to notice, short-sighted, and now and then late with a turn.
func Clumsy() Temper { return Temper{lag: 36, foresight: 24, wariness: 2, daydreams: 5, fumbles: 1} }

// Rival returns the temper of one of snake.BotSeats.
func Rival(seat snake.Seat) Temper {
	switch seat {
	case snake.Easy:
		return Temper{lag: 45, foresight: 3, daydreams: 30, share: 1}
	case snake.Hard:
		return Temper{foresight: farthest, wariness: 3, share: 3, shrewd: true, fierce: true}
	}
	return Temper{lag: 20, foresight: 20, wariness: 4, share: 2}
}
