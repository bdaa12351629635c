// The terms of metre, each explained once for the box and for the key.

/** The scheme of each spoken metre, and what it is. @type {Record<string, [string, string]>} */
export const METRES = {
  hexameter: ["–⏑⏑|–⏑⏑|–⏑⏑|–⏑⏑|–⏑⏑|–×", "six feet, of which the first five are dactyls or spondees"],
  pentameter: ["–⏑⏑|–⏑⏑|–|–⏑⏑|–⏑⏑|×", "two halves of two and a half feet, with spondees only in the first half"],
  trimeter: ["×–|⏑–|×–|⏑–|×–|⏑×", "six iambic feet; the first, third and fifth may begin with a heavy syllable"],
  "comic-trimeter": ["×–|⏑–|×–|⏑–|×–|⏑×", "six iambic feet; comedy allows an anapaest in any but the last"],
  choliambic: ["×–|⏑–|×–|⏑–|⏑–|–×", "a trimeter that “limps”, since its last foot begins with a heavy syllable"],
  "iambic-tetrameter": ["×–|⏑–|×–|⏑–|×–|⏑–|⏑–|×", "seven and a half iambic feet"],
  "trochaic-tetrameter": ["–⏑|–×|–⏑|–×|–⏑|–×|–⏑|×", "seven and a half trochaic feet"],
  "anapaestic-tetrameter": ["⏑⏑–|⏑⏑–|⏑⏑–|⏑⏑–|⏑⏑–|⏑⏑–|⏑⏑–|×", "seven and a half anapaests, for which spondees and dactyls may stand"],
  "anapaestic-dimeter": ["⏑⏑–|⏑⏑–|⏑⏑–|⏑⏑–", "four anapaests, for which spondees and dactyls may stand"],
  paroemiac: ["⏑⏑–|⏑⏑–|⏑⏑–|×", "three and a half anapaests, which close a run of dimeters"],
};

/** By the letter of Shape::letter. @type {Record<string, [string, string]>} */
export const FEET = {
  D: ["dactyl", "–⏑⏑"],
  S: ["spondee", "––"],
  I: ["iamb", "⏑–"],
  T: ["trochee", "–⏑"],
  A: ["anapaest", "⏑⏑–"],
  B: ["tribrach", "⏑⏑⏑"],
  P: ["proceleusmatic", "⏑⏑⏑⏑"],
  "-": ["half foot", "–"],
};

/** Where each break falls. @type {Record<string, string>} */
export const BREAKS = {
  trithemimeral: "after the first half of the second foot",
  penthemimeral: "after the first half of the third foot",
  trochaic: "between the two shorts of the third foot",
  hephthemimeral: "after the first half of the fourth foot",
  bucolic: "at the end of the fourth foot",
  median: "in the middle of the verse",
};

/** Each law's title, and what it says. @type {Record<string, [string, string]>} */
export const LAWS = {
  hermann: ["Hermann’s bridge", "No word ends between the two shorts of the fourth foot."],
  porson: ["Porson’s law", "No word of several syllables ends with a heavy one just before the verse’s last three. Tragedy keeps this, and comedy does not."],
  "meyer-1": ["Meyer’s first law", "No word that begins in the first foot ends between the shorts of the second. Callimachus keeps this, and Homer does not."],
  "meyer-2": ["Meyer’s second law", "No word of the shape ⏑– stands just before the penthemimeral caesura. Callimachus keeps this, and Homer does not."],
  "meyer-3": ["Meyer’s third law", "Words do not end after the long of both the third foot and the fifth. Callimachus keeps this, and Homer does not."],
  naeke: ["Naeke’s law", "No word ends with a spondee in the fourth foot. Callimachus keeps this, and Homer does not."],
};

/** What each status other than "scans" means. @type {Record<string, string>} */
export const STATUSES = {
  "rare-licence": "It fits its metre only by a licence that is rare there. The text may be at fault.",
  lacunose: "Part of it is lost. The rest is fitted to the metre.",
  incomplete: "It is only part of a verse, so each syllable is weighed by its letters alone.",
  "outside-metre": "It is a cry that stands outside the metre, so each syllable is weighed by its letters alone.",
  "does-not-scan": "No reading of it fits the metre, so each syllable is weighed by its letters alone.",
  unanalysed: "It is song that fits no known pattern well, so each syllable has its likeliest weight.",
};

/** What shows that a period ends. @type {Record<string, string>} */
export const PERIOD_ENDS = {
  hiatus: "a last vowel stands unchanged before the vowel that opens the next verse (hiatus)",
  "brevis-in-longo": "a light syllable stands for the last long (brevis in longo)",
  catalexis: "its last measure is cut short (catalexis)",
};

/** The other terms of the notes and the charts. @type {[string, string][]} */
export const GLOSSARY = [
  ["Anceps", "A place in the verse that takes a syllable of either weight: ×."],
  ["Resolution", "Two light syllables in place of one heavy."],
  ["Stop and liquid", "π, β, φ, τ, δ, θ, κ, γ or χ before λ, ρ, μ or ν. A short vowel before them may make a light syllable or a heavy one."],
  ["Correption", "A long vowel or diphthong is shortened before a vowel: μοι ἔννεπε."],
  ["Hiatus", "A word’s last vowel is neither elided nor shortened before a vowel."],
  ["Synizesis", "Two vowels are run together as one syllable: the end of πόλεως."],
  ["Digamma", "The letter ϝ, our w. It is lost from the text, but epic often scans as if it were there."],
  ["Colon", "A short unit of song with a name of its own, such as the glyconic. “2 iambic” is two such units, and “+” joins different ones."],
  ["D, e, d and ×", "The units of dactylo-epitrite: D is –⏑⏑–⏑⏑–, e is –⏑–, d¹ is –⏑⏑–, d² is ⏑⏑–, and × links them."],
  ["Answers", "A strophe and its antistrophe have one rhythm, verse for verse. The number leads to the matching verse."],
  ["Period end", "A pause in song. Elsewhere a verse runs on, and its last syllable is weighed with the next verse’s first letters."],
  ["Deleted, supplied, daggered", "The editor thinks that the words are not the author’s, has added them, or thinks them corrupt."],
  ["Joined, redivided", "The verse was put together from several lines of the source."],
  ["Corrected, accepted", "A file of corrections gives the verse’s reading, or lets it stand."],
];

/** A name of the output as words. A scheme keeps its hyphens. @param {string} name */
export function inWords(name) {
  return name === "lyric" ? "song" : name.replace(/(?<=\p{L}{2})(?<!dactylo)-(?=\p{L}{2})/gu, " ");
}

/** @param {string} pattern Of H and L. */
export function inSigns(pattern) {
  return pattern.replaceAll("H", "–").replaceAll("L", "⏑");
}

/** @param {string} words */
export function capitalized(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} index From 0. */
export function ordinal(index) {
  return ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"][index] ?? "last";
}

/** @param {number} probability */
export function inPercent(probability) {
  return `${Math.round(100 * probability)}%`;
}
