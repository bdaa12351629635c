// The reading page, as a student and a teacher use it.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";

import { DESKTOP, PHONE, ROOT, arsis, eventually, inEachBrowser, scratch, serve, written } from "./harness/index.js";

const SPEECH = [
  "ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή,",
  "τίνας ποθʼ ἕδρας τάσδε μοι θοάζετε",
  "ἱκτηρίοις κλάδοισιν ἐξεστεμμένοι;",
  "πόλις δʼ ὁμοῦ μὲν θυμιαμάτων γέμει,",
  "ὁμοῦ δὲ παιάνων τε καὶ στεναγμάτων·",
  "ἁγὼ δικαιῶν μὴ παρʼ ἀγγέλων, τέκνα,",
  "ἄλλων ἀκούειν αὐτὸς ὧδʼ ἐλήλυθα,",
  "εἴην τοιάνδε μὴ οὐ κατοικτίρων ἕδραν.",
];
const STROPHE = ["ὥρα νιν ἀελλάδων", "ἵππων σθεναρώτερον", "φυγᾷ πόδα νωμᾶν."];
const ANTISTROPHE = ["φοιτᾷ γὰρ ὑπʼ ἀγρίαν", "ὕλαν ἀνά τʼ ἄντρα καὶ", "πέτρας ἰσόταυρος"];
const EPIC = [
  "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος",
  "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,",
  "ἄνδρα μοι ἔννεπε, Μοῦσα, πολύτροπον, ὃς μάλα πολλὰ",
  "Ἀτρεΐδης τε ἄναξ ἀνδρῶν καὶ δῖος Ἀχιλλεύς.",
  "οἰωνοῖσί τε πᾶσι, Διὸς δ’ ἐτελείετο βουλή,",
  "ὣς ἔφατ’, ἔδεισεν δ’ ὁ γέρων καὶ ἐπείθετο μύθῳ·",
  "ἐξ οὗ δὴ τὰ πρῶτα λόγος διαστήτην ἐρίσαντε",
];

const lines = (verses, first) => verses.map((verse, index) => `<l n="${first + index}">${verse}</l>`).join("");
const said = (who, verses) => `<sp><speaker>${who}</speaker>${verses}</sp>`;
const part = (kind, inner) => `<div type="textpart" subtype="${kind}">${inner}</div>`;
const speech = (first, count) => said("Οἰδίπους", lines(Array.from({ length: count }, (_, at) => SPEECH[at % 8]), first));

/** A speech, a verse that two share, a song whose strophes are far apart, and another speech. */
function play(length) {
  const shared = said("Κρέων", `<l n="1200" part="I">ἀλλʼ ἐξ ἴσου δεῖ κἀμόν.</l>`) + said("Οἰδίπους", `<l n="1200b" part="F">ἀλλʼ ἔφυς κακός.</l>`);
  const song = part("strophe", said("Χορός", lines(STROPHE, 1210))) + part("antistrophe", said("Χορός", lines(ANTISTROPHE, 1220)));
  const body = part("prologue", speech(1200 - length, length) + shared) + part("choral", song) + part("episode", speech(1230, length));
  return `<TEI><teiHeader><fileDesc><titleStmt><title>Oedipus</title></titleStmt></fileDesc></teiHeader><text><body>${body}</body></text></TEI>`;
}

const html = (name, text, ...options) => arsis(["scan", "--format=html", ...options, written(`drafts/${name}`, text)]);
const pageOf = (name, text, ...options) => written(`${name}.html`, html(name, text, ...options));
const PLAY = pageOf("play.xml", play(64));
const SCENE = pageOf("scene.xml", play(4));
const ILIAD = pageOf("iliad.txt", EPIC.join("\n"), "--metre=hexameter");

/** The selector of a verse's syllable, counted from 1. */
const syllable = (verse, number) => `#v${verse} > [lang] > :nth-child(${number} of b, i)`;
const focusedVerse = (tab) => tab.page.evaluate(() => Number(document.activeElement.closest(".verse")?.id.slice(1)));
const comesIntoSight = (tab, selector) => eventually(async () => assert(await tab.isInSight(selector), `${selector} is out of sight`));

