package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

// foe is how a boss looks.
type foe struct {
	art   string
	spray gfx.Color // of what it throws and kicks up
}

func foeOf(task snake.Task) foe {
	return map[snake.Task]foe{
		snake.Toad: {"toad", 0xffe090ff}, snake.Crab: {"crab", 0x80e0ffff}, snake.Boar: {"boar", 0xd0a070ff},
		snake.Centipede: {"centipede_head", 0xa0f040ff}, snake.Eagle: {"eagle_boss", 0xff9040ff},
	}[task]
}

// figure is a boss in one frame.
type figure struct {
	at     gfx.Vec
	frame  int
	facing float64
	scale  float64
	height float64 // above the floor, from 0 to 1
	squash float64 // the share by which it is longer than it is wide
}

// bossFigure works out the boss's, at a moment counted in beats.
func (p *picture) bossFigure(moment float64) figure {
	b := &p.game.Boss
	from, to := p.at(b.From), p.at(b.At)
	along := gfx.Clamp((moment-float64(b.SetsOff))/float64(max(b.Until-b.SetsOff, 1)), 0, 1)
	f := figure{at: to, scale: 1, facing: p.at(p.game.Snakes[0].Head()).Sub(to).Angle()}
	switch p.game.Rules.Task {
	case snake.Toad:
		f.toad(p, from, along, moment)
	case snake.Crab:
		f.crab(p, from, along, moment)
	case snake.Boar:
		f.boar(p, from, along, moment)
	case snake.Eagle:
		f.eagle(p, from, along, moment)
	}
	return f
}

func (f *figure) toad(p *picture, from gfx.Vec, along, moment float64) {
	b := &p.game.Boss
	f.scale, f.squash = float64(2*b.Reach+1)/3, .025*math.Sin(float64(p.clock)/14)
	switch {
	case b.Act == snake.Dazed:
		f.frame, f.facing = 3, p.facing
	case b.Act == snake.Leaping && along > 0:
		f.frame, f.facing, f.height, f.at = 2, f.at.Sub(from).Angle(), math.Sin(along*math.Pi), from.Lerp(f.at, along)
	case b.Act == snake.Leaping:
		f.frame, f.facing, f.at, f.squash = 1, f.at.Sub(from).Angle(), from, -.12*gfx.Ramp(moment, float64(b.Since), float64(b.SetsOff))
	case p.clock/30%4 == 3:
		f.frame = 1
	}
	for _, strike := range p.game.Strikes {
		if strike.Kind == snake.Lash && moment < float64(strike.Ends) {
			f.frame, f.facing = 1, areaOnCourt(p.court, strike.Area).Centre().Sub(f.at).Angle()
		}
	}
}

func (f *figure) crab(p *picture, from gfx.Vec, along, moment float64) {
	b := &p.game.Boss
	f.facing, f.frame = headingVector(b.Way.Clockwise()).Angle(), 2*(p.clock/18%2)
	switch b.Act {
	case snake.Dazed:
		f.frame, f.facing = 3, f.facing+.12*math.Sin(float64(p.clock)/4)
	case snake.Digging: // down in one place, and up in the other just as it lands
		f.frame, f.scale = p.clock/3%2, gfx.Ramp(along, .6, 1)
		if along == 0 {
			f.at, f.facing, f.scale = from, p.facing, gfx.Ramp(moment, float64(b.SetsOff), float64(b.Since))
		}
	case snake.Rushing:
		run := f.at.Sub(from)
		f.at = from.Add(run.Unit().Mul(gfx.Clamp((moment-float64(b.SetsOff))*scenery.Cell, 0, run.Len())))
		if along > 0 {
			f.frame = p.clock / 3 % 2
		}
	}
	f.scale *= 1 + .16*float64(p.game.Phase())
}

func (f *figure) boar(p *picture, from gfx.Vec, along, _ float64) {
	b := &p.game.Boss
	f.scale, f.facing = 1.12, p.at(p.game.Bait()).Sub(f.at).Angle()
	switch {
	case b.Act == snake.Dazed:
		f.frame, f.facing = 3, p.facing
	case b.Act == snake.Rushing && along > 0:
		f.frame, f.facing, f.at, f.height = 1+p.clock/4%2, p.at(b.Aim).Sub(from).Angle(), from.Lerp(f.at, along), .06*float64(p.clock/4%2)
	case b.Act == snake.Rushing: // it paws the ground
		f.frame, f.facing = p.clock/7%2, p.at(b.Aim).Sub(from).Angle()
		f.at = from.Add(gfx.Polar(-6+4*math.Sin(float64(p.clock)/2), f.facing))
	default:
		f.squash = .02 * math.Sin(float64(p.clock)/9)
	}
}

