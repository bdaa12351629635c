"""On whole works, the package gives what the command does. `ARSIS` names the command."""

import io
import json
import lzma
import os
import subprocess
from itertools import groupby
from pathlib import Path
from typing import Any

import arsis
import pytest

DATA = Path(os.environ.get("ARSIS_DATA", Path(__file__).parents[4] / "shared/data")) / "greek"
pytestmark = pytest.mark.skipif("ARSIS" not in os.environ, reason="ARSIS names no command")


def pindar() -> str:
    with lzma.open(DATA / "raw/verse.tsv.xz", "rt", encoding="utf-8") as file:
        rows = [row.split("\t") for row in file if row.startswith("pindarus.")]
    odes = groupby(rows, lambda row: (row[0], row[1].split(".")[0]))
    return "\n\n".join("".join(f"{row[2]}\n" for row in ode) for _, ode in odes)


def play() -> str:
    """Oedipus as it is printed, with names, numbers, and a line for each part of a verse."""
    text, speaker = "ΟΙΔΙΠΟΥΣ ΤΥΡΑΝΝΟΣ\n\n", None
    edition = DATA / "editions/sophocles-oedipus.xml"
    for record in map(json.loads, command("scan --format jsonl", edition.read_text("utf-8"))):
        verse, first = record["text"].encode(), {"start": 0, "speaker": record.get("speaker")}
        turns = [first, *record.get("turns", [])]
        for turn, end in zip(turns, [*(it["start"] for it in turns[1:]), None], strict=True):
            name = f"{turn['speaker'].upper()}. " if turn["speaker"] != speaker else ""
            number = f"  {record['ref']}" if record["ref"].endswith("0") and not end else ""
            text += f"{name}{verse[turn['start'] : end].decode()}{number}\n"
            speaker = turn["speaker"]
    return text


def command(arguments: str, text: str) -> list[str]:
    words = [os.environ["ARSIS"], *arguments.split()]
    done = subprocess.run(words, input=text.encode(), stdout=subprocess.PIPE, check=True)
    return done.stdout.decode().splitlines()


@pytest.fixture(scope="module", params=[pindar, play])
def text(request: pytest.FixtureRequest) -> str:
    text = request.param()
    assert text.count("\n") > 1400
    return text


def near(probability: float | None) -> object:
    return None if probability is None else pytest.approx(probability, abs=6e-5)


def syllable_record(it: arsis.Syllable) -> tuple[object, ...]:
    vowel = it.vowel and (
        (None, None) if it.vowel.is_guess else (it.vowel.length, near(it.vowel.probability)),
        it.vowel.basis,
    )
    return it.text, it.weight[0].upper(), it.position, it.half, list(it.licences), vowel


def syllable_of_command(it: dict[str, Any]) -> tuple[object, ...]:
    vowel = it.get("vowel")
    vowel = vowel and ((vowel["length"], vowel["probability"]), vowel["basis"])
    return (
        it["text"],
        it["weight"],
        it.get("position"),
        it.get("half"),
        it.get("licences", []),
        vowel,
    )


def test_each_verse_has_the_commands_record(text: str) -> None:
    lines = arsis.read(io.StringIO(text), arsis.Scanner(detail="certainty"))
    records = list(map(json.loads, command("scan --format jsonl", text)))
    for line, record in zip(lines, records, strict=True):
        verse, analysis, answer = line.scansion, line.analysis, line.scansion.response
        fields = {name: getattr(verse, name) for name in ("text", "metre", "status", "dialect")}
        fields |= {"ref": line.ref, "speaker": line.speaker, "fault": analysis.fault}
        fields |= {"breaks_at": verse.breaks_at, "confidence": near(verse.confidence)}
        fields["responsion"] = answer and {
            "ref": lines[answer.line].ref,
            "settled": list(answer.settled),
            "failures": list(answer.failures),
        }
        assert {name: record.get(name) for name in fields} == fields
        assert list(map(syllable_of_command, record["syllables"])) == list(
            map(syllable_record, verse.syllables)
        )
        song, found = record.get("song", {}), record.get("analysis", {})
        assert song.get("period_end") == verse.period_end
        assert song.get("confidence") == near(verse.colometry_confidence)
        assert found.get("cola", []) == arsis.to_dict(verse.cola)
        assert (found.get("colometry") or "") == verse.colometry == analysis.colometry
        assert (found.get("type") or "") == analysis.line_type
        assert [it["law"] for it in found.get("breaches", [])] == [
            it.name for it in analysis.all("breach")
        ]
    assert sum(line.scansion.response is not None for line in lines) > 100


def test_each_line_has_the_commands_brackets(text: str) -> None:
    escaped = str.maketrans({sign: f"\\{sign}" for sign in "[]{}\\"})
    lines = command("scan --format brackets", text)
    for verse, expected in zip(arsis.scan_batch(text), lines, strict=True):
        found, end = "", 0
        for it in verse.syllables:
            found += verse.text[end : it.span.start].translate(escaped)
            found += ("[%s]" if it.weight == "heavy" else "{%s}") % it.text.translate(escaped)
            end = it.span.end
        assert found + verse.text[end:].translate(escaped) == expected


def test_a_text_and_its_runs_have_the_commands_marks(text: str) -> None:
    expected = command("macronize --breves", text)
    assert arsis.macronize(text, breves=True).splitlines() == expected
    page = arsis.Page(text[start : start + 7] for start in range(0, len(text), 7))
    assert page.macronize(breves=True).text.splitlines() == expected
