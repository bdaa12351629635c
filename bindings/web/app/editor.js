// Turns a reader's changes into entries of the corrections file and the word list.

import { ArsisError } from "../lib/index.js";
import { inWords } from "../view/terms.js";

/** @import { Constraint, Length, Scanner, Scansion } from "../lib/index.js" */
/** @import { Syllable, Verse, Vowel } from "../view/verse.js" */
/** @import { Lists } from "./store.js" */

/** @typedef {Map<number, Length>} Lengths The vowels that the reader has fixed, by the index at which each ends. */
/** @typedef {{start: number, end: number, weight: string}} Bracket */
/** @typedef {{kind: "weight" | "join" | "divide", metre: string, pattern: string, isRare: boolean, brackets: Bracket[]}} Reading */

/** A change that cannot be made, with the reason in the reader's words. */
export class Refusal extends Error {}

const FITTING = ["scans", "rare-licence", "unanalysed", "lacunose"];
const JOINS = ["synizesis", "consonantal", "elision"];

/** @param {string} text @param {Lengths} lengths @param {Bracket[] | null} brackets */
function written(text, lengths, brackets) {
  /** @param {number} start @param {number} end */
  const piece = (start, end) => {
    const marked = (/** @type {string} */ unit, /** @type {number} */ index) =>
      unit + ({ long: "_", short: "^", none: "" })[lengths.get(start + index + 1) ?? "none"];
    return text.slice(start, end).split("").map(marked).join("").replace(/[[\]{}\\]/g, "\\$&").replace(/\s/g, " ");
  };
  if (!brackets) return piece(0, text.length).trim();
  return brackets.map(({ start, end, weight }) => (weight === "heavy" ? `[${piece(start, end)}]` : `{${piece(start, end)}}`)).join("");
}

/** @param {Scansion} scansion @returns {Lengths} */
function fixedIn(scansion) {
  const vowels = scansion.syllables.flatMap(({ vowel }) => (vowel?.basis === "user" && !vowel.isMarked ? vowel : []));
  return new Map(vowels.map(({ span, length }) => [span.end, length]));
}

/** @param {string} list */
function linesOf(list) {
  return list ? list.replace(/(\r\n|[\r\n])$/, "").split(/\r\n|[\r\n]/) : [];
}

/** @param {string[]} lines */
function listOf(lines) {
  return lines.map((line) => `${line}\n`).join("");
}

/** What a word list takes for the same word. @param {string} entry */
function formOf(entry) {
  return entry.trim().normalize("NFD").toLowerCase().replace(/[_^]|\u0304|\u0306/g, "").replaceAll("\u0300", "\u0301");
}

/** The changes that can be made to one verse. Each gives new lists, and leaves their other lines as they are. */
export class Editor {
  /** @param {Scanner} scanner @param {Lists} lists @param {Verse} verse */
  constructor(scanner, lists, verse) {
    this.scanner = scanner.with({ encoding: "unicode", pasted: false, metre: "auto", words: "", corrections: "" });
    this.lists = lists;
    this.verse = verse;
    const corrected = this.scanner.with({ corrections: lists.corrections }).scan(verse.text);
    /** The line of the verse's entry, from 1. */
    this.line = corrected.correction;
    this.lengths = fixedIn(corrected);
  }

