"""Results as plain dicts, and as the rows of a table."""

import io
import json

import arsis
import pytest
from arsis import align, language, rhyme

LINES = ["μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος", "", "ΧΟ. ὦ παῖ παρθένιον βλέπων"]
SCANSIONS = arsis.scan_batch(LINES, detail="certainty")
FILE = arsis.read(io.StringIO("\n".join(LINES)))
RHYMES = rhyme.find("the night\nthe day\nso bright\nin May")
PAIRS = align.collate({"A": LINES[:1], "B": LINES[:1]}).pairs
TABLES = [
    (SCANSIONS, [None, "syllable", "colon"]),
    (arsis.analyse_batch(LINES), [None, "finding"]),
    (FILE, [None, "syllable", "finding"]),
    (arsis.Scanner().edits(LINES), [None]),
    (language.spans("It begins with μῆνιν ἄειδε θεά"), [None]),
    (RHYMES.stanzas, [None, "verse"]),
    (RHYMES.graph().edges, [None]),
    (PAIRS, [None, "word"]),
]


@pytest.mark.parametrize("results", [results for results, _ in TABLES])
def test_dicts_are_what_json_gives_back(results: list[object]) -> None:
    plain = arsis.to_dict(results)
    assert json.loads(json.dumps(plain)) == plain == [arsis.to_dict(it) for it in results]
    assert {type(it) for it in plain} == {dict}


def test_a_dict_has_every_field() -> None:
    line = arsis.to_dict(FILE[0])
    assert line["scansion"]["syllables"][6]["vowel"]["length"] == "long"
    assert line["scansion"]["pattern"] == "HLLHLLHHHLLHLLHH"
    assert line["analysis"]["findings"][1]["syllables"] == [2, 5]


@pytest.mark.parametrize(("results", "per"), [(it, per) for it, parts in TABLES for per in parts])
def test_records_are_flat_and_have_the_same_columns(results: list[object], per: str | None) -> None:
    records = arsis.to_records(results, per)
    assert len({tuple(record) for record in records}) == 1
    assert {type(it) for row in records for it in row.values()} <= {
        str,
        int,
        float,
        bool,
        type(None),
    }


def test_a_part_has_the_columns_of_its_line() -> None:
    rows = arsis.to_records(FILE, "syllable")
    assert len(rows) == 24
    expected = {"line": 0, "syllable": 6, "text": "ὰ ", "start": 14, "weight": "heavy"}
    expected |= {"vowel_length": "long", "ref": "1", "line_text": LINES[0], "metre": "hexameter"}
    assert rows[6].items() >= (expected | {"caesura": "penthemimeral"}).items()
    assert (rows[-1]["speaker"], rows[-1]["vowel_length"]) == ("ΧΟ", None)
    assert rows[11]["licences"] == "synizesis hiatus"
    assert "start_run" not in rows[0]
    assert arsis.to_records(arsis.scan(["μῆ", "νιν"]), "syllable")[1]["start_run"] == 1
    assert arsis.to_records(RHYMES.stanzas)[0]["scheme"] == "1 2 1 2"
    with pytest.raises(ValueError, match="Scansion has no findings"):
        arsis.to_records(SCANSIONS, "finding")
