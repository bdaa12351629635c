// The graph on a canvas, which stays quick with a whole corpus on it.

/** The hue of a cluster or a rhyme. Those with near indices are far apart. @param {number} index */
const hue = (index) => Math.round(15 + index * 137.5) % 360;

class WordMap {
  /** The point in the middle of the canvas, and the pixels to a unit. */
  view = { x: 0, y: 0, scale: 1 };
  /** @type {Edge[]} */
  edges = [];
  /** The words on show, the commonest first. @type {number[]} */
  words = [];
  chosen = -1;
  frame = 0;
  width = 0;
  height = 0;

  /** @param {HTMLCanvasElement} canvas @param {Data} data @param {number[]} homes
   * @param {(word: number) => void} choose */
  constructor(canvas, data, homes, choose) {
    this.canvas = canvas;
    this.data = data;
    this.homes = homes;
    this.places = layOut(data.clusters, data.edges, homes);
    followGestures(canvas, {
      pan: (x, y) => this.pan(x, y),
      zoom: (factor, x, y) => this.zoom(factor, x, y),
      tap: (x, y) => choose(this.wordAt(x, y)),
    });
    new ResizeObserver(() => this.redraw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.redraw();
  }

  /** Shows the edges that have at least this weight. @param {number} least */
  trim(least) {
    this.edges = this.data.edges.filter(([, , weight]) => weight >= least);
    const count = (/** @type {number} */ word) => this.data.words[word][1];
    this.words = [...new Set(this.edges.flatMap(([a, b]) => [a, b]))].sort(
      (a, b) => count(b) - count(a),
    );
    this.redraw();
  }

  /** Moves the graph by some pixels. @param {number} x @param {number} y */
  pan(x, y) {
    this.view.x -= x / this.view.scale;
    this.view.y -= y / this.view.scale;
    this.redraw();
  }

  /** Zooms about a point, in pixels from the middle. @param {number} factor */
  zoom(factor, x = 0, y = 0) {
    const scale = Math.min(200, Math.max(0.1, this.view.scale * factor));
    const shift = 1 / this.view.scale - 1 / scale;
    this.view = { x: this.view.x + x * shift, y: this.view.y + y * shift, scale };
    this.redraw();
  }

  /** Fills the canvas with these words. @param {number[]} words */
  fit(words) {
    if (!words.length) return;
    const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const all = words.map((word) => this.places[word][axis]).sort((a, b) => a - b);
      return [all[0] - 2, all[all.length - 1] + 2];
    });
    const scale = Math.min(
      60,
      this.canvas.clientWidth / (right - left),
      this.canvas.clientHeight / (bottom - top),
    );
    this.view = { x: (left + right) / 2, y: (top + bottom) / 2, scale };
    this.redraw();
  }

  /** A word's place on the canvas. @param {number} word @returns {[number, number]} */
  pixel(word) {
    const [{ x, y }, view] = [this.places[word], this.view];
    return [
      (x - view.x) * view.scale + this.width / 2,
      (y - view.y) * view.scale + this.height / 2,
    ];
  }

  /** The nearest word within a finger's breadth, or -1. @param {number} x @param {number} y */
  wordAt(x, y) {
    let [nearest, least] = [-1, 18];
    for (const word of this.words) {
      const [left, top] = this.pixel(word);
      const distance = Math.hypot(left - x, top - y);
      if (distance < least) [nearest, least] = [word, distance];
    }
    return nearest;
  }

  redraw() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { canvas } = this;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [this.width * devicePixelRatio, this.height * devicePixelRatio];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    const isInView = (/** @type {number} */ word) => {
      const [x, y] = this.pixel(word);
      return x > 0 && y > 0 && x < this.width && y < this.height;
    };
    const own = this.edges.filter(([a, b]) => a === this.chosen || b === this.chosen);
    // The chosen word is drawn even if the threshold has taken all its edges.
    const chosen = this.chosen in this.places ? [this.chosen] : [];
    const words = [...new Set([...chosen, ...this.words])].filter(isInView);
    // Half rhymes between far clusters would bury a whole corpus, so only the heaviest are drawn.
    const inView = this.edges.filter(([a, b]) => isInView(a) && isInView(b));
    const isFull = (/** @type {Edge} */ edge) => this.isFull(edge);
    const halves = inView.filter((edge) => !isFull(edge)).slice(0, 200);
    this.drawEdges(
      pen,
      [...halves, ...inView.filter(isFull).slice(0, 8000)],
      own.length ? 0.1 : 0.35,
    );
    this.drawEdges(pen, own, 0.9);
    for (const word of words) {
      const size = Math.min(0.5, 0.2 + Math.log(this.data.words[word][1]) / 18);
      pen.fillStyle = `hsl(${hue(this.homes[word])} 60% 50%)`;
      pen.beginPath();
      pen.arc(
        ...this.pixel(word),
        Math.max(1, size * Math.min(this.view.scale, 18)),
        0,
        2 * Math.PI,
      );
      pen.fill();
    }
    const rhymes = own.map(([a, b]) => a + b - this.chosen);
    this.drawLabels(pen, [...chosen, ...rhymes], words);
  }

  /** Whether an edge is a full rhyme or, in a graph of neighbours, any rhyme. @param {Edge} edge */
  isFull([a, b, , rhymed]) {
    return this.data.neighbours ? rhymed > 0 : this.homes[a] === this.homes[b];
  }

  /** @param {CanvasRenderingContext2D} pen @param {Edge[]} edges @param {number} opacity */
  drawEdges(pen, edges, opacity) {
    for (const edge of edges) {
      const [[a, b, weight], isFull] = [edge, this.isFull(edge)];
      pen.strokeStyle = isFull
        ? `hsl(${hue(this.homes[a])} 55% 50% / ${opacity})`
        : `hsl(0 0% 50% / ${opacity})`;
      pen.setLineDash(isFull ? [] : [4, 3]);
      pen.lineWidth = (0.6 + Math.log(weight) / 2) * Math.min(1.6, 0.5 + this.view.scale / 20);
      pen.beginPath();
      pen.moveTo(...this.pixel(a));
      pen.lineTo(...this.pixel(b));
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  /** Names as many words as there is room for, the chosen word and its rhymes first and in bold.
   * @param {CanvasRenderingContext2D} pen @param {number[]} bold @param {number[]} others */
  drawLabels(pen, bold, others) {
    const style = getComputedStyle(document.body);
    Object.assign(pen, {
      fillStyle: style.color,
      strokeStyle: style.backgroundColor,
      lineWidth: 3,
      lineJoin: "round",
      textAlign: "center",
    });
    /** @type {[x: number, y: number, half: number][]} */
    const taken = [];
    for (const [rank, word] of [...bold, ...others].slice(0, 1200).entries()) {
      const [[x, y], [text]] = [this.pixel(word), this.data.words[word]];
      const [half, room] = [text.length * 3.6, this.view.scale < 10 ? 12 : 2];
      if (
        taken.some(
          (it) => Math.abs(it[0] - x) < it[2] + half + room && Math.abs(it[1] - y) < 13 + room,
        )
      )
        continue;
      taken.push([x, y, half]);
      pen.font = `${rank < bold.length ? "bold " : ""}13px system-ui, sans-serif`;
      pen.globalAlpha = rank < bold.length || !bold.length ? 1 : 0.55;
      pen.strokeText(text, x, y - 8);
      pen.fillText(text, x, y - 8);
    }
  }
}
