// The chosen word: its rhymes or its neighbours, the verses that attest them, and the search for it.

/** The most words that a search offers. */
const OFFERS = 12;
/** The letters that Unicode does not take apart. @type {Record<string, string>} */
const SPELLED_OUT = { æ: "ae", œ: "oe", ß: "ss", ς: "σ", ø: "o", ł: "l", đ: "d", ı: "i", ꝛ: "r" };

/** A text without case, accents, ligatures or punctuation. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\P{L}|[ʹ-ʿ]/gu, "")
    .replace(/[^a-z]/gu, (letter) => SPELLED_OUT[letter] ?? letter);
/** @type {string[] | undefined} */
let foldedWords;

/** Two verses, under a button that opens their poem. @param {[number, number]} pair @param {string} note */
function attestation(pair, note) {
  const poem = poemOf(pair[0]);
  const place = `${data.poems[poem][0]}, lines ${pair.map((it) => lineNumber(it, poem)).join(" and ")}`;
  const link = make("button", { className: "place", onclick: () => openVerses(poem, pair) }, [place]);
  const verses = pair.map((it) => verse(it, poem));
  return make("blockquote", {}, [link, " ", make("small", {}, [note]), ...verses]);
}

/** @param {Edge} edge */
function describe(edge) {
  const [, , weight, rhymed] = edge;
  if (data.neighbours) return `near ${weight}×${rhymed ? `, rhymed ${rhymed}×` : ""}`;
  return `${weight}×${map.isFull(edge) ? "" : ", half rhyme"}`;
}

/** The word at an edge's other end, which unfolds to show the verses. @param {number} word @param {Edge} edge */
function partner(word, edge) {
  const other = edge[0] + edge[1] - word;
  const summary = make("summary", {}, [data.words[other][0], " ", make("small", {}, [describe(edge)])]);
  const isOwn = (/** @type {number[]} */ [a, b]) => {
    const ends = [data.verses[a][3], data.verses[b][3]];
    return ends.includes(word) && ends.includes(other);
  };
  const row = make("details", {}, [summary]);
  const unfold = () => {
    const rhymed = data.pairs.filter(isOwn).map((it) => attestation(it, data.neighbours ? "rhymed" : ""));
    const near = data.neighbours?.filter(isOwn).map((it) => attestation(it, "not rhymed")) ?? [];
    row.append(make("div", {}, [...rhymed, ...near]));
  };
  row.addEventListener("toggle", unfold, { once: true });
  return row;
}

/** Shows some things in the panel, which is hidden if there are none. @param {Node[]} parts */
function showInPanel(parts) {
  byId("word").hidden = !parts.length;
  byId("word").replaceChildren(...parts);
  byId("word").scrollTop = 0;
}

/** Lists a word's rhymes, or for -1 none. @param {number} word */
function choose(word) {
  map.chosen = word;
  map.redraw();
  if (word < 0) return showInPanel([]);
  const edges = data.edges.filter(([a, b]) => a === word || b === word);
  const rhymes = edges.filter(([, , , rhymed]) => rhymed).length;
  const [spelling, count] = data.words[word];
  const has = data.neighbours
    ? `${counted(edges.length, "neighbour")}. It rhymes with ${rhymes || "none"} of them.`
    : counted(rhymes, "rhyme");
  const note = make("small", {}, [`ends ${counted(count, "verse")}, and has ${has}`]);
  showInPanel([
    make("h2", {}, [spelling, " ", note]),
    make("div", { className: "rhymes" }, edges.map((edge) => partner(word, edge))),
    make("p", {}, [make("small", { id: "below" })]),
  ]);
  noteThreshold();
}

/** The list has all of a word's edges, and the graph only those that reach the threshold. */
function noteThreshold() {
  const own = (/** @type {Edge[]} */ edges) => edges.filter(([a, b]) => a === map.chosen || b === map.chosen).length;
  const hidden = map.chosen < 0 ? 0 : own(data.edges) - own(map.edges);
  byId("below")?.replaceChildren(hidden ? `The threshold keeps ${hidden} of these out of the graph.` : "");
}

/** Chooses a word, and brings its cluster into view. @param {number} word */
function find(word) {
  choose(word);
  if (word in homes) map.fit(data.clusters[homes[word]]);
}

/** Chooses the word that is typed, and offers those that differ from it in accents or go on from it.
 * @param {string} typed */
function search(typed) {
  const [text, exact] = [folded(typed), typed.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{M}]/gu, "")];
  const all = (foldedWords ??= data.words.map(([spelling]) => folded(spelling)));
  const closeness = (/** @type {number} */ word) => +(data.words[word][0] === exact) + +(all[word] === text);
  const matches = [...all.keys()]
    .filter((word) => text && all[word].startsWith(text))
    .sort((a, b) => closeness(b) - closeness(a) || data.words[b][1] - data.words[a][1]);
  const word = matches.length && closeness(matches[0]) ? matches[0] : -1;
  find(word);
  const offer = (/** @type {number} */ it) => {
    const onclick = () => {
      find(it);
      byId("word").focus();
    };
    return make("button", { onclick }, [data.words[it][0]]);
  };
  const offers = matches.filter((it) => it !== word).slice(0, OFFERS).map(offer);
  const choices = make("p", { className: "choices" }, [word < 0 ? "" : "Also:", ...offers]);
  if (word < 0 && text) showInPanel([offers.length ? choices : new Text("No verse ends with this word.")]);
  else if (offers.length) byId("word").append(choices);
}
