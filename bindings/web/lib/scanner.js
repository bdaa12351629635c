// A model with its options, which scans as the command does.

import { PageMarks } from "./dom.js";
import { Edition, sourceOf } from "./edition.js";
import { indexOf, linesOf, markingOf, runsOf, stringOf, withDefaults, wrongType } from "./input.js";
import { Marked } from "./marked.js";
import { Locator, Scansion, readSyllable } from "./scansion.js";

/** @import { Argument, Instance, Reply } from "./instance.js" */
/** @import { Contents } from "./edition.js" */
/** @import { Names } from "./scansion.js" */
/** @import { Analysis, Constraint, Dialect, Lines, Marking, Options, ReadOptions, Runs, Word } from "./types.js" */

/** @typedef {{engine: Instance, names: Names, documents: () => Promise<Instance>}} Modules */
/** @typedef {{names: Names, configure: (instance: Instance) => void}} Setup */

/**
 * What a passage leads one to expect of a verse.
 * @typedef {object} Style
 * @property {string} metre The commonest metre.
 * @property {number} share The share of the passage that seems to be in it.
 * @property {Dialect} dialect
 * @property {number} stopLiquid From -1, if stop + liquid never closes a syllable, to 1, if it always does.
 */

/** @type {Required<Options>} */
const DEFAULTS = {
  metre: "auto",
  detail: "lengths",
  dialect: null,
  encoding: "unicode",
  words: "",
  corrections: "",
  responsion: true,
  pasted: true,
};

/** For each style, its engine and what makes it again there. @type {WeakMap<Style, [Instance, () => Reply]>} */
const ESTIMATES = new WeakMap();

/** @param {Required<Options>} options @returns {Argument[]} */
function requestOf({ metre, detail, dialect, encoding, words, corrections, responsion, pasted }) {
  const own = typeof metre === "string" ? null : withDefaults(metre, { notation: "", family: "lyric" });
  const strings = { metre: own?.notation ?? metre, family: own?.family ?? "", detail, dialect: dialect ?? "", encoding };
  const lists = [runsOf(words, "words"), runsOf(corrections, "corrections")].map((lines) => lines.join("\n"));
  return [...Object.entries(strings).map(([name, value]) => stringOf(value, name)), responsion, pasted, ...lists];
}

/** @param {readonly Constraint[]} constraints @param {number} length */
function demandsOf(constraints, length) {
  return constraints.flatMap((constraint) => {
    const names = { at: -1, length: undefined, weight: undefined, licence: undefined, noLicence: undefined };
    const { at, ...demands } = withDefaults(constraint, names);
    const given = Object.entries(demands).filter(([, value]) => value !== undefined);
    return given.flatMap(([kind, value]) => [indexOf(at, length, "at"), kind, stringOf(value, kind)]);
  });
}

/** Indices are those of JavaScript's strings. Bad text and options throw an `ArsisError`. */
export class Scanner {
  #modules;
  /** @type {Setup} */
  #setup;

