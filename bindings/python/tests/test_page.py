"""A reading app's jobs: taps, words, marks in runs, and offsets both ways."""

import pickle
import re
from html.parser import HTMLParser

import arsis
import pytest

PROSE = "Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης. "
RUNS = ["🏺 ", "\n", "ΧΟ. μῆνιν ἄειδε θε", "ὰ", "", " Πηληϊάδεω Ἀχιλῆος", "\n\n\n", PROSE * 5]


def test_a_reader_marks_a_page_taps_a_word_and_corrects_it() -> None:
    runs: list[str] = []
    parser = HTMLParser()
    parser.handle_data = runs.append
    parser.feed("<p>ἡ χώ<b>ρα</b> <i>καλή</i></p>")
    page = arsis.Page(runs)
    assert page.macronize().runs == ("ἡ χώ", "ρᾱ", " ", "καλή")
    word = page.word_at(1, run=3)
    assert (word.text, word.metre, word.syllables[0].vowel.length) == ("καλή", "prose", "short")
    assert 0.5 < word.syllables[0].vowel.probability <= 1
    mended = arsis.Page(runs, arsis.Scanner(words=["κα_λή"]))
    assert mended.macronize().runs[3] == "κᾱλή"
    assert mended.word_at(1, run=3).syllables[0].vowel.basis == "user"


def test_a_tap_anywhere_gives_the_listed_word() -> None:
    page = arsis.Page(RUNS, arsis.Scanner(detail="certainty"))
    words = page.words()
    assert [it.text for it in words] == re.findall(r"\w+", page.text)[1:]
    assert (words[2].span, words[2].metre, words[-1].metre) == ((16, 1, 2, 3), "hexameter", "prose")
    listed = iter(words)
    expected: list[arsis.Word | None] = [None] * (len(page.text) + 1)
    for found in list(re.finditer(r"\w+", page.text))[1:]:
        expected[found.start() : found.end() + 1] = [next(listed)] * (len(found[0]) + 1)
    assert [page.word_at(offset) for offset in range(len(expected))] == expected


def test_offsets_go_both_ways() -> None:
    page = arsis.Page(RUNS)
    marked = page.macronize("ascii")
    assert marked.text == arsis.macronize(page.text, marks="ascii")
    assert (marked.runs[3], marked.edits[2]) == ("ὰ_", (1, 3, 1, 1, "_"))
    for run, text in [(None, page.text), *enumerate(RUNS)]:
        after = marked.text if run is None else marked.runs[run]
        ends = [0, *(it.end() for it in re.finditer(r"(?s).[_^]?", after))]
        assert [marked.marked_offset(at, run) for at in range(len(text) + 1)] == ends
        assert [marked.original_offset(at, run) for at in ends] == [*range(len(text) + 1)]


@pytest.mark.parametrize(("offset", "run"), [(-1, None), (9, None), (3, 0), (0, 2), (0, -1)])
def test_a_place_outside_the_page_is_refused(offset: int, run: int | None) -> None:
    page = arsis.Page(["ἡ ", "χώρα"])
    for call in (page.word_at, page.macronize().marked_offset, page.macronize().original_offset):
        with pytest.raises(IndexError):
            call(offset, run)


def test_an_empty_page_has_nothing() -> None:
    for page in (arsis.Page(""), arsis.Page([])):
        assert (page.word_at(0), page.words(), page.macronize().marked_offset(0)) == (None, [], 0)


def test_a_bad_character_is_placed_or_passed_over() -> None:
    runs = ["ἡ\n", "\nχώ\udcffρα"]
    with pytest.raises(arsis.TextError, match="line=2, run=1, offset=3"):
        arsis.Page(runs)
    page = arsis.Page(runs, arsis.Scanner(lenient=True))
    assert page.macronize().runs == ("ἡ\n", "\nχώ\udcffρᾱ")
    assert page.word_at(5).text == "χώ\udcffρα"


def test_a_mark_does_not_take_a_dot_from_the_next_run() -> None:
    runs = ["ἡ χώρα", "\u0323"]
    edits = arsis.Page(runs).macronize().edits
    assert edits == tuple(arsis.Scanner().edits([runs])) == ((0, 0, 5, 6, "ᾱ"),)


def test_a_page_and_its_results_pickle() -> None:
    page = arsis.Page(RUNS, arsis.Scanner(words="κα_ί"))
    marked = page.macronize()
    assert marked.marked_offset(30) > 30
    copy, words, other = pickle.loads(pickle.dumps((page, page.words(), marked)))
    assert (copy.words(), copy.macronize()) == (words, marked)
    assert (other, other.marked_offset(30)) == (marked, marked.marked_offset(30))
    assert (
        arsis.to_records(words, "syllable")[1].items() >= {"word": 0, "word_text": "μῆνιν"}.items()
    )
