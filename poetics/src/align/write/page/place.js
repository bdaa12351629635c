// The editor's place, which outlasts a change of witness, a new width and a reload.

/**
 * @typedef {object} Bookmark  It names lines by their marks, since the page may be written anew before a reload.
 * @property {string[]} names  Of the two witnesses.
 * @property {{mark: Mark, offset: number}[]} tops  Each one's first line in sight, the higher first.
 * @property {Mark[]} chosen  The one that was chosen last comes first.
 */

/** @returns {Bookmark} */
function bookmark() {
  const [first] = rows.inSight();
  const mark = (/** @type {number} */ side, /** @type {number} */ line) => markOf({ witness: view.witnesses[side], line });
  const tops = SIDES.filter((side) => view.lines[side].length).map((side) => {
    const line = Math.min(countBelow(view.rowOf[side], first), view.lines[side].length - 1);
    return { mark: mark(side, line), offset: rows.offsetOf(view.rowOf[side][line]) };
  });
  return {
    names: view.witnesses.map((witness) => data.witnesses[witness].name),
    tops: tops.sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset)),
    chosen: [view.side, 1 - view.side].flatMap((side) => (view.chosen[side] === null ? [] : [mark(side, view.chosen[side])])),
  };
}

/** The side and the index of a marked line, if its witness is on show. */
function onShow(/** @type {Mark} */ mark) {
  const place = locate(mark), side = view.witnesses.indexOf(place?.witness ?? -1);
  return place && side >= 0 ? [{ side, line: place.line }] : [];
}

function scrollToBookmark(/** @type {Bookmark} */ { tops }) {
  const [top] = tops.flatMap(({ mark, offset }) => onShow(mark).map((it) => ({ ...it, offset })));
  if (top) rows.scrollTo(view.rowOf[top.side][top.line], Math.max(-2 * ROW, Math.min(top.offset, scroller.clientHeight / 2)));
}

/** Shows two witnesses, at a place if one is given. @param {Two} witnesses @param {Bookmark | null} place */
function showWitnesses(witnesses, place) {
  if (String(witnesses) !== String(view.witnesses)) view = new View(witnesses);
  [byId("left").value, byId("right").value] = witnesses.map(String);
  rows.estimate();
  const [last, other] = place?.chosen.flatMap(onShow) ?? [];
  if (last) {
    view.side = last.side;
    view.chosen = withPartner(last.side, last.line);
    if (other) view.chosen[other.side] = other.line;
  }
  if (place) scrollToBookmark(place);
  refresh();
}

function savePlace() {
  remember("place", bookmark());
  remember("actions", storage.history.slice(-KEPT_ACTIONS));
}

function openAtSavedPlace() {
  /** @type {Bookmark | null} */
  const place = recall("place");
  const [a, b] = place?.names.map(witnessNamed) ?? [-1, -1];
  showWitnesses(a < 0 || b < 0 ? [0, 1] : [a, b], place);
}
