// How else a syllable may be read, and what is wrong where a verse fails.

import { listed } from "./letters.js";
import { isCluster } from "./rules.js";
import { inPercent, inSigns, inWords } from "./terms.js";

/** @import { Letters } from "./letters.js" */
/** @import { Syllable, Verse } from "./verse.js" */

/** A reading that is less probable than this is not worth a sentence. */
const NEGLIGIBLE = 0.04;

/** Whether the length of a syllable's α, ι or υ is in doubt. @param {Syllable} syllable */
function hasOpenLength({ vowel }) {
  return vowel?.basis === "model" && vowel.probability < 0.98;
}

/** What would make a heavy syllable light. @param {Syllable} syllable @param {Letters} letters */
function toBeLight(syllable, { vowel, consonants, nextWord, crossesWords }) {
  const isLong = syllable.vowel?.length === "long";
  const short = `the ${vowel.slice(-1)} is short`;
  const together = `${listed(consonants)} ${consonants.length > 1 ? "both go" : "goes"} with the next vowel`;
  if (syllable.licences.includes("digamma") && consonants.length > 0) return "the ϝ is not felt";
  if (syllable.licences.includes("before-liquid")) return `the ${consonants[0]} is not drawn out`;
  if (syllable.licences.includes("lengthening")) return "it is not lengthened";
  if (isCluster({ consonants })) return isLong ? `${short} and ${together}` : together;
  if (isLong && (consonants.length > 0 || !crossesWords || hasOpenLength(syllable))) return short;
  if (consonants.length > 0) return `the ${vowel} is irregularly shortened`;
  return `${vowel} is shortened before ${crossesWords ? nextWord : "the next vowel"} (correption)`;
}

/** What would make a light syllable heavy. @param {Syllable} syllable @param {Letters} letters */
function toBeHeavy(syllable, { vowel, consonants, nextWord, endsWord }) {
  if (syllable.licences.includes("correption")) return `${vowel} keeps its length`;
  const ways = [];
  if (consonants.length > 1) ways.push(`${listed(consonants)} are divided`);
  if (hasOpenLength(syllable)) ways.push(`the ${vowel.slice(-1)} is long`);
  if (ways.length > 0) return ways.join(", or if ");
  if (endsWord && /^[λμνρσ]$/u.test(consonants.join(""))) return `the ${consonants[0]} of ${nextWord} is drawn out as if doubled`;
  return syllable.vowel?.basis === "model" ? `the ${vowel.slice(-1)} is long` : "the poet lengthens it by licence";
}

/** How else its vowels may be divided. @param {Syllable} syllable @param {Letters} letters */
function otherDivision({ licences }, { vowel, vowels, consonants, nextVowel, previousVowel, word }) {
  if (licences.some((it) => ["synizesis", "consonantal", "elision"].includes(it))) {
    return `${listed(vowels.length > 1 ? vowels : [...vowel])} are spoken apart, there are two syllables here`;
  }
  const pairs = [[previousVowel, vowel], [vowel, consonants.length > 0 ? "" : nextVowel]].filter((it) => it.every(Boolean));
  if (pairs.length === 0) return `${listed([...vowel.normalize("NFD").replace("\u0345", "ι")])} are spoken apart, there are two syllables here`;
  const [first, second] = pairs.find(([one]) => one === "ε") ?? pairs[pairs.length - 1];
  const isDiphthong = /^([αεηοωυ]ι|[αεηο]υ)$/u.test(first + second) && word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().includes(first + second);
  return `${first} and ${second} are ${isDiphthong ? "a diphthong" : "run together (synizesis)"}, they make one syllable`;
}

