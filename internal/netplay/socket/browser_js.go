package socket

import (
	"syscall/js"

	"eaglesnake/internal/platform/page"
	"eaglesnake/internal/text/message"
)

// browser is the page's own WebSocket. Go's would bring net/http with it, and a megabyte.
type browser struct{ js.Value }

// Dial starts connecting to a URL.
func Dial(url string) Socket { return browser{page.Call("dial", url)} }

func (s browser) Send(data []byte) { s.Call("send", page.Array(data)) }

func (s browser) Receive() ([]byte, error) {
	switch next := s.Call("receive"); {
	case next.IsUndefined():
		return nil, nil
	case next.IsNull():
		return nil, message.New("the browser could not connect")
	default:
		return page.Bytes(next), nil
	}
}

func (s browser) Finish() { s.Call("close") }

func (s browser) Abandon() { s.Call("close") }
