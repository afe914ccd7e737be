// WebKitGTK's MiniBrowser over WebDriver, behind the part of Puppeteer's API that the tests use.
// Puppeteer cannot drive WebKit. A tap is a click here, as this WebDriver has no touch.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {(route: string, body?: object) => Promise<any>} Send A GET, or with a body a POST. */

const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
const LONGEST_WAIT_MS = 30_000;
/** MiniBrowser's toolbar keeps its window from being much narrower. A narrower page gets a frame. */
const NARROWEST_WINDOW = 500;

/** @type {Record<string, string>} */
const KEY_CODES = {
  Tab: "\uE004",
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/**
 * @param {string} what
 * @param {() => Promise<unknown>} isDone
 */
async function waitUntil(what, isDone) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (!(await isDone())) {
    assert(Date.now() < deadline, `timed out waiting for ${what}`);
    await sleep(50);
  }
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts the browser on an X display of its own.
 * @param {string} folder For its settings, and for copies of pages.
 */
export async function launchWebKit(folder) {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, HOME: folder },
    stdio: "ignore",
  });
  const stop = () => [driver, xvfb].forEach((child) => child.kill());
  process.on("exit", stop);

  const server = `http://127.0.0.1:${port}`;
  /** @type {Send} */
  const request = async (route, body) => {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    const response = await fetch(server + route, { ...post, signal });
    const { value } = await response.json();
    assert(response.ok, `${route}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await waitUntil("WebKitWebDriver", () => request("/status").catch(() => false));
  const { sessionId } = await request("/session", { capabilities: {} });
  /** @type {Send} */
  const send = (route, body) => request(`/session/${sessionId}${route}`, body);
  return {
    newPage: async () => new WebKitPage(send, fs.mkdtempSync(path.join(folder, "webkit-"))),
    async close() {
      await fetch(`${server}/session/${sessionId}`, { method: "DELETE" });
      stop();
    },
  };
}

/** Runs in the page, before its own script, as WebDriver reports no errors or requests. */
function recordFaults() {
  /** @type {string[]} */
  const faults = [];
  Reflect.set(window, "faults", faults);
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  // The page's policy forbids every request.
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
}

class WebKitPage {
  #send;
  #folder;
  #size = { width: 0, height: 0 };
  /** @type {Function[]} */
  #firstScripts = [recordFaults];
  /** @type {Map<string, Function>} */
  #listeners = new Map();

  /**
   * @param {Send} send
   * @param {string} folder
   */
  constructor(send, folder) {
    this.#send = send;
    this.#folder = folder;
  }

  /** @type {(event: string, listener: Function) => void} */
  on = (event, listener) => void this.#listeners.set(event, listener);
  once = this.on;

  /** @param {Function} script */
  async evaluateOnNewDocument(script) {
    this.#firstScripts.push(script);
  }

  /** @param {{width: number, height: number}} size */
  async setViewport(size) {
    this.#size = size;
    const [width, height] = [Math.max(size.width, NARROWEST_WINDOW), size.height];
    const border = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#send("/window/rect", { width: width + border[0], height: height + border[1] });
    await this.waitForFunction(`() => innerWidth === ${width} && innerHeight === ${height}`);
  }

  /**
   * Opens a copy of the file that begins with the first scripts.
   * @param {string} address
   */
  async goto(address) {
    const file = fileURLToPath(address);
    const copy = path.join(this.#folder, path.basename(file));
    const scripts = this.#firstScripts.map((script) => `<script>(${script})()</script>`).join("");
    const html = fs.readFileSync(file, "utf8");
    fs.writeFileSync(copy, html.replace("</head>", `${scripts}</head>`));
    const url = pathToFileURL(copy).href + new URL(address).hash;
    const { width, height } = this.#size;
    if (width >= NARROWEST_WINDOW) return this.#send("/url", { url });

    const framed = path.join(this.#folder, "frame.html");
    const style = `position: fixed; inset: 0; border: 0; width: ${width}px; height: ${height}px`;
    fs.writeFileSync(framed, `<!doctype html><iframe src="${url}" style="${style}"></iframe>`);
    await this.#send("/url", { url: pathToFileURL(framed).href });
    await this.#send("/frame", { id: 0 });
  }

  async close() {
    await this.#act({ type: "key", actions: [{ type: "keyUp", value: KEY_CODES.Control }] });
    for (const fault of await this.evaluate(() => Reflect.get(window, "faults") ?? [])) {
      this.#listeners.get("pageerror")?.(fault);
    }
    await this.#send("/url", { url: "about:blank" });
  }

  title = () => this.#send("/title");

  /** @type {(script: Function | string, ...args: unknown[]) => Promise<any>} */
  evaluate = async (script, ...args) => {
    // WebDriver would turn undefined into null.
    const body = `const value = (${script})(...arguments); return value === undefined ? [] : [value];`;
    const [value] = await this.#send("/execute/sync", { script: body, args });
    return value;
  };

  /** @param {Function} script It returns an element. */
  async evaluateHandle(script) {
    return this.#handle(await this.evaluate(script));
  }

  /** @type {(selector: string, script: Function, ...args: unknown[]) => Promise<any>} */
  $eval = async (selector, script, ...args) =>
    (await this.#find(selector)).evaluate(script, ...args);

  /** @type {(selector: string, script: Function) => Promise<any>} */
  $$eval = (selector, script) =>
    this.evaluate(`(selector) => (${script})([...document.querySelectorAll(selector)])`, selector);

  /** @param {string} selector */
  async $$(selector) {
    /** @type {Record<string, string>[]} */
    const elements = await this.#send("/elements", { using: "css selector", value: selector });
    return elements.map((element) => this.#handle(element));
  }

  /** @param {string} selector */
  async $(selector) {
    return (await this.$$(selector))[0] ?? null;
  }

  /** @type {(script: Function | string, options?: object, ...args: unknown[]) => Promise<void>} */
  waitForFunction = (script, _options, ...args) =>
    waitUntil(String(script), () => this.evaluate(script, ...args));

  /** @type {(selector: string, options?: {visible: boolean}) => Promise<void>} */
  waitForSelector = (selector, options) =>
    waitUntil(selector, async () => {
      const element = await this.$(selector);
      return options?.visible ? element?.evaluate("(it) => it.checkVisibility()") : element;
    });

  /** @param {string} selector */
  click = async (selector) => (await this.#find(selector)).tap();
  tap = this.click;

  /** @param {string} selector */
  focus = (selector) => this.$eval(selector, (/** @type {HTMLElement} */ it) => it.focus());

  /** @type {(selector: string, value: string) => Promise<void>} */
  select = (selector, value) => {
    /** @type {(list: HTMLSelectElement, value: string) => void} */
    const choose = (list, value) => {
      list.value = value;
      for (const type of ["input", "change"])
        list.dispatchEvent(new Event(type, { bubbles: true }));
    };
    return this.$eval(selector, choose, value);
  };

  keyboard = {
    /** @param {string} key */
    down: (key) => this.#keys(key, "keyDown"),
    /** @param {string} key */
    press: async (key) => {
      // A key that opens a real prompt never returns, so the answer is put in place first.
      const answerWith = (/** @type {string} */ text) => void (window.prompt = () => text);
      const accept = (/** @type {string} */ text) => this.evaluate(answerWith, text);
      await this.#listeners.get("dialog")?.({ accept });
      await this.#keys(key, "keyDown", "keyUp");
    },
  };

  mouse = {
    /** @type {(x: number, y: number, options?: {count: number}) => Promise<void>} */
    click: (x, y, options) => {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const clicks = Array(options?.count ?? 1).fill(click);
      return this.#act({ type: "pointer", actions: [move, ...clicks.flat()] });
    },
  };

  /** @type {(key: string, ...types: string[]) => Promise<void>} */
  #keys = (key, ...types) => {
    const actions = types.map((type) => ({ type, value: KEY_CODES[key] ?? key }));
    return this.#act({ type: "key", actions });
  };

  /** @param {{type: string, actions: object[]}} device */
  #act(device) {
    return this.#send("/actions", { actions: [{ id: device.type, ...device }] });
  }

  /** @param {string} selector */
  async #find(selector) {
    const element = await this.$(selector);
    assert(element, `nothing matches ${selector}`);
    return element;
  }

  /** @param {Record<string, string>} element */
  #handle(element) {
    return {
      /** @type {(script: Function | string, ...args: unknown[]) => Promise<any>} */
      evaluate: (script, ...args) => this.evaluate(script, element, ...args),
      tap: () => this.#send(`/element/${element[ELEMENT_KEY]}/click`, {}),
    };
  }
}
