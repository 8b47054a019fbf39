package lang

import (
	"cmp"
	"io/fs"
	"strconv"
	"strings"

	"eaglesnake/assets"
	"eaglesnake/internal/text/language"
)

// The keys that are not phrases begin with one of these.
const (
	termKey    = "term "
	hintKey    = "hint "
	messageKey = "message "
)

// Words are one language's.
type Words struct {
	Language       language.Language
	lines, english map[string]string
}

// Load returns the words of one of language.Spoken.
func Load(spoken language.Language) *Words {
	english := read(language.English)
	if spoken == language.English {
		return &Words{spoken, english, english}
	}
	return &Words{spoken, read(spoken), english}
}

// read returns a file's lines of the form "key = text".
func read(spoken language.Language) map[string]string {
	file, err := fs.ReadFile(assets.Files(), "lang/"+string(spoken)+".txt")
	if err != nil {
		panic(err)
	}
	lines := make(map[string]string, 1024)
	for line := range strings.Lines(string(file)) {
		if key, text, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
			lines[key] = strings.TrimSpace(text)
		}
	}
	return lines
}

// Say puts a text into words. It allocates only to fill in arguments.
func (w *Words) Say(text Text) string {
	switch t := text.(type) {
	case Plain:
		return string(t)
	case Phrase:
		return w.lines[string(t)]
	case Int:
		return strconv.Itoa(int(t))
	case Term:
		return cmp.Or(w.lines[termKey+string(t)], string(t))
	case filled:
		return w.fill(w.lines[string(t.phrase)], t.args)
	case caption:
		return w.caption(t)
	}
	return ""
}

func (w *Words) caption(c caption) string {
	switch builtIn := c.hint != "" && w.english[hintKey+c.name] == c.hint; {
	case builtIn && c.isHint:
		return w.lines[hintKey+c.name]
	case builtIn:
		return w.lines[termKey+c.name]
	case c.isHint:
		return c.hint
	}
	return c.name
}

// fill reads only the pattern for braces, so an argument is never taken for one.
func (w *Words) fill(pattern string, args [maxArgs]Text) string {
	said := make([]byte, 0, 128)
	for i := 0; i < len(pattern); i++ {
		if rest := pattern[i:]; len(rest) > 2 && rest[0] == '{' && rest[1]-'1' < maxArgs && rest[2] == '}' {
			said = append(said, w.Say(args[rest[1]-'1'])...)
			i += 2
		} else {
			said = append(said, rest[0])
		}
	}
	return string(said)
}