func (f *figure) eagle(p *picture, from gfx.Vec, along, moment float64) {
	b := &p.game.Boss
	run := f.at.Sub(from)
	switch down := p.game.Weakness() == snake.ByRing; {
	case b.Act == snake.Strafing: // its guns run ahead of it
		f.height, f.facing = 1, run.Angle()
		f.at = from.Add(run.Unit().Mul((2*(moment-float64(b.SetsOff)) - 4) * scenery.Cell))
		f.frame = p.clock / 3 % 2
	case b.Act == snake.Stalking: // it swings round to its place, and hangs there on its engines
		arrival := gfx.Ramp(moment, float64(b.Since), float64(b.SetsOff))
		f.at, f.height = from.Lerp(f.at, arrival).Add(gfx.Polar(6, float64(p.clock)/15)), .8-.4*arrival
	case b.Act == snake.Rushing:
		f.at, f.facing, f.height, f.frame = from.Lerp(f.at, along), p.at(b.Aim).Sub(from).Angle(), .4-.3*gfx.Ramp(along, 0, .2), min(int(along*99), p.clock/3%2)
	case b.Act == snake.Leaping:
		f.at, f.facing, f.height = from.Lerp(f.at, along), run.Angle(), .1+.5*math.Sin(along*math.Pi)
		f.frame = 2
	case b.Act == snake.Dazed && !down:
		f.height, f.facing = .7, p.facing+.25
	case down:
		f.frame, f.facing = 2, p.facing
	default:
		f.height, f.at = .8, f.at.Add(gfx.Polar(6, float64(p.clock)/15))
	}
}

// turnBoss eases the boss round to the way that it should face.
func (p *picture) turnBoss() {
	if p.game.Rules.Task.Boss() {
		p.facing += .22 * math.Remainder(p.bossFigure(float64(p.game.Beat)+p.progress()).facing-p.facing, 2*math.Pi)
	}
}

func (p *picture) drawBoss(c gfx.Canvas, moment float64) {
	game := p.game
	if game.Rules.Task == snake.Centipede {
		p.drawCentipede(c, moment)
	}
	if !game.Rules.Task.Boss() || game.Rules.Task == snake.Centipede {
		return
	}
	f := p.bossFigure(moment)
	if f.scale < .05 {
		return
	}
	body := p.art.Frames(foeOf(game.Rules.Task).art)[f.frame]
	c.Draw(p.glow[0], f.at, gfx.Pose{Scale: 6.5 * f.scale, Tint: foeOf(game.Rules.Task).spray.Alpha(.3 * (1 - f.height)), Light: true})
	pose := gfx.Pose{Scale: f.scale, Turn: p.facing, Stretch: gfx.V(1+f.squash, 1-f.squash), Tint: view.Shade.Alpha(.5 - .15*f.height)}
	c.Draw(body, f.at.Plus(7+26*f.height, 10+50*f.height), pose)
	pose.Scale, pose.Tint = f.scale*(1+.3*f.height), gfx.White.Mix(0xffb8a8ff, float64(game.Phase())*.3)
	c.Draw(body, f.at.Plus(0, -24*f.height), pose)
	if flash := gfx.Ramp(float64(p.sinceHurt), 14, 0) * p.fx.Glare(); flash > 0 {
		pose.Tint, pose.Light = gfx.White.Alpha(flash), true
		c.Draw(body, f.at.Plus(0, -24*f.height), pose)
	}
	for i := 0; i < 4 && game.Boss.Act == snake.Dazed; i++ {
		orbit := gfx.Polar(56*f.scale, float64(p.clock)/9+float64(i)*math.Pi/2)
		ui.Star(c, f.at.Plus(orbit.X, orbit.Y*.45-40), 12, true)
	}
}

