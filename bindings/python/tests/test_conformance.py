"""The cases that every language runs."""

import os
import re
from collections.abc import Callable, Iterable
from ctypes import c_float
from functools import partial
from itertools import pairwise, zip_longest
from pathlib import Path

import arsis
import pytest

FOLDER = Path(__file__).parents[3] / "tests/conformance"
DEFAULT = [FOLDER / "cases.tsv", FOLDER / "reading.tsv"]
FILES = [os.environ["ARSIS_CASES"]] if "ARSIS_CASES" in os.environ else DEFAULT
ROWS = [row for file in FILES for row in Path(file).read_text("utf-8").splitlines()]
CASES = [row.split("\t") for row in ROWS if not row.endswith(("\t?", "\texpected"))]


def piece(runs: tuple[str, ...], span: arsis.Span) -> str:
    pieces = list(runs[span.start_run : span.end_run + 1])
    pieces[-1] = pieces[-1][: span.end]
    return "¦".join(pieces)[span.start :]


def rounded(probability: float | None) -> str:
    """Ten-thousandths. The command multiplies in single precision."""
    return "-" if probability is None else str(int(c_float(probability * 1e4).value + 0.5))


def verse_details(verse: arsis.Scansion) -> str:
    text = f"{verse.dialect or '-'} {rounded(verse.confidence)}"
    if verse.breaks_at is not None:
        text += f" at:{verse.breaks_at}"
    if other := verse.next_best:
        text += f" or:{other.metre}:{other.pattern}:{rounded(other.probability)}"
    return text


def bracketed(it: arsis.Syllable, letters: str) -> str:
    return f"[{letters}]" if it.weight == "heavy" else f"{{{letters}}}"


def syllable_details(it: arsis.Syllable, letters: Callable[[arsis.Span], str]) -> str:
    text = f"{it.position or 0}.{it.half or 0}" + "".join(f"+{name}" for name in it.licences)
    if vowel := it.vowel:
        length = "?" if vowel.is_guess else f"{vowel.length}:{rounded(vowel.probability)}"
        text += f"={letters(vowel.span)}:{vowel.basis}:{length}"
    return text


def printed(operation: str, verse: arsis.Scansion) -> str:
    text = f"{verse.metre} {verse.status} "
    text += "continued " * verse.is_continuation + "corrected " * verse.is_corrected
    text += verse_details(verse) if operation == "details" else ""
    letters = partial(piece, verse.runs)
    for it in verse.syllables:
        text += bracketed(it, letters(it.nucleus if operation == "nuclei" else it.span))
        text += syllable_details(it, letters) if operation == "details" else ""
    return text


def listed(items: Iterable[object]) -> str:
    return ",".join(map(str, items)) or "-"


def printed_song(line: int, verse: arsis.Scansion) -> str:
    other, probability = verse.next_colometry or ("-", None)
    cola = (f"{name}@{own.start}-{own.stop}" for name, own in verse.cola)
    partner, settled, failures = verse.response or ("-", (), ())
    return (
        f"{line} {verse.colometry or '-'}:{rounded(verse.colometry_confidence)} "
        f"{other}:{rounded(probability)} {listed(cola)} {verse.period_end or '-'} "
        f"{partner} {listed(settled)} {listed(failures)}"
    )


def printed_word(page: arsis.Page, word: arsis.Word | None) -> str:
    def letters(span: arsis.Span) -> str:
        return piece(page.runs, span).replace("¦", "")

    if word is None:
        return "-"
    syllables = (bracketed(it, it.text) + syllable_details(it, letters) for it in word.syllables)
    return f"{word.text}{'’' * word.is_elided}:{word.metre}:{word.status}:{''.join(syllables)}"


def with_carets(text: str, offsets: list[int]) -> str:
    return "‸".join(text[start:end] for start, end in pairwise([0, *offsets, len(text)]))


def run_on_page(operation: str, scanner: arsis.Scanner, text: str) -> str:
    page = arsis.Page(text.replace("‸", "").split("¦"), scanner)
    found = re.finditer("‸", text.replace("¦", ""))
    carets = [it.start() - count for count, it in enumerate(found)]
    if operation in ("words", "tap"):
        words = page.words() if operation == "words" else map(page.word_at, carets)
        return " ".join(printed_word(page, word) for word in words)
    marked = page.macronize()
    if operation == "page":
        return "¦".join(marked.runs)
    moved = list(map(marked.marked_offset, carets))
    back = list(map(marked.original_offset, moved))
    return f"{with_carets(marked.text, moved)}¦{with_carets(page.text, back)}"


def run(operation: str, metre: str, encoding: str, option: str, text: str) -> list[str]:
    name, _, value = option.replace("¶", "\n").partition("=")
    scanner = arsis.Scanner(
        metre.removeprefix("="),
        "certainty",
        encoding=encoding,
        responsion=option != "no-responsion",
        pasted=option != "lines",
        **({name: value} if value else {}),
    )
    lines = [line.split("¦") for line in text.split("¶")]
    match operation:
        case "scan" | "nuclei" | "details":
            return [printed(operation, verse) for verse in scanner.scan_batch(lines)]
        case "words" | "tap" | "page" | "offsets":
            return run_on_page(operation, scanner, text.replace("¶", "\n")).split("\n")
        case "songs":
            verses = enumerate(scanner.scan_batch(lines))
            begun = ((at, it) for at, it in verses if not it.is_continuation)
            return [printed_song(at, it) for at, it in begun if it.is_song or it.response]
        case "style":
            style = scanner.estimate_style(lines, 0)
            return [f"{style.metre} {printed('scan', scanner.scan(lines[-1], style))}"]
        case "syllabify" | "running":
            spans = arsis.syllable_spans(
                lines[0], running=operation == "running", encoding=encoding
            )
            return ["".join(piece(tuple(lines[0]), span) + "-" for span in spans)]
        case "edits":
            for line, index, start, end, new in reversed(scanner.edits(lines)):
                lines[line][index] = lines[line][index][:start] + new + lines[line][index][end:]
            return ["¦".join(line) for line in lines]
    marks = "ascii" if operation == "exact" else operation
    return scanner.macronize(text.replace("¶", "\n"), marks, exact=operation == "exact").split("\n")


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_case(case: list[str]) -> None:
    try:
        found = "¶".join(run(*case[1:6]))
    except ValueError:
        found = "error"
    # Piece by piece, a difference in a whole work is found quickly and shown briefly.
    for own, expected in zip_longest(found.split(" "), case[6].split(" ")):
        assert own == expected, found[:500]
