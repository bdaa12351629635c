// The package under Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { brotliCompressSync } from "node:zlib";

import { ROOT, written } from "../../../tests/browser/harness/files.js";
import { ArsisError, PROJECT, command, load } from "./installed.js";

const VERSE = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
const MODERN = "Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι";
const PLAY = readFileSync(join(ROOT, "bindings/web/site/examples/Antigone.txt"), "utf8");
const own = (name) => readFileSync(join(PROJECT, "node_modules/arsis", name));
const arsis = await load();

test("the engine has vectors, and takes at most 150 KB compressed", (context) => {
  const bytes = brotliCompressSync(own("engine.wasm")).length;
  context.diagnostic(`${bytes} bytes`);
  assert(bytes <= 150_000, `it takes ${bytes} bytes`);
  assert.equal(arsis.backend, "simd128");
});

test("the package has the command's version, the licences and the models' credit", () => {
  assert.equal(`arsis ${arsis.version}\n`, String(command(["--version"])));
  assert.equal(JSON.parse(own("package.json")).version, arsis.version);
  assert.match(String(own("LICENSE-MODELS.md")), /David Chamberlain/);
  assert.match(String(own("THIRD-PARTY.txt")), /html5ever/);
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "view/OFL.txt"]) assert(own(name).length > 500);
});

test("the README's example prints what it says", () => {
  const block = (language) => String(own("README.md")).match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];
  assert.equal(execFileSync("node", [written("project/example.js", block("js"))], { encoding: "utf8" }), block("text"));
});

test("the types take a right program, and refuse wrong calls", () => {
  const program = written("project/program.ts", readFileSync(join(import.meta.dirname, "program.ts")));
  const options = ["--noEmit", "--strict", "--target", "es2023", "--module", "nodenext"];
  execFileSync(join(import.meta.dirname, "../node_modules/.bin/tsc"), [...options, program], { cwd: PROJECT, stdio: "inherit" });
});

test("it runs in a thread, and its results can be posted", async () => {
  const script = `import { parentPort } from "node:worker_threads"; import { load } from "arsis";
    parentPort.postMessage((await load()).scan(${JSON.stringify(VERSE)}).toJSON());`;
  const [posted] = await once(new Worker(written("project/worker.js", script)), "message");
  assert.deepEqual(posted, arsis.scan(VERSE).toJSON());
  assert.deepEqual([posted.text, posted.pattern, posted.syllables.length], [VERSE, "HLLHLLHHHLLHLLHH", 16]);
});

test("the small model can be chosen, by name or as bytes", async () => {
  const wanted = String(command(["macronize", "--breves", "--min-confidence=0.95", "--model", join(ROOT, "core/models/greek-small.arsis")], PLAY));
  const marking = { marks: "breves", minConfidence: 0.95 };
  for (const model of ["small", own("models/greek-small.arsis")]) assert.equal((await load({ model })).macronize(PLAY, marking), wanted);
  assert.notEqual(arsis.macronize(PLAY, marking), wanted);
});

test("either model can be left out", async () => {
  assert.equal(arsis.scan(MODERN).status, "not-greek");
  assert.equal((await load({ languages: null })).scan(MODERN).status, "scans");
  const bare = await load({ model: null, languages: null });
  assert.deepEqual(bare.syllabify("μεμαυῖα").map((it) => it.text), ["με", "μα", "υῖ", "α"]);
  assert.throws(() => bare.macronize(VERSE), /needs a model/);
  await assert.rejects(bare.detector(), /needs the language model/);
});

test("a damaged or missing file is refused", async () => {
  const damaged = own("models/greek-small.arsis");
  damaged[5000] ^= 1;
  await assert.rejects(load({ model: damaged }), { name: "ArsisError", message: /^model: / });
  await assert.rejects(load({ model: new Uint8Array() }), /model: the file is empty/);
  await assert.rejects(load({ model: "large" }), /unknown model "large"/);
  await assert.rejects(load({ model: new URL("none.arsis", import.meta.url) }), /none\.arsis/);
  await assert.rejects(load({ engine: damaged }), /cannot start/);
});

