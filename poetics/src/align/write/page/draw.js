// The texts, the ribbons and the overview. Only the rows in sight are in the document.

const ROW = 28;
const scroller = byId("scroller");

/** An element with text or other elements in it. Text is never read as markup. */
function element(/** @type {string} */ tag, /** @type {string} */ className, /** @type {(Node | string)[]} */ ...parts) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...parts);
  return made;
}

/** A line, with each word classed by what it has in the other line of a pair. */
function markedText(/** @type {number} */ side, /** @type {number} */ index, /** @type {Pair | undefined} */ pair) {
  const [, , text, , words] = view.lines[side][index];
  const made = element("span", pair ? "text" : "text alone");
  made.dir = "auto";
  let done = 0;
  if (pair) {
    const { matches } = view.compare(pair);
    const others = view.linesOf(pair.verses)[1 - side][4];
    for (let at = 0; at < words.length; at += 3) {
      const match = matches.find((it) => it.words[side] === at / 3);
      const isSame = match && others[3 * match.words[1 - side] + 2] === words[at + 2];
      if (isSame) continue;
      const kind = view.whiteBox.isStop[words[at + 2]] ? "stop" : match ? "variant" : "differs";
      made.append(text.slice(done, words[at]), element("span", kind, text.slice(words[at], words[at + 1])));
      done = words[at + 1];
    }
  }
  made.append(text.slice(done));
  return made;
}

function rowsInSight() {
  const first = Math.floor(scroller.scrollTop / ROW);
  return [first, Math.min(view.rows, first + Math.ceil(scroller.clientHeight / ROW) + 1)];
}

function drawTexts() {
  const [first, end] = rowsInSight();
  const shown = [];
  for (let row = Math.max(0, first - 4); row < Math.min(view.rows, end + 4); row++) {
    for (const side of SIDES) {
      const index = view.lineIn[side][row];
      if (index < 0) continue;
      const [number, ref] = view.lines[side][index];
      const text = markedText(side, index, view.ranked(side, index).find((pair) => pair.isShown));
      const line = element("div", `line ${side ? "right" : "left"}`, element("span", "ref", ref ?? `${number}`), text);
      line.classList.toggle("chosen", view.chosen[side] === index);
      line.style.top = `${row * ROW}px`;
      Object.assign(line.dataset, { side, index });
      shown.push(line);
    }
  }
  byId("rows").replaceChildren(...shown);
}

/** A cleared canvas at the screen's resolution, and the page's colours by name. */
function canvasOf(/** @type {string} */ id) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  return { canvas, pen, width, height, colour: (/** @type {string} */ name) => style.getPropertyValue(`--${name}`) };
}

/** Outlines a band from a stretch of the left edge to a stretch of the right one. */
function band(/** @type {CanvasRenderingContext2D} */ pen, /** @type {number[]} */ [left, right], /** @type {number[]} */ tops, /** @type {number[]} */ heights) {
  const middle = (left + right) / 2;
  const bottoms = SIDES.map((side) => tops[side] + heights[side]);
  pen.beginPath();
  pen.moveTo(left, tops[0]);
  pen.bezierCurveTo(middle, tops[0], middle, tops[1], right, tops[1]);
  pen.lineTo(right, bottoms[1]);
  pen.bezierCurveTo(middle, bottoms[1], middle, bottoms[0], left, bottoms[0]);
  pen.closePath();
}

/** The pairs that have a ribbon in sight, the chosen one last. */
function pairsInSight() {
  const [first, end] = rowsInSight();
  const chosen = view.chosenPair();
  const lines = (/** @type {number} */ side) => [...view.lineIn[side].subarray(first, end)];
  const pairs = SIDES.flatMap((side) => lines(side).flatMap((line) => view.pairsOf[side][line] ?? []));
  return [...new Set(pairs.filter((it) => (it.isShown || it.verdict) && it !== chosen)), ...(chosen ? [chosen] : [])];
}

