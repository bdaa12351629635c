"""`scan` passes over Modern Greek, and never over Ancient. Usage: gate.py ARSIS DATA"""

import lzma

from measures import DATA, bare, finish, hold, lines_of, monotonic, percent, run


def passed_over(lines: list[str]) -> list[bool]:
    """Whether each line is left with no syllables."""
    # The brackets of the source are escaped.
    rows = run("scan --metre prose --format brackets", lines)
    return [len(row) - row.count("\\") <= len(line) for row, line in zip(rows, lines, strict=True)]


def raw(name: str) -> list[str]:
    with lzma.open(DATA / "greek" / "raw" / f"{name}.tsv.xz", "rt", encoding="utf-8") as file:
        return [row.rstrip("\n").split("\t")[2] for row in file][1:]


def main() -> None:
    ancient = raw("verse") + raw("prose")
    # A few rows have no Greek vowel, or are mostly Latin. A breathing keeps the detector away.
    is_foreign = passed_over([f"{line} ῾" for line in ancient])
    ancient = [line for line, foreign in zip(ancient, is_foreign, strict=True) if not foreign]
    text = "\n".join(ancient)
    plain = bare(text)
    spellings = {
        "as edited": text,
        "monotonic": monotonic(text),
        "with no accents": plain,
        "in capitals": plain.upper(),
    }
    for name, spelled in spellings.items():
        lines = spelled.split("\n")
        lost = [line for line, is_lost in zip(lines, passed_over(lines), strict=True) if is_lost]
        hold(f"lines lost of {len(lines)} ancient ones, {name}", len(lost), most=0)
        for line in lost[:5]:
            print(" ", line)
    for folder, least in [("dev", 91), ("dev-short", 62)]:
        modern = lines_of(DATA / "language" / folder / "ell.txt")
        hold(f"Modern Greek passed over: {folder}", percent(passed_over(modern)), least)
    finish()


if __name__ == "__main__":
    main()
