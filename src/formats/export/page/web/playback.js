// The moment on show, and how it advances.

import { lastDue } from "./game.js";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32];

export class Playback {
  step = 0;
  timeMs = 0;
  speed = 1;
  /**
   * Which slide about the coming move is on show.
   * @type {number | null}
   */
  slideNumber = null;
  /**
   * While playing, the request for the next frame.
   * @type {number | null}
   */
  #frame = null;
  #steps;
  #onChange;

  /**
   * @param {import("./game.js").Step[]} steps
   * @param {() => void} onChange
   */
  constructor(steps, onChange) {
    this.#steps = steps;
    this.#onChange = onChange;
  }

  get lastStep() {
    return this.#steps.length - 1;
  }

  get isPlaying() {
    return this.#frame !== null;
  }

  get comingMove() {
    return this.#steps.at(this.step + 1)?.move ?? null;
  }

  get slide() {
    return this.slideNumber === null ? null : (this.comingMove?.slides[this.slideNumber] ?? null);
  }

  play() {
    if (this.isPlaying) return;
    if (this.step === this.lastStep) this.seek(0);
    this.slideNumber = null;
    this.#advanceFrom(performance.now());
    this.#onChange();
  }

  pause() {
    this.seek(this.step, this.timeMs);
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /**
   * Pauses at a step. A guess or a mistake that comes next is explained without being asked.
   * @param {number} step
   * @param {number} [timeMs] If later than the step's move.
   */
  seek(step, timeMs) {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.step = Math.min(Math.max(step, 0), this.lastStep);
    this.timeMs = timeMs ?? this.#steps[this.step].timeMs;
    this.slideNumber = this.comingMove?.risk && this.comingMove.slides.length > 0 ? 0 : null;
    this.#onChange();
  }

  /** @param {number} timeMs */
  seekTime(timeMs) {
    this.seek(lastDue(this.#steps, timeMs), timeMs);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#onChange();
  }

  /** @param {number} by Places in the list of speeds. */
  changeSpeed(by) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed);
  }

  /** Goes on with the explanation, or else begins that of the last move. */
  explain() {
    const leadsTo = this.slide?.leadsTo ?? null;
    if (leadsTo !== null) this.seek(leadsTo);
    else if (this.slide) this.turnSlide(1);
    else if (this.#steps[this.step].move?.slides.length) {
      this.seek(this.step - 1);
      this.slideNumber = 0;
      this.#onChange();
    }
  }

  /** @param {number} by */
  turnSlide(by) {
    if (this.slideNumber === null || !this.comingMove?.slides[this.slideNumber + by]) return;
    this.slideNumber += by;
    this.#onChange();
  }

  /** @param {number} since */
  #advanceFrom(since) {
    this.#frame = requestAnimationFrame((now) => {
      const endMs = this.#steps[this.lastStep].timeMs;
      this.timeMs = Math.min(this.timeMs + Math.max(now - since, 0) * this.speed, endMs);
      this.step = lastDue(this.#steps, this.timeMs);
      if (this.step < this.lastStep) this.#advanceFrom(now);
      else this.#frame = null;
      this.#onChange();
    });
  }
}
