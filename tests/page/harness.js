// Writes pages with the real program, and opens them from file:// in a browser.
// MINETAPE, CHROMIUM and FIREFOX name the programs, if they are not in the usual places.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { launchWebKit } from "./webkit.js";

/** @import { Browser, LaunchOptions, Page } from "puppeteer-core" */

/**
 * @typedef {object} Visit
 * @property {string} [hash]
 * @property {{width: number, height: number}} [size]
 * @property {() => void} [prepare] It runs in the page, before the page's own script.
 * @property {string} [waitFor] What must show before the test begins.
 * @property {boolean} [downloads] Whether the test needs a download to arrive.
 * @property {RegExp} [logs] What the browser may complain of.
 *
 * Adds a test, which is given the open page.
 * @typedef {(title: string, file: string, visit: Visit, use: PageUse) => void} PageTest
 * @typedef {(page: Page) => Promise<void>} PageUse
 */

export const DESKTOP = { width: 1366, height: 768 };
export const PHONE = { width: 320, height: 568 };
export const LANDSCAPE = { width: 667, height: 320 };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "minetape-page-"));
export const downloads = path.join(folder, "downloads");
fs.mkdirSync(downloads);
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

/** @type {Record<string, () => LaunchOptions>} */
const BROWSERS = {
  Chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    // Its sandbox refuses to run as root, as in a container.
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    extraPrefsFirefox: {
      // A dark system, as Chromium's is light.
      "layout.css.prefers-color-scheme.content-override": 0,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  }),
};
export const BROWSER_NAMES = [...Object.keys(BROWSERS), "WebKit"];

/**
 * @param {string} name
 * @returns {Promise<Browser>}
 */
export function launch(name) {
  if (name === "WebKit") return /** @type {Promise<any>} */ (launchWebKit(folder));
  return puppeteer.launch({ ...BROWSERS[name](), timeout: 120_000 });
}

/** @param {string} name */
function onPath(name) {
  const places = (process.env.PATH ?? "").split(path.delimiter);
  const found = places.map((place) => path.join(place, name)).find(fs.existsSync);
  assert(found, `${name} is not installed`);
  return found;
}

/** @param {...string} args */
export function minetape(...args) {
  const env = { ...process.env, MINETAPE_HOME: path.join(folder, "home") };
  const program = process.env.MINETAPE ?? "target/debug/minetape";
  return execFileSync(program, args, { env, encoding: "utf8", maxBuffer: Infinity });
}

/** @param {...string} args */
export function jsonLines(...args) {
  const lines = minetape(...args, "--json").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saved(name, text) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, text);
  return file;
}

/**
 * @param {string} replay
 * @param {string} name
 */
export function exported(replay, name = `${path.parse(replay).name}.html`) {
  const file = path.join(folder, name);
  if (!fs.existsSync(file)) minetape("convert", replay, file);
  assert(fs.statSync(file).size < 300_000);
  return file;
}

/**
 * Opens a page for `use`. Any error in it, or any request, fails the test.
 * @param {Browser} browser
 * @param {string} file
 * @param {Visit} visit
 * @param {PageUse} use
 */
export async function withPage(browser, file, visit, use) {
  const { hash = "#0", size = DESKTOP, prepare, waitFor = "#page" } = visit;
  const address = pathToFileURL(file).href;
  const page = await browser.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !url.startsWith("data:")) faults.push(url);
  });
  try {
    await page.setViewport({ ...size, hasTouch: size !== DESKTOP });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address + hash);
    await page.waitForSelector(waitFor, { visible: true });
    await use(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(
    faults.filter((fault) => !visit.logs?.test(fault)),
    [],
  );
}
