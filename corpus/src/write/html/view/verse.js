// Reads a verse back from the markup that verse.rs and syllables.rs write.

import { findAll, findOne } from "./dom.js";

/** @typedef {{start: number, end: number}} Span Offsets in the verse's text. */

/** @typedef {object} Vowel An α, ι or υ whose letters do not show its length.
 * @property {number} start
 * @property {number} end
 * @property {"long" | "short"} length
 * @property {string} basis
 * @property {number} probability
 * @property {boolean} hasEvidence
 */

/** @typedef {object} Place What the metre allows where a syllable stands.
 * @property {boolean} heavy
 * @property {boolean} light
 * @property {boolean} twoLight
 * @property {number} half 1 or 2 if the syllable shares the place, and else 0.
 */

/** @typedef {object} Syllable
 * @property {number} index
 * @property {number} start
 * @property {number} end
 * @property {Span} nucleus
 * @property {"heavy" | "light"} weight
 * @property {string[]} licences
 * @property {Vowel | null} vowel
 * @property {Place | null} place
 * @property {number} group The index of its foot or colon.
 * @property {number} otherWeight The probability that it has the other weight.
 * @property {number} otherDivision The probability that its vowels are divided otherwise.
 * @property {boolean} isDoubtful
 * @property {boolean} isSettled Whether the verses that answer decide it.
 * @property {boolean} isFault
 */

/** @typedef {object} Verse
 * @property {number} index
 * @property {number} line
 * @property {string} reference
 * @property {string} address
 * @property {string} text
 * @property {string} metre
 * @property {string} status
 * @property {string | null} correction
 * @property {number | null} confidence
 * @property {{metre: string, pattern: string, probability: number} | null} alternative
 * @property {Syllable[]} syllables
 * @property {string} feet A letter for each.
 * @property {string[]} cola
 * @property {number[]} resolutions The first syllable of each.
 * @property {{name: string, isMain: boolean, at: number}[]} breaks
 * @property {{law: string, after: number}[]} breaches
 * @property {string | null} periodEnd
 * @property {{reference: string, address: string} | null} answers
 */

/** In the order of Licence::ALL and of Basis::ALL. */
const LICENCE_BITS = [
  "stop-liquid-split", "stop-liquid-joined", "correption", "synizesis", "hiatus", "digamma", "before-liquid",
  "lengthening", "short-before-name", "consonantal", "elision", "diaeresis", "irregular-length",
];
const BASES = ["spelling", "accent", "metre", "user", "model"];

const LAST_LETTER = /\p{sc=Greek}\P{sc=Greek}*$/u;

/** The text of the source, where the page has added a macron. @type {WeakMap<Node, string>} */
const unmarked = new WeakMap();

/** Adds the macrons, or takes them off. @param {ParentNode} parent @param {boolean} isOn */
export function showMacrons(parent, isOn) {
  for (const { lastChild: node } of findAll(parent, ".long")) {
    if (!(node instanceof Text) || unmarked.has(node) === isOn) continue;
    if (isOn) {
      unmarked.set(node, node.data);
      // A macron after an accent would not stack.
      node.data = node.data.normalize("NFD").replace(/[αιυ](?=\P{sc=Greek}*$)/iu, "$&\u0304").normalize("NFC");
    } else {
      node.data = unmarked.get(node) ?? node.data;
      unmarked.delete(node);
    }
  }
}

/** The elements that hold the vowels of a verse's syllables. @param {HTMLElement} row */
export function nucleiOf(row) {
  return findAll(row, "[lang] > :is(b, i)");
}

/** @param {HTMLElement} element @param {Span} nucleus @param {string} text @param {string} numbers
 * @returns {Omit<Syllable, "index" | "start" | "group">} */
function readSyllable(element, nucleus, text, numbers) {
  const [tail, place = 0, vowel = 0, doubt = 0, licences = 0, other = 0, divided = 0] = numbers.split(",").map(Number);
  const letters = text.slice(nucleus.start, nucleus.end);
  return {
    end: nucleus.end + tail,
    nucleus,
    weight: element.localName === "b" ? "heavy" : "light",
    licences: LICENCE_BITS.filter((_, bit) => (licences >> bit) & 1),
    vowel: vowel === 0 ? null : {
      start: nucleus.start + Math.max(0, letters.search(LAST_LETTER)),
      end: nucleus.end,
      length: vowel & 1 ? "long" : "short",
      basis: BASES[(vowel >> 2) - 1],
      // Rounding must not make a doubtful vowel sure.
      probability: Math.min(100 - doubt, element.matches(".unsure") ? 89 : 100) / 100,
      hasEvidence: (vowel & 2) > 0,
    },
    place: place === 0 ? null : { heavy: (place & 1) > 0, light: (place & 2) > 0, twoLight: (place & 4) > 0, half: place >> 3 },
    otherWeight: other / 100,
    otherDivision: divided / 100,
    isDoubtful: element.matches(".doubt"),
    isSettled: element.matches(".settled"),
    isFault: element.matches(".fault"),
  };
}

/** @param {HTMLElement} row @returns {Pick<Verse, "text" | "syllables" | "breaks">} */
function readText(row) {
  /** @type {Pick<Verse, "text" | "syllables" | "breaks">} */
  const verse = { text: "", syllables: [], breaks: [] };
  /** @type {(node: Node) => string} */
  const textOf = (node) => unmarked.get(node) ?? node.nodeValue ?? [...node.childNodes].map(textOf).join("");
  const numbers = (row.dataset.syllables ?? "").split(" ");
  let group = 0;
  for (const node of findOne(row, ":scope > [lang]")?.childNodes ?? []) {
    const start = verse.text.length;
    verse.text += textOf(node);
    if (!(node instanceof HTMLElement)) continue;
    if (node.matches("u")) group++;
    if (node.dataset.break) verse.breaks.push({ name: node.dataset.break, isMain: node.matches(".caesura"), at: start });
    if (node.matches("b, i")) {
      const index = verse.syllables.length;
      const own = readSyllable(node, { start, end: verse.text.length }, verse.text, numbers[index]);
      verse.syllables.push({ index, start: verse.syllables.at(-1)?.end ?? 0, group, ...own });
    }
  }
  return verse;
}

/** @param {HTMLElement} row */
export function referenceOf(row) {
  return findOne(row, ".ref")?.textContent ?? "";
}

/** @param {HTMLElement} row @param {number} index @returns {Verse} */
export function readVerse(row, index) {
  const data = row.dataset;
  const list = (/** @type {string | undefined} */ entries) => entries?.split(" ") ?? [];
  const [percent, pattern, ...metre] = list(data.next);
  const partner = findOne(row, ".note a");
  return {
    index,
    line: Number(data.line),
    reference: referenceOf(row),
    address: `#${row.id}`,
    metre: data.metre ?? "",
    status: data.status ?? "scans",
    correction: data.correction ?? null,
    confidence: data.sure ? Number(data.sure) / 100 : null,
    alternative: percent ? { metre: metre.join(" "), pattern, probability: Number(percent) / 100 } : null,
    feet: data.feet ?? "",
    cola: list(data.cola),
    resolutions: list(data.resolved).map(Number),
    breaches: list(data.breaches).map((entry) => entry.split(",")).map(([law, after]) => ({ law, after: Number(after) })),
    periodEnd: data.period ?? null,
    answers: partner && { reference: partner.textContent ?? "", address: partner.getAttribute("href") ?? "" },
    ...readText(row),
  };
}
