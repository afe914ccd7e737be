// The words beside the board: the heading, the figures, and what is said of the move.

import { byId, make, say, typedById } from "./dom.js";
import { seconds } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** How long a note stays up during play, on the viewer's clock. */
const NOTE_LINGERS_MS = 5000;

export class Commentary {
  #game;
  #figures;
  /** The steps of the moves that have a note. */
  #noted;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#noted = game.steps.flatMap(({ move, note }, step) => (move && note ? [step] : []));
    this.#figures = game.labels.map((label) => {
      const figure = make("dd", "");
      byId("figures").append(make("div", "", make("dt", "", label), figure));
      return figure;
    });
    document.title = [`${game.level} ${game.result}`, game.player ?? "minetape"].join(" · ");
    say("level", `Minesweeper, ${game.level}`);
    say("result", game.result);
    byId("result").className = game.outcome;
    say("player", game.player);
    byId("details").append(...game.details.map((detail) => make("span", "", detail)));
    say("summary", `${game.summary}.`);
    say("game-note", game.steps[0].note);
  }

  /** @param {Playback} playback */
  show(playback) {
    const { steps, clockFigure } = this.#game;
    const { figures } = steps[playback.step];
    this.#figures.forEach((figure, place) => {
      figure.textContent = place === clockFigure ? seconds(playback.timeMs) : figures[place];
    });
    byId("commentary").setAttribute("aria-live", playback.isPlaying ? "off" : "polite");
    this.#showMove(playback);
    this.#showSlide(playback);
    this.#showNote(playback);
  }

  /** @param {Playback} playback */
  #showMove({ step, slide, comingMove, isPlaying }) {
    const { move: lastMove, says } = this.#game.steps[step];
    const move = slide ? comingMove : lastMove;
    say("move-number", slide ? `Before move ${step + 1}` : step > 0 ? `Move ${step}` : "Start");
    say("says", slide && move ? `Next comes a ${move.action}, at ${move.place}.` : says);
    say("verdict", move?.verdict);
    byId("verdict").className = move?.risk ?? "safe";
    byId("why").hidden = Boolean(slide) || isPlaying || !move?.slides.length;
  }

  /** @param {Playback} playback */
  #showSlide({ slide, slideNumber, comingMove }) {
    byId("slide").hidden = !slide;
    if (!slide || slideNumber === null || !comingMove) return;
    const count = comingMove.slides.length;
    say("slide-title", slide.title);
    say("slide-text", slide.text);
    say("slide-count", `${slideNumber + 1} of ${count}`);
    say("leads-to", slide.leadsTo === null ? null : `Move ${slide.leadsTo + 1}`);
    byId("slide-turning").hidden = count === 1;
    typedById("slide-back", HTMLButtonElement).disabled = slideNumber === 0;
    typedById("slide-on", HTMLButtonElement).disabled = slideNumber === count - 1;
  }

  /** @param {Playback} playback */
  #showNote({ step, timeMs, speed, isPlaying }) {
    const { steps } = this.#game;
    const noted = this.#noted.findLast((noted) => noted <= step);
    const lingers = noted && isPlaying && timeMs - steps[noted].timeMs < NOTE_LINGERS_MS * speed;
    byId("note").hidden = noted !== step && !lingers;
    if (!noted) return;
    say("note-title", `Note after move ${noted}`);
    say("note-text", steps[noted].note);
  }
}
