// Puts the page together, and keeps its address at the move on show.

import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import { Controls } from "./controls.js";
import { byId, typedById } from "./dom.js";
import { unpackGame } from "./game.js";
import { MoveList } from "./move-list.js";
import { PaceGraph } from "./pace.js";
import { Playback } from "./playback.js";

/** Browsers refuse to change the address as often as a held key steps. */
const ADDRESS_DELAY_MS = 300;

const game = await unpackGame(byId("game").textContent ?? "");
const playback = new Playback(game.steps, showAll);
const board = new Board(game);
const views = [
  board,
  new Commentary(game),
  new MoveList(game, playback),
  new PaceGraph(game, playback),
  new Controls(game, playback, { zoom: toggleZoom, theme: toggleTheme }),
];
let addressTimer = 0;

function showAll() {
  for (const view of views) view.show(playback);
  clearTimeout(addressTimer);
  if (playback.isPlaying) return;
  const setAddress = () => history.replaceState(null, "", `#${playback.step}`);
  addressTimer = window.setTimeout(setAddress, ADDRESS_DELAY_MS);
}

function toggleZoom() {
  board.isZoomed = !board.isZoomed;
  showAll();
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function linkedStep() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}

/** The replay is downloaded under the page's own name. */
function nameDownload() {
  const name = /([\w.-]+)\.html?$/i.exec(location.pathname)?.[1];
  if (name) typedById("download", HTMLAnchorElement).download = `${name}.mtape`;
}

nameDownload();
addEventListener("hashchange", () => playback.seek(linkedStep() ?? playback.step));
addEventListener("resize", () => board.show(playback));
byId("page").hidden = false;
playback.seek(linkedStep() ?? 0);
if (linkedStep() === null && !matchMedia("(prefers-reduced-motion)").matches) playback.play();
