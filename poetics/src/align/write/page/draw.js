// The lines and the ribbons between them.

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

function button(/** @type {string} */ label, /** @type {string} */ className, /** @type {() => void} */ action) {
  return Object.assign(element("button", className, label), { onclick: action });
}

/** The line or the two lines of a row. */
function rowElement(/** @type {number} */ row) {
  return element("div", "row", ...SIDES.flatMap((side) => {
    const index = view.lineIn[side][row];
    if (index < 0) return [];
    const [number, ref] = view.lines[side][index];
    const text = markedText(side, index, view.ranked(side, index).find((pair) => pair.isShown));
    const line = element("div", `line ${side ? "right" : "left"}`, element("span", "ref", ref ?? `${number}`), text);
    line.classList.toggle("chosen", view.chosen[side] === index);
    line.classList.toggle("current", view.chosen[side] === index && view.side === side);
    Object.assign(line.dataset, { side, index });
    return [line];
  }));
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
  const [first, end] = rows.inSight();
  const chosen = view.chosenPair();
  const lines = (/** @type {number} */ side) => [...view.lineIn[side].subarray(first, end)];
  const pairs = SIDES.flatMap((side) => lines(side).flatMap((line) => view.pairsOf[side][line] ?? []));
  return [...new Set(pairs.filter((it) => (it.isShown || it.verdict) && it !== chosen)), ...(chosen ? [chosen] : [])];
}

function ribbon(/** @type {CanvasRenderingContext2D} */ pen, /** @type {number} */ width, /** @type {Pair} */ pair) {
  // A far end is drawn as if it were just out of sight, so that the ribbon keeps its width.
  const near = (/** @type {number} */ top) => Math.max(-4 * ROW, Math.min(scroller.clientHeight + 3 * ROW, top));
  const tops = SIDES.map((side) => near(rows.tops[view.rowOf[side][pair.verses[side]]] - scroller.scrollTop) + 5);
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

function draw() {
  rows.draw();
  drawRibbons();
  drawOverview();
}
