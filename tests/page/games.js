// The games that the tests open.

import { jsonLines, saved } from "./harness.js";

export const LOST = "replays/expert-lost.mtape";
export const WON = "replays/bot-expert-won.mtape";
export const SHORT = "replays/beginner-won.mtape";

/**
 * A game with a second between its clicks.
 * @param {string} name
 * @param {string[]} layout
 * @param {[event: string, row: number, column: number][]} clicks
 * @param {object} [fields] More of its JSON.
 */
function played(name, layout, clicks, fields) {
  const events = clicks.map(([event, ...cell], place) => ({ time_ms: place * 1000, event, cell }));
  return saved(`${name}.json`, JSON.stringify({ minetape: 1, layout, events, ...fields }));
}

/** Moves 2 and 3 are guesses, and move 5 has a note. */
export const GUESSES = played(
  "guesses",
  ["*...*.", "......", "*....*", "......", "*..*.."],
  [
    ["dig", 0, 1],
    ["dig", 0, 5],
    ["dig", 3, 0],
    ["flag", 0, 0],
    ["flag", 0, 4],
  ],
  { notes: [{ step: 5, text: "A hunch" }] },
);

/** Move 1 finds an opening, so the guesses of moves 2 and 3 are key moments. Move 5 has a note. */
export const MOMENTS = played(
  "moments",
  ["..*...", "..**..", "*.....", ".*...*", "*..*.."],
  [
    ["dig", 0, 0],
    ["dig", 0, 5],
    ["dig", 3, 0],
    ["flag", 0, 2],
    ["flag", 1, 2],
  ],
  { notes: [{ step: 5, text: "A hunch" }] },
);

/** Move 2 is the flag, and move 4 the chord. */
export const WRONG_FLAG = played(
  "wrong-flag",
  ["..*.", "....", "..*."],
  [
    ["dig", 0, 0],
    ["flag", 1, 2],
    ["flag", 2, 3],
    ["chord", 0, 1],
  ],
);

/** More moves than a page explains on a board of its size. */
export const LARGE = played(
  "large",
  Array.from({ length: 64 }, (_, row) => (row % 2 ? "*." : "..").repeat(32)),
  Array.from({ length: 60 }, (_, column) => [column ? "flag" : "dig", 0, column]),
);

/** The game and move 1 each have a note of many lines. */
export const LONG_NOTES = played(
  "long-notes",
  ["..*.*"],
  [
    ["dig", 0, 0],
    ["flag", 0, 2],
  ],
  {
    notes: [0, 1].map((step) => ({ step, text: "A line of a long note. ".repeat(40) })),
  },
);

export const HOSTILE_TEXT = `</script><img src=x onerror="console.log(1)"><!-- {{game}} 扫雷`;

export const HOSTILE = played("hostile", ["..*."], [["dig", 0, 0]], {
  name: HOSTILE_TEXT,
  player: HOSTILE_TEXT,
  notes: [0, 1].map((step) => ({ step, text: HOSTILE_TEXT })),
});

export const NAMED = played("named", ["..*."], [["dig", 0, 0]], { name: "Première victoire" });

/**
 * What `show` prints at each step, with the mines that a board gives away once its game is over.
 * @param {string} replay
 */
export function boardsOf(replay) {
  const mines = jsonLines("info", replay)[0].layout.join("");
  return jsonLines("show", replay, "--all").map(({ rows, outcome }) =>
    Array.from(rows.join(""), (symbol, cell) => {
      if (symbol === "0") return ".";
      if (outcome === "unfinished") return symbol;
      if (symbol === "F") return mines[cell] === "*" ? "F" : "!";
      if (mines[cell] !== "*" || symbol === "X") return symbol;
      return outcome === "won" ? "F" : "*";
    }).join(""),
  );
}
