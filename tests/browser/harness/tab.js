// One tab, and what a reader can do in it. For anything else there is puppeteer's `page`.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { ROOT } from "./files.js";

/** @typedef {import("./browsers.js").Device} Device */
/** @typedef {import("puppeteer-core").KeyInput} Key */
/** @typedef {{x: number, y: number}} Point */

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SCREENSHOTS = process.env.SCREENSHOTS ?? join(ROOT, "target/screenshots");

/** Tries a check until it stops throwing, and returns its value.
 * @template T @param {() => T | Promise<T>} check @returns {Promise<T>} */
export async function eventually(check, milliseconds = 30_000) {
  for (const end = Date.now() + milliseconds; ; await sleep(50)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}

export class Tab {
  /** Uncaught errors, errors on the console, and requests that leave the page's origin. A test that
   * expects one takes it out. @type {string[]} */
  errors = [];
  /** A page from a file has no origin, and may ask for nothing. */
  origin = "";

  /** @param {import("puppeteer-core").Page} page @param {string} browser @param {Device} device @param {string} downloads */
  constructor(page, browser, device, downloads) {
    this.page = page;
    this.browser = browser;
    this.device = device;
    this.downloads = downloads;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => {
      const url = new URL(request.url());
      const isOwn = url.protocol === "file:" ? request.isNavigationRequest() : url.origin === this.origin;
      if (/^(file|https?|wss?):/.test(url.protocol) && !isOwn) this.errors.push(`a request for ${url}`);
    });
  }

  /** @param {string} address A URL, or the absolute path of a file. */
  async goto(address) {
    const url = isAbsolute(address) ? pathToFileURL(address) : new URL(address);
    this.origin = url.origin;
    await this.page.goto(url.href);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Chromium reloads the page if touch is gained or lost. @param {Device} device */
  async resize(device) {
    const { width, height, hasTouch } = (this.device = device);
    await this.page.setViewport({ width, height, hasTouch, isMobile: hasTouch });
  }

  /** Waits until what was asked of the page has been drawn. */
  async settle() {
    await this.page.bringToFront();
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** The middle of an element, which is scrolled into sight if need be. It fails if another covers it.
   * @param {string | Point} target A selector, or a point of the window. @returns {Promise<Point>} */
  async pointOf(target) {
    if (typeof target !== "string") return target;
    return eventually(() =>
      this.page.$eval(target, (element) => {
        for (const block of /** @type {const} */ ([null, "center"])) {
          if (block) element.scrollIntoView({ block, behavior: "instant" });
          const box = element.getClientRects()[0] ?? new DOMRect(-1, -1);
          const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
          if (element.contains(document.elementFromPoint(x, y))) return { x, y };
        }
        throw new Error(`hidden or covered: ${element.outerHTML.slice(0, 200)}`);
      }),
    );
  }

  /** Taps on a device with touch, and clicks on another. @param {string | Point} target */
  async tap(target) {
    const { x, y } = await this.pointOf(target);
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  /** Moves one finger or several at once, each from one point to another. @param {[Point, Point][]} strokes */
  async swipe(...strokes) {
    const fingers = [];
    for (const [{ x, y }] of strokes) fingers.push(await this.page.touchscreen.touchStart(x, y));
    for (const share of [0.25, 0.5, 0.75, 1]) {
      for (const [index, [from, to]] of strokes.entries()) {
        await fingers[index].move(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
      }
    }
    for (const finger of fingers) await finger.end();
    await this.settle();
  }

  /** Presses keys in turn. @param {string[]} chords Such as "j", "Enter" or "Shift+Tab". */
  async press(...chords) {
    for (const chord of chords) {
      const keys = /** @type {Key[]} */ (chord.split(/\+(?!$)/));
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
    await this.settle();
  }

  /** Replaces the value of a field at once, as pasting does, and leaves the focus there.
   * @param {string} selector @param {string} value */
  async fill(selector, value) {
    const set = (/** @type {Element} */ field, /** @type {string} */ value) => {
      Object.assign(/** @type {HTMLElement} */ (field), { value }).focus();
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    };
    await this.page.$eval(selector, set, value);
    await this.settle();
  }

  /** The text of each element that matches. @param {string} selector */
  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((element) => element.textContent ?? ""));
  }

  /** Waits until an element that matches holds this text. @param {string} selector @param {string | RegExp} wanted */
  shows(selector, wanted) {
    return eventually(async () => {
      const texts = await this.texts(selector);
      const isShown = texts.some((text) => (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)));
      assert(isShown, `${selector} should show ${wanted}, and shows ${JSON.stringify(texts).slice(0, 1000)}`);
    });
  }

  /** Whether the middle of an element is in the window, with nothing over it. @param {string} selector */
  isInSight(selector) {
    return this.page.$eval(selector, (element) => {
      const box = element.getClientRects()[0] ?? new DOMRect(-1, -1);
      return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    });
  }

  /** The file that an action downloads. @param {() => Promise<unknown>} action */
  async download(action) {
    for (const old of readdirSync(this.downloads)) rmSync(join(this.downloads, old));
    await action();
    return eventually(() => {
      const names = readdirSync(this.downloads);
      assert(names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]), `no whole download among [${names}]`);
      const bytes = readFileSync(join(this.downloads, names[0]));
      assert(bytes.length, "the download is empty");
      return { name: names[0], bytes, text: bytes.toString() };
    });
  }

  /** Fails if the page scrolls sideways, or axe-core finds a serious fault in it. */
  async assertAccessible() {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= this.device.width, `the page is ${width} pixels wide`);
    await this.page.evaluate(`globalThis.axe || (() => { ${AXE} })(); 0`);
    const report = await this.page.evaluate(`axe.run({ resultTypes: ["violations"] }).then((it) => JSON.stringify(it.violations))`);
    /** @type {import("axe-core").Result[]} */
    const violations = JSON.parse(String(report));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html} ${nodes[0].failureSummary}`), []);
  }

  /** Saves NAME-BROWSER-DEVICE-SCHEME.png, and checks accessibility, in light and in dark. Firefox has
   * only light, since WebDriver BiDi cannot change its scheme. @param {string} name */
  async review(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    const canSwitch = this.browser === "chromium";
    for (const scheme of canSwitch ? ["dark", "light"] : ["light"]) {
      if (canSwitch) await this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      await this.settle();
      const file = [name, this.browser, this.device.name, scheme].join("-");
      await this.page.screenshot({ path: `${join(SCREENSHOTS, file)}.png`, captureBeyondViewport: false });
      await this.assertAccessible();
    }
  }
}
