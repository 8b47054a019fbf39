package chromium

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"time"
)

// Screen is a device's, in points.
type Screen struct {
	Width, Height int
	Density       float64
	Touch         bool
}

// Tab is one page. Whatever goes wrong with it is handed to its Fail, which must not return.
type Tab struct {
	Fail func(error)

	browser         *Browser
	target, session string
}

// Open returns a blank tab, in front of any others.
func (b *Browser) Open(screen Screen, fail func(error)) *Tab {
	t := &Tab{Fail: fail, browser: b}
	t.target = decode[struct{ TargetID string }](t, t.Send("Target.createTarget", Params{"url": "about:blank"})).TargetID
	t.session = decode[struct{ SessionID string }](t, t.Send("Target.attachToTarget", Params{"targetId": t.target, "flatten": true})).SessionID
	t.Send("Page.enable", nil)
	t.Send("Runtime.enable", nil)
	t.Send("Emulation.setDeviceMetricsOverride", Params{"width": screen.Width, "height": screen.Height, "deviceScaleFactor": screen.Density, "mobile": screen.Touch})
	t.Send("Emulation.setTouchEmulationEnabled", Params{"enabled": screen.Touch, "maxTouchPoints": 5})
	return t
}

func decode[T any](t *Tab, text json.RawMessage) (value T) {
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fail(fmt.Errorf("%.200s: %w", text, err))
	}
	return value
}

// Send gives the tab a command, and returns its result.
func (t *Tab) Send(method string, params Params) json.RawMessage {
	result, err := t.browser.send(t.session, method, params)
	if err != nil {
		t.Fail(err)
	}
	return result
}

// Close closes it.
func (t *Tab) Close() { t.Send("Page.close", nil) }

// Front shows it, and hides the others.
func (t *Tab) Front() { t.Send("Page.bringToFront", nil) }

// Go starts loading an address.
func (t *Tab) Go(url string) { t.Send("Page.navigate", Params{"url": url}) }

// Prepare has a script run in every page from now on, before that page's own.
func (t *Tab) Prepare(script string) {
	t.Send("Page.addScriptToEvaluateOnNewDocument", Params{"source": script})
}

type evaluation struct {
	Result           struct{ Value json.RawMessage }
	ExceptionDetails *struct{ Exception struct{ Description string } }
}

// Eval returns the value of a JavaScript expression, or of its promise.
func Eval[T any](t *Tab, expression string) (value T) {
	e := decode[evaluation](t, t.Send("Runtime.evaluate", Params{"expression": expression, "awaitPromise": true, "returnByValue": true}))
	if e.ExceptionDetails != nil {
		t.Fail(fmt.Errorf("%s: %s", expression, e.ExceptionDetails.Exception.Description))
	}
	if e.Result.Value == nil {
		return value
	}
	return decode[T](t, e.Result.Value)
}

// Await waits until an expression is true, through any loading of another page.
func (t *Tab) Await(expression string) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		result, err := t.browser.send(t.session, "Runtime.evaluate", Params{"expression": "(async () => !!(" + expression + "))()", "awaitPromise": true})
		if err == nil && string(decode[evaluation](t, result).Result.Value) == "true" {
			return
		}
	}
	t.Fail(fmt.Errorf("gave up waiting for %s, on a page called %q that says %q", expression, Eval[string](t, "document.title"), Eval[string](t, "document.body.innerText")))
}

// Key sends a key's going down or coming up. It is named by its code, such as KeyA or Enter.
func (t *Tab) Key(code string, down bool) {
	kind, key := "keyUp", code
	if down {
		kind = "rawKeyDown"
	}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	t.Send("Input.dispatchKeyEvent", Params{"type": kind, "code": code, "key": key})
}

// Fingers sends a touchStart, touchMove or touchEnd, with the places of all the fingers that are then down.
func (t *Tab) Fingers(kind string, at ...image.Point) {
	points := []Params{}
	for id, p := range at {
		points = append(points, Params{"id": id, "x": p.X, "y": p.Y})
	}
	t.Send("Input.dispatchTouchEvent", Params{"type": kind, "touchPoints": points})
}

// Stroke draws one finger through some points. With one, it is a tap.
func (t *Tab) Stroke(path ...image.Point) {
	t.Fingers("touchStart", path[0])
	for _, p := range path[1:] {
		t.Fingers("touchMove", p)
	}
	t.Fingers("touchEnd")
}

// Screenshot returns a PNG of what it shows.
func (t *Tab) Screenshot() []byte {
	return decode[struct{ Data []byte }](t, t.Send("Page.captureScreenshot", nil)).Data
}
