// How a stored verdict knows its lines again, after a witness has gained, lost or changed lines.

/**
 * @typedef {{witness: number, line: number}} Place  Indices on this page.
 * @typedef {[name: string, number: number, check: string, around: string[]]} Mark
 *   `around` has the checks of the lines at AROUND. Version 0.1 stored none, and a table has none.
 * @typedef {Place & {isSure: boolean}} Found  If it is not sure, it is a guess for the editor to confirm.
 */

const AROUND = [-2, -1, 1, 2];
/** A neighbour still counts if new lines have pushed it so far away. */
const PUSHED = [1, 2, 3, 4];
/** A line's own check counts for more than one neighbour and less than two. */
const OWN_CHECK = 1.5;
/** Of two places that fit equally, the nearer is sure if the other is so many lines further off. */
const MARGIN = 100;

/** For each witness, its lines by number and by check. */
const INDICES = data.witnesses.map(({ lines }) => {
  /** @type {Map<string, number[]>} */
  const byCheck = new Map();
  lines.forEach(([, , , check], line) => byCheck.get(check)?.push(line) ?? byCheck.set(check, [line]));
  return { byCheck, byNumber: new Map(lines.map(([number], line) => [number, line])) };
});

const witnessNamed = (/** @type {string} */ name) => data.witnesses.findIndex((it) => it.name === name);
const lineAt = (/** @type {Place} */ { witness, line }) => data.witnesses[witness].lines[line];

/** @returns {Mark} */
function markOf(/** @type {Place} */ { witness, line }) {
  const { name, lines } = data.witnesses[witness];
  return [name, lines[line][0], lines[line][3], AROUND.map((step) => lines[line + step]?.[3] ?? "")];
}

/** The line that has a mark's number, whatever it says. @returns {Place | null} */
function placeNumbered(/** @type {Mark} */ [name, number]) {
  const witness = witnessNamed(name), line = INDICES[witness]?.byNumber.get(number);
  return line === undefined ? null : { witness, line };
}

/** The line that a mark was made for, or null if nothing here is like it. @returns {Found | null} */
function locate(/** @type {Mark} */ [name, number, check, around]) {
  const witness = witnessNamed(name);
  if (witness < 0) return null;
  const { lines, former } = data.witnesses[witness], { byCheck } = INDICES[witness];
  const copies = byCheck.get(check) ?? [];
  const beside = around.flatMap((it, at) => byCheck.get(it)?.map((line) => line - AROUND[at]) ?? []);
  const fit = (/** @type {number} */ line) => {
    const isAt = (/** @type {number} */ at, /** @type {number} */ step) => lines[line + step]?.[3] === around[at];
    const near = around.filter((_, at) => PUSHED.some((step) => isAt(at, Math.sign(AROUND[at]) * step))).length;
    const exact = around.filter((_, at) => isAt(at, AROUND[at])).length;
    const isSame = lines[line][3] === check;
    const numbers = former && !around.length ? [lines[line][0], former[line]] : [lines[line][0]];
    const distance = Math.min(...numbers.map((it) => Math.abs(it - number)));
    return { line, isSame, near, distance, score: near + exact / 10 + (isSame ? OWN_CHECK : 0) };
  };
  const fits = [...new Set([...copies, ...beside])].filter((line) => lines[line]).map(fit).filter((it) => it.isSame || it.near > 1);
  const [best, next] = fits.sort((a, b) => b.score - a.score || a.distance - b.distance);
  if (!best) return null;
  const lead = next?.score === best.score ? next.distance - best.distance : Infinity;
  const isBorneOut = around.length ? best.near > 0 : best.distance <= MARGIN;
  return { witness, line: best.line, isSure: best.isSame && (best.distance === 0 ? lead > 0 : isBorneOut && lead >= MARGIN) };
}
