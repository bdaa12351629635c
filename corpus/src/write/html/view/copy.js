// Copying gives the Greek alone: a line for each verse, with no numbers and no notes.

import { findOne } from "./dom.js";

/** A name as editions print it, and as Arsis reads it back. @param {string} name */
function speakerLabel(name) {
  return `${name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase().replace(/[.:\s]+$/, "")}. `;
}

/** The text of a node that lies in a range. @param {Node} node @param {Range} range @returns {string} */
function selectedText(node, range) {
  if (!range.intersectsNode(node)) return "";
  if (node instanceof Text) {
    return node.data.slice(node === range.startContainer ? range.startOffset : 0, node === range.endContainer ? range.endOffset : undefined);
  }
  if (node instanceof HTMLElement && node.dataset.who) return speakerLabel(node.dataset.who);
  return [...node.childNodes].map((child) => selectedText(child, range)).join("");
}

/** @param {HTMLElement} text @param {Range} range */
function selectedLines(text, range) {
  const blocks = [...text.children].filter((block) => range.intersectsNode(block));
  const lines = blocks.flatMap((block) => {
    if (block.matches("hr, h1, h2, h3, h4")) return "";
    const greek = findOne(block, ":scope.verse > [lang]");
    const words = greek && selectedText(greek, range).replace(/\s+/g, " ").trim();
    if (!words) return [];
    const speaker = findOne(block, ".speaker");
    return speaker && range.intersectsNode(speaker) ? speakerLabel(speaker.textContent ?? "") + words : words;
  });
  // One blank line stands only where the source has a break.
  return lines.join("\n").replace(/\n{3,}/g, "\n\n").trim();
}

/** @param {HTMLElement} text */
export function copyAsGreek(text) {
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (!selection?.rangeCount || !event.clipboardData || document.activeElement?.matches("input, textarea")) return;
    // Firefox cuts a selection into several ranges, round what cannot be selected.
    const [range, last] = [selection.getRangeAt(0).cloneRange(), selection.getRangeAt(selection.rangeCount - 1)];
    range.setEnd(last.endContainer, last.endOffset);
    const lines = selectedLines(text, range);
    if (!lines) return;
    event.clipboardData.setData("text/plain", lines);
    event.preventDefault();
  });
}
