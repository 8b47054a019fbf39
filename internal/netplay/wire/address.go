package wire

import (
	"crypto/rand"
	"net/url"
	"strings"

	"eaglesnake/internal/text/message"
)

// Code is a room's name: six capital letters.
type Code string

// CodeLength is how many.
const CodeLength = 6

// NewCode returns a random one, of letters that sound unlike each other.
func NewCode() Code {
	const letters = "AEFHIJLMOQRSUWXY"
	var code [CodeLength]byte
	_, _ = rand.Read(code[:]) // it never fails
	for i, b := range code {
		code[i] = letters[int(b)%len(letters)]
	}
	return Code(code[:])
}

// ParseCode reads one as people type it: in any case, and with any spaces or hyphens.
func ParseCode(typed string) (Code, error) {
	code := Code(strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), "")))
	if !code.Valid() {
		return "", message.New("a room's code is six letters, not %.20q", typed)
	}
	return code, nil
}

// Valid reports whether it is one.
func (c Code) Valid() bool {
	return len(c) == CodeLength && !strings.ContainsFunc(string(c), func(r rune) bool { return r < 'A' || r > 'Z' })
}

// Port is a relay's unless its address has another, or is a URL. Rooms nearby are asked for on the same one.
const Port = "19420"

// Relay is where one is: an http or https URL that does not end in a slash.
type Relay string

// ParseRelay reads a host, a host and port, or an http, https, ws or wss URL.
func ParseRelay(typed string) (Relay, error) {
	text := strings.TrimSpace(typed)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err == nil {
		u.Scheme = strings.Replace(u.Scheme, "ws", "http", 1)
	}
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
		return "", message.New("%.60q is not the address of a relay", typed)
	}
	if bare && u.Port() == "" {
		u.Host = strings.TrimSuffix(u.Host, ":") + ":" + Port
	}
	return Relay(u.Scheme + "://" + u.Host + strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "/index.html"), "/")), nil
}

// Path is where a relay takes WebSockets, below its address.
const Path = "/relay"

// Socket returns the URL to connect to.
func (r Relay) Socket() string { return "ws" + strings.TrimPrefix(string(r), "http") + Path }

// String is as short as ParseRelay can read back.
func (r Relay) String() string {
	for _, short := range []string{strings.TrimSuffix(strings.TrimPrefix(string(r), "http://"), ":"+Port), strings.TrimPrefix(string(r), "http://")} {
		if again, _ := ParseRelay(short); again == r {
			return short
		}
	}
	return string(r)
}

// Address is a room on a relay.
type Address struct {
	Relay Relay
	Room  Code
}

// Invitation starts the fragment of a link to a room, on the relay that serves the page.
const Invitation = "room="

// ParseAddress reads ADDR/ROOM, or a link.
func ParseAddress(typed string) (a Address, err error) {
	relay, room, linked := strings.Cut(strings.TrimSpace(typed), "#"+Invitation)
	if !linked {
		relay = strings.TrimRight(relay, "/")
		i := strings.LastIndex(relay, "/")
		if i < 1 || relay[i-1] == '/' {
			return a, message.New("want a relay's address and a room's code, such as 192.168.1.20/AFHJLM")
		}
		relay, room = relay[:i], relay[i+1:]
	}
	if a.Relay, err = ParseRelay(relay); err != nil {
		return a, err
	}
	a.Room, err = ParseCode(room)
	return a, err
}

func (a Address) String() string { return a.Relay.String() + "/" + string(a.Room) }

// Link returns one that opens the room in a browser if its relay serves the game, and that the desktop game reads in any case.
func (a Address) Link() string { return string(a.Relay) + "/#" + Invitation + string(a.Room) }
