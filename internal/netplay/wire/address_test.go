package wire

import "testing"

func TestAnAddressIsReadAsPeopleTypeOrPasteIt(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20/afhjlm": "ws://192.168.1.20:19420/relay", "127.0.0.1:80/AFH JLM": "ws://127.0.0.1:80/relay", "[::1]:7/afh-jlm/": "ws://[::1]:7/relay",
		"WSS://example.org/games/AFHJLM": "wss://example.org/games/relay", "http://example.org/AFHJLM": "ws://example.org/relay",
		"https://example.org/a%20b/index.html#room=AFHJLM": "wss://example.org/a%20b/relay",
		"AFHJLM": "", "example.org/AFHJL": "", "example.org/AFHJL1": "", "ftp://example.org/AFHJLM": "", "http://AFHJLM": "", "/AFHJLM": "", "me:pw@example.org/AFHJLM": "",
	} {
		a, err := ParseAddress(typed)
		if want == "" != (err != nil) || err == nil && (a.Relay.Socket() != want || a.Room != "AFHJLM") {
			t.Errorf("%q is %v at %s (%v), want %s", typed, a.Room, a.Relay.Socket(), err, want)
		}
		if padded, _ := ParseAddress(" " + typed + "\n"); padded != a {
			t.Errorf("%q with space around it is %v", typed, padded)
		}
		for _, written := range []string{a.String(), a.Link()} {
			if again, _ := ParseAddress(written); err == nil && again != a {
				t.Errorf("%q is written %q, which is read as %v", typed, written, again)
			}
		}
	}
	if one, other := NewCode(), NewCode(); !one.Valid() || one == other && one == NewCode() {
		t.Errorf("new codes are %q and %q", one, other)
	}
}
