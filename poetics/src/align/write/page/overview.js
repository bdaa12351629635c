// The whole poem at a glance, with a frame round the part in sight.

/** The overview has bands for so many of the longest runs of each kind. More would be a slow blur. */
const BANDS = 600;
/** The overview without its frame, which is all that scrolling changes. @type {HTMLCanvasElement | null} */
let overview = null;

/** Each witness is a bar as high as the page, and each run of like pairs one band between them. */
function paintOverview() {
  const { canvas, pen, width, height, colour } = canvasOf("overview");
  const bar = Math.min(9, Math.round(width / 4));
  const scale = view.lines.map((lines) => height / Math.max(1, lines.length));
  pen.fillStyle = colour("rule");
  for (const side of SIDES) pen.fillRect(side * (width - bar), 0, bar, height);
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
      isCovered.forEach((isSo, y) => isSo && pen.fillRect(side * (width - bar), y, bar, 1));
    }
    pen.globalAlpha = 0.45;
    for (const { verses, length } of ofKind.sort((a, b) => b.length - a.length).slice(0, BANDS)) {
      const tops = SIDES.map((side) => verses[side] * scale[side]);
      band(pen, [bar, width - bar], tops, scale.map((it) => Math.max(0.5, length * it)));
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
  const [tops, bottoms] = rows.inSight().map((row) =>
    view.rowOf.map((all) => (countBelow(all, row) * height) / Math.max(1, all.length)));
  band(pen, [1, width - 1], tops, SIDES.map((side) => Math.max(3, bottoms[side] - tops[side])));
  Object.assign(pen, { strokeStyle: colour("ink"), lineWidth: 1.5 });
  pen.stroke();
}
