"""`read` gives what the command does for a whole play. `ARSIS` names the command."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import arsis
import pytest

DATA = Path(os.environ.get("ARSIS_DATA", Path(__file__).parents[4] / "shared/data")) / "greek"
pytestmark = pytest.mark.skipif("ARSIS" not in os.environ, reason="ARSIS names no command")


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


def test_each_verse_has_the_commands_record() -> None:
    play = DATA / "editions/sophocles-oedipus.xml"
    printed = subprocess.check_output([os.environ["ARSIS"], "scan", "--format=jsonl", play])
    lines = arsis.read(play, arsis.Scanner(detail="certainty"))
    records = list(map(json.loads, printed.splitlines()))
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
