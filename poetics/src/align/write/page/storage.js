// What the browser keeps. Each verdict is stored alone, so that two tabs cannot overwrite each other's work.

/**
 * @typedef {[key: string, value: string | null]} Change
 * @typedef {object} Stored
 * @property {Mark[]} marks
 * @property {string[]} texts  How the lines began, to remind the editor if they change.
 * @property {Verdict | null} verdict  Null takes back the verdict of a judgements file.
 * @property {string | null} table  The judgements file of the page on which it was made.
 * @property {boolean} isFormer  Whether version 0.1 stored it.
 * @property {Change} removal
 */

const VERDICT = "arsis-verdict ";
/** The verdicts of version 0.1 stay as they are, for its pages. A key with TAKEN_OVER says that one has been replaced. */
const FORMER = "arsis-align ", TAKEN_OVER = "arsis-taken-over ";

/** So many actions can still be undone after a reload. */
const KEPT_ACTIONS = 200;

/** What this tab kept of this page when it last left it. Without storage, a reload starts afresh. */
function recall(/** @type {string} */ name) {
  try {
    return JSON.parse(sessionStorage.getItem(`arsis-${name} ${location.pathname}`) ?? "null");
  } catch {
    return null;
  }
}

function remember(/** @type {string} */ name, /** @type {unknown} */ value) {
  try {
    sessionStorage.setItem(`arsis-${name} ${location.pathname}`, JSON.stringify(value));
  } catch {
    // No verdict depends on it.
  }
}

class VerdictStorage {
  /** What the browser has refused to store. @type {Map<string, string | null>} */
  unsaved = new Map();
  /** This tab's actions. @type {{before: Change[], after: Change[], marks: Mark[]}[]} */
  history = recall("actions") ?? [];

  items() {
    /** @type {Change[]} */
    let saved = [];
    try {
      saved = Object.entries(localStorage);
    } catch {
      // Storage is blocked, which `write` will find.
    }
    return new Map([...saved, ...this.unsaved]);
  }

  /** Once the browser refuses a change, no later one is saved: it may remove what the first was to replace. */
  write(/** @type {Change[]} */ changes) {
    for (const [key, value] of changes) this.unsaved.set(key, value);
    try {
      for (const [key, value] of [...this.unsaved].sort((a, b) => rank(a) - rank(b))) {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        this.unsaved.delete(key);
      }
    } catch {
      // The page warns of what stays unsaved.
    }
  }

  /** Makes changes as one action that can be undone. @param {Change[]} changes @param {Mark[]} marks */
  act(changes, marks) {
    const items = this.items(), after = [...new Map(changes)];
    this.history.push({ before: after.map(([key]) => [key, items.get(key) ?? null]), after, marks });
    this.write(after);
  }

  /** Takes back the last action, unless another tab has since changed its verdict. */
  undo() {
    const action = this.history.pop(), items = this.items();
    if (!action) return null;
    const isUndone = action.after.every(([key, value]) => (items.get(key) ?? null) === value);
    if (isUndone) this.write(action.before);
    return { marks: action.marks, isUndone };
  }

  /** Every stored verdict, and the count of those that cannot be read. */
  read() {
    const items = this.items();
    /** @type {Stored[]} */
    const verdicts = [];
    let unreadable = 0;
    for (const [key, value] of items) {
      const isFormer = key.startsWith(FORMER);
      if (value === null || (isFormer ? items.get(TAKEN_OVER + key) === value : !key.startsWith(VERDICT))) continue;
      try {
        /** @type {Mark[]} */
        const marks = JSON.parse(key.slice(key.indexOf(" ")));
        const { verdict, table = null, texts = [] } = isFormer ? { verdict: value || null } : JSON.parse(value);
        if (marks.length !== 2 || ![null, "accept", "reject"].includes(verdict)) throw new TypeError("not a verdict");
        verdicts.push({
          marks: marks.map(([name, number, check, around = []]) => [name, number, check, [...around]]),
          texts, verdict, table, isFormer, removal: isFormer ? [TAKEN_OVER + key, value] : [key, null],
        });
      } catch {
        unreadable++;
      }
    }
    return { verdicts, unreadable };
  }
}

/** Verdicts are written before anything that removes one. */
const rank = (/** @type {Change} */ [key, value]) => +(value === null || key.startsWith(TAKEN_OVER));

/** @param {Pick<Stored, "marks" | "texts" | "verdict" | "table">} stored @returns {Change} */
function storing({ marks, texts, verdict, table }) {
  return [VERDICT + JSON.stringify(marks), JSON.stringify({ verdict, table, texts })];
}

const storage = new VerdictStorage();
