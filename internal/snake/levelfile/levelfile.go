// Package levelfile reads snake levels from files, with errors that name the file, line and column.
package levelfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/sharecode"
	"eaglesnake/internal/text/charset"
	"eaglesnake/internal/text/message"
)

const (
	// Extension ends the name of a level that the game saves. It reads a file of any name.
	Extension = ".txt"

	maxSize = 8 << 20
)

// Load reads the level at a path.
func Load(path string) (*snake.Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	defer file.Close()
	return Read(path, file)
}

// Read reads a level from the file of this name.
func Read(name string, file io.Reader) (*snake.Level, error) {
	data, err := Contents(name, file)
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Contents reads as much of a file as Parse needs to judge it.
func Contents(name string, file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return nil, named(name, err)
	}
	return data, nil
}

// Parse returns the level in a file's contents. They may be a code. A level that has no name of its own takes the file's.
func Parse(name string, data []byte) (*snake.Level, error) {
	level, err := snake.Parse(data[:min(len(data), maxSize)])
	if pasted := string(charset.ToUTF8(data)); err != nil && sharecode.Present(pasted) {
		text, damage := sharecode.Unpack(pasted)
		if damage != nil {
			return nil, named(name, damage)
		}
		level, err = snake.Parse([]byte(text))
	}
	switch {
	case err != nil:
		return nil, message.New("%s:%w", name, err)
	case len(data) > maxSize:
		return nil, message.New("%s: it is over %d MiB, far too large for a level", name, maxSize>>20)
	case level.Name == "":
		level.Name = Title(name)
	}
	return level, nil
}

// Title returns the name that a level takes from its file. It joins up the Korean syllables that macOS takes apart.
func Title(file string) string {
	stem := []rune(norm.NFC.String(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))))
	return snake.Printable(string(stem[:min(len(stem), snake.MaxName)]))
}

func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return message.New("%s: %w", name, err)
}