  /** @ignore @param {Modules} modules @param {Options} options */
  constructor(modules, options) {
    /** Its options, with the defaults. */
    this.options = Object.freeze(withDefaults(options, DEFAULTS));
    const request = requestOf(this.options);
    this.#modules = modules;
    this.#setup = {
      names: modules.names,
      configure: (instance) => instance.hold("options", this, () => instance.call("configure", ...request)),
    };
    this.#setup.configure(modules.engine);
  }

  /** A scanner like this one, but for the options given. @param {Options} options */
  with(options) {
    return new Scanner(this.#modules, withDefaults(options, this.options));
  }

  /** @param {[string, ...Argument[]]} request */
  #call(...request) {
    this.#setup.configure(this.#modules.engine);
    return this.#modules.engine.call(...request);
  }

  /** A text of any number of lines, with length marks. @param {string} text @param {Marking} [marking] */
  macronize(text, marking = {}) {
    return this.mark(stringOf(text, "text"), marking).text;
  }

  /** The same for a text that markup may have cut into runs, with the edits and indices both ways.
   * Give a run `"\n"` for each line end that only the markup shows.
   * @param {Runs} text @param {Marking} [marking] */
  mark(text, marking = {}) {
    const runs = runsOf(text, "text");
    return new Marked(this.#modules.engine, runs, this.#call("edits", false, [runs], ...markingOf(marking)));
  }

  /** Marks the text nodes under `root` in place. `skip` is a selector of what to leave out, such as notes.
   * @param {Node} root @param {Marking & {skip?: string}} [options] */
  markPage(root, options = {}) {
    return new PageMarks(this, root, options);
  }

  /** Scans one verse, or prose of any length: alone, or in the style of a passage.
   * @param {Runs} verse @param {{style?: Style | null, constraints?: readonly Constraint[]}} [options] */
  scan(verse, options = {}) {
    const { style, constraints } = withDefaults(options, { style: null, constraints: [] });
    const runs = runsOf(verse, "verse");
    if (style) {
      const [engine, estimate] = ESTIMATES.get(style) ?? [];
      if (!estimate || engine !== this.#modules.engine) throw wrongType("style", "one that estimateStyle has made", style);
      engine.hold("style", estimate, estimate);
    }
    const demands = constraints.length ? demandsOf(constraints, runs.join("").length) : [];
    return this.#scansions([runs], this.#call("scan", false, [runs], Boolean(style), demands))[0];
  }

  /** Scans lines just as the command scans plain text, and gives a scansion for each, blank ones too.
   * @param {Lines} lines */
  scanBatch(lines) {
    const [isWhole, runs] = linesOf(lines);
    const reply = this.#call("scan", isWhole, runs, false, []);
    return this.#scansions(isWhole ? reply.list(() => [runs[0][0].slice(reply.number(), reply.number())]) : runs, reply);
  }

  /** @param {string[][]} lines @param {Reply} reply */
  #scansions(lines, reply) {
    return lines.map((runs, index) => {
      if (reply.numbers[reply.at] !== index) return new Scansion(runs, this.#modules.names);
      reply.number();
      return new Scansion(runs, this.#modules.names, reply, reply.flag());
    });
  }

  /** The style at a line, by default the middle one. @param {Lines} lines @param {number} [index] @returns {Style} */
  estimateStyle(lines, index) {
    const [isWhole, runs] = linesOf(lines);
    const at = index === undefined ? [false] : [true, indexOf(index, 2 ** 31, "index")];
    const estimate = () => this.#call("style", isWhole, runs, ...at);
    /** @type {Reply[]} */
    const replies = [];
    this.#modules.engine.hold("style", estimate, () => replies.push(estimate()));
    const [reply] = replies;
    if (isWhole) reply.list(() => (reply.at += 2));
    /** @type {Style} */
    const style = { metre: reply.string(), share: reply.float(), dialect: reply.string(), stopLiquid: reply.float() };
    ESTIMATES.set(style, [this.#modules.engine, estimate]);
    return Object.freeze(style);
  }

  /** The word that holds an index of a text or ends there, as it is read in its context, with probabilities.
   * @param {Runs} text @param {number} index It counts through all the runs. @returns {Word | null} */
  wordAt(text, index) {
    const runs = runsOf(text, "text");
    const length = runs.reduce((sum, run) => sum + run.length, 0);
    return this.#words(runs, this.#call("word", false, [runs], indexOf(index, length, "index")))[0] ?? null;
  }

  /** Every Greek word of a text, in verse and in prose. @param {Runs} text */
  words(text) {
    const runs = runsOf(text, "text");
    return this.#words(runs, this.#call("words", false, [runs]));
  }

  /** @param {string[]} runs @param {Reply} reply */
  #words(runs, reply) {
    const locator = new Locator(runs);
    /** @type {Word[]} */
    const words = [];
    while (!reply.isDone) {
      const [start, end] = [reply.number(), reply.number()];
      words.push({
        text: locator.text.slice(start, end),
        span: locator.span(start, end),
        isElided: reply.flag(),
        metre: reply.string(),
        status: reply.string(),
        syllables: reply.list(() => readSyllable(reply, locator, this.#modules.names)),
      });
    }
    return words;
  }

  /** Divides a text into syllables by rule, word by word or `running` on as in verse.
   * @param {Runs} text @param {{running?: boolean}} [options] */
  syllabify(text, options = {}) {
    const runs = runsOf(text, "text");
    const reply = this.#call("syllabify", false, [runs], withDefaults(options, { running: false }).running);
    const locator = new Locator(runs);
    return reply.list(() => {
      const [start, end] = [reply.number(), reply.number()];
      return { text: locator.text.slice(start, end), span: locator.span(start, end) };
    });
  }

  /** Reads a document in any format that the command does. The first call loads the readers.
   * @param {Contents} contents @param {ReadOptions} [options] */
  async open(contents, options = {}) {
    const source = await sourceOf(contents, options);
    return new Edition(await this.#modules.documents(), this.#setup, source);
  }

  /** The feet, caesurae, resolutions, breaches and cola of one verse. It loads the same module as `open`.
   * @param {string} verse @returns {Promise<Analysis>} */
  async analyse(verse) {
    const verses = (await this.open(stringOf(verse, "verse"), { format: "lines" })).verses();
    if (verses.length > 1) throw new RangeError("analyse takes one verse: give several to open");
    return verses[0]?.analysis ?? { lineType: "", fault: null, findings: [], caesura: null };
  }
}
