// Package web_test plays the built site in Chromium.
package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/chromium"
)

// built has the site in its folder web, and the desktop game.
var built string

func TestMain(m *testing.M) {
	os.Exit(func() int {
		if prereq.Missing(chromium.Program) != nil {
			return m.Run()
		}
		var err error
		if built, err = os.MkdirTemp("", "site"); err != nil {
			panic(err)
		}
		defer os.RemoveAll(built)
		for _, args := range [][]string{{"run", "eaglesnake/internal/tools/dist", "-web", built}, {"build", "-o", built, "eaglesnake"}} {
			if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
				fmt.Fprintf(os.Stderr, "%v\n%s", err, out)
				return 1
			}
		}
		return m.Run()
	}())
}

func laptop() chromium.Screen { return chromium.Screen{Width: 512, Height: 320, Density: 1} }

func phone() chromium.Screen {
	return chromium.Screen{Width: 390, Height: 844, Density: 1, Touch: true}
}

// host serves the site from a subfolder, with no headers of its own, to a browser with an empty profile.
type host struct {
	*testing.T
	server    *httptest.Server
	browser   *chromium.Browser
	downloads string

	mu     sync.Mutex
	folder string
	meddle func(w http.ResponseWriter, r *http.Request) (answered bool)
	log    []string // what the pages have printed
}

const subfolder = "/some where/arcade/"

func newHost(t *testing.T, flags ...string) *host {
	t.Helper()
	prereq.Met(t, prereq.Missing(chromium.Program))
	h := &host{T: t, folder: filepath.Join(built, "web"), downloads: t.TempDir()}
	h.server = httptest.NewServer(http.StripPrefix(subfolder, h))
	t.Cleanup(h.server.Close)
	profile, err := os.MkdirTemp(built, "profile")
	h.must(err)
	h.browser, err = chromium.Start(profile, flags...)
	h.must(err)
	t.Cleanup(h.browser.Close)
	_, err = h.browser.Send("Browser.setDownloadBehavior", chromium.Params{"behavior": "allow", "downloadPath": h.downloads})
	h.must(err)
	for _, event := range []string{"Runtime.consoleAPICalled", "Runtime.exceptionThrown"} {
		h.browser.On(event, func(_ string, params json.RawMessage) {
			h.mu.Lock()
			defer h.mu.Unlock()
			h.log = append(h.log, event+string(params))
		})
	}
	t.Cleanup(func() {
		if line := h.printed("Runtime.exceptionThrown"); line != "" {
			t.Errorf("a page threw: %.600s", line)
		}
	})
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	folder, meddle := h.folder, h.meddle
	h.mu.Unlock()
	if meddle == nil || !meddle(w, r) {
		http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
	}
}

func (h *host) intercept(meddle func(http.ResponseWriter, *http.Request) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.meddle = meddle
}

func (h *host) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) printed(text string) (line string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, line := range h.log {
		if strings.Contains(line, text) {
			return line
		}
	}
	return ""
}

func (h *host) await(what string, so func() bool) {
	h.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatalf("gave up waiting for %s", what)
		}
	}
}

// downloaded returns the path of the one file that matches.
func (h *host) downloaded(pattern string) string {
	h.Helper()
	var paths []string
	h.await("a download of "+pattern, func() bool {
		paths, _ = filepath.Glob(filepath.Join(h.downloads, pattern))
		return len(paths) == 1
	})
	return paths[0]
}

func (h *host) url() string { return h.server.URL + strings.ReplaceAll(subfolder, " ", "%20") }

// visitor is a tab.
type visitor struct {
	*chromium.Tab
	*host
}

// counting has the page count the game's ticks. Unless a test is listening it makes no sound, which would take seconds at every load.
const counting = `{
	let page;
	globalThis.ticks = 0;
	Object.defineProperty(globalThis, "eaglesnake", { get: () => page, set(given) { page = { ...given, ticked: language => (ticks++, given.ticked(language)) }; if (!globalThis.listening) page.order = () => new Promise(() => {}) } });
}`

func (h *host) blank(screen chromium.Screen) visitor {
	v := visitor{h.browser.Open(screen, h.must), h}
	v.Prepare(counting)
	return v
}

// visit opens the site with a command line, and waits for the game.
func (h *host) visit(screen chromium.Screen, args ...string) visitor {
	v := h.blank(screen)
	if len(args) > 0 {
		v.Prepare(`eaglesnakeArguments = ["` + strings.Join(args, `", "`) + `"]`)
	}
	v.load(h.url())
	return v
}

func (v visitor) load(url string) {
	v.Go("about:blank")
	v.Await(`location.href === "about:blank"`)
	v.Go(url)
	v.Await("ticks > 35")
}

func (v visitor) wait(ticks int) {
	v.Await(fmt.Sprint("ticks > ", chromium.Eval[int](v.Tab, "ticks")+ticks))
}

func (v visitor) press(codes ...string) {
	for _, code := range codes {
		v.Key(code, true)
		v.Key(code, false)
		v.wait(2)
	}
}

func (v visitor) tap(x, y int) {
	v.Stroke(image.Pt(x, y))
	v.wait(2)
}

// showing waits for the page's title to start so.
func (v visitor) showing(name string) { v.Await(fmt.Sprintf("document.title.startsWith(%q)", name)) }

func (v visitor) says(words string) {
	v.Await(fmt.Sprintf(`!document.querySelector("#veil").hidden && document.body.innerText.includes(%q)`, words))
}

// files returns what is in the database.
func (v visitor) files() map[string][]byte {
	return chromium.Eval[map[string][]byte](v.Tab, `(async () => {
		const got = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
		const database = await got(indexedDB.open("eaglesnake")), files = database.transaction("files").objectStore("files");
		const [names, contents] = await Promise.all([got(files.getAllKeys()), got(files.getAll())]);
		database.close();
		return Object.fromEntries(names.map((name, i) => [name, btoa(Array.from(contents[i], byte => String.fromCharCode(byte)).join(""))]));
	})()`)
}

// stored waits for a stored replay that fits, and checks that the desktop game verifies it.
func (v visitor) stored(fits func(*replay.Replay) bool) (game *replay.Replay) {
	v.Helper()
	path := filepath.Join(v.TempDir(), "game.esr")
	v.await("a replay", func() bool {
		for _, data := range v.files() {
			if found, err := replay.Decode(bytes.NewReader(data)); err == nil && fits(found) {
				game = found
				v.must(os.WriteFile(path, data, 0o666))
			}
		}
		return game != nil
	})
	v.verify(path)
	return game
}

func (h *host) verify(path string) {
	h.Helper()
	if out, err := exec.Command(filepath.Join(built, "eaglesnake"), "verify", path).CombinedOutput(); err != nil {
		h.Errorf("on the desktop: %v\n%s", err, out)
	}
}

func (v visitor) awaitRecords(count int) {
	v.Helper()
	v.await(fmt.Sprint(count, " records"), func() bool { return bytes.Count(v.files()["records.json"], []byte(`"initials"`)) == count })
}

// loseASnake plays Classic, which is waiting for its first key, into the wall.
func (v visitor) loseASnake() {
	v.press("ArrowUp")
	v.showing("Greedy Snake (game over)")
}

func copyFolder(t *testing.T, from string) string {
	t.Helper()
	to := t.TempDir()
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		t.Fatal(err)
	}
	return to
}

// tally counts what passes through it.
type tally struct {
	http.ResponseWriter
	add func(bytes int)
}

func (t tally) Write(p []byte) (int, error) {
	t.add(len(p))
	return t.ResponseWriter.Write(p)
}
