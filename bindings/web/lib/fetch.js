// Getting the package's own files, and a caller's, wherever it runs.

import { wrongType } from "./input.js";

/** @typedef {URL | Response | Blob | Uint8Array | ArrayBuffer} Resource */

/** @param {URL | Response} place */
async function download(place) {
  const response = place instanceof URL ? await fetch(place).catch((cause) => failure(place, cause)) : place;
  return response.ok ? response : failure(response.url, `status ${response.status}`);
}

/** @param {URL | string} place @param {unknown} cause @returns {never} */
function failure(place, cause) {
  throw new Error(`could not fetch ${place}: ${cause}`, { cause });
}

/** @param {Resource} resource @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function bytesOf(resource) {
  if (resource instanceof Uint8Array) return new Uint8Array(resource);
  if (resource instanceof ArrayBuffer) return new Uint8Array(resource.slice(0));
  if (resource instanceof URL && resource.protocol === "file:") {
    // The name is kept from bundlers, which would look for it in a browser's build.
    const name = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).readFile(resource);
  }
  if (resource instanceof Blob) return new Uint8Array(await resource.arrayBuffer());
  if (resource instanceof URL || resource instanceof Response) return new Uint8Array(await (await download(resource)).arrayBuffer());
  throw wrongType("a file to load", "a URL, a Response, a Blob or bytes", resource);
}

/** Does the work of each key once, unless it fails. @template T */
export class Once {
  /** @type {Map<string, Promise<T>>} */
  #begun = new Map();

  /** @param {string} key @param {() => Promise<T>} work */
  get(key, work) {
    let promise = this.#begun.get(key);
    if (!promise) {
      this.#begun.set(key, (promise = work()));
      promise.catch(() => this.#begun.delete(key));
    }
    return promise;
  }
}
