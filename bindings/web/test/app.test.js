// The app, used as a reader would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import { DESKTOP, PHONE, ROOT, arsis, eventually, inEachBrowser, serve, written } from "../../../tests/browser/harness/index.js";
import { SAMPLES } from "./samples.js";

const SITE = join(ROOT, "bindings/web/dist/site");
const PLAY = join(ROOT, "../shared/data/greek/editions/sophocles-oedipus.xml");
const example = (name) => readFileSync(join(SITE, "examples", name), "utf8");
const server = await serve(SITE);
after(server.close);

async function started(open, device = DESKTOP, url = server.url) {
  const tab = await open(url, device);
  await tab.shows("#status", /^$/);
  assert.deepEqual(await tab.texts("#problems p"), []);
  return tab;
}

const verses = (tab) => tab.texts(".verse > [lang]");
const shown = (tab, wanted) => tab.shows(".verse > [lang]", wanted);
const valueOf = (tab, selector) => tab.page.$eval(selector, (field) => field.value);

/** Taps the syllable whose vowel is at the end of some letters, the first time that they occur. */
async function tapAfter(tab, letters) {
  await tab.press("Escape");
  const place = await tab.page.$$eval(".verse > [lang]", (all, letters) => {
    const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
    for (const verse of all) {
      let before = "";
      for (const node of verse.childNodes) {
        before += plain(node.textContent);
        if (node.matches?.("b, i") && before.endsWith(letters)) {
          return `#${CSS.escape(verse.parentNode.id)} > [lang] > :nth-child(${[...verse.children].indexOf(node) + 1})`;
        }
      }
    }
  }, letters);
  await tab.tap(place ?? assert.fail(`no syllable ends ${letters}`));
}

function drop(tab, name, bytes) {
  const dispatch = (name, encoded) => {
    const event = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer: new DataTransfer() });
    event.dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0))], name));
    document.body.dispatchEvent(event);
  };
  return tab.page.evaluate(dispatch, name, Buffer.from(bytes).toString("base64"));
}

async function downloaded(tab, ...buttons) {
  await tab.tap("#show-downloads");
  const files = [];
  for (const button of buttons) files.push(await tab.download(() => tab.tap(button)));
  await tab.tap("#close-downloads");
  return files;
}

