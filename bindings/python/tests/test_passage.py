"""Pasted text, word lists and corrections."""

import pickle
import re
from pathlib import Path

import arsis
import pytest

SCENE = [
    "ΟΙΔΙΠΟΥΣ ΤΥΡΑΝΝΟΣ",
    "",
    "625 ὡς οὐχ ὑπείξων οὐδὲ πιστεύσων λέγεις;",
    "ΚΡΕΩΝ. οὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.",
    "ΟΙΔΙΠΟΥΣ. τὸ γοῦν ἐμόν.",
    "",
    "ΚΡ. ἀλλ’ ἐξ ἴσου δεῖ κἀμόν. ΟΙ. ἀλλ’ ἔφυς κακός. 627",
]
MISCUT = [
    "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος",
    "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,",
    "πολλὰς δ’ ἰφθίμους ψυχὰς",
    "Ἄϊδι προΐαψεν ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν",
    "οἰωνοῖσί τε πᾶσι, Διὸς δ’ ἐτελείετο βουλή,",
]


def test_a_scene_scans_alike_as_text_lines_and_file(tmp_path: Path) -> None:
    path, text = tmp_path / "scene.txt", "\n".join(SCENE)
    path.write_text(text, "utf-8")
    patterns = ["", "", "HHLHHHLHHHLH", "HHLHLHLH", "LHLH", "", "HHLHHHLHLHLH"]
    for lines in (text, SCENE, text.splitlines(keepends=True)):
        assert [line.pattern for line in arsis.scan_batch(lines)] == patterns
    assert [(it.ref, it.speaker, it.stanza, it.scansion.pattern) for it in arsis.read(path)] == [
        ("3", None, 0, patterns[2]),
        ("4", "ΚΡΕΩΝ", 0, patterns[3] + patterns[4]),
        ("7", "ΚΡ", 1, patterns[6]),
    ]
    assert [it.text for it in arsis.read(path, arsis.Scanner(pasted=False))] == [
        line for line in SCENE if line
    ]


@pytest.mark.parametrize("lines", [SCENE, MISCUT])
def test_findings_name_the_syllables_of_their_own_line(lines: list[str]) -> None:
    for analysis, scansion in zip(arsis.analyse_batch(lines), arsis.scan_batch(lines), strict=True):
        words = analysis.all("word")
        assert [at for word in words for at in word.syllables] == [*range(len(scansion.pattern))]
        for word in words:
            nuclei = (scansion.syllables[index].nucleus for index in word.syllables)
            assert all(word.span.start <= it.start < word.span.end for it in nuclei)


def test_a_divided_verse_is_analysed_as_one() -> None:
    first, second = arsis.analyse_batch(SCENE)[3:5]
    assert (first.metre, first.line_type, first.fault) == ("trimeter", second.line_type, None)
    assert [len(it.all("foot")) for it in (first, second)] == [4, 2]
    assert [word.text for word in second.all("word")] == ["τὸ", "γοῦν", "ἐμόν"]


def test_a_notebook_keeps_names_and_numbers() -> None:
    page = arsis.scan([SCENE[6][:9], SCENE[6][9:]])._repr_html_()
    assert re.sub("<[^>]*>|[–◡]", "", page) == SCENE[6] + "trimeter"


def test_a_style_is_found_beyond_lines_with_no_verse() -> None:
    lines = [""] * 3000 + SCENE[2:3] * 9
    style = arsis.Scanner().estimate_style(lines, 0)
    assert (style.metre, pickle.loads(pickle.dumps(style))) == ("trimeter", style)


@pytest.mark.parametrize(
    ("option", "entries"),
    [("words", ["ψυ_χή", "κα_λός"]), ("corrections", ["version: 1", "lyric: κα_λός"])],
)
def test_a_list_is_a_text_a_path_or_lines(option: str, entries: list[str], tmp_path: Path) -> None:
    path = tmp_path / "list.txt"
    path.write_text("\n".join(entries), "utf-16")
    forms = ["\n".join(entries), path, entries, (entry + "\n" for entry in entries)]
    scanners = [arsis.Scanner(**{option: form}) for form in forms]
    path.unlink()
    assert len(set(scanners)) == 1
    for scanner in pickle.loads(pickle.dumps(scanners)):
        verse = scanner.scan("καλός")
        assert (verse.pattern, verse.is_corrected) == ("HH", option == "corrections")
    assert arsis.scan("καλός").pattern == "LH"


def test_a_bad_list_names_its_file_and_line(tmp_path: Path) -> None:
    path = tmp_path / "mine.txt"
    with pytest.raises(FileNotFoundError, match=r"mine\.txt"):
        arsis.Scanner(words=path)
    path.write_text("# mine\nlimerick: θεά", "utf-8")
    with pytest.raises(ValueError, match=r"mine\.txt:2: before the colon"):
        arsis.Scanner(corrections=path)
    with pytest.raises(ValueError, match=r"words:2: κα\^λός contradicts"):
        arsis.Scanner(words=["κα_λός", "κα^λός"])
