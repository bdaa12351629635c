// Which words of two lines could match. An editor may pick any two lines, so this repeats `spelling.rs` and
// `possible_matches` in `comparison.rs`. A browser test compares the two.

/** Words that are so similar speak for a match of their neighbours. */
const NEIGHBOUR_SIMILARITY = 50;
const LEAST_PERCENT = Number(byId("similarity").min);
/** What it costs to add or drop each letter, in half edits. */
const COSTS = Uint8Array.from({ length: 256 }, (_, letter) => (data.vowels.includes(String.fromCharCode(letter)) ? 1 : 2));

/** The similarity of all but the first letters of two spellings, or -1 if those differ. */
function similarity(/** @type {string} */ own, /** @type {string} */ theirs) {
  if (own === theirs) return 1;
  if (own[0] !== theirs[0]) return -1;
  const row = [0];
  for (let at = 1; at < theirs.length; at++) row[at] = row[at - 1] + COSTS[theirs.charCodeAt(at)];
  for (let line = 1; line < own.length; line++) {
    const a = own.charCodeAt(line);
    let diagonal = row[0];
    row[0] += COSTS[a];
    for (let at = 1; at < theirs.length; at++) {
      const b = theirs.charCodeAt(at);
      const changed = diagonal + (a === b ? 0 : Math.max(COSTS[a], COSTS[b]));
      diagonal = row[at];
      row[at] = Math.min(changed, diagonal + COSTS[a], row[at - 1] + COSTS[b]);
    }
  }
  return 1 - row[theirs.length - 1] / (2 * (Math.max(own.length, theirs.length) - 1));
}

/** The most similar first, then those whose neighbours match too, then those at like places. @returns {Match[]} */
function possibleMatches(/** @type {Line[]} */ lines) {
  const [own, theirs] = lines.map((line) => line[4].filter((_, at) => at % 3 === 2).map((word) => data.spellings[word]));
  const shares = own.map((word) => theirs.map((other) => similarity(word, other)));
  const percentAt = (/** @type {number} */ a, /** @type {number} */ b) => Math.floor(100 * (shares[a]?.[b] ?? -1) + 1e-3);
  const matches = [];
  for (let a = 0; a < own.length; a++) {
    for (let b = 0; b < theirs.length; b++) {
      const percent = percentAt(a, b);
      if (percent < LEAST_PERCENT) continue;
      const support = +(a > 0 && b > 0 && percentAt(a - 1, b - 1) >= NEIGHBOUR_SIMILARITY) + +(percentAt(a + 1, b + 1) >= NEIGHBOUR_SIMILARITY);
      const distance = Math.abs((2 * a + 1) * theirs.length - (2 * b + 1) * own.length);
      matches.push({ words: /** @type {Two} */ ([a, b]), percent, share: shares[a][b], support, distance, sum: a + b });
    }
  }
  return matches.sort((a, b) => b.share - a.share || b.support - a.support || a.distance - b.distance || a.sum - b.sum);
}
