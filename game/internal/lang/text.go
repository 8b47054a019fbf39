// Package lang is everything that the cabinet says, in each language that it speaks.
//
// Screens hold a Text, which is put into words only as it is drawn, so a change of language reaches all of them at once.
package lang

import "eaglesnake/internal/snake"

//go:generate go run eaglesnake/internal/tools/phrases ../../../assets/lang/en.txt phrases.go

// Text is something to say. Texts can be compared, and a nil one says nothing.
type Text interface{ text() }

// Phrase is the key of a line in the files of assets/lang.
type Phrase string

// Page returns the name of a page of settings.
func Page(name string) Phrase { return Phrase("page " + name) }

// Setting returns the label of the setting with a key.
func Setting(key string) Phrase { return Phrase("setting " + key) }

// AboutSetting returns its explanation.
func AboutSetting(key string) Phrase { return Phrase("about " + key) }

// Choice returns the name of a setting's value, given as its file has it.
func Choice(value string) Phrase { return Phrase("choice " + value) }

// Plain is the same in every language: a figure, or a player's own text.
type Plain string

// Int is a whole number.
type Int int

// Term is a name or a description from the rules' tables, which are written in English.
type Term string

// filled is a phrase with its arguments.
type filled struct {
	phrase Phrase
	args   [maxArgs]Text
}

const maxArgs = 4

// With returns the phrase with these in place of its {1}, {2} and so on.
func (p Phrase) With(args ...Text) Text {
	f := filled{phrase: p}
	copy(f.args[:], args)
	return f
}

// caption is a level's name, or its hint. Only a built-in level has both as the English file gives them.
type caption struct {
	name, hint string
	isHint     bool
}

// NameOf returns a level's name, which is translated only if the level is one of the game's own.
func NameOf(level *snake.Level) Text { return caption{level.Name, level.Hint, false} }

// HintOf is NameOf for a level's hint.
func HintOf(level *snake.Level) Text { return caption{level.Name, level.Hint, true} }

func (Phrase) text()  {}
func (Plain) text()   {}
func (Int) text()     {}
func (Term) text()    {}
func (filled) text()  {}
func (caption) text() {}
