// What is kept in the browser for the next visit.

/** @typedef {{corrections: string, words: string}} Lists The texts of the two files that the command reads. */
/** @typedef {{metre: string, dialect: string, encoding: string, format: string, selector: string, column: string}} Choices */
/** @typedef {{pasted: string, file: {name: string, bytes: Uint8Array<ArrayBuffer>} | null, choices: Choices}} Work A file hides the pasted text. */

const KEYS = { corrections: "arsis corrections", words: "arsis words" };

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask @returns {Promise<T>} */
async function inDatabase(mode, ask) {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("arsis", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("work");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = (await opened).transaction("work", mode);
  const request = ask(transaction.objectStore("work"));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Store {
  /** Whether the browser has refused to keep something. */
  hasFailed = false;

  /** @returns {Promise<Work | undefined>} */
  readWork() {
    return inDatabase("readonly", (store) => store.get("last")).catch(() => this.#fail());
  }

  /** @param {Work} work */
  async writeWork(work) {
    await inDatabase("readwrite", (store) => store.put(work, "last")).catch(() => this.#fail());
  }

  /** @returns {Lists} */
  readLists() {
    try {
      return { corrections: localStorage.getItem(KEYS.corrections) ?? "", words: localStorage.getItem(KEYS.words) ?? "" };
    } catch {
      this.#fail();
      return { corrections: "", words: "" };
    }
  }

  /** They are written at once, so that closing the page loses none. @param {Lists} lists */
  writeLists(lists) {
    try {
      localStorage.setItem(KEYS.corrections, lists.corrections);
      localStorage.setItem(KEYS.words, lists.words);
    } catch {
      this.#fail();
    }
  }

  /** Calls `follow` when another tab changes the lists. @param {(lists: Lists) => void} follow */
  watchLists(follow) {
    addEventListener("storage", ({ key }) => {
      if (key === null || Object.values(KEYS).includes(key)) follow(this.readLists());
    });
  }

  #fail() {
    this.hasFailed = true;
    return undefined;
  }
}
