// Type-checks and lints the scripts of every page and the harness, and lints the tests.
// Usage: node lint.js [PART OF A FOLDER'S PATH]

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";
import ts from "typescript";

import { ROOT } from "./harness/files.js";

const TESTS = join(ROOT, "tests/browser");
const RULES = { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" };

function scriptsIn(folder, recursive) {
  return readdirSync(folder, { recursive }).filter((name) => name.endsWith(".js")).map((name) => join(folder, name));
}

function checkTypes(files, types) {
  const { options } = ts.convertCompilerOptionsFromJson(
    { allowJs: true, checkJs: true, strict: true, noEmit: true, skipLibCheck: true, target: "es2023", module: "preserve", types },
    TESTS,
  );
  const program = ts.createProgram(files, { ...options, typeRoots: [join(TESTS, "node_modules/@types")] });
  const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: () => ROOT, getNewLine: () => "\n" };
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}

async function lint(files, languageOptions, rules = {}) {
  const overrideConfig = { languageOptions, rules: { ...RULES, ...rules } };
  const eslint = new ESLint({ cwd: ROOT, overrideConfigFile: true, overrideConfig });
  return (await eslint.loadFormatter()).format(await eslint.lintFiles(files));
}

/** The scripts of one folder are one page's. They share their names, so undefined ones are left to tsc. */
async function checkPage(files) {
  const isModule = files.some((file) => /^(import|export)\b/m.test(readFileSync(file, "utf8")));
  const rules = { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] };
  if (!isModule) rules["prefer-const"] = "off";
  return checkTypes(files, []) + (await lint(files, { sourceType: isModule ? "module" : "script" }, rules));
}

async function checkTests() {
  const harness = scriptsIn(join(TESTS, "harness"), false);
  const all = [...harness, ...[TESTS, join(ROOT, "bindings/web"), join(ROOT, "bindings/web/test")].flatMap((it) => scriptsIn(it, false))];
  return checkTypes(harness, ["node"]) + (await lint(all, { globals: { ...globals.node, ...globals.browser } }));
}

const scripts = ["corpus/src", "poetics/src", "bindings/web/lib", "bindings/web/app", "bindings/web/site"].flatMap((folder) => scriptsIn(join(ROOT, folder), true));
const folders = [...new Set(scripts.map(dirname)), TESTS].filter((it) => it.slice(ROOT.length).includes(process.argv[2] ?? ""));
if (!folders.length) throw new Error(`no folder of scripts has ${process.argv[2]} in its path`);
for (const folder of folders) {
  const faults = await (folder === TESTS ? checkTests() : checkPage(scriptsIn(folder, false)));
  process.stderr.write(faults);
  if (faults) process.exitCode = 1;
}
