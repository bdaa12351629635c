// Documents, which the second module reads.

import { markingOf, stringOf, withDefaults, wrongType } from "./input.js";
import { Locator, Scansion } from "./scansion.js";

/** @import { Instance, Reply } from "./instance.js" */
/** @import { Setup } from "./scanner.js" */
/** @import { Analysis, Finding, Format, Marking, ReadOptions, Verse } from "./types.js" */

/** @typedef {string | Uint8Array | ArrayBuffer | Blob} Contents */
/** @typedef {{name: string, bytes: Uint8Array, format: string, selector: string, column: string}} Source */

const [STANZA, POEM] = [1, 2];

/** @param {Contents} contents @param {ReadOptions} options @returns {Promise<Source>} */
export async function sourceOf(contents, options) {
  const own = contents instanceof Blob && "name" in contents ? String(contents.name) : "text";
  const { name, format, selector, column } = withDefaults(options, { name: own, format: undefined, selector: "", column: "" });
  const bytes =
    typeof contents === "string" ? new TextEncoder().encode(contents)
    : contents instanceof Blob ? new Uint8Array(await contents.arrayBuffer())
    : contents instanceof Uint8Array ? new Uint8Array(contents)
    : contents instanceof ArrayBuffer ? new Uint8Array(contents.slice(0))
    : null;
  if (!bytes) throw wrongType("a document", "a string, bytes or a Blob", contents);
  return {
    name: stringOf(name, "name"),
    bytes,
    format: stringOf(format ?? "", "format"),
    selector: stringOf(selector, "selector"),
    column: String(column),
  };
}

/** @param {Reply} reply @param {string} text @returns {Analysis} */
function readAnalysis(reply, text) {
  const [lineType, fault, locator] = [reply.string(), reply.optionalString(), new Locator([text])];
  /** @returns {Finding} */
  const readFinding = () => {
    const [feature, name, span] = [reply.string(), reply.string(), locator.span(reply.number(), reply.number())];
    return {
      feature: /** @type {Finding["feature"]} */ (feature),
      name,
      text: text.slice(span.start, span.end),
      span,
      syllables: { start: reply.number(), end: reply.number() },
      position: reply.optionalFloat(),
      isMain: reply.flag(),
      isElided: reply.flag(),
      isName: reply.flag(),
      isSplit: reply.flag(),
    };
  };
  const findings = reply.list(readFinding);
  return { lineType, fault, findings, caesura: findings.find((it) => it.isMain) ?? null };
}

/** A document that has been read, with the options of the scanner that opened it. */
export class Edition {
  /** What it was read as. @type {Format} */
  format = "text";
  /** What its reader should be told, such as that much of its Greek was passed over. @type {string[]} */
  notices = [];
  #instance;
  #setup;
  #source;

  /** @ignore @param {Instance} instance @param {Setup} setup @param {Source} source */
  constructor(instance, setup, source) {
    this.#instance = instance;
    this.#setup = setup;
    this.#source = source;
    this.name = source.name;
    this.#ready();
  }

  #ready() {
    const { name, bytes, format, selector, column } = this.#source;
    this.#setup.configure(this.#instance);
    this.#instance.hold("document", this, () => {
      const reply = this.#instance.call("open", name, bytes, format, selector, column);
      this.format = reply.string();
      this.notices = reply.list(() => reply.string());
    });
    return this.#instance;
  }

  /** Its verses and paragraphs. The `line` of a response is an index among these. @returns {Verse[]} */
  verses() {
    const reply = this.#ready().call("verses");
    /** @type {Verse[]} */
    const verses = [];
    const indices = new Map();
    for (let poem = 0, stanza = 0; !reply.isDone; ) {
      const [position, opens, text] = [reply.number(), reply.number(), reply.string()];
      if (verses.length && opens === POEM) [poem, stanza] = [poem + 1, 0];
      if (verses.length && opens === STANZA) stanza++;
      if (!indices.has(position)) indices.set(position, verses.length);
      verses.push({
        text,
        ref: reply.string(),
        poem,
        stanza,
        work: reply.optionalString(),
        section: reply.optionalString(),
        speaker: reply.optionalString(),
        turns: reply.list(() => ({ start: reply.number(), speaker: reply.string() })),
        tags: reply.list(() => reply.string()),
        scansion: new Scansion([text], this.#setup.names, reply),
        analysis: readAnalysis(reply, text),
      });
    }
    for (const { scansion } of verses) {
      if (scansion.response) scansion.response.line = indices.get(scansion.response.line);
    }
    return verses;
  }

  /** The file again, in its own format and encoding, with length marks and no other change.
   * @param {Marking} [marking] */
  macronize(marking = {}) {
    return this.#ready().call("macronize", ...markingOf(marking)).file;
  }

  /** The bytes that `arsis scan --format` writes. @param {"text" | "brackets" | "jsonl" | "tei" | "html"} format */
  print(format) {
    return this.#ready().call("print", stringOf(format, "format")).file;
  }

  /** The verses and charts of the reading page, as HTML for `arsis/view`. */
  view() {
    return this.#ready().call("view").string();
  }
}
