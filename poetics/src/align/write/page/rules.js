"use strict";
// The data that `data.rs` writes, and the white box's counting, done again as a control moves.

/**
 * @typedef {[number, number]} Two  One for each side.
 * @typedef {[number: number, ref: string | null, text: string, check: string, words: number[]]} Line
 *   Each word is a start, an end and an index in the vocabulary.
 * @typedef {[verses: Two, score: number, remarks: string | null]} Candidate  Only the command's pairs have remarks.
 * @typedef {"accept" | "reject"} Verdict
 * @typedef {{similarity: number, coverage: number, ngram: number, broken: boolean, stops: string[]}} Rules
 * @typedef {{witnesses: Two, candidates: Candidate[], complete: Rules | null}} Pool
 * @typedef {{name: string, lines: Line[], former: number[] | null}} Witness
 * @typedef {[lines: [name: string, number: number][], verdict: Verdict | null, check: string, notes: string[]]} GivenRow
 * @typedef {{id: string, titles: string[][], headings: string[], rows: GivenRow[]}} Given
 * @typedef {{words: Two, percent: number}} Match
 * @typedef {{coverage: number, ngram: number, brokenNgram: number}} Measures
 * @typedef {Measures & {matches: Match[]}} Comparison
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{vocabulary: string[], spellings: string[], vowels: string, witnesses: Witness[], alignments: Pool[], table: Given}} */
const data = JSON.parse(byId("data").textContent ?? "");
const SIDES = /** @type {const} */ ([0, 1]);

/** Small letters without accents or an editor's brackets, as in the vocabulary. A space stands for all else. */
const plain = (/** @type {string} */ text) =>
  text.normalize("NFKD").replace(/[\p{M}\p{Cf}[\]()<>{}⟨⟩〈〉⟦⟧⌊⌋]/gu, "").toLowerCase().replace(/[ςϲ]/g, "σ").replace(/[æœ]/g, "e")
    .replaceAll("ß", "s").replaceAll("ð", "þ").replaceAll("ı", "i").replace(/[\P{L}\u02b0-\u02ff]+/gu, " ").trim();

const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @returns {Rules} */
function rulesOfControls() {
  return {
    similarity: byId("similarity").valueAsNumber / 100,
    coverage: byId("coverage").valueAsNumber / 100,
    ngram: byId("ngram").valueAsNumber,
    broken: byId("broken").checked,
    stops: [...new Set(plain(byId("stops").value).match(/\p{L}+/gu))].sort(),
  };
}

// Scratch for each side, since a control may send 100,000 pairs through: each word's place among
// those that count, or -1; and for each place, that of its partner. No line has so many words.
const [PLACES, PARTNERS] = [0, 1].map(() => SIDES.map(() => new Int16Array(2000)));

class WhiteBox {
  constructor(/** @type {Rules} */ rules) {
    this.rules = rules;
    this.stops = String(rules.stops);
    const stops = new Set(rules.stops);
    this.isStop = Uint8Array.from(data.vocabulary, (word) => +stops.has(word));
  }

  /** Lays out one side of a comparison in the scratch arrays, and returns how many words count. */
  place(/** @type {number} */ side, /** @type {number[]} */ words) {
    let count = 0;
    for (let word = 0; 3 * word < words.length; word++) {
      PLACES[side][word] = this.isStop[words[3 * word + 2]] ? -1 : count++;
      PARTNERS[side][word] = -1;
    }
    return count;
  }

  /** @returns {Comparison} */
  compare(/** @type {Line[]} */ lines, /** @type {number[]} */ possible) {
    const own = this.place(0, lines[0][4]), theirs = this.place(1, lines[1][4]);
    /** @type {Match[]} */
    const matches = [];
    for (let at = 0, end = 3 * this.usable(possible); at < end; at += 3) {
      const a = PLACES[0][possible[at]];
      const b = PLACES[1][possible[at + 1]];
      if (a < 0 || b < 0 || PARTNERS[0][a] >= 0 || PARTNERS[1][b] >= 0) continue;
      PARTNERS[0][a] = b;
      PARTNERS[1][b] = a;
      matches.push({ words: [possible[at], possible[at + 1]], percent: possible[at + 2] });
    }
    return {
      matches,
      coverage: matches.length / Math.max(own, theirs, 1),
      ngram: longestRun(PARTNERS[0], own, false),
      brokenNgram: Math.max(longestRun(PARTNERS[0], own, true), longestRun(PARTNERS[1], theirs, true)),
    };
  }

  /** How many of the possible matches are similar enough. */
  usable(/** @type {number[]} */ possible) {
    const least = Math.round(100 * this.rules.similarity);
    let count = 0;
    while (3 * count < possible.length && possible[3 * count + 2] >= least) count++;
    return count;
  }

  accepts(/** @type {Measures} */ { coverage, ngram, brokenNgram }) {
    return (this.rules.broken ? brokenNgram : ngram) >= this.rules.ngram && coverage >= this.rules.coverage - 1e-5;
  }

  /** Whether these rules can accept no pair that `loose` would not. */
  isWithin(/** @type {Rules | null} */ loose) {
    const { similarity, coverage, ngram, broken } = this.rules;
    return loose !== null && similarity >= loose.similarity && coverage >= loose.coverage && ngram >= loose.ngram
      && (loose.broken || !broken) && this.stops === String([...loose.stops].sort());
  }

  /** The options that give these rules on the command line. */
  options() {
    const { similarity, coverage, ngram, broken, stops } = this.rules;
    return `--method words --similarity ${similarity} --coverage ${coverage} --ngram ${ngram}`
      + (broken ? "" : " --unbroken") + (stops.length ? " --stop-words FILE" : "");
  }
}

/** The most matched words in a row, among so many. */
function longestRun(/** @type {Int16Array} */ partners, /** @type {number} */ count, /** @type {boolean} */ isBroken) {
  let longest = 0, run = 0, last = -1;
  for (let at = 0; at < count; at++) {
    if (partners[at] < 0) continue;
    const follows = last >= 0 && (isBroken ? at - last <= 2 : at === last + 1 && partners[at] === partners[last] + 1);
    run = follows ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = at;
  }
  return longest;
}
