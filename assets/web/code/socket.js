// A WebSocket that the game polls.

import { hire } from "./workers.js";

let metronome;

export class Socket {
  #socket;
  #unsent = [];
  #inbox = []; // null stands for the end
  #wanted = true;

  // While it is wanted, runFrame is called some thirty times a second in a hidden tab, so that the others can play on.
  constructor(url, runFrame) {
    try {
      this.#socket = Object.assign(new WebSocket(url), {
        binaryType: "arraybuffer",
        onopen: () => this.#unsent.splice(0).forEach(bytes => this.send(bytes)),
        onmessage: ({ data }) => data instanceof ArrayBuffer && this.#inbox.push(new Uint8Array(data)),
        onclose: () => this.#inbox.push(null),
      });
    } catch {
      this.#inbox.push(null); // as when a page on HTTPS asks for a relay that is not
    }
    this.#keepTime(runFrame);
  }

  // A hidden tab's own timers are slowed to one a second, and a worker's are not.
  async #keepTime(runFrame) {
    metronome ??= hire("metronome.js");
    for (let after = 0; this.#wanted || after++ < 40; ) { // the game needs frames to dial again, too
      await metronome(30);
      if (document.hidden) runFrame();
    }
  }

  send(bytes) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(bytes);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  receive() {
    return this.#inbox.shift();
  }

  close() {
    this.#wanted = false;
    this.#socket?.close();
  }
}
