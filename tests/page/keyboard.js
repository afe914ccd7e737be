// The keyboard alone reaches everything.

import assert from "node:assert/strict";
import { LARGE, LONG_NOTES, LOST, WON } from "./games.js";
import { exported } from "./harness.js";
import { assertSelected, focusOf, press, stepOf, textOf } from "./probes.js";

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} id
 */
async function tabTo(page, id) {
  for (let tabs = 0; (await focusOf(page)) !== id; tabs++) {
    assert(tabs < 30, `Tab does not reach #${id}`);
    await press(page, "Tab");
  }
}

/** @param {import("./harness.js").PageTest} test */
export function testKeyboard(test) {
  test("the keys are the terminal's", exported(WON), { hash: "#100" }, async (page) => {
    /** @type {[import("puppeteer-core").KeyInput[], number][]} */
    const strides = [
      [["ArrowRight", "l", "d", "ArrowDown", "j", "s"], 1],
      [["ArrowLeft", "h", "a", "ArrowUp", "k", "w"], -1],
      [["PageDown", "L", "D"], 10],
      [["PageUp", "H", "A"], -10],
    ];
    for (const [keys, stride] of strides) {
      const before = await stepOf(page);
      await press(page, ...keys);
      assert.equal(await stepOf(page), before + keys.length * stride, keys.join());
    }
    page.once("dialog", (dialog) => dialog.accept("42"));
    await press(page, "g");
    await assertSelected(page, 42);
  });

  test("rows are chosen in the list, filtered or not", exported(LOST), {}, async (page) => {
    await tabTo(page, "moves");
    await press(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp");
    await assertSelected(page, 2);
    await page.focus("#key-filter");
    await press(page, " ", "Tab", "ArrowDown", "Enter");
    await assertSelected(page, 15);
    assert.match((await textOf(page, "#slide-title")) ?? "", /guess|50\/50/);
  });

  test("a long note scrolls", exported(LONG_NOTES), { hash: "#1" }, async (page) => {
    for (const id of ["game-note", "note"]) {
      await tabTo(page, id);
      await press(page, "ArrowDown", "PageDown");
      await page.waitForFunction((id) => document.getElementById(id)?.scrollTop, {}, id);
      assert.equal(await stepOf(page), 1);
    }
    await press(page, "ArrowRight");
    await assertSelected(page, 2);
  });

  test("a zoomed board pans both ways", exported(LARGE), { hash: "#1" }, async (page) => {
    await press(page, "z");
    await tabTo(page, "board-pane");
    await press(page, "ArrowRight", "ArrowDown");
    assert(await page.$eval("#board-pane", (pane) => pane.scrollLeft > 0 && pane.scrollTop > 0));
    assert.equal(await stepOf(page), 1);
  });

  test(
    "the focus outlives a button that is spent or hidden",
    exported(LOST),
    { hash: "#49" },
    async (page) => {
      await tabTo(page, "why");
      await press(page, "Enter");
      assert.equal(await focusOf(page), "why");
      await tabTo(page, "slide-on");
      while (await page.$("#slide-on[aria-disabled=false]")) await press(page, "Enter");
      assert.equal(await focusOf(page), "slide-on");
      await press(page, "Escape");
      assert.equal(await focusOf(page), "why");
      await press(page, "Home");
      assert.equal(await focusOf(page), "why");
    },
  );

  test("Space plays after the mouse has used a control", exported(WON), {}, async (page) => {
    for (const control of ["#key-filter", "#theme", "#timeline", "#speed"]) {
      // A headless browser draws no list of options, so a choice is made as a click on one would.
      if (control === "#speed") await page.focus(control).then(() => page.select(control, "0.5"));
      else await page.click(control);
      await press(page, " ");
      assert(await page.$("#play[aria-label=Pause]"), control);
      // WebKit has no `:open`.
      if (await page.evaluate(() => CSS.supports("selector(:open)"))) {
        assert.equal(await page.$("select:open"), null);
      }
      await press(page, " ");
      assert(await page.$("#play[aria-label=Play]"), control);
    }
  });
}
