// The rhyme page.
/* global data, map */

import assert from "node:assert/strict";

import { DESKTOP, PHONE, arsis, eventually, inEachBrowser, written } from "./harness/index.js";

const TYGER = `Tyger Tyger, burning bright,
In the forests of the night;
What immortal hand or eye,
Could frame thy fearful symmetry?

In what distant deeps or skies,
Burnt the fire of thine eyes?
On what wings dare he aspire?
What the hand, dare seize the fire?

What the hammer? what the chain,
In what furnace was thy brain?
What the anvil? what dread grasp,
Dare its deadly terrors clasp!

When the stars threw down their spears
And water'd heaven with their tears:
Did he smile his work to see?
Did he who made the Lamb make thee?

Tyger Tyger burning bright,
In the forests of the night:
What immortal hand or eye,
Dare frame thy fearful symmetry?`;
const SHEPHERD = `Come live with me and be my love,
And we will all the pleasures prove,
That valleys, groves, hills, and fields,
Woods, or steepy mountain yields.`;
const FRENCH = `Il pleure dans mon cœur
Et tu pleures, ma sœur,
Au long de la côte
Où la mer est haute,
Et je marche à côté
De toute ta beauté.`;

const POEMS = written("poems.txt", `THE SHEPHERD\n\n${SHEPHERD}\n\n\nThe Tyger\n\n${TYGER}\n\n\n${FRENCH}\n`);
const pageOf = (...args) => written("page.html", arsis(["rhyme", "--format=html", ...args]));
const viewOf = (tab) => tab.page.evaluate(() => map.view);
const picture = (tab) => tab.page.$eval("canvas", (it) => it.toDataURL());

/** Where a word is in the window. */
const placeOf = (tab, word) => tab.page.evaluate((word) => {
  const [[x, y], { left, top }] = [map.pixel(data.words.findIndex(([it]) => it === word)), map.canvas.getBoundingClientRect()];
  return { x: Math.round(x + left), y: Math.round(y + top) };
}, word);

