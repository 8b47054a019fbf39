package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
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
