// Small helpers for building and searching the page.

/** An element with attributes and children. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement | null} */
export function findOne(parent, selector) {
  return parent.querySelector(selector);
}

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
export function enclosing(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {string} label @param {() => void} act @param {Record<string, string>} attributes */
export function button(label, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** The controls that the Tab key reaches. @param {ParentNode} parent */
export function controlsIn(parent) {
  const controls = findAll(parent, ":is(a[href], button, input, select, textarea, [tabindex='0']):not(:disabled)");
  return controls.filter((control) => control.getClientRects().length > 0);
}

/** A sentence with its Greek set as Greek, and its metrical signs drawn, since few fonts have them.
 * @param {string} sentence @returns {(Node | string)[]} */
export function typeset(sentence) {
  const pieces = sentence.split(/([–⏑×](?:[–⏑× |]*[–⏑×])?)|(\p{sc=Greek}[\p{sc=Greek}\p{M}ʼ’]*)/u);
  return pieces.flatMap((piece, index) => {
    if (!piece) return [];
    return index % 3 === 0 ? piece : index % 3 === 1 ? signs(piece) : make("span", { lang: "grc" }, piece);
  });
}

/** @param {string} pattern */
function signs(pattern) {
  /** @type {Record<string, string>} */
  const names = { "–": "heavy", "⏑": "light", "×": "either", "|": "bar" };
  const drawn = [...pattern].flatMap((sign) => names[sign] ?? []);
  const spans = drawn.map((name) => make("span", { class: name }));
  return make("span", { class: "signs", role: "img", "aria-label": drawn.join(" ") }, ...spans);
}
