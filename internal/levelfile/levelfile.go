// Package levelfile reads snake levels from files, with errors that name the file, line and column.
package levelfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"eaglesnake/internal/snake"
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

// Read reads a level from the file of this name. One that has no name of its own takes the file's.
func Read(name string, file io.Reader) (*snake.Level, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return nil, named(name, err)
	}
	level, err := snake.Parse(data[:min(len(data), maxSize)])
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s:%w", name, err)
	case len(data) > maxSize:
		return nil, fmt.Errorf("%s: it is over %d MiB, far too large for a level", name, maxSize>>20)
	case level.Name == "":
		stem := []rune(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
		level.Name = snake.Printable(string(stem[:min(len(stem), snake.MaxName)]))
	}
	return level, nil
}

func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
