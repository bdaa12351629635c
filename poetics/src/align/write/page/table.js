// The table that `arsis align --judgements` reads.

const COLUMNS = ["witness_a", "line_a", "witness_b", "line_b", "verdict", "check"];

/** A spreadsheet takes no cell for a formula. @param {(string | number)[]} cells */
function tableRow(cells) {
  const safe = cells.map((cell) => String(cell).replace(/\p{Cc}/gu, " ").replace(/^(?=\s*[=+\-@])/, "'"));
  return safe.map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join("\t") + "\n";
}

function cellsOf(/** @type {Mark[]} */ [a, b], /** @type {Verdict | null} */ verdict) {
  return [a[0], a[1], b[0], b[1], verdict ?? "", a[2] && b[2] ? a[2] + b[2] : ""];
}

/** In the command's order of witnesses, with those that are not here last. */
function inOrder(/** @type {Mark[][]} */ pairs) {
  const rank = (/** @type {Mark} */ [name]) => (witnessNamed(name) < 0 ? data.witnesses.length : witnessNamed(name));
  const order = (/** @type {Mark} */ a, /** @type {Mark} */ b) => rank(a) - rank(b) || +(a[0] > b[0]) - +(a[0] < b[0]);
  return pairs.map((marks) => marks.toSorted(order)).sort(([a, b], [c, d]) => order(a, c) || order(b, d) || a[1] - c[1] || b[1] - d[1]);
}

/** Every row of the file with its present verdict, and then the new verdicts. One that is still in question
 * becomes a note, in a row that judges nothing. */
function judgementsTable() {
  const unsettled = [
    ...judgements.conflicts().map((it) => ({ marks: it.marks, note: `conflict: ${dispute(it)}` })),
    ...judgements.lost.map(({ stored }) => ({ marks: stored.marks, note: `${pastOf(stored.verdict)} before its lines changed` })),
  ];
  const headings = [...data.table.headings];
  if (unsettled.length && !headings.includes("note")) headings.push("note");
  const unwritten = new Set(judgements.entries.values());
  const given = data.table.rows.map((row) => {
    const marks = marksOfRow(row), entry = judgements.entries.get(keyOf(marks));
    if (!entry || !agree(marks, entry.marks)) return [...cellsOf(marks, row[1]), ...row[3]];
    unwritten.delete(entry);
    return [...cellsOf(marks.map((mark) => entry.marks.find((it) => it[0] === mark[0]) ?? mark), entry.verdict), ...row[3]];
  });
  const added = inOrder([...unwritten].filter((it) => it.verdict).map((it) => it.marks))
    .map((marks) => cellsOf(marks, judgements.entries.get(keyOf(marks))?.verdict ?? null));
  const notes = unsettled.filter(({ marks, note }) => !data.table.rows.some((row) => row[3].includes(note) && keyOf(marksOfRow(row)) === keyOf(marks)))
    .map(({ marks, note }) => [...cellsOf(marks, null), ...headings.map((it) => (it === "note" ? note : ""))]);
  const padded = [...given, ...added, ...notes].map((cells) => [...COLUMNS, ...headings].map((_, at) => cells[at] ?? ""));
  return [...data.table.titles, [...COLUMNS, ...headings], ...padded].map(tableRow).join("");
}

function foreignTable() {
  return [COLUMNS, ...judgements.foreign.map((it) => cellsOf(it.marks, it.verdict))].map(tableRow).join("");
}

function download(/** @type {string} */ name, /** @type {string} */ table) {
  const href = URL.createObjectURL(new Blob([table], { type: "text/tab-separated-values" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
