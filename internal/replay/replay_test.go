package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

func replayOf(frames []input.Frame) *Replay {
	r := &Replay{Header: Header{Spec: modes.KoreaClassic.Spec(7), Played: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}}
	for _, frame := range frames {
		r.Tape.Append(frame)
	}
	r.Checksums = make([]sim.Checksum, len(frames)/CheckEvery)
	for i := range r.Checksums {
		r.Checksums[i] = sim.Checksum(i+1) * 0x9e3779b97f4a7c15
	}
	r.Result = Result{Ticks: len(frames), Outcome: sim.Quit, Checksum: 1 << 63}
	return r
}

// typing is a keyboard on which some key goes up or down about this many times a second.
func typing(ticks, changesPerSecond int) (frames []input.Frame) {
	dice := rand.New(rand.NewPCG(1, 1))
	var player input.Player
	for range ticks {
		held := player.Held
		if dice.IntN(sim.TicksPerSecond) < changesPerSecond {
			held ^= 1 << dice.IntN(8)
		}
		player = player.Hold(held)
		frames = append(frames, input.Frame{player})
	}
	return frames
}

func encode(tb testing.TB, r *Replay) []byte {
	tb.Helper()
	data, err := r.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestFourPlayersWithSticksSurviveTheFile(t *testing.T) {
	player := rapid.Custom(func(t *rapid.T) input.Player {
		return input.Player{
			Held: input.Buttons(rapid.Uint16().Draw(t, "held")), Pressed: input.Buttons(rapid.Uint16().Draw(t, "pressed")),
			X: rapid.Int8().Draw(t, "x"), Y: rapid.Int8().Draw(t, "y"),
		}
	})
	seeded.Check(t, func(rt *rapid.T) {
		var frames []input.Frame
		var frame input.Frame
		for range rapid.IntRange(0, 20).Draw(rt, "changes") {
			frame[rapid.IntRange(0, input.MaxPlayers-1).Draw(rt, "who")] = player.Draw(rt, "player")
			for range rapid.IntRange(0, 200).Draw(rt, "ticks") {
				frames = append(frames, frame)
			}
		}
		want := replayOf(frames)
		got, err := Decode(bytes.NewReader(encode(t, want)))
		if err != nil || !reflect.DeepEqual(got, want) {
			rt.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
		for i, frame := range frames {
			if got.Tape.At(i+1) != frame {
				rt.Fatalf("tick %d is %v, want %v", i+1, got.Tape.At(i+1), frame)
			}
		}
	})
}

func TestTwentyFranticMinutesTakeUnder100KB(t *testing.T) {
	size := len(encode(t, replayOf(typing(20*60*sim.TicksPerSecond, 25))))
	t.Logf("%d bytes", size)
	if size >= 100_000 {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestAPrefixGrowsWithoutHarmingItsTape(t *testing.T) {
	frames := typing(100, 60)
	tape := replayOf(frames).Tape
	branch := tape.Prefix(50)
	if !tape.Extends(&branch) {
		t.Error("a tape does not extend its own prefix")
	}
	branch.Append(input.Frame{{X: 9}})
	if tape.At(51) != frames[50] || branch.At(51)[0].X != 9 || branch.At(50) != frames[49] || tape.Extends(&branch) {
		t.Errorf("tick 51 is %v on the tape and %v on the branch", tape.At(51), branch.At(51))
	}
}

// forge returns a file with a right CRC, whose header has had one piece of text replaced.
func forge(tb testing.TB, old, replacement string, body []byte) []byte {
	tb.Helper()
	header, err := json.Marshal(replayOf(typing(10, 0)).Header)
	if err != nil {
		tb.Fatal(err)
	}
	data, err := assemble(bytes.Replace(header, []byte(old), []byte(replacement), 1), body)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

type badFile struct {
	name  string
	data  []byte
	cause string
}

func badFiles(tb testing.TB) []badFile {
	tb.Helper()
	good := encode(tb, replayOf(typing(700, 10)))
	patched := func(at int, value uint32) []byte {
		data := bytes.Clone(good)
		binary.LittleEndian.PutUint32(data[at:], value)
		return data
	}
	return []badFile{
		{"empty", nil, "is empty"},
		{"a picture", []byte("\x89PNG\r\n\x1a\n...................."), "not an Eagle & Snake replay"},
		{"sent as text", bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")), "not an Eagle & Snake replay"},
		{"cut off", good[:len(good)-9], "cut off: 9 of its bytes"},
		{"padded", append(bytes.Clone(good), 0), "past its end"},
		{"score edited", bytes.Replace(good, []byte(`"score":0`), []byte(`"score":9`), 1), "damaged or altered"},
		{"newer format", patched(8, 2), "newer version of the game: its format is 2"},
		{"huge header", patched(10, maxHeaderSize+1), "over the limit of 256 KiB"},
		{"huge file", patched(14, maxPackedSize+1), "over the limit of 32 MiB"},
		{"huge unpacked", patched(18, maxUnpackedSize+1), "over the limit of 64 MiB"},
		{"newer mode", forge(tb, "korea-classic", "korea-2042", nil), `"korea-2042", is unknown`},
		{"newer rules", forge(tb, `"revision":1`, `"revision":99`, nil), "newer version of the game, with revision 99"},
		{"newer option", forge(tb, `"options":{}`, `"options":{"moon":1}`, nil), "newer version"},
		{"too long", forge(tb, `"ticks":10`, `"ticks":5184001`, nil), "over the limit of 5184000"},
		{"negative length", forge(tb, `"ticks":10`, `"ticks":-1`, nil), "negative"},
		{"no outcome", forge(tb, `"quit"`, `"drawn"`, nil), "not an outcome"},
		{"checksums missing", forge(tb, `"ticks":10`, `"ticks":900`, nil), "checksums"},
		{"input after the end", forge(tb, "", "", []byte{11, 1, 1}), "outside the game"},
		{"a fifth player", forge(tb, "", "", []byte{1, 0x81, 0x80, 0x80, 8, 1}), "malformed"},
		{"half an input", forge(tb, "", "", []byte{1, 3, 1}), "malformed"},
		{"a million zeros", forge(tb, "", "", make([]byte, 1e6)), "outside the game"},
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range badFiles(t) {
		if _, err := Decode(bytes.NewReader(c.data)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.cause)
		}
	}
}

func TestEveryCutAndEveryFlippedBitIsNoticed(t *testing.T) {
	good := encode(t, replayOf(typing(400, 5)))
	for size := 1; size < len(good); size++ {
		if _, err := Decode(bytes.NewReader(good[:size])); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut to %d bytes: %v", size, err)
		}
	}
	for bit := range 8 * len(good) {
		data := bytes.Clone(good)
		data[bit/8] ^= 1 << (bit % 8)
		if _, err := Decode(bytes.NewReader(data)); err == nil {
			t.Fatalf("bit %d flipped unnoticed", bit)
		}
	}
}

// endless is a file of zeros that counts how much of it is read.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	clear(p)
	e.read += len(p)
	return len(p), nil
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	for _, c := range badFiles(t) {
		if strings.HasPrefix(c.name, "huge") || c.name == "a picture" || c.name == "padded" {
			var tail endless
			if _, err := Decode(io.MultiReader(bytes.NewReader(c.data), &tail)); err == nil || tail.read > 0 {
				t.Errorf("%s: %v, after reading %d bytes too many", c.name, err, tail.read)
			}
		}
	}
}

func TestLoadNamesTheFileOnce(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{filepath.Join(dir, "100%s 없음.esr"), dir} {
		if _, err := Load(path); err == nil || strings.Count(err.Error(), path) != 1 {
			t.Errorf("got %v", err)
		}
	}
}

func decodesConsistently(t *testing.T, data []byte) {
	t.Helper()
	first, err := Decode(bytes.NewReader(data))
	if err != nil {
		return
	}
	if first.Tape.Len() != first.Result.Ticks || len(first.Checksums) != first.Tape.Len()/CheckEvery {
		t.Fatalf("%d ticks of input and %d checksums for %+v", first.Tape.Len(), len(first.Checksums), first.Result)
	}
	second, err := Decode(bytes.NewReader(encode(t, first)))
	if err != nil || second.Result != first.Result || !reflect.DeepEqual(second.Tape, first.Tape) {
		t.Fatalf("written and read again it is %+v, %v", second, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, replayOf(typing(700, 10))))
	for _, c := range badFiles(f) {
		f.Add(c.data)
	}
	f.Fuzz(decodesConsistently)
}

// FuzzContents gives its files a right CRC, to reach the code behind that check.
func FuzzContents(f *testing.F) {
	r := replayOf(typing(200, 10))
	header, err := json.Marshal(r.Header)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(header, r.Tape.appendTo(nil))
	f.Add([]byte(`{"mode":"snake-classic","revision":1,"result":{"ticks":300,"outcome":"won"}}`), []byte("12345678\x01\x01\x01"))
	f.Fuzz(func(t *testing.T, header, body []byte) {
		if data, err := assemble(header, body); err == nil {
			decodesConsistently(t, data)
		}
	})
}

// A replay is held to every figure of its Result, so one more would fail all that lack it, unless it is zero under their rules, as banked is.
func TestAResultHasTheFiguresOfVersion1(t *testing.T) {
	var names []string
	for field := range reflect.TypeFor[Result]().Fields() {
		names = append(names, strings.TrimSuffix(field.Tag.Get("json"), ",omitempty"))
	}
	if got := strings.Join(names, " "); got != "ticks score outcome stage hits kills continues banked steps length checksum" {
		t.Errorf("it has %s", got)
	}
}