inEachBrowser((test) => {
  test("markup stays text, and rhymes share a colour", async (open) => {
    const markup = "burning </script><img src=x onerror=alert(1)> bright,";
    const tab = await open(pageOf(written("markup.txt", `${markup}\nthe chain\nthe night\nthy brain\n`)));
    assert.equal((await tab.texts(".verse .text"))[0], markup);
    assert.deepEqual(await tab.texts("img"), []);
    const [bright, chain, night, brain] = await tab.page.$$eval(".end", (all) => all.map((it) => getComputedStyle(it).backgroundColor));
    assert(bright === night && night !== chain && chain === brain);
    await tab.tap(".verse:nth-child(2) .end");
    await tab.shows("#word summary", "brain");
    await tab.goto(pageOf(written("empty.txt", "")));
    await tab.shows("#counts", "0 words");
  });

  test("the threshold trims the graph, and typing leaves it alone", async (open) => {
    const weights = arsis(["rhyme", "--format=edges", POEMS]).trim().split("\n").slice(1).map((row) => Number(row.split("\t")[2]));
    const tab = await open(pageOf(POEMS)), whole = await picture(tab);
    await tab.shows("#counts", ` ${weights.length} edges`);
    await tab.press("Tab", "Tab", "ArrowRight");
    await tab.shows("#counts", ` ${weights.filter((it) => it >= 2).length} edge`);
    assert.notEqual(await picture(tab), whole);
    await tab.press("Shift+Tab", ..."Love,");
    await tab.shows("#word", /love ends 1 verse.*prove.*The threshold keeps 1 of these/);
    assert.deepEqual(await tab.texts("#least"), ["2"]);
  });

  test("search ignores accents and ligatures", async (open) => {
    const tab = await open(pageOf(POEMS));
    for (const [typed, word] of [["coeur", "cœur"], ["BEAUTE", "beauté"], ["côté", "côté"], ["ﬁre", "fire"], ["nïght", "night"], ["côte", "côte"]]) {
      await tab.fill("#search", typed);
      await tab.shows("#word h2", `${word} ends`);
    }
    assert.deepEqual(await tab.texts(".choices button"), ["côté"]);
    await tab.fill("#search", "soe");
    await tab.tap(".choices button");
    await tab.shows("#word h2", "sœur");
    await tab.fill("#search", "qqq");
    await tab.shows("#word", "No verse");
  });

  test("poems have titles and line numbers", async (open) => {
    const cited = '<l n="101">the chain</l><l n="102">thy brain</l>';
    const edition = written("edition.xml", `<TEI><teiHeader><title>Fragment</title></teiHeader><text><body>${cited}</body></text></TEI>`);
    const tab = await open(pageOf(POEMS, edition));
    assert.deepEqual(await tab.texts("#poems option"), ["THE SHEPHERD", "The Tyger", "“Il pleure dans mon cœur”", "Fragment"]);
    assert.deepEqual(await tab.texts("#poem h2, #poem .number"), ["THE SHEPHERD poems.txt", "1", "2", "3", "4"]);
    await tab.fill("#poems", "3");
    assert.deepEqual(await tab.texts("#poem .number"), ["101", "102"]);
  });

  for (const device of [DESKTOP, PHONE]) {
    test(`there is a way from a word to its verses, and back (${device.name})`, async (open) => {
      const tab = await open(pageOf(POEMS), device);
      await tab.fill("#search", "tears");
      await tab.tap("#word summary");
      await tab.shows(".place", "The Tyger, lines 13 and 14");
      await tab.review("rhyme-word");
      await tab.tap(".place");
      assert.deepEqual(await tab.texts(".marked .end"), ["spears", "tears"]);
      assert((await tab.isInSight(".marked .end")) && (await tab.isInSight("#back")));
      await tab.review("rhyme-verse");

      await tab.tap(".marked + .marked + .verse .end");
      await tab.shows("#word h2", "see");
      assert(await tab.isInSight("#word h2"));
      await tab.shows("#back", "Back to line 15");
      await tab.tap("#back");
      await tab.shows("#back", "Back to “tears”");
      assert(await tab.isInSight(".marked .end"));
      await tab.page.evaluate(() => history.back());
      await eventually(async () => assert(await tab.isInSight(".place")));
      assert(await tab.page.$eval("#back", (it) => it.hidden));
    });
  }

  test("the keyboard goes from a search to a verse and back, and moves the graph", async (open) => {
    const tab = await open(pageOf(POEMS));
    await tab.press("Tab", ..."grasp", "Enter");
    await tab.press("Tab", "Enter");
    await tab.press("Tab", "Enter");
    assert.equal(await tab.page.evaluate(() => document.activeElement.textContent), "grasp");
    await tab.page.focus("#back");
    await tab.press("Enter");
    await eventually(async () => assert.equal(await tab.page.evaluate(() => document.activeElement.className), "place"));
    const before = await viewOf(tab);
    await tab.page.focus("canvas");
    await tab.press("ArrowRight", "-");
    const after = await viewOf(tab);
    assert(after.x > before.x && after.scale < before.scale);
  });

  test("the graph is pinched, dragged and tapped", async (open) => {
    const tab = await open(pageOf(POEMS), PHONE);
    const { x, y } = await placeOf(tab, "night"), { scale } = await viewOf(tab);
    await tab.swipe([{ x: x - 15, y }, { x: x - 30, y }], [{ x: x + 15, y }, { x: x + 30, y }]);
    assert(Math.abs((await viewOf(tab)).scale / scale - 2) < 0.1);
    await tab.swipe([{ x, y }, { x: x + 20, y: y + 40 }]);
    const moved = await placeOf(tab, "night");
    assert(Math.hypot(moved.x - x - 20, moved.y - y - 40) < 4, "the word stays under the fingers");
    assert.equal(await tab.page.evaluate(() => map.chosen), -1);
    await tab.tap(moved);
    await tab.shows("#word h2", "night");
    const before = await picture(tab);
    await tab.tap("#farther");
    assert.notEqual(await picture(tab), before);
  });

  test("with --all-pairs, neighbours are not called rhymes", async (open) => {
    const tab = await open(pageOf(POEMS, "--all-pairs"));
    await tab.fill("#search", "love");
    await tab.shows("#word h2", "has 3 neighbours. It rhymes with 1 of them.");
    assert.deepEqual(await tab.texts("#word summary"), ["prove near 1×, rhymed 1×", "fields near 1×", "yields near 1×"]);
    assert.doesNotMatch((await tab.texts("header, figcaption")).join(), /Rhymes|half rhyme/);
    await tab.tap("#word details:nth-child(2) summary");
    await tab.shows("#word blockquote", "lines 1 and 3 not rhymed");
    await tab.review("rhyme-neighbours");
  });
});
