// The command under test, and the files that tests give it.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The root of the repository. */
export const ROOT = resolve(import.meta.dirname, "../../..");

const SCRATCH = mkdtempSync(join(tmpdir(), "arsis-browser-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A path in a folder that lasts as long as the test file runs. @param {string} name */
export function scratch(name) {
  const path = join(SCRATCH, name);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

/** Writes a scratch file, and returns its path. @param {string} name @param {string | Uint8Array} content */
export function written(name, content) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

/** Runs the command that ARSIS names, and returns what it prints. It throws if the command fails.
 * @param {string[]} args @param {string} input */
export function arsis(args, input = "") {
  if (!process.env.ARSIS) throw new Error("set ARSIS to the path of the command under test");
  const command = resolve(process.env.INIT_CWD ?? "", process.env.ARSIS);
  return execFileSync(command, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}
