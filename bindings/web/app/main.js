// Starts the app, and draws what the session holds.

import { load } from "../lib/index.js";
import { make } from "../view/dom.js";
import { mount } from "../view/view.js";
import { Actions } from "./actions.js";
import { setUpDownloads, setUpLists } from "./dialogs.js";
import { byId, messageOf, onPress } from "./elements.js";
import { NO_CHOICES, Session, forTheApp } from "./session.js";
import { Source } from "./source.js";
import { Store } from "./store.js";

const UNSAVED = "This browser will not keep your work, so download it before you leave.";

/** @param {string[]} problems */
function tell(...problems) {
  byId("problems", HTMLElement).replaceChildren(...problems.filter(Boolean).map((problem) => make("p", {}, problem)));
}

/** The reading view, with the app's own controls. */
class Screen {
  element = byId("view", HTMLElement);
  review = onPress("review", () => this.step(1));

  /** @param {Session} session */
  constructor(session) {
    const actions = new Actions(session, (direction) => this.step(direction));
    this.session = session;
    /** @type {import("../view/view.js").View} */
    this.view = mount(this.element, { macrons: true, actions: (picked) => actions.of(picked, this.view.count("vowels") > 0) });
    addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey, altKey, target } = event;
      if (altKey || (target instanceof Element && target.closest("dialog, textarea, select, input:not([type=checkbox])"))) return;
      if (ctrlKey || metaKey) {
        if (key === "z") session.undo();
      } else if (target instanceof Node && this.element.contains(target)) {
        if (key === "n" || key === "p") this.step(key === "n" ? 1 : -1);
        if ((key === "l" || key === "s") && this.view.selection) document.getElementById(key === "l" ? "make-long" : "make-short")?.click();
      }
    });
  }

  /** Goes to the next doubtful vowel, and from the last to the first. @param {1 | -1} direction */
  step(direction) {
    if (this.view.step(direction, "vowels")) return;
    const all = this.view.text.querySelectorAll(".unsure");
    this.view.selectElement(/** @type {HTMLElement | undefined} */ (all[direction > 0 ? 0 : all.length - 1]));
  }

  /** @param {boolean} isNewText */
  draw(isNewText) {
    const { edition, problem, listProblem, lists, store } = this.session;
    let [markup, failure] = ["", problem];
    try {
      markup = edition?.view() ?? "";
    } catch (error) {
      failure = messageOf(error);
    }
    if (isNewText) {
      this.view.close();
      history.replaceState(null, "", location.pathname);
      scrollTo(0, 0);
    }
    const unusable = listProblem && `Your corrections are not in use until they are mended: ${listProblem}`;
    tell(failure, ...(edition?.notices.map(forTheApp) ?? []), unusable, store.hasFailed ? UNSAVED : "");
    byId("bar", HTMLElement).hidden = !markup && !lists.corrections && !lists.words;
    this.element.hidden = !markup;
    this.view.show(markup);
    const doubts = this.view.count("vowels");
    Object.assign(this.review, { textContent: `${doubts || "None"} doubtful`, disabled: !doubts, hidden: !markup });
    const title = this.view.text.querySelector("h1")?.textContent;
    document.title = title ? `${title} – Arsis` : "Arsis";
  }
}

async function keepForOfflineUse() {
  const note = byId("offline", HTMLElement);
  try {
    const { installing } = await navigator.serviceWorker.register("offline.js");
    const failed = new Promise((_, reject) => installing?.addEventListener("statechange", () => installing.state === "redundant" && reject()));
    await Promise.race([navigator.serviceWorker.ready, failed]);
    note.textContent = "Arsis now works offline too.";
  } catch {
    note.textContent = "Here Arsis cannot be kept for use offline.";
  }
}

async function start() {
  const store = new Store();
  const [arsis, work] = await Promise.all([load(), store.readWork()]);
  // The readers are fetched now, while the visitor finds a text.
  await arsis.open("");
  const session = new Session(arsis, store, work ?? { pasted: "", file: null, choices: NO_CHOICES }, (isNewText) => screen.draw(isNewText));
  const screen = new Screen(session);
  setUpLists(session);
  setUpDownloads(session);
  const isUntouched = !source.field.value || source.field.value === work?.pasted;
  // The last text is shown with nothing above it, so that the reader's place in it is found again.
  source.show(!isUntouched || !(work?.file || work?.pasted.trim()));
  byId("status", HTMLElement).textContent = "";
  await session.read(false);
  if (!session.edition) source.show(true);
  return session;
}

const starting = start();
// After a failure to start, what waits for the session goes on waiting.
const source = new Source(new Promise((resolve) => starting.then(resolve, () => {})), tell);
try {
  await starting;
  keepForOfflineUse();
} catch (error) {
  tell(`Arsis could not start: ${messageOf(error)}`);
  byId("status", HTMLElement).textContent = "";
}
