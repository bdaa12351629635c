"""The command's option values, markup in memory, and errors that tell their place."""

import io
import pickle
import unicodedata
import zipfile
from collections.abc import Callable
from pathlib import Path

import arsis
import pytest
from arsis import align, language, rhyme

WRATH = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"
SMALL_MODEL = Path(__file__).parents[3] / "core/models/greek-small.arsis"


def test_marks_are_named_as_the_command_names_them() -> None:
    assert arsis.macronize("χώρα φίλη", marks="unicode") == "χώρᾱ φίλη"
    both = arsis.macronize("χώρα φίλη", breves=True)
    assert both == "χώρᾱ φῐ\u0301λη" == arsis.macronize("χώρα φίλη", marks="breves")
    assert arsis.macronize("xw/ra", encoding="BetaCode") == "xw/ra%26"
    assert arsis.macronize("χώρα", encoding="utf-8") == "χώρᾱ"
    assert arsis.macronize("φίλη", breves=True, min_confidence=1) == "φίλη"


def test_metres_are_named_as_the_command_names_them() -> None:
    assert arsis.scan(WRATH, "Hexameter").metre == "hexameter"
    own = arsis.scan(WRATH, "dactylic: -w-w-w-w-w-x")
    assert own == arsis.scan(WRATH, arsis.Metre("-w-w-w-w-w-x", "dactylic"))
    assert (own.metre, own.status) == ("custom", "scans")
    assert arsis.scan("πότνια, θῦμον", "- u u - x").status == "scans"
    song = arsis.scan("ὦ παῖ παρθένιον βλέπων", "glyconic")
    assert (song.colometry, song.cola) == ("glyconic", (("glyconic", range(8)),))


def test_the_functions_take_every_option(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    for word in ("κα_λός", "κα^λός"):
        path.write_text(word, "utf-8")
        assert arsis.macronize("καλός", marks="ascii", words=path) == word
    assert arsis.scan_batch("καλός", corrections=["lyric: κα_λός"])[0].is_corrected
    assert arsis.scan(WRATH, dialect="comic").dialect == "comic"
    assert arsis.Scanner(model=str(SMALL_MODEL)).model == arsis.Model.load(SMALL_MODEL)
    with pytest.raises(ValueError, match=r"name a file as Path\('words\.txt'\)"):
        arsis.Scanner(words="words.txt")


@pytest.mark.parametrize(
    ("document", "options"),
    [
        ('<p title="χώρα">ἡ χώ<b>ρ@</b></p>', {}),
        ("\ufeff<!doctype html><title>x</title><script>χώρα</script><p>ἡ χώρ@", {}),
        ('ἡ <a href="#χώρα">χώρ@</a>', {}),
        ('<img alt="χώρα">', {}),
        ("<p>χώρα<p class=x>χώρ@", {"selector": ".x"}),
        ('<TEI><text><l n="χώρα">ἡ χώρ@</l></text></TEI>', {}),
        ("[χώρ@](χώρα.html)", {}),
        ("`χώρα` χώρ@", {"format": "markdown"}),
        ("a,b\nχώρα,χώρ@\n", {"column": "b"}),
        ('<p title="χώρ@">', {"format": "text"}),
        ("<ἡ> χώρ@\0", {}),
    ],
)
@pytest.mark.filterwarnings("ignore:.*passed over")
def test_only_the_text_of_markup_is_marked(document: str, options: dict[str, str]) -> None:
    marked = arsis.macronize(document.replace("@", "α"), "prose", **options)
    assert marked == document.replace("@", "ᾱ")


def test_the_bytes_of_a_file_are_marked_and_read() -> None:
    page = "<p title=χώρα>ἡ χώρα"
    assert arsis.macronize(page.encode("utf-16")) == (page[:-1] + "ᾱ").encode("utf-16")
    with zipfile.ZipFile(odt := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<office:text><text:p>ἡ χώρα</text:p></office:text>")
    assert [line.text for line in arsis.read(arsis.macronize(odt.getvalue()))] == ["ἡ χώρᾱ"]


def test_an_open_file_is_read_by_its_name(tmp_path: Path) -> None:
    (path := tmp_path / "a.csv").write_text(f"n,text\n7,{WRATH}\n", "utf-8")
    with path.open("rb") as file:
        assert arsis.read(file) == arsis.read(path)
    (line,) = arsis.read(io.StringIO(f'<lg><l n="7">{WRATH}</l></lg>'))
    assert (line.ref, line.analysis) == ("7", arsis.analyse(WRATH))


def test_greek_that_is_passed_over_is_warned_of() -> None:
    with pytest.warns(UserWarning, match="passed over 87% of the Greek") as caught:
        arsis.macronize(f"<p>{WRATH}<p id=a>χώρα", selector="#a")
    assert caught[0].filename == __file__


def test_a_text_is_divided_as_the_command_divides_it() -> None:
    batch = arsis.scan_batch(f"{WRATH}\v{WRATH}\u2028\r\n{WRATH}\n")
    assert [it.text for it in batch] == [WRATH, WRATH, "", WRATH]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: arsis.scan_batch([WRATH, None]), r"lines\[1\] must be a string .* not NoneType"),
        (lambda: arsis.analyse_batch([WRATH, "", float("nan")]), r"lines\[2\] .* not float"),
        (lambda: arsis.Scanner().edits([WRATH, ["α", None]]), r"lines\[1\]\[1\] must be"),
        (lambda: arsis.scan(["α", None]), r"verse\[1\] must be"),
        (lambda: arsis.scan_batch(None), "lines must be"),
        (lambda: arsis.Scanner(words=["κα_λός", None]), r"words\[1\] must be"),
        (lambda: language.Detector().detect_all(["a", None]), r"texts\[1\] must be"),
        (lambda: align.collate({"A": ["a"], "B": ["b", None]}), r"witnesses\['B'\]\[1\] must"),
        (lambda: rhyme.find("a", [["b"], ["c", None]]), r"poems\[1\]\[1\]\[1\] must be"),
        (lambda: arsis.to_records([arsis.scan(WRATH), None]), r"results\[1\] must be"),
    ],
)
def test_a_missing_value_is_named_by_its_index(call: Callable[[], object], message: str) -> None:
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "place"),
    [
        (lambda: arsis.macronize("ἡ\r\n🏺\n\udcffχώρα"), (2, 0, 5)),
        (lambda: arsis.scan_batch("ἡ\nχώ\udcffρα"), (1, 0, 4)),
        (lambda: arsis.scan_batch(["ἡ", ["χώ", "ρ\ud800α"]]), (1, 1, 1)),
        (lambda: arsis.syllabify("xw/ρα\ud800", encoding="beta"), (0, 0, 3)),
    ],
)
def test_a_bad_character_has_a_place(call: Callable[[], object], place: tuple[int, ...]) -> None:
    with pytest.raises(arsis.TextError, match=f"offset={place[2]}") as caught:
        call()
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.run, error.offset) == place


