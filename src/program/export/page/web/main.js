// Puts the page together.

import { Address, linkedStep, pageName } from "./address.js";
import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import { Controls } from "./controls.js";
import { byId, keepingFocus, say, typedById } from "./dom.js";
import { unpackGame } from "./game.js";
import { MoveList } from "./move-list.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

/** @param {import("./game.js").Game} game */
function showGame(game) {
  const playback = new Playback(game.steps, showAll);
  const board = new Board(game);
  const address = new Address(playback);
  const views = [
    new Commentary(game),
    new MoveList(game, playback),
    new Timeline(game, playback),
    new Controls(game, playback, {
      zoom: toggleZoom,
      theme: toggleTheme,
      copyLink: () => address.copy(),
    }),
    board,
    address,
  ];

  function showAll() {
    keepingFocus(byId("why"), () => {
      for (const view of views) view.show(playback);
    });
  }

  function toggleZoom() {
    if (byId("zoom").hidden) return;
    board.viewport.toggleZoom();
    showAll();
  }

  if (game.name) nameDownload(game.name);
  byId("trouble").remove();
  byId("page").hidden = false;
  new ResizeObserver(showAll).observe(byId("board-pane"));
  const linked = linkedStep();
  playback.seek(linked ?? 0);
  if (linked === null && !matchMedia("(prefers-reduced-motion)").matches) playback.play();
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

/** @param {string} name */
function nameDownload(name) {
  typedById("download", HTMLAnchorElement).download = `${name}.mtape`;
}

/** @param {string} reason */
function giveUp(reason) {
  say("trouble", `${reason} You can still download the game, and watch it in minetape: `);
  byId("trouble").append(byId("download"));
}

nameDownload(pageName() ?? "game");
// This is the newest feature that the page needs.
if (!CSS.supports("color", "light-dark(red, red)")) {
  giveUp("This browser is too old to show the game: it takes one from mid-2024 or later.");
} else {
  unpackGame(byId("game").textContent ?? "").then(showGame, () => giveUp("This file is damaged."));
}
