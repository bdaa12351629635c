// The text that is open, the reader's lists, and what Arsis makes of the two.

import { ArsisError } from "../lib/index.js";
import { messageOf } from "./elements.js";

/** @import { Arsis, Edition, Options, ReadOptions } from "../lib/index.js" */
/** @import { Choices, Lists, Store, Work } from "./store.js" */

/** @type {Choices} */
export const NO_CHOICES = { metre: "auto", dialect: "", encoding: "unicode", format: "", selector: "", column: "" };

/** The name of a pasted text. With no ending, it leaves the format to the first line. */
const PASTED = "Pasted text";

/** The messages of the library name the command's options. @param {string} message */
export function forTheApp(message) {
  return message
    .replace("needs --encoding beta", "can be chosen under Text, Options, Letters")
    .replace(/--selector/g, "option “Verses of HTML”")
    .replace(/--column/g, "the option “Column of a table”")
    .replace(/--input-format/g, "the option “Format”");
}

export class Session {
  /** @type {Edition | null} */
  edition = null;
  /** Why the text could not be read. */
  problem = "";
  /** Why the lists that were stored cannot be used. They are kept, for the reader to mend. */
  listProblem = "";
  /** @type {Lists[]} */
  #earlier = [];
  #readings = 0;

  /** @param {Arsis} arsis @param {Store} store @param {Work} work @param {(isNewText: boolean) => void} draw */
  constructor(arsis, store, work, draw) {
    this.arsis = arsis;
    this.store = store;
    this.work = work;
    this.draw = draw;
    this.lists = store.readLists();
    this.scanner = arsis.with({});
    store.watchLists((lists) => {
      // Undoing would now drop the other tab's change.
      [this.lists, this.#earlier] = [lists, []];
      this.read(false);
    });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Partial<Work>} change @param {boolean} isNewText */
  async setWork(change, isNewText) {
    this.work = { ...this.work, ...change };
    await this.store.writeWork(this.work);
    await this.read(isNewText);
  }

  /** Takes new lists, or throws what is wrong with them. @param {Lists} lists */
  change(lists) {
    this.arsis.with(lists);
    if (lists.corrections === this.lists.corrections && lists.words === this.lists.words) return;
    this.#earlier.push(this.lists);
    this.#keep(lists);
  }

  undo() {
    const lists = this.#earlier.pop();
    if (lists) this.#keep(lists);
  }

  /** @param {Lists} lists */
  #keep(lists) {
    this.store.writeLists((this.lists = lists));
    this.read(false);
  }

  /** Scans the text anew, and has it drawn. @param {boolean} isNewText */
  async read(isNewText) {
    const [{ pasted, file, choices }, turn] = [this.work, ++this.#readings];
    const { metre, dialect, encoding, format, selector, column } = choices;
    let [edition, problem] = [/** @type {Edition | null} */ (null), ""];
    try {
      this.#configure(/** @type {Options} */ ({ metre, dialect: dialect || null, encoding }));
      const options = /** @type {ReadOptions} */ ({ name: file?.name ?? PASTED, format: format || undefined, selector, column });
      if (file || pasted.trim()) edition = await this.scanner.open(file?.bytes ?? pasted, options);
    } catch (error) {
      problem = forTheApp(messageOf(error));
    }
    if (turn !== this.#readings) return;
    [this.edition, this.problem] = [edition, problem];
    this.draw(isNewText);
  }

  /** @param {Options} options */
  #configure(options) {
    this.scanner = this.arsis.with(options);
    try {
      [this.scanner, this.listProblem] = [this.scanner.with(this.lists), ""];
    } catch (error) {
      if (!(error instanceof ArsisError)) throw error;
      this.listProblem = error.message;
    }
  }
}
