package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/text/message"
)

const controlsVersion = 1

// controlsFile is the contents of controls.json.
type controlsFile struct {
	scheme    controls.Scheme
	strangers map[string]json.RawMessage // keys that mean nothing here, kept for whoever wrote them
}

// Controls returns the players' bindings, and their other choices about input.
func (s *Store) Controls() controls.Scheme { return s.view().controls.scheme }

// ChangeControls applies an edit now and saves it soon, on the terms of ChangeSettings.
func (s *Store) ChangeControls(edit func(*controls.Scheme)) {
	apply := func(f *controlsFile) { edit(&f.scheme) }
	s.change(&job{do: func() error { return s.controls.update(s.folder, apply) }}, func(m *memory) { apply(&m.controls) })
}

func controlsDocument() document[controlsFile] {
	return document[controlsFile]{name: "controls.json", blank: controlsFile{scheme: controls.Default()}, decode: decodeControls}
}

// controlKey is one key of the file. Its set reports whether it took the value.
type controlKey struct {
	name  string
	wants error
	set   func(json.RawMessage) bool
	get   func() (json.RawMessage, error)
}

func keyOf[T any](name string, wants error, value T, take func(T) bool) controlKey {
	set := func(raw json.RawMessage) bool {
		var read *T
		return json.Unmarshal(raw, &read) == nil && read != nil && take(*read)
	}
	return controlKey{name, wants, set, func() (json.RawMessage, error) { return json.Marshal(value) }}
}

func switchKey(name string, value *bool) controlKey {
	return keyOf(name, message.New("true or false"), *value, func(on bool) bool { *value = on; return true })
}

func numberKey(name string, value, least, most int, take func(int)) controlKey {
	return keyOf(name, wholeNumber(least, most), value, func(n int) bool {
		if n < least || n > most {
			return false
		}
		take(n)
		return true
	})
}

func ownerName(owner controls.Owner) string {
	if owner == controls.Everyone {
		return "everyone"
	}
	return fmt.Sprint("player", int(owner)+1)
}

func bindingName(b controls.Binding) string {
	return fmt.Sprintf("%s.%s.%s", ownerName(b.Owner), b.Action, [...]string{"keys", "pad", "mouse"}[b.Device])
}

func bindingKey(s *controls.Scheme, b controls.Binding) controlKey {
	wants := [...]error{
		message.New(`up to two keys in quotes, such as "Space, Z"`),
		message.New(`up to two buttons in quotes, such as "south, r1"`),
		message.New(`a button in quotes, such as "mouse-left"`),
	}[b.Device]
	if b.Action.Anywhere() {
		wants = [...]error{
			message.New(`up to two keys that no screen uses, such as "F9"`),
			message.New(`up to two buttons that no screen uses, such as "l3"`),
		}[b.Device]
	}
	now := s.Bound(b)
	text := strings.TrimSuffix(string(now[0]+", "+now[1]), ", ")
	return keyOf(bindingName(b), wants, text, func(list string) bool {
		if list == text { // as most are, and the file is read after every save
			return true
		}
		var pair controls.Pair
		for i, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
			control, known := b.Device.Find(name)
			if !known || i >= b.Room() || !b.Accepts(control) {
				return false
			}
			pair[i] = control
		}
		s.Set(b, pair)
		return true
	})
}

func (f *controlsFile) keys() []controlKey {
	s := &f.scheme
	keys := []controlKey{
		keyOf("version", message.New("a whole number"), controlsVersion, func(int) bool { return true }),
		numberKey("dead_zone", s.DeadZone, controls.MinDeadZone, controls.MaxDeadZone, func(n int) { s.DeadZone = n }),
		switchKey("rumble", &s.Rumble),
		switchKey("mouse_flight", &s.MouseFlight),
	}
	for owner := range controls.Everyone {
		name, player := ownerName(owner), &s.Players[owner]
		keys = append(keys, numberKey(name+".pad", player.Pad+1, 1, input.MaxPlayers, func(n int) { s.GivePad(owner, n-1) }))
		if owner < controls.Pilots {
			keys = append(keys, switchKey(name+".always_fire", &player.AlwaysFire), switchKey(name+".focus_toggle", &player.FocusToggle))
		}
	}
	for b := range controls.Bindings() {
		keys = append(keys, bindingKey(s, b))
	}
	return keys
}

func decodeControls(text []byte, warn func(error)) (controlsFile, error) {
	values, err := parseJSON[map[string]json.RawMessage](text)
	if err != nil {
		return controlsFile{}, err
	}
	if values == nil {
		return controlsFile{}, message.New("it holds no settings")
	}
	file := controlsFile{controls.Default(), map[string]json.RawMessage{}}
	keys := file.keys()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		raw := values[name]
		i := slices.IndexFunc(keys, func(k controlKey) bool { return strings.EqualFold(k.name, strings.TrimSpace(name)) })
		switch {
		case i < 0:
			file.strangers[name] = raw
			warn(message.New("%.30q is not a setting, so it does nothing.", name))
		case keys[i].name == "version" && exceeds(raw, controlsVersion):
			return controlsFile{}, errNewer
		case !keys[i].set(raw):
			warn(message.New("%q cannot be %.30s, so it is back to its default. It takes %s.",
				keys[i].name, strings.Join(strings.Fields(string(raw)), " "), keys[i].wants))
		}
	}
	for file.resetClash(warn) {
	}
	return file, nil
}

// resetClash resets one binding that has taken another's control, and reports whether there was one.
func (f *controlsFile) resetClash(warn func(error)) bool {
	defaults := controls.Default()
	for b := range controls.Bindings() {
		for _, control := range f.scheme.Bound(b) {
			if control == "" || defaults.Bound(b).Has(control) {
				continue
			}
			if holders := f.scheme.Clashes(b, control); len(holders) > 0 {
				f.scheme.Set(b, defaults.Bound(b))
				warn(message.New("%q cannot share %s with %q, so it is back to its default.", bindingName(b), control, bindingName(holders[0])))
				return true
			}
		}
	}
	return false
}

// MarshalJSON writes the file's contents.
func (f controlsFile) MarshalJSON() (_ []byte, err error) {
	values := map[string]json.RawMessage{}
	maps.Copy(values, f.strangers)
	for _, key := range f.keys() {
		values[key.name], err = key.get()
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}
