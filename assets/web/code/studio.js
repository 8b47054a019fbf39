// A worker that runs the game's synthesiser: see Studio in the Go package sound.

import "./wasm_exec.js";
import { serve } from "./workers.js";

const services = {
  async start(program) {
    const go = new Go();
    go.run(await WebAssembly.instantiate(program, go.importObject));
    return true;
  },
};

globalThis.eaglesnake = {
  offer(name, service) {
    services[name] = service;
  },
};

serve((name, order) => services[name](order));
