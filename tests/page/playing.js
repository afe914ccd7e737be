// Watching a game: the board, the timeline, the figures and the address.

import assert from "node:assert/strict";
import { GUESSES, LOST, SHORT, WON, boardsOf } from "./games.js";
import { exported, jsonLines } from "./harness.js";
import { assertSelected, boardsWhilePressing, boxesOf, press, stepOf, textOf } from "./probes.js";

/** @param {import("./harness.js").PageTest} test */
export function testPlaying(test) {
  for (const replay of [LOST, WON, SHORT]) {
    test(
      `the board of ${replay} is that of show, both ways`,
      exported(replay),
      {},
      async (page) => {
        const boards = boardsOf(replay);
        const moves = boards.length - 1;
        assert.deepEqual(await boardsWhilePressing(page, "ArrowRight", moves), boards);
        assert.deepEqual(await boardsWhilePressing(page, "ArrowLeft", moves), boards.toReversed());
      },
    );
  }

  test("it plays to the end, at a chosen speed", exported(SHORT), { hash: "" }, async (page) => {
    await page.waitForSelector("#play[aria-label=Pause]");
    await page.select("#speed", "16");
    await press(page, "+");
    assert.equal(await page.$eval("select", (speed) => speed.value), "32");
    await page.waitForSelector("#play[aria-label=Play]");
    await assertSelected(page, jsonLines("info", SHORT)[0].moves);
  });

  test(
    "the address leads to a move, and follows play",
    exported(WON),
    { hash: "#112" },
    async (page) => {
      await assertSelected(page, 112);
      await page.evaluate(() => (location.hash = "#7"));
      await page.waitForSelector("#move-7[aria-selected]");
      await press(page, " ");
      await page.waitForFunction(() => Number(location.hash.slice(1)) > 10);
      assert(await page.$("#play[aria-label=Pause]"));
    },
  );

  test("a button copies the link to the move", exported(LOST), {}, async (page) => {
    await page.click("#move-3");
    await page.click("#copy-link");
    await page.waitForSelector("#notice", { visible: true });
    const paste = await page.evaluateHandle(() => {
      const box = document.body.appendChild(document.createElement("textarea"));
      box.focus();
      return box;
    });
    await page.keyboard.down("Control");
    await press(page, "v");
    assert.match(await paste.evaluate((box) => box.value), /^file:.*\/expert-lost\.html#3$/);
  });

  test(
    "the panel has plain figures, and its clock runs between moves",
    exported(LOST),
    { hash: "#48" },
    async (page) => {
      const figures = () =>
        page.$$eval("#figures div", (pairs) =>
          Object.fromEntries(
            pairs.map((pair) => Array.from(pair.children, (it) => it.textContent)),
          ),
        );
      const before = await figures();
      await press(page, "-", "-", " ");
      await page.waitForFunction(
        (time) => !Array.from(document.querySelectorAll("dd")).some((it) => it.innerText === time),
        {},
        before.time,
      );
      await press(page, " ");
      const after = await figures();
      assert.equal(await stepOf(page), 48);
      assert.deepEqual(Object.keys(after), ["mines", "time"]);
      assert(Number(after.time) > Number(before.time));
    },
  );

  test(
    "a sign stands over its move on the graph and the slider",
    exported(LOST),
    {},
    async (page) => {
      const [graph] = await boxesOf(page, "#pace svg");
      const place = graph.left + (graph.width * 15) / 49;
      const signs = await boxesOf(page, "#moments span");
      assert(signs.some(({ middle }) => Math.abs(middle - place) < 1));
      await page.mouse.click(place, graph.bottom - 10);
      await assertSelected(page, 15);
    },
  );

  test(
    "the rulers number the cells, and stress the played one",
    exported(GUESSES),
    { hash: "#2" },
    async (page) => {
      assert.equal(await textOf(page, "#row-ruler .played"), "1");
      assert.equal(await textOf(page, "#column-ruler .played"), "6");
      const [board] = await boxesOf(page, "#board");
      const [label] = await boxesOf(page, "#column-ruler .played");
      assert(Math.abs(label.middle - (board.left + (board.width * 5.5) / 6)) < 1);
    },
  );

  test(
    "it is light or dark as the system or its button says",
    exported(SHORT),
    {},
    async (page) => {
      const colours = () =>
        page.$$eval("body, #tile-0 rect", ([body, tile]) => [
          getComputedStyle(body).backgroundColor,
          getComputedStyle(tile).fill,
        ]);
      const first = await colours();
      const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
      assert.equal(first[0], isDark ? "rgb(20, 22, 27)" : "rgb(245, 246, 249)");
      await page.click("#theme");
      assert((await colours()).every((colour, place) => colour !== first[place]));
      await page.click("#theme");
      assert.deepEqual(await colours(), first);
    },
  );
}
