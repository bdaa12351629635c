// The verdicts of the judgements file and those of the browser, brought together. Where they differ the file's
// holds, unless the editor changed it in sight of that very file.

/**
 * @typedef {object} Entry  All that is said of one pair. Its lines are in the order of their sigla.
 * @property {Mark[]} marks
 * @property {(Place | null)[]} places  Null for a witness that is not on this page.
 * @property {string[]} texts
 * @property {Verdict | null} given  The file's verdict.
 * @property {Stored[]} stored
 * @property {Verdict | null} verdict  The one that holds.
 * @property {boolean} isConflict
 */

/** @typedef {{stored: Stored, guess: (Place | null)[]}} Lost  A verdict whose lines have changed or gone, and the likeliest lines. */

/** So much of each line is stored with a verdict. */
const REMINDER = 60;

const bySiglum = (/** @type {Mark} */ a, /** @type {Mark} */ b) => (a[0] < b[0] ? -1 : 1);
const keyOf = (/** @type {Mark[]} */ marks) => JSON.stringify([...marks].sort(bySiglum).map((mark) => mark.slice(0, 2)));

/** A row's name for a witness, without the apostrophe that keeps it from being a formula. @returns {Mark[]} */
function marksOfRow(/** @type {GivenRow} */ [lines, , check]) {
  const siglum = (/** @type {string} */ name) => (witnessNamed(name) < 0 ? name.replace(/^'(?=\s*[=+\-@])/, "") : name);
  return lines.map(([name, number], side) => [siglum(name), number, check.slice(4 * side, 4 * side + 4), []]);
}

/** Whether two marks of one pair's numbers are of the same lines, as far as their checks say. */
function agree(/** @type {Mark[]} */ own, /** @type {Mark[]} */ theirs) {
  return own.every(([name, , check]) => !check || theirs.some((it) => it[0] === name && (!it[2] || it[2] === check)));
}

class Judgements {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Lost[]} */
  lost = [];
  /** Stored verdicts on other witnesses, or on another poem with these sigla. @type {Stored[]} */
  foreign = [];
  unreadable = 0;
  /** @type {Map<string, Found | null>} */
  found = new Map();

  constructor() {
    this.load();
    this.takeOverFormer();
  }

  load() {
    const { verdicts, unreadable } = storage.read();
    Object.assign(this, { entries: new Map(), lost: [], foreign: [], unreadable });
    for (const row of data.table.rows) {
      const marks = marksOfRow(row);
      // Only a row on two of these witnesses has had its lines checked.
      const isHere = marks.every(([name]) => witnessNamed(name) >= 0);
      if (row[1]) this.entry(marks, marks.map((mark) => (isHere ? placeNumbered(mark) : null))).given = row[1];
    }
    for (const stored of verdicts) this.sort(stored);
    for (const entry of this.entries.values()) {
      const { given, stored } = entry;
      const isKnowing = (/** @type {Stored} */ it) => !given || it.verdict === given || it.table === data.table.id;
      entry.isConflict = stored.some((it) => it.verdict !== stored[0].verdict || !isKnowing(it));
      entry.verdict = stored.length && !entry.isConflict ? stored[0].verdict : given;
    }
    this.lost = this.lost.filter(({ stored, guess }) => this.find(guess)?.verdict !== stored.verdict);
  }

  /** Puts a stored verdict with its pair, among the lost or among the foreign. */
  sort(/** @type {Stored} */ stored) {
    const found = stored.marks.map((mark) => this.locate(mark));
    const isPlaced = stored.marks.every(([name], side) => found[side]?.isSure || witnessNamed(name) < 0);
    const marks = stored.marks.map((mark, side) => (found[side] ? markOf(found[side]) : mark));
    const known = this.entries.get(keyOf(marks));
    if (isPlaced && (known ? agree(marks, known.marks) : found.some(Boolean))) {
      this.entry(marks, found, stored.texts).stored.push(stored);
    } else if (stored.verdict && !isPlaced && found.some(Boolean)) {
      this.lost.push({ stored, guess: found.map((it, side) => it ?? placeNumbered(stored.marks[side])) });
    } else if (stored.verdict) {
      this.foreign.push(stored);
    }
  }

  locate(/** @type {Mark} */ mark) {
    const key = JSON.stringify(mark);
    if (!this.found.has(key)) this.found.set(key, locate(mark));
    return this.found.get(key) ?? null;
  }

  /** The entry of two lines, made if need be. @param {Mark[]} marks @param {(Place | null)[]} places @param {string[]} texts */
  entry(marks, places, texts = []) {
    const key = keyOf(marks), sides = bySiglum(marks[0], marks[1]) < 0 ? [0, 1] : [1, 0];
    /** @type {Entry} */
    const entry = {
      given: null, stored: [], verdict: null, isConflict: false,
      ...this.entries.get(key),
      marks: sides.map((side) => (places[side] ? markOf(places[side]) : marks[side])),
      texts: sides.map((side) => (places[side] ? lineAt(places[side])[2].slice(0, REMINDER) : (texts[side] ?? ""))),
      places: sides.map((side) => places[side]),
    };
    this.entries.set(key, entry);
    return entry;
  }

  find(/** @type {(Place | null)[]} */ [a, b]) {
    return a && b ? this.entries.get(keyOf([markOf(a), markOf(b)])) : undefined;
  }

  at(/** @type {Place[]} */ places) {
    return this.find(places) ?? this.entry(places.map(markOf), places);
  }

  /** Stores the verdicts of version 0.1 anew, with the lines about them, while those are still there. */
  takeOverFormer() {
    const ready = [...this.entries.values()].filter(({ places, stored }) => stored.length === 1 && stored[0].isFormer && places.every(Boolean));
    storage.write(ready.flatMap(({ marks, texts, stored: [former] }) => [storing({ ...former, marks, texts }), former.removal]));
    if (ready.length) this.load();
  }

  /** The changes that give a pair a verdict in place of all that were stored for it.
   * @param {Entry} entry @param {Verdict | null} verdict */
  replacing({ marks, texts, given, stored }, verdict) {
    return [...stored.map((it) => it.removal), ...(verdict || given ? [storing({ marks, texts, verdict, table: data.table.id })] : [])];
  }

  /** @param {Entry} entry @param {Verdict | null} verdict */
  set(entry, verdict) {
    storage.act(this.replacing(entry, verdict), entry.marks);
    this.load();
  }

  /** Gives lost verdicts to their likeliest lines, as one action. Each must have both. @param {Lost[]} lost */
  apply(lost) {
    const entries = lost.map(({ guess }) => this.at(/** @type {Place[]} */ (guess)));
    storage.act(lost.flatMap(({ stored }, at) => [stored.removal, ...this.replacing(entries[at], stored.verdict)]), entries[0].marks);
    this.load();
  }

  /** The lost verdicts that can be applied together: no other verdict, held or lost, is on their likeliest lines. */
  uncontested() {
    const lines = (/** @type {Lost} */ { guess }) => keyOf(guess.flatMap((it) => (it ? [markOf(it)] : [])));
    const claims = new Map();
    for (const it of this.lost) claims.set(lines(it), claims.has(lines(it)) ? null : it);
    return this.lost.filter((it) => it.guess.every(Boolean) && claims.get(lines(it)) && !this.find(it.guess));
  }

  discard(/** @type {Stored} */ stored) {
    storage.act([stored.removal], stored.marks);
    this.load();
  }

  conflicts() {
    return [...this.entries.values()].filter((it) => it.isConflict);
  }

  /** The pairs whose verdict is not that of the judgements file. */
  changes() {
    return [...this.entries.values()].filter((it) => it.verdict !== it.given);
  }
}

const judgements = new Judgements();
