// Files on their way in, by the picker, a drop or the address's fragment, and on their way out.

const MOST = 256 * 2 ** 20 + 1; // bytes read of a file, which is enough for the game to refuse it as too large

export class Files {
  #arrived = [];
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  constructor() {
    this.#picker.onchange = () => this.#read(this.#picker.files);
    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
      event.preventDefault();
      event.stopPropagation();
      this.#read(event.dataTransfer.files);
    }, true);
    addEventListener("hashchange", () => this.#readFragment());
    this.#readFragment();
  }

  // Returns those that have come since the last call. One with no name is the fragment.
  take() {
    return this.#arrived.length > 0 ? this.#arrived.splice(0) : null;
  }

  pick() {
    this.#picker.value = "";
    this.#picker.click();
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async #read(files) {
    const read = async file => ({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST).arrayBuffer().catch(() => 0)) });
    this.#arrived.push(...(await Promise.all([...files].map(read))));
  }

  // It is then taken off the address, so that a reload offers Continue.
  #readFragment() {
    if (location.hash.length < 2) return;
    this.#arrived.push({ name: "", bytes: new TextEncoder().encode(location.hash.slice(1)) });
    history.replaceState(null, "", location.pathname + location.search);
  }
}
