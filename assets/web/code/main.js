// Starts the game, and is what the Go package platform/page calls.

import "./wasm_exec.js";
import contents from "./contents.js";
import { commit } from "./database.js";
import { Files } from "./files.js";
import { Touches, leaveShortcuts } from "./input.js";
import { Shelf } from "./shelf.js";
import { Socket } from "./socket.js";
import { Speaker } from "./speaker.js";
import { Veil } from "./veil.js";
import { hire } from "./workers.js";

const veil = new Veil();

async function start() {
  const shelf = new Shelf(contents, veil);
  const [program] = await Promise.all([shelf.program("game"), shelf.fetchFirst()]);

  const files = new Files(), touches = new Touches(), speaker = new Speaker();
  const decoder = hire("decoder.js");
  let studio;
  globalThis.eaglesnake = {
    commit,
    pictures: () => shelf.names().filter(name => name.startsWith("art/")),
    need: name => shelf.need(name),
    read: async name => new Uint8Array(await (await shelf.file(name)).arrayBuffer()),
    decode: async (name, half) => decoder(await shelf.file(name), half),
    order: async (...order) => (await (studio ??= openStudio(shelf)))(...order),
    framesWanted: (rate, lead) => speaker.framesWanted(rate, lead),
    play: bytes => speaker.play(bytes),
    hasOnlyTouch: () => matchMedia("(pointer: coarse)").matches,
    takeTouches: () => touches.take(),
    takeFiles: () => files.take(),
    pick: () => files.pick(),
    download: (name, bytes) => files.download(name, bytes),
    link: fragment => new URL("#" + fragment, location.href).href,
    copy: async text => navigator.clipboard.writeText(text),
    paste: async () => navigator.clipboard.readText(),
    dial: url => new Socket(url, runFrame),
    languages: () => navigator.languages,
    entitle: title => void (document.title = title),
    fillScreen,
    ticked(language) {
      shelf.fetchRest();
      return veil.lift(language);
    },
    fail: (title, text) => veil.stop(text),
  };
  leaveShortcuts();
  document.addEventListener("visibilitychange", () => document.hidden && runFrame()); // in which the game pauses and saves

  const go = new Go();
  go.argv.push(...(globalThis.eaglesnakeArguments ?? [])); // the command line, for a page that opens on one game
  await go.run(await WebAssembly.instantiate(program, go.importObject));
  veil.stop();
}

// A hidden tab gets no frames, but the engine runs one at a resize.
function runFrame() {
  dispatchEvent(new Event("resize"));
}

async function openStudio(shelf) {
  const program = await shelf.program("studio");
  const studio = hire("studio.js");
  await studio("start", program);
  return studio;
}

// The whole page, and not the canvas alone, so that the veil can still be seen.
function fillScreen(wanted) {
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {}); // a browser may refuse, and the game then follows how things are
}

if (!document.createElement("canvas").getContext("webgl2")) {
  veil.refuse("noWebGL");
} else if (!["WebAssembly", "DecompressionStream", "OffscreenCanvas"].every(need => need in globalThis)) {
  veil.refuse("tooOld");
} else {
  start().catch(reason => veil.stop(String(reason)));
}
