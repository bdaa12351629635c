// Writes into a site's service worker the files that it is to keep, and a name that changes with any of them.
// Usage: node list-files.js SITE

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const site = process.argv[2];
const names = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(site, name)).isFile()).sort();
const hash = names.reduce((hash, name) => hash.update(name).update(readFileSync(join(site, name))), createHash("sha256"));
const files = names.filter((name) => name !== "offline.js").map((name) => (name === "index.html" ? "./" : name.replaceAll(sep, "/")));

const worker = join(site, "offline.js");
const filled = readFileSync(worker, "utf8")
  .replace('BUILD = ""', `BUILD = "${hash.digest("hex").slice(0, 16)}"`)
  .replace('FILES = [""]', `FILES = ${JSON.stringify(files)}`);
writeFileSync(worker, filled);
