// Taps, clicks and keys.

import { controlsIn, enclosing } from "./dom.js";
import { nucleiOf } from "./verse.js";

/** @import { View } from "./view.js" */

/** A tap this many pixels from the nearest vowel is on none. */
const REACH = 48;

/** The index of the syllable nearest a point, or -1. A vowel alone is too small for a finger.
 * @param {HTMLElement} row @param {number} x @param {number} y */
function syllableAt(row, x, y) {
  let [nearest, least] = [-1, REACH];
  nucleiOf(row).forEach((nucleus, index) => {
    for (const { left, right, top, bottom } of nucleus.getClientRects()) {
      const distance = Math.max(left - x, x - right, 0) + 3 * Math.max(top - y, y - bottom, 0);
      if (distance < least) [nearest, least] = [index, distance];
    }
  });
  return nearest;
}

/** The box opens on a click, not on the focus that comes before it: it could slide under the finger.
 * @param {View} view @param {MouseEvent} event */
function onClick(view, event) {
  const { target, clientX, clientY } = event;
  const [link, row] = [enclosing(target, "a[href^='#']"), enclosing(target, ".verse")];
  if (link && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  const index = row ? view.places.rows.indexOf(row) : -1;
  const destination = link && view.places.targetOf(link.getAttribute("href") ?? "");
  if (destination) {
    event.preventDefault();
    if (!link.matches(".ref, .address")) return view.go(destination);
    view.places.name(destination);
    return view.select(view.places.rows.indexOf(destination));
  }
  if (!enclosing(target, ".text") || (getSelection()?.isCollapsed === false && !enclosing(target, ".note"))) return;
  if (enclosing(target, ".note")) return view.select(index);
  const tapped = enclosing(target, "b, i");
  const syllable = !row ? -1 : tapped ? nucleiOf(row).indexOf(tapped) : syllableAt(row, clientX, clientY);
  if (syllable < 0) view.close();
  else view.select(index, syllable);
}

/** Moves the selection by an arrow key. Tells whether the key is one. @param {View} view @param {string} key */
function onArrow(view, key) {
  const { selection, places } = view;
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
  if (!selection || across === undefined || down === undefined) return false;
  const { verse, syllable } = selection;
  // The verse as a whole stands before its first syllable.
  const wanted = (syllable?.index ?? -1) + across;
  const step = down || (wanted < -1 ? -1 : wanted >= verse.syllables.length ? 1 : 0);
  const row = places.rows[verse.index + step];
  if (!row) return true;
  const last = nucleiOf(row).length - 1;
  const index = across && step ? (step < 0 ? last : -1) : Math.min(wanted, last);
  view.select(verse.index + step, index < 0 ? null : index);
  return true;
}

/** Tells whether the Tab key has been dealt with. @param {View} view @param {1 | -1} direction */
function onTab(view, direction) {
  const { text, places, box } = view;
  const focused = document.activeElement ?? document.body;
  if (box.element.contains(focused)) {
    const isLeaving = focused === controlsIn(box.element).at(direction > 0 ? -1 : 0);
    if (isLeaving) view.selected?.focus({ preventScroll: true });
    return isLeaving;
  }
  const isInText = text.contains(focused);
  if (isInText && view.selection && places.isInSight(focused)) {
    if (view.step(direction)) return true;
    view.close();
    return false;
  }
  const isReading = focused === document.body && text.getBoundingClientRect().top < 0;
  const entersText = isInText || isReading || focused === controlsIn(view.toolbar).at(-1);
  if (direction < 0 && (isInText || isReading)) {
    controlsIn(view.toolbar).at(-1)?.focus({ preventScroll: true });
    return true;
  }
  // After the last marked syllable, Tab leaves the page.
  const isAtEnd = isInText && focused.matches("b, i") && places.isInSight(focused);
  return direction > 0 && entersText && (isAtEnd ? view.step(1) : view.enter());
}

/** Tells whether a key has been dealt with. @param {View} view @param {KeyboardEvent} event */
function onKey(view, { key, target, shiftKey }) {
  if (key === "Tab") return onTab(view, shiftKey ? -1 : 1);
  if (key === "Escape") {
    const opener = view.bar.closeMenus();
    if (opener) opener.focus({ preventScroll: true });
    else view.close();
    return false;
  }
  if (!(target instanceof Node) || !view.text.contains(target) || shiftKey) return false;
  if (key === "g") view.bar.field.focus({ preventScroll: true });
  else if (key !== "Enter") return onArrow(view, key);
  else if (view.selection) view.box.said.focus({ preventScroll: true });
  else view.selectElement(enclosing(target, "b, i, .verse"));
  return true;
}

/** @param {View} view */
export function listen(view) {
  view.element.addEventListener("click", (event) => onClick(view, event));
  document.addEventListener("keydown", (event) => {
    const isOurs = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
    if (isOurs && onKey(view, event)) event.preventDefault();
  });
}
