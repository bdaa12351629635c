"""`scan` passes over Modern Greek, and never over Ancient."""

from command import DATA, PROSE, VERSE, by_line, hold, lines_of, percent, table
from spellings import bare, monotonic


def passed_over(lines: list[str]) -> list[bool]:
    """Whether each line is left with no syllables."""
    # The brackets of the source are escaped.
    rows = by_line("scan --metre prose --format brackets", lines)
    return [len(row) - row.count("\\") <= len(line) for row, line in zip(rows, lines, strict=True)]


def test_no_ancient_line_is_lost():
    ancient = [row[2] for path in (VERSE, PROSE) for row in table(path)[1:]]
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
        assert not lost[:5], f"{len(lost)} lines are lost, {name}"


def test_modern_greek_is_passed_over():
    for folder, least in [("dev", 91), ("dev-short", 62)]:
        modern = lines_of(DATA / "language" / folder / "ell.txt")
        hold(f"Modern Greek passed over: {folder}", percent(passed_over(modern)), least)