/** Why the verse leaves the choice open, or what has made it. @param {Verse} verse @param {Syllable} syllable */
function whatDecides(verse, { index, weight, place, isSettled, otherWeight, otherDivision }) {
  const isLikelier = Math.max(otherWeight, otherDivision) > 1 - otherWeight - otherDivision;
  if (isSettled) return `The answering verse${verse.answers ? `, ${verse.answers.reference},` : ""} decides against that, since the two must have one rhythm.`;
  if (verse.metre === "prose") return "Prose has no metre to settle it.";
  if (verse.cola.length > 0) {
    return isLikelier ? "The reading shown is preferred because it gives a known pattern of song." : "Song has no fixed scheme that would settle it.";
  }
  if (isLikelier) return "The reading shown is preferred because it suits the rest of the verse.";
  if (!place) return "No metre settles it here.";
  if (place.heavy && place.light && otherWeight > otherDivision) return "Both fit the metre.";
  const pattern = verse.alternative?.pattern ?? "";
  const isNextBest = otherDivision < NEGLIGIBLE && verse.alternative?.metre === verse.metre && pattern.length === verse.syllables.length && (pattern[index] === "H") !== (weight === "heavy");
  return isNextBest ? `The verse then runs ${inSigns(pattern)}.` : "The verse can be scanned that way too, if other syllables change with it.";
}

/** The other reading of a syllable, or "" if none is worth telling.
 * @param {Verse} verse @param {Syllable} syllable @param {Letters} letters */
export function otherReading(verse, syllable, letters) {
  const { vowel, weight, isDoubtful } = syllable;
  const hasChances = verse.confidence !== null;
  if (isDoubtful && hasChances) {
    const said = [];
    const chance = (/** @type {number} */ it) => (syllable.isSettled || it < NEGLIGIBLE ? "" : ` (chance: ${inPercent(it)})`);
    // What the answering verse has ruled out has no chance left, so the letters must tell what it was.
    const meetsVowel = letters.previousVowel !== "" || (letters.consonants.length === 0 && !letters.crossesWords);
    const wasDivided = syllable.otherWeight < NEGLIGIBLE && (syllable.licences.includes("synizesis") || (meetsVowel && !vowel && !syllable.licences.includes("correption")));
    const isDivided = syllable.otherDivision >= NEGLIGIBLE || wasDivided;
    if (syllable.otherWeight >= NEGLIGIBLE || !isDivided) {
      const [condition, other] = weight === "heavy" ? [toBeLight(syllable, letters), "light"] : [toBeHeavy(syllable, letters), "heavy"];
      said.push(`If ${letters.meetsGap ? "the lost letters allow it" : condition}, the syllable is ${other}${chance(syllable.otherWeight)}.`);
    }
    if (isDivided) said.push(`If ${otherDivision(syllable, letters)}${chance(syllable.otherDivision)}.`);
    return `${said.join(" ")} ${whatDecides(verse, syllable)}`;
  }
  if (vowel?.basis !== "model" || !vowel.hasEvidence || vowel.probability >= 0.9) return "";
  const other = `The ${letters.vowel.slice(-1)} may be ${vowel.length === "long" ? "short" : "long"} (chance: ${inPercent(1 - vowel.probability)}).`;
  const isClosed = isCluster(letters) || (letters.isLast && letters.consonants.length > 0);
  if (weight === "heavy" && isClosed) return `${other} The syllable is heavy either way, so no metre can show which.`;
  if (verse.metre === "prose") return `${other} The syllable would then be ${weight === "heavy" ? "light" : "heavy"}. Prose has no metre to settle it.`;
  return `${other} ${letters.isLast ? "At the end of a verse the metre cannot show which." : "This verse does not prove which."}`;
}

/** What is wrong at a syllable, or "" if nothing is. @param {Verse} verse @param {Syllable} syllable */
export function faultOf(verse, syllable) {
  if (!syllable.isFault) return "";
  if (verse.status === "does-not-scan" || !verse.answers) {
    return `Read as ${inWords(verse.metre)}, the verse breaks down here: no reading of the words so far lets this syllable fit. A word may be missing or wrong, or the verse may be in another metre.`;
  }
  return `This verse should have the rhythm of ${verse.answers.reference}, but differs from it here by more than poets allow. One of the two may be corrupt, or wrongly scanned.`;
}
