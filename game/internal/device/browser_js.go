package device

import (
	"io/fs"
	"testing/fstest"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/platform/page"
)

// wheelNotch is what the engine reports for one: a browser's pixels.
const wheelNotch = 100

func hasOnlyTouch() bool { return page.Call("hasOnlyTouch").Bool() }

// contacts returns those since the last call, on a page of this size.
func contacts(size gfx.Vec) (all []contact) {
	if events := page.Call("takeTouches"); events.Truthy() {
		for _, e := range page.Items(events) {
			all = append(all, contact{phase(e.Index(0).Int()), e.Index(1).Int(), gfx.V(e.Index(2).Float()*size.X, e.Index(3).Float()*size.Y)})
		}
	}
	return all
}

func arrivals() (dropped fs.FS, link string) {
	arrived, files := page.Call("takeFiles"), fstest.MapFS{}
	if !arrived.Truthy() {
		return nil, ""
	}
	for _, file := range page.Items(arrived) {
		if name, data := file.Get("name").String(), page.Bytes(file.Get("bytes")); name == "" {
			link = string(data)
		} else {
			files[name], dropped = &fstest.MapFile{Data: data}, files
		}
	}
	return dropped, link
}
