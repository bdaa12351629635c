// Where a text comes from: pasted, typed, dropped, chosen or an example; and how it is to be read.

import { make } from "../view/dom.js";
import { inWords } from "../view/terms.js";
import { byId, messageOf, onFile, onPress } from "./elements.js";
import { NO_CHOICES } from "./session.js";

/** @import { Session } from "./session.js" */
/** @import { Choices } from "./store.js" */

/** Typing is followed after a pause of so many milliseconds. */
const PAUSE = 250;
/** A larger text would be more than a page can show. */
const MOST_BYTES = 64 << 20;

export class Source {
  section = byId("source", HTMLElement);
  field = byId("pasted", HTMLTextAreaElement);
  form = byId("options", HTMLFormElement);
  opener = onPress("show-source", () => this.#toggle());
  #timer = 0;

  /** It listens at once, so that nothing is lost while the model loads.
   * @param {Promise<Session>} session @param {(problem: string) => void} tell */
  constructor(session, tell) {
    this.session = session;
    this.tell = tell;
    const picker = byId("file", HTMLInputElement);
    onPress("choose", () => picker.click());
    onFile(picker, (file) => this.#open(file.name, file));
    for (const example of byId("examples", HTMLElement).querySelectorAll("button")) {
      example.addEventListener("click", () => this.#open(example.value, fetch(`examples/${example.value}`).then(contentsOf)));
    }
    this.field.addEventListener("input", (event) => this.#follow(event instanceof InputEvent && event.inputType === "insertFromPaste"));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("change", async () => {
      const choices = /** @type {Choices} */ (Object.fromEntries(new FormData(this.form)));
      (await session).setWork({ choices: { ...NO_CHOICES, ...choices } }, false);
    });
    this.#acceptDrops();
    session.then((it) => this.#fill(it));
  }

  /** @param {Session} session */
  #fill({ arsis, work }) {
    const option = (/** @type {string} */ value) => make("option", { value }, value === "auto" ? "find it" : inWords(value));
    this.form.metre.append(...arsis.metres.map(option));
    this.form.dialect.append(...arsis.dialects.map(option));
    this.field.value ||= work.pasted;
    this.#showChoices(work.choices);
  }

  /** @param {Choices} choices */
  #showChoices(choices) {
    for (const [name, value] of Object.entries(choices)) this.form[name].value = value;
    if (JSON.stringify(choices) !== JSON.stringify(NO_CHOICES)) byId("more", HTMLDetailsElement).open = true;
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.section.hidden = !isShown;
    this.opener.setAttribute("aria-expanded", String(isShown));
  }

  #toggle() {
    const isInSight = !this.section.hidden && this.section.getBoundingClientRect().top > 0;
    this.show(!isInSight);
    if (isInSight) return;
    scrollTo(0, 0);
    byId("choose", HTMLElement).focus();
  }

  /** Gives the room to the text, if it could be read. @param {Session} session */
  #retire({ edition }) {
    if (!edition || edition.notices.length) return;
    this.show(false);
    this.opener.focus();
  }

  /** @param {boolean} isPaste */
  #follow(isPaste) {
    clearTimeout(this.#timer);
    const read = async () => {
      const session = await this.session;
      const [{ file, pasted }, { value }] = [session.work, this.field];
      const isNew = Boolean(file) || !pasted || !value.includes(pasted.slice(0, 20));
      if (file) this.#showChoices(NO_CHOICES);
      await session.setWork({ pasted: value, file: null, ...(file && { choices: NO_CHOICES }) }, isNew);
      if (isPaste && isNew) this.#retire(session);
    };
    this.#timer = setTimeout(read, isPaste ? 0 : PAUSE);
  }

  /** @param {string} name @param {Blob | Promise<Blob>} contents */
  async #open(name, contents) {
    try {
      const blob = await contents;
      if (blob.size > MOST_BYTES) throw new Error(`it has more than ${MOST_BYTES >> 20} MiB: use the command arsis`);
      const [bytes, session] = [new Uint8Array(await blob.arrayBuffer()), await this.session];
      // What was chosen for another text would misread this one.
      const choices = session.edition ? NO_CHOICES : session.work.choices;
      this.#showChoices(choices);
      await session.setWork({ file: { name, bytes }, choices }, true);
      this.#retire(session);
    } catch (error) {
      this.tell(`${name}: ${messageOf(error)}`);
    }
  }

  #acceptDrops() {
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        const { files } = event.dataTransfer;
        if (type === "drop" && files.length > 1) this.tell("Drop one file at a time.");
        else if (type === "drop" && files.length) this.#open(files[0].name, files[0]);
      });
    }
  }
}

/** @param {Response} response */
function contentsOf(response) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}
