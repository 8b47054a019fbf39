package modes

import (
	"errors"
	"fmt"
	"slices"

	"eaglesnake/internal/campaign"
	"eaglesnake/internal/shooter"
)

// Options are the choices that change a mode's rules. One that a mode does not have is zero.
type Options struct {
	Difficulty shooter.Difficulty `json:"difficulty,omitempty"`
	Craft      int                `json:"craft,omitempty"`   // the first player's aircraft, from 1
	Partner    int                `json:"partner,omitempty"` // the second player's, if there is one
	Stage      int                `json:"stage,omitempty"`   // the first stage, from 1
}

// Defaults returns the options that a mode is played with unless others are chosen.
func (m Mode) Defaults() Options {
	if m == KoreaCampaign {
		return Options{Difficulty: shooter.Normal, Craft: 1, Stage: 1}
	}
	return Options{}
}

// Check returns an error unless the mode can be played with these options.
func (m Mode) Check(o Options) error {
	if m != KoreaCampaign {
		if o != (Options{}) {
			return fmt.Errorf("%s has no difficulty, aircraft or stage to choose", m)
		}
		return nil
	}
	switch tables := campaign.Tables(); {
	case !slices.Contains(shooter.Difficulties(), o.Difficulty):
		return errors.New("the difficulty is missing")
	case o.Craft < 1 || o.Craft > len(tables.Aircraft):
		return fmt.Errorf("there is no craft %d; they go from 1 to %d", o.Craft, len(tables.Aircraft))
	case o.Partner < 0 || o.Partner > len(tables.Aircraft):
		return fmt.Errorf("there is no partner craft %d; they go from 1 to %d", o.Partner, len(tables.Aircraft))
	case o.Stage < 1 || o.Stage > len(tables.Stages):
		return fmt.Errorf("there is no stage %d; the last is %d", o.Stage, len(tables.Stages))
	}
	return nil
}

// Players returns how many play at once.
func (o Options) Players() int { return 1 + min(o.Partner, 1) }

func (o Options) setup() shooter.Setup {
	aircraft := []int{o.Craft - 1, o.Partner - 1}
	return shooter.Setup{Difficulty: o.Difficulty, Aircraft: aircraft[:o.Players()], Stage: o.Stage - 1}
}

// suffix ends the name of the options' top ten.
func (o Options) suffix() (name string) {
	if o.Difficulty != "" {
		name += fmt.Sprintf("/%s/craft%d", o.Difficulty, o.Craft)
	}
	if o.Partner != 0 {
		name += fmt.Sprintf("+%d", o.Partner)
	}
	if o.Stage > 1 {
		name += fmt.Sprintf("/stage%d", o.Stage)
	}
	return name
}
