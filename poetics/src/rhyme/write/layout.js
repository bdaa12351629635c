// Where each word stands. A cluster is a disc with its commonest word in the middle, and lies as
// near as it can to the cluster that it has most half rhymes with.
"use strict";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {radius: number}} Disc */
/** @typedef {[a: number, b: number, weight: number, rhymed: number]} Edge */

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The point with this index on a spiral that covers the plane evenly.
 * @param {Point} centre @param {number} index @param {number} spacing @returns {Point} */
function spiral(centre, index, spacing) {
  const [radius, angle] = [spacing * Math.sqrt(index), index * GOLDEN_ANGLE];
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}

/** Discs, filed by the squares that they touch. */
class DiscGrid {
  /** @type {Map<number, Disc[]>} */
  squares = new Map();

  /** @param {Disc} disc */
  *squaresOf({ x, y, radius }) {
    const square = (/** @type {number} */ at) => Math.floor(at / 8);
    for (let column = square(x - radius); column <= square(x + radius); column++) {
      for (let row = square(y - radius); row <= square(y + radius); row++)
        yield column * 32768 + row;
    }
  }

  /** Adds a disc, if there is room. @param {Disc} disc */
  add(disc) {
    const meets = (/** @type {Disc} */ it) =>
      Math.hypot(it.x - disc.x, it.y - disc.y) < it.radius + disc.radius;
    for (const key of this.squaresOf(disc)) if (this.squares.get(key)?.some(meets)) return false;
    for (const key of this.squaresOf(disc))
      this.squares.set(key, [...(this.squares.get(key) ?? []), disc]);
    return true;
  }
}

/** The place of each word of the clusters, which come largest first.
 * @param {number[][]} clusters @param {Edge[]} edges @param {number[]} homes @returns {Point[]} */
function layOut(clusters, edges, homes) {
  // Edges come heaviest first, so the first to reach a larger cluster is the strongest tie.
  /** @type {number[]} */
  const anchors = [];
  for (const [a, b] of edges) {
    if (homes[a] !== homes[b])
      anchors[Math.max(homes[a], homes[b])] ??= Math.min(homes[a], homes[b]);
  }
  const grid = new DiscGrid();
  /** @type {Point[]} */
  const centres = [];
  /** @type {Point[]} */
  const places = [];
  let outermost = 0;
  clusters.forEach((words, index) => {
    const radius = Math.sqrt(words.length) + 1;
    const tryAt = (/** @type {Point} */ point) =>
      grid.add({ ...point, radius }) ? point : undefined;
    /** @type {Point | undefined} */
    let centre;
    for (let step = 1; index in anchors && !centre && step < 300; step++) {
      centre = tryAt(spiral(centres[anchors[index]], step, radius / 2));
    }
    while (!centre) centre = tryAt(spiral({ x: 0, y: 0 }, outermost++, 0.6));
    centres.push(centre);
    for (const [rank, word] of words.entries()) places[word] = spiral(centre, rank, 1);
  });
  return places;
}