  /** @param {string | null} entry */
  #withEntry(entry) {
    const lines = linesOf(this.lists.corrections);
    lines.splice(this.line ? this.line - 1 : lines.length, 1, ...(entry ? [entry] : []));
    return { ...this.lists, corrections: listOf(lines) };
  }

  /** The lists with such an entry, if the verse can be so. @param {string} metre @param {Lengths} lengths @param {Bracket[] | null} brackets */
  #attempt(metre, lengths, brackets) {
    const entry = `${metre}: ${written(this.verse.text, lengths, brackets)}`;
    try {
      const found = fixedIn(this.scanner.with({ corrections: entry }).scan(this.verse.text));
      return [...found].every(([end, length]) => (lengths.get(end) ?? length) === length) ? this.#withEntry(entry) : null;
    } catch (error) {
      if (error instanceof ArsisError) return null;
      throw error;
    }
  }

  /** The verse's syllables, if its entry fixes them. */
  get #brackets() {
    const entry = linesOf(this.lists.corrections)[(this.line ?? 0) - 1] ?? "";
    return /[[{]/.test(entry.replace(/\\./g, "")) ? this.verse.syllables : null;
  }

  /** @param {Vowel} vowel @param {Length} length */
  setLength(vowel, length) {
    const [{ metre, text, status }, lengths] = [this.verse, new Map(this.lengths).set(vowel.end, length)];
    // A reading that was chosen before gives way to the later choice.
    const lists = this.#attempt(metre, lengths, this.#brackets) ?? this.#attempt(metre, lengths, null);
    if (lists) return lists;
    const letter = text.slice(vowel.start, vowel.end);
    const advice = FITTING.includes(status) ? "" : " Choose its metre under “Whole verse”, or tick “every time”.";
    throw new Refusal(`With a ${length} ${letter} the verse does not scan as ${inWords(metre)}.${advice}`);
  }

  /** Gives a vowel a length wherever its word occurs. @param {Vowel} vowel @param {Length} length */
  setLengthInWord(vowel, length) {
    const word = this.scanner.wordAt(this.verse.text, vowel.start);
    if (!word || /[^\p{L}\p{M}]/u.test(word.text)) throw new Refusal("This word is not whole here, so it cannot be listed.");
    const form = word.text + (word.isElided ? "’" : "");
    const lines = linesOf(this.lists.words);
    const isOwn = (/** @type {string} */ line) => formOf(line) === formOf(form);
    const known = fixedIn(this.scanner.with({ metre: "prose", words: lines.filter(isOwn) }).scan(form));
    const entry = written(form, known.set(vowel.end - word.span.start, length), null);
    // The verse's own entry would outrank the list.
    const others = new Map(this.lengths);
    const lists = others.delete(vowel.end) ? this.#attempt(this.verse.metre, others, this.#brackets) : null;
    return { ...(lists ?? this.lists), words: listOf([...lines.filter((line) => !isOwn(line)), entry]) };
  }

  /** @param {string} metre */
  setMetre(metre) {
    const lists = this.#attempt(metre, this.lengths, null) ?? this.#attempt(metre, new Map(), null);
    if (!lists) throw new Refusal(`The verse does not scan as ${inWords(metre)}.`);
    return lists;
  }

  /** @param {Reading} reading */
  setReading({ metre, brackets }) {
    const lists = this.#attempt(metre, this.lengths, brackets) ?? this.#attempt(metre, new Map(), brackets);
    if (!lists) throw new Refusal("The verse cannot be fixed in that reading.");
    return lists;
  }

  /** Lets a verse stand though it does not scan. */
  accept() {
    return this.#withEntry(`accept: ${this.verse.text.replace(/\s/g, " ").trim()}`);
  }

  remove() {
    return this.#withEntry(null);
  }

  /** The likeliest readings in the verse's metre that weigh or divide one of some syllables otherwise.
   * @param {Syllable[]} syllables */
  readings(syllables) {
    const { metre, text, syllables: all } = this.verse;
    if (metre === "prose") return [];
    const scanner = this.scanner.with({ metre, words: this.lists.words });
    /** @param {Bracket[]} brackets */
    const keyOf = (brackets) => brackets.slice(0, -1).map((it) => `${it.weight} ${text.slice(0, it.end).normalize("NFD").match(/[αεηιουω]/giu)?.length}`).join();
    const [seen, readings] = [new Set([keyOf(all)]), /** @type {Reading[]} */ ([])];
    for (const syllable of syllables) {
      for (const [kind, constraint] of alternativesOf(syllable, syllable === all.at(-1))) {
        const found = scanner.scan(text, { constraints: [constraint] });
        const brackets = found.syllables.map(({ span, weight }) => ({ start: span.start, end: span.end, weight }));
        const own = found.syllables.find((it) => it.nucleus.end > syllable.nucleus.start);
        if (!FITTING.includes(found.status) || !own || seen.has(keyOf(brackets))) continue;
        const growth = own.nucleus.end - own.nucleus.start - (syllable.nucleus.end - syllable.nucleus.start);
        // A demand that no reading can meet is passed over.
        if (!{ weight: growth === 0 && own.weight !== syllable.weight, join: growth > 0, divide: growth < 0 }[kind]) continue;
        seen.add(keyOf(brackets));
        readings.push({ kind, metre: found.metre, pattern: found.pattern, isRare: found.status === "rare-licence", brackets });
      }
    }
    return readings;
  }
}

/** @param {Syllable} syllable @param {boolean} isLast @returns {[Reading["kind"], Constraint][]} */
function alternativesOf({ nucleus: { start: at }, weight, licences }, isLast) {
  const join = licences.find((licence) => JOINS.includes(licence));
  /** @type {[Reading["kind"], Constraint][]} */
  const alternatives = [
    ["divide", join ? { at, noLicence: join } : { at, licence: "diaeresis" }],
    ["join", licences.includes("diaeresis") ? { at, noLicence: "diaeresis" } : { at, licence: "synizesis" }],
  ];
  // The last syllable of a verse keeps its natural weight.
  if (!isLast) alternatives.unshift(["weight", { at, weight: weight === "heavy" ? "light" : "heavy" }]);
  return alternatives;
}
