// The panel in which a pair is explained and judged.

/** The most other partners that are offered for one line. */
const RIVALS = 6;

function labelOf(/** @type {number} */ side, /** @type {number} */ index) {
  const [number, ref] = view.lines[side][index];
  return `${data.witnesses[view.witnesses[side]].name} ${ref ?? number}`;
}

function quoted(/** @type {number} */ side, /** @type {number} */ index, /** @type {Pair | undefined} */ pair) {
  const label = button(labelOf(side, index), "ref", () => rows.centre(view.rowOf[side][index]));
  return element("p", "quoted", label, markedText(side, index, pair));
}

function explanation(/** @type {Pair} */ pair) {
  const { matches, coverage, ngram, brokenNgram } = view.compare(pair);
  const lines = view.linesOf(pair.verses);
  const reasons = matches.sort((a, b) => a.words[0] - b.words[0]).map(({ words, percent }) => {
    const [a, b] = lines.map((line, side) => line[4].slice(3 * words[side], 3 * words[side] + 3));
    const [own, other] = [lines[0][2].slice(a[0], a[1]), lines[1][2].slice(b[0], b[1])];
    return a[2] === b[2] ? own : `${own}~${other} ${percent}%`;
  });
  const facts = [
    pair.score ? `score ${pair.score.toFixed(2)}` : "not paired by the aligner",
    `coverage ${Math.round(100 * coverage)}%`,
    `${ngram}-gram`,
    `broken ${brokenNgram}-gram`,
    ...(pair.remarks ?? []).filter((remark) => remark !== "accepted"),
    ...provenance(pair),
  ];
  const entry = judgements.find(view.placesOf(pair));
  const conflict = entry?.isConflict ? [element("p", "conflict", `A conflict: ${dispute(entry)}.`)] : [];
  return [...conflict, element("p", "facts", reasons.join(", ") || "No word matches."), element("p", "facts", facts.join(" · "))];
}

/** What the judgements file says of a pair. */
function provenance(/** @type {Pair} */ pair) {
  const entry = judgements.find(view.placesOf(pair));
  if (entry?.given) return [`${pastOf(entry.given)} in the judgements file`];
  return entry?.verdict && data.table.rows.length ? ["not in the judgements file"] : [];
}

function rivals(/** @type {Pair | null} */ chosen) {
  const offers = SIDES.flatMap((side) => {
    const line = view.chosen[side];
    const pairs = line === null ? [] : view.ranked(side, line).filter((it) => it !== chosen);
    return pairs.filter((it) => it.isShown || it.verdict || it.score || !chosen?.isShown).slice(0, RIVALS)
      .map((pair) => button(labelOf(1 - side, pair.verses[1 - side]), "ref", () => choose(pair.verses, 1 - side)));
  });
  return offers.length ? [element("p", "facts", "Also: ", ...offers)] : [];
}

function legend() {
  const ribbons = { sure: "sure", doubtful: "doubtful", moved: "moved", accept: "accepted", reject: "rejected" };
  const keys = Object.entries(ribbons).map(([kind, label]) => element("span", `key ${kind}`, label));
  return [
    element("p", "facts", ...keys, element("span", "variant", "another spelling"), " ", element("span", "differs", "no match")),
    element("p", "facts", "Choose a line or a ribbon to judge its pair. To pair any two lines, choose one, “Pair with…”, and the other."),
    element("p", "facts wide", "Keys: the arrows choose a line; J and K go to the next and last pair, N to the next doubtful one;"
      + " A accepts, R rejects, C clears, P pairs, U undoes; / finds."),
  ];
}

function hint() {
  if (view.held === null) return "It has no partner. “Pair with…” gives it one.";
  return `Now choose its partner in ${data.witnesses[view.witnesses[1 - view.held]].name}, or find it with the search box.`;
}

function drawPanel() {
  const pair = view.chosenPair();
  const lines = SIDES.flatMap((side) => {
    const line = view.chosen[side];
    return line === null ? [] : [quoted(side, line, pair ?? undefined)];
  });
  const parts = lines.length ? [...lines, ...(pair ? explanation(pair) : [element("p", "facts", hint())]), ...rivals(pair)] : legend();
  const hadFocus = byId("panel").contains(document.activeElement);
  byId("panel").replaceChildren(...parts);
  if (hadFocus) byId("panel").focus();
  // A disabled button would drop the keyboard's focus.
  const show = (/** @type {string} */ id, /** @type {unknown} */ isUsable) => (byId(id).ariaDisabled = String(!isUsable));
  for (const verdict of ["accept", "reject"]) {
    byId(verdict).ariaPressed = String(pair?.verdict === verdict);
    show(verdict, pair);
  }
  byId("pair").ariaPressed = String(view.held !== null);
  show("pair", lines.length);
  show("undo", storage.history.length);
}
