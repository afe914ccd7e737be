// The graph of 3BV/s against time. Pressing on it goes to that time.

import { byId, say } from "./dom.js";
import { seconds } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Playback } from "./playback.js" */

/** The share of the graph's height that its peak takes. */
const PEAK_HEIGHT = 0.92;

export class PaceGraph {
  #durationMs;

  /**
   * @param {Game} game
   * @param {Playback} playback
   */
  constructor({ pace, steps }, playback) {
    this.#durationMs = steps[playback.lastStep].timeMs;
    byId("pace").hidden = !pace;
    if (!pace) return;

    const peak = Math.max(...pace.rates);
    /** @param {number} rate */
    const height = (rate) => 1 - (rate / peak) * PEAK_HEIGHT;
    const points = pace.rates.map((rate, at) => `${at / (pace.rates.length - 1)} ${height(rate)}`);
    byId("pace-line").setAttribute("d", `M${points}`);
    byId("pace-area").setAttribute("d", `M0 1,${points},1 1`);
    byId("pace-average").setAttribute("d", `M0 ${height(pace.average)}H1`);
    say("pace-key", `average ${pace.average.toFixed(2)} · peak ${peak.toFixed(1)}`);
    say("pace-end", `${seconds(this.#durationMs)} s`);

    const graph = byId("pace-graph");
    /** @param {MouseEvent} event */
    const seek = (event) => {
      const { left, width } = graph.getBoundingClientRect();
      const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
      playback.seekTime(share * this.#durationMs);
    };
    // A finger that comes down here may be about to scroll the page, so that alone seeks nothing.
    graph.addEventListener("pointerdown", (event) => graph.setPointerCapture(event.pointerId));
    graph.addEventListener("click", seek);
    graph.addEventListener("pointermove", (event) => {
      const isSideways = Math.abs(event.movementX) > Math.abs(event.movementY);
      if (graph.hasPointerCapture(event.pointerId) && isSideways) seek(event);
    });
  }

  /** @param {Playback} playback */
  show({ timeMs }) {
    const share = timeMs / Math.max(this.#durationMs, 1);
    byId("pace-graph").style.setProperty("--played", `${share * 100}%`);
  }
}
