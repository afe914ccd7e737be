// The game, as minetape has worked it out. The types mirror those in ../game.rs.

/**
 * A cell is its place in reading order, and a tile the number of its picture in the page.
 * @typedef {[cell: number, tile: number]} PlacedTile
 *
 * @typedef {object} Slide
 * @property {string} title
 * @property {string} text
 * @property {PlacedTile[]} marks
 * @property {[x: number, y: number]} focus In cells.
 * @property {number | null} leadsTo The step at which the explanation goes on.
 *
 * @typedef {object} Move
 * @property {string} action
 * @property {number} cell
 * @property {string} place
 * @property {string | null} verdict
 * @property {string | null} risk The kind of guess or mistake, if it was one.
 * @property {string | null} remark
 * @property {Slide[]} slides They are drawn on the board before the move.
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
 * @property {{rates: number[], average: number} | null} pace 3BV/s at even intervals.
 * @property {{unitsPerCell: number, strides: Stride[]}} pointer
 *
 * @typedef {[ms: number, right: number, down: number, buttons: number | null]} Stride
 */

/**
 * @param {string} packed JSON, deflated and then in base 64.
 * @returns {Promise<Game>}
 */
export function unpackGame(packed) {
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
 * The steps worth a stop: those before a guess or a mistake, and those with a note.
 * @param {Game} game
 * @returns {{step: number, kind: string, label: string}[]}
 */
export function keyMoments(game) {
  const moments = game.steps.flatMap(({ move, note }, step) => [
    ...(move?.risk ? [{ step: step - 1, kind: move.risk, label: move.verdict ?? "" }] : []),
    ...(move && note ? [{ step, kind: "note", label: note }] : []),
  ]);
  return moments.sort((a, b) => a.step - b.step);
}
