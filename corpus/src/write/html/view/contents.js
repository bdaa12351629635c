// The list of scenes and songs.

import { findOne, make } from "./dom.js";
import { capitalized } from "./terms.js";
import { referenceOf } from "./verse.js";

/** @typedef {{name: string, level: number, start: number}} Entry `start` is the index of its first verse. */

/** A song has at least so many verses, and so many spoken ones end it. */
const RUN = 5;
/** A text that nothing divides has an entry for each so many verses. */
const STRETCH = 100;

/** The entries for the source's own headings. @param {HTMLElement[]} rows @returns {Entry[]} */
function headedEntries(rows) {
  return rows.flatMap((row, start) => {
    const entries = [];
    for (let before = row.previousElementSibling; before && !before.matches(".verse"); before = before.previousElementSibling) {
      const level = Number(before.localName[1]);
      if (level) entries.unshift({ name: capitalized(before.textContent ?? ""), level, start });
    }
    return entries;
  });
}

/** Entries for a work that has no headings: its books, poems and songs.
 * @param {HTMLElement[]} rows @param {number} from @param {number} to @returns {Entry[]} */
function foundEntries(rows, from, to) {
  const indices = Array.from({ length: to - from }, (_, index) => from + index);
  const bookOf = (/** @type {number} */ index) => referenceOf(rows[index]).match(/^(.+)[. ]\d+\D*$/)?.[1];
  const books = indices.filter((index) => bookOf(index) && (index === from || bookOf(index) !== bookOf(index - 1)));
  if (books.length > 1 && books.length * RUN < indices.length) {
    return books.map((start) => ({ name: `Part ${bookOf(start)}`, level: 2, start }));
  }
  const poems = indices.filter((index) => index === from || rows[index].previousElementSibling?.matches(".poem"));
  if (poems.length > 1) return poems.map((start, index) => ({ name: `Poem ${index + 1}`, level: 2, start }));
  const isSung = (/** @type {HTMLElement} */ row) => row.dataset.metre === "lyric";
  const turns = [{ name: isSung(rows[from]) ? "Song" : "Speech", level: 2, start: from }];
  for (const start of indices) {
    const [ahead, wasSung] = [rows.slice(start, Math.min(to, start + RUN)), turns.at(-1)?.name === "Song"];
    const sung = ahead.filter(isSung).length;
    const changes = wasSung ? sung === 0 : isSung(rows[start]) && sung >= RUN - 1;
    if (changes && ahead.length === RUN) turns.push({ name: wasSung ? "Speech" : "Song", level: 2, start });
  }
  if (turns.length > 1) return turns;
  return indices.filter((index) => to - from > STRETCH && (index - from) % STRETCH === 0).map((start) => ({ name: "", level: 2, start }));
}

/** @param {HTMLElement[]} rows @param {boolean} hasStatistics */
export function contentsOf(rows, hasStatistics) {
  const entries = headedEntries(rows).flatMap((entry, index, all) => {
    const next = all[index + 1];
    const isBare = entry.level === 1 && (next?.level ?? 1) === 1;
    return isBare ? [entry, ...foundEntries(rows, entry.start, next?.start ?? rows.length)] : entry;
  });
  const items = entries.map(({ name, level, start }, index) => {
    let after = index + 1;
    while (entries[after]?.level > level) after++;
    const ends = new Set([start, Math.max(start, (entries[after]?.start ?? rows.length) - 1)].map((it) => referenceOf(rows[it])));
    const words = findOne(rows[start], ":scope > [lang]")?.textContent?.trim().split(/\s+/, 4).join(" ") ?? "";
    const parts = [make("span", { class: "name" }, name), " ", make("span", { lang: "grc" }, words), " ", make("small", {}, [...ends].join("–"))];
    return make("li", { "data-level": String(level) }, make("a", { href: `#${rows[start].id}` }, ...parts));
  });
  if (hasStatistics) items.push(make("li", { "data-level": "1" }, make("a", { href: "#statistics" }, make("span", { class: "name" }, "Statistics"))));
  const list = make("ol", {});
  for (const item of items) list.append(item);
  return list;
}
