package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// inspect visits the program's code under some folders, but not its tests.
func inspect(t *testing.T, visit func(file string, node ast.Node) bool, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, func(node ast.Node) bool { return visit(filepath.Base(path), node) })
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// nameOf returns a name such as lang.Back, or nothing if the node is not one.
func nameOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return nameOf(node.X) + "." + node.Sel.Name
	}
	return ""
}

func stringOf(node ast.Node) (text string, ok bool) {
	if literal, is := node.(*ast.BasicLit); is && literal.Kind == token.STRING {
		text, _ = strconv.Unquote(literal.Value)
		return text, true
	}
	return "", false
}

// phrasesInCode returns the phrases that are declared, and checks that each is used with as many arguments as it takes.
func phrasesInCode(t *testing.T, english map[string]string) (keys []string) {
	t.Helper()
	used := map[string]bool{"FaultAt": true} // by this package
	inspect(t, func(file string, node ast.Node) bool {
		key, isOurs := strings.CutPrefix(nameOf(node), "lang.")
		given := 0
		if call, ok := node.(*ast.CallExpr); ok && strings.HasSuffix(nameOf(call.Fun), ".With") {
			key, isOurs = strings.CutPrefix(strings.TrimSuffix(nameOf(call.Fun), ".With"), "lang.")
			given = len(call.Args)
		} else if strings.HasSuffix(key, ".With") {
			return false
		}
		used[key] = used[key] || isOurs
		if isOurs && given != strings.Count(english[key], "{") && file != "glyphs.go" { // which picks its phrase first
			t.Errorf("%s gives %s %d arguments", file, key, given)
		}
		return true
	}, "../..")
	inspect(t, func(_ string, node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && nameOf(spec.Type) == "Phrase" {
			key, _ := stringOf(spec.Values[0])
			keys = append(keys, key)
			if key != spec.Names[0].Name || !used[key] {
				t.Errorf("the phrase %s is misnamed or unused", key)
			}
		}
		return true
	}, ".")
	return keys
}

// messagesInCode returns the keys of the messages, and checks that the window's English is the command line's.
func messagesInCode(t *testing.T, english map[string]string) (keys []string) {
	t.Helper()
	inspect(t, func(file string, node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok || !isMessage(file, call) {
			return true
		}
		if format, constant := stringOf(call.Args[0]); constant {
			n := 0
			want := verbs.ReplaceAllStringFunc(format, func(string) string { n++; return "{" + strconv.Itoa(n) + "}" })
			keys = append(keys, messageKey+format)
			if english[messageKey+format] != want {
				t.Errorf("the English of the message %q should be %q", format, want)
			}
		}
		return true
	}, "../..", "../../../internal")
	return keys
}

func isMessage(file string, call *ast.CallExpr) bool {
	name := nameOf(call.Fun)
	return name == "message.New" || strings.HasSuffix(name, ".fault") || file == "message.go" && name == "New"
}

func termsInRules() (terms []string) {
	for _, aircraft := range revisions.Newest().Aircraft {
		p := aircraft.Pilot
		terms = append(terms, aircraft.Name, aircraft.Weapon, aircraft.About, aircraft.Second.Name, aircraft.Bomb.Name, p.CallSign, p.Hit, p.LastShield, p.Victory, p.Secret)
	}
	for _, stage := range shooter.Compile(revisions.Newest().Tables()).Stages {
		terms = append(terms, stage.Name)
		for _, section := range stage.Sections { // a boss's has its name
			terms = append(terms, section.Name)
			for _, cue := range section.Cues {
				terms = append(terms, cue.Radio.Line)
			}
		}
		for _, foe := range stage.Foes() {
			terms = append(terms, foe.Farewell.Line)
			for _, phase := range foe.Phases {
				terms = append(terms, phase.Name, phase.Says.Line)
			}
		}
	}
	for _, mission := range revisions.Newest().Missions() {
		terms = append(terms, mission.Stage.Name, mission.Brief)
	}
	for _, deed := range deeds.All() {
		terms = append(terms, deed.Name, deed.About)
	}
	terms = slices.DeleteFunc(terms, func(term string) bool { return term == "" })
	for _, difficulty := range shooter.Difficulties() {
		terms = append(terms, string(difficulty))
	}
	for _, seat := range snake.BotSeats() {
		terms = append(terms, string(seat))
	}
	for _, garden := range snake.Gardens() {
		terms = append(terms, string(garden))
	}
	return terms
}

// settingsInTable returns the keys of the lines that the Options screen needs.
func settingsInTable() (keys []string) {
	var settings store.Settings
	for _, page := range store.Pages() {
		keys = append(keys, string(Page(string(page))))
		for _, setting := range settings.On(page) {
			keys = append(keys, string(Setting(setting.Key)), string(AboutSetting(setting.Key)))
			for step := 0; step < 10 && !setting.Percent; step++ {
				settings.Find(setting.Key).Stepped(1)(&settings)
				keys = append(keys, string(Choice(settings.Find(setting.Key).Value)))
			}
		}
	}
	return keys
}

func TestTheLinesAreExactlyThoseThatTheGameUses(t *testing.T) {
	english := read(language.English)
	keys := append(phrasesInCode(t, english), messagesInCode(t, english)...)
	for _, term := range termsInRules() {
		keys = append(keys, termKey+term)
	}
	keys = append(keys, settingsInTable()...)
	var levels []*snake.Level
	for n := range gardens.Levels {
		levels = append(levels, gardens.Level(n+1))
	}
	for n := range gardens.Puzzles {
		levels = append(levels, gardens.Puzzle(n+1))
	}
	for n := range gardens.Arenas {
		levels = append(levels, gardens.Arena(n+1))
	}
	for _, level := range levels {
		keys = append(keys, termKey+level.Name, hintKey+level.Name)
		if english[hintKey+level.Name] != level.Hint {
			t.Errorf("the English hint of %s should be its file's, %q", level.Name, level.Hint)
		}
	}
	for _, key := range keys {
		if english[key] == "" {
			t.Errorf("%q is missing", key)
		}
	}
	for key := range english {
		if !slices.Contains(keys, key) {
			t.Errorf("%q is left over", key)
		}
	}
}

// A string that reads like words, or that is made into a Plain, would be shown in every language.
func TestNoWordsAreLeftInTheCode(t *testing.T) {
	wordy, lettered := regexp.MustCompile(`\p{Lu}\p{L}|\p{L} \p{L}|[\p{Han}\p{Hangul}]`), regexp.MustCompile(`\p{L}`)
	route := regexp.MustCompile(`^[LRUDlrud]+$`)
	keycaps := []string{"Space", "Shift", "L Shift", "R Shift", "Num", "Num ", "Mouse", "Axis"}
	inspect(t, func(file string, node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			switch nameOf(call.Fun) {
			case "panic", "message.New":
				return false
			case "lang.Plain", "lang.Term", "ui.Figures":
				if text, _ := stringOf(call.Args[0]); lettered.MatchString(verbs.ReplaceAllString(text, "")) {
					t.Errorf("%s shows %q", file, text)
				}
			}
		}
		text, _ := stringOf(node)
		if wordy.MatchString(verbs.ReplaceAllString(text, "")) && !route.MatchString(text) && !slices.Contains(keycaps, text) {
			t.Errorf("%s has the words %q", file, text)
		}
		return true
	}, "../cabinet", "../present", "../screen/editor", "../screen/manual", "../screen/menus", "../screen/play", "../screen/replays", "../screen/settings", "../ui", "../view", "../widget")
}
