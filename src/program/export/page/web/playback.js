// The selected move, how it advances, and which slide of its explanation is open.

import { lastDue } from "./game.js";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32];

export class Playback {
  /** The selected move, which every part of the page names. 0 is the start. */
  step = 0;
  timeMs = 0;
  speed = 1;
  /**
   * Which slide about the selected move is on show.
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

  get move() {
    return this.#steps[this.step].move;
  }

  get slide() {
    return this.slideNumber === null ? null : (this.move?.slides[this.slideNumber] ?? null);
  }

  /** How many moves the board shows: a move is explained over the board before it. */
  get boardStep() {
    return this.slide ? this.step - 1 : this.step;
  }

  play() {
    if (this.isPlaying) return;
    if (this.step === this.lastStep) this.seek(0);
    this.slideNumber = null;
    this.#advanceFrom(performance.now());
    this.#onChange();
  }

  pause() {
    this.#stop();
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /**
   * Pauses at a move.
   * @param {number} step
   */
  seek(step) {
    this.#select(step);
    this.#onChange();
  }

  /**
   * Selects a moment. A guess or a mistake is explained at once.
   * @param {import("./game.js").Moment | undefined} moment
   */
  visit(moment) {
    if (!moment) return;
    if (moment.kind === "note") this.seek(moment.step);
    else this.openWhy(moment.step);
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

  /** Explains the selected move, or goes on with its explanation. */
  explain() {
    if (!this.slide) this.openWhy(this.step);
    else if (this.slide.leadsTo !== null) this.openWhy(this.slide.leadsTo);
    else this.turnSlide(1);
  }

  /** @param {number} step */
  openWhy(step) {
    this.#select(step);
    if (this.move?.slides.length) this.slideNumber = 0;
    this.#onChange();
  }

  closeWhy() {
    this.slideNumber = null;
    this.#onChange();
  }

  /** @param {number} by */
  turnSlide(by) {
    if (this.slideNumber === null || !this.move?.slides[this.slideNumber + by]) return;
    this.slideNumber += by;
    this.#onChange();
  }

  /** @param {number} step */
  #select(step) {
    this.#stop();
    this.step = Math.min(Math.max(step, 0), this.lastStep);
    this.timeMs = this.#steps[this.step].timeMs;
    this.slideNumber = null;
  }

  #stop() {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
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
