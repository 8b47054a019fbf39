// Package entity holds the things that fly in a shooter, and the lists they live in.
package entity

import "eaglesnake/internal/collide"

// ID names an entity from one tick to the next, when its index may have changed. Zero is nobody.
type ID int

// Body is what every entity has: a name and a place.
type Body struct {
	ID ID
	collide.Box
}

// Bounds returns the box that collisions test.
func (b Body) Bounds() collide.Box { return b.Box }

// Hero is a player's aircraft.
type Hero struct {
	Body
	Hits int // hit points lost
}

// Bullet is a hero's shot.
type Bullet struct{ Body }

// Enemy is a hostile aircraft.
type Enemy struct {
	Body
	Damage  int
	Touched bool // it has rammed a hero, and cannot hurt again
}
