// Why a syllable has its weight: the length of its vowel, what follows that, and its place in the verse.

import { isStopLiquid, listed } from "./letters.js";
import { FEET, inSigns, inWords, ordinal } from "./terms.js";

/** @import { Letters } from "./letters.js" */
/** @import { Syllable, Verse, Vowel } from "./verse.js" */

/** @typedef {{length: "long" | "short" | null, said: string}} Quantity */

/** @type {Record<string, string>} */
const DOUBLE_CONSONANTS = { ζ: "σ + δ", ξ: "κ + σ", ψ: "π + σ" };

/** @param {Vowel} vowel @param {Letters} letters */
function byAccent({ length }, { vowel, word, written, crossesWords, isLast }) {
  if (length === "long") {
    return `The accent of ${word} shows that its last ${vowel} is long: before a short one, the long vowel that is accented would have a circumflex.`;
  }
  if (written.includes("\u0301") && !crossesWords && !isLast) {
    return `The accent of ${word} shows that its ${vowel} is short: a long vowel before a short last one would have a circumflex.`;
  }
  const accent = word.normalize("NFD").includes("\u0342") ? "a circumflex stand on the last syllable but one" : "an accent stand three syllables from the end";
  return `The accent of ${word} shows that its last ${vowel} is short: only then can ${accent}.`;
}

/** The length of an α, ι or υ. @param {Vowel} found @param {Letters} letters @returns {Quantity} */
function hiddenQuantity(found, letters) {
  const { length, basis, probability } = found;
  const [vowel, word] = [letters.vowel.slice(-1), letters.word];
  const either = `The letter ${vowel} can be long or short`;
  if (!found.hasEvidence) return { length: null, said: `${either}, and nothing shows which it is in ${word}.` };
  const likelihood = probability >= 0.98 ? "almost certainly" : probability >= 0.9 ? "very probably" : "probably";
  /** @type {Record<string, string>} */
  const reasons = {
    spelling: `The ${vowel} of ${word} is long, because two words have been run together in it (crasis).`,
    accent: byAccent(found, { ...letters, vowel }),
    metre: `${either}. This one, in ${word}, must be ${length}, or the verse would not scan.`,
    user: `The ${vowel} of ${word} is ${length}: the text, a word list or a correction says so.`,
    model: probability < 0.65
      ? `${either}. This one, in ${word}, is read as ${length}, but that is far from sure.`
      : `${either}. To judge by this line and other texts, the one in ${word} is ${likelihood} ${length}.`,
  };
  return { length, said: reasons[basis] };
}

/** The length of a syllable's vowel, and the reason for it.
 * @param {Syllable} syllable @param {Letters} letters @returns {Quantity} */
export function quantityOf({ licences, vowel: hidden }, letters) {
  const { vowel, vowels, written, word } = letters;
  if (licences.includes("synizesis")) {
    const parts = vowels.length > 1 ? vowels : [...vowel];
    return { length: "long", said: `In ${word}, ${listed(parts)} would normally be separate syllables. Here they are run together as one long vowel (synizesis).` };
  }
  const dropped = licences.includes("consonantal") ? `In ${word} the ${vowel[0]} is spoken as a consonant, like our ${vowel[0] === "ι" ? "y" : "w"}, and makes no syllable of its own. `
    : licences.includes("elision") ? `In ${word} the ${vowel[0]} is written, but is elided before the next vowel, and makes no syllable of its own. ` : "";
  const own = dropped ? vowel.slice(1) : vowel;
  /** @type {(length: Quantity["length"], said: string) => Quantity} */
  const found = (length, said) => ({ length, said: dropped + said });
  if (hidden && licences.includes("irregular-length")) {
    const usual = hidden.length === "long" ? "short" : "long";
    return found(hidden.length, `By the accent or the spelling of ${word}, its ${own} should be ${usual}. Here it is taken as ${hidden.length}, to fit the verse.`);
  }
  if (hidden) {
    const { length, said } = hiddenQuantity(hidden, letters);
    return found(length, said);
  }
  if (own.length > 1) return found("long", `The diphthong ${own} is long.`);
  if (/[ᾳῃῳ]/u.test(own)) return found("long", `With its iota subscript, ${own} is long.`);
  if (/[ηω]/u.test(own)) return found("long", `The vowel ${own} is always long.`);
  if (written.includes("\u0342")) return found("long", `The ${own} of ${word} is long, since only a long vowel can have a circumflex.`);
  if (/[εο]/u.test(own)) return found("short", `The vowel ${own} is always short.`);
  return found(null, `The letter ${own} can be long or short.`);
}

