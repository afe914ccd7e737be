// There is one selected move, and Why? explains it over the board before it.

import assert from "node:assert/strict";
import { GUESSES, LARGE, LOST, MOMENTS, WRONG_FLAG, boardsOf } from "./games.js";
import { exported } from "./harness.js";
import { assertSelected, boardOf, boxesOf, playedCellOf, press, textOf } from "./probes.js";

/** @param {import("./harness.js").PageTest} test */
export function testWhy(test) {
  test(
    "each of two guesses in a row is explained as itself",
    exported(GUESSES),
    {},
    async (page) => {
      const boards = boardsOf(GUESSES);
      const guesses = [
        { step: 2, cell: [0, 5] },
        { step: 3, cell: [3, 0] },
      ];
      for (const { step, cell } of guesses) {
        await page.click(`#move-${step}`);
        await assertSelected(page, step);
        assert.match((await textOf(page, "#verdict")) ?? "", /guess/);
        assert.equal(await boardOf(page), boards[step]);

        await page.click("#why");
        await assertSelected(page, step);
        assert.match((await textOf(page, "#slide-title")) ?? "", /guess|50\/50/);
        assert.equal(await boardOf(page), boards[step - 1]);
        assert.deepEqual(await playedCellOf(page), cell);
        assert(await page.$("#slide-text svg"));
        assert(await page.$("#cells.dimmed"));

        await page.click("#why");
        assert.equal(await textOf(page, "#slide"), null);
        assert.equal(await boardOf(page), boards[step]);
      }
    },
  );

  test("] and [ open the moments, and Esc closes them", exported(MOMENTS), {}, async (page) => {
    await press(page, "]", "]");
    await assertSelected(page, 3);
    assert.deepEqual(await playedCellOf(page), [3, 0]);
    await press(page, "]");
    await assertSelected(page, 5);
    assert.equal(await textOf(page, "#note-text"), "A hunch");
    await press(page, "[", "[");
    assert.deepEqual(await playedCellOf(page), [0, 5]);
    await press(page, "Escape");
    await assertSelected(page, 2);
    assert.equal(await playedCellOf(page), undefined);
  });

  test("y and Y turn the slides of a loss", exported(LOST), { hash: "#49" }, async (page) => {
    const slide = () => page.$$eval("#slide-text, #marks", (all) => all.map((it) => it.getHTML()));
    await press(page, "y");
    const first = await slide();
    await press(page, "y");
    assert((await slide()).every((part, place) => part !== first[place]));
    await press(page, "Y");
    assert.deepEqual(await slide(), first);
    await assertSelected(page, 49);
  });

  test(
    "a loss over a wrong flag leads to the flag",
    exported(WRONG_FLAG),
    { hash: "#4" },
    async (page) => {
      await press(page, "y");
      await assertSelected(page, 4);
      assert.deepEqual(await playedCellOf(page), [0, 1]);
      assert.equal(await textOf(page, "#leads-to"), "Go to move 2");
      await page.click("#leads-to");
      await assertSelected(page, 2);
      assert.deepEqual(await playedCellOf(page), [1, 2]);
      await press(page, "Escape");
      assert.equal(await textOf(page, "#verdict"), "A wrong flag");
    },
  );

  test("a double click selects the row that it began on", exported(LOST), {}, async (page) => {
    const [list] = await boxesOf(page, "#moves");
    const rows = await boxesOf(page, "#moves li");
    const place = rows.findLastIndex((row) => row.top + 4 < list.bottom);
    await page.mouse.click(list.middle, rows[place].top + 2, { count: 2 });
    assert(await page.$eval("#moves", (list) => list.scrollTop > 0));
    await assertSelected(page, place + 1);
  });

  test(
    "the paused pointer is clear of the number",
    exported(GUESSES),
    { hash: "#2" },
    async (page) => {
      const [board] = await boxesOf(page, "#board");
      const side = board.width / 6;
      const [pointer] = await boxesOf(page, "#pointer");
      const across = (pointer.left - board.left) / side - 5;
      assert(across > 0.7 && across < 1, `the pointer begins ${across} of the way across its cell`);
    },
  );

  test("the list marks what a large game explains", exported(LARGE), {}, async (page) => {
    const rows = await page.$$eval("#moves li", (rows) =>
      rows.map((row) => {
        row.click();
        const isExplained = document.querySelector("#why[aria-disabled=false]") !== null;
        return { isExplained, isMarked: row.textContent.includes("Why?") };
      }),
    );
    assert(rows.every(({ isExplained, isMarked }) => isExplained === isMarked));
    assert.equal(new Set(rows.map(({ isMarked }) => isMarked)).size, 2);
  });

  test("every move of an Expert game has its why", exported(LOST), {}, async (page) => {
    const texts = await page.$$eval("#moves li", (rows) =>
      rows.map((row) => {
        row.click();
        document.getElementById("why")?.click();
        return document.querySelector("#slide:not([hidden]) #slide-text")?.textContent;
      }),
    );
    assert.equal(texts.filter(Boolean).length, 49);
    assert.equal(await page.$("#moves .explained"), null);
  });

  test(
    "a move that there was no room to explain says so",
    exported(LARGE),
    { hash: "#1" },
    async (page) => {
      assert.equal(await textOf(page, "#unexplained"), null);
      await press(page, "End", "y");
      await assertSelected(page, 60);
      assert.match((await textOf(page, "#unexplained")) ?? "", /no room/);
      assert.equal(await textOf(page, "#slide"), null);
    },
  );
}
