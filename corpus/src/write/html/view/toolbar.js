// The bar at the top: the contents, the go-to box, the switches and the key.

import { button, enclosing, findAll, findOne, make } from "./dom.js";
import { keyToPage } from "./key.js";

/** @import { View } from "./view.js" */

export class Toolbar {
  /** @param {View} view @param {Record<string, boolean>} switches */
  constructor(view, switches) {
    this.contents = make("div", { class: "panel contents" });
    this.field = make("input", { type: "text", id: "go", placeholder: "Verse", "aria-label": "Go to verse", autocomplete: "off", enterkeyhint: "go" });
    const problem = make("output", { class: "panel" });
    const form = make("form", {}, this.field, make("button", {}, "Go"), problem);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const wanted = this.field.value.trim();
      if (!wanted || view.goTo(wanted)) form.reset();
      else problem.textContent = `There is no verse ${wanted}.`;
    });
    for (const type of ["input", "reset", "focusout"]) form.addEventListener(type, () => problem.replaceChildren());
    const labels = Object.entries(switches).map(([name, checked]) => {
      const input = Object.assign(make("input", { type: "checkbox", id: name }), { checked });
      input.addEventListener("change", () => view.setSwitch(name, input.checked));
      return make("label", {}, input, name[0].toUpperCase() + name.slice(1));
    });
    this.element = make(
      "nav",
      { "aria-label": "The text and how it is shown" },
      ...this.menu("Contents", this.contents, () => view.fillContents()),
      form,
      ...this.menu("Show", make("div", { class: "panel switches" }, ...labels)),
      ...this.menu("Key", make("div", { class: "panel key", tabindex: "0", role: "region", "aria-label": "Key" }, ...keyToPage())),
    );
    for (const type of ["click", "focusin"]) {
      document.addEventListener(type, ({ target }) => enclosing(target, "nav .panel, [aria-expanded]") || this.closeMenus());
    }
  }

  /** A button, and the panel that it opens. @param {string} name @param {HTMLElement} panel */
  menu(name, panel, onOpen = () => {}) {
    const toggle = () => {
      const opens = opener.getAttribute("aria-expanded") === "false";
      this.closeMenus();
      opener.setAttribute("aria-expanded", String(opens));
      if (opens) onOpen();
    };
    const opener = button(name, toggle, { id: `${name.toLowerCase()}-menu`, "aria-expanded": "false" });
    return [opener, panel];
  }

  /** Closes the open panel, and returns its button. */
  closeMenus() {
    const opener = findOne(this.element, "[aria-expanded=true]");
    opener?.setAttribute("aria-expanded", "false");
    return opener;
  }

  /** Shows a list of contents, scrolled to the entry that holds the verse in sight.
   * @param {HTMLElement} list @param {(address: string) => boolean} isReached */
  showContents(list, isReached) {
    this.contents.replaceChildren(list);
    const current = findAll(list, "a").findLast((link) => isReached(link.getAttribute("href") ?? ""));
    current?.setAttribute("aria-current", "location");
    this.contents.scrollTop = (current?.offsetTop ?? 0) - this.contents.clientHeight / 2;
  }
}
