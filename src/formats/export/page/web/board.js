// The board: its tiles, the marks over them, and the pointer.

import { byId, keepInView } from "./dom.js";
import { PointerPath } from "./pointer.js";

/** @import { Game, Slide } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** With fewer pixels to a cell, an explanation's marks cannot be read. */
const SMALLEST_READABLE_CELL = 20;
/** The share of a zoomed board, on each side, that the action is kept out of. */
const ZOOM_MARGIN = 0.2;

export class Board {
  /** Whether the viewer has asked for larger cells. */
  isZoomed = false;
  #game;
  #path;
  /** The picture of each cell. */
  #cells;
  /** For each step, the tiles that its changes replace. */
  #replaced;
  /** Changes are applied up to and including this step. */
  #step = -1;
  /** @type {Slide | null} */
  #slide = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#path = new PointerPath(game.pointer);
    const tiles = new Array(game.width * game.height).fill(game.coveredTile);
    this.#cells = tiles.map((tile, cell) => this.#picture(cell, tile));
    this.#replaced = game.steps.map(({ changes }) =>
      changes.map(([cell, tile]) => {
        const before = tiles[cell];
        tiles[cell] = tile;
        return [cell, before];
      }),
    );
    byId("cells").append(...this.#cells);
    for (const layer of byId("board").children) {
      layer.setAttribute("viewBox", `0 0 ${game.width} ${game.height}`);
    }
    document.body.style.setProperty("--columns", String(game.width));
    document.body.style.setProperty("--rows", String(game.height));
  }

  /** @param {Playback} playback */
  show(playback) {
    const { step, slide } = playback;
    const isOver = step === playback.lastStep && this.#game.outcome !== "unfinished";
    if (step !== this.#step || slide !== this.#slide) {
      this.#seek(step);
      this.#slide = slide;
      const marks = slide?.marks ?? (isOver ? [] : this.#freshMarks());
      byId("marks").replaceChildren(...marks.map(([cell, tile]) => this.#picture(cell, tile)));
    }

    const pointer = this.#pointer(playback);
    const coming = slide && playback.comingMove && this.#centre(playback.comingMove.cell);
    placeAt("pointer", slide || isOver ? null : pointer);
    byId("pointer").setAttribute("href", `#pointer-${pointer?.buttons ?? 0}`);
    placeAt("coming", coming);
    this.#zoomTo(slide ? { x: slide.focus[0], y: slide.focus[1] } : pointer);
  }

  /** @param {number} step */
  #seek(step) {
    /** @param {number[][]} tiles */
    const lay = (tiles) => {
      for (const [cell, tile] of tiles) this.#cells[cell].setAttribute("href", `#tile-${tile}`);
    };
    while (this.#step < step) lay(this.#game.steps[++this.#step].changes);
    while (this.#step > step) lay(this.#replaced[this.#step--]);
  }

  #freshMarks() {
    const { steps, freshTiles } = this.#game;
    return steps[this.#step].changes.map(([cell, tile]) => [cell, freshTiles[tile]]);
  }

  /**
   * Several moves can share an instant, and a pointer that is stopped on one must be on its cell.
   * @param {Playback} playback
   */
  #pointer({ step, timeMs, isPlaying }) {
    const pointer = this.#path.at(timeMs);
    const { move, timeMs: moveMs } = this.#game.steps[step];
    if (isPlaying || !move || moveMs !== timeMs) return pointer;
    const { x, y } = this.#centre(move.cell);
    const isOnCell = pointer && Math.max(Math.abs(pointer.x - x), Math.abs(pointer.y - y)) <= 0.5;
    return isOnCell ? pointer : { x, y, buttons: 0 };
  }

  /** @param {{x: number, y: number} | null} focus */
  #zoomTo(focus) {
    const [pane, board] = [byId("board-pane"), byId("board")];
    const isSmall = pane.offsetWidth / this.#game.width < SMALLEST_READABLE_CELL;
    const zooms = isSmall && (this.isZoomed || this.#slide !== null);
    byId("zoom").hidden = !isSmall;
    byId("zoom").setAttribute("aria-pressed", String(this.isZoomed));
    pane.classList.toggle("zoomed", zooms);
    if (zooms && focus) {
      const side = board.offsetWidth / this.#game.width;
      keepInView(pane, focus.x * side, focus.y * side, this.#slide ? 0.5 : ZOOM_MARGIN);
    }
  }

  /** @param {number} cell */
  #centre(cell) {
    const { width } = this.#game;
    return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
  }

  /**
   * @param {number} cell
   * @param {number} tile
   */
  #picture(cell, tile) {
    const picture = document.createElementNS("http://www.w3.org/2000/svg", "use");
    const { x, y } = this.#centre(cell);
    picture.setAttribute("x", String(x));
    picture.setAttribute("y", String(y));
    picture.setAttribute("href", `#tile-${tile}`);
    return picture;
  }
}

/**
 * @param {string} id
 * @param {{x: number, y: number} | null} point Null hides it.
 */
function placeAt(id, point) {
  byId(id).style.display = point ? "" : "none";
  if (point) byId(id).setAttribute("transform", `translate(${point.x} ${point.y})`);
}
