// One instance of a WebAssembly module, and the requests and replies that `src/lib.rs` deals in.

/** Bad text, options, lists or files. */
export class ArsisError extends Error {
  /** @param {string} message @param {number | null} [line] */
  constructor(message, line = null) {
    super(message);
    this.name = "ArsisError";
    /** The line at fault, from 1, if that is known apart from the message. */
    this.line = line;
  }
}

/** @typedef {number | boolean | string | Uint8Array | {length: number, [index: number]: Argument}} Argument A list is sent after its length. */

const NONE = 0xffffffff;
const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
const FLOAT = new Float32Array(1);
const BITS = new Uint32Array(FLOAT.buffer);

/** A fraction as it is sent. @param {number} value */
export function bitsOf(value) {
  FLOAT[0] = value;
  return BITS[0];
}

/** The values of a reply, which are taken in order. */
export class Reply {
  /** @param {Uint32Array} numbers @param {string} text @param {Uint8Array<ArrayBuffer>} file */
  constructor(numbers, text, file, at = 0) {
    this.numbers = numbers;
    this.text = text;
    this.file = file;
    this.at = at;
  }

  get isDone() {
    return this.at >= this.numbers.length;
  }

  /** The same reply, to be read from another place. @param {number} at */
  from(at) {
    return new Reply(this.numbers, this.text, this.file, at);
  }

  number() {
    return this.numbers[this.at++];
  }

  optionalNumber() {
    const number = this.number();
    return number === NONE ? null : number;
  }

  flag() {
    return this.number() !== 0;
  }

  float() {
    BITS[0] = this.number();
    return FLOAT[0];
  }

  optionalFloat() {
    const value = this.float();
    return Number.isNaN(value) ? null : value;
  }

  /** @template {string} [T=string] */
  string() {
    return /** @type {T} */ (this.text.slice(this.number(), this.number()));
  }

  /** @template {string} [T=string] @returns {T | null} */
  optionalString() {
    if (this.numbers[this.at] !== NONE) return /** @type {T} */ (this.string());
    this.at += 2;
    return null;
  }

  /** @template T @param {() => T} read */
  list(read) {
    const items = [];
    for (let count = this.number(); count > 0; count--) items.push(read());
    return items;
  }
}

/** @param {Argument[]} values */
function unitsIn(values) {
  let units = 0;
  for (const value of values) {
    units += 2 + (typeof value === "string" ? value.length : Array.isArray(value) ? unitsIn(value) : 0);
  }
  return units;
}

/** Writes each value as a number, and a string's units or a list's items after that.
 * @param {Argument[]} values @param {Uint16Array} units @param {number} at */
function write(values, units, at) {
  for (const value of values) {
    const number = typeof value === "number" || typeof value === "boolean" ? Number(value) : value.length;
    units[at++] = number;
    units[at++] = number >>> 16;
    if (typeof value === "string") {
      for (let index = 0; index < number; index++) units[at++] = value.charCodeAt(index);
    } else if (Array.isArray(value)) {
      at = write(value, units, at);
    }
  }
  return at;
}

/** The library for archives imports a source of randomness, which only writing with a password would use.
 * A module is given nothing that works, and so can reach nothing outside itself.
 * @param {WebAssembly.Module} module */
function importsOf(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      throw new Error(`${name} is not provided`);
    };
  }
  return imports;
}

/** @typedef {{memory: WebAssembly.Memory, request(units: number): number, file(bytes: number): number, answer(): number}} Exports */

export class Instance {
  #module;
  #models;
  /** @type {Exports | null} */
  #exports = null;
  /** What each kind of `hold` was last called with. @type {Map<string, unknown>} */
  #held = new Map();

  /** @param {WebAssembly.Module} module @param {Uint8Array[]} models The Greek and the language model. */
  constructor(module, models) {
    this.#module = module;
    this.#models = models;
  }

  /** @param {WebAssembly.Module} module @param {Uint8Array[]} models */
  static async start(module, models) {
    const instance = new Instance(module, models);
    instance.#begin(await WebAssembly.instantiate(module, importsOf(module)));
    return instance;
  }

  /** @param {WebAssembly.Instance} instance */
  #begin(instance) {
    const exports = (this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
    this.call("load", ...this.#models);
    return exports;
  }

  /** The module keeps one set of options, one style and one document, so that nothing need be
   * freed. This has `send` give it that of `owner`, unless it has that already.
   * @param {string} kind @param {unknown} owner @param {() => unknown} send */
  hold(kind, owner, send) {
    if (this.#held.get(kind) === owner) return;
    this.#held.delete(kind);
    send();
    this.#held.set(kind, owner);
  }

  /** @param {[string, ...Argument[]]} request The name of the call, and its arguments. */
  call(...request) {
    const exports = this.#exports ?? this.#begin(new WebAssembly.Instance(this.#module, importsOf(this.#module)));
    let header;
    try {
      for (const file of request) {
        if (!(file instanceof Uint8Array)) continue;
        const start = exports.file(file.length) >>> 0;
        new Uint8Array(exports.memory.buffer).set(file, start);
      }
      const units = unitsIn(request);
      const start = exports.request(units) >>> 0;
      write(request, new Uint16Array(exports.memory.buffer, start, units), 0);
      header = exports.answer() >>> 0;
    } catch (cause) {
      // A module that has stopped halfway is of no more use, so the next call starts another.
      this.#exports = null;
      this.#held.clear();
      throw new Error("Arsis has stopped, most likely for lack of memory: divide the text", { cause });
    }
    const { buffer } = exports.memory;
    const [hasFailed, numbers, count, text, textBytes, file, fileBytes] = new Uint32Array(buffer, header, 7);
    const reply = new Reply(
      new Uint32Array(buffer, numbers, count).slice(),
      UTF8.decode(new Uint8Array(buffer, text, textBytes)),
      new Uint8Array(buffer, file, fileBytes).slice(),
    );
    if (hasFailed) throw new ArsisError(reply.string(), reply.number() || null);
    return reply;
  }
}
