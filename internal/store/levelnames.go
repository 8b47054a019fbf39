package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

func levelStem(name string) string { return fileStem(name, 40) }

// titleStem has room for a replay's player, score and date as well.
func titleStem(title string) string { return fileStem(title, 56) }

// fileStem turns a name into the start of a file's name that every system accepts: hyphens, digits and letters, of up to 4 bytes each.
func fileStem(name string, most int) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(name)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	letters := []rune(strings.Join(words, "-"))
	stem := strings.TrimSuffix(string(letters[:min(len(letters), most)]), "-")
	if device, _ := regexp.MatchString(`^(con|prn|aux|nul|com\d|lpt\d)$`, stem); device { // on Windows, whatever follows the dot
		return stem + "-level"
	}
	return cmp.Or(stem, "level")
}

// freeName returns the first of STEM.END, STEM-2.END and so on that no disk
// would take for a file in a folder. The caller holds the lock.
func (f folder) freeName(dir, stem, end string) (string, error) {
	files, err := f.list(dir)
	fold := func(name string) string { return cases.Fold().String(norm.NFD.String(name)) }
	taken := map[string]bool{}
	for _, file := range files {
		taken[fold(file.Name())] = true
	}
	name := fitName(stem, end)
	for n := 2; taken[fold(name)]; n++ {
		name = fitName(stem, fmt.Sprintf("-%d%s", n, end))
	}
	return name, err
}

// clutter reports whether a file is hidden, or is one that text editors and file managers leave about.
func clutter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini"}, name) ||
		slices.Contains([]string{backupSuffix, ".orig", ".swp", ".swo", ".tmp"}, filepath.Ext(name))
}

// fitName joins two parts of a file's name, with as much of the first as every disk has room for.
func fitName(stem, end string) string {
	const most = 255 // bytes
	if len(stem)+len(end) > most {
		stem = strings.ToValidUTF8(stem[:most-len(end)], "")
	}
	return stem + end
}

func isFileName(name string) bool { return filepath.IsLocal(name) && filepath.Base(name) == name }
