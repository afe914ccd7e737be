// What a viewer sees on a page, and does to it.

import assert from "node:assert/strict";

/** @import { KeyInput, Page } from "puppeteer-core" */

/**
 * @param {Page} page
 * @param {...KeyInput} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * The words of an element, or null if it is not shown.
 * @param {Page} page
 * @param {string} selector
 */
export function textOf(page, selector) {
  return page.$eval(selector, (element) =>
    element.checkVisibility() ? element.textContent : null,
  );
}

/** @param {Page} page */
export function stepOf(page) {
  return page.$eval("input#timeline", (slider) => slider.valueAsNumber);
}

/** @param {Page} page */
export function focusOf(page) {
  return page.evaluate(() => document.activeElement?.id);
}

/**
 * The heading, the counter, the list, the timeline and the address must all name the move.
 * @param {Page} page
 * @param {number} step
 */
export async function assertSelected(page, step) {
  assert.equal(await stepOf(page), step);
  assert.equal(await textOf(page, "#move-number"), `Move ${step}`);
  assert.equal(await textOf(page, "#moves [aria-selected] .number"), String(step));
  const counter = await page.$eval("#position", (position) => position.textContent);
  assert.equal(Number.parseInt(counter), step);
  await page.waitForFunction((hash) => location.hash === hash, {}, `#${step}`);
}

/**
 * Presses a key `times` times. Returns the face of every cell, at first and after each press.
 * @param {Page} page
 * @param {string} key
 * @param {number} times
 */
export function boardsWhilePressing(page, key, times) {
  return page.evaluate(
    (key, times) => {
      const tiles = /** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll("defs > g"));
      const faces = new Map(Array.from(tiles, (tile) => [`#${tile.id}`, tile.dataset.face]));
      const cells = Array.from(document.querySelectorAll("#cells use"));
      const board = () => cells.map((cell) => faces.get(cell.getAttribute("href") ?? "")).join("");
      const boards = [board()];
      while (boards.length <= times) {
        document.dispatchEvent(new KeyboardEvent("keydown", { key }));
        boards.push(board());
      }
      return boards;
    },
    key,
    times,
  );
}

/** @param {Page} page */
export async function boardOf(page) {
  const [board] = await boardsWhilePressing(page, "", 0);
  return board;
}

/**
 * The cell that is drawn with the ring of a played cell, as `[row, column]`.
 * @param {Page} page
 */
export function playedCellOf(page) {
  return page.$$eval("#marks use", (marks) => {
    const played = marks.find((mark) => document.querySelector(`${mark.href.baseVal}.played`));
    return played && [played.y, played.x].map((place) => Math.floor(place.baseVal.value));
  });
}

/**
 * Where each element that is shown is, in the window.
 * @param {Page} page
 * @param {string} selector
 */
export function boxesOf(page, selector) {
  return page.$$eval(selector, (elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        return { left, top, right, bottom, width, middle: left + width / 2 };
      }),
  );
}

/**
 * Each match of `selector` must lie wholly in the element `frame`.
 * @param {Page} page
 * @param {string} selector
 * @param {string} frame
 */
export async function assertWithin(page, selector, frame) {
  const [outer] = await boxesOf(page, frame);
  const boxes = await boxesOf(page, selector);
  assert(boxes.length > 0, `${selector} is not shown`);
  for (const { left, top, right, bottom } of boxes) {
    const beyond = [outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom];
    assert(Math.max(...beyond) < 1.5, `${selector} is beyond ${frame} by ${beyond}`);
  }
}
