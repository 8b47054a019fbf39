// What the page shows in front of the game: its progress, and what has gone wrong.

const WORDS = {
  en: {
    loading: "Loading…",
    waiting: "Waiting for more of the game to arrive…",
    failed: "Part of the game could not be fetched. Check the connection.",
    gone: "The site no longer has this version of the game. Reload for the new one; what you have played is kept.",
    stopped: "The game has had to stop.",
    noWebGL: "The game needs WebGL 2, which this browser lacks or has turned off. Try another browser, or the desktop game.",
    tooOld: "This browser is too old for the game. Try a newer one, or the desktop game.",
    retry: "Try again",
    reload: "Reload",
  },
  ko: {
    loading: "불러오는 중…",
    waiting: "게임의 나머지 부분을 기다리는 중…",
    failed: "게임의 일부를 받지 못했습니다. 연결을 확인하세요.",
    gone: "사이트에 이 버전이 더 이상 없습니다. 새로 고치면 새 버전이 열리고, 기록은 그대로 남습니다.",
    stopped: "게임이 멈췄습니다.",
    noWebGL: "게임에는 WebGL 2가 필요하지만 이 브라우저에는 없거나 꺼져 있습니다. 다른 브라우저나 데스크톱 버전을 이용하세요.",
    tooOld: "브라우저가 너무 오래되었습니다. 최신 브라우저나 데스크톱 버전을 이용하세요.",
    retry: "다시 시도",
    reload: "새로 고침",
  },
  zh: {
    loading: "正在加载…",
    waiting: "正在等待游戏的其余部分…",
    failed: "游戏的一部分未能下载，请检查网络连接。",
    gone: "网站上已没有此版本。重新加载即可使用新版本，游玩记录会保留。",
    stopped: "游戏已停止运行。",
    noWebGL: "游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请换用其他浏览器或桌面版。",
    tooOld: "此浏览器版本过旧。请使用新版浏览器或桌面版。",
    retry: "重试",
    reload: "重新加载",
  },
};

export class Veil {
  #veil = document.querySelector("#veil");
  #bar = this.#veil.querySelector("progress");
  #line = this.#veil.querySelector("p");
  #button = this.#veil.querySelector("button");
  #language = navigator.languages.map(tag => tag.split("-")[0]).find(code => code in WORDS) ?? "en";
  #begun = false;
  #stopped = false;

  constructor() {
    this.progress(0);
  }

  get language() {
    return this.#language;
  }

  // Takes the veil away for a tick of the game, and returns whether the game has been waiting behind it.
  lift(language) {
    const waited = !this.#veil.hidden && this.#begun;
    this.#begun = true;
    if (language !== this.#language) document.documentElement.lang = this.#language = language;
    if (!this.#veil.hidden) {
      this.#veil.hidden = true;
      this.#veil.className = "over";
      document.querySelector("canvas").focus();
    }
    return waited;
  }

  progress(share) {
    this.#show(this.#begun ? "waiting" : "loading", { share });
  }

  failed(retry) {
    this.#show("failed", { button: "retry", press: retry });
  }

  gone() {
    this.#show("gone", { button: "reload", press: () => location.reload() });
  }

  refuse(reason) {
    this.#show(reason, {});
  }

  stop(text) {
    this.#show("stopped", { button: "reload", press: () => location.reload() });
    this.#stopped = true;
    if (text) this.#line.textContent = text;
  }

  #show(line, { share, button, press }) {
    if (this.#stopped) return;
    const words = WORDS[this.#language];
    document.documentElement.lang = this.#language;
    this.#veil.hidden = false;
    this.#bar.hidden = share === undefined;
    this.#bar.value = share ?? 0;
    if (this.#line.textContent !== words[line]) this.#line.textContent = words[line];
    this.#button.hidden = !button;
    this.#button.textContent = words[button] ?? "";
    this.#button.onclick = press;
    if (button) this.#button.focus();
  }
}
