// The package in a page and in a worker.
/* global arsis, marks */

import assert from "node:assert/strict";
import { after } from "node:test";

import { inEachBrowser, serve, written } from "../../../tests/browser/harness/index.js";
import { PROJECT } from "./installed.js";

const TEXT = `
  <h1>Ἰλιάς</h1>
  <p>μῆνιν ἄειδε θε<b>ὰ</b><sup class="note">α</sup>
     Πηληϊάδεω Ἀχιλῆος<br>οὐλομένην, ἣ μυ<i>ρί’ Ἀχαι</i>οῖς ἄλγε’ ἔθηκε,</p>
  <div id="last">πολλὰς δ’ ἰφθίμους ψῡχὰς Ἄϊδι προΐαψεν</div>
  <p title="χώρα"><code>χώρα</code> <span contenteditable="">χώρα</span> <span hidden="">χώρα</span></p>`;

written("project/worker.js", `import { load } from "./node_modules/arsis/lib/index.js";
  postMessage((await load({ model: "small", languages: null, engine: "fast" })).macronize("ἡ χώρα"));`);
written("project/index.html", `<!doctype html><meta charset="utf-8"><title>A reader</title>
  <script type="importmap">{"imports": {"arsis": "./node_modules/arsis/lib/index.js"}}</script>
  <script type="module">import { load } from "arsis"; Object.assign(window, { load, arsis: await load() });</script>
  <main>${TEXT}</main>`);
const server = await serve(PROJECT);
after(server.close);

async function loaded(open) {
  server.requests.length = 0;
  const { page } = await open(server.url);
  await page.waitForFunction(() => window.arsis);
  return page;
}

const fetched = () => server.requests.filter((path) => /\.(wasm|arsis)$/.test(path)).map((path) => path.split("/").at(-1)).sort();

inEachBrowser((test) => {
  test("each file is fetched once, and the readers only for a document", async (open) => {
    const page = await loaded(open);
    assert.equal(await page.evaluate(async () => (await window.load()).macronize("ἡ χώρα")), "ἡ χώρᾱ");
    assert.deepEqual(fetched(), ["engine.wasm", "greek.arsis", "languages.arsis"]);
    const read = async () => new TextDecoder().decode((await arsis.open(new File(["ἡ *χώρα*"], "a.md"))).macronize());
    for (let round = 0; round < 2; round++) assert.equal(await page.evaluate(read), "ἡ *χώρᾱ*");
    assert.deepEqual(fetched(), ["documents.wasm", "engine.wasm", "greek.arsis", "languages.arsis"]);

    server.requests.length = 0;
    const inWorker = () =>
      new Promise((done, fail) => Object.assign(new Worker("worker.js", { type: "module" }), { onmessage: ({ data }) => done(data), onerror: fail }));
    assert.equal(await page.evaluate(inWorker), "ἡ χώρᾱ");
    assert.deepEqual(fetched(), ["engine-fast.wasm", "greek-small.arsis"]);
  });

  test("a live page is marked in place, and the marks come off", async (open) => {
    const page = await loaded(open);
    const markup = () => page.$eval("main", (main) => main.innerHTML);
    const selected = await page.$eval("main", (main) => {
      const last = document.getElementById("last").firstChild;
      getSelection().setBaseAndExtent(last, 0, last, 18);
      window.marks = arsis.markPage(main, { skip: ".note" });
      return [String(getSelection()), last.isConnected, marks.count];
    });
    assert.deepEqual(selected, ["πολλᾱ̀ς δ’ ἰφθῑ́μους", true, 5]);
    const wanted = TEXT.replace("<b>ὰ", "<b>ᾱ̀").replace("μυ<", "μῡ<").replace("πολλὰς δ’ ἰφθίμους ψῡχὰς", "πολλᾱ̀ς δ’ ἰφθῑ́μους ψῡχᾱ̀ς");
    assert.equal(await markup(), wanted);

    const tapped = await page.$eval("b", (bold) => {
      const { text, range, metre, syllables } = marks.wordAt(bold.firstChild, 0);
      return [text, String(range), metre, syllables[1].vowel.basis];
    });
    assert.deepEqual(tapped, ["θεὰ", "θεᾱ̀", "hexameter", "metre"]);

    assert.deepEqual(await page.evaluate(() => [marks.remove(), String(getSelection())]), [0, "πολλὰς δ’ ἰφθίμους"]);
    assert.equal(await markup(), TEXT);
  });

  test("text that the page has changed since is left alone", async (open) => {
    const page = await loaded(open);
    const left = await page.$eval("#last", (last) => {
      const marks = arsis.markPage(last);
      last.firstChild.data = "ἄλλο";
      return [marks.remove(), last.textContent];
    });
    assert.deepEqual(left, [1, "ἄλλο"]);
  });
});
