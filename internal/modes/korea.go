package modes

import (
	"errors"
	"fmt"
	"slices"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// flightRules are those of a mode that the campaign's engine plays.
type flightRules struct {
	revision campaign.Revision
	tables   func(r campaign.Revision, seed uint64) shooter.Tables
}

// flown returns a mode's rules in each of some revisions.
func flown(tables func(campaign.Revision, uint64) shooter.Tables, revisions ...campaign.Revision) (all []rules) {
	for _, revision := range revisions {
		all = append(all, flightRules{revision, tables})
	}
	return all
}

func wholeCampaign(r campaign.Revision, _ uint64) shooter.Tables { return r.Tables() }
func bossRush(r campaign.Revision, _ uint64) shooter.Tables      { return r.BossRush() }
func endless(r campaign.Revision, seed uint64) shooter.Tables    { return r.Endless(seed) }

func (r flightRules) start(s Spec) sim.Game {
	return shooter.New(shooter.Compile(r.tables(r.revision, s.Seed)), s.Options.setup(), s.Seed)
}

func (r flightRules) check(s Spec) error {
	o, aircraft, stages := s.Options, len(r.revision.Aircraft), len(r.revision.Stages)
	switch {
	case !slices.Contains(shooter.Difficulties(), o.Difficulty):
		return errors.New("the difficulty is missing")
	case o.Craft < 1 || o.Craft > aircraft:
		return fmt.Errorf("there is no craft %d; they go from 1 to %d", o.Craft, aircraft)
	case o.Partner < 0 || o.Partner > aircraft:
		return fmt.Errorf("there is no partner craft %d; they go from 1 to %d", o.Partner, aircraft)
	case s.Mode.Takes(StageChoice) && (o.Stage < 1 || o.Stage > stages):
		return fmt.Errorf("there is no stage %d; the last is %d", o.Stage, stages)
	case !o.Practising():
		return nil
	case o.Practice.Power < 1 || o.Practice.Power > shooter.MaxPower:
		return fmt.Errorf("there is no weapon level %d", o.Practice.Power)
	}
	stage, from := r.revision.Stages[o.Stage-1](), shooter.Checkpoint{Stage: o.Stage, Section: o.Practice.Section, Phase: o.Practice.Phase}
	if !slices.Contains(stage.Checkpoints(o.Stage), from) {
		return errors.New("there is no such place to practise from")
	}
	return nil
}

func (o Options) setup() shooter.Setup {
	aircraft := []int{o.Craft - 1, o.Partner - 1}
	setup := shooter.Setup{Difficulty: o.Difficulty, Aircraft: aircraft[:o.Players()], Stage: max(o.Stage-1, 0)}
	if p := o.Practice; o.Practising() {
		setup.Practice = &shooter.Practice{Section: p.Section - 1, Phase: p.Phase - 1, Power: p.Power, Immortal: p.Immortal}
	}
	return setup
}

// Missions is how many there are.
const Missions = 40

type missionRules struct{ revision campaign.Revision }

func (r missionRules) start(s Spec) sim.Game {
	return shooter.NewMission(shooter.Compile(r.revision.MissionTables(s.Options.Mission)))
}

func (r missionRules) check(s Spec) error {
	if n, last := s.Options.Mission, len(r.revision.Missions()); n < 1 || n > last {
		return fmt.Errorf("there is no mission %d; they go from 1 to %d", n, last)
	}
	return nil
}

// classicRules are the original's, which are never retuned.
type classicRules struct{}

func (classicRules) check(Spec) error      { return nil }
func (classicRules) start(s Spec) sim.Game { return classic.New(s.Seed) }
