// Every move, in a list that follows the game.

import { byId, keepInView, make } from "./dom.js";
import { seconds } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** The share of the list, at each end, that the current row is kept out of. */
const LIST_MARGIN = 0.15;

export class MoveList {
  /** Step 0 has none. */
  #rows;
  /** @type {HTMLElement | null} */
  #current = null;

  /**
   * @param {Game} game
   * @param {Playback} playback
   */
  constructor(game, playback) {
    this.#rows = game.steps.map(({ move, timeMs, note }, step) => {
      if (!move) return null;
      const row = make(
        "li",
        move.risk || note ? "key" : "",
        make("span", "number", String(step)),
        make("span", "time", seconds(timeMs)),
        make("span", "", move.action),
        make("span", `remark ${move.risk ?? ""}`, move.remark ?? ""),
        make("span", note ? "note" : ""),
      );
      row.addEventListener("click", () => playback.seek(step));
      byId("moves").append(row);
      return row;
    });
    byId("key-filter").hidden = !byId("moves").querySelector(".key");
    new ResizeObserver(() => this.#scrollToCurrent()).observe(byId("moves"));
    byId("key-filter").addEventListener("change", () => this.#scrollToCurrent());
  }

  /** @param {Playback} playback */
  show({ step }) {
    const row = this.#rows[step];
    if (row === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = row;
    row?.setAttribute("aria-current", "step");
    this.#scrollToCurrent();
  }

  #scrollToCurrent() {
    const row = this.#current;
    // The filter may have hidden it.
    if (!row || row.offsetParent) keepInView(byId("moves"), 0, row?.offsetTop ?? 0, LIST_MARGIN);
  }
}