function ribbon(/** @type {CanvasRenderingContext2D} */ pen, /** @type {number} */ width, /** @type {Pair} */ pair) {
  // A far end is drawn as if it were just out of sight, so that the ribbon keeps its width.
  const near = (/** @type {number} */ top) => Math.max(-4 * ROW, Math.min(scroller.clientHeight + 3 * ROW, top));
  const tops = SIDES.map((side) => near(view.rowOf[side][pair.verses[side]] * ROW - scroller.scrollTop) + 5);
  band(pen, [0, width], tops, [ROW - 10, ROW - 10]);
}

function drawRibbons() {
  const { pen, width, colour } = canvasOf("ribbons");
  const chosen = view.chosenPair();
  for (const pair of pairsInSight()) {
    ribbon(pen, width, pair);
    pen.fillStyle = colour(kindOf(pair));
    pen.globalAlpha = pair === chosen ? 0.9 : 0.5;
    if (pair.isShown) pen.fill();
    pen.strokeStyle = pair.isShown ? colour("ink") : colour(kindOf(pair));
    pen.setLineDash(pair.isShown ? [] : [4, 3]);
    pen.globalAlpha = 1;
    if (pair === chosen || !pair.isShown) pen.stroke();
  }
}

/** The pair whose ribbon is under the pointer. */
function ribbonAt(/** @type {MouseEvent} */ { clientX, clientY }) {
  const { canvas, pen, width } = canvasOf("ribbons");
  const { left, top } = canvas.getBoundingClientRect();
  return pairsInSight().findLast((pair) => {
    ribbon(pen, width, pair);
    return pen.isPointInPath((clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio);
  });
}

const BAR = 9;
/** The overview has bands for so many of the longest runs of each kind. More would be a slow blur. */
const BANDS = 600;
/** The overview without its frame, which is all that scrolling changes. @type {HTMLCanvasElement | null} */
let overview = null;

/** Each witness is a bar as high as the page, and each run of like pairs one band between them. */
function paintOverview() {
  const { canvas, pen, width, height, colour } = canvasOf("overview");
  const scale = view.lines.map((lines) => height / Math.max(1, lines.length));
  pen.fillStyle = colour("rule");
  for (const side of SIDES) pen.fillRect(side * (width - BAR), 0, BAR, height);
  /** @type {Map<string, {verses: Two, length: number}[]>} */
  const runs = new Map(["sure", "doubtful", "moved", "accept"].map((kind) => [kind, []]));
  for (const pair of view.pairs.filter((it) => it.isShown)) {
    const ofKind = runs.get(kindOf(pair)) ?? [];
    const last = ofKind.at(-1);
    if (last && SIDES.every((side) => last.verses[side] + last.length === pair.verses[side])) last.length++;
    else ofKind.push({ verses: pair.verses, length: 1 });
  }
  for (const [kind, ofKind] of runs) {
    pen.fillStyle = colour(kind);
    pen.globalAlpha = 1;
    for (const side of SIDES) {
      const isCovered = new Uint8Array(height + 1);
      for (const { verses, length } of ofKind) {
        isCovered.fill(1, verses[side] * scale[side], Math.ceil((verses[side] + length) * scale[side]));
      }
      isCovered.forEach((isSo, y) => isSo && pen.fillRect(side * (width - BAR), y, BAR, 1));
    }
    pen.globalAlpha = 0.45;
    for (const { verses, length } of ofKind.sort((a, b) => b.length - a.length).slice(0, BANDS)) {
      const tops = SIDES.map((side) => verses[side] * scale[side]);
      band(pen, [BAR, width - BAR], tops, scale.map((it) => Math.max(0.5, length * it)));
      pen.fill();
    }
  }
  const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}

function drawOverview() {
  overview ??= paintOverview();
  const { pen, width, height, colour } = canvasOf("overview");
  pen.drawImage(overview, 0, 0, width, height);
  const [tops, bottoms] = rowsInSight().map((row) =>
    view.rowOf.map((rows) => (linesAbove(rows, row) * height) / Math.max(1, rows.length)));
  band(pen, [1, width - 1], tops, SIDES.map((side) => Math.max(3, bottoms[side] - tops[side])));
  Object.assign(pen, { strokeStyle: colour("ink"), lineWidth: 1.5 });
  pen.stroke();
}

function linesAbove(/** @type {Int32Array} */ rows, /** @type {number} */ row) {
  let low = 0, high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

function draw() {
  drawTexts();
  drawRibbons();
  drawOverview();
}
