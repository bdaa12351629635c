// Length marks on the text nodes of a live page.

import { wrongType } from "./input.js";

/** @import { Edit, Word } from "./types.js" */
/** @import { Scanner } from "./scanner.js" */

/** Elements whose text is not for reading, or is the reader's own. */
const UNREAD = "script, style, noscript, template, textarea, select, code, kbd, samp, math, rt, rp";
/** For a page that has no layout to ask. */
const BLOCKS =
  "address, article, aside, blockquote, caption, dd, div, dl, dt, figcaption, footer, h1, h2, h3, h4, h5, h6, " +
  "header, hr, li, main, nav, ol, p, pre, section, table, td, th, tr, ul, l, lg, sp, speaker, head";
const [ELEMENT, TEXT, CDATA] = [1, 3, 4];

/** The text of a page as runs. One with no node is a line end that only the markup shows. */
class Runs {
  /** @type {string[]} */
  texts = [];
  /** @type {(Text | null)[]} */
  nodes = [];
  #isLineOpen = false;

  /** @param {Node} root @param {string} skip */
  constructor(root, skip) {
    // A stack, since a page may be nested deeper than calls can be.
    /** @type {({node: Node, keepsLines: boolean} | null)[]} */
    const rest = [{ node: root, keepsLines: this.#layout(root.parentElement, false).keepsLines }];
    for (let next; (next = rest.pop()) !== undefined; ) {
      if (!next) {
        this.#endLine(false);
      } else if (next.node.nodeType === TEXT || next.node.nodeType === CDATA) {
        this.#add(/** @type {Text} */ (next.node), next.keepsLines);
      } else {
        const element = next.node.nodeType === ELEMENT ? /** @type {HTMLElement} */ (next.node) : null;
        const { isBlock, isHidden, keepsLines } = this.#layout(element, next.keepsLines);
        if (element?.localName === "br" && !isHidden) this.#endLine(true);
        if (isBlock) rest.push(null);
        const isSkipped = element?.matches(skip) || element?.isContentEditable || isHidden;
        if (isSkipped && element !== root) continue;
        if (isBlock) this.#endLine(false);
        for (let node = next.node.lastChild; node; node = node.previousSibling) rest.push({ node, keepsLines });
      }
    }
  }

  /** @param {Element | null} element @param {boolean} inherited */
  #layout(element, inherited) {
    const style = element?.ownerDocument.defaultView?.getComputedStyle(element);
    if (!style?.display) {
      const keepsLines = inherited || element?.localName === "pre";
      return { isBlock: element?.matches(BLOCKS) ?? false, isHidden: false, keepsLines };
    }
    const isHidden = style.display === "none";
    const isBlock = !isHidden && !/^(inline|contents|ruby)/.test(style.display);
    return { isBlock, isHidden, keepsLines: /pre|break-spaces/.test(style.whiteSpace) };
  }

  /** @param {Text} node @param {boolean} keepsLines */
  #add(node, keepsLines) {
    // The source's own line ends are only spaces, and must not part a verse.
    const text = keepsLines ? node.data : node.data.replace(/[\n\r\f]/g, " ");
    if (!text || (!this.#isLineOpen && !keepsLines && !text.trim())) return;
    this.texts.push(text);
    this.nodes.push(node);
    this.#isLineOpen = !text.endsWith("\n");
  }

  /** @param {boolean} evenIfEmpty */
  #endLine(evenIfEmpty) {
    if (!this.#isLineOpen && !evenIfEmpty) return;
    this.texts.push("\n");
    this.nodes.push(null);
    this.#isLineOpen = false;
  }
}

/** Replaces a span. The letter is inserted before the old one goes, so that a selection or a
 * highlight that ends after it still does.
 * @param {Text} node @param {number} start @param {number} end @param {string} text */
function replace(node, start, end, text) {
  node.insertData(start, text);
  node.deleteData(start + text.length, end - start);
}

/** The marks that have been put on a page. */
export class PageMarks {
  #scanner;
  #runs;
  /** Each node that was changed, with the edits that undo that, and its text as it was left.
   * @type {Map<Text, {undo: Omit<Edit, "run">[], marked: string}>} */
  #changed = new Map();
  /** @type {import("./marked.js").Marked} */
  #marked;

  /** @ignore @param {Scanner} scanner @param {Node} root @param {import("./types.js").Marking & {skip?: string}} options */
  constructor(scanner, root, { skip, ...marking }) {
    if (!root?.nodeType) throw wrongType("root", "a node of a page", root);
    this.#scanner = scanner;
    this.#runs = new Runs(root, skip ? `${UNREAD}, ${skip}` : UNREAD);
    this.#marked = scanner.mark(this.#runs.texts, marking);
    /** How many vowels were marked. */
    this.count = this.#marked.edits.length;
    for (const { run, start, end, text } of this.#marked.edits) {
      const node = /** @type {Text} */ (this.#runs.nodes[run]);
      const change = this.#changed.get(node) ?? { undo: [], marked: "" };
      const at = start + node.length - this.#runs.texts[run].length;
      change.undo.push({ start: at, end: at + text.length, text: node.substringData(at, end - start) });
      replace(node, at, at + end - start, text);
      this.#changed.set(node, change);
    }
    for (const [node, change] of this.#changed) change.marked = node.data;
  }

  /** The word at a place in a text node, such as `caretPositionFromPoint` gives, and its range in the
   * page. The word's own text and spans are those from before the marks.
   * @param {Node} node @param {number} offset @returns {(Word & {range: Range}) | null} */
  wordAt(node, offset) {
    const { nodes, texts } = this.#runs;
    const run = nodes.indexOf(/** @type {Text} */ (node));
    if (run < 0 || nodes[run]?.length !== this.#marked.runs[run].length) return null;
    /** @param {string[]} runs @param {number} count */
    const lengthOf = (runs, count) => runs.slice(0, count).reduce((sum, text) => sum + text.length, 0);
    const word = this.#scanner.wordAt(texts, this.#marked.toOriginal(lengthOf(this.#marked.runs, run) + offset));
    if (!word) return null;
    /** @param {number} run @param {number} index @returns {[Node, number]} */
    const place = (run, index) => [
      /** @type {Text} */ (nodes[run]),
      this.#marked.toMarked(lengthOf(texts, run) + index) - lengthOf(this.#marked.runs, run),
    ];
    const range = /** @type {Document} */ (node.ownerDocument).createRange();
    range.setStart(...place(word.span.startRun, word.span.start));
    range.setEnd(...place(word.span.endRun, word.span.end));
    return { ...word, range };
  }

  /** Takes the marks off, and leaves the text's own. A node that has been changed since is left as it
   * is. Returns how many of those there were. */
  remove() {
    let left = 0;
    for (const [node, { undo, marked }] of this.#changed) {
      if (node.data !== marked) left++;
      else for (const { start, end, text } of undo.reverse()) replace(node, start, end, text);
    }
    this.#changed.clear();
    this.#runs.nodes = [];
    return left;
  }
}
