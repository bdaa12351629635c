// Two witnesses side by side: which row each line stands in, and which pairs are shown.

/**
 * @typedef {object} Pair
 * @property {Two} verses
 * @property {number} score  The method's own, whatever the verdict.
 * @property {string[] | null} remarks  Null if the aligner did not pair them.
 * @property {number[] | null} possible  The words that could match, once they are asked for.
 * @property {Verdict | null} verdict
 * @property {boolean} isShown
 * @property {(Measures & {usable: number, stops: string}) | null} measured  And what that rested on.
 */

/** A pair with less than this score is worth an editor's look. */
const SURE = 0.9;

class View {
  /** @type {Pair[]} */
  pairs = [];
  whiteBox = new WhiteBox(rulesOfControls());
  isByWords = false;
  leastScore = 0;
  /** The line or the two lines that the panel is about. @type {(number | null)[]} */
  chosen = [null, null];
  /** The side of the line that was chosen last, on which the arrow keys move. */
  side = 0;
  /** The side whose chosen line stays while the editor looks for its partner. @type {number | null} */
  held = null;

  constructor(/** @type {Two} */ witnesses) {
    this.witnesses = witnesses;
    this.lines = witnesses.map((index) => data.witnesses[index].lines);
    this.isTurned = witnesses[0] > witnesses[1];
    const wanted = String(this.turned(witnesses));
    this.pool = /** @type {Pool} */ (data.alignments.find((it) => String(it.witnesses) === wanted));
    /** For each side and line. @type {Pair[][][]} */
    this.pairsOf = this.lines.map((lines) => lines.map(() => []));
    for (const [verses, score, remarks] of this.pool.candidates) {
      this.add(this.turned(verses), score, remarks?.split(" ").filter(Boolean) ?? null);
    }
    /** For each side, the row of each line, and the line in each row. */
    this.rowOf = this.layOut();
    this.rows = 1 + Math.max(...this.rowOf.map((rows) => rows.at(-1) ?? 0));
    this.lineIn = this.rowOf.map((rows) => {
      const lines = new Int32Array(this.rows).fill(-1);
      rows.forEach((row, line) => (lines[row] = line));
      return lines;
    });
    this.update();
  }

  /** @returns {Two} */
  turned(/** @type {number[]} */ [a, b]) {
    return this.isTurned ? [b, a] : [a, b];
  }

  /** @param {Two} verses @param {number} score @param {string[] | null} remarks */
  add(verses, score, remarks) {
    /** @type {Pair} */
    const pair = { verses, score, remarks, possible: null, verdict: null, isShown: false, measured: null };
    this.pairs.push(pair);
    for (const side of SIDES) this.pairsOf[side][verses[side]].push(pair);
    return pair;
  }

  /** Any two lines as a pair. */
  pair(/** @type {Two} */ verses) {
    return this.pairsOf[0][verses[0]].find((pair) => pair.verses[1] === verses[1]) ?? this.add(verses, 0, null);
  }

  /** Ties are broken in the command's order of the witnesses, whichever stands at the left. */
  possible(/** @type {Pair} */ pair) {
    if (pair.possible) return pair.possible;
    const lines = this.linesOf(pair.verses);
    const matches = possibleMatches(this.isTurned ? lines.reverse() : lines);
    return (pair.possible = matches.flatMap(({ words, percent }) => [...this.turned(words), percent]));
  }

  /** Where a pair's lines are among all the witnesses. @returns {Place[]} */
  placesOf(/** @type {Pair} */ pair) {
    return SIDES.map((side) => ({ witness: this.witnesses[side], line: pair.verses[side] }));
  }

  linesOf(/** @type {Two} */ verses) {
    return [this.lines[0][verses[0]], this.lines[1][verses[1]]];
  }

  /** Pairs that keep the order stand level. No control moves a line. */
  layOut() {
    const rowOf = this.lines.map((lines) => new Int32Array(lines.length));
    const level = this.pairs.filter(({ remarks }) => remarks && !remarks.includes("moved")).map((it) => it.verses);
    let next = [0, 0], row = 0;
    for (const verses of [...level, this.lines.map((lines) => lines.length)]) {
      const isEnd = verses[0] === this.lines[0].length;
      if (!isEnd && SIDES.some((side) => verses[side] < next[side])) continue;
      const between = Math.max(verses[0] - next[0], verses[1] - next[1]);
      for (const side of SIDES) {
        for (let line = next[side]; line < verses[side]; line++) rowOf[side][line] = row + line - next[side];
        if (!isEnd) rowOf[side][verses[side]] = row + between;
      }
      row += between + 1;
      next = verses.map((line) => line + 1);
    }
    return rowOf;
  }

  compare(/** @type {Pair} */ pair) {
    return this.whiteBox.compare(this.linesOf(pair.verses), this.possible(pair));
  }

  /** A control seldom changes which words of a pair match, so its measures are kept. */
  measures(/** @type {Pair} */ pair) {
    const usable = this.whiteBox.usable(this.possible(pair)), stops = this.whiteBox.stops;
    if (pair.measured?.usable === usable && pair.measured.stops === stops) return pair.measured;
    const { coverage, ngram, brokenNgram } = this.compare(pair);
    return (pair.measured = { coverage, ngram, brokenNgram, usable, stops });
  }

  /** Follows the controls and the stored verdicts. */
  update() {
    this.whiteBox = new WhiteBox(rulesOfControls());
    this.isByWords = byId("method").value === "words";
    this.leastScore = byId("score").valueAsNumber / 100;
    for (const pair of this.pairs) pair.verdict = null;
    for (const { places, verdict } of judgements.entries.values()) {
      const [a, b] = this.witnesses.map((witness) => places.find((it) => it?.witness === witness));
      if (a && b && verdict) this.pair([a.line, b.line]).verdict = verdict;
    }
    for (const pair of this.pairs) this.decide(pair);
  }

  decide(/** @type {Pair} */ pair) {
    if (pair.verdict) pair.isShown = pair.verdict === "accept";
    else if (this.isByWords) pair.isShown = this.whiteBox.accepts(this.measures(pair));
    else pair.isShown = pair.score > 0 && pair.score >= this.leastScore;
  }

  /** A line's pairs, the shown and then the likeliest first. */
  ranked(/** @type {number} */ side, /** @type {number} */ line) {
    return [...this.pairsOf[side][line]].sort((a, b) => +b.isShown - +a.isShown || b.score - a.score);
  }

  chosenPair() {
    const [a, b] = this.chosen;
    return a === null || b === null ? null : this.pair([a, b]);
  }

  /** The nearest pair after or before the chosen one that passes a test. */
  step(/** @type {1 | -1} */ direction, /** @type {(pair: Pair) => boolean} */ test, /** @type {number} */ row) {
    const width = this.lines[1].length;
    const [a, b] = this.chosen;
    if (a === null && b !== null) row = this.rowOf[1][b];
    const from = a === null ? row * width - 0.5 : this.rowOf[0][a] * width + (b ?? -0.5);
    let best = null, least = Infinity;
    for (const pair of this.pairs) {
      const distance = direction * (this.rowOf[0][pair.verses[0]] * width + pair.verses[1] - from);
      if (distance > 0 && distance < least && test(pair)) [best, least] = [pair, distance];
    }
    return best;
  }
}

/** What decides a pair's colour. */
function kindOf(/** @type {Pair} */ { verdict, remarks, score }) {
  if (verdict) return verdict;
  if (remarks?.includes("moved")) return "moved";
  return score >= SURE ? "sure" : "doubtful";
}

let view = new View([0, 1]);
