// Finds a line by its siglum and number, by its number alone, or by its words.

/** The letters that scribes use for one another, as in `letters.rs`. @type {Record<string, string>} */
const MERGED = { j: "i", y: "i", v: "u", w: "u", k: "c", q: "c", x: "s", z: "s" };

const single = (/** @type {string} */ text) => text.replace(/(.)\1+/gu, "$1");
/** A text without all that the aligner ignores. */
const skeleton = (/** @type {string} */ text) => single(plain(text).replace(/[jyvwkqxz]/g, (letter) => MERGED[letter]));
const unspaced = (/** @type {string} */ text) => single(text.replaceAll(" ", ""));

/** @type {Map<Line, string>} */
const skeletons = new Map();
const skeletonOf = (/** @type {Line} */ line) => skeletons.get(line) ?? skeletons.set(line, skeleton(line[2])).get(line) ?? "";

/** The tests that a wanted line may pass. Each is tried only if no line passes the one before.
 * @returns {((line: Line) => boolean)[]} */
function numberTests(/** @type {string} */ query) {
  return [([number, ref]) => (ref ?? `${number}`).toLowerCase() === query.toLowerCase(), ([number]) => `${number}` === query];
}

/** @returns {((line: Line) => boolean)[]} */
function wordTests(/** @type {string} */ query) {
  const words = skeleton(query), letters = unspaced(words);
  return words ? [(line) => skeletonOf(line).includes(words), (line) => unspaced(skeletonOf(line)).includes(letters)] : [];
}

/** The line that `A 100` names, in any witness, or null if that witness has none. It is undefined for another
 * kind of query. @returns {Place | null | undefined} */
function citedLine(/** @type {string} */ query) {
  const cites = data.witnesses.map(({ name }, witness) => ({ name, witness, rest: query.slice(name.length) }))
    .filter(({ name, rest }) => query.toLowerCase().startsWith(name.toLowerCase()) && /^[\s.:,]*\d\S*$/.test(rest))
    .sort((a, b) => b.name.length - a.name.length || +query.startsWith(b.name) - +query.startsWith(a.name));
  for (const { witness, rest } of cites) {
    const lines = numberTests(rest.replace(/^[\s.:,]*/, "")).map((test) => data.witnesses[witness].lines.findIndex(test));
    const line = lines.find((it) => it >= 0);
    if (line !== undefined) return { witness, line };
  }
  return cites.some(({ rest }) => !/^\d/.test(rest)) ? null : undefined;
}

const lastFound = { query: "", row: 0 };

/** The next line on show that has this number, or else these words. @returns {Place | null} */
function nextLine(/** @type {string} */ query) {
  const chosen = view.chosen[view.side];
  const from = lastFound.query === query ? lastFound.row + 1 : chosen === null ? 0 : view.rowOf[view.side][chosen];
  const sides = SIDES.filter((side) => side !== view.held);
  for (const test of [...numberTests(query), ...wordTests(query)]) {
    for (let count = 0; count < view.rows; count++) {
      const row = (from + count) % view.rows;
      const side = sides.find((side) => view.lineIn[side][row] >= 0 && test(view.lines[side][view.lineIn[side][row]]));
      if (side === undefined) continue;
      Object.assign(lastFound, { query, row });
      return { witness: view.witnesses[side], line: view.lineIn[side][row] };
    }
  }
  return null;
}

function findLine(/** @type {string} */ query) {
  const cited = citedLine(query), place = cited === undefined ? nextLine(query) : cited;
  if (place) goTo([place]);
  else tell(`No line has “${query}”.`);
}
