// The alignment page.
/* global view, draw, followJudgements, judge, chooseLine, scroller */

import assert from "node:assert/strict";

import { DESKTOP, PHONE, arsis, eventually, inEachBrowser, written } from "./harness/index.js";
import { CHAUCER, MODERN, jumbled, recopied } from "./verses.js";

const HEADER = "witness_a\tline_a\twitness_b\tline_b\tverdict\tcheck";
const THIRD = recopied(CHAUCER);
const LONG = jumbled(300);

/** Writes the witnesses and the table, and returns the command's arguments for them. */
function files(witnesses = { A: CHAUCER, B: MODERN }, table = "") {
  const paths = Object.entries(witnesses).map(([name, lines]) => written(name.includes(".") ? name : `${name}.txt`, lines.join("\n")));
  return ["align", ...paths, ...(table ? ["--judgements", written("given.tsv", table)] : [])];
}

/** Always at one path, since Firefox keeps storage for each file. */
const pageOf = (args = files()) => written("page.html", arsis([...args, "--format=html"]));
const cellsOf = (table) => table.split("\n").slice(1, -1).map((row) => row.split("\t"));
const pairsOf = (args) => cellsOf(arsis([...args, "--format=tsv"])).map((row) => `${row[1]}-${row[3]}`).sort();
const line = (side, number) => `.line.${side}[data-index="${number - 1}"]`;

const shown = (tab) => tab.page.evaluate(() =>
  view.pairs.filter((it) => it.isShown).map((it) => view.linesOf(it.verses).map(([number]) => number).join("-")).sort());
const chosen = async (tab) => (await tab.texts("#panel .quoted .ref")).join(", ");
const exported = async (tab) => (await tab.download(() => tab.tap("#export"))).text;
const verdicts = async (tab) => cellsOf(await exported(tab)).map((row) => row.slice(0, 5).join(" ").trim());

/** Finds a line, and leaves the search box for the texts. */
async function find(tab, query) {
  await tab.fill("#find", query);
  await tab.press("Enter", "Escape");
}

async function judgeAt(tab, query, key) {
  await find(tab, query);
  await tab.press(key);
}

