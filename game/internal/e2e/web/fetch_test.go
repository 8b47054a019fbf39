package web_test

import (
	"encoding/json"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/tools/chromium"
)

// contents returns the paths of the packs that come before the title, and the name of the folder of scripts.
func (h *host) contents() (first []string, code string) {
	paths, _ := filepath.Glob(filepath.Join(h.folder, "code-*", "contents.js"))
	text, err := os.ReadFile(paths[0])
	h.must(err)
	var listing struct {
		Packs []struct{ Path string }
		First int
	}
	h.must(json.NewDecoder(strings.NewReader(strings.TrimPrefix(string(text), "export default "))).Decode(&listing))
	for _, pack := range listing.Packs[:listing.First] {
		first = append(first, pack.Path)
	}
	return first, filepath.Base(filepath.Dir(paths[0]))
}

func TestBothGamesStartFromTwelveMegabytesAndWaitForArtThatIsLate(t *testing.T) {
	h := newHost(t)
	first, _ := h.contents()
	var served atomic.Int64
	let := make(chan struct{}) // closed to have the later packs fail, where until then they hang
	h.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "packs/") && !slices.Contains(first, r.URL.Path) {
			select {
			case <-let:
				http.Error(w, "", http.StatusServiceUnavailable)
			case <-r.Context().Done():
			}
			return true
		}
		http.FileServer(http.Dir(h.folder)).ServeHTTP(tally{w, func(n int) { served.Add(int64(n)) }}, r)
		return true
	})
	v := h.visit(laptop())
	if served.Load() > 12e6 {
		t.Errorf("%d bytes were fetched", served.Load())
	}
	v.press("ArrowRight", "Enter", "Enter", "Enter", "ArrowRight")
	v.showing("Greedy Snake (game over)")
	v.load(h.url())
	v.press("Enter", "Enter")
	v.stored(of(modes.KoreaCampaign, 240))
	v.Close()

	v = h.blank(laptop())
	v.Prepare(`eaglesnakeArguments = ["play", "korea-campaign", "-stage", "4"]`)
	v.Go(h.url())
	v.says("Waiting for more of the game")
	close(let)
	v.says("could not be fetched")
	h.intercept(nil)
	chromium.Eval[bool](v.Tab, `document.querySelector("button").click()`)
	v.showing("Korea 1942 (paused)")
}

func TestAFailedFetchAtTheStartCanBeRetried(t *testing.T) {
	h := newHost(t)
	h.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "packs/") {
			_, _ = w.Write([]byte("<h1>Sign in to this network</h1>"))
		}
		return strings.HasPrefix(r.URL.Path, "packs/")
	})
	v := h.blank(phone())
	v.Prepare(`{ const wait = setTimeout; setTimeout = (then, delay) => delay < 5000 && wait(then, delay) }`) // no try but the player's
	v.Go(h.url())
	v.says("could not be fetched")
	h.intercept(nil)
	middle := chromium.Eval[[2]int](v.Tab, `(({ x, y }) => [x + 40 | 0, y + 20 | 0])(document.querySelector("button").getBoundingClientRect())`)
	v.Stroke(image.Pt(middle[0], middle[1]))
	v.Await("ticks > 5")
}

func TestOnceFetchedItPlaysOfflineAndANewVersionReplacesTheOld(t *testing.T) {
	const whole = `document.documentElement.dataset.offline === "ready"`
	h := newHost(t)
	v := h.visit(laptop())
	v.Await(whole)
	var install struct{ InstallabilityErrors []struct{ ErrorID string } }
	h.must(json.Unmarshal(v.Send("Page.getInstallabilityErrors", nil), &install))
	if len(install.InstallabilityErrors) > 0 {
		t.Errorf("it cannot be installed: %v", install)
	}

	// Another version has its scripts in another folder.
	_, code := h.contents()
	next := copyFolder(t, h.folder)
	h.must(os.Rename(filepath.Join(next, code), filepath.Join(next, "code-next")))
	for _, name := range []string{"index.html", "code-next/contents.js"} {
		text, err := os.ReadFile(filepath.Join(next, name))
		h.must(err)
		h.must(os.WriteFile(filepath.Join(next, name), []byte(strings.ReplaceAll(string(text), code, "code-next")), 0o666))
		h.must(os.Chtimes(filepath.Join(next, name), time.Time{}, time.Now().Add(time.Second)))
	}
	h.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "packs/") {
			t.Errorf("%s was fetched again, though it has not changed", r.URL.Path)
		}
		http.FileServer(http.Dir(next)).ServeHTTP(w, r)
		return true
	})
	v.load(h.url())
	v.Await(whole)
	kept := chromium.Eval[string](v.Tab, `caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(all => all.map(r => r.url).join(" "))`)
	if strings.Contains(kept, code) || !strings.Contains(kept, "code-next/main.js") {
		t.Errorf("the cache has %s", kept)
	}

	h.server.CloseClientConnections()
	h.server.Close()
	v.Send("Network.clearBrowserCache", nil)
	v.Prepare(`eaglesnakeArguments = ["play", "korea-campaign", "-stage", "8"]`)
	v.load(h.url() + "index.html")
	for range 10 { // on a busy machine even the cache can be late, and the game then pauses
		if v.wait(30); chromium.Eval[bool](v.Tab, `document.title.includes("paused")`) {
			v.press("Enter")
		}
	}
	v.stored(of(modes.KoreaCampaign, 120))
}

func TestItRunsOnAHostWithoutHTTPS(t *testing.T) {
	h := newHost(t)
	v := h.blank(laptop())
	v.Prepare(`eaglesnakeArguments = ["play", "snake-classic"]`)
	v.load(strings.Replace(h.url(), "127.0.0.1", "plain.test", 1))
	if chromium.Eval[bool](v.Tab, "isSecureContext") {
		t.Fatal("the browser trusts it")
	}
	v.loseASnake()
	v.awaitRecords(1)
}
