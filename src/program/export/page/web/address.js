// The page's address: it names the selected move, and can be copied.

import { say } from "./dom.js";

/** @import { Playback } from "./playback.js" */

/** Browsers refuse to change the address as often as moves go by. */
const ADDRESS_INTERVAL_MS = 350;
const NOTICE_MS = 2500;

export class Address {
  #playback;
  #isWaiting = false;
  #noticeTimer = 0;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    addEventListener("hashchange", () => playback.seek(linkedStep() ?? playback.step));
  }

  show() {
    if (this.#isWaiting || linkedStep() === this.#playback.step) return;
    history.replaceState(null, "", this.#link());
    this.#isWaiting = true;
    setTimeout(() => {
      this.#isWaiting = false;
      this.show();
    }, ADDRESS_INTERVAL_MS);
  }

  async copy() {
    const { step } = this.#playback;
    const link = this.#link();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page served over plain HTTP has no clipboard.
      prompt(`The link to move ${step}:`, link);
      return;
    }
    say("notice", `Copied the link to move ${step}`);
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = window.setTimeout(() => say("notice", null), NOTICE_MS);
  }

  #link() {
    return new URL(`#${this.#playback.step}`, location.href).href;
  }
}

export function linkedStep() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}

/** The name of the page's file, less its ending, or null if the address has none. */
export function pageName() {
  const escaped = /([^/]+)\.html?$/i.exec(location.pathname)?.[1];
  try {
    return escaped ? decodeURIComponent(escaped) : null;
  } catch {
    // Its bytes are not UTF-8.
    return null;
  }
}
