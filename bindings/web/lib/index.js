// The package's entry.

import { Detector } from "./detector.js";
import { Once, bytesOf } from "./fetch.js";
import { ArsisError, Instance } from "./instance.js";
import { Scanner } from "./scanner.js";

export { ArsisError, Detector, Scanner };
export { PageMarks } from "./dom.js";
export { Edition } from "./edition.js";
export { Marked } from "./marked.js";
export { Scansion } from "./scansion.js";
export * from "./types.js";

/** @import { Resource } from "./fetch.js" */
/** @import { Basis, Dialect, Options } from "./types.js" */

/**
 * @typedef {object} Files
 * @property {"default" | "small" | Resource | null} [model] With `null`, only `syllabify` and `detector` work.
 * @property {"default" | Resource | null} [languages] The language model. With `null`, Modern Greek is scanned as if it were ancient.
 * @property {"default" | "fast" | Resource} [engine] The fast one is a larger download, with the same results.
 * @property {"default" | Resource} [documents] The module that `open`, `analyse` and `detector` load.
 */

// Bundlers find the files by this very form.
const FILES = {
  model: {
    default: () => new URL("../models/greek.arsis", import.meta.url),
    small: () => new URL("../models/greek-small.arsis", import.meta.url),
  },
  languages: { default: () => new URL("../models/languages.arsis", import.meta.url) },
  engine: {
    default: () => new URL("../engine.wasm", import.meta.url),
    fast: () => new URL("../engine-fast.wasm", import.meta.url),
  },
  documents: { default: () => new URL("../documents.wasm", import.meta.url) },
};

/** @type {Once<Uint8Array<ArrayBuffer>>} */
const DOWNLOADS = new Once();

/** What fetches a file. One that has a URL is fetched once.
 * @param {keyof FILES} kind @param {Files[keyof Files]} given */
function fetcher(kind, given = "default") {
  /** @type {Record<string, () => URL>} */
  const own = FILES[kind];
  if (typeof given === "string" && !Object.hasOwn(own, given)) {
    throw new ArsisError(`unknown ${kind} "${given}": give a URL or bytes, or one of ${Object.keys(own).join(", ")}`);
  }
  return async () => {
    const resource = typeof given === "string" ? own[given]() : given;
    if (resource === null) return new Uint8Array();
    const bytes = await (resource instanceof URL ? DOWNLOADS.get(resource.href, () => bytesOf(resource)) : bytesOf(resource));
    if (!bytes.length) throw new ArsisError(`${kind}: the file is empty`);
    return bytes;
  };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((cause) => {
    throw new Error(`Arsis cannot start: it needs WebAssembly with SIMD, and its own undamaged files (${cause})`, { cause });
  });
}

/** A scanner with the default options, and what it knows. `with` gives one with others. */
export class Arsis extends Scanner {
  #documents;

  /** @ignore @param {Instance} engine @param {() => Promise<Instance>} documents @param {Options} options */
  constructor(engine, documents, options) {
    const reply = engine.call("names");
    const [version, backend] = [reply.string(), reply.string()];
    const [metres, dialects, licences, bases] = [0, 1, 2, 3].map(() => reply.list(() => reply.string()));
    super({ engine, documents, names: { licences, bases: /** @type {Basis[]} */ (bases) } }, options);
    this.#documents = documents;
    /** The release of Arsis. */
    this.version = version;
    /** The instructions that the engine was built for: `simd128`. */
    this.backend = backend;
    /** The names that the option `metre` takes, besides those of cola. */
    this.metres = metres;
    this.dialects = /** @type {Dialect[]} */ (dialects);
  }

  /** A language detector. It loads the same module as `open`.
   * @param {import("./detector.js").DetectorOptions} [options] */
  async detector(options = {}) {
    return new Detector(await this.#documents(), options);
  }
}

/** Fetches the engine and the models, each only once however often this is called.
 * @param {Files & Options} [options] */
export async function load(options = {}) {
  const { model, languages, engine, documents, ...rest } = options;
  const fetchers = [fetcher("engine", engine), fetcher("model", model), fetcher("languages", languages)];
  const fetchDocuments = fetcher("documents", documents);
  const [code, ...models] = await Promise.all(fetchers.map((fetch) => fetch()));
  /** @type {Once<Instance>} */
  const later = new Once();
  const start = async () => Instance.start(await compile(await fetchDocuments()), models);
  return new Arsis(await Instance.start(await compile(code), models), () => later.get("documents", start), rest);
}
