// A small screen, either way up, and a finger.

import assert from "node:assert/strict";
import { GUESSES, HOSTILE, LARGE, LONG_NOTES, LOST, WON } from "./games.js";
import { LANDSCAPE, PHONE, exported } from "./harness.js";
import { assertSelected, assertWithin, boxesOf, stepOf, textOf } from "./probes.js";

/** @import { Page } from "puppeteer-core" */

/**
 * Nothing scrolls sideways, and the board and the controls are in the window.
 * @param {Page} page
 */
async function assertFits(page) {
  const overflows = await page.$$eval("html, #side, #moves", ([html, ...panes]) => [
    html.scrollHeight - innerHeight,
    ...[html, ...panes].map((pane) => pane.scrollWidth - pane.clientWidth),
  ]);
  assert.deepEqual(overflows, [0, 0, 0, 0]);
  await assertWithin(page, "#board-pane, #timeline, #transport button, #speed, #why", "#page");
}

/** @param {Page} page */
async function boardWidth(page) {
  const [{ width }] = await boxesOf(page, "#board");
  return width;
}

/** @param {import("./harness.js").PageTest} test */
export function testPhone(test) {
  for (const size of [PHONE, LANDSCAPE]) {
    const at = `at ${size.width}x${size.height}`;

    test(
      `${at}, a move and its why are tapped with the board in view`,
      exported(LOST),
      { size },
      async (page) => {
        await assertFits(page);
        await page.tap("#move-1");
        await page.tap("#move-2");
        await assertSelected(page, 2);
        await assertWithin(page, "#why", "#side");
        await page.tap("#why");
        await assertFits(page);
        await assertWithin(page, "#slide-text", "#side");
        await assertWithin(page, "#marks use", "#board-pane");
      },
    );

    test(
      `${at}, Why? zooms to its cells by itself, until the viewer says otherwise`,
      exported(LOST),
      { size, hash: "#49" },
      async (page) => {
        const whole = await boardWidth(page);
        await page.tap("#why");
        assert((await boardWidth(page)) > whole);
        await assertWithin(page, "#marks use", "#board-pane");
        while (await page.$("#slide-on[aria-disabled=false]")) {
          await page.tap("#slide-on");
          await assertWithin(page, "#marks use", "#board-pane");
        }
        await assertFits(page);
        await page.tap("#zoom");
        assert.equal(await boardWidth(page), whole);
        assert(await textOf(page, "#slide-text"));
        await page.tap("#zoom");
        await page.tap("#why");
        assert.equal(await boardWidth(page), whole);
      },
    );

    for (const game of [LOST, LONG_NOTES]) {
      test(
        `${at}, the list stays within reach beside ${game === LOST ? "a why" : "a long note"}`,
        exported(game),
        { size, hash: game === LOST ? "#49" : "#1" },
        async (page) => {
          await assertWithin(page, "#moves", "#side");
          await page.tap("#why");
          await assertWithin(page, "#moves", "#side");
          await page.tap("#moves [aria-selected]");
          assert.equal(await textOf(page, "#slide"), null);
        },
      );
    }

    test(`${at}, a large board fits`, exported(LARGE), { size, hash: "#60" }, assertFits);
    test(`${at}, long names fit`, exported(HOSTILE), { size, hash: "#1" }, assertFits);
  }

  test(
    "a note that is tapped in the list comes into view",
    exported(GUESSES),
    { size: PHONE },
    async (page) => {
      await page.$eval("#moves", (list) => list.scrollTo(0, list.scrollHeight));
      await page.tap("#move-5");
      await assertWithin(page, "#note-text, #why", "#side");
    },
  );

  test(
    "no sign covers another, and taps on them reach every moment",
    exported(WON),
    { size: PHONE },
    async (page) => {
      const moments = await page.$$eval("#moves .key .number", (all) =>
        all.map((it) => Number(it.textContent)),
      );
      const signs = (await boxesOf(page, "#moments span")).toSorted((a, b) => a.left - b.left);
      assert(signs.length < moments.length);
      assert(signs.slice(1).every((sign, before) => sign.left >= signs[before].right));
      const reached = new Set();
      for (const sign of await page.$$("#moments span")) {
        const count = await sign.evaluate((sign) => Number(sign.textContent || 1));
        for (let taps = 0; taps < count; taps++) {
          await sign.tap();
          reached.add(await stepOf(page));
        }
      }
      assert.deepEqual(reached, new Set(moments));
    },
  );
}
