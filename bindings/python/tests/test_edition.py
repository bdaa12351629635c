"""Reading files and folders, and marking them."""

from pathlib import Path

import arsis
import pytest

WRATH = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"
PLAY = """<TEI><teiHeader><title>Oedipus</title></teiHeader><text><div type="episode">
<sp><speaker>Κρέων</speaker><l n="626" part="I">οὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.</l></sp>
<sp><speaker>Οἰδίπους</speaker><l part="F">τὸ γοῦν ἐμόν.</l></sp></div></text></TEI>"""


def test_a_folder_gives_verses_with_their_places(tmp_path: Path) -> None:
    (tmp_path / "1.csv").write_text(f"n,text\n7,{WRATH}\n", "utf-8")
    (tmp_path / "2.xml").write_text(PLAY, "utf-8")
    with pytest.warns(UserWarning, match=r"2\.xml: passed over"):
        epic, play = arsis.read(tmp_path)
    assert (epic.ref, epic.text, epic.poem, epic.scansion.metre) == ("7", WRATH, 0, "hexameter")
    assert (play.work, play.ref, play.section, play.poem) == ("Oedipus", "626", "episode", 1)
    assert (play.speaker, play.tags) == ("Κρέων", {"joined"})
    assert [(play.text[at:], name) for at, name in play.turns] == [("τὸ γοῦν ἐμόν.", "Οἰδίπους")]
    assert play.scansion.pattern == "HHLHLHLHLHLH"


def test_a_file_is_marked_in_its_own_format(tmp_path: Path) -> None:
    page = f"<p>θεὰ<p id=verse>{WRATH}"
    (tmp_path / "a.html").write_text(page, "utf-16")
    arsis.macronize_file(tmp_path / "a.html", tmp_path / "b.html", selector="#verse")
    expected = page.replace("θεὰ Π", "θε\u1fb1\u0300 Π")
    assert (tmp_path / "b.html").read_bytes() == expected.encode("utf-16")


def test_bad_files_raise_with_their_place(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match=r"absent\.xml"):
        arsis.read(tmp_path / "absent.xml")
    (tmp_path / "a.xml").write_text("<TEI>\n<l></TEI>", "utf-8")
    with pytest.raises(ValueError, match=r"a\.xml:2:4"):
        arsis.read(tmp_path / "a.xml")
