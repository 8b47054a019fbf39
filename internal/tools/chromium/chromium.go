// Package chromium drives a headless Chromium through its DevTools protocol, for tests and measurements of the browser's build.
package chromium

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"
)

// Program is Chromium's name on the PATH.
const Program = "chromium"

const patience = time.Minute

// Params are a command's.
type Params map[string]any

// Browser is a running Chromium with a profile of its own. It can reach nothing but loopback.
type Browser struct {
	process *exec.Cmd
	pipe    *os.File

	mu      sync.Mutex
	sent    int
	answers map[int]chan message
	heard   map[string]func(session string, params json.RawMessage) // by event
}

type message struct {
	ID      int             `json:"id"`
	Session string          `json:"sessionId"`
	Method  string          `json:"method"`
	Params  json.RawMessage `json:"params"`
	Result  json.RawMessage `json:"result"`
	Error   *struct{ Message string }
}

// Start runs one on the profile in a folder, with any more flags.
func Start(profile string, flags ...string) (*Browser, error) {
	flags = append([]string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + profile, "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server",
		"--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-features=MediaRouter", "--mute-audio",
	}, flags...)
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // or it will not start
	}
	commands, toIt, errIn := os.Pipe()
	fromIt, replies, errOut := os.Pipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	defer commands.Close()
	defer replies.Close()
	b := &Browser{process: exec.Command(Program, flags...), pipe: toIt, answers: map[int]chan message{}, heard: map[string]func(string, json.RawMessage){}}
	b.process.ExtraFiles = []*os.File{commands, replies}
	if err := b.process.Start(); err != nil {
		return nil, err
	}
	go b.listen(fromIt)
	return b, nil
}

// Close ends it, and waits until it has gone.
func (b *Browser) Close() {
	late := time.AfterFunc(10*time.Second, func() { _ = b.process.Process.Kill() })
	defer late.Stop()
	b.pipe.Close() // which it takes as the order to
	_ = b.process.Wait()
}

func (b *Browser) listen(pipe *os.File) {
	defer pipe.Close()
	for replies := bufio.NewReader(pipe); ; {
		text, err := replies.ReadBytes(0)
		var m message
		if err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
			return
		}
		b.mu.Lock()
		answer, hear := b.answers[m.ID], b.heard[m.Method]
		delete(b.answers, m.ID)
		b.mu.Unlock()
		if answer != nil {
			answer <- m
		} else if hear != nil {
			hear(m.Session, m.Params)
		}
	}
}

// On has a function hear every event of a kind. It must send no command.
func (b *Browser) On(event string, hear func(session string, params json.RawMessage)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.heard[event] = hear
}

// Send gives the browser a command, and returns its result.
func (b *Browser) Send(method string, params Params) (json.RawMessage, error) {
	return b.send("", method, params)
}

func (b *Browser) send(session, method string, params Params) (json.RawMessage, error) {
	answer := make(chan message, 1)
	b.mu.Lock()
	b.sent++
	b.answers[b.sent] = answer
	text, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  Params `json:"params,omitempty"`
	}{b.sent, session, method, params})
	if err == nil {
		_, err = b.pipe.Write(append(text, 0))
	}
	b.mu.Unlock()
	if err != nil {
		return nil, err
	}
	select {
	case m := <-answer:
		if m.Error != nil {
			return nil, fmt.Errorf("%s: %s", method, m.Error.Message)
		}
		return m.Result, nil
	case <-time.After(patience):
		return nil, fmt.Errorf("%s: no answer in %v", method, patience)
	}
}
