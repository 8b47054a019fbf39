package lang

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"eaglesnake/assets"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/text/language"
	"eaglesnake/internal/text/message"
)

func TestEveryLanguageHasTheSameLinesWithTheSameArguments(t *testing.T) {
	english, braces := read(language.English), regexp.MustCompile(`\{[^}]*\}?|\}`)
	argumentsOf := func(text string) []string { return slices.Sorted(slices.Values(braces.FindAllString(text, -1))) }
	for key, text := range english {
		if got, all := argumentsOf(text), []string{"{1}", "{2}", "{3}", "{4}"}; len(got) > maxArgs || !slices.Equal(got, all[:len(got)]) {
			t.Errorf("%s has the arguments %v", key, got)
		}
	}
	for _, spoken := range language.Spoken() {
		lines := read(spoken)
		for key, want := range english {
			if got := lines[key]; got == "" || !slices.Equal(argumentsOf(got), argumentsOf(want)) {
				t.Errorf("%s: %s is %q, for %q", spoken, key, got, want)
			}
		}
		file, _ := fs.ReadFile(assets.Files(), "lang/"+string(spoken)+".txt")
		if written := len(regexp.MustCompile(`(?m)^[^#\r\n]`).FindAll(file, -1)); written != len(english) {
			t.Errorf("%s has %d lines for %d keys: one is left over, repeated or malformed", spoken, written, len(english))
		}
	}
}

func TestWordsAreTranslated(t *testing.T) {
	english, word := read(language.English), regexp.MustCompile(`[a-z]{4}`)
	same := []Phrase{CabinetName, WindowTitle, Choice("en")}
	for _, spoken := range []language.Language{language.Korean, language.Chinese} {
		for key, text := range read(spoken) {
			if text == english[key] && word.MatchString(text) && !slices.Contains(same, Phrase(key)) {
				t.Errorf("%s: %s is still %q", spoken, key, text)
			}
		}
	}
}

func TestSay(t *testing.T) {
	own, altered := &snake.Level{Name: "Pagoda", Hint: "Mine"}, &snake.Level{Name: "Mine", Hint: gardens.Level(1).Hint}
	_, fault := levelfile.Parse("{2}%s.txt", []byte("speed: fast"))
	korean := Load(language.Korean)
	for text, want := range map[Text]string{
		nil:                                      "",
		RoundsWon.With(Int(1), Int(3)):           "3승 중 1승 달성",
		GameAndLevel.With(Plain("{2}%d"), Pause): "{2}%d: 일시 정지",
		Plain("Back"):                            "Back",
		Term("South Sea"):                        "남해",
		NameOf(gardens.Level(14)):                "석탑",
		NameOf(own):                              "Pagoda",
		HintOf(own):                              "Mine",
		HintOf(altered):                          altered.Hint,
		Trouble(fault):                           `{2}%s.txt:1:8: speed: 1부터 60까지의 정수여야 합니다(현재 "fast")`,
		Trouble(errors.New("disk full")):         "disk full",
		Trouble(message.New("cannot save in %s: %w", "here", fs.ErrPermission)): "here 폴더에 저장할 수 없습니다: permission denied",
	} {
		if got := korean.Say(text); got != want {
			t.Errorf("%v is %q, want %q", text, got, want)
		}
	}
	if got := Load(language.English).Say(Trouble(fault)); got != fault.Error() {
		t.Errorf("the window says %q, and the command line %q", got, fault)
	}
	if allocations := testing.AllocsPerRun(10, func() { korean.Say(Back); korean.Say(Term("Typhoon")); korean.Say(NameOf(own)) }); allocations > 0 {
		t.Errorf("texts with no arguments took %v allocations", allocations)
	}
}

func TestTheSystemsLanguage(t *testing.T) {
	for environment, want := range map[string]language.Language{
		"":                                   language.English,
		"LANG=ko_KR.UTF-8":                   language.Korean,
		"LANG=kok_IN":                        language.English,
		"LANG=de_DE.UTF-8":                   language.English,
		"LANG=zh-Hans-CN":                    language.Chinese,
		"LANG=ko LC_MESSAGES=zh_CN":          language.Chinese,
		"LC_MESSAGES=zh_CN LC_ALL=ko_KR@x":   language.Korean,
		"LANG=en_US.UTF-8 LANGUAGE=fr:zh:ko": language.Chinese,
		"LANG=ko_KR LANGUAGE=en_GB:ko":       language.English,
		"LC_ALL=C LANGUAGE=ko":               language.English,
	} {
		values := map[string]string{"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": ""}
		for _, setting := range strings.Fields(environment) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		for name, value := range values {
			t.Setenv(name, value)
		}
		if got := firstSpoken(fromEnvironment()); got != want {
			t.Errorf("%q gives %s, want %s", environment, got, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		Load(language.Korean)
	}
}
