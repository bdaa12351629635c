// Times the npm package under Node as `speed.rs` times Rust, once `bindings/web/build.sh` has run.
// Usage: node speed.mjs FILE [ENGINE]

import { readFileSync } from "node:fs";

import { load } from "../../bindings/web/dist/package/lib/index.js";

/** Node first runs a module unoptimised, so this is longer than for the other languages. */
const PATIENCE = 1_500;

const [path, engine = "default"] = process.argv.slice(2);
const text = readFileSync(path, "utf8");
const lines = text.trimEnd().split("\n");
const report = (call, milliseconds) => console.log(`JS${engine === "default" ? "" : `-${engine}`}\t${call}\t${Math.round(1e6 * milliseconds)}`);

function time(call, work) {
  let best = Infinity;
  for (const begun = performance.now(); performance.now() - begun < PATIENCE; ) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  report(call, best / lines.length);
}

const start = performance.now();
const arsis = await load({ engine });
arsis.scan(lines[0]);
report("first result", performance.now() - start);

const detector = await arsis.detector();
time("scan a batch", () => arsis.scanBatch(text));
time("macronize", () => arsis.macronize(text));
time("scan", () => lines.forEach((line) => arsis.scan(line)));
time("syllabify", () => lines.forEach((line) => arsis.syllabify(line)));
time("detect", () => lines.forEach((line) => detector.detect(line)));
