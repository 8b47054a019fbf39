package modes_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/testkit/pin"
	"eaglesnake/internal/testkit/prereq"
)

// Versions 0.1.0 and 0.2.0 made everything in these folders, and printed the lines that go with it. Nothing here is ever made again.
const release1, release2 = "testdata/release1", "testdata/release2"

func TestTheReleasedReplaysNeverChange(t *testing.T) {
	pin.Files(t, os.DirFS(release1), "aaa6f275830fec3d0859ff63d0fd573880513084b5d1cc07615e4bb465d26338")
	pin.Files(t, os.DirFS(release2), "2d0ee2f93e95f4af1159825ce19e69f2dc3c7c6a72a4e2ba2f2369d3812efa7f")
}

// command returns what a command line prints.
func command(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := cli.Run(args, &stdout, &stderr, nil); status != 0 {
		t.Errorf("exit status %d: %s", status, &stderr)
	}
	return stdout.String()
}

func lines(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(strings.Lines(string(text)))
}

// keeps reports whether a line of JSON has every field of an older one, with the same value. It may have gained others.
func keeps(line, older string) bool {
	var got, want map[string]json.RawMessage
	if json.Unmarshal([]byte(line), &got) != nil || json.Unmarshal([]byte(older), &want) != nil {
		return false
	}
	for name, value := range want {
		if !bytes.Equal(got[name], value) {
			return false
		}
	}
	return true
}

