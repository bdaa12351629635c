// What callers give, and how they are told what is wrong with it.

import { bitsOf } from "./instance.js";

/** @import { Lines, Marking, Runs } from "./types.js" */

/** @param {string} name @param {string} wanted @param {unknown} given */
export function wrongType(name, wanted, given) {
  const advice = ArrayBuffer.isView(given) ? ": decode the bytes first" : "";
  return new TypeError(`${name} must be ${wanted}, not ${given === null ? "null" : typeof given}${advice}`);
}

/** @param {unknown} given @param {string} name */
export function stringOf(given, name) {
  if (typeof given !== "string") throw wrongType(name, "a string", given);
  return given;
}

/** @param {number} given @param {number} most @param {string} name */
export function indexOf(given, most, name) {
  if (!Number.isInteger(given) || given < 0 || given > most) {
    throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${given}`);
  }
  return given;
}

/** @param {Runs} given @param {string} name @returns {string[]} */
export function runsOf(given, name) {
  if (typeof given === "string") return [given];
  if (!Array.isArray(given)) throw wrongType(name, "a string or an array of strings", given);
  return Array.from(given, (run, index) => (typeof run === "string" ? run : stringOf(run, `${name}[${index}]`)));
}

/** Whether they are a whole text, and the runs of each line.
 * @param {Lines} given @returns {[boolean, string[][]]} */
export function linesOf(given) {
  if (typeof given === "string") return [true, [[given]]];
  if (!given?.[Symbol.iterator] || ArrayBuffer.isView(given)) throw wrongType("lines", "a string or a list of lines", given);
  return [false, Array.from(given, (line, index) => (typeof line === "string" ? [line] : runsOf(line, `lines[${index}]`)))];
}

/** Options with their defaults. A misspelt name or a value of the wrong type is refused, not ignored.
 * @template {object} T @template {{[K in keyof T]?: T[K]}} D @param {T} given @param {D} defaults @returns {Required<T>} */
export function withDefaults(given, defaults) {
  if (typeof given !== "object" || given === null) throw wrongType("options", "an object", given);
  /** @type {Record<string, unknown>} */
  const all = { ...defaults };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(all, name)) throw new TypeError(`unknown option "${name}": choose from ${Object.keys(all).join(", ")}`);
    if (value === undefined) continue;
    const type = typeof all[name];
    if ((type === "boolean" || type === "number") && typeof value !== type) throw wrongType(name, `a ${type}`, value);
    all[name] = value;
  }
  return /** @type {Required<T>} */ (all);
}

/** A marking as it is sent. @param {Marking} marking */
export function markingOf(marking) {
  const { marks, exact, minConfidence } = withDefaults(marking, { marks: "macrons", exact: false, minConfidence: 0 });
  return [stringOf(marks, "marks"), exact, bitsOf(minConfidence)];
}
