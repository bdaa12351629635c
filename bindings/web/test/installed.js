// The package as a user gets it: installed from its archive, outside the checkout.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT, written } from "../../../tests/browser/harness/files.js";

export const DIST = join(ROOT, "bindings/web/dist");
/** A project that depends on it. */
export const PROJECT = dirname(written("project/package.json", '{"type": "module"}'));

const archive = join(DIST, readdirSync(DIST).find((name) => name.endsWith(".tgz")));
execFileSync("npm", ["install", "--silent", "--offline", "--no-audit", "--no-fund", archive], { cwd: PROJECT });

export const { load, ArsisError } = await import(pathToFileURL(written("project/entry.js", 'export * from "arsis";')));

/** The bytes that the command prints. */
export function command(args, input = "") {
  return execFileSync(process.env.ARSIS, args, { input, stdio: "pipe", maxBuffer: Infinity });
}
