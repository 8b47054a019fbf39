package lang

import (
	"fmt"
	"reflect"
	"testing"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/text/language"
)

func TestALevelFileMayUseTheWordsOnTheScreen(t *testing.T) {
	type line struct{ key, value Text }
	lines := map[line]string{
		{Name, Plain("a")}: "name: a", {Author, Plain("a")}: "author: a", {Hint, Plain("a")}: "hint: a",
		{Goal, Int(5)}: "goal: 5", {Speed, Int(5)}: "speed: 5", {Length, Int(5)}: "length: 5", {Growth, Int(5)}: "grow: 5",
		{Fruit, Int(5)}: "fruit: 5", {FruitOrder, Int(5)}: "seed: 5", {StarTimes, Plain("1:00 / 1:20")}: "stars: 60, 80", {Stars, None}: "",
		{Extras, None}: "", {Extras, Peach}: "extras: peach", {Extras, Chili}: "extras: chili", {Extras, Gourd}: "extras: gourd",
	}
	for i, name := range []Phrase{MoonGarden, LotusGarden, MapleGarden, BambooGarden, SnowGarden} {
		garden := snake.Gardens()[i]
		lines[line{Garden, name}], lines[line{Garden, Term(garden)}] = "garden: "+string(garden), "garden: "+string(garden)
	}
	tasks := []Phrase{TaskEat, TaskOrder, TaskExit, TaskSurvive, TaskRing, TaskCover, TaskTrap, TaskToad, TaskCrab, TaskBoar, TaskCentipede, TaskEagle, TaskPuzzle}
	for i, task := range snake.Tasks() {
		lines[line{Task, tasks[i]}] = "task: " + string(task)
	}
	for i, name := range []Phrase{Wings, Swap, Darkness} {
		lines[line{Switches, name}] = "switches: " + snake.LevelSwitches()[i].String()
	}
	for i, name := range []Phrase{EasyBot, NormalBot, HardBot} {
		seat := snake.BotSeats()[i]
		lines[line{Rivals, name}], lines[line{Rivals, Term(seat)}] = "rivals: "+string(seat), "rivals: "+string(seat)
	}
	for _, spoken := range language.Spoken() {
		words := Load(spoken)
		for shown, clean := range lines {
			typed := fmt.Sprintf("%s: %s", words.Say(shown.key), words.Say(shown.value))
			want, _ := snake.ParseKeys(clean)
			if got, err := snake.ParseKeys(typed); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q does not read as %q: %v", typed, clean, err)
			}
		}
	}
}
