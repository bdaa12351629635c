// What the editor's taps and keys do.

/** Says something until the next action. */
function tell(/** @type {string} */ message) {
  const isIncomplete = view.isByWords && !view.whiteBox.isWithin(view.pool.complete);
  const advice = `These rules may accept pairs that the page does not hold. For all of them, run arsis align ${view.whiteBox.options()}`;
  byId("notice").textContent = message || (isIncomplete ? advice : "");
}

/** Chooses a line or two, and brings the one on this side into sight. */
function choose(/** @type {(number | null)[]} */ lines, side = 0, /** @type {number | null} */ held = null) {
  Object.assign(view, { chosen: [...lines], side, held });
  tell("");
  rows.forget();
  const line = lines[side];
  if (line !== null) rows.reveal(view.rowOf[side][line]);
  draw();
  drawPanel();
}

/** A line and its partner, if it has one. @returns {(number | null)[]} */
function withPartner(/** @type {number} */ side, /** @type {number} */ line) {
  const pair = view.ranked(side, line).find(isListed);
  return pair ? [...pair.verses] : side ? [null, line] : [line, null];
}

/** Chooses a line with its partner, or with the line that is held for pairing. */
function chooseLine(/** @type {number} */ side, /** @type {number} */ line) {
  if (view.held === 1 - side) choose(view.chosen.with(side, line), side, view.held);
  else choose(withPartner(side, line), side);
}

/** Goes to a line or a pair, in whichever witnesses it is. */
function goTo(/** @type {Place[]} */ places) {
  const [a, b = a] = places.map((it) => it.witness);
  if (![a, b].every((it) => view.witnesses.includes(it))) {
    showWitnesses(a === b ? [view.witnesses[0], a] : [Math.min(a, b), Math.max(a, b)], null);
  }
  const side = view.witnesses.indexOf(a);
  rows.centre(view.rowOf[side][places[0].line]);
  if (places.length === 1) chooseLine(side, places[0].line);
  else choose((side ? places.toReversed() : places).map((it) => it.line), side);
}

/** Holds the line that was chosen last, so that the next one chosen is its partner; or lets it go. */
function togglePairing() {
  const side = view.held ?? view.side, line = view.chosen[side];
  if (line === null) tell("Choose a line first.");
  else if (view.held === null) choose(view.chosen.with(1 - side, null), 1 - side, side);
  else choose(withPartner(side, line), side);
}

/** Moves the choice so many lines down one side. From the other side it goes to the partner, or straight across. */
function move(/** @type {number} */ side, /** @type {number} */ steps) {
  const own = view.chosen[side], other = view.chosen[1 - side];
  const across = countBelow(view.rowOf[side], other === null ? rows.inSight()[0] : view.rowOf[1 - side][other]);
  const line = Math.min(view.lines[side].length - 1, Math.max(0, own === null ? across : own + steps));
  if (line === own) choose(view.chosen, side, view.held === side ? null : view.held);
  else if (line >= 0) chooseLine(side, line);
}

function judge(/** @type {Verdict | null} */ verdict) {
  const pair = view.chosenPair();
  if (!pair) return tell("Choose two lines first.");
  const entry = judgements.at(view.placesOf(pair));
  if (entry.verdict !== verdict || entry.isConflict) judgements.set(entry, verdict);
  view.held = null;
  followJudgements();
}

function undo() {
  const action = storage.undo();
  if (!action) return tell("There is nothing to undo.");
  judgements.load();
  followJudgements();
  const places = action.marks.map(locate).filter((it) => it !== null);
  if (places.length) goTo(places);
  const names = action.marks.map(([name, number], side) => `${name} ${(places.length > 1 && lineAt(places[side])[1]) || number}`).join(" and ");
  tell(action.isUndone ? `Undid the last action, at ${names}.` : `Another tab has since judged ${names}, so that stays.`);
}

function step(/** @type {1 | -1} */ direction, /** @type {(pair: Pair) => boolean} */ test) {
  const pair = view.step(direction, test, rows.inSight()[0]);
  if (pair) choose(pair.verses);
  else tell(`There is no such pair further ${direction > 0 ? "down" : "up"}.`);
}

const isListed = (/** @type {Pair} */ pair) => pair.isShown || pair.verdict !== null;
const isDoubtful = (/** @type {Pair} */ pair) => pair.isShown && !pair.verdict && pair.score < SURE;

function followJudgements() {
  view.update();
  refresh();
  if (report.open) drawReport();
}

/** Redraws all that depends on which pairs are shown. */
function refresh() {
  const count = (/** @type {(pair: Pair) => unknown} */ test) => view.pairs.reduce((sum, pair) => sum + (test(pair) ? 1 : 0), 0);
  const changes = data.table.rows.length && judgements.changes().length;
  byId("counts").value = [
    counted(count((it) => it.isShown), "pair"),
    ...["accept", "reject"].map((verdict) => `${count((it) => it.verdict === verdict).toLocaleString("en")} ${verdict}ed`),
    ...(changes ? [`${counted(changes, "change")} to the file`] : []),
  ].join(" · ");
  if (byId("warning").textContent !== warning()) byId("warning").textContent = warning();
  byId("review").classList.toggle("urgent", judgements.conflicts().length + judgements.lost.length > 0);
  tell("");
  byId("rules").dataset.method = byId("method").value;
  for (const output of byId("rules").querySelectorAll("output")) {
    const id = output.htmlFor.value;
    output.value = byId(id).value + (id === "ngram" ? "" : "%");
  }
  overview = null;
  rows.forget();
  draw();
  drawPanel();
}

