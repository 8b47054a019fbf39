package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"syscall"

	"eaglesnake/internal/text/charset"
	"eaglesnake/internal/text/message"
)

const maxDocumentSize = 16 << 20

// errNewer is what a decoder returns for a format that it does not know yet.
var errNewer = message.New("it comes from a newer version of the game")

// document is a JSON file with a last good copy beside it, named NAME.bak.
type document[T any] struct {
	name   string
	blank  T
	notify func(error) // tells the player
	// decode calls warn for each value that it has to reset.
	decode func(text []byte, warn func(error)) (T, error)
}

// condition is what reading a file showed it to be.
type condition uint8

const (
	missing condition = iota
	good
	damaged
	newer
	unreadable
)

// reading is one of a document's two files, as found.
type reading[T any] struct {
	name      string
	condition condition
	data      []byte
	value     T // the document's blank, unless the condition is good
	warnings  []error
	err       error
}

func (d document[T]) read(f folder, name string) reading[T] {
	r := reading[T]{name: name, value: d.blank}
	r.data, r.err = readAll(f, name)
	if errors.Is(r.err, fs.ErrNotExist) || errors.Is(r.err, syscall.ENOTDIR) {
		return r
	}
	if r.err != nil {
		r.condition = unreadable
		return r
	}
	var warnings []error
	value, err := d.decode(charset.ToUTF8(r.data), func(warning error) { warnings = append(warnings, warning) })
	r.err = err
	switch {
	case err == nil:
		r.condition, r.value, r.warnings = good, value, warnings
	case errors.Is(err, errNewer):
		r.condition = newer
	default:
		r.condition = damaged
	}
	return r
}

func readAll(f folder, name string) ([]byte, error) {
	file, err := f.open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxDocumentSize+1))
	if len(data) > maxDocumentSize {
		return nil, message.New("it is over the limit of %d MiB", maxDocumentSize>>20)
	}
	return data, err
}

// asideName follows from the contents, so no other damaged file is ever written over.
func (r reading[T]) asideName() string {
	sum := sha256.Sum256(r.data)
	return fmt.Sprintf("%s.damaged-%x", r.name, sum[:6])
}

// copies is both of a document's files.
type copies[T any] struct{ main, backup reading[T] }

func (d document[T]) readBoth(f folder) copies[T] {
	return copies[T]{d.read(f, d.name), d.read(f, d.name+".bak")}
}

// best is the copy to use. A missing file was deleted on purpose, so it is not restored.
func (c copies[T]) best() reading[T] {
	if c.main.condition == damaged || c.main.condition == unreadable {
		return c.backup
	}
	return c.main
}

// load returns the document's value, and says whatever is wrong with its file.
func (d document[T]) load(f folder) T {
	found := d.readBoth(f)
	d.report(found)
	return found.best().value
}

func (d document[T]) report(found copies[T]) {
	best, notify := found.best(), d.notify
	switch main := found.main; {
	case best.condition == newer:
		notify(message.New("%s comes from a newer version of the game. It is left untouched, so changes to it are not saved.", d.name))
	case main.condition == unreadable:
		notify(message.New("%s cannot be read (%v). It is left untouched.", d.name, cause(main.err)))
	case main.condition == damaged && best.condition == good:
		notify(message.New("%s is damaged (%v). The last good copy is used, and the damaged one is set aside as %s.",
			d.name, main.err, main.asideName()))
	case main.condition == damaged:
		notify(message.New("%s is damaged (%v) and has no good copy. It starts afresh, and the damaged one is set aside as %s.",
			d.name, main.err, main.asideName()))
	}
	for _, warning := range best.warnings {
		notify(message.New("%s: %w", d.name, warning))
	}
}

// repair makes both files good, keeping the text of the best as it is.
func (d document[T]) repair(f folder) error {
	found := d.readBoth(f)
	best := found.best()
	switch {
	case !found.writable():
		return nil // load has said so
	case best.condition == good:
		return found.replace(f, best.data)
	}
	return d.update(f, func(*T) {})
}

// update edits what is on disk now, not what was loaded, so it keeps what
// another copy of the game has saved since. The caller holds the lock.
func (d document[T]) update(f folder, edit func(*T)) error {
	found := d.readBoth(f)
	d.report(found)
	if !found.writable() {
		return message.New("%s has to be left untouched", d.name)
	}
	value := found.best().value
	edit(&value)
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return found.replace(f, keepComments(charset.ToUTF8(found.best().data), append(data, '\n')))
}

// writable reports whether saving would destroy nothing that this build cannot read.
func (c copies[T]) writable() bool {
	best := c.best().condition
	return c.main.condition != unreadable && best != unreadable && best != newer
}

func (c copies[T]) replace(f folder, data []byte) error {
	for _, old := range []reading[T]{c.main, c.backup} {
		if old.condition == unreadable || old.condition == newer || bytes.Equal(old.data, data) {
			continue
		}
		if old.condition == damaged {
			if err := f.write(old.asideName(), old.data); err != nil {
				return err
			}
		}
		if err := f.write(old.name, data); err != nil {
			return err
		}
	}
	return nil
}
