// Pages that the real program has written, in headless Chromium.
// MINETAPE and CHROMIUM name the two programs, if they are not in the usual places.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const LOST = "replays/expert-lost.mtape";
const WON = "replays/bot-expert-won.mtape";
const SHORT = "replays/beginner-won.mtape";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "minetape-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/** @param {string} name */
function onPath(name) {
  const places = (process.env.PATH ?? "").split(path.delimiter);
  const found = places.map((place) => path.join(place, name)).find(fs.existsSync);
  assert(found, `${name} is not installed`);
  return found;
}

/** @param {...string} args */
function minetape(...args) {
  const env = { ...process.env, MINETAPE_HOME: path.join(folder, "home") };
  const program = process.env.MINETAPE ?? "target/debug/minetape";
  return execFileSync(program, args, { env, encoding: "utf8" });
}

/** @param {...string} args */
function jsonLines(...args) {
  const lines = minetape(...args, "--json").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/**
 * Opens the page of a replay for `use`. Any error in it, or any request, fails the test.
 * @param {string} replay
 * @param {BrowserContextOptions & {hash?: string}} options
 * @param {(page: Page) => Promise<void>} use
 */
async function withPage(replay, { hash = "#0", ...options }, use) {
  const file = path.join(folder, "shared.html");
  minetape("convert", replay, file, "--force");
  assert(fs.statSync(file).size < 300_000);
  const address = pathToFileURL(file).href;
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  try {
    await page.goto(address + hash);
    await page.locator("#page").waitFor();
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** @param {Page} page */
async function stepOf(page) {
  return Number(await page.locator("#timeline").inputValue());
}

/** @param {Page} page */
function marksOf(page) {
  return page.$$eval("#marks use", (marks) =>
    marks.map((mark) => mark.getAttribute("href")).join(),
  );
}

/**
 * Waits until the page has seen to a change of address.
 * @param {Page} page
 * @param {number} step
 */
async function followLink(page, step) {
  await page.evaluate((hash) => (location.hash = hash), `#${step}`);
  await page.locator("#position", { hasText: new RegExp(`^${step} /`) }).waitFor();
}

/**
 * Presses a key `times` times. Returns the face of every cell, at first and after each press.
 * @param {Page} page
 * @param {string} key
 * @param {number} times
 */
function boardsWhilePressing(page, key, times) {
  return page.evaluate(
    ({ key, times }) => {
      /** @param {Element} cell */
      const face = (cell) =>
        document.getElementById(cell.getAttribute("href")?.slice(1) ?? "")?.dataset.face;
      const board = () => Array.from(document.querySelectorAll("#cells use"), face).join("");
      const press = () => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      return [board(), ...Array.from({ length: times }, () => (press(), board()))];
    },
    { key, times },
  );
}

/**
 * What `show` prints, with the mines that a board gives away once its game is over.
 * @param {{rows: string[], outcome: string}} step
 * @param {string[]} layout
 */
function expectedBoard({ rows, outcome }, layout) {
  const mines = layout.join("");
  return Array.from(rows.join(""), (symbol, cell) => {
    if (symbol === "0") return ".";
    if (outcome === "unfinished") return symbol;
    if (symbol === "F") return mines[cell] === "*" ? "F" : "!";
    if (mines[cell] !== "*" || symbol === "X") return symbol;
    return outcome === "won" ? "F" : "*";
  }).join("");
}

for (const replay of [LOST, WON, SHORT]) {
  test(`at every step of ${replay}, both ways, the board is that of show`, () =>
    withPage(replay, {}, async (page) => {
      const [{ layout }] = jsonLines("info", replay);
      const boards = jsonLines("show", replay, "--all").map((step) => expectedBoard(step, layout));
      const moves = boards.length - 1;
      assert.deepEqual(await boardsWhilePressing(page, "ArrowRight", moves), boards);
      assert.deepEqual(await boardsWhilePressing(page, "ArrowLeft", moves), boards.toReversed());
    }));
}

test("it plays by itself to the end, at a chosen speed", () =>
  withPage(SHORT, { hash: "" }, async (page) => {
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await page.getByLabel("Speed").selectOption("16");
    await page.keyboard.press("+");
    assert.equal(await page.getByLabel("Speed").inputValue(), "32");
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.equal(await stepOf(page), jsonLines("info", SHORT)[0].moves);
  }));

test("an address leads to its move, and follows the move on show", () =>
  withPage(WON, { hash: "#112" }, async (page) => {
    assert.equal(await stepOf(page), 112);
    assert(await page.locator("#pointer").isVisible());
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForURL(/#102$/);
    await followLink(page, 7);
    assert.match(await page.locator("#figures").innerText(), /3BV\/s/);
  }));

test("the mouse seeks on the list, the timeline and the pace graph", () =>
  withPage(LOST, {}, async (page) => {
    await page.locator("#moves li").nth(2).click();
    assert.equal(await stepOf(page), 3);
    for (const id of ["#timeline", "#pace-graph"]) {
      await page.getByRole("button", { name: "To the start" }).click();
      assert.equal(await stepOf(page), 0);
      await page.locator(id).click();
      assert(Math.abs((await stepOf(page)) - 25) < 12, id);
    }
  }));

test("on a phone it fits, and a finger walks through why the game was lost", () =>
  withPage(LOST, PHONE, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.getByRole("button", { name: "To the end" }).tap();
    await page.getByRole("button", { name: "Why?" }).tap();
    assert.equal(await stepOf(page), 48);
    assert.match(await page.locator("#verdict").innerText(), /^Needless guess/);
    const slide = () => Promise.all([page.innerText("#slide-text"), marksOf(page)]);
    const [text, marks] = await slide();
    assert.match(text, /is safe/);
    await page.getByRole("button", { name: "The next reason" }).tap();
    const [nextText, nextMarks] = await slide();
    assert(nextText !== text && nextMarks !== marks && nextMarks !== "");
    assert(await page.locator("#board-pane.zoomed").isVisible());
  }));

test("it is light or dark as the system is, or as its button says", () =>
  withPage(SHORT, { colorScheme: "dark" }, async (page) => {
    const colours = () =>
      page.evaluate(() => [
        getComputedStyle(document.body).backgroundColor,
        getComputedStyle(document.querySelector("#tile-0 rect") ?? document.body).fill,
      ]);
    const dark = await colours();
    await page.emulateMedia({ colorScheme: "light" });
    assert((await colours()).every((colour, place) => colour !== dark[place]));
    await page.getByRole("button", { name: "Light or dark" }).click();
    assert.deepEqual(await colours(), dark);
  }));

test("the download is the game", () =>
  withPage(LOST, {}, async (page) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    assert.equal(download.suggestedFilename(), "shared.mtape");
    assert.equal(minetape("show", await download.path(), "--all"), minetape("show", LOST, "--all"));
  }));

test("a name and a note stay text", async () => {
  const hostile = `</script><img src=x onerror="console.log(1)"><!-- {{game}} &amp; 扫雷`;
  const replay = path.join(folder, "hostile.json");
  const game = JSON.parse(minetape("convert", SHORT, "-", "--to", "json"));
  const notes = [0, 2].map((step) => ({ step, text: hostile }));
  fs.writeFileSync(replay, JSON.stringify({ ...game, player: hostile, notes }));
  await withPage(replay, {}, async (page) => {
    assert(!(await page.locator("#note").isVisible()));
    await followLink(page, 2);
    for (const id of ["#player", "#game-note", "#note-text"]) {
      assert.equal(await page.locator(id).innerText(), hostile);
    }
    assert.equal(await page.locator("img").count(), 0);
  });
});
