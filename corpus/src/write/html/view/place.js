// The reader's place: which verse is in sight, the verses' addresses, and the way back.

import { findAll, findOne } from "./dom.js";
import { referenceOf } from "./verse.js";

/** @typedef {{index: number, top: number}} Bookmark A verse, and how far down the window it stands. */

/** Verses are laid out only as they come into sight, which moves their neighbours for a few frames. */
const FRAMES = 3;

/** @param {string} reference */
function normalized(reference) {
  return reference.toLowerCase().match(/\p{L}+|\d+/gu)?.join(".") ?? "";
}

/** A sandboxed frame has no history to write in. @param {() => void} write */
function inHistory(write) {
  try {
    write();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export class Places {
  /** @type {HTMLElement[]} */
  rows = [];
  frame = 0;

  /** @param {HTMLElement} text @param {HTMLElement} toolbar @param {HTMLElement} box */
  constructor(text, toolbar, box) {
    this.text = text;
    this.toolbar = toolbar;
    this.box = box;
    let timer = 0;
    history.scrollRestoration = "manual";
    addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.remember(), 200);
    });
    // A reload may come before the timer does.
    addEventListener("beforeunload", () => timer && this.remember());
    addEventListener("popstate", () => this.follow());
  }

  /** Lists the verses, and gives an address of its own to each that repeats a number. */
  read() {
    this.rows = findAll(this.text, ".verse");
    /** @type {Map<string, number[]>} */
    const holders = new Map();
    this.rows.forEach((row, index) => {
      const others = holders.get(row.id) ?? [];
      holders.set(row.id, others);
      if (others.push(index) === 1) return;
      row.id += `~${others.length}`;
      findOne(row, ".ref")?.setAttribute("href", `#${row.id}`);
    });
    if (holders.size === this.rows.length) return;
    this.rows.forEach((row, index) => {
      const link = findOne(row, ".note a");
      const named = holders.get(link?.getAttribute("href")?.slice(1) ?? "")?.filter((it) => it !== index) ?? [];
      const [nearest] = named.sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
      if (nearest !== undefined) link?.setAttribute("href", `#${this.rows[nearest].id}`);
    });
  }

  /** The part of the window that neither the toolbar nor the box covers. */
  get window() {
    const bottom = this.box.hidden ? innerHeight : this.box.getBoundingClientRect().top;
    return { top: Math.max(0, this.toolbar.getBoundingClientRect().bottom), bottom };
  }

  /** @param {Element} element */
  isInSight(element) {
    const [{ top, bottom }, box] = [this.window, element.getBoundingClientRect()];
    return box.bottom > top && box.top < bottom;
  }

  /** The index of the first verse in sight. */
  get first() {
    const { top } = this.window;
    let [low, high] = [0, this.rows.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.rows[middle].getBoundingClientRect().bottom > top + 24) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** @returns {Bookmark | null} */
  get bookmark() {
    const index = this.first;
    return scrollY > 0 && this.rows[index] ? { index, top: this.rows[index].getBoundingClientRect().top } : null;
  }

  /** Scrolls by what `distance` gives, now and until the layout has settled. @param {() => number} distance */
  scroll(distance, frames = FRAMES) {
    cancelAnimationFrame(this.frame);
    const top = distance();
    if (Math.abs(top) >= 1) scrollBy({ top, behavior: "instant" });
    if (frames > 0) this.frame = requestAnimationFrame(() => this.scroll(distance, frames - 1));
  }

  /** @param {Bookmark | null} bookmark */
  restore(bookmark) {
    const row = bookmark && this.rows[bookmark.index];
    if (row) this.scroll(() => row.getBoundingClientRect().top - bookmark.top);
  }

  /** Scrolls as little as brings a verse into sight, or one syllable of it if it is too tall.
   * @param {HTMLElement} row @param {HTMLElement} part */
  reveal(row, part) {
    this.scroll(() => {
      const { top, bottom } = this.window;
      const fits = row.offsetHeight < bottom - top;
      const [box, margin] = [(fits ? row : part).getBoundingClientRect(), fits ? 0 : 24];
      return box.top - margin < top ? box.top - margin - top : Math.max(0, box.bottom + margin - bottom);
    });
  }

  remember() {
    inHistory(() => history.replaceState({ arsis: this.bookmark }, ""));
  }

  /** Puts a verse's address in the address bar. @param {HTMLElement} target */
  name(target) {
    inHistory(() => history.replaceState(history.state, "", `#${target.id}`));
  }

  /** Goes to a verse, or to the statistics, so that Back returns. @param {HTMLElement} target */
  go(target) {
    this.remember();
    inHistory(() => history.pushState(null, "", `#${target.id}`));
    this.jump(target);
  }

  /** @param {HTMLElement} target */
  jump(target) {
    findOne(this.text, ".current")?.classList.remove("current");
    target.classList.add("current");
    /** @type {Element} */
    let first = target;
    while (first.previousElementSibling?.matches("h1, h2, h3, h4")) first = first.previousElementSibling;
    this.scroll(() => first.getBoundingClientRect().top - this.window.top - 8);
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  /** What an address leads to. A bare number is taken as a verse's. @param {string} address */
  targetOf(address) {
    const name = new URLSearchParams(`name=${address.slice(1)}`).get("name") ?? "";
    const target = document.getElementById(name);
    return target && this.text.contains(target) ? target : this.find(name.replace(/^v/, ""));
  }

  /** Goes where the reader was at this step of the history, or else to its address. */
  follow() {
    const target = this.targetOf(location.hash);
    if (history.state?.arsis) this.restore(history.state.arsis);
    else if (history.state?.arsis === null) this.scroll(() => -scrollY);
    else if (target) this.jump(target);
  }

  /** The verse with a reference. A line's number alone is of the book in sight, and a number that
   * the edition passes over leads to the verse before it. @param {string} reference */
  find(reference) {
    const wanted = normalized(reference);
    if (!wanted) return null;
    const [here, references] = [this.first, this.rows.map((row) => normalized(referenceOf(row)))];
    const book = references[here]?.match(/^.*\.(?=\d)/)?.[0] ?? "";
    const nearest = (/** @type {(reference: string, index: number) => boolean} */ matches) => {
      const found = references.flatMap((it, index) => (matches(it, index) ? index : []));
      return this.rows[found.sort((a, b) => Math.abs(a - here) - Math.abs(b - here))[0]];
    };
    const split = (/** @type {string} */ it) => it.match(/^(.*?)(\d+)\D*$/)?.slice(1) ?? ["", ""];
    const holding = (/** @type {string} */ whole) => {
      const [prefix, number] = split(whole);
      const side = (/** @type {string} */ it) => (split(it)[0] === prefix ? Number(split(it)[1]) - Number(number) : NaN);
      return number ? nearest((it, index) => side(it) <= 0 && side(references[index + 1] ?? "") > 0 && side(it) > -50) : undefined;
    };
    const exact = (/** @type {string} */ whole) => nearest((it) => it === whole);
    const opening = () => this.rows[references.findIndex((it) => it.startsWith(`${wanted}.`))];
    return exact(wanted) ?? exact(book + wanted) ?? holding(book + wanted) ?? holding(wanted) ?? opening() ?? null;
  }
}
