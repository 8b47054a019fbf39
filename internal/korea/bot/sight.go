package bot

import (
	"slices"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
)

// sight is what a player could take in from one frame: only what is on the
// field or warned of, and only where it is and how it is moving.
type sight struct {
	threats []blip
	lines   []line
	targets []blip
	prizes  []blip
	walls   []blip // the middle of the gap in each
	turnTo  int    // at a fork, the x that leads its way; otherwise 0
	row     []int  // scratch
}

type blip struct {
	shooter.Motion
	half  fixed.Vec // half the size of a threat, with the hero's own box added
	worth int       // of a target or a prize
	medal bool
}

// line is a beam, or the warning of a beam or a charge.
type line struct {
	from    fixed.Vec
	heading fixed.Angle
	half    int
	in      int // ticks until it is deadly
}

func (s *sight) look(g *shooter.Game) {
	s.threats, s.lines, s.targets, s.prizes, s.walls = s.threats[:0], s.lines[:0], s.targets[:0], s.prizes[:0], s.walls[:0]
	for i := range g.Bullets.Items {
		if b := &g.Bullets.Items[i]; shooter.OnField(b.Pos, 0) {
			s.threats = append(s.threats, blip{Motion: b.Motion, half: half(b.W, b.H)})
			if b.Kind == shooter.Pod {
				s.targets = append(s.targets, blip{Motion: b.Motion, worth: podWorth})
			}
		}
	}
	s.findGaps(g.Bullets.Items)
	s.findDoor(g)
	s.turnTo = routeOf(g)
	for _, b := range g.Beams.Items {
		s.lines = append(s.lines, line{b.Pos, b.Heading, half(shooter.BeamWidth+6, 0).X, shooter.WarningTicks - b.Age})
	}
	for i := range g.Enemies.Items {
		s.notice(g, &g.Enemies.Items[i])
	}
	for _, p := range g.Pickups.Items {
		worth := 900
		if p.Kind == shooter.Medal {
			worth = 0
			if g.Rules.Greedy() && !p.Small { // the lower it is, the sooner it will be dropped
				worth = 120 + p.Pos.Y/fixed.Pixel/3
			}
		}
		s.prizes = append(s.prizes, blip{Motion: p.Motion, worth: worth, medal: p.Kind == shooter.Medal})
	}
}

func half(w, h int) fixed.Vec { return fixed.Pixels(w+shooter.HeroBox, h+shooter.HeroBox).Scale(1, 2) }

func (s *sight) notice(g *shooter.Game, e *shooter.Enemy) {
	foe := g.FoeOf(e)
	if e.Warning() || g.Threatening(e) {
		s.lines = append(s.lines, line{e.Pos, e.Heading, half(foe.Size.X, 0).X, 20})
	}
	if reach := foe.Blast.Reach; foe.Class == shooter.Hazard && e.Seen > 0 {
		s.threats = append(s.threats, blip{Motion: e.Motion, half: half(2*reach, 2*reach)})
	}
	if e.Wait > 0 || e.W == 0 || !shooter.OnField(e.Pos, foe.Size.X/2) {
		return
	}
	if foe.Harmful() {
		s.threats = append(s.threats, blip{Motion: e.Motion, half: half(foe.Size.X-16, foe.Size.Y-16)})
	}
	if e.Targetable() {
		worth := [...]int{shooter.Fodder: 0, shooter.Medium: 90, shooter.Elite: 150, shooter.Boss: 150, shooter.Scrap: 0, shooter.Prop: 0}[foe.Class]
		if foe.Tall && foe.Class != shooter.Boss || foe.Feeds > 0 {
			worth = doorWorth
		}
		s.targets = append(s.targets, blip{Motion: e.Motion, worth: worth})
	}
}

// routeOf follows the game's seed, so that any four seeds in a row fly all four routes.
func routeOf(g *shooter.Game) (x int) {
	if g.Section() != nil || g.Fork() == nil {
		return 0
	}
	return shooter.Width/4 + int(g.Seed>>(g.StageIndex/2)&1)*shooter.Width/2
}

// doorWorth puts a gate that bars the way, or a power station, before anything else that can be shot.
const doorWorth = 420

// findDoor notes the way through a wall of tall things, once it has one.
func (s *sight) findDoor(g *shooter.Game) {
	const wall = 4 // pieces
	var level shooter.Motion
	s.row = s.row[:0]
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; g.FoeOf(e).Tall && shooter.OnField(e.Pos, 0) && (len(s.row) == 0 || e.Pos.Y == level.Pos.Y) {
			level, s.row = e.Motion, append(s.row, e.X*fixed.Pixel, (e.X+e.W)*fixed.Pixel)
		}
	}
	if len(s.row) < 2*(wall-1) {
		return
	}
	s.row = append(slices.Insert(s.row, 0, 0), shooter.Width*fixed.Pixel)
	for i := 0; i < len(s.row); i += 2 {
		if half := (s.row[i+1] - s.row[i]) / 2; half > 0 {
			level.Pos.X = s.row[i] + half
			level.Pos.Y -= 60 * fixed.Pixel // its far side
			s.walls = append(s.walls, blip{Motion: level, half: fixed.Vec{X: half}})
			return
		}
	}
}

// podWorth is low, so that a pilot shoots only those that are near at hand.
const podWorth = 20

// findGaps notes the way through each wall, or past each bar: bricks that are level, and move as one.
func (s *sight) findGaps(bullets []shooter.Bullet) {
	const slit, widest = 40 * fixed.Pixel, shooter.Width * fixed.Pixel
	for first := 0; first < len(bullets); {
		b, end := &bullets[first], first+1
		for end < len(bullets) && bullets[end].Kind == b.Kind && bullets[end].Pos.Y == b.Pos.Y {
			end++
		}
		if b.Kind == shooter.Brick && end-first >= 12 && b.Vel.Y > 0 {
			s.row = append(s.row[:0], 0, widest)
			for _, brick := range bullets[first:end] {
				s.row = append(s.row, fixed.Clamp(brick.Pos.X, 0, widest))
			}
			slices.Sort(s.row)
			gap := blip{Motion: b.Motion, half: fixed.Vec{X: slit / 2}}
			for i, x := range s.row[1:] {
				if half := (x - s.row[i]) / 2; half > gap.half.X {
					gap.Pos.X, gap.half.X = x-half, half
				}
			}
			s.walls = append(s.walls, gap)
		}
		first = end
	}
}

// after returns where a blip will be, if it goes straight on.
func (b *blip) after(ticks int) fixed.Vec {
	return fixed.Vec{X: b.Pos.X + b.Vel.X*ticks, Y: b.Pos.Y + b.Vel.Y*ticks}
}
