// Scansions, as `src/records.rs` writes them.

/** @import { Reply } from "./instance.js" */
/** @import { Basis, Dialect, Song, Span, Status, Syllable } from "./types.js" */

/** @typedef {{licences: string[], bases: Basis[]}} Names What the bits of a syllable stand for. */

const SYLLABLE_NUMBERS = 8;

/** Finds the runs in which stretches of their joined text lie. */
export class Locator {
  /** @param {readonly string[]} runs */
  constructor(runs) {
    let length = 0;
    this.text = runs.join("");
    this.starts = runs.map((run) => (length += run.length) - run.length);
  }

  /** The last run that begins at or before an index. @param {number} index */
  #runAt(index) {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] <= index) low = middle;
      else high = middle;
    }
    return low;
  }

  /** @param {number} start @param {number} end @returns {Span} */
  span(start, end) {
    const endRun = this.#runAt(end - 1);
    const startRun = Math.min(this.#runAt(start), endRun);
    return { start: start - this.starts[startRun], end: end - this.starts[endRun], startRun, endRun };
  }
}

/** @param {Reply} reply @param {Locator} locator @param {Names} names @returns {Syllable} */
export function readSyllable(reply, locator, names) {
  const [bits, start, end] = [reply.number(), reply.number(), reply.number()];
  const nucleus = locator.span(reply.number(), reply.number());
  const span = locator.span(reply.number(), reply.number());
  const probability = reply.optionalFloat();
  /** @param {number} bit */
  const has = (bit) => ((bits >> bit) & 1) === 1;
  return {
    text: locator.text.slice(start, end),
    span: locator.span(start, end),
    nucleus,
    weight: has(0) ? "heavy" : "light",
    position: (bits >> 1) & 31 || null,
    half: (bits >> 6) & 3 || null,
    licences: bits >>> 16 ? names.licences.filter((_, index) => has(16 + index)) : [],
    vowel: has(8)
      ? { span, length: has(9) ? "long" : "short", basis: names.bases[(bits >> 12) & 7], probability, isGuess: has(10), isMarked: has(11) }
      : null,
  };
}

/** @param {Reply} reply @returns {Song} */
function readSong(reply) {
  return {
    colometry: reply.optionalString(),
    cola: reply.list(() => ({ name: reply.string(), start: reply.number(), end: reply.number() })),
    confidence: reply.optionalFloat(),
    nextBest: reply.flag() ? { colometry: reply.string(), probability: reply.float() } : null,
    periodEnd: reply.optionalString(),
  };
}

/**
 * A scanned line. If a verse is divided among lines, each has its own syllables, and the rest is said
 * of the verse in which the line begins.
 */
export class Scansion {
  /** `prose`, `lyric`, `custom` or a metre's name. If the verse does not fit, the metre expected. */
  metre = "prose";
  /** @type {Status} */
  status = "not-greek";
  /** @type {Dialect | null} */
  dialect = null;
  /** If it does not scan, the index of the first syllable that no reading gets past. @type {number | null} */
  breaksAt = null;
  /** With `detail: "certainty"`, the probability of the weights, the last aside. @type {number | null} */
  confidence = null;
  /** With the same, the next best reading. @type {{metre: string, pattern: string, probability: number} | null} */
  nextBest = null;
  /** The line of the corrections that has the verse, from 1. @type {number | null} */
  correction = null;
  /** Its cola and its period, if it is song or is of an anapaestic system. @type {Song | null} */
  song = null;
  /** The index of the line that it answers, and those of its syllables that this settles, or that differ.
   * @type {{line: number, settled: number[], failures: number[]} | null} */
  response = null;

  #names;
  #reply;
  #at = 0;
  /** @type {Syllable[] | undefined} */
  #syllables;

  /** @ignore @param {readonly string[]} runs @param {Names} names @param {Reply} [reply] None for a line with no verse in it. */
  constructor(runs, names, reply, isContinuation = false) {
    /** The runs of the line, which spans refer to. */
    this.runs = runs;
    /** Whether it begins with the rest of a verse that the line before has begun. */
    this.isContinuation = isContinuation;
    this.#names = names;
    this.#reply = reply;
    if (!reply) return;
    this.metre = reply.string();
    this.status = reply.string();
    this.dialect = reply.optionalString();
    this.breaksAt = reply.optionalNumber();
    this.confidence = reply.optionalFloat();
    if (reply.flag()) this.nextBest = { metre: reply.string(), pattern: reply.string(), probability: reply.float() };
    this.correction = reply.optionalNumber();
    if (reply.flag()) this.song = readSong(reply);
    const numbers = () => reply.list(() => reply.number());
    if (reply.flag()) this.response = { line: reply.number(), settled: numbers(), failures: numbers() };
    this.#at = reply.at;
    reply.at += 1 + SYLLABLE_NUMBERS * reply.numbers[reply.at];
  }

  get text() {
    return this.runs.join("");
  }

  /** `H` for each heavy syllable and `L` for each light one. */
  get pattern() {
    const numbers = this.#reply?.numbers ?? [0];
    let pattern = "";
    for (let index = 0; index < numbers[this.#at]; index++) {
      pattern += numbers[this.#at + 1 + SYLLABLE_NUMBERS * index] & 1 ? "H" : "L";
    }
    return pattern;
  }

  /** They run across word ends, and tile the verse. They become objects only when they are first read. */
  get syllables() {
    if (!this.#syllables) {
      const [reply, locator] = [this.#reply?.from(this.#at), new Locator(this.runs)];
      this.#syllables = reply?.list(() => readSyllable(reply, locator, this.#names)) ?? [];
    }
    return this.#syllables;
  }

  /** All of it as plain data, which can also be posted from a worker. */
  toJSON() {
    const { text, pattern, syllables } = this;
    return { .../** @type {Omit<Scansion, "toJSON">} */ (this), text, pattern, syllables };
  }
}