def test_a_lenient_reading_keeps_bad_bytes() -> None:
    book = "\ufffd ἡ χώρα @ καὶ ἡ θεά".encode().replace(b"@", b"\xff\xfe")
    text = book.decode(errors="surrogateescape")
    marked = arsis.macronize(text, marks="ascii", lenient=True)
    assert marked.replace("_", "").encode(errors="surrogateescape") == book
    assert marked.count("_") == 2
    pieces = arsis.syllabify(text, lenient=True)
    assert ("".join(pieces), len(pieces)) == (text, 7)
    scanner = arsis.Scanner("lyric", lenient=True)
    assert "".join(it.text for it in scanner.scan(text).syllables) == text
    assert scanner.analyse(text).all("word")[-1].text == "θεά"
    assert arsis.macronize("é xw/ra", encoding="beta", lenient=True) == "é xw/ra%26"
    assert arsis.macronize(b"\xc3\xa9 xw/ra", encoding="beta", lenient=True).endswith(
        b"\xa9 xw/ra%26"
    )


@pytest.mark.parametrize("document", ["\x1aἡ χώ!ρ@", "<p>ἡ χώ!ρ@ \x1a", "<l n='!'>ἡ χώ!ρ@</l>"])
def test_a_lenient_reading_keeps_the_bad_bytes_of_a_file(document: str, tmp_path: Path) -> None:
    bad, marked = (document.replace("@", it).encode().replace(b"!", b"\xff\xce") for it in "αᾱ")
    (path := tmp_path / "bad").write_bytes(bad)
    with pytest.raises(ValueError, match="bad:1: bytes that are not valid"):
        arsis.read(path)
    scanner = arsis.Scanner(lenient=True)
    arsis.macronize_file(path, tmp_path / "marked", scanner)
    assert (tmp_path / "marked").read_bytes() == marked == scanner.macronize(bad)
    assert arsis.read(path, scanner)[0].scansion.pattern == "HHH"
    assert scanner.macronize("ἡ χώρα\x1a".encode("utf-16")) == "ἡ χώρᾱ\x1a".encode("utf-16")


def test_syllables_of_any_size_are_those_of_the_spans() -> None:
    texts = ["", "α", "αα", WRATH, "στρῶν’ … ... δ’ ἐγώ\0", "α\0 α\0\0 α", f"{WRATH} " * 99]
    texts += ["🏺 ἄειδε", "\ufeffἄειδε", "α" * 1024, "α" * 1025]
    for text in [*texts, *(unicodedata.normalize("NFD", it) for it in texts)] * 2:
        for running in (False, True):
            spans = arsis.syllable_spans(text, running=running)
            assert arsis.syllabify(text, running=running) == [text[a:b] for a, b, *_ in spans]
