// The panel in which a pair is explained and judged.

/** The most other partners that are offered for one line. */
const RIVALS = 6;

function button(/** @type {string} */ label, /** @type {string} */ className, /** @type {() => void} */ action) {
  return Object.assign(element("button", className, label), { onclick: action });
}

function labelOf(/** @type {number} */ side, /** @type {number} */ index) {
  const [number, ref] = view.lines[side][index];
  return `${data.witnesses[view.witnesses[side]].name} ${ref ?? number}`;
}

function quoted(/** @type {number} */ side, /** @type {number} */ index, /** @type {Pair | undefined} */ pair) {
  const label = button(labelOf(side, index), "ref", () => scrollToRow(view.rowOf[side][index]));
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
  ];
  return [element("p", "facts", reasons.join(", ") || "No word matches."), element("p", "facts", facts.join(" · "))];
}

function verdictButtons(/** @type {Pair} */ pair) {
  const choices = /** @type {const} */ ([["accept", "Accept"], ["reject", "Reject"]]);
  return element("div", "verdicts", ...choices.map(([verdict, label]) => {
    const made = button(label, verdict, () => judge(pair.verdict === verdict ? null : verdict));
    return Object.assign(made, { ariaPressed: String(pair.verdict === verdict), title: `Key: ${label[0]}` });
  }));
}

function rivals(/** @type {Pair | null} */ chosen) {
  const offers = SIDES.flatMap((side) => {
    const line = view.chosen[side];
    const pairs = line === null ? [] : view.ranked(side, line).filter((it) => it !== chosen);
    return pairs.filter((it) => it.isShown || it.verdict || it.score || !chosen?.isShown).slice(0, RIVALS)
      .map((pair) => button(labelOf(1 - side, pair.verses[1 - side]), "ref", () => choose(pair.verses)));
  });
  return offers.length ? [element("p", "facts", "Also: ", ...offers)] : [];
}

function legend() {
  const ribbons = { sure: "sure", doubtful: "doubtful", moved: "moved", accept: "accepted", reject: "rejected" };
  const keys = Object.entries(ribbons).map(([kind, label]) => element("span", `key ${kind}`, label));
  return [
    element("p", "facts", ...keys, element("span", "variant", "another spelling"), " ", element("span", "differs", "no match")),
    element("p", "facts", "Click a line or a ribbon to judge its pair. To pair any two lines, click one and Shift-click the other."),
    element("p", "facts", "Keys: J and K go to the next and last pair, N to the next doubtful one; A accepts, R rejects, U undoes."),
  ];
}

function drawPanel() {
  const pair = view.chosenPair();
  const lines = SIDES.flatMap((side) => {
    const line = view.chosen[side];
    return line === null ? [] : [quoted(side, line, pair ?? undefined)];
  });
  const hint = element("p", "facts", "It has no partner. Click a line of the other witness to propose one.");
  const parts = lines.length ? [...lines, ...(pair ? explanation(pair) : [hint]), ...rivals(pair)] : legend();
  byId("panel").replaceChildren(element("div", "", ...parts), ...(pair ? [verdictButtons(pair)] : []));
}
