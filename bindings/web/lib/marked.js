// A text with its length marks, and the way between the two.

import { indexOf } from "./input.js";

/** @import { Instance, Reply } from "./instance.js" */
/** @import { Edit } from "./types.js" */

export class Marked {
  /** The changes to the original runs, in order. Make them from the last to the first. @type {Edit[]} */
  edits = [];
  #engine;
  #length = 0;
  /** The span of each edit in the original text, and in the marked one. @type {number[]} */
  #spans = [];

  /** @ignore @param {Instance} engine @param {string[]} original @param {Reply} reply */
  constructor(engine, original, reply) {
    this.#engine = engine;
    while (!reply.isDone) {
      const edit = { run: reply.number(), start: reply.number(), end: reply.number(), text: reply.string() };
      const [from, to] = [reply.number(), reply.number()];
      this.edits.push(edit);
      this.#spans.push(from, from + edit.end - edit.start, to, to + edit.text.length);
    }
    let next = 0;
    /** The runs with their marks. */
    this.runs = original.map((text, run) => {
      let [marked, copied] = ["", 0];
      for (let edit; (edit = this.edits[next])?.run === run; next++) {
        marked += text.slice(copied, edit.start) + edit.text;
        copied = edit.end;
      }
      this.#length += text.length;
      return marked + text.slice(copied);
    });
    /** The same, joined. */
    this.text = this.runs.join("");
  }

  /** Where an index of the original text lies in the marked one. Both count through all the runs.
   * @param {number} index */
  toMarked(index) {
    return this.#moved(true, indexOf(index, this.#length, "index"));
  }

  /** Where an index of the marked text lay in the original. @param {number} index */
  toOriginal(index) {
    return this.#moved(false, indexOf(index, this.text.length, "index"));
  }

  /** @param {boolean} isForward @param {number} index */
  #moved(isForward, index) {
    this.#engine.hold("shifts", this, () => this.#engine.call("shifts", this.#spans));
    return this.#engine.call("offset", isForward, index).number();
  }
}