/** @param {Letters} letters */
function following({ consonants, crossesWords }) {
  if (consonants.length === 1) {
    return `The double consonant ${consonants[0]} (${DOUBLE_CONSONANTS[consonants[0]]}) follows it`;
  }
  const count = ["Two", "Three", "Four"][consonants.length - 2] ?? "Several";
  return `${count} consonants follow it, ${listed(consonants)}${crossesWords ? " (a word end makes no difference)" : ""}`;
}

/** Whether the consonants after a vowel are enough to close its syllable. @param {{consonants: string[]}} letters */
export function isCluster({ consonants }) {
  return consonants.length > 1 || consonants[0] in DOUBLE_CONSONANTS;
}

/** @param {Syllable} syllable @param {Letters} letters */
function byDigamma({ weight }, { consonants, word, nextWord, crossesWords }) {
  const [first] = consonants;
  if (!first) return `The next word, ${nextWord}, is taken to have begun with ϝ (digamma, our w). That lost consonant keeps the two vowels apart, and the syllable is ${weight}.`;
  if (consonants.includes("ϝ")) return `The ϝ (digamma, our w) counts as a consonant. With ${first} that makes two, so the syllable is heavy.`;
  const lost = first === "δ" && (!crossesWords || /^δ/iu.test(nextWord))
    ? `the δ of ${crossesWords ? nextWord : word} was once followed by ϝ`
    : `${nextWord} is taken to have begun with ϝ`;
  return `With only ${first} after it, the syllable would be light. But ${lost} (digamma, our w). That makes two consonants, so the syllable is heavy.`;
}

/** The rule of the licence that decides a syllable's weight, if one does.
 * @param {Syllable} syllable @param {Letters} letters */
function byLicence(syllable, letters) {
  const { consonants, nextWord, nextVowel, crossesWords } = letters;
  const [first, second] = consonants;
  const pair = `It is followed by ${first} and ${second}, a stop and a liquid or nasal, which a poet may divide or keep together.`;
  /** @type {Record<string, () => string>} */
  const rules = {
    correption: () => crossesWords
      ? `That would make the syllable heavy, but the next word, ${nextWord}, begins with a vowel. Before a vowel a long one is often shortened (correption), so the syllable is light.`
      : `That would make the syllable heavy, but it is shortened before the ${nextVowel} that follows in the same word (internal correption), so the syllable is light.`,
    "stop-liquid-split": () => `${pair} Here they are divided: ${first} closes this syllable and makes it heavy.`,
    "stop-liquid-joined": () => first === "μ"
      ? "It is followed by μν, which nearly always makes a syllable heavy. Here both letters go with the next syllable, so this one stays light."
      : `${pair} Here both go with the next syllable, so this one stays light.`,
    digamma: () => byDigamma(syllable, letters),
    "before-liquid": () => `With one consonant after it, the syllable would be light. But a λ, μ, ν, ρ or σ that begins a word can be drawn out as if doubled. So the ${first} of ${nextWord} makes the syllable heavy.`,
    lengthening: () => `${first ? `With only ${first}` : "With no consonant"} after it, the syllable would be light. Here it counts as heavy only because the verse needs it (metrical lengthening).`,
    "short-before-name": () => `The ${consonants.join("")} of ${nextWord} would normally make the syllable heavy. Here it stays light, as poets allow before a word that could not otherwise fit the verse.`,
    hiatus: () => syllable.weight === "heavy"
      ? `So the syllable is heavy. It could have been shortened before the vowel that begins ${nextWord}, but here it keeps its length (hiatus).`
      : `No consonant follows, so the syllable is light. The vowel would normally be elided before ${nextWord}, but here it stays (hiatus).`,
  };
  return syllable.licences.map((licence) => rules[licence]).find(Boolean)?.();
}

/** The rule for a verse's last syllable, where the letters of the verse do not give its weight.
 * @param {Syllable} syllable @param {Letters} letters @param {Quantity["length"]} length */
function byNextVerse({ weight }, { consonants: [first] }, length) {
  const runsOn = "This verse runs on into the next with no pause";
  if (weight === "heavy") return `${runsOn}, and the consonants that begin that verse make the syllable heavy.`;
  if (first) return `${runsOn}, so the ${first} goes with the vowel that begins that verse, and the syllable is light.`;
  return `${runsOn}, which begins with a vowel. Before it ${length === "long" ? "the long vowel is shortened (correption), and " : ""}the syllable is light.`;
}

