"""The cases that every language runs."""

import os
from ctypes import c_float
from pathlib import Path

import arsis
import pytest

DEFAULT = Path(__file__).parents[3] / "tests/conformance/cases.tsv"
ROWS = Path(os.environ.get("ARSIS_CASES", DEFAULT)).read_text("utf-8").splitlines()[1:]
CASES = [row.split("\t") for row in ROWS if not row.endswith("\t?")]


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


def syllable_details(runs: tuple[str, ...], it: arsis.Syllable) -> str:
    text = f"{it.position or 0}.{it.half or 0}" + "".join(f"+{name}" for name in it.licences)
    if vowel := it.vowel:
        length = "?" if vowel.is_guess else f"{vowel.length}:{rounded(vowel.probability)}"
        text += f"={piece(runs, vowel.span)}:{vowel.basis}:{length}"
    return text


def printed(operation: str, verse: arsis.Scansion) -> str:
    text = f"{verse.metre} {verse.status} "
    text += "continued " * verse.is_continuation + "corrected " * verse.is_corrected
    text += verse_details(verse) if operation == "details" else ""
    for it in verse.syllables:
        letters = piece(verse.runs, it.nucleus if operation == "nuclei" else it.span)
        text += f"[{letters}]" if it.weight == "heavy" else f"{{{letters}}}"
        text += syllable_details(verse.runs, it) if operation == "details" else ""
    return text


def run(operation: str, metre: str, encoding: str, option: str, text: str) -> list[str]:
    name, _, value = option.replace("¶", "\n").partition("=")
    scanner = arsis.Scanner(
        arsis.Metre(metre[1:]) if metre.startswith("=") else metre,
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
    assert found == case[6]
