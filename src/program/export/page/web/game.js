// The game, as minetape has worked it out. The types mirror those in ../game.rs.

/**
 * A cell is its place in reading order, and a tile the number of its picture in the page.
 * @typedef {[cell: number, tile: number]} PlacedTile
 *
 * In cells from the board's top left corner.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Frame
 *
 * @typedef {object} Slide
 * @property {string} title
 * @property {(string | number)[]} text Words and tiles.
 * @property {PlacedTile[]} marks Every cell in the spotlight.
 * @property {Frame} frame It holds the played cell and those that the text speaks of.
 * @property {number | null} leadsTo The move at which the explanation goes on.
 *
 * @typedef {object} Move
 * @property {string} action
 * @property {number} cell
 * @property {string | null} verdict
 * @property {{risk: string | null, isKey: boolean, text: string} | null} remark With the kind of guess or mistake.
 * @property {Slide[]} slides They are drawn on the board before the move. None, if there was no room.
 *
 * @typedef {object} Step
 * @property {number} timeMs
 * @property {Move | null} move
 * @property {string} says
 * @property {PlacedTile[]} changes
 * @property {string[]} figures
 * @property {string | null} note
 *
 * @typedef {object} Game
 * @property {string | null} name
 * @property {string} level
 * @property {"won" | "lost" | "unfinished"} outcome
 * @property {string} result
 * @property {string | null} player
 * @property {string[]} details
 * @property {string} summary
 * @property {number} width
 * @property {number} height
 * @property {number} coveredTile
 * @property {Record<number, number>} freshTiles How each tile looks just after it has changed.
 * @property {string[]} labels Of each step's figures.
 * @property {number} clockFigure Which of them is the time.
 * @property {Step[]} steps
 * @property {Pace | null} pace
 * @property {{unitsPerCell: number, strides: Stride[]}} pointer
 *
 * 3BV/s at even intervals of time.
 * @typedef {{rates: number[], average: number}} Pace
 *
 * @typedef {{step: number, kind: string, label: string}} Moment
 * @typedef {[ms: number, right: number, down: number, buttons: number | null]} Stride
 */

/**
 * @param {string} packed JSON, deflated and then in base 64.
 * @returns {Promise<Game>}
 */
export async function unpackGame(packed) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

/**
 * The place of the last item that is due by `timeMs`, or -1.
 * @param {{timeMs: number}[]} items In order of time.
 * @param {number} timeMs
 */
export function lastDue(items, timeMs) {
  let [due, later] = [-1, items.length];
  while (later - due > 1) {
    const middle = (due + later) >> 1;
    if (items[middle].timeMs <= timeMs) due = middle;
    else later = middle;
  }
  return due;
}

/**
 * Rounded down, as on a stopwatch.
 * @param {number} ms
 */
export function seconds(ms) {
  return (Math.floor(ms / 10) / 100).toFixed(2);
}

/**
 * @param {number} cell
 * @param {Game} game
 * @returns {Point}
 */
export function centreOf(cell, { width }) {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/**
 * A flag has no verdict, but a wrong one has a remark.
 * @param {Move} move
 */
export function verdictOn({ verdict, remark }) {
  return verdict ?? (remark ? `A ${remark.text}` : "");
}

/**
 * The moves worth a look: guesses, mistakes and those with a note.
 * @param {Game} game
 * @returns {Moment[]}
 */
export function keyMoments(game) {
  return game.steps.flatMap(({ move, note }, step) => {
    const kind = move?.remark?.isKey && move.remark.risk;
    if (kind) return [{ step, kind, label: verdictOn(move) }];
    return move && note ? [{ step, kind: "note", label: note }] : [];
  });
}
