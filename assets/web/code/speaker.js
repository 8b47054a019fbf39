// Plays what the game mixes, as short buffers end to end.

export class Speaker {
  #context;
  #rate;
  #queued = 0; // frames, on the context's clock
  #slack = 0; // frames of lead that gaps have shown to be needed

  constructor() {
    for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, () => this.#wake(), true);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#context?.suspend() : this.#context?.resume()));
  }

  #wake() {
    if (!this.#rate || !globalThis.AudioContext) return;
    this.#context ??= new AudioContext({ sampleRate: this.#rate });
    if (this.#context.state !== "running") this.#context.resume();
  }

  // Returns how many frames would put the sound so many ahead, or -1 if nothing can be heard.
  framesWanted(rate, lead) {
    this.#rate = rate;
    if (!this.#context && navigator.userActivation?.hasBeenActive) this.#wake(); // as by a pad
    if (this.#context?.state !== "running") return -1;
    const now = Math.ceil(this.#context.currentTime * rate);
    if (this.#queued < now) {
      if (this.#queued > 0) this.#slack = Math.min(this.#slack + lead / 4, 2 * lead);
      this.#queued = now + 512;
    }
    this.#slack *= 0.9997;
    return Math.max(0, Math.floor(now + lead + this.#slack - this.#queued));
  }

  // Takes stereo frames of two 32-bit floats.
  play(bytes) {
    const samples = new Float32Array(bytes.buffer), frames = samples.length / 2;
    const buffer = this.#context.createBuffer(2, frames, this.#rate);
    for (const ear of [0, 1]) {
      const channel = buffer.getChannelData(ear);
      for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + ear];
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queued / this.#rate);
    this.#queued += frames;
  }
}
