// Fetches the game's packs, ahead of need, and keeps them for play offline.

const RETRY = 5000; // ms before a failed fetch is tried again unasked
const GRACE = 250; // ms for which a game may wait with nothing said
const SILENCE = 30000; // ms without a byte, after which it counts as failed
const root = new URL("..", import.meta.url).href;

// A pack is files end to end, gzipped. Its name has its hash in it, so a kept one is never out of date.
class Pack {
  ready = false;
  received = 0;
  failure = null; // of the last try: "failed" or "gone"
  retry = () => {};
  #contents;

  constructor({ path, size, files }, cache) {
    Object.assign(this, { url: root + path, size, files, cache });
  }

  // Resolves to a Blob, however many tries that takes.
  open() {
    return (this.#contents ??= this.#persevere());
  }

  async #persevere() {
    for (;;) {
      try {
        this.received = 0;
        return await this.#fetch();
      } catch (reason) {
        this.failure = reason.cause === 404 ? "gone" : "failed";
        await new Promise(resolve => setTimeout((this.retry = resolve), RETRY));
        this.failure = null;
      }
    }
  }

  async #fetch() {
    const cache = await this.cache;
    const copy = await cache?.match(this.url);
    const packed = await (copy ? copy.blob() : this.#download());
    try {
      const contents = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
      if (!copy) await cache?.put(this.url, new Response(packed)).catch(() => {}); // with no room, it only cannot be played offline
      this.received = this.size;
      this.ready = true;
      return contents;
    } catch (reason) {
      await cache?.delete(this.url);
      throw reason;
    }
  }

  async #download() {
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), SILENCE);
    const answer = await fetch(this.url, { signal: stop.signal, cache: "no-cache" });
    if (!answer.ok) throw new Error(answer.statusText, { cause: answer.status });
    const transform = (chunk, onward) => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE);
      this.received += chunk.length;
      onward.enqueue(chunk);
    };
    return new Response(answer.body.pipeThrough(new TransformStream({ transform }))).blob();
  }
}

export class Shelf {
  #places = new Map(); // by a file's name
  #needed = []; // the packs that the game cannot go on without
  #since = 0; // when it began to wait for them
  #rest;

  // The contents list the packs in the order of need, and say how many the start takes.
  constructor(contents, veil) {
    // A page that is not on HTTPS has neither caches nor service workers.
    this.cache = Promise.resolve(globalThis.caches?.open(root)).catch(() => undefined);
    this.contents = contents;
    this.veil = veil;
    this.packs = contents.packs.map(pack => new Pack(pack, this.cache));
    for (const pack of this.packs) {
      let start = 0;
      for (const { name, size } of pack.files) {
        this.#places.set(name, { pack, start, end: start + size });
        start += size;
      }
    }
    setInterval(() => this.#report(), 100);
    addEventListener("online", () => this.#retry());
  }

  names() {
    return [...this.#places.keys()];
  }

  async file(name) {
    const { pack, start, end } = this.#places.get(name);
    return (await pack.open()).slice(start, end);
  }

  async program(name) {
    return WebAssembly.compile(await (await this.file(name + ".wasm")).arrayBuffer());
  }

  fetchFirst() {
    const first = this.packs.slice(0, this.contents.first);
    if (this.veil.language !== "en") first.push(this.#places.get("fonts/cjk-regular.otf").pack);
    return this.#waitFor(first);
  }

  need(name) {
    const pack = this.#places.get(name)?.pack;
    if (pack && !pack.ready) this.#waitFor([pack]);
  }

  fetchRest() {
    this.#rest ??= (async () => {
      for (const pack of this.packs) await pack.open();
      await this.#keep().catch(reason => console.warn("The game cannot be kept for play offline:", reason));
    })();
  }

  async #waitFor(packs) {
    this.#needed = packs;
    this.#since = performance.now();
    await Promise.all(packs.map(pack => pack.open()));
    this.#needed = [];
    if (!this.#rest) this.veil.progress(1);
  }

  #retry() {
    for (const pack of this.packs) pack.retry();
  }

  #report() {
    const packs = this.#needed;
    if (packs.length === 0 || (this.#rest && performance.now() - this.#since < GRACE)) return;
    const sum = of => packs.reduce((total, pack) => total + of(pack), 0);
    const failure = packs.find(pack => pack.failure)?.failure;
    if (failure === "gone" && this.#rest) this.veil.gone();
    else if (failure) this.veil.failed(() => this.#retry());
    else this.veil.progress(sum(pack => pack.received) / sum(pack => pack.size));
  }

  // Makes this version the one that opens offline. The page goes in last and the old version out after it, so there is always a whole one.
  async #keep() {
    const cache = await this.cache;
    if (!cache) return;
    await navigator.serviceWorker.register(root + "offline.js");
    const small = this.contents.small.map(path => root + path);
    const wanted = new Set([root, ...small, ...this.packs.map(pack => pack.url)]);
    const kept = async () => (await cache.keys()).map(request => request.url);
    const have = await kept();
    await cache.addAll(small.filter(url => !have.includes(url)));
    if (!this.packs.every(pack => have.includes(pack.url))) throw new Error("there is no room");
    const page = await (await fetch(root + "index.html", { cache: "no-cache" })).text();
    if (!page.includes(new URL(".", import.meta.url).href.slice(root.length))) return; // the host has gone on to another
    await cache.put(root, new Response(page, { headers: { "Content-Type": "text/html" } }));
    await Promise.all((await kept()).filter(url => !wanted.has(url)).map(url => cache.delete(url)));
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "ready";
  }
}
