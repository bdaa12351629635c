"""What the package adds to the core: pickling, threads, notebooks and errors."""

import multiprocessing
import pickle
import sys
import threading
from collections.abc import Callable
from html.parser import HTMLParser
from pathlib import Path

import arsis
import pytest
from arsis._scansion import Copied

ILIAD = ["μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος", "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,"]
SMALL_MODEL = Path(__file__).parents[3] / "core/models/greek-small.arsis"


def test_a_text_and_its_lines_scan_alike() -> None:
    patterns = ["HLLHLLHHHLLHLLHH", "", "HLLHHHLLHHHLLHL"]
    text = f"{ILIAD[0]}\r\n\r\n{ILIAD[1]}\n"
    for lines in (text, text.splitlines(), iter(text.splitlines(keepends=True))):
        assert [verse.pattern for verse in arsis.scan_batch(lines)] == patterns


def test_a_batch_is_a_sequence() -> None:
    batch = arsis.scan_batch(ILIAD)
    assert (len(batch), batch[-1].text, batch[:1]) == (2, ILIAD[1], [batch[0]])
    with pytest.raises(IndexError):
        batch[2]
    assert list(arsis.scan_batch([])) == []


def test_edits_of_a_whole_text_make_what_macronize_makes() -> None:
    text = marked = "🏺 " + "\r\n".join(ILIAD)
    for edit in reversed(arsis.Scanner().edits(text, "breves")):
        marked = marked[: edit.start] + edit.text + marked[edit.end :]
    assert text != marked == arsis.macronize(text, marks="breves")


def test_options_are_obeyed() -> None:
    for word in ("κα^λός", "κα_λός"):
        scanner = arsis.Scanner("prose", dialect="comic", words=word)
        assert scanner.macronize("καλός", "ascii") == word
        verse = scanner.scan("καλός")
        assert (verse.dialect, verse.pattern[0]) == ("comic", "H" if "_" in word else "L")
    assert arsis.scan(ILIAD[0], detail="weights").syllables[1].vowel is None
    assert arsis.syllabify("ἄειδε") == ["ἄ", "ει", "δε"]


def test_everything_pickles() -> None:
    model, metre = arsis.Model.load(SMALL_MODEL), arsis.Metre("-w-w-w-w-w-x", "dactylic")
    scanner = arsis.Scanner(metre, "certainty", model=model)
    style = scanner.estimate_style(ILIAD)
    verse = scanner.scan(["μῆνιν ἄει", "δε θεά"])
    for value in (model, metre, scanner, style, verse, verse.syllables, scanner.scan_batch(ILIAD)):
        assert pickle.loads(pickle.dumps(value)) == value
    text = "\n".join(ILIAD)
    results = (arsis.scan_batch(text), arsis.analyse_batch(text), arsis.read(text.encode()))
    assert pickle.loads(pickle.dumps(results)) == results
    other_scanner, other_style = pickle.loads(pickle.dumps((scanner, style)))
    assert other_scanner.scan(ILIAD[0], other_style) == scanner.scan(ILIAD[0], style)


def test_a_pickle_of_the_first_release_opens() -> None:
    heading = ("prose", "scans", "prose", "H", None, None, None)
    results = Copied([(heading, [([0, 1, 0, 1, 0, 1], True, None, None, [], None)])])
    verse = pickle.loads(pickle.dumps(arsis.Scansion("ὦ", results, 0)))
    assert verse == arsis.scan("ὦ", "prose", dialect="prose")
    assert pickle.loads(b"carsis._analysis\nResponse\n.") is arsis.Response


def test_another_process_can_scan() -> None:
    scanner = arsis.Scanner("hexameter")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(scanner.scan, ILIAD) == [scanner.scan(verse) for verse in ILIAD]
        for work in (arsis.syllabify, arsis.analyse, arsis.language.Detector().detect):
            assert pool.map(work, ILIAD) == list(map(work, ILIAD))


def test_a_batch_lets_other_threads_run() -> None:
    scanner, lines = arsis.Scanner(), ILIAD * 2_000
    asked, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: asked.wait() and ran.set())
    interval = sys.getswitchinterval()
    # Now the other thread runs only if this one gives way.
    sys.setswitchinterval(1000)
    try:
        other.start()
        asked.set()
        scanner.scan_batch(lines)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_notebook_shows_markup_as_text() -> None:
    class Page(HTMLParser):
        def __init__(self) -> None:
            super().__init__()
            self.tags: set[str] = set()
            self.text = ""

        def handle_starttag(self, tag: str, attrs: object) -> None:
            self.tags.add(tag)

        def handle_data(self, data: str) -> None:
            self.text += data

    page = Page()
    page.feed(arsis.scan_batch([ILIAD[0] + " <b>", "<i>&amp;</i>", *ILIAD * 60])._repr_html_())
    assert page.tags == {"table", "tr", "td", "span"}
    assert all(text in page.text for text in ("–μῆ◡νι", "<b>", "<i>&amp;</i>", "22 more lines"))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: arsis.scan("α", "limerick"), ValueError, "choose from auto, prose"),
        (lambda: arsis.Scanner(dialect="doric"), ValueError, "unknown dialect"),
        (lambda: arsis.Metre("- u q"), ValueError, "byte 4"),
        (lambda: arsis.Model(b"nothing"), ValueError, "not an Arsis model"),
        (lambda: arsis.Model(SMALL_MODEL.read_bytes()[:-1]), ValueError, "damaged"),
        (lambda: arsis.scan("θεά", encoding="beta"), ValueError, "not Beta Code"),
        (lambda: arsis.scan("\ud800"), ValueError, "surrogate"),
        (lambda: arsis.Scanner().macronize("α", min_confidence=90), ValueError, "from 0 to 1"),
        (lambda: arsis.scan(b"QEA/"), TypeError, "decode"),
        (lambda: arsis.scan_batch([None]), TypeError, "NoneType"),
        (lambda: arsis.Scanner().estimate_style([]), IndexError, "out of range"),
    ],
)
def test_bad_input_is_named(
    call: Callable[[], object], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        call()
