// The board: its tiles, the marks over them, and the pointer.

import { byId, makeTile } from "./dom.js";
import { centreOf } from "./game.js";
import { PointerPath } from "./pointer.js";
import { Viewport } from "./viewport.js";

/** @import { Game, Point, Slide } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** In cells, right and down from a cell's middle: where the pointer leaves its number in view. */
const BESIDE_THE_NUMBER = 0.3;

export class Board {
  viewport;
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
    this.viewport = new Viewport(game);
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
  }

  /** @param {Playback} playback */
  show(playback) {
    const { boardStep: step, slide } = playback;
    const isOver = step === playback.lastStep && this.#game.outcome !== "unfinished";
    if (step !== this.#step || slide !== this.#slide) {
      this.#seek(step);
      this.#slide = slide;
      byId("cells").classList.toggle("dimmed", slide !== null);
      const marks = slide?.marks ?? (isOver ? [] : this.#freshMarks());
      byId("marks").replaceChildren(...marks.map(([cell, tile]) => this.#picture(cell, tile)));
    }

    const pointer = this.#pointer(playback);
    showPointer(slide || isOver ? null : pointer);
    this.viewport.show(playback, pointer);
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
   * There it stands aside, so as not to hide what the move opened.
   * @param {Playback} playback
   */
  #pointer({ step, timeMs, isPlaying }) {
    const pointer = this.#path.at(timeMs);
    const { move, timeMs: moveMs } = this.#game.steps[step];
    if (isPlaying || !move) return pointer;
    const { x, y } = centreOf(move.cell, this.#game);
    const isOnCell = pointer && Math.max(Math.abs(pointer.x - x), Math.abs(pointer.y - y)) <= 0.5;
    if (!isOnCell && moveMs !== timeMs) return pointer;
    return { x: x + BESIDE_THE_NUMBER, y: y + BESIDE_THE_NUMBER, buttons: 0 };
  }

  /**
   * @param {number} cell
   * @param {number} tile
   */
  #picture(cell, tile) {
    const picture = makeTile(tile);
    const { x, y } = centreOf(cell, this.#game);
    picture.setAttribute("x", String(x));
    picture.setAttribute("y", String(y));
    return picture;
  }
}

/** @param {Point & {buttons: number} | null} pointer Null hides it. */
function showPointer(pointer) {
  const picture = byId("pointer");
  picture.style.display = pointer ? "" : "none";
  if (!pointer) return;
  picture.setAttribute("href", `#pointer-${pointer.buttons}`);
  picture.setAttribute("transform", `translate(${pointer.x} ${pointer.y})`);
}