// drawCentipede lays its segments along its track, from the tail up, as they come out of its hole.
func (p *picture) drawCentipede(c gfx.Canvas, moment float64) {
	b := &p.game.Boss
	if b.Act == snake.Waking || b.Act == snake.Dazed {
		p.drawHole(c, p.at(b.At), b.Act == snake.Waking)
		return
	}
	length, pace := snake.Gait(p.game.Phase())
	lead := (moment-float64(b.SetsOff))*float64(pace)/6 - float64(b.Passed) - .2
	point := func(place float64) gfx.Vec {
		whole, t := math.Modf(gfx.Clamp(place, 0, float64(len(b.Track)-1)))
		return p.at(b.Track[int(whole)]).Lerp(p.at(b.Track[min(int(whole)+1, len(b.Track)-1)]), t)
	}
	if b.Passed == 0 {
		p.drawHole(c, p.at(b.At), lead < 0)
	}
	for i := length + snake.TailCells - 1; i >= 0; i-- {
		place := lead - float64(i)
		ahead, behind := point(place+.5), point(place-.5)
		at, pose := ahead.Lerp(behind, .5), gfx.Pose{Scale: 1.15 * gfx.Ramp(place, -1, .3), Turn: ahead.Sub(behind).Angle()}
		part := p.art.Frames("centipede_segment")[(i+p.clock/5)%2]
		switch {
		case pose.Scale == 0:
			continue
		case i >= length:
			part, pose.Scale = p.art.Sprite("centipede_tail"), pose.Scale*(1.15+.08*math.Sin(float64(p.clock)/5))
			c.Draw(p.glow[0], at, gfx.Pose{Scale: 3, Tint: 0xffe07090, Light: true})
		case i == 0:
			part, pose.Scale = p.art.Frames("centipede_head")[p.clock/12%2], pose.Scale*1.45
		}
		c.Draw(p.glow[0], at.Plus(6, 8), gfx.Pose{Scale: 1.3, Tint: view.Shade.Alpha(.5)})
		c.Draw(part, at, pose)
	}
}

// drawHole draws where the centipede comes up, with its jaws showing while it waits there.
func (p *picture) drawHole(c gfx.Canvas, at gfx.Vec, lurking bool) {
	c.Draw(p.glow[0], at, gfx.Pose{Scale: 2.6, Tint: 0x302008ff})
	c.Polygon(gfx.Circle(at, 22), 0x000000ff, 0x201408ff)
	if lurking {
		c.Draw(p.art.Frames("centipede_head")[p.clock/12%2], at, gfx.Pose{Scale: 1.2, Turn: math.Pi/2 + .3*math.Sin(float64(p.clock)/11)})
	}
}

// drawOpening shows on the floor how the boss can be hurt just now: the ring to make, or where a charge would end.
func (p *picture) drawOpening(c gfx.Canvas, moment float64) {
	game, b := p.game, &p.game.Boss
	left := (float64(b.Until) - moment) / float64(max(b.Until-b.Since, 1))
	switch {
	case game.Status().Over():
	case b.Act == snake.Sitting:
		rim, side := areaOnCourt(p.court, b.Area()).Inset(-scenery.Cell/2), 4*gfx.Clamp(left, .01, 1)
		corners := [...]gfx.Vec{rim.At(0, 0), rim.At(1, 0), rim.At(1, 1), rim.At(0, 1), rim.At(0, 0), rim.At(0, 0)}
		fuse := append(slices.Clone(corners[:int(side)+1]), corners[int(side)].Lerp(corners[int(side)+1], side-math.Floor(side)))
		c.Line(fuse, 5, ui.Gold.Alpha(.7)) // it burns down as the boss gets ready to leave
		for cell := range b.Area().Grown(1).Cells() {
			if !b.Area().Has(cell) {
				c.Polygon(gfx.Circle(p.at(cell), 7), ui.Cream, ui.Gold)
				c.Outline(gfx.Circle(p.at(cell), 7), 2, ui.Night.Alpha(.7))
			}
		}
	case b.Act == snake.Stalking:
		course, lantern, smashes := game.Course(b.At, game.Bait())
		color := gfx.Color(0xffd8c0b0)
		if smashes {
			color = ui.Gold
			c.Draw(p.glow[0], p.at(lantern), gfx.Pose{Scale: 3.4, Tint: ui.Gold.Alpha(.8), Light: true})
			c.Outline(gfx.Circle(p.at(lantern), 32+3*math.Sin(float64(p.clock)/4)), 5, ui.Gold)
		}
		from, to := p.at(b.At), p.at(course[len(course)-1])
		for along := 70 + float64(p.clock%20)*2; along < to.Sub(from).Len()+30; along += 40 {
			at := from.Add(to.Sub(from).Unit().Mul(along))
			ui.Arrow(c, at.Plus(1.5, 2), 11, to.Sub(from).Angle(), ui.Night.Alpha(.7))
			ui.Arrow(c, at, 11, to.Sub(from).Angle(), color)
		}
		drawTimer(c, from, 2*scenery.Cell, left, danger)
		c.Outline(gfx.Circle(p.at(game.Bait()), 34), 3, color)
	}
}

// drawTimer draws a ring that has a share of itself left.
func drawTimer(c gfx.Canvas, at gfx.Vec, radius, left float64, color gfx.Color) {
	arc := gfx.Arc(at, radius, -math.Pi/2, (2*gfx.Clamp(left, .01, 1)-.5)*math.Pi)
	c.Line(arc, 9, ui.Night.Alpha(.6))
	c.Line(arc, 5, color)
}
