// The dialogs for the reader's lists and for downloads.

import { make } from "../view/dom.js";
import { byId, messageOf, onFile, onPress } from "./elements.js";

/** @import { Edition, Format, Marking } from "../lib/index.js" */
/** @import { Session } from "./session.js" */

const LISTS = /** @type {const} */ (["corrections", "words"]);

/** The ending for a text that has none. @type {Partial<Record<Format, string>>} */
const ENDINGS = { text: "txt", lines: "txt", tei: "xml", markdown: "md", latex: "tex" };

/** A list's file may be in UTF-16, as the command allows. @param {Blob} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** @param {Session} session */
export function setUpLists(session) {
  const [dialog, problem] = [byId("lists", HTMLDialogElement), byId("list-problem", HTMLElement)];
  const fields = { corrections: byId("corrections", HTMLTextAreaElement), words: byId("words", HTMLTextAreaElement) };
  const picker = byId("list-file", HTMLInputElement);
  const undo = onPress("undo", () => {
    session.undo();
    fill();
  });
  const fill = () => {
    for (const name of LISTS) fields[name].value = session.lists[name];
    problem.textContent = session.listProblem;
    undo.disabled = !session.canUndo;
  };
  onPress("show-lists", () => {
    fill();
    dialog.showModal();
  });
  let target = fields.corrections;
  for (const name of LISTS) {
    onPress(`add-${name}`, () => {
      target = fields[name];
      picker.click();
    });
  }
  onFile(picker, async (file) => {
    try {
      const known = new Set(target.value.split("\n"));
      const added = (await textOf(file)).split(/\r?\n/).filter((line) => line && !known.has(line));
      target.value = [target.value.trimEnd(), ...added, ""].join("\n").trimStart();
    } catch {
      problem.textContent = `${file.name} is not text in UTF-8.`;
    }
  });
  onPress("save-lists", () => {
    try {
      const [corrections, words] = LISTS.map((name) => (fields[name].value.trim() ? fields[name].value : ""));
      session.change({ corrections, words });
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error).replace(/^corrections/, "Verses").replace(/^words/, "Words").replace(/^(\w+):(\d+)/, "$1, line $2");
    }
  });
}

/** @param {string} name @param {Uint8Array<ArrayBuffer> | string} contents */
function save(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The name of a file without its ending, and that. @param {Edition} edition */
function nameOf({ name, format }) {
  const [, stem, ending] = /** @type {RegExpMatchArray} */ (name.replace(/\.xz$/i, "").match(/^(.*?)(?:\.([^.]+))?$/s));
  return [stem, ending ?? ENDINGS[format] ?? format];
}

/** @param {Session} session */
export function setUpDownloads(session) {
  const [dialog, problem] = [byId("downloads", HTMLDialogElement), byId("download-problem", HTMLElement)];
  /** @param {string} id @param {(edition: Edition, stem: string, ending: string) => void} write */
  const offer = (id, write) =>
    onPress(id, () => {
      try {
        problem.textContent = "";
        if (session.edition) write(session.edition, .../** @type {[string, string]} */ (nameOf(session.edition)));
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    });
  const ofText = [
    offer("get-marked", (edition, stem, ending) => {
      const marks = /** @type {Marking["marks"]} */ (byId("notation", HTMLSelectElement).value);
      save(`${stem}-marked.${ending}`, edition.macronize({ marks, exact: byId("exact", HTMLInputElement).checked }));
    }),
    offer("get-page", (edition, stem) => save(`${stem}-scanned.html`, edition.print("html"))),
  ];
  const ofLists = LISTS.map((name) => onPress(`get-${name}`, () => save(`${name}.txt`, session.lists[name])));
  onPress("show-downloads", () => {
    for (const button of ofText) button.disabled = !session.edition;
    LISTS.forEach((name, index) => (ofLists[index].disabled = !session.lists[name]));
    problem.textContent = "";
    dialog.showModal();
  });
}