/** How what follows the vowel gives the syllable its weight.
 * @param {Syllable} syllable @param {Letters} letters @param {Quantity["length"]} length */
function byLetters(syllable, letters, length) {
  const { consonants, isLast, meetsGap, crossesWords } = letters;
  const [first] = consonants;
  if (syllable.weight === "heavy") {
    const isGuessed = !length || syllable.vowel?.basis === "model";
    const isClosed = isCluster(letters) && !isStopLiquid(consonants);
    if (length === "long" && !(isGuessed && isClosed)) return "A long vowel makes its syllable heavy (“long by nature”).";
    if (isCluster(letters)) {
      return `${following(letters)}. That makes the syllable heavy (“long by position”), ${isGuessed ? "whatever the vowel’s length" : "though the vowel itself stays short"}.`;
    }
    if (isLast && first) return `The ${first} at the end of the line closes the syllable, and a closed syllable is heavy.`;
    if (isLast && !meetsGap) return byNextVerse(syllable, letters, length);
  } else if (isLast && !meetsGap && (first || length === "long")) {
    return byNextVerse(syllable, letters, length);
  } else if (length !== "long" && !isCluster(letters) && !meetsGap) {
    if (!first) return "No consonant follows it, so the syllable is light.";
    return `Only one consonant, ${first}, follows it, and that goes with the next vowel${crossesWords ? ", even across a word end" : ""}. So the syllable is light.`;
  } else if (length !== "long" && isStopLiquid(consonants)) {
    return `The ${consonants.join("")} that follows goes with the next syllable, so this one is light.`;
  }
  return meetsGap || isLast
    ? `A gap in the text follows it, so its weight is a guess: ${syllable.weight}.`
    : `These letters alone would not make the syllable ${syllable.weight}. It is read so because of a gap or a sign in the text.`;
}

/** The rule that gives a syllable its weight. @param {Verse} verse @param {Syllable} syllable @param {Letters} letters */
export function ruleOf(verse, syllable, letters) {
  const { length, said } = quantityOf(syllable, letters);
  const divided = syllable.licences.includes("diaeresis")
    ? `In ${letters.word}, ${letters.vowel}${letters.nextVowel} looks like a diphthong, but is spoken as two syllables (diaeresis). `
    : "";
  const isUnusual = syllable.licences.includes("digamma") && !/^(hexa|penta)meter/.test(verse.metre) && !letters.consonants.includes("ϝ");
  const caution = isUnusual ? " Outside epic verse a digamma is seldom felt, so this explanation may be wrong." : "";
  return `${divided}${said} ${byLicence(syllable, letters) ?? byLetters(syllable, letters, length)}${caution}`;
}

/** The signs of one foot or colon. @param {Verse} verse @param {number} group */
export function rhythmOf({ syllables }, group) {
  return inSigns(syllables.filter((it) => it.group === group).map((it) => (it.weight === "heavy" ? "H" : "L")).join(""));
}

/** What the metre makes of a syllable, or "" if there is nothing to say. @param {Verse} verse @param {Syllable} syllable */
export function placeOf(verse, { index, place, group, weight }) {
  if (verse.cola[group]) return `It is part of a unit of song (${inWords(verse.cola[group])}), which here runs ${rhythmOf(verse, group)}.`;
  if (!place) return "";
  const foot = FEET[verse.feet[group]]?.[0];
  const where = foot ? `It is in the ${ordinal(group)} foot, ${/^[ai]/.test(foot) ? "an" : "a"} ${foot}. ` : "";
  if (place.half > 0) {
    const isResolved = verse.resolutions.includes(index + 1 - place.half);
    const pair = `It is the ${ordinal(place.half - 1)} of two light syllables`;
    if (!isResolved) return `${where}${pair} that share one place.`;
    return `${where}${pair} that stand for one ${place.light ? "syllable" : "heavy one (resolution)"}.`;
  }
  if (index === verse.syllables.length - 1) {
    // Dimeters run on, so their last syllable is not free.
    if (verse.metre === "anapaestic-dimeter") return where.trim();
    return `${where}The last syllable of a verse may be of either weight${weight === "light" ? ": the pause fills out a light one" : ""}.`;
  }
  if (place.heavy && place.light) return `${where}The metre allows either weight here (anceps).`;
  return `${where}The metre needs a ${weight} syllable here${place.heavy && place.twoLight ? ", or two light ones" : ""}.`;
}