async function goTo(tab, reference) {
  await tab.fill("#go", reference);
  await tab.press("Enter");
}

inEachBrowser((test, browser) => {
  test("a verse has an address, and the contents, the go-to box and an answer lead to one", async (open) => {
    const tab = await open(PLAY, PHONE);
    assert.equal(await tab.page.title(), "Oedipus");
    await goTo(tab, "1180");
    await comesIntoSight(tab, "#v1180 .ref");
    assert(tab.page.url().endsWith("#v1180"));
    await goTo(tab, "9999");
    await tab.shows("nav output", "no verse 9999");
    await goTo(tab, "1215");
    await tab.shows(".current .ref", "1212");

    await tab.tap("#contents-menu");
    assert.deepEqual(await tab.texts(".contents .name"), ["Oedipus", "Prologue", "Choral", "Strophe", "Antistrophe", "Episode", "Statistics"]);
    await tab.shows(".contents [aria-current]", /Strophe.*1210–1212/);
    await tab.tap(".contents a[href='#v1230']");
    await comesIntoSight(tab, "#v1230 .ref");

    await tab.tap("#v1221 .note a");
    await tab.shows(".current .ref", "1211");
    await tab.page.evaluate(() => history.back());
    await comesIntoSight(tab, "#v1221 .ref");
    await tab.goto(tab.page.url().replace(/#.*|$/, "?shared#v1270"));
    await comesIntoSight(tab, "#v1270 .ref");
    await tab.page.$eval("#v1160", (verse) => verse.scrollIntoView({ block: "center" }));
    await eventually(async () => assert((await tab.page.evaluate(() => history.state.arsis.index)) < 30));
    await tab.reload();
    await comesIntoSight(tab, "#v1160 .ref");
  });

  test("copied verses are clean Greek, with their speakers", async (open) => {
    const tab = await open(SCENE);
    await tab.page.evaluate(() => {
      addEventListener("copy", (event) => (globalThis.copied = event.defaultPrevented && event.clipboardData.getData("text/plain")));
      const [first, last] = ["#v1198 > [lang]", "#v1211 > [lang] > b"].map((selector) => document.querySelector(selector));
      getSelection().setBaseAndExtent(first, 0, last, 1);
    });
    await tab.press("Control+c");
    const expected = [SPEECH[2], SPEECH[3], "ΚΡΕΩΝ. ἀλλʼ ἐξ ἴσου δεῖ κἀμόν. ΟΙΔΙΠΟΥΣ. ἀλλʼ ἔφυς κακός.", "", `ΧΟΡΟΣ. ${STROPHE[0]}`, "ἵ"];
    const copied = await tab.page.evaluate(() => globalThis.copied);
    assert.deepEqual(copied.split("\n"), expected);
    const shared = JSON.parse(arsis(["scan", "--format=jsonl"], copied).split("\n")[2]);
    assert.deepEqual([shared.metre, shared.speaker, shared.turns[0].speaker], ["trimeter", "ΚΡΕΩΝ", "ΟΙΔΙΠΟΥΣ"]);
  });

  test("an explanation gives the rule, its letters and the other reading", async (open) => {
    let tab = await open(ILIAD);
    const explains = async (selector, wanted) => {
      await tab.page.$eval(selector, (element) => element.click());
      assert.match((await tab.texts("#why .said"))[0], wanted);
    };
    await explains(syllable(1, 1), /^μῆνιν heavy.*η is always long.*first foot, a dactyl/);
    await explains(syllable(1, 7), /in θεὰ, must be long, or the verse would not scan/);
    await explains(syllable(1, 12), /ε and ω .* run together .*synizesis/);
    await explains(syllable(2, 15), /ε is always short\. No consonant follows.*may be of either weight/);
    await explains(syllable(3, 3), /^μοι light.*diphthong οι is long.*ἔννεπε, begins with a vowel.*correption/);
    await explains(syllable(3, 4), /Two consonants follow it, ν and ν.*long by position/);
    await explains(syllable(3, 8), /accent of Μοῦσα shows that its last α is short/);
    await explains(syllable(3, 10), /τ and ρ, a stop and a liquid.*τ closes this syllable/);
    await explains(syllable(4, 5), /ἄναξ, is taken to have begun with ϝ/);
    await explains(syllable(4, 7), /double consonant ξ/);
    await explains(syllable(6, 4), /δ of ἔδεισεν was once followed by ϝ/);
    await explains("#v7 .fault", /Read as hexameter, the verse breaks down here/);
    await explains("#v1 .ref", /Dactyl, dactyl, spondee.*penthemimeral caesura\) follows θεὰ.*Meyer’s first law.*broken after ἄειδε/);
    await explains("#v2 .note", /trochaic caesura\) follows μυρί’/);

    tab = await open(SCENE);
    await explains(syllable(1210, 1), /unit of song \(telesillean\)/);
    await explains(syllable(1222, 1), /read as .*Other reading\. If τ and ρ (are divided|both go with the next vowel), the syllable is/);
  });

  test("the numbers of the page are those of the scansion, whatever the spelling", async (open) => {
    const folder = scratch("app/view");
    cpSync(join(ROOT, "corpus/src/write/html/view"), folder, { recursive: true });
    written("app/index.html", `<!DOCTYPE html><link rel="icon" href="data:,"><link rel="stylesheet" href="view/view.css"><main></main>`);
    const server = await serve(scratch("app"));
    try {
      const tab = await open(`${server.url}index.html`);
      await tab.page.evaluate(async () => {
        const { mount } = await import("./view/view.js");
        const actions = ({ syllable }) => [Object.assign(document.createElement("button"), { id: "own", textContent: syllable?.weight })];
        globalThis.view = mount(document.querySelector("main"), { macrons: true, actions });
        globalThis.view.element.addEventListener("arsis-select", ({ detail }) => (globalThis.picked = detail));
      });
      const show = (page) => tab.page.evaluate((markup) => globalThis.view.show(markup), page.match(/class="text">(.*)<\/div><\/main>/s)[1]);
      const verses = () => tab.page.evaluate(() => globalThis.view.places.rows.map((_, index) => globalThis.view.verse(index)));
      const facts = (text, weight, licences = [], vowel) => [text, weight[0].toUpperCase(), licences, vowel?.basis];
      const epic = EPIC.join("\n");
      for (const [name, text] of [["a.xml", play(8)], ["b.txt", epic.normalize("NFD")], ["c.txt", `${EPIC[0]} 𐅵 & <\n${epic}`]]) {
        await show(html(name, text));
        const records = arsis(["scan", "--format=jsonl", scratch(`drafts/${name}`)]).trim().split("\n").map(JSON.parse);
        assert.deepEqual(
          (await verses()).map(({ text, metre, syllables }) => [metre, syllables.map((it) => facts(text.slice(it.start, it.end), it.weight, it.licences, it.vowel))]),
          records.map(({ metre, syllables }) => [metre, syllables.map((it) => facts(it.text, it.weight, it.licences, it.vowel))]),
        );
      }

      // An app learns what is tapped, adds its button, and keeps both when the text is replaced.
      await show(html("d.beta", "mh=nin a)/eide qea\\ *phlhi+a/dew *a)xilh=os"));
      await tab.tap(syllable(1, 7));
      const { verse, syllable: { vowel } } = JSON.parse(await tab.page.evaluate(() => JSON.stringify(globalThis.picked)));
      assert.deepEqual([verse.text, verse.text.slice(vowel.start, vowel.end), vowel.length], [EPIC[0], "ὰ", "long"]);
      await tab.press("Enter", "Tab");
      await show(html("e.txt", EPIC[0].replace("θεὰ", "θεὸν")));
      await tab.shows("#why .title", "θεὸν");
      await tab.shows("#own:focus", "heavy");
    } finally {
      await server.close();
    }
  });

  test("a first tap low on the screen opens the box, and the verse stays in sight", async (open) => {
    for (const device of [PHONE, DESKTOP]) {
      const tab = await open(PLAY, device);
      const target = await tab.page.evaluate(() => {
        const vowel = [...document.querySelectorAll(".verse b")].slice(0, 200).findLast((it) => it.getBoundingClientRect().bottom < innerHeight - 8);
        const { left, top, height } = vowel.getBoundingClientRect();
        vowel.id = "low";
        return { x: Math.round(left + 2), y: Math.round(top + height / 2) };
      });
      assert(target.y > 0.8 * device.height);
      await tab.tap(target);
      await tab.shows("#why .title", "heavy");
      await comesIntoSight(tab, "#low.selected");
      await tab.tap("#why .close");
      assert(await tab.page.$eval("#why", (box) => box.hidden));
    }
  });

  test("the keyboard begins at the reader's place, and keeps it", async (open) => {
    const tab = await open(PLAY);
    await tab.page.$eval("#v1250", (verse) => verse.scrollIntoView({ block: "center" }));
    await tab.settle();
    await tab.press("Tab");
    const entered = await focusedVerse(tab);
    assert(Math.abs(entered - 1250) < 9, `Tab went to ${entered}`);
    await tab.press("Tab");
    const next = await focusedVerse(tab);
    assert(next >= entered && next <= entered + 8);
    await tab.shows("#why .said", "Rule.");
    await tab.press("ArrowDown", "ArrowRight");
    assert.equal(await focusedVerse(tab), next + 1);
    await tab.press("Enter", "Tab", "Enter");
    await tab.shows("#why .title", `Verse ${next + 1}: trimeter`);

    // Out to the switches, and back.
    await tab.press("Escape", "Shift+Tab", "Shift+Tab", " ");
    assert(await tab.page.$(".no-notes"));
    await tab.press("Tab", "Tab");
    assert(Math.abs((await focusedVerse(tab)) - next) < 16);
    await comesIntoSight(tab, ".selected");
    await tab.press("g", "1", "2", "1", "0", "Enter", "Tab");
    assert(Math.abs((await focusedVerse(tab)) - 1216) < 8);
  });

  test("on a phone numbers are whole, marks are apart, and a wrapped verse is indented", async (open) => {
    for (const page of [ILIAD, SCENE]) {
      const tab = await open(page, { ...PHONE, width: 320 });
      const verses = await tab.page.$$eval(".verse", (rows) =>
        rows.map((row) => {
          const range = document.createRange();
          const boxesOf = (selector) => (range.selectNodeContents(row.querySelector(selector)), [...range.getClientRects()].filter((it) => it.width));
          const marks = [...row.querySelectorAll("b, i")].map((vowel) => {
            const [box, mark] = [vowel.getClientRects()[0], getComputedStyle(vowel, "::before")];
            return { top: box.top, left: box.left + parseFloat(mark.left), width: parseFloat(mark.width), ink: parseFloat(mark.borderTopWidth) + parseFloat(mark.borderBottomWidth) };
          });
          const gaps = marks.slice(1).flatMap((mark, at) => (mark.top === marks[at].top ? mark.left - marks[at].left - marks[at].width : []));
          const text = boxesOf("[lang]");
          const later = text.filter((box) => box.top > text[0].bottom);
          const indent = later.length ? Math.min(...later.map((box) => box.left)) - text[0].left : null;
          return { id: row.id, number: boxesOf(".ref").map((box) => box.left), gap: Math.min(...gaps), isDrawn: marks.every((it) => it.ink > 0), indent };
        }),
      );
      for (const verse of verses) {
        const { number, gap, isDrawn, indent } = verse;
        assert(number.length === 1 && number[0] >= 0 && gap >= 1 && isDrawn && (indent ?? 99) > 30, JSON.stringify(verse));
      }
      assert(verses.some((verse) => verse.indent));
    }
  });

  test("the switches work, and the key and the charts are in words", async (open) => {
    const tab = await open(ILIAD, PHONE);
    const display = (selector, pseudo) => tab.page.$eval(selector, (it, pseudo) => getComputedStyle(it, pseudo).display, pseudo);
    await tab.tap("#show-menu");
    await tab.tap("#macrons");
    await tab.shows("#v2 > [lang]", "μῡρί’");
    for (const [name, selector, pseudo] of [["marks", "#v1 b", "::before"], ["feet", "#v1 u"], ["notes", "#v1 .note"]]) {
      assert.notEqual(await display(selector, pseudo), "none");
      await tab.tap(`#${name}`);
      assert.equal(await display(selector, pseudo), "none");
    }
    await tab.tap("#macrons");
    await tab.shows("#v2 > [lang]", EPIC[1]);

    await tab.tap("#key-menu");
    for (const sign of ["b", "i", "u", ".caesura", "[data-break]:not(.caesura)", ".doubt", ".licence", ".fault", ".unsure", "[data-who]"]) {
      assert(await tab.page.$(`.key .sample ${sign}`), `the key lacks ${sign}`);
    }
    const labels = (await tab.texts(".chart [scope=row]")).join("\n");
    assert.doesNotMatch(labels, /\d|[A-Z]{2}|\w-\w/);
    assert.match(labels, /Meyer’s first law[^]*between the shorts of the third foot/);
    await tab.shows(".chart", /Elisions and licences in 6 versesCountIn 100 verses.*elided words583\.3(?!%)/);
  });

  test("the page is accessible, in light and dark, and all its Greek is in one face", async (open) => {
    for (const device of [PHONE, DESKTOP]) {
      const tab = await open(SCENE, device);
      await tab.tap(syllable(1222, 1));
      await tab.review("reading");
      await tab.tap(device === PHONE ? "#key-menu" : "#contents-menu");
      await tab.assertAccessible();
    }
    if (browser !== "chromium") return;
    const polytonic = Array.from({ length: 0xf5 }, (_, at) => String.fromCodePoint(0x1f00 + at)).filter((it) => /\p{L}/u.test(it));
    const tab = await open(pageOf("letters.txt", `${EPIC[0]}\n${polytonic.join(" ")} ᾱ̓́ ῑ̔̀ α̣ ϝ ϲ`, "--input-format=lines"));
    await tab.tap(syllable(1, 12));
    const session = await tab.page.createCDPSession();
    await session.send("DOM.enable");
    await session.send("CSS.enable");
    const { root } = await session.send("DOM.getDocument");
    const { nodeIds } = await session.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector: ":is(.text, #why) [lang]" });
    const used = await Promise.all(nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })));
    assert.deepEqual([...new Set(used.flatMap(({ fonts }) => fonts.map((font) => font.familyName)))], ["Arsis Greek"]);

    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(25, 24, 22)");
    await tab.page.emulateMediaType("print");
    assert.equal(await paper(), "rgb(255, 255, 255)");
    assert.deepEqual(await tab.page.$$eval("#why, #go, .samples", (all) => all.map((it) => it.checkVisibility())), [false, true, false]);
  });

  test("markup in the source stays text", async (open) => {
    const verse = "μῆνιν ἄειδε θεὰ<img src=x onerror=alert(1)> Πηληϊάδεω Ἀχιλῆος";
    const escaped = (text) => text.replaceAll("<", "&lt;");
    const tab = await open(pageOf("markup.xml", play(2).replace(SPEECH[0], escaped(verse)).replace("Oedipus", escaped("<img>")).replace("1198", escaped("<img>"))));
    await tab.tap(`.verse > [lang] > :nth-child(7 of b, i)`);
    await tab.shows("#why", "θεὰ<img");
    await tab.tap("#contents-menu");
    await tab.shows(".contents", /<img>.*<img>/);
    assert.equal((await tab.texts(".verse > [lang]"))[0], verse);
    assert.equal(await tab.page.$("img"), null);
  });
});
