package snakeview

import (
	"cmp"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
)

// Breed is how the snake in a seat looks. Each has its own pattern and head, as well as its colour.
type Breed struct {
	Name  lang.Phrase
	Color gfx.Color
	art   string
}

// BreedOf returns a seat's breed.
func BreedOf(seat int) Breed {
	return [...]Breed{{lang.Jade, ui.Jade, "jade"}, {lang.Coral, ui.Coral, "coral"}, {lang.Gold, ui.Gold, "gold"}, {lang.Indigo, 0x9a8cffff, "indigo"}}[seat]
}

// Portrait returns the breed's head, facing right.
func (b Breed) Portrait(art *gfx.Library) *gfx.Sprite { return art.Frames("head_" + b.art)[calm] }

// BreedNumber returns which seat's breed the guest in a seat has.
func BreedNumber(guests snake.Guests, seat int) int { return cmp.Or(guests[seat].Breed, seat+1) - 1 }

// BreedIn returns the breed of a seat in a game.
func BreedIn(rules *snake.Rules, seat int) Breed { return BreedOf(BreedNumber(rules.Guests, seat)) }

func (p *picture) breed(seat int) Breed { return BreedIn(p.game.Rules, seat) }
