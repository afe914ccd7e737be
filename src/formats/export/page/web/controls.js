// The buttons, the keys and the timeline.

import { byId, make, say, typedById } from "./dom.js";
import { keyMoments } from "./game.js";
import { SPEEDS } from "./playback.js";

/** @import { Game } from "./game.js" */
/** @import { Playback } from "./playback.js" */

const JUMP = 10;

/**
 * The command of each key. A button names its own, in `data-command`.
 * @type {Record<string, string>}
 */
const KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "on",
  "Shift ArrowLeft": "jumpBack",
  "Shift ArrowRight": "jumpOn",
  Home: "first",
  End: "last",
  "-": "slower",
  "+": "faster",
  "=": "faster",
  n: "nextMoment",
  N: "previousMoment",
  y: "why",
  Y: "previousSlide",
  z: "zoom",
};

export class Controls {
  #timeline = typedById("timeline", HTMLInputElement);
  #speed = typedById("speed", HTMLSelectElement);

  /**
   * @param {Game} game
   * @param {Playback} playback
   * @param {Record<string, () => void>} otherCommands
   */
  constructor(game, playback, otherCommands) {
    const moments = keyMoments(game);
    /** @param {{step: number} | undefined} moment */
    const visit = (moment) => moment && playback.seek(moment.step);
    listen({
      play: () => playback.toggle(),
      back: () => playback.seek(playback.step - 1),
      on: () => playback.seek(playback.step + 1),
      jumpBack: () => playback.seek(playback.step - JUMP),
      jumpOn: () => playback.seek(playback.step + JUMP),
      first: () => playback.seek(0),
      last: () => playback.seek(playback.lastStep),
      slower: () => playback.changeSpeed(-1),
      faster: () => playback.changeSpeed(1),
      nextMoment: () => visit(moments.find(({ step }) => step > playback.step) ?? moments[0]),
      previousMoment: () =>
        visit(moments.findLast(({ step }) => step < playback.step) ?? moments.at(-1)),
      why: () => playback.explain(),
      previousSlide: () => playback.turnSlide(-1),
      ...otherCommands,
    });

    this.#timeline.max = String(playback.lastStep);
    this.#timeline.addEventListener("input", () => playback.seek(this.#timeline.valueAsNumber));
    this.#speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.addEventListener("change", () => playback.setSpeed(Number(this.#speed.value)));
    byId("next-moment").hidden = moments.length === 0;
    const risks = moments.filter(({ kind }) => kind !== "note");
    const riskySteps = new Set(risks.map(({ step }) => step));
    for (const moment of moments) {
      const sign = make("span", moment.kind);
      sign.classList.toggle("aside", moment.kind === "note" && riskySteps.has(moment.step));
      sign.title = moment.label;
      sign.style.left = `${(moment.step / playback.lastStep) * 100}%`;
      sign.addEventListener("click", () => visit(moment));
      byId("moments").append(sign);
    }
  }

  /** @param {Playback} playback */
  show({ step, lastStep, speed, isPlaying }) {
    this.#timeline.valueAsNumber = step;
    this.#timeline.style.setProperty("--played", String(step / Math.max(lastStep, 1)));
    // Setting it needlessly would undo a choice that is half made.
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
    say("position", `${step} / ${lastStep}`);
    byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  }
}

/** @param {Record<string, () => void>} commands */
function listen(commands) {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      commands[button.dataset.command ?? ""]();
      // After a click with the mouse, Space should play, and not press this button again.
      if (event.detail > 0) button.blur();
    });
  }
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const command = (event.shiftKey && KEYS[`Shift ${key}`]) || KEYS[key];
    const hasOwnSpace =
      target instanceof Element && target.matches("button, summary, select, [type=checkbox]");
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || isTheBrowsers || (key === " " && hasOwnSpace)) return;
    event.preventDefault();
    commands[command]();
  });
}
