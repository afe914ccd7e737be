// Every test of the page, in every browser.

import { after, before, describe, test } from "node:test";
import { testFile } from "./file.js";
import { BROWSER_NAMES, launch, withPage } from "./harness.js";
import { testKeyboard } from "./keyboard.js";
import { testPhone } from "./phone.js";
import { testPlaying } from "./playing.js";
import { testWhy } from "./why.js";

for (const name of BROWSER_NAMES) {
  describe(name, () => {
    /** @type {import("puppeteer-core").Browser} */
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    for (const addTests of [testPlaying, testWhy, testKeyboard, testPhone, testFile]) {
      addTests((title, file, visit, use) => {
        const skip = name === "WebKit" && visit.downloads && "no download arrives over WebDriver";
        test(`${name}: ${title}`, { skip }, () => withPage(browser, file, visit, use));
      });
    }
  });
}
