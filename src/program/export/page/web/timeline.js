// The slider through the moves, with the pace graph under it and the signs of key moments over it.
// All three have one axis, the number of the move.

import { byId, make, say, typedById } from "./dom.js";
import { keyMoments } from "./game.js";

/** @import { Game, Moment, Pace } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** The share of the graph's height that its peak takes. */
const PEAK_HEIGHT = 0.92;
/** In pixels: the width of a sign with a count on it. */
const SIGN_ROOM = 28;
const LARGEST_COUNT = 9;
/** Where there is room for only one sign, the earlier kind has it. */
const GRAVEST_FIRST = ["blunder", "needless_guess", "forced_guess", "note"];

export class Timeline {
  #slider = typedById("timeline", HTMLInputElement);
  #playback;
  #moments;

  /**
   * @param {Game} game
   * @param {Playback} playback
   */
  constructor(game, playback) {
    this.#playback = playback;
    this.#moments = keyMoments(game);
    this.#slider.max = String(playback.lastStep);
    this.#slider.addEventListener("input", () => playback.seek(this.#slider.valueAsNumber));
    byId("pace").hidden = !game.pace;
    if (game.pace) this.#drawPace(game.pace, game);
    new ResizeObserver(() => this.#placeSigns()).observe(byId("moments"));
  }

  /** @param {Playback} playback */
  show({ step, lastStep }) {
    this.#slider.valueAsNumber = step;
    this.#slider.setAttribute("aria-valuetext", `Move ${step} of ${lastStep}`);
    byId("track").style.setProperty("--played", `${this.#share(step) * 100}%`);
    say("position", `${step} / ${lastStep}`);
  }

  /** @param {number} step */
  #share(step) {
    return step / Math.max(this.#playback.lastStep, 1);
  }

  /**
   * @param {Pace} pace
   * @param {Game} game
   */
  #drawPace({ rates, average }, { steps }) {
    const times = steps.map((step) => step.timeMs);
    const peak = Math.max(...rates);
    /** @param {number} rate */
    const height = (rate) => 1 - (rate / peak) * PEAK_HEIGHT;
    const points = rates.map((_, place) => {
      const share = place / (rates.length - 1);
      const shareOfTime = valueAt(times, share) / valueAt(times, 1);
      return `${share} ${height(valueAt(rates, shareOfTime))}`;
    });
    byId("pace-line").setAttribute("d", `M${points}`);
    byId("pace-area").setAttribute("d", `M0 1,${points},1 1`);
    byId("pace-average").setAttribute("d", `M0 ${height(average)}H1`);
    say("pace-figures", `: average ${average.toFixed(2)}, peak ${peak.toFixed(1)}`);
  }

  /** A sign stands over its own move, and counts the others that have no room beside it. */
  #placeSigns() {
    const movesToASign = (SIGN_ROOM / byId("moments").clientWidth) * this.#playback.lastStep;
    /** @param {Moment} moment */
    const rank = (moment) => GRAVEST_FIRST.indexOf(moment.kind);
    /** @type {Moment[][]} */
    const groups = [];
    for (const moment of this.#moments.toSorted((a, b) => rank(a) - rank(b))) {
      const near = groups.find(([first]) => Math.abs(first.step - moment.step) < movesToASign);
      if (near) near.push(moment);
      else groups.push([moment]);
    }
    byId("moments").replaceChildren(...groups.map((group) => this.#sign(group)));
  }

  /**
   * Each click on it opens the next of its moments.
   * @param {Moment[]} group The gravest comes first.
   */
  #sign(group) {
    const count = group.length > LARGEST_COUNT ? "+" : String(group.length);
    const sign = make("span", group[0].kind, group.length > 1 ? count : "");
    sign.title = group.map(({ step, label }) => `Move ${step}: ${label}`).join("\n");
    sign.style.left = `${this.#share(group[0].step) * 100}%`;
    sign.addEventListener("click", () => {
      const open = group.findIndex(({ step }) => step === this.#playback.step);
      this.#playback.visit(group[(open + 1) % group.length]);
    });
    return sign;
  }
}

/**
 * On the straight lines between evenly spaced values.
 * @param {number[]} values
 * @param {number} share 0 is the first, and 1 the last.
 */
function valueAt(values, share) {
  const place = share * (values.length - 1);
  const before = values[Math.floor(place)];
  return before + (values[Math.ceil(place)] - before) * (place % 1);
}
