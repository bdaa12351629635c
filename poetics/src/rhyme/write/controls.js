// The controls, and the way back from a verse or a word. The browser's own Back takes it too.

/** What each step left behind, and how to return to it. @type {{label: string, restore: () => void}[]} */
const trail = [];

/** Remembers what is on show, before a step that leaves it. @param {string} label */
function leave(label) {
  const [word, { poem, marked }, view, focused] = [map.chosen, reading, { ...map.view }, document.activeElement];
  // The elements themselves are kept, with whatever the reader has unfolded.
  const [panel, verses] = ["word", "poem"].map((id) => [...byId(id).childNodes]);
  const scrolled = [byId("word"), byId("reading"), document.documentElement].map((box) => ({ box, top: box.scrollTop }));
  const restore = () => {
    Object.assign(map, { chosen: word, view }).redraw();
    Object.assign(reading, { poem, marked });
    showInPanel(panel);
    noteThreshold();
    field("poems").value = String(poem);
    byId("poem").replaceChildren(...verses);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    for (const { box, top } of scrolled) box.scrollTop = top;
  };
  trail.push({ label, restore });
  history.pushState(trail.length, "");
  showWayBack();
}

function showWayBack() {
  byId("back").hidden = !trail.length;
  byId("back").textContent = `← Back to ${trail.at(-1)?.label}`;
}

/** Goes from a word to two verses in their poem. @param {number} poem @param {number[]} pair */
function openVerses(poem, pair) {
  leave(`“${data.words[map.chosen][0]}”`);
  read(poem, pair);
  const first = /** @type {HTMLElement} */ (byId("poem").querySelector(".marked"));
  first.querySelector("button")?.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}

/** Goes from a verse to its end word. @param {number} word @param {string} from */
function openWord(word, from) {
  leave(from);
  find(word);
  byId("word").focus({ preventScroll: true });
  byId("word").scrollIntoView({ block: "nearest" });
}

history.scrollRestoration = "manual";
history.replaceState(0, "");
addEventListener("popstate", ({ state }) => {
  const [step] = trail.splice(Number(state));
  showWayBack();
  step?.restore();
  // Forward, or a reload, leaves steps in the browser's history that the trail no longer has.
  if (!step) history.replaceState(trail.length, "");
});
byId("back").onclick = () => history.back();

field("search").oninput = () => search(field("search").value);
field("search").onkeydown = ({ key }) => {
  if (key === "Enter") setTimeout(() => byId("word").focus());
};
field("threshold").max = String(Math.max(0, weights.length - 1));
field("threshold").oninput = () => {
  trim();
  noteThreshold();
};
field("poems").onchange = () => read(Number(field("poems").value));
byId("nearer").onclick = () => map.zoom(ZOOM_STEP);
byId("farther").onclick = () => map.zoom(1 / ZOOM_STEP);
byId("whole").onclick = () => map.fit(map.words);

/** The poems of one work or file stand together in the list. @type {HTMLOptGroupElement | undefined} */
let group;
data.poems.forEach(([title, label], index) => {
  if (label && group?.label !== label) group = byId("poems").appendChild(make("optgroup", { label }));
  ((label && group) || byId("poems")).append(new Option(title, String(index)));
});
trim();
map.fit(map.words);
if (data.poems.length) read(0);
