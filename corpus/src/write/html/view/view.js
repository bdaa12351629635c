// The reading view, for the single page and for an app. docs/page.md describes how to use it.

import { Box } from "./box.js";
import { contentsOf } from "./contents.js";
import { copyAsGreek } from "./copy.js";
import { enclosing, findAll, findOne, make } from "./dom.js";
import { listen } from "./input.js";
import { Places } from "./place.js";
import { Toolbar } from "./toolbar.js";
import { nucleiOf, readVerse, showMacrons } from "./verse.js";

/** @import { Syllable, Verse } from "./verse.js" */

/** @typedef {{verse: Verse, syllable: Syllable | null}} Picked */
/** @typedef {{macrons?: boolean, actions?: (picked: Picked) => Node[]}} Options */
/** @typedef {"marked" | "vowels"} Stops */

/** The syllables that a reader can walk through. */
const STOPS = { marked: ".doubt, .licence, .fault", vowels: ".unsure" };

export class View {
  /** What the box explains. @type {Picked | null} */
  selection = null;
  /** The element of that verse or syllable. It is kept when the box closes. @type {HTMLElement | null} */
  selected = null;

  /** @param {HTMLElement} element @param {Options} options */
  constructor(element, options) {
    this.element = element;
    this.options = options;
    this.text = findOne(element, ".text") ?? element.appendChild(make("div", { class: "text" }));
    const isProse = findAll(this.text, "[data-metre=prose]").length > findAll(this.text, ".verse").length / 2;
    /** @type {Record<string, boolean>} */
    this.switches = { marks: true, feet: true, macrons: options.macrons ?? isProse, notes: true };
    this.bar = new Toolbar(this, this.switches);
    this.toolbar = this.bar.element;
    this.box = new Box(this);
    this.places = new Places(this.text, this.toolbar, this.box.element);
    const hint = make("p", { class: "hint" }, "Tap any syllable to see why it is heavy or light, or a number for the whole verse.");
    element.classList.add("arsis");
    this.text.before(this.toolbar, hint);
    this.text.after(this.box.element);
    listen(this);
    copyAsGreek(this.text);
    this.refresh();
  }

  /** Takes in the markup that the text now has. */
  refresh() {
    const wasEmpty = this.places.rows.length === 0;
    this.places.read();
    this.applySwitches();
    if (wasEmpty && this.places.rows.length > 0) this.places.follow();
  }

  /** Replaces the text, and keeps the reader's place, the selection and the focus.
   * @param {string} markup What `html::verses` and `html::charts` write. */
  show(markup) {
    const [{ selection }, bookmark, hadFocus] = [this, this.places.bookmark, this.text.contains(document.activeElement)];
    this.text.innerHTML = markup;
    this.selected = null;
    this.refresh();
    this.places.restore(bookmark);
    if (!selection) return;
    const verse = this.verse(selection.verse.index);
    if (!verse) return this.close();
    // A correction may have joined or divided syllables.
    const at = selection.syllable?.nucleus.start;
    const syllable = at === undefined ? null : (verse.syllables.find((it) => it.end > at) ?? null);
    const selected = this.explain({ verse, syllable });
    if (hadFocus) selected.focus({ preventScroll: true });
  }

  /** @param {string} name @param {boolean} isOn */
  setSwitch(name, isOn) {
    const { bookmark } = this.places;
    this.switches[name] = isOn;
    this.applySwitches();
    this.places.restore(bookmark);
  }

  applySwitches() {
    for (const name of ["marks", "feet", "notes"]) this.text.classList.toggle(`no-${name}`, !this.switches[name]);
    this.text.classList.toggle("with-macrons", this.switches.macrons);
    showMacrons(this.text, this.switches.macrons);
  }

  fillContents() {
    const { rows, first } = this.places;
    const reached = new Set(rows.slice(0, first + 1).map((row) => `#${row.id}`));
    this.bar.showContents(contentsOf(rows, findOne(this.text, "#statistics") !== null), (address) => reached.has(address));
  }

  /** @param {number} index */
  verse(index) {
    const row = this.places.rows[index];
    return row ? readVerse(row, index) : null;
  }

  /** Fills the box, and returns the element that it explains. @param {Picked} picked */
  explain(picked) {
    const row = this.places.rows[picked.verse.index];
    const selected = picked.syllable ? nucleiOf(row)[picked.syllable.index] : row;
    findOne(this.text, ".current")?.classList.remove("current");
    this.selected?.classList.remove("selected");
    selected.classList.add("selected");
    selected.tabIndex = -1;
    [this.selection, this.selected] = [picked, selected];
    this.box.fill(picked, this.options.actions?.(picked) ?? []);
    this.element.dispatchEvent(new CustomEvent("arsis-select", { detail: picked }));
    return selected;
  }

  /** Opens the box on a syllable, or on a whole verse. @param {number} verseIndex @param {number | null} syllableIndex */
  select(verseIndex, syllableIndex = null) {
    const verse = this.verse(verseIndex);
    if (!verse) return;
    const selected = this.explain({ verse, syllable: verse.syllables[syllableIndex ?? -1] ?? null });
    if (!this.box.element.contains(document.activeElement)) selected.focus({ preventScroll: true });
    this.places.reveal(this.places.rows[verseIndex], selected);
  }

  /** The same for the element of one. Tells whether there is any. @param {HTMLElement | null | undefined} element */
  selectElement(element) {
    const row = enclosing(element ?? null, ".verse");
    if (element && row) this.select(this.places.rows.indexOf(row), nucleiOf(row).indexOf(element));
    return Boolean(row);
  }

  close() {
    if (!this.selection) return;
    if (this.box.element.contains(document.activeElement)) this.selected?.focus({ preventScroll: true });
    this.selected?.classList.remove("selected");
    this.selection = null;
    this.box.element.hidden = true;
    this.element.dispatchEvent(new CustomEvent("arsis-select", { detail: null }));
  }

  /** @param {Stops} stops */
  count(stops) {
    return findAll(this.text, STOPS[stops]).length;
  }

  /** Selects the next or the previous stop, from the selection or else from the top of the window.
   * Tells whether there is one. @param {1 | -1} direction @param {Stops} stops */
  step(direction, stops = "marked") {
    const { selected, places } = this;
    const from = selected && places.isInSight(selected) ? selected : places.rows[places.first];
    if (!from) return false;
    const all = findAll(this.text, STOPS[stops]);
    const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const isBeyond = (/** @type {HTMLElement} */ stop) => from.compareDocumentPosition(stop) & side;
    return this.selectElement(direction > 0 ? all.find(isBeyond) : all.findLast(isBeyond));
  }

  /** Selects the first marked syllable in sight, or else the first verse. Tells whether there is one. */
  enter() {
    const { rows, first } = this.places;
    const inSight = rows.slice(first, first + 40).filter((row) => this.places.isInSight(row));
    const marked = inSight.flatMap((row) => findAll(row, STOPS.marked)).find((it) => this.places.isInSight(it));
    return this.selectElement(marked ?? inSight[0]);
  }

  /** @param {HTMLElement} target A verse, or the statistics. */
  go(target) {
    this.close();
    this.bar.closeMenus();
    this.places.go(target);
  }

  /** Goes to the verse with a reference. Tells whether there is one. @param {string} reference */
  goTo(reference) {
    const row = this.places.find(reference);
    if (row) this.go(row);
    return row !== null;
  }
}

/** Makes an element the view of the text that it holds, or that `show` will give it.
 * @param {HTMLElement} element @param {Options} options */
export function mount(element, options = {}) {
  return new View(element, options);
}
