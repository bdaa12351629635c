// Documents give the command's bytes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, written } from "../../../tests/browser/harness/files.js";
import { command, load } from "./installed.js";
import { SAMPLES } from "./samples.js";

const GREEK = join(ROOT, "../shared/data/greek");
const arsis = await load();

function assertSame(found, args) {
  const wanted = command(args);
  const at = wanted.findIndex((byte, index) => byte !== found[index]);
  assert(wanted.equals(found), `${args.join(" ")} differs at byte ${at}: ${wanted.subarray(at, at + 200)}`);
}

async function assertLikeCommand(path) {
  const edition = await arsis.open(readFileSync(path), { name: path });
  assertSame(edition.macronize(), ["macronize", path]);
  for (const format of ["text", "brackets", "jsonl", "tei", "html"]) assertSame(edition.print(format), ["scan", "--format", format, path]);
  return edition;
}

for (const [name, bytes] of Object.entries({ ...SAMPLES, "plain.txt.xz": execFileSync("xz", { input: SAMPLES["plain.txt"] }) })) {
  test(name, async () => {
    const edition = await assertLikeCommand(written(name, bytes));
    const marked = await arsis.open(edition.macronize(), { name: name.replace(".xz", "") });
    assert.match(marked.verses()[0].text, /ψῡχᾱ̀ς|YU%26XA\\%26S/);
  });
}

for (const name of readdirSync(join(GREEK, "editions"))) {
  test(name, () => assertLikeCommand(join(GREEK, "editions", name)));
}

test("a play's verses tell what its JSON lines do", async () => {
  const path = join(GREEK, "editions/sophocles-oedipus.xml");
  const verses = (await arsis.with({ detail: "certainty" }).open(new File([readFileSync(path)], "oedipus.xml"))).verses();
  const records = String(command(["scan", "--format=jsonl", path])).trimEnd().split("\n").map((line) => JSON.parse(line));
  const found = verses.map(({ ref, speaker, text, turns, scansion, analysis }) => [
    [ref, speaker, turns.map((it) => text.slice(it.start)), scansion.metre, scansion.syllables.map((it) => it.text)],
    [verses[scansion.response?.line]?.ref, analysis.fault, analysis.caesura?.name || null],
  ]);
  const wanted = records.map(({ ref, speaker = null, text, turns = [], metre, syllables, responsion, fault = null, analysis }) => [
    [ref, speaker, turns.map((it) => String(Buffer.from(text).subarray(it.start))), metre, syllables.map((it) => it.text)],
    [responsion?.ref, fault, analysis?.caesura ?? null],
  ]);
  assert.deepEqual(found, wanted);
  assert(verses.some((it) => it.scansion.response) && verses.some((it) => it.turns.length));
});

test("both engines mark verse and prose as the command does", async () => {
  const fast = await load({ engine: "fast" });
  for (const [table, step] of [["verse", 2], ["prose", 20]]) {
    const rows = execFileSync("xz", ["-dc", join(GREEK, `raw/${table}.tsv.xz`)], { encoding: "utf8", maxBuffer: Infinity }).split("\n");
    const text = rows.filter((_, index) => Math.floor(index / 200) % step === 1).map((row) => row.split("\t")[2]).join("\n");
    const wanted = String(command(["macronize", "--breves", "--input-format=text"], text));
    assert(wanted.length > text.length && text.length > 500_000);
    for (const engine of [arsis, fast]) assert(engine.macronize(text, { marks: "breves" }) === wanted, table);
  }
});

test("options reach the reader", async () => {
  const page = '<p>ἡ χώρα</p><p class="own">ἡ ὥρα</p>';
  const chosen = await arsis.open(page, { selector: ".own" });
  const table = await arsis.with({ words: "κα_λός" }).open("a\tb\nχώρα\tκαλός\n", { format: "tsv", column: 2 });
  assert.equal(new TextDecoder().decode(table.macronize()), "a\tb\nχώρα\tκᾱλός\n");
  assert.deepEqual([chosen.format, chosen.verses().map((it) => it.text)], ["html", ["ἡ ὥρα"]]);
  const asLines = await arsis.with({ pasted: false }).open("ΚΡΕΩΝ. φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;");
  assert.match(new TextDecoder().decode(asLines.print("brackets")), /^.ΚΡΕ/);
});

test("a bad file is refused with its place, and one with no Greek is told", async () => {
  await assert.rejects(arsis.open("<TEI>\n<l>ἡ χώρα</p>", { name: "bad.xml" }), { name: "ArsisError", message: /^bad\.xml:2:/ });
  await assert.rejects(arsis.open(SAMPLES["handout.docx"].subarray(0, 90), { name: "cut.docx" }), /^ArsisError: cut\.docx/);
  await assert.rejects(arsis.open("%PDF-1.4", { name: "scan.pdf" }), /PDF is not read/);
  await assert.rejects(arsis.open(42), TypeError);
  assert.match((await arsis.open("arma virumque cano")).notices[0], /found no Greek/);
  assert.deepEqual((await arsis.open("")).verses(), []);
});
