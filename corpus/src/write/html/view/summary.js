// What there is to say of a verse as a whole.

import { listed, wordOf, wordsAround } from "./letters.js";
import { rhythmOf } from "./rules.js";
import { BREAKS, FEET, LAWS, METRES, PERIOD_ENDS, STATUSES, capitalized, inPercent, inSigns, inWords } from "./terms.js";

/** @import { Verse } from "./verse.js" */

/** @typedef {[label: string, sentences: string]} Paragraph */

/** @param {Verse} verse */
function metreOf(verse) {
  const { metre, cola } = verse;
  if (metre in METRES) return `${METRES[metre][0]}: ${METRES[metre][1]}.`;
  if (metre === "prose") return "There is none. Each syllable is weighed by its letters alone.";
  const units = cola.map((name, group) => `${inWords(name)} ${rhythmOf(verse, group)}`);
  return units.length > 0 ? `Song is made of short units (cola). Here: ${units.join(", then ")}.` : "";
}

/** @param {Verse} verse */
function breaksOf({ text, breaks, metre, feet }) {
  const sentences = breaks.map(({ name, isMain, at }) => {
    const { start, end } = wordsAround(text, text.lastIndexOf(" ", at - 1) + 1, at);
    const kind = isMain ? `The main pause (${name} caesura) follows` : `A lesser pause (${name} diaeresis) follows`;
    return `${kind} ${text.slice(start, end)}, ${BREAKS[name]}.`;
  });
  const lacksMain = feet && /hexameter|trimeter/.test(metre) && !breaks.some((it) => it.isMain);
  if (lacksMain) sentences.unshift("It has none in the usual places. Small words that lean on a neighbour, such as ὁ, καί and δέ, do not make one.");
  return sentences.join(" ");
}

/** @param {Verse} verse */
function alternativeOf(verse) {
  const { alternative, syllables } = verse;
  if (!alternative) return "";
  const { pattern, metre, probability } = alternative;
  const opening = `${inSigns(pattern)}${metre === verse.metre ? "" : `, as ${inWords(metre)}`} (chance: ${inPercent(probability)}).`;
  const more = pattern.length - syllables.length;
  if (more !== 0) return `${opening} It has ${pattern.length} syllables in place of ${syllables.length}.`;
  const changed = syllables.filter((it) => (pattern[it.index] === "H") !== (it.weight === "heavy"));
  const words = [...new Set(changed.map((it) => wordOf(verse, it.index)))];
  return words.length > 0 ? `${opening} It differs in ${listed(words)}.` : `${opening} It divides the vowels otherwise.`;
}

/** @param {Verse} verse @returns {Paragraph[]} */
export function summaryOf(verse) {
  const { feet, status, periodEnd } = verse;
  const resolved = [...new Set(verse.resolutions.map((index) => wordOf(verse, index)))];
  /** @type {Paragraph[]} */
  const breaches = verse.breaches.map(({ law, after }) => [LAWS[law][0], `${LAWS[law][1]} It is broken after ${wordOf(verse, after)}.`]);
  return [
    ["Metre", status === "not-greek" ? "This line was not read as Ancient Greek." : metreOf(verse)],
    ["Note", STATUSES[status] ?? ""],
    ["Feet", feet && `${capitalized([...feet].map((letter) => FEET[letter][0]).join(", "))}.`],
    ["Resolution", resolved.length > 0 ? `Two light syllables stand for one in ${listed(resolved)}.` : ""],
    ["Caesura", breaksOf(verse)],
    ...breaches,
    ["Period end", periodEnd ? `The song pauses after this verse. Here, or in a verse that answers it, ${PERIOD_ENDS[periodEnd]}.` : ""],
    ["Other reading", alternativeOf(verse)],
  ];
}