inEachBrowser((test, browser) => {
  test("markup stays text, and a witness may be empty", async (open) => {
    const text = "</script><img src=x onerror=alert(1)> 𝔄 <!-- and so on";
    const tab = await open(pageOf(files({ "=<b>": [text], other: [`${text} again`] })));
    assert.deepEqual(await tab.texts(".line.left .text"), [text]);
    assert.deepEqual(await tab.texts(".line .differs"), ["again"]);
    assert.deepEqual(await tab.texts("img, b"), []);
    await tab.press("j", "a");
    assert.deepEqual(await verdicts(tab), ["'=<b> 1 other 1 accept"]);
    await tab.goto(pageOf(files({ empty: [], other: [text] })));
    await tab.press("ArrowDown", "ArrowRight", "p", "ArrowDown", "a");
    await tab.shows("#counts", "0 pairs");
  });

  test("verdicts outlast a reload, are shared by tabs, and are obeyed by the command", async (open) => {
    const page = pageOf(), tab = await open(page);
    assert.deepEqual(await shown(tab), pairsOf(files()));
    await tab.tap(line("left", 8));
    await tab.tap("#reject");
    await tab.press("j", "a");
    await tab.tap(line("left", 1));
    await tab.page.keyboard.down("Shift");
    await tab.tap(line("right", 3));
    await tab.page.keyboard.up("Shift");
    await tab.tap("#accept");
    await tab.reload();
    await tab.shows("#counts", "2 accepted · 1 rejected");
    await tab.tap({ x: (await tab.pointOf("#scroller")).x - 8, y: (await tab.pointOf(line("left", 10))).y });
    assert.equal(await chosen(tab), "A 10, B 10");
    await tab.review("align");

    const other = await open(pageOf(files({ B: MODERN, A: CHAUCER })));
    await judgeAt(other, "A 11", "a");
    await tab.settle();
    await tab.shows("#counts", "3 accepted · 1 rejected");
    const table = await exported(tab), obeyed = pairsOf(files(undefined, table));
    assert(obeyed.includes("1-3") && !obeyed.includes("8-8"));
    await tab.page.evaluate(() => localStorage.clear());
    await tab.goto(pageOf(files(undefined, table)));
    await tab.shows("#counts", /3 accepted · 1 rejected$/);
    assert.equal(await exported(tab), table);
  });

  test("the browser does not overrule a judgements file in silence", async (open) => {
    const tab = await open(pageOf(), PHONE);
    await judgeAt(tab, "A 2", "a");
    await judgeAt(tab, "A 3", "r");
    const table = `${HEADER}\nA\t2\tB\t2\treject\nB\t3\tA\t3\taccept\n`;
    await tab.goto(pageOf(files(undefined, table)));
    await tab.shows("#warning", "2 conflicts");
    await tab.shows("#panel", "conflict: accepted in the judgements file, but rejected in this browser");
    const unsettled = await exported(tab);
    assert.match(unsettled, /^A\t2\tB\t2\treject\t[^]*^A\t2\tB\t2\t\t\w{8}\tconflict: rejected in the judgements file, but accepted/m);
    assert.deepEqual(pairsOf(files(undefined, unsettled)), await shown(tab));

    await tab.tap("#review");
    await tab.review("align-conflicts");
    await tab.tap("#conflicts li:first-child .accept");
    await tab.tap("#conflicts li:first-child .accept");
    await tab.reload();
    assert.deepEqual(await tab.texts("#warning"), [""]);
    await tab.shows("#counts", "2 accepted · 0 rejected · 1 change to the file");
    assert.deepEqual(await verdicts(tab), ["A 2 B 2 accept", "B 3 A 3 accept"]);

    // A colleague's later file says the same again, which the editor has not seen.
    await tab.goto(pageOf(files(undefined, `${table}A\t5\tB\t5\taccept\n`)));
    await tab.shows("#warning", "1 conflict");
  });

  test("verdicts follow their lines, and those that cannot are shown", async (open) => {
    const doubled = CHAUCER.toSpliced(5, 0, CHAUCER[4]);
    const tab = await open(pageOf(files({ A: doubled, B: MODERN })));
    for (const [query, key] of [["A 2", "a"], ["A 6", "r"], ["A 10", "a"], ["A 16", "r"]]) await judgeAt(tab, query, key);
    const edited = ["Here bygynneth the Book", ...doubled.with(9, "And litel briddes singen")];
    await tab.goto(pageOf(files({ A: edited, B: MODERN.toSpliced(12, 1) })));
    await tab.shows("#warning", "1 verdict on lines that have changed");
    assert.deepEqual(await verdicts(tab), ["A 3 B 2 accept", "A 7 B 5 reject", "A 17 B 14 reject", "A 10 B 9"]);
    await tab.tap("#review");
    await tab.shows("#lost", /You accepted:A 10 And smale foweles.*A 11 And litel briddes/);
    await tab.review("align-lost");
    await tab.tap("#lost .discard");
    await tab.press("Escape", "u");
    await tab.tap("#review");
    await tab.tap("#lost .apply");
    await tab.press("Escape");
    assert.equal((await verdicts(tab))[2], "A 11 B 9 accept");

    // Another poem has the same sigla.
    await tab.goto(pageOf(files({ A: LONG.slice(0, 20), B: LONG.slice(0, 20) })));
    assert.deepEqual(await tab.texts("#warning"), [""]);
    assert.deepEqual(await verdicts(tab), []);
    await tab.shows("#notice", "4 more verdicts");
    await tab.tap("#review");
    assert.equal(cellsOf((await tab.download(() => tab.tap(".foreign"))).text).length, 4);
  });

  test("the verdicts on a respelled witness are applied at once, and overrule none", async (open) => {
    const tab = await open(pageOf());
    await tab.press("j", "a", "j", "r", "j", "a");
    const respelled = { A: CHAUCER.map((it) => `${it} lo`), B: MODERN };
    await tab.goto(pageOf(files(respelled, `${HEADER}\nA\t3\tB\t3\treject\n`)));
    await tab.tap("#review");
    await tab.tap(".apply-all");
    await tab.press("Escape");
    assert.deepEqual(await verdicts(tab), ["A 3 B 3 reject", "A 1 B 1 accept", "A 2 B 2 reject", "A 3 B 3"]);
    await tab.tap("#undo");
    await tab.shows("#warning", "3 verdicts on lines that have changed");
  });

  test("what version 0.1 stored opens whole", async (open) => {
    const oxford = ["Ki est de France, si est mult riches hom", "", "Ja cil d’Espaigne n’avrunt de mort guarant", "Dix sept ans tel vye mena"];
    const venice = ["Bien est de Franse, mult par est riches hon", "", "Ja cil d’Espeigne de mort n’aront garant.", "Dis et set anz mena tel vie"];
    const edition = (lines) => ["<TEI><text><body>", ...lines.map((it) => `<l>${it}</l>`), "</body></text></TEI>"];
    // As its page stored them. It did not count the edition's empty line.
    const former = {
      'arsis-align [["O",1,"jsjn"],["V",1,"qidq"]]': "accept",
      'arsis-align [["O",3,"oqxd"],["V",2,"rkth"]]': "reject",
      'arsis-align [["O",4,"lwpj"],["V",3,"xqja"]]': "",
      'arsis-align [["O",4,"lwpj"],["W",7,"abcd"]]': "accept",
    };
    const tab = await open(pageOf(files({ O: oxford, "V.xml": edition(venice) })));
    await tab.page.evaluate((items) => Object.assign(localStorage, items, { "arsis-align [broken": "accept" }), former);
    await tab.reload();
    assert.deepEqual(await verdicts(tab), ["O 1 V 1 accept", "O 3 V 3 reject", "O 4 W 7 accept"]);
    await tab.shows("#warning", "1 unreadable verdict");

    await judgeAt(tab, "O 1", "c");
    await tab.goto(pageOf(files({ O: oxford, "V.xml": edition([...LONG.slice(0, 150), ...venice]) })));
    assert.deepEqual(await verdicts(tab), ["O 3 V 153 reject", "O 4 W 7 accept"]);
    const kept = await tab.page.evaluate(() => ({ ...localStorage }));
    for (const [key, value] of Object.entries(former)) assert.equal(kept[key], value, "its own pages still need them");
  });

  test("an export keeps other witnesses, unjudged rows, titles and notes", async (open) => {
    const tab = await open(pageOf(files({ A: CHAUCER, C: THIRD })));
    await judgeAt(tab, "A 7", "r");
    const rows = ['A\t1\tB\t1\taccept\t\t"the ""soote"" line"', "X\t4\t'=Y\t5\treject\tabcdefgh\tlater", "A\t2\tB\t2\t\t\tunsure", "A\t3\tB\t3\t\t\task"];
    await tab.goto(pageOf(files(undefined, ["Chaucer, as judged", `${HEADER}\tnote`, ...rows].join("\n"))));
    await judgeAt(tab, "A 2", "r");
    const table = await exported(tab);
    const expected = ["Chaucer, as judged", `${HEADER}\tnote`, ...rows.with(2, "A\t2\tB\t2\treject\t\tunsure"), "A\t7\tC\t7\treject\t\t", ""];
    assert.equal(table.replace(/^(A.*\t)[a-z]{8}\t/gm, "$1\t"), expected.join("\n"));
    assert(!pairsOf(files({ A: CHAUCER, C: THIRD }, table)).includes("7-7"));
  });

  test("a full store is no loss", async (open) => {
    const tab = await open(pageOf());
    await tab.page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size; ) {
        try {
          localStorage.setItem(key++, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await judgeAt(tab, "A 2", "r");
    await tab.shows("#warning", "cannot store your judgements");
    assert.deepEqual(await verdicts(tab), ["A 2 B 2 reject"]);
  });

  test("a plain click never makes a new pair", async (open) => {
    const tab = await open(pageOf(files({ A: ["Here bygynneth the Book", ...CHAUCER], B: MODERN })));
    await tab.tap(line("left", 1));
    assert.equal(await chosen(tab), "A 1");
    await tab.tap(line("right", 6));
    await tab.press("r");
    assert.deepEqual(await verdicts(tab), ["A 7 B 6 reject"]);
  });

  test("undo takes back the last action, and restores the aligner's score", async (open) => {
    const tab = await open(pageOf(files(undefined, `${HEADER}\nA\t4\tB\t4\treject\nA\t1\tB\t9\taccept\n`)));
    const free = arsis([...files(), "--format=tsv"]).match(/A\t4\tB\t4\t(.*)/)[1];
    await judgeAt(tab, "A 6", "a");
    await tab.press("r", "j", "j");
    await tab.reload();
    await tab.press("u");
    assert.equal(await chosen(tab), "A 6, B 6");
    await tab.shows("#counts", "2 accepted · 1 rejected");
    await tab.press("Control+z", "u");
    await tab.shows("#notice", "nothing to undo");
    await tab.shows("#counts", /1 accepted · 1 rejected$/);

    await judgeAt(tab, "A 4", "c");
    await tab.shows("#panel", `score ${Number(free).toFixed(2)}`);
    await find(tab, "B 9");
    await tab.press("p");
    await judgeAt(tab, "A 1", "c");
    await tab.shows("#panel", "not paired by the aligner");
    const pairs = await shown(tab);
    assert(pairs.includes("4-4") && !pairs.includes("1-9"));
    await tab.tap("#undo");
    assert((await shown(tab)).includes("1-9"));
  });

  test("a pair made by hand has the command's matching words", async (open) => {
    const lines = [...CHAUCER, "Μῆνιν ἄειδε, θεά, Πηληϊάδεω Ἀχιλῆος", ...LONG.slice(0, 15)];
    const witnesses = { A: lines, B: recopied(lines).with(18, "μηνην αιδε θεα Πηλειαδαο Αχιλληος") };
    const rows = lines.flatMap((_, a) => lines.map((_, b) => `A\t${a + 1}\tB\t${b + 1}\taccept`));
    const args = [...files(witnesses, [HEADER, ...rows].join("\n")), "--similarity=0.6", "--format=jsonl"];
    const expected = arsis(args).trim().split("\n").map((it) => JSON.parse(it));
    const tab = await open(pageOf([...files(witnesses), "--similarity=0.6"]));
    for (const left of ["0", "1"]) {
      await tab.fill("#left", left);
      const found = await tab.page.evaluate((pairs) => pairs.map((verses) => {
        const { matches, ngram, brokenNgram } = view.compare(view.pair(view.turned(verses)));
        return [matches.map((it) => view.turned(it.words)).sort((a, b) => a[0] - b[0]), ngram, brokenNgram].join(" ");
      }), expected.map((it) => [it.line_a - 1, it.line_b - 1]));
      assert.deepEqual(found, expected.map((it) => [it.words.map((word) => [word.index_a, word.index_b]), it.ngram, it.broken_ngram].join(" ")));
    }
    await tab.goto(pageOf());
    await judgeAt(tab, "A 17", "p");
    await find(tab, "B 13");
    await tab.shows("#panel", "seek~seke 83%");
  });

  test("the controls agree with the command", async (open) => {
    const args = files({ A: LONG.slice(0, 80), B: recopied(LONG.slice(0, 80)) });
    const tab = await open(pageOf(args));
    await tab.fill("#method", "words");
    let rules;
    for (const [similarity, coverage, ngram] of [[80, 40, 4], [70, 55, 3]]) {
      for (const [id, value] of Object.entries({ similarity, coverage, ngram })) await tab.fill(`#${id}`, `${value}`);
      rules = ["--method=words", `--similarity=${similarity}%`, `--coverage=${coverage}%`, `--ngram=${ngram}`];
      if (ngram === 3) await tab.tap("#broken").then(() => rules.push("--unbroken"));
      assert.deepEqual(await shown(tab), pairsOf([...args, ...rules]));
      assert.deepEqual(await tab.texts("#notice"), [""]);
    }
    await tab.fill("#stops", "The and of");
    await tab.shows("#notice", "--stop-words");
    rules.push("--stop-words", written("stop.txt", "the and of"));
    await tab.goto(pageOf([...args, ...rules]));
    assert.deepEqual(await shown(tab), pairsOf([...args, ...rules]));
  });

  test("on a phone no verse is cut off, and any two lines are paired by touch", async (open) => {
    const tab = await open(pageOf(), PHONE);
    const faults = await tab.page.$$eval(".row", (rows) => rows.filter((row, at) => {
      const isCut = [...row.querySelectorAll(".line, .text")].some((it) => it.scrollWidth > it.clientWidth + 1);
      return isCut || row.getBoundingClientRect().bottom > rows[at + 1]?.getBoundingClientRect().top + 1;
    }).length);
    assert.equal(faults, 0);
    await tab.tap(line("right", 2));
    await tab.tap("#pair");
    await tab.shows("#panel", "choose its partner in A");
    await tab.tap(line("left", 5));
    await tab.tap("#accept");
    await tab.review("align");
    await tab.tap(line("left", 3));
    assert.equal(await chosen(tab), "A 3, B 3");
    assert.deepEqual(await verdicts(tab), ["A 5 B 2 accept"]);
    await tab.tap("#undo");
    await tab.shows("#counts", "0 accepted");
    await tab.tap("#options");
    await tab.tap("#score");
    await tab.assertAccessible();
    await tab.tap("#options");
    await tab.resize({ ...PHONE, name: "phone-sideways", width: PHONE.height, height: PHONE.width });
    await tab.review("align");
  });

  test("any two lines are paired by keyboard alone", async (open) => {
    const tab = await open(pageOf());
    await tab.press("ArrowDown", "ArrowDown", "p", "ArrowDown", "ArrowDown", "ArrowDown", "a");
    await tab.press("ArrowDown", "p", "/", "a", " ", "1", "7", "Enter", "Escape", "ArrowUp", "a");
    assert.deepEqual(await verdicts(tab), ["A 2 B 4 accept", "A 16 B 5 accept"]);
  });

  for (const device of [DESKTOP, PHONE]) {
    test(`the place outlasts another witness, a reload and a new width (${device.name})`, async (open) => {
      const witnesses = { A: LONG, B: recopied(LONG), C: [...recopied(LONG, 3).slice(150), ...jumbled(90, 7)] };
      const tab = await open(pageOf(files(witnesses)), device);
      const assertPlace = async (side, lines) => {
        assert.equal(await chosen(tab), lines);
        await eventually(async () => assert(await tab.isInSight(`${line(side, 200)} .text`)));
      };
      await find(tab, "A 200");
      await tab.fill("#right", "2");
      await assertPlace("left", "A 200, C 50");
      await tab.fill("#left", "2");
      await assertPlace("right", "C 50, A 200");
      assert.deepEqual(await shown(tab), pairsOf(files({ C: witnesses.C, A: LONG })));
      await tab.reload();
      await assertPlace("right", "C 50, A 200");
      await tab.resize({ ...device, width: device.width - 30 });
      await assertPlace("right", "C 50, A 200");

      const { x, y } = await tab.page.$eval("#overview", (it) => it.getBoundingClientRect().toJSON());
      await tab.tap({ x: x + 5, y: y + 10 });
      await eventually(async () => assert.deepEqual(await tab.texts(".line.chosen"), []));
    });
  }

  test("search finds a citation, and ignores what the aligner ignores", async (open) => {
    const tab = await open(pageOf(files({ A: CHAUCER, B: MODERN, B2: [...THIRD, "Μῆνιν ἄ[ει]δε, θεά"] })));
    for (const [query, found] of [
      ["B 12", "B 12"], ["a:7", "A 7"], ["15", "A 15"], ["TENDRE CROPES AND", "A 7"], ["uertv engendred", "A 4"],
      ["halves, couthe", "A 14"], ["shire’s end", "B 15"], ["caunter bury", "A 16"], ["B2 3", "B2 3"], ["μηνιν αειδε θεα", "B2 19"],
    ]) {
      await find(tab, query);
      assert.equal(await tab.page.evaluate(() => document.querySelectorAll("#panel .quoted .ref")[view.chosen[0] === null ? 0 : view.side].textContent), found, query);
    }
    await find(tab, "A 100");
    await tab.shows("#notice", "No line has “A 100”");
    await find(tab, "A 1");
    await tab.tap("#doubt");
    await tab.shows("#panel, #notice", /score 0\.[0-8]|no such pair/);
  });

  test("a long poem keeps few lines in the document", async (open, context) => {
    const lines = jumbled(25_000);
    const tab = await open((longPage ??= written("long.html", arsis([...files({ A: lines, B: recopied(lines) }), "--format=html"]))));
    await find(tab, "24900");
    assert.equal(await chosen(tab), "A 24900, B 24900");
    assert(await tab.isInSight(".line.chosen .text"));
    assert((await tab.texts(".line")).length < 100);
    if (browser === "chromium") context.diagnostic(await costs(tab));
  });
});

let longPage;

/** The mean milliseconds of CPU that the scripts and the layout take for each kind of change. */
async function costs(tab) {
  const session = await tab.page.createCDPSession(), parts = [];
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "ThreadTime").value;
  for (const [change, times] of [["scroll", 30], ["verdict", 10], ["white box", 1], ["rule", 5]]) {
    const start = await now();
    await tab.page.evaluate((change, times) => {
      for (let turn = 1; turn <= times; turn++) {
        if (change === "scroll") draw((scroller.scrollTop = turn * 7919));
        else if (change === "verdict") judge("accept", chooseLine(0, turn * 997));
        else {
          document.getElementById("method").value = "words";
          document.getElementById("similarity").value = 75 + turn;
          followJudgements();
        }
        scroller.getBoundingClientRect();
      }
    }, change, times);
    parts.push(`${change} ${(((await now()) - start) / times).toFixed(0)} ms`);
  }
  return `25,000 lines a side: ${parts.join(", ")}`;
}
