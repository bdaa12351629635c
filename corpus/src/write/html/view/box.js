// The box at the foot of the window, which explains a syllable or a verse.

import { button, controlsIn, make, typeset } from "./dom.js";
import { faultOf, otherReading } from "./doubts.js";
import { lettersOf, wordsAround } from "./letters.js";
import { placeOf, ruleOf } from "./rules.js";
import { summaryOf } from "./summary.js";
import { inWords } from "./terms.js";

/** @import { Paragraph } from "./summary.js" */
/** @import { Syllable, Verse } from "./verse.js" */
/** @import { Picked, View } from "./view.js" */

/** @param {Verse} verse @param {Syllable} syllable @returns {Paragraph[]} */
export function explanationOf(verse, syllable) {
  const letters = lettersOf(verse, syllable);
  return [
    ["Fault", faultOf(verse, syllable)],
    ["Rule", ruleOf(verse, syllable, letters)],
    ["Other reading", otherReading(verse, syllable, letters)],
    ["In the verse", placeOf(verse, syllable)],
  ];
}

/** The syllable in its words, and its weight. @param {Verse} verse @param {Syllable} syllable */
function titleOf({ text }, syllable) {
  const { start, end, inner } = wordsAround(text, syllable.start, syllable.end);
  const own = make("mark", {}, text.slice(inner.start, inner.end));
  const words = make("span", { lang: "grc" }, text.slice(start, inner.start), own, text.slice(inner.end, end));
  return [words, ` ${syllable.isDoubtful ? "read as " : ""}${syllable.weight}`];
}

export class Box {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.said = make("div", { class: "said", role: "status", tabindex: "0" });
    this.actions = make("span", { class: "actions" });
    this.whole = button("Whole verse", () => view.selection && view.select(view.selection.verse.index));
    this.link = make("a", { class: "address" });
    this.partner = make("a", {});
    const back = button("‹", () => view.step(-1), { "aria-label": "Previous marked syllable", title: "Previous marked syllable" });
    const on = button("›", () => view.step(1), { "aria-label": "Next marked syllable", title: "Next marked syllable" });
    const close = button("×", () => view.close(), { class: "close", "aria-label": "Close" });
    const controls = make("div", { class: "controls" }, this.actions, this.whole, this.link, this.partner, make("span", { class: "steps" }, back, on));
    this.element = make("aside", { id: "why", "aria-label": "Explanation", hidden: "" }, this.said, controls, close);
  }

  /** @param {Picked} picked @param {Node[]} actions */
  fill({ verse, syllable }, actions) {
    const focused = controlsIn(this.element).findIndex((control) => control === document.activeElement);
    const cited = `${verse.metre === "prose" ? "Line" : "Verse"} ${verse.reference}`;
    const title = syllable ? titleOf(verse, syllable) : [`${cited}: ${inWords(verse.metre)}`];
    const paragraphs = (syllable ? explanationOf(verse, syllable) : summaryOf(verse)).filter(([, sentences]) => sentences);
    this.element.hidden = false;
    this.said.replaceChildren(
      make("p", { class: "title" }, ...title),
      ...paragraphs.map(([label, sentences]) => make("p", {}, make("strong", {}, `${label}. `), ...typeset(sentences))),
    );
    this.said.scrollTop = 0;
    this.actions.replaceChildren(...actions);
    this.whole.hidden = !syllable;
    Object.assign(this.link, { href: verse.address, textContent: `Link to ${verse.reference}`, hidden: Boolean(syllable) });
    Object.assign(this.partner, { href: verse.answers?.address ?? "#", textContent: `Answers ${verse.answers?.reference}`, hidden: !verse.answers });
    // The control that had the focus may have been replaced or hidden.
    const controls = controlsIn(this.element);
    if (focused >= 0 && !controls.some((control) => control === document.activeElement)) {
      (controls[focused] ?? this.said).focus({ preventScroll: true });
    }
  }
}
