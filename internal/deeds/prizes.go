package deeds

// Kind is what a prize is. None makes an aircraft or a snake stronger.
type Kind uint8

// The kinds.
const (
	Aircraft Kind = iota
	Paint
	Snake
	Fruit
	Kinds // one past the last
)

// Prize is something that a deed unlocks.
type Prize struct {
	Kind   Kind
	Number int // among those of its kind, from 1
	For    ID  // empty if it is open from the start
}

// Prizes returns all of a kind, in order.
func Prizes(kind Kind) (prizes []Prize) {
	for i, deed := range [Kinds][]ID{
		Aircraft: {"", "", "", "first-stage", "five-missions", "harbour"},
		Paint:    {"", "streak", "ten-golds", "campaign"},
		Snake:    {"", "three-gardens", "toad", "ten-puzzles"},
		Fruit:    {"", "chain", "hard-bot", "twenty-stars"},
	}[kind] {
		prizes = append(prizes, Prize{kind, i + 1, deed})
	}
	return prizes
}

// Prize returns what a deed unlocks, if anything.
func (d Deed) Prize() (Prize, bool) {
	for kind := range Kinds {
		for _, prize := range Prizes(kind) {
			if prize.For == d.ID {
				return prize, true
			}
		}
	}
	return Prize{}, false
}