func released(t *testing.T, pattern string) (all []*replay.Replay) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(release1, "*", pattern+replay.Extension))
	for _, path := range paths {
		r, err := replay.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func TestTheReleasedReplaysVerify(t *testing.T) {
	for _, folder := range []string{release1 + "/scripted", release1 + "/corners", release2 + "/levels", release2 + "/played"} {
		paths, _ := filepath.Glob(filepath.Join(folder, "*"+replay.Extension))
		want := lines(t, folder+"/results.jsonl")
		if len(paths) != len(want) {
			t.Fatalf("%s has %d replays for %d results", folder, len(paths), len(want))
		}
		for i, path := range paths {
			if got := command(t, "verify", path); !keeps(got, want[i]) {
				t.Errorf("%s gives %s, want %s", path, got, want[i])
			}
		}
	}
}

// retuned returns copies of the first revisions, with a number, a switch and a table changed in each.
func retuned() (campaign.Revision, snake.Revision) {
	flight, crawl := revisions.First(), snake.FirstRevision()
	flight.Tuning.ShotSpeed, flight.Tuning.StartBombs, flight.Rush.Tallied = 1200, 2, true
	flight.Stages, flight.Aircraft = flight.Stages[1:], flight.Aircraft[:2]
	crawl.Tuning.FruitPoints, crawl.Race.FixedFruit, crawl.Match.CountTicks = 7, false, 30
	crawl.Free.Speeds, crawl.Classic.Speed = []int{3, 4}, 12
	return flight, crawl
}

func TestRetuningACopyChangesNewGamesAndNoOldOne(t *testing.T) {
	flight, crawl := retuned()
	modes.AddRevisions(t, flight, crawl)
	for _, mode := range slices.DeleteFunc(modes.All(), func(m modes.Mode) bool { return m == modes.KoreaClassic || m == modes.SnakePuzzle }) { // these have no numbers to tune
		olds := released(t, string(mode)+"-*")
		slices.SortFunc(olds, func(a, b *replay.Replay) int { return a.Result.Ticks - b.Result.Ticks })
		for _, old := range olds[:min(len(olds), 6)] {
			if err := run.Verify(old); err != nil {
				t.Errorf("%s: %v", mode, err)
			}
		}
		call := []string{"autoplay", string(mode), "-seed", "7", "-max-ticks", "600"}
		newest := command(t, call...)
		if newest != command(t, append(call, "-revision", strconv.Itoa(mode.Newest()))...) || newest == command(t, append(call, "-revision", "1")...) {
			t.Errorf("%s: a new game is not under the retuned rules", mode)
		}
	}
}

func TestOptionsAreCheckedAgainstTheirOwnRevision(t *testing.T) {
	flight, crawl := retuned()
	modes.AddRevisions(t, flight, crawl)
	for name, choose := range map[string]func() modes.Spec{
		"craft": func() modes.Spec {
			return modes.KoreaEndless.With(modes.Options{Difficulty: shooter.Easy, Craft: 3})
		},
		"stage": func() modes.Spec {
			return modes.KoreaCampaign.With(modes.Options{Difficulty: shooter.Easy, Craft: 1, Stage: 6})
		},
		"place": func() modes.Spec {
			from := modes.Practice{Section: 12, Phase: 3, Power: 1}
			return modes.KoreaCampaign.With(modes.Options{Difficulty: shooter.Easy, Craft: 1, Stage: 1, Practice: from})
		},
		"speed": func() modes.Spec {
			return modes.SnakeFree.With(modes.Options{Free: snake.FreePlay{Board: snake.Board{Width: 8, Height: 8}, Speed: 5, Fruit: 1}})
		},
	} {
		spec := choose()
		if spec.Check() == nil {
			t.Errorf("%s: the retuned revision takes one that it lacks", name)
		}
		spec.Revision = 1
		if err := spec.Check(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The snake's bots may be improved, so its calls use none that thinks.
func TestEveryCallPlaysAsItsReleaseDid(t *testing.T) {
	flight, crawl := retuned()
	modes.AddRevisions(t, flight, crawl)
	for release, start := range map[string]string{release1: "autoplay -revision 1 ", release2: "autoplay "} {
		for _, line := range lines(t, release+"/autoplay.tsv") {
			call, want, _ := strings.Cut(line, "\t")
			if got := command(t, strings.Fields(start+call)...); !keeps(got, want) {
				t.Errorf("%s gives %s, want %s", call, got, want)
			}
		}
	}
}

func TestAnUnfinishedGameGoesOnUnderItsOwnRevision(t *testing.T) {
	flight, crawl := retuned()
	modes.AddRevisions(t, flight, crawl)
	continued := map[modes.Family]int{}
	for _, old := range released(t, "*") {
		if !old.Unfinished() || old.Result.Ticks > 9000 {
			continue
		}
		playback := run.Open(old)
		playback.Extend(playback.Len())
		live := playback.Resume()
		for range 400 {
			live.Step(input.Frame{{Held: input.Fire}}, nil)
		}
		game := live.Replay()
		if err := run.Verify(game); err != nil || game.Revision != 1 || game.Result.Ticks <= old.Result.Ticks {
			t.Errorf("%s went on as %+v: %v", old.Mode, game.Result, err)
		}
		continued[old.Mode.Family()]++
	}
	if len(continued) != 2 {
		t.Errorf("continued %v", continued)
	}
}

func TestTheReleasedLevelsPlayAsTheyDid(t *testing.T) {
	seen := map[modes.Digest]bool{}
	for _, old := range released(t, "snake-*") {
		was := old.Options.Level
		if now, builtIn := modes.BuiltInOnceCalled(was.WordedDigest()); builtIn {
			seen[was.Digest()] = true
			if now.Digest() != was.Digest() {
				t.Errorf("%s has changed in more than its wording", was.Read().Name)
			}
		}
	}
	if len(seen) != 30+5 {
		t.Errorf("compared %d levels", len(seen))
	}
}

func TestTheSecondReleasesLevelsKeepTheirRulesAndNumbers(t *testing.T) {
	for mode, count := range map[modes.Mode]int{modes.SnakeGarden: 60, modes.SnakePuzzle: 40, modes.SnakeVersus: 10} {
		for number := 1; number <= count; number++ {
			old, err := replay.Load(fmt.Sprintf("%s/levels/%s-%02d.esr", release2, mode, number))
			if err != nil {
				t.Fatal(err)
			}
			if mode.Levels().Text(number).Digest() != old.Options.Level.Digest() {
				t.Errorf("%s %d has changed in more than its wording", mode, number)
			}
		}
	}
}

func TestWebAssemblyVerifiesThemToo(t *testing.T) {
	prereq.Met(t, prereq.Missing("node"))
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	node := filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/go_js_wasm_exec")
	test := exec.Command("go", "test", "-count=1", "-v", "-vet=off", "-exec", node, "-run", "^Test(TheReleased|Committed)ReplaysVerify$", ".", "../run")
	test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := test.CombinedOutput(); err != nil || bytes.Count(out, []byte("ReplaysVerify (")) != 2 {
		t.Errorf("%v\n%s", err, out)
	}
}
