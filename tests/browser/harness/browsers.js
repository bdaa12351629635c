// Runs a file's tests in Chromium and in Firefox, each launched once.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, describe, it } from "node:test";
import puppeteer from "puppeteer-core";

import { scratch } from "./files.js";
import { Tab } from "./tab.js";

/** @typedef {"chromium" | "firefox"} BrowserName */
/** @typedef {{name: string, width: number, height: number, hasTouch: boolean}} Device */
/** @typedef {(address: string, device?: Device) => Promise<Tab>} Open */
/** @typedef {(open: Open, context: import("node:test").TestContext) => Promise<void>} Body */
/** @typedef {(title: string, body: Body) => void} Test */

/** @type {Device} */
export const DESKTOP = { name: "desktop", width: 1280, height: 760, hasTouch: false };
/** @type {Device} */
export const PHONE = { name: "phone", width: 375, height: 667, hasTouch: true };

/** A loaded machine may need this long for one step. */
const PATIENCE = 120_000;

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return found ?? assert.fail(`${names.join(" or ")} is not on PATH`);
}

/** Neither browser looks up a name or calls home.
 * @type {Record<BrowserName, () => import("puppeteer-core").LaunchOptions>} */
const OPTIONS = {
  chromium: () => ({
    executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // Chromium will not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "dom.ipc.processPrelaunch.enabled": false,
      "dom.push.connection.enabled": false,
      "dom.w3c_touch_events.enabled": 1,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  }),
};

/** Declares tests once for each browser, or for those that BROWSERS names. The tabs that one test opens
 * share their storage with each other and with no other test. An error in any of them fails the test.
 * @param {(test: Test, browser: BrowserName) => void} declare */
export function inEachBrowser(declare) {
  const names = /** @type {BrowserName[]} */ (process.env.BROWSERS?.split(",") ?? Object.keys(OPTIONS));
  for (const name of names) {
    assert(name in OPTIONS, `BROWSERS names ${name}, which is neither chromium nor firefox`);
    describe(name, () => {
      /** @type {Promise<import("puppeteer-core").Browser> | undefined} */
      let launched;
      const launch = () => (launched ??= puppeteer.launch({ ...OPTIONS[name](), timeout: PATIENCE }));
      after(async () => (await launched)?.close());
      declare((title, body) => it(title, async (context) => run(await launch(), name, (open) => body(open, context))), name);
    });
  }
}

/** @param {import("puppeteer-core").Browser} browser @param {BrowserName} name
 * @param {(open: Open) => Promise<void>} body */
async function run(browser, name, body) {
  const downloads = mkdtempSync(scratch("downloads-"));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: downloads } });
  /** @type {Tab[]} */
  const tabs = [];
  const errors = () => tabs.flatMap((tab) => tab.errors);
  try {
    await body(async (address, device = DESKTOP) => {
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE);
      const tab = new Tab(page, name, device, downloads);
      tabs.push(tab);
      await tab.resize(device);
      await tab.goto(address);
      return tab;
    });
  } catch (failure) {
    if (errors().length) throw new Error(`the page reported: ${errors().join("; ")}`, { cause: failure });
    throw failure;
  } finally {
    await context.close();
  }
  assert.deepEqual(errors(), [], "the page reported errors");
}
