package web_test

import (
	"archive/zip"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake/sharecode"
	"eaglesnake/internal/tools/chromium"
)

func TestARecordSurvivesAReloadAndTwoTabsKeepEachOthers(t *testing.T) {
	h := newHost(t)
	second := h.visit(laptop(), "play", "snake-classic")
	first := h.visit(laptop(), "play", "snake-classic")
	first.loseASnake()
	first.awaitRecords(1)

	second.Front() // it has not seen that record
	second.showing("Greedy Snake (paused)")
	second.press("Enter")
	second.loseASnake()
	second.awaitRecords(2)

	first.Front()
	first.load(h.url())
	first.loseASnake()
	first.awaitRecords(3)
}

// toYourData goes there from the result of a game of Classic.
func (v visitor) toYourData() {
	v.wait(60)
	v.press("Escape", "ArrowDown", "ArrowRight", "ArrowRight", "Enter")
	v.showing("Options")
	v.press("ArrowRight", "ArrowUp", "Enter")
}

func TestWithStorageRefusedTheGamePlaysOnAndItsDataCanBeCarriedToAnotherBrowser(t *testing.T) {
	h := newHost(t)
	v := h.blank(laptop())
	v.Prepare(`eaglesnakeArguments = ["play", "snake-classic"]; indexedDB.open = () => { throw new DOMException("", "SecurityError") }`)
	v.load(h.url())
	h.await("the notice", func() bool { return h.printed("will not store anything for the game (SecurityError)") != "" })
	v.loseASnake()
	v.toYourData()
	v.press("Enter")
	bundle := h.downloaded("eaglesnake-data-*.zip")
	archive, err := zip.OpenReader(bundle)
	h.must(err)
	defer archive.Close()
	if len(archive.File) != 6 {
		t.Errorf("it has %d files, want five documents and a replay", len(archive.File))
	}
	v.Close()

	v = h.visit(laptop())
	chosen := make(chan int, 1)
	h.browser.On("Page.fileChooserOpened", func(_ string, params json.RawMessage) {
		var chooser struct{ BackendNodeID int }
		_ = json.Unmarshal(params, &chooser) // or else choosing fails
		chosen <- chooser.BackendNodeID
	})
	v.Send("Page.setInterceptFileChooserDialog", chromium.Params{"enabled": true})
	v.press("ArrowDown", "ArrowLeft", "Enter") // Open, where the desktop has Quit
	h.await("the picker", func() bool { return len(chosen) > 0 })
	v.Send("DOM.setFileInputFiles", chromium.Params{"files": []string{bundle}, "backendNodeId": <-chosen})
	v.awaitRecords(1)
	v.stored(of(modes.SnakeClassic, 1))
}

func TestFullStorageGivesANoticeAndWhatWasPlayedIsSavedOnceThereIsRoom(t *testing.T) {
	h := newHost(t)
	v := h.blank(laptop())
	v.Prepare(`eaglesnakeArguments = ["play", "snake-classic"]`)
	v.Send("Storage.overrideQuotaForOrigin", chromium.Params{"origin": h.server.URL, "quotaSize": 1})
	v.load(h.url())
	v.loseASnake()
	h.await("the notice", func() bool { return h.printed("storage is full") != "" })
	v.Send("Storage.overrideQuotaForOrigin", chromium.Params{"origin": h.server.URL})
	v.wait(60)
	v.press("Enter")
	v.loseASnake()
	v.awaitRecords(2)
}

func TestALinkOpensALevelWhoseTextStaysTextAndCopyLinkMakesOne(t *testing.T) {
	const name = `<img src=x> %s ../up`
	h := newHost(t)
	v := h.blank(laptop())
	v.load(h.url() + "#" + sharecode.Pack("name: "+name+"\n\n#######\n#.....#\n#..>..#\n#.....#\n#######\n"))
	v.showing("Greedy Snake -")
	v.press("Escape", "ArrowDown", "ArrowDown", "Enter", "Escape") // Keep this level
	v.loseASnake()
	v.stored(func(game *replay.Replay) bool { return game.Options.Level.Read().Name == name })
	if hash := chromium.Eval[string](v.Tab, "location.hash"); hash != "" || v.files()["levels/img-src-x-s-up.txt"] == nil {
		t.Fatalf("the fragment is %q, among %d files", hash, len(v.files()))
	}

	_, err := h.browser.Send("Browser.grantPermissions", chromium.Params{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	h.must(err)
	v.load(h.url())
	v.press("ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
	v.showing("Your levels")
	v.wait(10)
	v.press("ArrowLeft", "ArrowLeft", "Enter", "Enter")
	v.Await(`(await navigator.clipboard.readText()).includes("#")`)
	link := chromium.Eval[string](v.Tab, "navigator.clipboard.readText()")
	if text, err := sharecode.Unpack(link); !strings.HasPrefix(link, h.url()+"#SNAKE1-") || !strings.Contains(text, name) {
		t.Errorf("the link is %s, to %q (%v)", link, text, err)
	}

	v.Go(link[:len(link)-20] + "-END")
	h.await("the complaint", func() bool { return h.printed("this code has been altered") != "" })
}

func TestADroppedReplayIsWatchedAndExportedAsADownload(t *testing.T) {
	h := newHost(t)
	v := h.visit(laptop())
	path, err := filepath.Abs("../../../../internal/run/testdata/korea-classic-idle.esr")
	h.must(err)
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		v.Send("Input.dispatchDragEvent", chromium.Params{"type": kind, "x": 300, "y": 200, "data": chromium.Params{"items": []string{}, "files": []string{path}, "dragOperationsMask": 1}})
	}
	v.showing("Korea 1942 (replay)")
	v.press("Tab", "ArrowDown", "Enter")
	h.verify(h.downloaded("*.esr"))
}