test("bad arguments are named, and leave the scanner as it was", () => {
  assert.throws(() => arsis.macronize(undefined), { name: "TypeError", message: "text must be a string, not undefined" });
  assert.throws(() => arsis.scanBatch([VERSE, null]), /lines\[1\] must be a string or an array of strings, not null/);
  assert.throws(() => arsis.scan(Buffer.from(VERSE)), /decode the bytes first/);
  assert.throws(() => arsis.with({ meter: "hexameter" }), /unknown option "meter"/);
  assert.throws(() => arsis.with({ pasted: "no" }), /pasted must be a boolean/);
  assert.throws(() => arsis.with({ dialect: "attic" }), /unknown dialect "attic": choose from epic/);
  assert.throws(() => arsis.macronize(VERSE, { minConfidence: 90 }), /from 0 to 1/);
  assert.throws(() => arsis.wordAt(VERSE, 99), RangeError);
  assert.throws(() => arsis.estimateStyle([VERSE], 1), /no line at index 1/);
  assert.throws(() => arsis.with({ corrections: ["# mine", `trimeter: ${VERSE}`] }), (it) => it instanceof ArsisError && it.line === 2);
  assert.throws(() => arsis.with({ encoding: "beta" }).scanBatch(["QEA/", "QEά"]), { line: 2, message: /`ά` at index 2/ });
  assert.equal(arsis.scan(VERSE).metre, "hexameter");
});

test("what is not Greek stays as it is, even half a character", () => {
  assert.equal(arsis.macronize("\ufeff\ud800 ἡ χώρα \0\r\n🏺"), "\ufeff\ud800 ἡ χώρᾱ \0\r\n🏺");
  assert.deepEqual([arsis.macronize(""), arsis.scanBatch(""), arsis.words([]), arsis.scan("").syllables], ["", [], [], []]);
});

test("scanners, styles and results can be used in any order", () => {
  const [long, short] = ["κα_λός", "κα^λός"].map((words) => arsis.with({ words }));
  const [first, epic, tragic] = [arsis.mark("ἡ χώρα· χώρα"), arsis.estimateStyle(Array(9).fill(VERSE)), arsis.estimateStyle(PLAY, 3)];
  const [batch, second] = [arsis.scanBatch(PLAY), arsis.mark("ἄνδρα θεά")];
  for (let round = 0; round < 2; round++) {
    assert.deepEqual([long.macronize("καλός"), short.macronize("καλός")], ["κᾱλός", "καλός"]);
    assert.deepEqual([epic, tragic].map((style) => short.scan("πολλὰς δ’ ἰφθίμους ψυχὰς", { style }).dialect), ["epic", "tragic"]);
    assert.deepEqual([first.toMarked(9), second.toMarked(9)], [9, 10]);
  }
  assert.deepEqual(batch.map((it) => it.text), PLAY.trimEnd().split("\n"));
  assert.equal(batch[0].syllables[0].text, "σὲ ");
});

test("a constraint binds a scansion", () => {
  const lyric = arsis.with({ metre: "lyric" });
  const patterns = ["light", "heavy"].map((weight) => lyric.scan("πατρὸς ἐμοῦ", { constraints: [{ at: 1, weight }] }).pattern);
  assert.deepEqual(patterns, ["LLLH", "HLLH"]);
});

test("a verse is analysed", async () => {
  const { lineType, caesura, fault } = await arsis.analyse(`🏺 ${VERSE}`);
  assert.deepEqual([lineType, caesura.name, caesura.text, caesura.position, fault], ["DDSDD", "penthemimeral", "θεὰ", 5, null]);
  assert.match((await arsis.with({ metre: "trimeter" }).analyse(VERSE)).fault, /does not scan as trimeter/);
});

test("languages are told", async () => {
  const [detector, mixed] = [await arsis.detector(), "🏺 The poem begins with the words μῆνιν ἄειδε θεά"];
  assert.equal(detector.detect("Whan that Aprille with his shoures soote").language, "enm");
  assert.deepEqual(detector.detect("1066"), { language: "und", confidence: 0, doubt: "no-letters" });
  assert.deepEqual(detector.spans(mixed).map((it) => [it.language, it.text.trim().slice(-5)]), [["eng", "words"], ["grc", "ε θεά"]]);
  assert.equal([...detector.probabilities(MODERN).keys()][0], "ell");
  assert.equal((await arsis.detector({ languages: ["ita", "fra"] })).detect("arma virumque cano").doubt, null);
  await assert.rejects(arsis.detector({ languages: ["xxx"] }), /unknown language "xxx"/);
});
