// The language of a text.

import { stringOf, withDefaults } from "./input.js";
import { bitsOf } from "./instance.js";

/** @import { Instance, Reply } from "./instance.js" */

/**
 * @typedef {object} Detection
 * @property {string} language Its code of ISO 639-3, or `und`.
 * @property {number} confidence The probability that the language is right; 0 if there is a doubt.
 * @property {"no-letters" | "too-little" | "unknown" | null} doubt Why the language is `und`.
 */

/**
 * @typedef {object} DetectorOptions
 * @property {readonly string[]} [languages] Forces a choice among these codes, for any text with letters.
 * @property {number} [minConfidence] Otherwise, the answer is `und` below this.
 */

/** @param {Reply} reply @returns {Detection} */
function readDetection(reply) {
  return { language: reply.string(), confidence: reply.float(), doubt: reply.optionalString() };
}

export class Detector {
  #instance;
  #options;

  /** @ignore @param {Instance} instance @param {DetectorOptions} options */
  constructor(instance, options) {
    const { languages, minConfidence } = withDefaults(options, { languages: [], minConfidence: 0 });
    const codes = Array.from(languages, (code, index) => stringOf(code, `languages[${index}]`));
    this.#instance = instance;
    this.#options = options.minConfidence === undefined ? [codes, false] : [codes, true, bitsOf(minConfidence)];
    const reply = this.#call("codes", "");
    /** The codes of all the model's languages. */
    this.languages = reply.list(() => reply.string());
  }

  /** @param {string} call @param {string} text */
  #call(call, text) {
    return this.#instance.call(`language ${call}`, ...this.#options, stringOf(text, "text"));
  }

  /** The language of a text as a whole. @param {string} text */
  detect(text) {
    return readDetection(this.#call("detect", text));
  }

  /** The probability of each language that has any, the likeliest first. @param {string} text */
  probabilities(text) {
    const reply = this.#call("probabilities", text);
    const shares = reply.list(() => /** @type {[string, number]} */ ([reply.string(), reply.float()]));
    return new Map(shares.sort((a, b) => b[1] - a[1]));
  }

  /** The text, cut where its language changes. The spans cover it from end to end. @param {string} text */
  spans(text) {
    const reply = this.#call("spans", text);
    return reply.list(() => {
      const [start, end] = [reply.number(), reply.number()];
      return { text: text.slice(start, end), start, end, ...readDetection(reply) };
    });
  }
}
