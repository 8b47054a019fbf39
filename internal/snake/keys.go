package snake

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"eaglesnake/internal/text/message"
)

// The most that a level file may ask for.
const (
	MaxName   = 60 // letters of name or author
	MaxHint   = 160
	MaxGoal   = MaxSide * MaxSide
	MaxSpeed  = 60
	MaxGrow   = 9
	MinLength = 3
	MaxLength = 999
	MaxFruit  = 9
)

// key ties a "name: value" line of a file to a field of a level.
type key struct {
	name   string
	worded bool // its value is the author's own text, to the end of the line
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
		wordKey("task", &l.Task, Tasks()),
		{name: "switches", read: l.readSwitches, show: func() string { return strings.ReplaceAll(l.Switches.String(), ",", ", ") }},
		always(numberKey("goal", &l.Goal, 1, MaxGoal)),
		always(numberKey("speed", &l.Speed, 1, MaxSpeed)),
		numberKey("length", &l.Length, MinLength, MaxLength),
		numberKey("grow", &l.Grow, 1, MaxGrow),
		numberKey("fruit", &l.Fruit, 1, MaxFruit),
		listKey("extras", &l.Extras, []FruitKind{Peach, Chili, Gourd}),
		numberKey("seed", &l.Seed, 0, 999_999),
		numberKey("player", &l.Player, 1, MaxStarts),
		listKey("rivals", &l.Rivals, BotSeats()),
		{name: "stars", read: l.readStars, show: func() string { return fmt.Sprintf("%d, %d", l.ThreeStars, l.TwoStars) }},
	}
}

// LevelSwitches returns those of free play's switches that a level may have.
func LevelSwitches() []Switches { return []Switches{MovingFruit, Swapping, Darkness} }

func (l *Level) readSwitches(value string) error {
	var names, on []string
	for _, s := range LevelSwitches() {
		names = append(names, s.String())
	}
	if err := listKey("", &on, names).read(value); err != nil {
		return err
	}
	return l.Switches.UnmarshalText([]byte(joinList(on)))
}

func (l *Level) readStars(value string) error {
	const day = 24 * 60 * 60
	if means(value, none) {
		return nil
	}
	if times := splitList(strings.NewReplacer("/", ",", "s", "", "초", "", "秒", "").Replace(value)); len(times) == 2 {
		first, second := readSeconds(times[0]), readSeconds(times[1])
		if min(first, second) >= 1 && max(first, second) <= day {
			l.ThreeStars, l.TwoStars = min(first, second), max(first, second)
			return nil
		}
	}
	return message.New("must be the seconds for three stars and for two, such as 60, 80")
}

// readSeconds reads 75 or 1:15, and returns 0 for anything else.
func readSeconds(text string) (seconds int) {
	parts := strings.Split(text, ":")
	for i, part := range parts {
		n, err := readNumber(part, 0, math.MaxInt32>>12)
		if err != nil || len(parts) > 3 || i > 0 && (n >= 60 || len(part) != 2) {
			return 0
		}
		seconds = 60*seconds + n
	}
	return seconds
}

func textKey(name string, field *string, most int) key {
	return key{name: name, worded: true, show: func() string { return *field }, read: func(value string) error {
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
	digits := text
	if i := strings.IndexByte(text, ','); i > 0 && i == len(text)-len(",000") { // as the game writes thousands
		digits = text[:i] + text[i+1:]
	}
	n, err := strconv.Atoi(digits)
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
		if means(value, none) {
			return nil
		}
		for _, item := range splitWords(value, words) {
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
	if i := slices.IndexFunc(words, func(word W) bool { return means(text, string(word)) }); i >= 0 {
		return words[i], nil
	}
	return "", message.New("has no %.20q; the choices are %s", text, joinList(words))
}

// splitWords is splitList, but keeps together the two halves of a word's spelling.
func splitWords[W ~string](text string, words []W) (items []string) {
	for _, item := range splitList(text) {
		if last := len(items) - 1; last >= 0 {
			if _, err := readWord(items[last]+" "+item, words); err == nil {
				items[last] += " " + item
				continue
			}
		}
		items = append(items, item)
	}
	return items
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' || Blank(r) })
}

func joinList[W ~string](words []W) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}
