// The letters that an explanation quotes. Nothing here decides a weight.

/** @import { Syllable, Verse } from "./verse.js" */

/** @typedef {object} Letters
 * @property {string} vowel The syllable's vowels, without accents.
 * @property {string[]} vowels The same, as they are apart if two are joined.
 * @property {string} written The same as they are written.
 * @property {string} word
 * @property {string} nextWord The word of the next vowel.
 * @property {string[]} consonants Those before the next vowel.
 * @property {string} nextVowel
 * @property {string} previousVowel That of the syllable before, if no consonant parts them.
 * @property {boolean} endsWord Whether the vowel is its word's last letter.
 * @property {boolean} crossesWords Whether the next vowel is in another word.
 * @property {boolean} isLast
 * @property {boolean} meetsGap Whether a sign of lost text follows.
 */

/** Small Greek letters with no marks but the iota subscript. @param {string} text */
function bare(text) {
  const letters = text.normalize("NFD").toLowerCase().replace(/[^\u0345α-ωϝϲ]/gu, "");
  return letters.replaceAll("ϲ", "σ").normalize("NFC");
}

/** The extent of the words that hold a span. @param {string} text @param {number} start @param {number} end */
export function wordsAround(text, start, end) {
  const isInWord = (/** @type {number} */ at) => /[\p{L}\p{M}’'᾽᾿[\]<>⟨⟩_^]/u.test(text[at] ?? "");
  while (start < end - 1 && !isInWord(start)) start++;
  while (end > start + 1 && !isInWord(end - 1)) end--;
  const inner = { start, end };
  while (isInWord(start - 1)) start--;
  while (isInWord(end)) end++;
  return { start, end, inner };
}

/** The word or words that hold a syllable's vowels. @param {Verse} verse @param {number} index */
export function wordOf({ text, syllables }, index) {
  const { nucleus } = syllables[index];
  const { start, end } = wordsAround(text, nucleus.start, nucleus.end);
  return text.slice(start, end);
}

/** @param {Verse} verse @param {Syllable} syllable @returns {Letters} */
export function lettersOf(verse, { index, nucleus }) {
  const { text, syllables } = verse;
  const [previous, next] = [syllables[index - 1]?.nucleus, syllables[index + 1]?.nucleus];
  const written = text.slice(nucleus.start, nucleus.end);
  const after = text.slice(nucleus.end, next?.start);
  const vowel = bare(written);
  const words = written.split(/\s+/).map(bare).filter(Boolean);
  const meets = previous && !bare(text.slice(previous.end, nucleus.start));
  return {
    vowel,
    vowels: words.length > 1 ? words : (vowel.match(/[αεηο]υ|[αεηοωυ]ι(?=.|(?<=...))|./gu) ?? []),
    written: written.normalize("NFD"),
    word: wordOf(verse, index),
    nextWord: next ? wordOf(verse, index + 1) : "",
    consonants: bare(after).match(/[βγδζθκλμνξπρςστφχψϝ]/gu) ?? [],
    nextVowel: next ? bare(text.slice(next.start, next.end)) : "",
    previousVowel: meets ? bare(text.slice(previous.start, previous.end)) : "",
    endsWord: !bare(after.split(/\s/)[0]) && (!next || /\s/.test(after)),
    crossesWords: /\s/.test(after),
    isLast: !next,
    meetsGap: /…|\. ?\.|[-–—] ?[-–—]|\*|[[<⟨]([\s.]|$)/u.test(after),
  };
}

/** Whether two consonants are a stop and then λ, ρ, μ or ν. @param {string[]} consonants */
export function isStopLiquid(consonants) {
  return /^[πβφτδθκγχ][λρμν]$/u.test(consonants.join(""));
}

/** "a", "a and b", or "a, b and c". @param {string[]} items */
export function listed(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}
