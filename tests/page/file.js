// The page as a file: its download, users' text in it, and what shows when it cannot open.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTILE, HOSTILE_TEXT, LOST, NAMED } from "./games.js";
import { downloads, exported, minetape, saved } from "./harness.js";
import { textOf } from "./probes.js";

/**
 * The download must arrive under `name`, and be the game.
 * @param {import("puppeteer-core").Page} page
 * @param {string} name
 * @param {string} replay
 */
async function assertDownloads(page, name, replay) {
  const file = path.join(downloads, name);
  await page.click("#download");
  // Firefox first makes an empty file of that name.
  for (let tries = 0; !fs.statSync(file, { throwIfNoEntry: false })?.size; tries++) {
    assert(tries < 300, `${name} is not among ${fs.readdirSync(downloads)}`);
    await sleep(100);
  }
  assert.equal(minetape("show", file, "--all"), minetape("show", replay, "--all"));
  fs.rmSync(file);
}

/** @param {import("./harness.js").PageTest} test */
export function testFile(test) {
  const download = { downloads: true };
  for (const name of ["my real win", "partie-été"]) {
    test(
      `the download of ${name}.html has its name`,
      exported(LOST, `${name}.html`),
      download,
      (page) => assertDownloads(page, `${name}.mtape`, LOST),
    );
  }

  test(
    "a game's own name is its title and its download's",
    exported(NAMED),
    download,
    async (page) => {
      assert.match(await page.title(), /^Première victoire · /);
      assert.equal(await textOf(page, "#title"), "Première victoire");
      await assertDownloads(page, "Première victoire.mtape", NAMED);
    },
  );

  test("names and notes stay text", exported(HOSTILE), { hash: "#1" }, async (page) => {
    for (const id of ["#title", "#player", "#game-note", "#note-text"]) {
      assert.equal(await textOf(page, id), HOSTILE_TEXT);
    }
    assert.equal(await page.$("img"), null);
  });

  const whole = fs.readFileSync(exported(LOST), "utf8");
  const trouble = { waitFor: "#trouble" };
  for (const share of [0.02, 0.5, 0.99]) {
    const file = saved(`cut-${share}.html`, whole.slice(0, whole.length * share));
    test(`a file cut off at ${share} of its length says so`, file, trouble, async (page) => {
      assert.match((await textOf(page, "#trouble")) ?? "", /cut off/);
    });
  }

  const damaged = saved("damaged.html", whole.replace(/(octet-stream">.{99}).{8}/, "$1"));
  test(
    "a damaged file says so",
    damaged,
    { waitFor: "#trouble a", logs: /ReadableStream/ },
    async (page) => {
      assert.match((await textOf(page, "#trouble")) ?? "", /damaged/);
    },
  );

  const oldBrowser = {
    ...download,
    prepare: () => Reflect.set(CSS, "supports", () => false),
    waitFor: "#trouble a",
  };
  test("an old browser is told so, and gets the game", exported(LOST), oldBrowser, async (page) => {
    assert.match((await textOf(page, "#trouble")) ?? "", /too old/);
    await assertDownloads(page, "expert-lost.mtape", LOST);
  });
}
