"""The cases that every language runs."""

import os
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


def thousandths(probability: float | None) -> str:
    return "-" if probability is None else str(int(probability * 1000))


def summary(verse: arsis.Scansion) -> str:
    brackets = {"heavy": "[%s]", "light": "{%s}"}
    syllables = (brackets[it.weight] % piece(verse.runs, it.span) for it in verse.syllables)
    return f"{verse.metre} {verse.status} {''.join(syllables)}"


def details(verse: arsis.Scansion) -> str:
    text = f"{verse.metre} {verse.status} {verse.dialect or '-'} {thousandths(verse.confidence)}"
    if verse.breaks_at is not None:
        text += f" at:{verse.breaks_at}"
    if other := verse.next_best:
        text += f" or:{other.metre}:{other.pattern}:{thousandths(other.probability)}"
    for it, weight in zip(verse.syllables, verse.pattern, strict=True):
        text += f" {piece(verse.runs, it.nucleus)}:{weight}:{it.position or 0}.{it.half or 0}"
        text += "".join(f"+{licence}" for licence in it.licences)
        if vowel := it.vowel:
            text += f"={piece(verse.runs, vowel.span)}:{vowel.length}{'?' * vowel.is_guess}"
            text += f":{vowel.basis}:{thousandths(vowel.probability)}"
    return text


def run(operation: str, metre: str, encoding: str, text: str) -> list[str]:
    own = arsis.Metre(metre[1:]) if metre.startswith("=") else metre
    scanner = arsis.Scanner(own, "certainty", encoding=encoding)
    lines = [line.split("¦") for line in text.split("¶")]
    match operation:
        case "scan" | "details":
            return list(map(summary if operation == "scan" else details, scanner.scan_batch(lines)))
        case "style":
            style = scanner.estimate_style(lines, 0)
            return [f"{style.metre} {summary(scanner.scan(lines[-1], style))}"]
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
        found = "¶".join(run(*case[1:5]))
    except ValueError:
        found = "error"
    assert found == case[5]
