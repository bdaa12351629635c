// The elements of index.html.

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`the page has no ${kind.name} #${id}`);
  return element;
}

/** @param {string} id @param {() => unknown} act */
export function onPress(id, act) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", act);
  return button;
}

/** Calls `take` with each file that is chosen, also with the same one again. @param {HTMLInputElement} input @param {(file: File) => unknown} take */
export function onFile(input, take) {
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = "";
  });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
