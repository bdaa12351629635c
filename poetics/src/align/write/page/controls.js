// What the editor's clicks and keys do.

function scrollToRow(/** @type {number} */ row) {
  scroller.scrollTop = (row + 0.5) * ROW - scroller.clientHeight / 2;
}

/** Chooses a line or two, and brings one into sight if neither is. */
function choose(/** @type {(number | null)[]} */ lines) {
  view.chosen = [...lines];
  const [first, end] = rowsInSight();
  const rows = lines.flatMap((line, side) => (line === null ? [] : [view.rowOf[side][line]]));
  if (rows.length && !rows.some((row) => row >= first && row < end - 2)) scrollToRow(rows[0]);
  draw();
  drawPanel();
}

/** Chooses a line with its partner; or, to make a new pair, with the chosen line of the other side. */
function chooseLine(/** @type {number} */ side, /** @type {number} */ line, isPairing = false) {
  const other = isPairing ? view.chosen[1 - side] : null;
  const partner = view.ranked(side, line).find((pair) => pair.isShown || pair.verdict);
  if (other === null && partner) choose(partner.verses);
  else choose(side ? [other, line] : [line, other]);
}

function judge(/** @type {Verdict | null} */ verdict) {
  const pair = view.chosenPair();
  if (!pair) return;
  view.judge(pair, verdict);
  refresh();
}

function step(/** @type {1 | -1} */ direction, /** @type {(pair: Pair) => boolean} */ test) {
  const pair = view.step(direction, test, rowsInSight()[0]);
  if (pair) choose(pair.verses);
  else byId("notice").textContent = `There is no such pair further ${direction > 0 ? "down" : "up"}.`;
}

const isListed = (/** @type {Pair} */ pair) => pair.isShown || pair.verdict !== null;
const isDoubtful = (/** @type {Pair} */ pair) => pair.isShown && !pair.verdict && pair.score < SURE;

function notice() {
  if (!judgements.isStored) return "This browser cannot store your judgements. Export them before you leave.";
  if (!view.isByWords || view.whiteBox.isWithin(view.pool.complete)) return "";
  return `These rules may accept pairs that the page does not hold. For all of them, run arsis align ${view.whiteBox.options()}`;
}

/** Redraws all that depends on which pairs are shown. */
function refresh() {
  const count = (/** @type {(pair: Pair) => unknown} */ test) =>
    view.pairs.reduce((sum, pair) => sum + (test(pair) ? 1 : 0), 0).toLocaleString("en");
  byId("counts").value = `${count((it) => it.isShown)} pairs · ${count((it) => it.verdict === "accept")} accepted`
    + ` · ${count((it) => it.verdict === "reject")} rejected`;
  byId("notice").textContent = notice();
  byId("rules").dataset.method = byId("method").value;
  for (const output of byId("rules").querySelectorAll("output")) {
    const id = output.htmlFor.value;
    output.value = byId(id).value + (id === "ngram" ? "" : "%");
  }
  byId("rows").style.height = `${view.rows * ROW}px`;
  overview = null;
  draw();
  drawPanel();
}

/** Goes to the next line that has this number or reference, or else these words. */
function findLine(/** @type {string} */ query) {
  const words = plain(query);
  const isWanted = (/** @type {Line} */ [number, ref, text]) =>
    /\d/.test(query) ? (ref ?? `${number}`) === query : plain(text).includes(words);
  const rows = view.chosen.flatMap((line, side) => (line === null ? [] : [view.rowOf[side][line]]));
  const from = lastFound.query === query ? lastFound.row + 1 : (rows[0] ?? 0);
  for (let count = 0; count < view.rows; count++) {
    const row = (from + count) % view.rows;
    const side = SIDES.find((side) => view.lineIn[side][row] >= 0 && isWanted(view.lines[side][view.lineIn[side][row]]));
    if (side === undefined) continue;
    Object.assign(lastFound, { query, row });
    scrollToRow(row);
    byId("notice").textContent = notice();
    return chooseLine(side, view.lineIn[side][row]);
  }
  byId("notice").textContent = `No line has “${query}”.`;
}
const lastFound = { query: "", row: 0 };

for (const side of SIDES) {
  const choosers = [byId("left"), byId("right")];
  choosers[side].value = `${side}`;
  choosers[side].onchange = () => {
    if (choosers[0].value === choosers[1].value) choosers[1 - side].value = `${view.witnesses[side]}`;
    view = new View([Number(choosers[0].value), Number(choosers[1].value)]);
    refresh();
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
byId("export").onclick = () => judgements.export();
byId("doubt").onclick = () => step(1, isDoubtful);
byId("find").onkeydown = ({ key }) => {
  if (key === "Enter" && byId("find").value.trim()) findLine(byId("find").value.trim());
};

scroller.onscroll = draw;
scroller.onclick = (/** @type {MouseEvent} */ event) => {
  const line = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(".line"));
  if (!line) return choose(ribbonAt(event)?.verses ?? [null, null]);
  chooseLine(Number(line.dataset.side), Number(line.dataset.index), event.shiftKey || !view.chosenPair());
};
// Shift and a click would select the text between.
scroller.onmousedown = (/** @type {MouseEvent} */ event) => {
  if (event.shiftKey) event.preventDefault();
};

byId("overview").onpointerdown = byId("overview").onpointermove = ({ buttons, offsetX, offsetY, pointerId }) => {
  if (!(buttons & 1)) return;
  const canvas = byId("overview");
  canvas.setPointerCapture(pointerId);
  const rows = view.rowOf[+(offsetX > canvas.clientWidth / 2)];
  const line = Math.floor((rows.length * offsetY) / canvas.clientHeight);
  scrollToRow(rows[Math.max(0, Math.min(rows.length - 1, line))] ?? 0);
};

/** @type {Record<string, () => void>} */
const KEYS = {
  j: () => step(1, isListed),
  k: () => step(-1, isListed),
  n: () => step(1, isDoubtful),
  a: () => judge("accept"),
  r: () => judge("reject"),
  u: () => judge(null),
  escape: () => choose([null, null]),
};
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches("select, [type=text], [type=search]");
  if (!isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) KEYS[event.key.toLowerCase()]?.();
});
addEventListener("storage", () => {
  judgements.load();
  view.update();
  refresh();
});
addEventListener("beforeunload", (event) => {
  if (!judgements.isStored && !judgements.isExported) event.preventDefault();
});
matchMedia("(prefers-color-scheme: dark)").onchange = refresh;
new ResizeObserver(() => {
  byId("ribbons").style.left = `${scroller.clientWidth / 2}px`;
  overview = null;
  draw();
}).observe(scroller);
refresh();
