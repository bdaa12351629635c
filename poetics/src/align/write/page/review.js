// The report on what the browser keeps: conflicts, verdicts that have lost their lines, and all else that the
// ribbons do not show.

/** The most items of one list. Settling some brings up the rest. */
const LISTED = 200;
const report = /** @type {HTMLDialogElement} */ (document.getElementById("report"));

const pastOf = (/** @type {Verdict | null} */ verdict) => (verdict ? `${verdict}ed` : "cleared");

function dispute(/** @type {Entry} */ { given, stored }) {
  const own = [...new Set(stored.filter((it) => !given || it.verdict !== given).map((it) => pastOf(it.verdict)))];
  return `${given ? `${pastOf(given)} in the judgements file, but ` : ""}${own.join(" and ")} in this browser`;
}

/** What needs the editor's word, in a sentence. */
function warning() {
  const [conflicts, lost] = [judgements.conflicts().length, judgements.lost.length];
  const questions = [
    conflicts ? `${counted(conflicts, "conflict")} between verdicts` : "",
    lost ? `${counted(lost, "verdict")} on lines that have changed` : "",
    judgements.unreadable ? `${counted(judgements.unreadable, "unreadable verdict")}` : "",
  ].filter(Boolean);
  return (storage.unsaved.size ? "This browser cannot store your judgements. Export them before you leave. " : "")
    + (questions.length ? `To review: ${questions.join(", ")}.` : "");
}

/** Two lines, each after its name. @param {Mark[]} marks @param {string[]} texts @param {(Place | null)[]} places */
function cited(marks, texts, places = []) {
  return marks.map(([name, number], side) => {
    const line = places[side] && lineAt(places[side]);
    const text = Object.assign(element("span", "text", line?.[2] ?? texts[side] ?? ""), { dir: "auto" });
    return element("p", "", element("span", "ref", `${name} ${line?.[1] ?? number}`), " ", text);
  });
}

/** A button that changes the judgements, after which the report is drawn again. */
function choice(/** @type {string} */ label, /** @type {string} */ className, /** @type {() => void} */ change) {
  return button(label, className, () => {
    change();
    followJudgements();
  });
}

function showing(/** @type {(Place | null)[]} */ places) {
  const go = () => {
    report.close();
    goTo(places.filter((it) => it !== null));
  };
  return places.some(Boolean) ? [button("Show", "show", go)] : [];
}

function conflictItem(/** @type {Entry} */ entry) {
  const verdicts = new Set([entry.given, ...entry.stored.map((it) => it.verdict)]);
  const label = (/** @type {Verdict | null} */ it) => ({ accept: "Accept", reject: "Reject", clear: "Leave unjudged" })[it ?? "clear"];
  const choices = [...verdicts].sort().map((it) => choice(label(it), it ?? "clear", () => judgements.set(entry, it)));
  return [...cited(entry.marks, entry.texts, entry.places), element("p", "facts", `It is ${dispute(entry)}.`),
    element("div", "actions", ...choices, ...showing(entry.places))];
}

function lostItem(/** @type {Lost} */ { stored, guess }) {
  const parts = [element("p", "facts", `You ${pastOf(stored.verdict)}:`), ...cited(stored.marks, stored.texts)];
  const choices = [choice("Discard", "discard", () => judgements.discard(stored)), ...showing(guess)];
  const [a, b] = guess, verdict = judgements.find(guess)?.verdict;
  if (a && b) {
    parts.push(element("p", "facts", `The likeliest lines now${verdict ? `, which are ${pastOf(verdict)}` : ""}:`), ...cited([a, b].map(markOf), [], guess));
    choices.unshift(choice("Apply to these", "apply", () => judgements.apply([{ stored, guess }])));
  }
  return [...parts, element("div", "actions", ...choices)];
}

function changeItem(/** @type {Entry} */ { marks, texts, places, verdict, given }) {
  const facts = `It is ${pastOf(verdict)} here, and ${given ? pastOf(given) : "not"} in the judgements file.`;
  return [...cited(marks, texts, places), element("p", "facts", facts), element("div", "actions", ...showing(places))];
}

/** @template T @param {string} id @param {string} heading @param {string} advice @param {T[]} all @param {(it: T) => HTMLElement[]} item */
function section(id, heading, advice, all, item) {
  const items = all.slice(0, LISTED).map((it) => element("li", "", ...item(it)));
  const parts = [element("h2", "", `${heading} (${all.length})`), element("p", "", advice), element("ul", "", ...items)];
  if (all.length > LISTED) parts.push(element("p", "facts", `These are the first ${LISTED}.`));
  return all.length ? [Object.assign(element("section", "", ...parts), { id })] : [];
}

function drawReport() {
  const judged = [...judgements.entries.values()].filter((it) => it.verdict);
  const elsewhere = judged.filter((it) => !it.places.every(Boolean)).length;
  const moved = judged.filter(({ marks, stored }) => stored.some((it) => keyOf(it.marks) !== keyOf(marks))).length;
  const { foreign, unreadable } = judgements;
  const summary = [
    `An export has ${counted(judged.length, "verdict")}${elsewhere ? `, ${elsewhere} of them on other witnesses` : ""}.`,
    moved ? `${counted(moved, "verdict")} followed lines to new numbers.` : "",
    unreadable ? `${counted(unreadable, "stored verdict")} cannot be read, and will be left untouched.` : "",
  ];
  const others = [
    element("p", "", `This browser also keeps ${counted(foreign.length, "verdict")} on lines that are not here, such as another poem’s.`),
    element("div", "actions", button("Export those", "foreign", () => download("other-judgements.tsv", foreignTable()))),
  ];
  const uncontested = judgements.uncontested();
  const applyAll = choice(`Apply ${uncontested.length} at once`, "apply-all", () => judgements.apply(uncontested));
  const hadFocus = byId("findings").contains(document.activeElement);
  byId("findings").replaceChildren(
    element("p", "", summary.join(" ")),
    ...section("conflicts", "Conflicts", "Until you choose, the judgements file holds.", judgements.conflicts(), conflictItem),
    ...section("lost", "Lines that have changed", "These verdicts do not hold until you apply them.", judgements.lost, lostItem),
    ...(uncontested.length > 1 ? [element("div", "actions", applyAll)] : []),
    ...section("changes", "Changes to the judgements file", "Export them to keep them.", data.table.rows.length ? judgements.changes() : [], changeItem),
    ...(foreign.length ? others : []),
  );
  // Not on the next item's button: a second press of the key would settle it unseen.
  if (hadFocus) report.querySelector("button")?.focus();
}

function openReport() {
  drawReport();
  report.showModal();
}

/** The table as it was last exported. */
let exported = "";

function exportJudgements() {
  download("judgements.tsv", (exported = judgementsTable()));
  const unsettled = judgements.conflicts().length + judgements.lost.length, foreign = judgements.foreign.length;
  tell([
    `Exported ${counted([...judgements.entries.values()].filter((it) => it.verdict).length, "verdict")}.`,
    unsettled ? `What is still to review is in ${counted(unsettled, "note")}.` : "",
    foreign ? `“Review” has ${counted(foreign, "more verdict")}, on lines that are not here.` : "",
  ].join(" ").trim());
}