for (const side of SIDES) {
  const chooser = byId(side ? "right" : "left");
  chooser.onchange = () => {
    const wanted = Number(chooser.value), [own, other] = [view.witnesses[side], view.witnesses[1 - side]];
    const beside = wanted === other ? own : other;
    showWitnesses(side ? [beside, wanted] : [wanted, beside], bookmark());
  };
}

let isUpdateDue = false;
byId("rules").oninput = () => {
  if (isUpdateDue) return;
  isUpdateDue = true;
  requestAnimationFrame(() => {
    isUpdateDue = false;
    view.update();
    refresh();
  });
};
byId("rules").onsubmit = (event) => event.preventDefault();
byId("options").onclick = () => (byId("options").ariaExpanded = String(byId("options").ariaExpanded !== "true"));
byId("export").onclick = exportJudgements;
byId("review").onclick = byId("warning").onclick = openReport;
byId("doubt").onclick = () => step(1, isDoubtful);
byId("pair").onclick = togglePairing;
byId("undo").onclick = undo;
for (const verdict of /** @type {const} */ (["accept", "reject"])) {
  byId(verdict).onclick = () => judge(view.chosenPair()?.verdict === verdict ? null : verdict);
}
byId("find").onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key === "Enter" && byId("find").value.trim()) findLine(byId("find").value.trim());
  if (event.key !== "Escape") return;
  event.preventDefault();
  scroller.focus();
};

scroller.onscroll = draw;
scroller.onclick = (/** @type {MouseEvent} */ event) => {
  const line = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(".line"));
  if (line) {
    const side = Number(line.dataset.side), index = Number(line.dataset.index);
    // Only the editor's word makes a new pair, and only once: a plain click always chooses a line's own pair.
    const isPairing = view.held === 1 - side || (event.shiftKey && view.chosen[1 - side] !== null);
    return choose(isPairing ? view.chosen.with(side, index) : withPartner(side, index), side);
  }
  const verses = ribbonAt(event)?.verses, [first, end] = rows.inSight();
  if (verses) choose(verses, +(view.rowOf[0][verses[0]] < first || view.rowOf[0][verses[0]] >= end));
  else if (view.held === null) choose([null, null]);
  else draw();
};
// Shift and a click would select the text between.
scroller.onmousedown = (/** @type {MouseEvent} */ event) => {
  if (event.shiftKey) event.preventDefault();
};

byId("overview").onpointerdown = byId("overview").onpointermove = ({ buttons, offsetX, offsetY, pointerId }) => {
  if (!(buttons & 1)) return;
  const canvas = byId("overview");
  canvas.setPointerCapture(pointerId);
  const all = view.rowOf[+(offsetX > canvas.clientWidth / 2)];
  const line = Math.floor((all.length * offsetY) / canvas.clientHeight);
  rows.centre(all[Math.max(0, Math.min(all.length - 1, line))] ?? 0);
};

/** @type {Record<string, () => void>} */
const KEYS = {
  j: () => step(1, isListed),
  k: () => step(-1, isListed),
  n: () => step(1, isDoubtful),
  a: () => judge("accept"),
  r: () => judge("reject"),
  c: () => judge(null),
  p: togglePairing,
  u: undo,
  "/": () => byId("find").select(),
  arrowdown: () => move(view.side, 1),
  arrowup: () => move(view.side, -1),
  arrowleft: () => move(0, 0),
  arrowright: () => move(1, 0),
  escape: () => (view.held === null ? choose([null, null]) : togglePairing()),
};
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase(), target = /** @type {Element} */ (event.target);
  const isTaken = target.matches("select, [type=text], [type=search]") || (key.startsWith("arrow") && target.matches("input, #panel"));
  const action = event.ctrlKey || event.metaKey ? key === "z" && !event.shiftKey && undo : !event.altKey && KEYS[key];
  if (!action || isTaken || report.open) return;
  event.preventDefault();
  action();
});
addEventListener("storage", () => {
  judgements.load();
  followJudgements();
});
addEventListener("pagehide", savePlace);
document.addEventListener("visibilitychange", savePlace);
addEventListener("beforeunload", (event) => {
  if (storage.unsaved.size && exported !== judgementsTable()) event.preventDefault();
});
matchMedia("(prefers-color-scheme: dark)").onchange = refresh;
new ResizeObserver(() => {
  byId("ribbons").style.left = `${scroller.clientWidth / 2}px`;
  if (scroller.clientWidth !== rows.width) {
    const place = bookmark();
    rows.estimate();
    scrollToBookmark(place);
  }
  overview = null;
  draw();
}).observe(scroller);
openAtSavedPlace();
