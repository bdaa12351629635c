// The controls that the app adds to the view's box.

import { button, make, typeset } from "../view/dom.js";
import { inSigns, inWords } from "../view/terms.js";
import { Editor, Refusal } from "./editor.js";
import { messageOf } from "./elements.js";

/** @import { Syllable, Vowel } from "../view/verse.js" */
/** @import { Picked } from "../view/view.js" */
/** @import { Session } from "./session.js" */
/** @import { Lists } from "./store.js" */

/** So many other readings are offered for a whole verse. */
const MOST_READINGS = 3;

export class Actions {
  /** Whether a length is set for the word, and not only in its verse. */
  #isForWord = false;
  #problem = make("p", { class: "problem", role: "alert" });

  /** @param {Session} session @param {(direction: 1 | -1) => void} step Goes to another doubtful vowel. */
  constructor(session, step) {
    this.session = session;
    this.step = step;
  }

  /** @param {Picked} picked @param {boolean} hasDoubts @returns {Node[]} */
  of({ verse, syllable }, hasDoubts) {
    const { scanner, lists, canUndo, listProblem } = this.session;
    if (listProblem || verse.status === "not-greek") return [];
    const editor = new Editor(scanner, lists, verse);
    this.#problem.replaceChildren();
    return [
      this.#problem,
      ...(syllable ? this.#ofSyllable(editor, syllable) : this.#ofVerse(editor)),
      ...(syllable && hasDoubts ? [button("Next doubtful", () => this.step(1), { id: "next-doubtful" })] : []),
      ...(canUndo ? [button("Undo", () => this.session.undo(), { id: "undo-here" })] : []),
    ];
  }

  /** @param {() => Lists} change */
  #make(change) {
    try {
      this.session.change(change());
    } catch (error) {
      const message = error instanceof Refusal ? error.message : `That cannot be saved: ${messageOf(error)}`;
      this.#problem.replaceChildren(...typeset(message));
    }
  }

  /** @param {Editor} editor @param {Vowel} vowel */
  #ofVowel(editor, vowel) {
    const written = editor.verse.text.slice(vowel.start, vowel.end).normalize("NFD");
    // The text's own mark outranks any list.
    if (/[_^]|\u0304|\u0306/.test(written)) return [];
    const choices = /** @type {const} */ (["long", "short"]).map((length) => {
      const change = () => (this.#isForWord ? editor.setLengthInWord(vowel, length) : editor.setLength(vowel, length));
      const isPressed = vowel.length === length && (vowel.hasEvidence || vowel.basis === "user");
      return button(`${written[0]} ${length}`, () => this.#make(change), { id: `make-${length}`, "aria-pressed": String(isPressed) });
    });
    const always = Object.assign(make("input", { type: "checkbox", id: "every-time" }), { checked: this.#isForWord });
    always.addEventListener("change", () => (this.#isForWord = always.checked));
    const label = make("label", { title: "Set the length wherever this word occurs" }, always, "every time");
    return [make("span", { class: "group", role: "group", "aria-label": "The vowel’s length" }, ...choices, label)];
  }

  /** @param {Editor} editor @param {Syllable} syllable */
  #ofSyllable(editor, syllable) {
    const labels = { weight: `Read as ${syllable.weight === "heavy" ? "light" : "heavy"}`, join: "Join to next", divide: "Divide" };
    const readings = editor.readings([syllable]).map((reading) => {
      const label = labels[reading.kind] + (reading.isRare ? " (rare)" : "");
      return button(label, () => this.#make(() => editor.setReading(reading)), { id: `read-${reading.kind}` });
    });
    return [...(syllable.vowel ? this.#ofVowel(editor, syllable.vowel) : []), ...readings];
  }

  /** @param {Editor} editor */
  #ofVerse(editor) {
    const { verse } = editor;
    const names = new Set([verse.metre, ...this.session.arsis.metres.filter((name) => name !== "auto")]);
    const metres = make("select", { id: "verse-metre" }, ...[...names].map((value) => make("option", { value }, inWords(value))));
    const choose = button("Set", () => this.#make(() => editor.setMetre(metres.value)), { id: "set-metre" });
    const rank = (/** @type {import("./editor.js").Reading} */ it) => (it.pattern === verse.alternative?.pattern ? 0 : it.isRare ? 2 : 1);
    const readings = editor.readings(verse.syllables).sort((a, b) => rank(a) - rank(b)).slice(0, MOST_READINGS);
    const isAtFault = !verse.correction && ["does-not-scan", "rare-licence", "incomplete"].includes(verse.status);
    return [
      make("span", { class: "group" }, make("label", {}, "Metre", metres), choose),
      ...readings.map((reading) => {
        const control = button("Read as ", () => this.#make(() => editor.setReading(reading)), { class: "reading" });
        control.append(...typeset(inSigns(reading.pattern)), reading.isRare ? " (rare)" : "");
        return control;
      }),
      ...(isAtFault ? [button("Accept as it is", () => this.#make(() => editor.accept()), { id: "accept" })] : []),
      ...(editor.line ? [button("Remove correction", () => this.#make(() => editor.remove()), { id: "uncorrect" })] : []),
    ];
  }
}
