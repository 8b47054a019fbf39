package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"eaglesnake/internal/tools/chromium"
)

const frameRate = `new Promise(resolve => {
	let frames = 0;
	(function count() { frames++; requestAnimationFrame(count) })();
	setTimeout(() => resolve(frames / 10), 10000);
})`

// watching has the page note, tick by tick, how long frames have waited for pictures, and each piece of music that is prepared.
const watching = `{
	let page, needed, waited = 0;
	globalThis.eaglesnakeArguments = ["play", "korea-campaign", "-bot", "skilled", "-seed", "1"];
	globalThis.seen = { ticks: 0, longest: 0, pieces: 0 };
	Object.defineProperty(globalThis, "eaglesnake", { get: () => page, set(given) { page = {
		...given,
		need(name) { needed = { name, since: performance.now() }; given.need(name) },
		decode: (name, half) => given.decode(name, half).finally(() => { if (needed?.name === name) { waited += performance.now() - needed.since; needed = null } }),
		order(kind, what) { seen.pieces += kind === "rehearse"; return given.order(kind, what) },
		ticked(language) { if (++seen.ticks > 12) seen.longest = Math.max(seen.longest, waited); waited = 0; return given.ticked(language) },
	} } });
}`

// browser measures stage 1 beside an empty Ebitengine page, and then what holds its frames up.
func (b bench) browser() error {
	if err := b.buildPages(); err != nil {
		return err
	}
	server := httptest.NewServer(http.FileServer(http.Dir(b.dir)))
	defer server.Close()
	browser, err := chromium.Start(filepath.Join(b.dir, "profile"))
	if err != nil {
		return err
	}
	defer browser.Close()
	open := func(screen chromium.Screen) *chromium.Tab {
		return browser.Open(screen, func(err error) {
			browser.Close()
			log.Panic(err)
		})
	}
	play := func(screen chromium.Screen) *chromium.Tab {
		tab := open(screen)
		tab.Prepare(watching)
		tab.Go(server.URL + "/web/")
		tab.Await("seen.ticks > 12")
		tap(tab, "KeyB") // for the sound
		return tab
	}
	window := chromium.Screen{Width: 1152, Height: 720, Density: 1}
	var empty, stage []float64
	for range b.runs {
		tab := open(window)
		tab.Go(server.URL + "/empty.html")
		tab.Await(`document.querySelector("canvas")`)
		time.Sleep(2 * time.Second)
		empty = append(empty, chromium.Eval[float64](tab, frameRate))
		tab.Close()

		tab = play(window)
		time.Sleep(10 * time.Second)
		stage = append(stage, chromium.Eval[float64](tab, frameRate))
		tab.Await(`document.title.startsWith("Korea 1942 -")`)
		tab.Close()
	}
	slices.Sort(empty)
	slices.Sort(stage)
	fmt.Printf("in a browser, frames a second: %.1f on an empty page and %.1f in stage 1, %.2f×\n", empty[b.runs/2], stage[b.runs/2], stage[b.runs/2]/empty[b.runs/2])

	// This is the narrowest screen that has the pictures at their full size.
	tab := play(chromium.Screen{Width: 390, Height: 664, Density: 1.7})
	task := longestTask(browser, tab, func() {
		time.Sleep(20 * time.Second)
		tap(tab, "ArrowUp") // twice the speed, to reach stage 2
		time.Sleep(130 * time.Second)
	})
	seen := chromium.Eval[struct{ Longest, Pieces float64 }](tab, "seen")
	fmt.Printf("through %.0f pieces of music: the longest task of the page's thread took %.0f ms of processor time, and the longest wait for pictures %.0f ms\n", seen.Pieces, task, seen.Longest)
	return nil
}

func tap(tab *chromium.Tab, key string) {
	tab.Key(key, true)
	tab.Key(key, false)
}

func (b bench) buildPages() error {
	const page = `<!doctype html><body><script src="wasm_exec.js"></script>
		<script>const go = new Go(); WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject).then(({ instance }) => go.run(instance))</script>`
	empty := exec.Command("go", "build", "-o", filepath.Join(b.dir, "empty.wasm"), "eaglesnake/internal/tools/emptywindow")
	empty.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	for _, build := range []*exec.Cmd{empty, exec.Command("go", "run", "eaglesnake/internal/tools/dist", "-web", b.dir)} {
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, out)
		}
	}
	scripts, _ := filepath.Glob(filepath.Join(b.dir, "web", "*", "wasm_exec.js"))
	if err := os.Link(scripts[0], filepath.Join(b.dir, "wasm_exec.js")); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(b.dir, "empty.html"), []byte(page), 0o666)
}

// longestTask returns the processor time, in ms, of the longest on a page's thread meanwhile.
// The clock would count the software renderer's share of the cores as well.
func longestTask(browser *chromium.Browser, tab *chromium.Tab, meanwhile func()) (longest float64) {
	type thread struct{ Pid, Tid int }
	tasks, pages, done := map[thread]float64{}, []thread{}, make(chan struct{})
	browser.On("Tracing.dataCollected", func(_ string, params json.RawMessage) {
		var chunk struct {
			Value []struct {
				thread
				Tdur float64
				Args struct{ Name json.RawMessage }
			}
		}
		if err := json.Unmarshal(params, &chunk); err != nil {
			log.Panic(err)
		}
		for _, event := range chunk.Value {
			tasks[event.thread] = max(tasks[event.thread], event.Tdur/1000)
			if string(event.Args.Name) == `"CrRendererMain"` {
				pages = append(pages, event.thread)
			}
		}
	})
	browser.On("Tracing.tracingComplete", func(string, json.RawMessage) { close(done) })
	tab.Send("Tracing.start", chromium.Params{"traceConfig": chromium.Params{"includedCategories": []string{"toplevel"}, "recordMode": "recordAsMuchAsPossible"}})
	meanwhile()
	tab.Send("Tracing.end", nil)
	<-done
	for _, page := range pages {
		longest = max(longest, tasks[page])
	}
	return longest
}