inEachBrowser((test) => {
  for (const device of [DESKTOP, PHONE]) {
    test(`an example is corrected, kept and downloaded on a ${device.name}`, async (open) => {
      const tab = await started(open, device);
      await tab.review("app-start");
      await tab.tap("[value='Antigone.txt']");
      await shown(tab, "κάρᾱ");

      await tapAfter(tab, "χωρει, περι");
      await tab.shows("#why", /Rule/);
      await tab.tap("#read-weight");
      await tab.shows("[data-correction=corrected]", "χωρεῖ");
      await tab.review("app-correction");

      await tapAfter(tab, "σπειραισι δι");
      await tab.tap("#make-long");
      await shown(tab, "δῑκτυ");
      const height = () => tab.page.$$eval("[data-correction]", (all) => all.at(-1).getBoundingClientRect().top);
      const before = await height();
      await tab.reload();
      await shown(tab, "δῑκτυ");
      await eventually(async () => assert(Math.abs((await height()) - before) < 3, "the place is kept"));

      const [marked, corrections] = await downloaded(tab, "#get-marked", "#get-corrections");
      assert.deepEqual([marked.name, corrections.text.match(/^\w+:/gm)], ["Antigone-marked.txt", ["lyric:", "lyric:"]]);
      assert.match(marked.text, /δῑκτυ/);
      assert.equal(marked.text, arsis(["macronize", "--corrections", written("corrections.txt", corrections.text)], example("Antigone.txt")));
    });
  }

  test("doubtful vowels are walked through and settled by keyboard", async (open) => {
    const tab = await started(open);
    await tab.page.focus("[value='Anabasis.txt']");
    await tab.press("Enter");
    await tab.shows("#review", /^\d+ doubtful/);
    const count = parseInt((await tab.texts("#review"))[0]);
    await tab.press("Tab", "Enter");
    for (let left = count - 1; left >= 0; left--) {
      await tab.shows("#why", "Rule");
      await tab.press("s");
      await tab.shows("#review", new RegExp(`^${left || "None"} doubtful`));
      await tab.press("n");
    }
    await tab.press("Control+z");
    await tab.shows("#review", /^1 doubtful/);
  });

  test("a length holds for a word everywhere, and an impossible one is refused", async (open) => {
    const tab = await started(open, PHONE);
    await tab.fill("#pasted", "ὁ σατράπης ἦλθε πρὸς τὸν βασιλέα καὶ εἶπεν ὅτι οὐ βούλεται.\nκαὶ πάλιν ὁ σατράπης ἀπῆλθεν εἰς τὴν πόλιν μετὰ τῶν φίλων.");
    await shown(tab, "σατράπης");
    await tapAfter(tab, "σατρα");
    await tab.tap("#every-time");
    await tab.tap("#make-long");
    await eventually(async () => assert.equal((await verses(tab)).filter((it) => it.includes("σατρᾱ́πης")).length, 2));
    assert.equal((await downloaded(tab, "#get-words"))[0].text, "σατρά_πης\n");

    await tab.fill("#pasted", example("Iliad.txt"));
    await shown(tab, "θεᾱ̀");
    await tapAfter(tab, "Πηληιαδεω Α");
    await tab.tap("#every-time");
    await tab.tap("#make-long");
    await tab.shows("#why .problem", "does not scan as hexameter");
    assert.deepEqual(await tab.texts("[data-correction]"), []);
  });

  test("a verse is given another metre, and lists are edited and shared between tabs", async (open) => {
    const tab = await started(open);
    await tab.tap("[value='Iliad.txt']");
    await shown(tab, "θεᾱ̀");
    const other = await started(open);
    await tab.settle();
    await tab.tap(".verse .ref");
    await tab.fill("#verse-metre", "trimeter");
    await tab.tap("#set-metre");
    await tab.shows("#why .problem", "does not scan as");
    await tab.fill("#verse-metre", "prose");
    await tab.tap("#set-metre");
    for (const each of [tab, other]) await each.shows("[data-metre=prose]", "μῆνιν");

    await tab.settle();
    await tab.tap("#show-lists");
    assert.equal(await valueOf(tab, "#corrections"), "prose: μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος\n");
    await tab.fill("#corrections", "# mine\nlimerick: μῆνιν");
    await tab.tap("#save-lists");
    await tab.shows("#list-problem", "Verses, line 2");
    await tab.review("app-lists");
    await tab.fill("#corrections", "");
    await tab.tap("#save-lists");
    await tab.shows("[data-metre=hexameter]", "μῆνιν");
  });

  test("files are dropped or chosen, and come back in their own format", async (open) => {
    const tab = await started(open);
    await tab.fill("#pasted", "ἡ χώρα <img src=x>");
    await shown(tab, "χώρᾱ <img src=x>");
    await drop(tab, "scan.pdf", "%PDF-1.4");
    await tab.shows("#problems", "PDF is not read");
    await drop(tab, "handout.docx", SAMPLES["handout.docx"]);
    await shown(tab, "ψῡχᾱ̀ς");
    const [marked, page] = await downloaded(tab, "#get-marked", "#get-page");
    assert.equal(marked.name, "handout-marked.docx");
    assert.match(arsis(["scan", "--format=brackets", written(marked.name, marked.bytes)]), /\[ῡ\]\[χᾱ̀\]/);
    assert.equal(page.text, arsis(["scan", "--format=html", written("handout.docx", SAMPLES["handout.docx"])]));

    await tab.tap("#show-source");
    assert.equal(await valueOf(tab, "#pasted"), "ἡ χώρα <img src=x>");
    await (await tab.page.$("#file")).uploadFile(PLAY);
    await eventually(async () => assert((await verses(tab)).length > 1400));
    await tab.fill("#go", "873");
    await tab.press("Enter");
    await tab.shows(".current", "ὕβρις");
  });

  test("Beta Code is noticed, and read once it is chosen", async (open) => {
    const tab = await started(open, PHONE);
    await tab.fill("#pasted", String(SAMPLES["code.beta"]));
    await tab.shows("#problems", "looks like Beta Code");
    await tab.tap("#more summary");
    await tab.fill("[name=encoding]", "beta");
    await shown(tab, "ψῡχᾱ̀ς");
    await tab.review("app-options");
    await tapAfter(tab, "δ’ ι");
    await tab.tap("#make-long");
    await shown(tab, "ῑ̓φθῑ́μους");
    assert.match((await downloaded(tab, "#get-marked"))[0].text, /I\)%26FQI/);
  });

  test("it works offline after the first visit, and asks only for its own files", async (open) => {
    const own = await serve(SITE);
    const tab = await started(open, DESKTOP, own.url);
    await tab.shows("#offline", "works offline");
    const before = own.requests.length;
    await tab.fill("#pasted", "ἡ χώρα");
    await shown(tab, "χώρᾱ");
    assert.deepEqual(own.requests.slice(before), []);
    own.close();
    await tab.reload();
    await shown(tab, "χώρᾱ");
    await tab.tap("#show-source");
    await tab.tap("[value='Iliad.txt']");
    await shown(tab, "θεᾱ̀");
  });
});
