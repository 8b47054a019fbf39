// Input that the engine would lose or take too much of.

// Every touch, in order. The engine has only where fingers are at a frame, so it misses a quick tap and the corner of a stroke.
export class Touches {
  #events = [];

  constructor() {
    ["touchstart", "touchmove", "touchend", "touchcancel"].forEach((type, phase) =>
      addEventListener(type, event => {
        if (event.target.tagName !== "CANVAS") return;
        for (const { identifier, clientX, clientY } of event.changedTouches) {
          this.#events.push([phase, identifier, clientX / document.body.clientWidth, clientY / document.body.clientHeight]);
        }
      }, { capture: true, passive: true }));
  }

  // Returns those since the last call, with their places as shares of the page.
  take() {
    return this.#events.length > 0 ? this.#events.splice(0) : null;
  }
}

// The engine stops the browser from acting on any key. These it is not shown.
function isBrowsers({ code, key, ctrlKey, metaKey, altKey, shiftKey }) {
  const chord = (ctrlKey || metaKey) !== altKey; // both together are AltGr, which types
  const games = altKey ? /^Enter$/ : /^([zys ]|Arrow.*)$/i; // full screen; the editor's, and steering with Ctrl bound to something
  return /^(F([13-7]|1[0-2])|Browser.*|Audio.*|Media.*)$/.test(code) || (code === "Tab" && shiftKey)
    || (chord && !games.test(key) && !/^(Control|Alt|Shift|Meta)/.test(code));
}

export function leaveShortcuts() {
  addEventListener("keydown", event => isBrowsers(event) && event.stopPropagation(), true);
  addEventListener("wheel", event => event.ctrlKey && event.stopPropagation(), { capture: true, passive: true });
}
