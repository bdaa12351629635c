// The key to every sign, shade and term of the page.

import { make, typeset } from "./dom.js";
import { BREAKS, FEET, GLOSSARY, LAWS, METRES, STATUSES, capitalized, inWords } from "./terms.js";

/** @param {[Node | string, string][]} entries @param {string} kind */
function definitions(entries, kind = "") {
  return make("dl", { class: kind }, ...entries.map(([term, meaning]) => make("div", {}, make("dt", {}, term), make("dd", {}, ...typeset(meaning)))));
}

/** @returns {[Node, string][]} */
function signsAndShades() {
  const sample = (/** @type {(Node | string)[]} */ ...parts) => make("span", { lang: "grc", class: "sample" }, ...parts);
  const heavy = (/** @type {string} */ vowel, kind = "") => make("b", { class: kind }, vowel);
  const light = (/** @type {string} */ vowel, kind = "") => make("i", { class: kind }, vowel);
  return [
    [sample("μ", heavy("ῆ")), "A heavy (long) syllable. The mark stands over its vowel."],
    [sample("δ", light("ε")), "A light (short) syllable."],
    [sample(light("ε"), make("u", {}), heavy("ω")), "The end of a foot, or of a colon in song."],
    [sample(make("span", { class: "caesura", "data-break": "" })), "The main caesura: the pause between words that divides the verse."],
    [sample(make("span", { "data-break": "" })), "The bucolic diaeresis: a word ends with the fourth foot."],
    [sample(heavy("α", "doubt")), "Doubtful: the weight is less than 90% sure, or only the answering verse decides it."],
    [sample(light("οι", "licence")), "A licence: the syllable departs from the plain rules."],
    [sample(heavy("ο", "fault")), "A fault: the verse breaks down here, or fails to match the verse that it answers."],
    [sample("ᾱ"), "With Macrons on: a long α, ι or υ. One with no macron is short, or its length is unknown."],
    [sample(heavy("α", "unsure")), "With Macrons on: the vowel’s length is less than 90% sure."],
    [sample(make("span", { "data-who": "Χορός" })), "A new speaker in the middle of a verse."],
    [make("small", {}, "DDSDD"), "The first feet of a dactylic verse: D is a dactyl, and S a spondee."],
  ];
}

export function keyToPage() {
  const section = (/** @type {string} */ title, /** @type {[string, string][]} */ entries) => [make("h2", {}, title), definitions(entries)];
  /** @type {<T>(terms: Record<string, T>, meaning: (it: T) => string) => [string, string][]} */
  const named = (terms, meaning) => Object.entries(terms).map(([name, it]) => [capitalized(inWords(name)), meaning(it)]);
  return [
    make("h2", {}, "Signs and shades"),
    definitions(signsAndShades(), "samples"),
    make("p", {}, "Song is indented. A verse that is too long for the screen goes on further to the right, with no number."),
    ...section("Keys", [
      ["Tab", "The next shaded or dotted syllable, from where you are reading."],
      ["Arrows", "Once the box is open, the next syllable or verse."],
      ["Enter, Escape", "Go into the box, and close it."],
      ["G", "From the text, go to the box for a verse’s number."],
    ]),
    ...section("Terms", GLOSSARY),
    ...section("Metres", named(METRES, ([scheme, meaning]) => `${scheme}: ${meaning}.`)),
    ...section("Feet", Object.values(FEET).map(([name, signs]) => [capitalized(name), signs])),
    ...section("Breaks between words", named(BREAKS, (where) => `${capitalized(where)}.`)),
    ...section("Laws", Object.values(LAWS)),
    ...section("Notes on a verse", named(STATUSES, (meaning) => meaning)),
  ];
}
