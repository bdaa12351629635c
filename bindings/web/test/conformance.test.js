// The cases that every language runs, with each engine. ARSIS_CASES names their files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, it } from "node:test";

import { ArsisError, load } from "./installed.js";

const rowsOf = (file) => readFileSync(file, "utf8").split("\n").slice(1, -1).map((row) => row.split("\t"));
const CASES = process.env.ARSIS_CASES.split(delimiter).flatMap(rowsOf);

function piece(runs, { start, end, startRun, endRun }, separator = "¦") {
  const pieces = runs.slice(startRun, endRun + 1);
  return pieces.with(-1, pieces.at(-1).slice(0, end)).join(separator).slice(start);
}

/** Ten-thousandths. The command multiplies in single precision. */
const rounded = (probability) => (probability === null ? "-" : Math.floor(Math.fround(probability * 1e4) + 0.5));

function syllables(operation, found, letters) {
  const print = ({ span, nucleus, weight, position, half, licences, vowel }) => {
    const own = letters(operation === "nuclei" ? nucleus : span);
    const bracketed = weight === "heavy" ? `[${own}]` : `{${own}}`;
    if (operation !== "details") return bracketed;
    const length = vowel && (vowel.isGuess ? "?" : `${vowel.length}:${rounded(vowel.probability)}`);
    const taken = licences.map((name) => `+${name}`).join("");
    return `${bracketed}${position ?? 0}.${half ?? 0}${taken}${vowel ? `=${letters(vowel.span)}:${vowel.basis}:${length}` : ""}`;
  };
  return found.map(print).join("");
}

function verse(operation, it) {
  const next = it.nextBest && ` or:${it.nextBest.metre}:${it.nextBest.pattern}:${rounded(it.nextBest.probability)}`;
  const details = `${it.dialect ?? "-"} ${rounded(it.confidence)}${it.breaksAt === null ? "" : ` at:${it.breaksAt}`}${next ?? ""}`;
  const heading = `${it.metre} ${it.status} ${it.isContinuation ? "continued " : ""}${it.correction ? "corrected " : ""}`;
  return heading + (operation === "details" ? details : "") + syllables(operation, it.syllables, (span) => piece(it.runs, span));
}

function word(runs, it) {
  if (!it) return "-";
  return `${it.text}${it.isElided ? "’" : ""}:${it.metre}:${it.status}:${syllables("details", it.syllables, (span) => piece(runs, span, ""))}`;
}

function sung({ song, response, isContinuation }, line) {
  if (!(song || response) || isContinuation) return [];
  const named = (name, probability) => `${name ?? "-"}:${rounded(probability ?? null)}`;
  const names = [named(song?.colometry, song?.confidence), named(song?.nextBest?.colometry, song?.nextBest?.probability)];
  const cola = song?.cola.map(({ name, start, end }) => `${name}@${start}-${end}`);
  const rest = [cola, song?.periodEnd, response?.line, response?.settled, response?.failures];
  return [line, ...names, ...rest.map((it) => String(it ?? "") || "-")].join(" ");
}

function ofPage(scanner, operation, input) {
  const runs = input.replaceAll("‸", "").replaceAll("¶", "\n").split("¦");
  const carets = [...input.replaceAll("¦", "").matchAll(/‸/g)].map(({ index }, earlier) => index - earlier);
  if (operation === "words") return scanner.words(runs).map((it) => word(runs, it)).join(" ");
  if (operation === "tap") return carets.map((index) => word(runs, scanner.wordAt(runs, index))).join(" ");
  const marked = scanner.mark(runs);
  if (operation === "page") return marked.runs.join("¦");
  const withCarets = (text, indices) => [0, ...indices].map((start, index) => text.slice(start, indices[index])).join("‸");
  const moved = carets.map((index) => marked.toMarked(index));
  return `${withCarets(marked.text, moved)}¦${withCarets(runs.join(""), moved.map((index) => marked.toOriginal(index)))}`;
}

function run(arsis, operation, metre, encoding, option, input) {
  const [, name, value] = option.replaceAll("¶", "\n").match(/^(.*?)=(.*)$/s) ?? [];
  const scanner = arsis.with({
    metre: metre.startsWith("=") ? { notation: metre.slice(1) } : metre,
    detail: "certainty",
    encoding,
    responsion: option !== "no-responsion",
    pasted: option !== "lines",
    ...(name && { [name]: value }),
  });
  const lines = input.split("¶").map((line) => line.split("¦"));
  switch (operation) {
    case "scan":
    case "nuclei":
    case "details":
      return scanner.scanBatch(lines).map((it) => verse(operation, it)).join("\n");
    case "songs":
      return scanner.scanBatch(lines).flatMap(sung).join("\n");
    case "style": {
      const style = scanner.estimateStyle(lines, 0);
      return `${style.metre} ${verse("scan", scanner.scan(lines.at(-1), { style }))}`;
    }
    case "syllabify":
    case "running":
      return scanner.syllabify(lines[0], { running: operation === "running" }).map(({ span }) => `${piece(lines[0], span)}-`).join("");
    case "edits": {
      const runs = input.replaceAll("¶", "\n").split("¦");
      for (const { run, start, end, text } of scanner.mark(runs).edits.reverse()) {
        runs[run] = runs[run].slice(0, start) + text + runs[run].slice(end);
      }
      return runs.join("¦");
    }
    case "macrons":
    case "breves":
    case "exact":
      return scanner.macronize(input.replaceAll("¶", "\n"), { marks: operation.replace("exact", "ascii"), exact: operation === "exact" });
    default:
      return ofPage(scanner, operation, input);
  }
}

assert(CASES.length > 0);
for (const engine of ["default", "fast"]) {
  const arsis = await load({ engine });
  describe(`the ${engine} engine`, () => {
    for (const [name, operation, metre, encoding, option, input, expected] of CASES) {
      it(name, () => {
        const found = () => run(arsis, operation, metre, encoding, option, input).split("\n");
        if (expected === "error") assert.throws(found, ArsisError);
        else assert.deepEqual(found(), expected.split("¶"));
      });
    }
  });
}
