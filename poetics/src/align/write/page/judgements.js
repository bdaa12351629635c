// An editor's verdicts. Each is stored alone, so that two tabs cannot overwrite each other's work,
// and under its lines' names, numbers and checks, so that it outlives the page that it was made on.

const STORED = "arsis-align ";

class Judgements {
  /** By the indices of two witnesses and of their verses. @type {Map<string, Verdict>} */
  verdicts = new Map();
  isStored = true;
  isExported = true;

  constructor() {
    this.load();
  }

  load() {
    this.verdicts.clear();
    for (const { witnesses, verdicts } of data.alignments) {
      for (const [verses, verdict] of verdicts) this.note(witnesses, verses, verdict);
    }
    const known = data.witnesses.map(({ lines }) => new Map(lines.map((line, index) => [line[0], index])));
    const find = (/** @type {[string, number, string]} */ [name, number, check]) => {
      const witness = data.witnesses.findIndex((it) => it.name === name);
      const verse = known[witness]?.get(number);
      return verse !== undefined && data.witnesses[witness].lines[verse][3] === check ? [witness, verse] : null;
    };
    try {
      for (const [key, verdict] of Object.entries(localStorage)) {
        const [a, b] = key.startsWith(STORED) ? JSON.parse(key.slice(STORED.length)).map(find) : [];
        if (a && b) this.note([a[0], b[0]], [a[1], b[1]], verdict || null);
      }
    } catch {
      this.isStored = false;
    }
  }

  /** @param {Two} witnesses @param {Two} verses @param {Verdict | null} verdict */
  note([a, b], [x, y], verdict) {
    const key = String(a < b ? [a, b, x, y] : [b, a, y, x]);
    if (verdict) this.verdicts.set(key, verdict);
    else this.verdicts.delete(key);
  }

  /** @param {Two} witnesses @param {Two} verses @param {Verdict | null} verdict */
  set(witnesses, verses, verdict) {
    this.note(witnesses, verses, verdict);
    this.isExported = false;
    const lines = SIDES.map((side) => {
      const { name, lines } = data.witnesses[witnesses[side]];
      return JSON.stringify([name, lines[verses[side]][0], lines[verses[side]][3]]);
    });
    try {
      // An empty verdict takes back one that came with the page.
      localStorage.setItem(`${STORED}[${lines.sort()}]`, verdict ?? "");
    } catch {
      this.isStored = false;
    }
  }

  /** Each verdict after its two witnesses and its two verses, in their order. */
  all() {
    const rows = [...this.verdicts].map(([key, verdict]) => ({ at: key.split(",").map(Number), verdict }));
    return rows.sort((a, b) => a.at.reduce((order, it, index) => order || it - b.at[index], 0));
  }

  /** The table that `arsis align --judgements` reads. */
  table() {
    const cell = (/** @type {string} */ name) => (/^\s*[=+\-@]/.test(name) ? `'${name}` : name);
    const rows = this.all().map(({ at: [a, b, x, y], verdict }) => {
      const [own, other] = [data.witnesses[a], data.witnesses[b]];
      const check = own.lines[x][3] + other.lines[y][3];
      return [cell(own.name), own.lines[x][0], cell(other.name), other.lines[y][0], verdict, check].join("\t");
    });
    return ["witness_a\tline_a\twitness_b\tline_b\tverdict\tcheck", ...rows, ""].join("\n");
  }

  export() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.table()], { type: "text/tab-separated-values" }));
    link.download = "judgements.tsv";
    link.click();
    this.isExported = true;
  }
}

const judgements = new Judgements();
