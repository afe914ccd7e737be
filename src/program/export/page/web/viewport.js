// How much of the board is in view, at what size, and the rulers along its edges.

import { byId, keepInView, make } from "./dom.js";
import { centreOf } from "./game.js";

/** @import { Frame, Game, Point } from "./game.js" */
/** @import { Playback } from "./playback.js" */

// The side of a cell, in pixels.
const LARGEST_CELL = 56;
const ZOOMED_CELL = 28;
/** Cells larger than this gain too little from a zoom. */
const LARGEST_CELL_TO_ZOOM = 22;

/** In pixels: the width that a number needs on a ruler. */
const LABEL_ROOM = 19;
const LABEL_INTERVALS = [1, 2, 5, 10, 20];
/** The share of a zoomed board, on each side, that the pointer is kept out of. */
const POINTER_MARGIN = 0.2;
/** In cells: what is kept in view round an explanation, as far as its spotlight reaches. */
const FRAME_MARGIN = 1;
const CELLS_TO_A_PAN = 3;

/** @type {Record<string, Point>} */
const PAN_KEYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Viewport {
  /** Only the viewer changes this. */
  #zoomsGame = false;
  /**
   * An explanation has a zoom of its own, which ends with it.
   * @type {boolean | null}
   */
  #zoomsWhy = null;
  #game;
  #pane = byId("board-pane");
  #columns;
  #rows;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#columns = new Ruler("column-ruler", game.width);
    this.#rows = new Ruler("row-ruler", game.height);
    document.body.style.setProperty("--columns", String(game.width));
    document.body.style.setProperty("--rows", String(game.height));
    this.#pane.addEventListener("keydown", (event) => this.#pan(event));
  }

  get #isZoomed() {
    return this.#zoomsWhy ?? this.#zoomsGame;
  }

  toggleZoom() {
    if (this.#zoomsWhy === null) this.#zoomsGame = !this.#zoomsGame;
    else this.#zoomsWhy = !this.#zoomsWhy;
  }

  /**
   * @param {Playback} playback
   * @param {Point | null} pointer
   */
  show({ move, slide, isPlaying }, pointer) {
    const { width, height } = this.#game;
    const canZoom = this.#sideToFit(width, height) <= LARGEST_CELL_TO_ZOOM;
    // Decided once, as the explanation opens: a zoom changes the pane's size, and so `canZoom`.
    this.#zoomsWhy = slide ? (this.#zoomsWhy ?? (this.#zoomsGame || canZoom)) : null;
    // The way out of a zoom stays, even if the pane has grown.
    byId("zoom").hidden = !canZoom && !this.#isZoomed;
    byId("zoom").setAttribute("aria-pressed", String(this.#isZoomed));
    this.#pane.classList.toggle("zoomed", this.#isZoomed);
    this.#pane.tabIndex = this.#isZoomed ? 0 : -1;

    // Measured again, as the pane may just have changed its size.
    const fitted = Math.min(this.#sideToFit(width, height), LARGEST_CELL);
    const side = this.#isZoomed ? Math.max(fitted, this.#zoomedSide(slide?.frame)) : fitted;
    byId("board").style.width = `${side * width}px`;
    byId("board").style.height = `${side * height}px`;
    const played = move && !isPlaying ? centreOf(move.cell, this.#game) : null;
    this.#columns.show(side, played && Math.floor(played.x));
    this.#rows.show(side, played && Math.floor(played.y));

    if (slide) {
      const { left, top, right, bottom } = slide.frame;
      this.#scrollTo({ x: (left + right) / 2, y: (top + bottom) / 2 }, side, 0.5);
    } else if (pointer) {
      this.#scrollTo(pointer, side, POINTER_MARGIN);
    }
  }

  /**
   * An explanation is enlarged only as far as leaves all of it in view.
   * @param {Frame | undefined} frame
   */
  #zoomedSide(frame) {
    if (!frame) return ZOOMED_CELL;
    const columns = frame.right - frame.left + 2 * FRAME_MARGIN;
    const rows = frame.bottom - frame.top + 2 * FRAME_MARGIN;
    return Math.min(this.#sideToFit(columns, rows), ZOOMED_CELL);
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #sideToFit(columns, rows) {
    const corner = byId("ruler-corner");
    const width = this.#pane.clientWidth - corner.offsetWidth;
    const height = this.#pane.clientHeight - corner.offsetHeight;
    return Math.min(width / columns, height / rows);
  }

  /**
   * @param {Point} point
   * @param {number} side
   * @param {number} margin
   */
  #scrollTo({ x, y }, side, margin) {
    // The rulers cover an edge each, which moves the middle of what is left.
    const { offsetWidth, offsetHeight } = byId("ruler-corner");
    keepInView(this.#pane, x * side + offsetWidth / 2, y * side + offsetHeight / 2, margin);
  }

  /** @param {KeyboardEvent} event */
  #pan(event) {
    const way = PAN_KEYS[event.key];
    if (!way || !this.#isZoomed || event.altKey) return;
    event.preventDefault();
    const distance = CELLS_TO_A_PAN * ZOOMED_CELL;
    this.#pane.scrollBy(way.x * distance, way.y * distance);
  }
}

class Ruler {
  #labels;

  /**
   * @param {string} id
   * @param {number} length
   */
  constructor(id, length) {
    this.#labels = Array.from({ length }, (_, place) => make("span", "", String(place + 1)));
    byId(id).append(...this.#labels);
  }

  /**
   * Shows as many numbers as have room, and always that of the played cell.
   * @param {number} side Of a cell, in pixels.
   * @param {number | null} played
   */
  show(side, played) {
    const interval = LABEL_INTERVALS.find((cells) => cells * side >= LABEL_ROOM) ?? Infinity;
    for (const [place, label] of this.#labels.entries()) {
      const isCrowded = played !== null && Math.abs(place - played) * side < LABEL_ROOM;
      label.classList.toggle("played", place === played);
      label.classList.toggle("shown", (place + 1) % interval === 0 && !isCrowded);
    }
  }
}
