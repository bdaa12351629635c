// The data, the threshold and the poem. Text enters the page only as text nodes.

/**
 * Words, poems and verses are known by their indices.
 * @typedef {object} Data
 * @property {[spelling: string, count: number][]} words
 * @property {number[][]} clusters
 * @property {Edge[]} edges The heaviest first.
 * @property {[title: string, collection: string, bounds: number[]][]} poems The first verse of each stanza, and the end.
 * @property {[before: string, end: string, after: string, word: number, letter: number | null, ref: string | null][]} verses
 * @property {[number, number][]} pairs Verses that rhyme.
 * @property {[number, number][] | null} neighbours Near verses that do not, if the graph is of all pairs.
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
const map = new WordMap(/** @type {HTMLCanvasElement} */ (byId("map")), data, homes, (word) => choose(word));
/** The stops of the slider. */
const weights = [...new Set(data.edges.map(([, , weight]) => weight))].reverse();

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

/** A verse, with its number, its letter, and its end word in the colour of its rhyme.
 * @param {number} index @param {number} poem */
function verse(index, poem) {
  const [before, end, after, word, letter] = data.verses[index];
  const name =
    letter === null
      ? "-"
      : String.fromCharCode(97 + (letter % 26)) + (letter < 26 ? "" : Math.floor(letter / 26) + 1);
  const onclick = () => openWord(word, `line ${lineNumber(index, poem)}`);
  const last = end ? make("button", { className: "end", onclick }, [end]) : "";
  // A browser would break the line between a button and its punctuation.
  const [attached] = after.match(/^\S*/) ?? [""];
  const ending = make("span", { className: "ending" }, [last, attached]);
  const text = make("span", { className: "text", dir: "auto" }, [before, ending, after.slice(attached.length)]);
  const row = make("p", { className: letter === null ? "verse" : "verse rhymed" }, [
    make("small", { className: "number" }, [lineNumber(index, poem)]),
    make("b", {}, [name]),
    text,
  ]);
  row.style.setProperty("--hue", String(hue(letter ?? 0)));
  return row;
}

/** What is on show of the poems. */
const reading = { poem: -1, marked: /** @type {number[]} */ ([]) };

const poemOf = (/** @type {number} */ verse) =>
  data.poems.findIndex(([, , bounds]) => verse < bounds[bounds.length - 1]);

/** The source's number for a verse, or else its place in its poem. @param {number} index @param {number} poem */
const lineNumber = (index, poem) => data.verses[index][5] ?? String(index - data.poems[poem][2][0] + 1);

/** Shows a poem, and marks some of its verses. @param {number} poem @param {number[]} marked */
function read(poem, marked = []) {
  const [title, collection, bounds] = data.poems[poem];
  const rows = Array.from({ length: bounds[bounds.length - 1] - bounds[0] }, (_, at) =>
    verse(bounds[0] + at, poem),
  );
  for (const start of bounds.slice(0, -1)) rows[start - bounds[0]].classList.add("opening");
  for (const at of marked) rows[at - bounds[0]].classList.add("marked");
  Object.assign(reading, { poem, marked });
  field("poems").value = String(poem);
  const heading = make("h2", {}, [make("bdi", {}, [title]), " ", make("small", {}, [collection])]);
  byId("poem").replaceChildren(heading, make("div", {}, rows));
}
