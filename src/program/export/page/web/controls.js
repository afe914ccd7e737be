// The buttons and the keys.

import { byId, typedById } from "./dom.js";
import { keyMoments } from "./game.js";
import { SPEEDS } from "./playback.js";

/** @import { Game } from "./game.js" */
/** @import { Playback } from "./playback.js" */

const JUMP = 10;

/**
 * The keys of each command, as in the terminal. A button names its own, in `data-command`.
 * @type {Record<string, string[]>}
 */
const KEYS = {
  play: [" ", "Enter"],
  back: ["ArrowLeft", "h", "a", "ArrowUp", "k", "w"],
  on: ["ArrowRight", "l", "d", "ArrowDown", "j", "s"],
  jumpBack: ["PageUp", "Shift ArrowLeft", "H", "A"],
  jumpOn: ["PageDown", "Shift ArrowRight", "L", "D"],
  first: ["Home"],
  last: ["End"],
  goTo: ["g"],
  slower: ["-", "_"],
  faster: ["+", "="],
  nextMoment: ["]"],
  previousMoment: ["["],
  why: ["y"],
  previousSlide: ["Y"],
  closeWhy: ["Escape", "q"],
  copyLink: ["e"],
  zoom: ["z"],
};

/**
 * The controls that have a use of their own for a key, while they have the focus.
 * @type {Record<string, string>}
 */
const KEPT_BY = {
  " ": "button",
  Enter: "button, a, select",
  ArrowUp: "select",
  ArrowDown: "select",
};

/** A note that has the focus keeps these, if it is long enough to scroll. */
const SCROLL_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

export class Controls {
  #speed = typedById("speed", HTMLSelectElement);

  /**
   * @param {Game} game
   * @param {Playback} playback
   * @param {Record<string, () => void>} otherCommands
   */
  constructor(game, playback, otherCommands) {
    const moments = keyMoments(game);
    listen({
      play: () => playback.toggle(),
      back: () => playback.seek(playback.step - 1),
      on: () => playback.seek(playback.step + 1),
      jumpBack: () => playback.seek(playback.step - JUMP),
      jumpOn: () => playback.seek(playback.step + JUMP),
      first: () => playback.seek(0),
      last: () => playback.seek(playback.lastStep),
      goTo: () => askForMove(playback),
      slower: () => playback.changeSpeed(-1),
      faster: () => playback.changeSpeed(1),
      nextMoment: () =>
        playback.visit(moments.find(({ step }) => step > playback.step) ?? moments.at(0)),
      previousMoment: () =>
        playback.visit(moments.findLast(({ step }) => step < playback.step) ?? moments.at(-1)),
      why: () => playback.explain(),
      previousSlide: () => playback.turnSlide(-1),
      closeWhy: () => playback.closeWhy(),
      toggleWhy: () => (playback.slide ? playback.closeWhy() : playback.explain()),
      ...otherCommands,
    });

    this.#speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.addEventListener("change", () => playback.setSpeed(Number(this.#speed.value)));
    byId("moment-turning").hidden = moments.length === 0;
  }

  /** @param {Playback} playback */
  show({ speed, isPlaying }) {
    // Setting it needlessly would undo a choice that is half made.
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
    byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  }
}

/** @param {Playback} playback */
function askForMove(playback) {
  playback.pause();
  const step = Number.parseInt(prompt(`Go to which move, up to ${playback.lastStep}?`) ?? "");
  if (!Number.isNaN(step)) playback.seek(step);
}

/** @param {Record<string, () => void>} commands */
function listen(commands) {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      // After a click with the mouse, Space should play, and not press this button again.
      if (event.detail > 0) button.blur();
      if (button.dataset.command) commands[button.dataset.command]();
    });
  }
  document.addEventListener("keydown", (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    commands[command]();
  });
}

/** @param {KeyboardEvent} event */
function commandOf(event) {
  const { key, target } = event;
  // Many keyboards need AltGr, or a Mac's Option, to type a bracket.
  const isTyped = event.getModifierState("AltGraph") || (event.altKey && "[]".includes(key));
  const isTheBrowsers = event.metaKey || ((event.ctrlKey || event.altKey) && !isTyped);
  const isKept = target instanceof Element && keeps(target, key);
  if (isTheBrowsers || isKept || event.defaultPrevented) return undefined;
  /** @param {string} name */
  const boundTo = (name) => Object.keys(KEYS).find((command) => KEYS[command].includes(name));
  return (event.shiftKey && boundTo(`Shift ${key}`)) || boundTo(key);
}

/**
 * @param {Element} focused
 * @param {string} key
 */
function keeps(focused, key) {
  const isLongNote = focused.matches(".written") && focused.scrollHeight > focused.clientHeight;
  if (isLongNote) return SCROLL_KEYS.includes(key);
  return key in KEPT_BY && focused.matches(KEPT_BY[key]);
}
