package bot

import (
	"cmp"
	"slices"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

const (
	horizon = 32 // ticks that a pilot looks ahead
	glance  = 2  // ticks between the moments that it considers
	comfort = 28 // pixels of room that it likes to keep
	never   = 1 << 20
)

// planner weighs the moves open to a hero against what has been seen.
type planner struct {
	ability
	dice  sim.Rand
	near  []blip // the threats that matter, as they are judged to be now
	lines []line // those that it is aware of
	moves []move
}

type move struct {
	buttons input.Buttons
	cost    int
	hitIn   int // ticks until it meets something, or never
}

// rank returns every move, best first. The result is good until the next call.
func (p *planner) rank(aircraft *shooter.Aircraft, hero *shooter.Hero, seen *sight) []move {
	p.judge(aircraft, hero, seen)
	goal, linedUp := p.goal(aircraft, hero, seen)
	unfocused := 1 // the cost of not focusing when it should, or the reverse
	if aircraft.Second.Kind != 0 && linedUp && goal.Sub(hero.Pos).Len() < 100*fixed.Pixel {
		unfocused = 700 // more than it gains by speed
	}
	p.moves = p.moves[:0]
	for _, focus := range [...]input.Buttons{0, input.Focus} {
		for _, across := range [...]input.Buttons{0, input.Left, input.Right} {
			for _, down := range [...]input.Buttons{0, input.Up, input.Down} {
				if focus != 0 && !p.adept {
					continue
				}
				// A move may be a dab, or the start of a run.
				buttons := focus | across | down
				dab, run := p.try(aircraft, hero, buttons, p.period), p.try(aircraft, hero, buttons, max(2*p.period, 14))
				if run.cost < dab.cost {
					dab = run
				}
				step := aircraft.Steer(hero.Pos, input.Player{Held: buttons}).Sub(hero.Pos).Scale(p.period, 1)
				dab.cost += hero.Pos.Add(step).Sub(goal).Len() * 160 / p.period / fixed.Pixel
				if linedUp != (focus != 0) {
					dab.cost += unfocused
				}
				p.moves = append(p.moves, dab)
			}
		}
	}
	slices.SortStableFunc(p.moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	return p.moves
}

// judge brings what was seen up to the present, a little wrongly, and drops what cannot come near.
func (p *planner) judge(aircraft *shooter.Aircraft, hero *shooter.Hero, seen *sight) {
	slip := func() int { return (p.dice.Below(2*p.blur+1) - p.blur) * fixed.Pixel }
	reach := fixed.PerTick(aircraft.Speed)*max(2*p.period, 14) + comfort*fixed.Pixel
	apart := func(now, later, hero int) int { return max(min(now, later)-hero, hero-max(now, later)) }
	p.near = p.near[:0]
	for _, threat := range seen.threats {
		threat.Pos = threat.after(p.late)
		later := threat.after(horizon)
		if apart(threat.Pos.X, later.X, hero.Pos.X) < reach+threat.half.X && apart(threat.Pos.Y, later.Y, hero.Pos.Y) < reach+threat.half.Y {
			threat.Pos = threat.Pos.Add(fixed.Vec{X: slip(), Y: slip()})
			p.near = append(p.near, threat)
		}
	}
	p.lines = append(p.lines[:0], seen.lines...)
	if p.heeds > 0 {
		p.narrow(hero.Pos)
	}
}

// narrow forgets all but the nearest threats, be they things or lines.
func (p *planner) narrow(hero fixed.Vec) {
	toThing := func(b blip) int { return b.Pos.Sub(hero).Len() - b.half.X }
	toLine := func(l line) int { return fixed.Abs(hero.Sub(l.from).Along(l.heading + fixed.Quarter)) }
	slices.SortStableFunc(p.near, func(a, b blip) int { return cmp.Compare(toThing(a), toThing(b)) })
	slices.SortStableFunc(p.lines, func(a, b line) int { return cmp.Compare(toLine(a), toLine(b)) })
	for len(p.near)+len(p.lines) > p.heeds {
		thing, line := len(p.near)-1, len(p.lines)-1
		if line < 0 || thing >= 0 && toThing(p.near[thing]) > toLine(p.lines[line]) {
			p.near = p.near[:thing]
		} else {
			p.lines = p.lines[:line]
		}
	}
}

func (p *planner) crowd(hero *shooter.Hero, reach int) (threats int) {
	for _, threat := range p.near {
		if threat.Pos.Sub(hero.Pos).Len() < reach {
			threats++
		}
	}
	return threats
}

// try costs the danger of holding some buttons for a number of ticks and then standing still.
func (p *planner) try(aircraft *shooter.Aircraft, hero *shooter.Hero, buttons input.Buttons, ticks int) move {
	m := move{buttons: buttons, hitIn: never}
	step := aircraft.Steer(hero.Pos, input.Player{Held: buttons}).Sub(hero.Pos)
	for t := max(glance, hero.Safe); t <= horizon; t += glance {
		at := shooter.Confine(hero.Pos.Add(step.Scale(min(t, ticks), 1)))
		room := never
		for i := range p.near {
			threat := &p.near[i]
			gap := threat.after(t).Sub(at)
			room = min(room, max(fixed.Abs(gap.X)-threat.half.X, fixed.Abs(gap.Y)-threat.half.Y))
		}
		for _, l := range p.lines {
			if offset := at.Sub(l.from); offset.Along(l.heading) > 0 {
				gap := fixed.Abs(offset.Along(l.heading+fixed.Quarter)) - l.half
				if t < l.in-p.late-8 {
					gap = max(gap, comfort/2*fixed.Pixel) // not deadly yet, but no place to stay
				}
				room = min(room, gap)
			}
		}
		urgency := horizon + 8 - t
		if room < 0 {
			m.cost, m.hitIn = m.cost+3000*urgency, min(m.hitIn, t)
		} else if squeeze := comfort - room/fixed.Pixel; squeeze > 0 {
			m.cost += squeeze * squeeze * urgency / 2
		}
	}
	return m
}

// goal returns where the hero would like to be, and whether that is under something large.
func (p *planner) goal(aircraft *shooter.Aircraft, hero *shooter.Hero, seen *sight) (goal fixed.Vec, large bool) {
	goal = fixed.Pixels(shooter.Width/2, 840)
	best := -never
	for _, target := range seen.targets {
		rise := (hero.Pos.Y - target.Pos.Y) / fixed.Pixel
		at := target.after(p.late + rise/26)
		if worth := target.worth - (fixed.Abs(at.X-hero.Pos.X)+fixed.Abs(rise*fixed.Pixel)/4)/fixed.Pixel; rise > 70 && worth > best {
			best, goal, large = worth, fixed.Vec{X: at.X, Y: 840 * fixed.Pixel}, target.worth > 100
			if p.daring {
				goal.Y = fixed.Clamp(at.Y+(160+min(target.worth, 150)*2/3)*fixed.Pixel, 280*fixed.Pixel, goal.Y)
			}
			if aircraft.Range > 0 && p.adept && (large || !p.daring) {
				goal.Y = fixed.Clamp(at.Y+aircraft.Range*fixed.Pixel, 280*fixed.Pixel, 900*fixed.Pixel)
			}
		}
	}
	for _, prize := range seen.prizes {
		at := prize.after(p.late + 8)
		wanted := !prize.medal || p.daring
		if worth := prize.worth - at.Sub(hero.Pos).Len()/fixed.Pixel; wanted && worth > best && at.Y > 200*fixed.Pixel && shooter.OnField(at, 0) {
			best, goal, large = worth, at, false
		}
	}
	if gap, ok := p.nextGap(hero, seen); ok {
		room := max(gap.half.X-2*comfort*fixed.Pixel, 0)
		goal.X, goal.Y = fixed.Clamp(goal.X, gap.Pos.X-room, gap.Pos.X+room), max(goal.Y, hero.Pos.Y)
	}
	if seen.turnTo != 0 {
		goal.X = seen.turnTo * fixed.Pixel
	}
	goal.X = fixed.Clamp(goal.X, 60*fixed.Pixel, (shooter.Width-60)*fixed.Pixel)
	return goal, large
}

// nextGap returns the way through the wall that will reach a hero first. One who heeds only what is nearest sees no such thing.
func (p *planner) nextGap(hero *shooter.Hero, seen *sight) (gap blip, ok bool) {
	for _, wall := range seen.walls {
		if y := wall.after(p.late).Y; p.heeds == 0 && y < hero.Pos.Y+comfort*fixed.Pixel && (!ok || wall.Pos.Y > gap.Pos.Y) {
			gap, ok = wall, true
		}
	}
	return gap, ok
}
