// Where the player's pointer was.

import { lastDue } from "./game.js";

export class PointerPath {
  /** @type {{timeMs: number, x: number, y: number, buttons: number | null}[]} */
  #samples = [];

  /** @param {import("./game.js").Game["pointer"]} pointer */
  constructor({ unitsPerCell, strides }) {
    let [timeMs, x, y] = [0, 0, 0];
    for (const [ms, right, down, buttons] of strides) {
      [timeMs, x, y] = [timeMs + ms, x + right, y + down];
      this.#samples.push({ timeMs, x: x / unitsPerCell, y: y / unitsPerCell, buttons });
    }
  }

  /**
   * In cells from the board's top left corner, or null if it was nowhere to be seen.
   * @param {number} timeMs
   */
  at(timeMs) {
    const place = lastDue(this.#samples, timeMs);
    const [from, next] = [this.#samples[place], this.#samples.at(place + 1)];
    if (place < 0 || from.buttons === null) return null;
    const to = next && next.buttons !== null ? next : from;
    const share = to === from ? 0 : (timeMs - from.timeMs) / (to.timeMs - from.timeMs);
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      buttons: from.buttons,
    };
  }
}
