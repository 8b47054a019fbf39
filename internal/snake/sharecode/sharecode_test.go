package sharecode

import (
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/snake/gardens"
)

func wrapped(code, between string, width int) string {
	var lines []string
	for line := range slices.Chunk([]byte(code), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func TestACodeSurvivesAChat(t *testing.T) {
	for _, text := range []string{gardens.Level(59).Text(), gardens.Puzzle(40).Text(), "name: 달 & <별>\n\n..>..\n"} {
		code := Pack(text)
		for name, pasted := range map[string]string{
			"as it is": code, "in small letters": strings.ToLower(code),
			"wrapped": wrapped(code, "\r\n", 5), "quoted": "> " + wrapped(code, "\n> ", 72), "with hidden breaks": wrapped(code, "\u200b", 30),
			"fenced": "```text\n" + code + "\n```", "among words": "이거 해 봐! try my snake:" + code + ". The end - enjoy", "before another": code + Pack("other"),
		} {
			if got, err := Unpack(pasted); got != text || err != nil {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		}
		if len(code) > 600 {
			t.Errorf("a code of %d letters", len(code))
		}
	}
}

func TestADamagedCodeIsRefusedWithTheCause(t *testing.T) {
	code := Pack(gardens.Level(1).Text())
	for pasted, cause := range map[string]string{
		"hello":                               "no level code",
		code[:len(code)-9] + " see you":       "end of this code is cut off",
		code[20:]:                             "start of this code is cut off",
		code[:40] + code[48:]:                 "altered",
		code[:40] + "…" + code[41:]:           "altered",
		"SNAKE1--END":                         "altered",
		strings.Replace(code, "1-", "2-", 1):  "newer version",
		Pack(strings.Repeat(".", 64*MaxText)): "at most 36 KiB",
	} {
		if _, err := Unpack(pasted); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30s: got %v, want %q", pasted, err, cause)
		}
	}
	for i := len(opening); i < len(code)-len(closing)-1; i++ { // the last letter has bits to spare
		if _, err := Unpack(code[:i] + string("AB"[code[i]%2]) + code[i+1:]); err == nil {
			t.Errorf("a change of letter %d passes", i)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add("see " + Pack(gardens.Puzzle(1).Text()))
	f.Add("SNAKE1-AAAAAAA-END")
	f.Fuzz(func(t *testing.T, pasted string) {
		if text, err := Unpack(pasted); len(text) > MaxText || err != nil && text != "" {
			t.Errorf("%d bytes, and %v", len(text), err)
		}
		if again, err := Unpack(Pack(pasted)); len(pasted) <= MaxText && (again != pasted || err != nil) {
			t.Errorf("it comes back as %q, %v", again, err)
		}
	})
}
