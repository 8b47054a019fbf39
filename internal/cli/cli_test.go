package cli

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/language"
)

type outcome struct {
	status         int
	stdout, stderr string
	launch         *Launch // nil if no window opened
}

func runCommand(args ...string) (o outcome) {
	var stdout, stderr strings.Builder
	o.status = Run(args, &stdout, &stderr, func(l Launch) error {
		o.launch = &l
		return nil
	})
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

func TestWindowCommands(t *testing.T) {
	zero := uint64(0)
	for line, want := range map[string]Launch{
		"":                                      {},
		"-mute -fullscreen -size 640X480":       {Mute: true, Fullscreen: true, Size: image.Pt(640, 480)},
		"play snake-classic -seed 0 -data d":    {Mode: modes.SnakeClassic, Seed: &zero, DataDir: "d"},
		"--data=d play -bot idle korea-classic": {Mode: modes.KoreaClassic, Bot: "idle", DataDir: "d"},
		"play korea-campaign -difficulty Hard -craft 2 -partner 3": {Mode: modes.KoreaCampaign, Options: modes.Options{Difficulty: "hard", Craft: 2, Partner: 3, Stage: 1}},
		"-lang KO":       {Language: language.Korean},
		"game.esr -mute": {File: "game.esr", Mute: true},
		"-- -odd.esr":    {File: "-odd.esr"},
	} {
		if got := runCommand(strings.Fields(line)...); got.status != 0 || !reflect.DeepEqual(got.launch, &want) {
			t.Errorf("%q: got %+v with %+v", line, got, got.launch)
		}
	}
}

func TestBadUsageNamesTheMistakeAndExitsTwo(t *testing.T) {
	for line, mistake := range map[string]string{
		"plya":                                          `"plya" is neither a command nor a file`,
		"play":                                          "play needs a mode: korea-campaign, ",
		"play tetris":                                   `unknown mode "tetris"`,
		"play snake-classic now":                        `unexpected argument "now"`,
		"play snake-classic -seed -1":                   `"-1" for flag -seed: want a whole number`,
		"play snake-classic -seed":                      "needs an argument: -seed",
		"play snake-classic -bot wizard":                `unknown bot "wizard"`,
		"play snake-classic -out x":                     "-out does not go with play",
		"play snake-classic -craft 2":                   "snake-classic has no difficulty, aircraft or stage",
		"play korea-campaign -daily":                    "the daily games are korea-endless, snake-free",
		"play snake-free -daily -speed 3":               "-daily takes its board",
		"play snake-free -garden rose":                  "the garden can be",
		"autoplay snake-free -revision 99":              "snake-free has no revision 99; the newest is",
		"play korea-endless -revision 0":                "want a whole number from 1",
		"verify x.esr -revision 1":                      "-revision does not go with verify",
		"play korea-endless -daily -seed 1":             "-seed does not go with it",
		"play korea-bossrush -stage 2":                  "korea-bossrush has no stage",
		"play korea-campaign -craft 7":                  "there is no craft 7",
		"play korea-campaign -stage 99":                 "there is no stage 99",
		"play korea-campaign -difficulty insane":        `"insane" is not one of easy`,
		"play korea-classic -bot ace":                   "bots are idle, skilled",
		"-size 800":                                     "want WxH",
		"-size 0x600":                                   "want WxH",
		"-size 99999x600":                               "want WxH",
		"-data=":                                        "-data: it cannot be empty",
		"-bot idle":                                     "-bot does not go with the title screen",
		"-volume 3":                                     "not defined: -volume",
		"verify":                                        "at least one file",
		"check":                                         "at least one file",
		"play snake-garden -level 61":                   "there is no level 61",
		"play snake-versus -level 11":                   "go from 1 to 10",
		"play snake-free -level 1":                      "snake-free has no level",
		"play snake-free -board 5x6":                    "from 6x6 to 64x48",
		"play snake-free -fruit 2":                      "1, 3 or 5 fruit",
		"play snake-free -speed 6":                      "there is no speed 6",
		"play snake-free -switches wrap,jelly":          `no switch "jelly"`,
		"play snake-garden -board 8x8":                  "snake-garden has no board",
		"play snake-free -rivals hard":                  "snake-free has no rivals",
		"play snake-versus -rivals hard,hard,hard,hard": "two to four snakes",
		"play snake-versus -difficulty hard":            "-rivals",
		"play snake-free -board 7x8 -bot solver":        "7",
		"autoplay snake-classic -max-ticks 0":           "-max-ticks: want a whole number from 1",
	} {
		got := runCommand(strings.Fields(line)...)
		if got.status != 2 || !strings.Contains(got.stderr, mistake) || got.stdout != "" || got.launch != nil {
			t.Errorf("%q: got %+v, want %q", line, got, mistake)
		}
	}
}

func TestTheDailySeedIsTheDateInUTC(t *testing.T) {
	seoul := time.FixedZone("", 9*3600)
	if seed := modes.DailySeed(time.Date(2027, 1, 1, 8, 59, 0, 0, seoul)); seed != 20261231 {
		t.Errorf("got %d", seed)
	}
	if spec := (Launch{}).Seeded(modes.KoreaEndless.With(modes.Options{Daily: true})); spec.Seed < 20260101 || spec.Seed > 30000101 {
		t.Errorf("the daily game is %+v", spec)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for line, want := range map[string]string{"-help": "-max-ticks N", "play -h": "snake-classic", "-version": "eaglesnake " + Version + "\n"} {
		if got := runCommand(strings.Fields(line)...); got.status != 0 || !strings.Contains(got.stdout, want) || got.launch != nil {
			t.Errorf("%q: got %+v", line, got)
		}
	}
}

func TestAWindowThatFailsExitsOne(t *testing.T) {
	var stderr strings.Builder
	if status := Run(nil, nil, &stderr, func(Launch) error { return errors.New("no display") }); status != 1 || stderr.String() != "eaglesnake: no display\n" {
		t.Errorf("exit %d with %q", status, &stderr)
	}
}

func TestAutoplayAndVerifyPrintTheSameLine(t *testing.T) {
	for line, want := range map[string]string{
		"snake-classic -bot idle":                `"ticks":126,"score":0,"outcome":"lost","checksum":"[0-9a-f]{16}","steps":21,"length":3}`,
		"korea-bossrush -bot idle -max-ticks 90": `"ticks":90,.*,"hits":0,"stages":\[{"stage":1,"score":0,"ticks":90,"hits":0,"escapes":0}\]}`,
		"korea-classic -max-ticks 900":           `"ticks":900,"score":\d+00,"outcome":"quit","checksum":"[0-9a-f]{16}","stage":1,"hits":0}`,
	} {
		path, words := filepath.Join(t.TempDir(), "100%d.esr"), strings.Fields(line)
		played := runCommand(append([]string{"autoplay", "-seed", "5", "-out", path}, words...)...)
		if played.status != 0 || !regexp.MustCompile(`^{"mode":"`+words[0]+`","seed":5,`+want+"\n$").MatchString(played.stdout) {
			t.Errorf("%s: got %+v", line, played)
		}
		if verified := runCommand("verify", path); verified != played {
			t.Errorf("%s: verify gave %+v", line, verified)
		}
	}
}

func TestVerifyJudgesEveryFileAndNamesTheBadOnes(t *testing.T) {
	dir := t.TempDir()
	good, boast, missing := filepath.Join(dir, "good.esr"), filepath.Join(dir, "boast.esr"), filepath.Join(dir, "missing.esr")
	played := runCommand("autoplay", "snake-classic", "-bot", "idle", "-seed", "5", "-out", good)
	game, err := replay.Load(good)
	if err != nil {
		t.Fatal(err)
	}
	game.Result.Score = 990
	data, err := game.Encode()
	if err := errors.Join(err, os.WriteFile(boast, data, 0o666)); err != nil {
		t.Fatal(err)
	}

	got := runCommand("verify", boast, missing, good)
	if got.status != 1 || got.stdout != played.stdout || !strings.Contains(got.stderr, missing+": ") ||
		!strings.Contains(got.stderr, boast+": the replay claims a score of 990, but its inputs earn 0") {
		t.Errorf("got %+v", got)
	}
	if got := runCommand("autoplay", "snake-classic", "-bot", "idle", "-out", filepath.Join(missing, "x")); got.status != 1 || !strings.Contains(got.stderr, missing) {
		t.Errorf("an unwritable -out gave %+v", got)
	}
}
