// Where each row stands. Only the rows in sight are in the document, so the height of one whose lines may wrap
// is an estimate until it has been seen.

/** The height of a row that does not wrap. */
const ROW = 28;
/** So many rows are kept beyond each edge. */
const SPARE_ROWS = 4;
const scroller = byId("scroller");

/** How many of some ascending numbers are less than a bound. */
function countBelow(/** @type {ArrayLike<number>} */ numbers, /** @type {number} */ bound) {
  let low = 0, high = numbers.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

class Rows {
  heights = new Float64Array(0);
  /** Of each row, and of the end. */
  tops = new Float64Array(1);
  /** @type {Map<number, HTMLElement>} */
  elements = new Map();
  width = 0;

  /** Starts again, for other witnesses or another width. */
  estimate() {
    this.width = scroller.clientWidth;
    const letters = Math.max(8, (this.width / 2 - 40) / 7);
    const length = (/** @type {number} */ side, /** @type {number} */ row) => view.lines[side][view.lineIn[side][row]]?.[2].length ?? 1;
    this.heights = Float64Array.from({ length: view.rows }, (_, row) => 8 + (ROW - 8) * Math.ceil(Math.max(length(0, row), length(1, row)) / letters));
    this.tops = new Float64Array(view.rows + 1);
    this.forget();
    this.sum();
  }

  /** The next drawing makes every row anew. */
  forget() {
    this.elements.clear();
  }

  sum() {
    this.heights.forEach((height, row) => (this.tops[row + 1] = this.tops[row] + height));
    byId("rows").style.height = `${this.tops[view.rows]}px`;
  }

  /** The first row in sight, and the one after the last. */
  inSight() {
    const top = Math.max(0, scroller.scrollTop);
    return [Math.min(view.rows, countBelow(this.tops, top + 1)) - 1, Math.min(view.rows, countBelow(this.tops, top + scroller.clientHeight))];
  }

  /** How far a row is below the top of the window. */
  offsetOf(/** @type {number} */ row) {
    return this.tops[row] - scroller.scrollTop;
  }

  /** Scrolls a row to an offset, and holds it there while the rows about it are measured. */
  scrollTo(/** @type {number} */ row, /** @type {number} */ offset) {
    do scroller.scrollTop = this.tops[row] - offset;
    while (this.fill());
  }

  centre(/** @type {number} */ row) {
    this.scrollTo(row, Math.max(0, (scroller.clientHeight - this.heights[row]) / 2));
  }

  /** Brings a row wholly into sight: a near one by as little as will do. */
  reveal(/** @type {number} */ row) {
    const offset = this.offsetOf(row), lowest = Math.max(0, scroller.clientHeight - this.heights[row]);
    if (offset < -3 * ROW || offset > lowest + 3 * ROW) this.centre(row);
    else if (offset < 0 || offset > lowest) this.scrollTo(row, offset < 0 ? 0 : lowest);
  }

  draw() {
    const [first] = this.inSight(), top = this.tops[first], offset = this.offsetOf(first);
    // Needless scrolling would stop a flick.
    while (this.fill()) if (this.tops[first] !== top) return this.scrollTo(first, offset);
  }

  /** Puts the rows in sight into the document, and tells whether any height was not as expected. */
  fill() {
    const [first, end] = this.inSight(), kept = this.elements;
    this.elements = new Map();
    for (let row = Math.max(0, first - SPARE_ROWS); row < Math.min(view.rows, end + SPARE_ROWS); row++) {
      this.elements.set(row, kept.get(row) ?? rowElement(row));
    }
    // Rows that stay are left alone, since a finger or a selection may be on them.
    const wanted = new Set(/** @type {Iterable<Element>} */ (this.elements.values())), box = byId("rows");
    for (const old of [...box.children]) if (!wanted.has(old)) old.remove();
    [...wanted].forEach((made, at) => box.children[at] === made || box.insertBefore(made, box.children[at] ?? null));
    let hasChanged = false;
    for (const [row, { offsetHeight }] of this.elements) {
      if (!offsetHeight || offsetHeight === this.heights[row]) continue;
      this.heights[row] = offsetHeight;
      hasChanged = true;
    }
    if (hasChanged) this.sum();
    for (const [row, { style }] of this.elements) style.top = `${this.tops[row]}px`;
    return hasChanged;
  }
}

const rows = new Rows();
