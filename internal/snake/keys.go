package snake

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"eaglesnake/internal/text/message"
)

// The most that a level file may ask for.
const (
	MaxName  = 60 // letters of name or author
	MaxHint  = 160
	MaxGoal  = MaxSide * MaxSide
	MaxSpeed = 60
	MaxGrow  = 9
	MaxFruit = 9
)

// key ties a "name: value" line of a file to a field of a level.
type key struct {
	name   string
	always bool // it is written even at its default
	read   func(value string) error
	show   func() string
}

func (l *Level) keys() []key {
	always := func(k key) key { k.always = true; return k }
	return []key{
		textKey("name", &l.Name, MaxName),
		textKey("author", &l.Author, MaxName),
		textKey("hint", &l.Hint, MaxHint),
		wordKey("garden", &l.Garden, Gardens()),
		always(numberKey("goal", &l.Goal, 1, MaxGoal)),
		always(numberKey("speed", &l.Speed, 1, MaxSpeed)),
		numberKey("length", &l.Length, 3, 999),
		numberKey("grow", &l.Grow, 1, MaxGrow),
		numberKey("fruit", &l.Fruit, 1, MaxFruit),
		listKey("extras", &l.Extras, []FruitKind{Peach, Chili, Gourd}),
		numberKey("seed", &l.Seed, 0, 999_999),
		numberKey("player", &l.Player, 1, MaxStarts),
		listKey("rivals", &l.Rivals, BotSeats()),
		{name: "stars", read: l.readStars, show: func() string { return fmt.Sprintf("%d, %d", l.ThreeStars, l.TwoStars) }},
	}
}

func (l *Level) readStars(value string) error {
	const day = 24 * 60 * 60
	if times := splitList(value); len(times) == 2 {
		first, firstErr := readNumber(times[0], 1, day)
		second, secondErr := readNumber(times[1], 1, day)
		if firstErr == nil && secondErr == nil {
			l.ThreeStars, l.TwoStars = min(first, second), max(first, second)
			return nil
		}
	}
	return message.New("must be the seconds for three stars and for two, such as 60, 80")
}

func textKey(name string, field *string, most int) key {
	return key{name: name, show: func() string { return *field }, read: func(value string) error {
		*field = Printable(value)
		if utf8.RuneCountInString(*field) > most {
			return message.New("is longer than %d letters", most)
		}
		return nil
	}}
}

// Printable returns text as a level keeps it: on one line, with single spaces and no control characters.
func Printable(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsGraphic(r) && r != utf8.RuneError {
			return r
		}
		return -1
	}, text)), " ")
}

func numberKey(name string, field *int, least, most int) key {
	return key{name: name, show: func() string { return strconv.Itoa(*field) }, read: func(value string) (err error) {
		*field, err = readNumber(value, least, most)
		return err
	}}
}

func readNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, message.New("must be a whole number from %d to %d, not %.20q", least, most, text)
	}
	return n, nil
}

func wordKey[W ~string](name string, field *W, words []W) key {
	return key{name: name, show: func() string { return string(*field) }, read: func(value string) (err error) {
		*field, err = readWord(value, words)
		return err
	}}
}

func listKey[W ~string](name string, field *[]W, words []W) key {
	const most = 16
	return key{name: name, show: func() string { return joinList(*field) }, read: func(value string) error {
		for _, item := range splitList(value) {
			word, err := readWord(item, words)
			if err != nil {
				return err
			}
			*field = append(*field, word)
			if len(*field) > most {
				return message.New("lists more than %d", most)
			}
		}
		return nil
	}}
}

func readWord[W ~string](text string, words []W) (W, error) {
	word := W(strings.ToLower(text))
	if !slices.Contains(words, word) {
		return "", message.New("has no %.20q; the choices are %s", text, joinList(words))
	}
	return word, nil
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' || blank(r) })
}

func joinList[W ~string](words []W) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}
