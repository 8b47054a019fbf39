package levelfile

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAWatcherReportsEachSaveOnce(t *testing.T) {
	const (
		first, second = "name: first\n.>..", "name: second\n.>..\n...."
		bad, gone     = ".>.x", "gone"
		complaint     = "my/level.txt:1:4: unknown sign 'x'"
	)
	for name, c := range map[string]struct{ looks, want []string }{ // the last contents stay
		"untouched":               {[]string{first}, nil},
		"a new comment":           {[]string{"; note\n" + first}, nil},
		"emptied and then filled": {[]string{"", "", "", second[:17], second[:19], second}, []string{"second"}},
		"renamed into place":      {[]string{gone, gone, gone, second}, []string{"second"}},
		"deleted":                 {[]string{gone}, nil},
		"bad":                     {[]string{bad}, []string{complaint}},
		"bad and then put back":   {append(slices.Repeat([]string{bad}, 9), first), []string{complaint, "first"}},
	} {
		files := fstest.MapFS{}
		level, err := Parse("level.txt", []byte(first))
		w := Watch(files, "level.txt", "my/level.txt", level, err)
		var got []string
		for i := range 30 {
			text := c.looks[min(i, len(c.looks)-1)]
			files["level.txt"] = (&fstest.MapFile{Data: []byte(text)})
			if text == gone {
				clear(files)
			}
			if level, err := w.Look(); err != nil {
				got = append(got, err.Error())
			} else if level != nil {
				got = append(got, level.Name)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: reported %q, want %q", name, got, c.want)
		}
	}
}

func TestALevelWithNoNameTakesItsFilesWithSyllablesJoined(t *testing.T) {
	if level, err := Read("levels/\u1107\u1162\u11b7.txt", strings.NewReader(".>..")); err != nil || level.Name != "뱀" {
		t.Errorf("read %+v, %v", level, err)
	}
}
