// The controls, the chosen word's rhymes and the poem. Text enters the page only as text nodes.

/**
 * Words, poems and verses are known by their indices.
 * @typedef {object} Data
 * @property {[spelling: string, count: number][]} words
 * @property {number[][]} clusters
 * @property {Edge[]} edges The heaviest first.
 * @property {[title: string, bounds: number[]][]} poems The first verse of each stanza, and the end.
 * @property {[before: string, end: string, after: string, word: number, letter: number | null, ref: string][]} verses
 * @property {[number, number][]} pairs Verses that rhyme.
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name @param {Partial<HTMLElementTagNameMap[Name]>} properties @param {Iterable<Node | string>} children */
function make(name, properties, children = []) {
  const element = Object.assign(document.createElement(name), properties);
  for (const child of children) element.append(child);
  return element;
}

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
/** The cluster of each word of the graph. @type {number[]} */
const homes = [];
data.clusters.forEach((words, home) => words.forEach((word) => (homes[word] = home)));
const map = new WordMap(/** @type {HTMLCanvasElement} */ (byId("map")), data, homes, choose);
/** The stops of the slider. */
const weights = [...new Set(data.edges.map(([, , weight]) => weight))].reverse();

/** A text with only what tells words apart in a search. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]|[ʹ-ʿ]/gu, "");
const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function trim() {
  const least = weights[field("threshold").valueAsNumber] ?? 1;
  map.trim(least);
  byId("least").textContent = String(least);
  field("threshold").ariaValueText = String(least);
  byId("counts").textContent =
    `${counted(map.words.length, "word")}, ${counted(map.edges.length, "edge")}`;
}

/** A verse, with its letter and its end word in the colour of its rhyme. @param {number} index */
function verse(index) {
  const [before, end, after, word, letter] = data.verses[index];
  const name =
    letter === null
      ? "-"
      : String.fromCharCode(97 + (letter % 26)) + (letter < 26 ? "" : Math.floor(letter / 26) + 1);
  const last = end ? make("button", { className: "end", onclick: () => find(word) }, [end]) : "";
  const text = make("span", { dir: "auto" }, [before, last, after]);
  const row = make("p", { className: letter === null ? "verse" : "verse rhymed" }, [
    make("b", {}, [name]),
    text,
  ]);
  row.style.setProperty("--hue", String(hue(letter ?? 0)));
  return row;
}

/** Shows a poem, and marks some of its verses. @param {number} index @param {number[]} marked */
function read(index, marked = []) {
  const [, bounds] = data.poems[index];
  const rows = Array.from({ length: bounds[bounds.length - 1] - bounds[0] }, (_, at) =>
    verse(bounds[0] + at),
  );
  for (const start of bounds.slice(0, -1)) rows[start - bounds[0]].classList.add("opening");
  for (const at of marked) rows[at - bounds[0]].classList.add("marked");
  field("poems").value = String(index);
  byId("poem").replaceChildren(make("div", {}, rows));
  rows[marked[0] - bounds[0]]?.scrollIntoView({ block: "center" });
}

/** Two verses that rhyme, under a button that opens their poem. @param {[number, number]} pair */
function attestation(pair) {
  const poem = data.poems.findIndex(([, bounds]) => pair[0] < bounds[bounds.length - 1]);
  const place = `${data.poems[poem][0]}, at ${data.verses[pair[0]][5]}`;
  const link = make("button", { className: "place", onclick: () => read(poem, pair) }, [place]);
  return make("blockquote", {}, [link, ...pair.map(verse)]);
}

/** Lists a word's rhymes, or for -1 none. @param {number} word */
function choose(word) {
  map.chosen = word;
  map.redraw();
  byId("word").hidden = word < 0;
  if (word < 0) return;
  const ends = (/** @type {number[]} */ pair) => pair.map((index) => data.verses[index][3]);
  const pairs = data.pairs.filter((pair) => ends(pair).includes(word));
  const rows = data.edges
    .filter(([a, b]) => a === word || b === word)
    .map(([a, b, weight]) => {
      const other = a + b - word;
      const note = make("small", {}, [`${weight}×${homes[a] === homes[b] ? "" : ", half rhyme"}`]);
      const row = make("details", {}, [make("summary", {}, [data.words[other][0], " ", note])]);
      const lines = () => pairs.filter((pair) => ends(pair).includes(other)).map(attestation);
      row.addEventListener("toggle", () => row.append(make("div", {}, lines())), { once: true });
      return row;
    });
  const [spelling, count] = data.words[word];
  const note = make("small", {}, [
    `ends ${counted(count, "verse")}, and has ${counted(rows.length, "rhyme")}`,
  ]);
  byId("word").replaceChildren(
    make("h2", {}, [spelling, " ", note]),
    make("div", { className: "rhymes" }, rows),
  );
  byId("word").scrollTop = 0;
}

/** Chooses a word, and brings its cluster into view. @param {number} word */
function find(word) {
  choose(word);
  if (!(word in homes)) return;
  if (!map.words.includes(word)) {
    field("threshold").valueAsNumber = 0;
    trim();
  }
  map.fit(data.clusters[homes[word]]);
}

field("search").oninput = () => {
  const text = folded(field("search").value);
  const matches = text ? data.words.filter(([spelling]) => spelling.startsWith(text)) : [];
  const likeliest = matches.sort((a, b) => b[1] - a[1]).slice(0, 12);
  byId("words").replaceChildren(...likeliest.map(([value]) => make("option", { value })));
  const word = text ? data.words.findIndex(([spelling]) => spelling === text) : -1;
  find(word);
  if (text && !matches.length) {
    byId("word").replaceChildren("No verse ends with this word.");
    byId("word").hidden = false;
  }
};
field("threshold").max = String(Math.max(0, weights.length - 1));
field("threshold").oninput = trim;
field("poems").onchange = () => read(Number(field("poems").value));
byId("nearer").onclick = () => map.zoom(1.6);
byId("farther").onclick = () => map.zoom(1 / 1.6);
byId("whole").onclick = () => map.fit(map.words);
data.poems.forEach(([title], index) => byId("poems").append(new Option(title, String(index))));
trim();
map.fit(map.words);
if (data.poems.length) read(0);
