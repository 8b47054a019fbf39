package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAPipeOrATerminalCountsAsRead(t *testing.T) {
	opened := func(file *os.File, err error) *os.File {
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { file.Close() })
		return file
	}
	reader, writer, err := os.Pipe()
	opened(reader, err)
	for stream, want := range map[*os.File]bool{
		opened(writer, nil):                                     true,
		opened(os.Open(os.DevNull)):                             false,
		opened(os.Create(filepath.Join(t.TempDir(), "errors"))): false,
	} {
		if got := isRead(stream); got != want {
			t.Errorf("isRead(%s) = %v, want %v", stream.Name(), got, want)
		}
	}
}

func TestTheFirstMessengerThatWorksGetsTheTextUnchanged(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	const record = `for last; do :; done; printf %s "$last" > "$0.said"`
	for name, script := range map[string]string{"zenity": "exit 1", "xmessage": record, "notify-send": record} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	const text = "no \"window\" in $HOME; 100%s <b>\n`sorry`"
	show(text)
	if said, err := os.ReadFile(filepath.Join(dir, "xmessage.said")); string(said) != text {
		t.Errorf("xmessage was given %q (%v), want %q", said, err, text)
	}
	if _, err := os.Stat(filepath.Join(dir, "notify-send.said")); err == nil {
		t.Error("the message was shown twice")
	}
}
