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

func (p *picture) breed(seat int) Breed { return BreedOf(BreedNumber(p.guests, seat)) }

// dress gives a player who is not in a match the snake that they have chosen, and theirs to the rival who had it.
func (p *picture) dress(breed int) {
	if p.game.Rules.Versus() || breed == 0 || p.guests[0].Breed == breed {
		return
	}
	p.guests = snake.Guests{}
	p.guests[breed-1].Breed, p.guests[0].Breed = 1, breed
	for seat, k := range p.snakes {
		k.skin = newSkin(p.art, p.breed(seat).art)
	}
}

// FruitLook returns the picture of the ordinary fruit in one of its looks, by its number from 1.
func FruitLook(art *gfx.Library, number int) *gfx.Sprite {
	return art.Sprite([...]string{string(snake.Persimmon), "fruit_tangerine", "fruit_melon", "fruit_grapes"}[max(number, 1)-1])
}

// FruitName names a FruitLook.
func FruitName(number int) lang.Phrase {
	return [...]lang.Phrase{lang.Persimmon, lang.Tangerine, lang.Melon, lang.Grapes}[max(number, 1)-1]
}
