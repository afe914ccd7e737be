// The words beside the board: the heading, the figures, and what is said of the move.

import { byId, make, makeTileIcon, say } from "./dom.js";
import { seconds, verdictOn } from "./game.js";

/** @import { Game, Slide } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** How long a note stays up during play, on the viewer's clock. */
const NOTE_LINGERS_MS = 5000;

export class Commentary {
  #game;
  #figures;
  /** The steps of the moves that have a note. */
  #noted;
  /** @type {Slide | null} */
  #slide = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#noted = game.steps.flatMap(({ move, note }, step) => (move && note ? [step] : []));
    this.#figures = game.labels.map((label) => {
      const figure = make("dd", "");
      byId("figures").append(make("div", "", make("dt", "", label), figure));
      return figure;
    });
    const title = [game.name, `${game.level} ${game.result}`, game.player ?? "minetape"];
    document.title = title.filter(Boolean).join(" · ");
    say("title", game.name ?? game.level);
    byId("what").hidden = game.name !== null;
    say("result", game.result);
    byId("result").className = game.outcome;
    say("player", game.player);
    const details = game.name ? [game.level, ...game.details] : game.details;
    byId("details").append(...details.map((detail) => make("span", "", detail)));
    say("summary", `${game.summary}.`);
    say("game-note", game.steps[0].note);
  }

  /** @param {Playback} playback */
  show(playback) {
    byId("commentary").setAttribute("aria-live", playback.isPlaying ? "off" : "polite");
    this.#showFigures(playback);
    this.#showMove(playback);
    this.#showNote(playback);
    if (playback.slide !== this.#slide) this.#showSlide(playback);
  }

  /**
   * The time goes on changing between moves.
   * @param {Playback} playback
   */
  #showFigures({ boardStep, timeMs }) {
    const { steps, clockFigure } = this.#game;
    const now = steps[boardStep].figures.with(clockFigure, seconds(timeMs));
    for (const [place, figure] of this.#figures.entries()) figure.textContent = now[place];
  }

  /** @param {Playback} playback */
  #showMove({ step, move, slide, isPlaying }) {
    say("move-number", move ? `Move ${step}` : "Start");
    say("says", slide ? null : this.#game.steps[step].says);
    say("verdict", move && !slide ? verdictOn(move) : null);
    byId("verdict").className = move?.remark?.risk ?? "safe";
    say("why", slide ? "Close" : "Why?");
    byId("why").setAttribute("aria-expanded", String(slide !== null));
    enable("why", Boolean(move?.slides.length));
    byId("unexplained").hidden = isPlaying || move?.slides.length !== 0;
  }

  /** @param {Playback} playback */
  #showSlide({ slide, slideNumber, move }) {
    this.#slide = slide;
    byId("slide").hidden = !slide;
    if (!slide || slideNumber === null || !move) return;
    const count = move.slides.length;
    say("slide-title", slide.title);
    byId("slide-text").replaceChildren(
      ...slide.text.map((piece) => (typeof piece === "string" ? piece : makeTileIcon(piece))),
    );
    say("slide-count", `${slideNumber + 1} of ${count}`);
    say("leads-to", slide.leadsTo === null ? null : `Go to move ${slide.leadsTo}`);
    byId("slide-turning").hidden = count === 1;
    enable("slide-back", slideNumber > 0);
    enable("slide-on", slideNumber < count - 1);
    byId("side").scrollTo(0, 0);
  }

  /** @param {Playback} playback */
  #showNote({ step, timeMs, speed, isPlaying }) {
    const { steps } = this.#game;
    const noted = this.#noted.findLast((noted) => noted <= step);
    const lingers = noted && isPlaying && timeMs - steps[noted].timeMs < NOTE_LINGERS_MS * speed;
    const isNew = noted === step && byId("note").hidden;
    byId("note").hidden = noted !== step && !lingers;
    if (isNew && !isPlaying) byId("side").scrollTo(0, 0);
    if (!noted) return;
    say("note-title", `Note on move ${noted}`);
    say("note-text", steps[noted].note);
  }
}

/**
 * A button that is really disabled would drop the keyboard's focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
function enable(id, isEnabled) {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}
