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
  #list = byId("moves");

  /**
   * @param {Game} game
   * @param {Playback} playback
   */
  constructor(game, playback) {
    const isPartlyExplained = game.steps.some(({ move }) => move?.slides.length === 0);
    this.#rows = game.steps.map(({ move, timeMs, note }, step) => {
      if (!move) return null;
      const row = make(
        "li",
        move.remark?.isKey || note ? "key" : "",
        make("span", "number", String(step)),
        make("span", "time", seconds(timeMs)),
        make("span", "", move.action),
        make("span", `remark ${move.remark?.risk ?? ""}`, move.remark?.text ?? ""),
        make("span", note ? "note" : ""),
      );
      if (isPartlyExplained && move.slides.length > 0)
        row.append(make("span", "explained", "Why?"));
      row.id = `move-${step}`;
      row.setAttribute("role", "option");
      row.addEventListener("click", (event) => {
        // The first click of a double click can scroll another row under the pointer.
        if (event.detail <= 1) playback.seek(step);
      });
      this.#list.append(row);
      return row;
    });
    byId("key-filter").hidden = !this.#list.querySelector(".key");
    byId("key-filter").addEventListener("click", () => this.#toggleFilter());
    this.#list.addEventListener("keydown", (event) => this.#choose(event, playback));
    new ResizeObserver(() => this.#scrollToCurrent()).observe(this.#list);
  }

  /** @param {Playback} playback */
  show({ step }) {
    const row = this.#rows[step];
    if (row === this.#current) return;
    this.#current?.removeAttribute("aria-selected");
    this.#current = row;
    row?.setAttribute("aria-selected", "true");
    this.#list.setAttribute("aria-activedescendant", row?.id ?? "");
    this.#scrollToCurrent();
  }

  /**
   * Up and Down go through the rows that are shown, and Enter asks why.
   * @param {KeyboardEvent} event
   * @param {Playback} playback
   */
  #choose(event, playback) {
    const shown = this.#rows.flatMap((row, step) => (row?.offsetParent ? [step] : []));
    const now = playback.step;
    if (event.key === "ArrowDown") playback.seek(shown.find((step) => step > now) ?? now);
    else if (event.key === "ArrowUp") playback.seek(shown.findLast((step) => step < now) ?? now);
    else if (event.key === "Enter") playback.explain();
    else return;
    event.preventDefault();
  }

  #toggleFilter() {
    const isFiltered = this.#list.classList.toggle("filtered");
    byId("key-filter").setAttribute("aria-pressed", String(isFiltered));
    this.#scrollToCurrent();
  }

  #scrollToCurrent() {
    const row = this.#current;
    // The filter may have hidden it.
    if (row && !row.offsetParent) return;
    keepInView(this.#list, 0, row ? row.offsetTop + row.offsetHeight / 2 : 0, LIST_MARGIN);
  }
}
