"""Checks that generated sentences are new, and that generated verses scan."""

import json
import re

import pytest
from command import DATA, arsis, hold, percent, text_of

# The works to learn from, the metre to write, and the floor for a scan that is not told it.
POEMS = [
    ("homerus.ilias", "hexameter", 99.5),
    ("anthologia", "elegiac", 99.5),
    ("euripides", "trimeter", 99.5),
    ("aristophanes", "anapaestic-tetrameter", 99.5),
    ("anthologia", "sapphic", None),
    ("homerus.ilias", "x x - u u - u -", None),
]
VERSES = 1000


def test_sentences_copy_no_long_run():
    novel = DATA / "language/emma.txt"
    text = re.sub(r"[“”()\[\]]", "", novel.read_text(encoding="utf-8"))
    source = f" {' '.join(text.split())} "
    sentences = arsis("generate", novel, "--novel", "--count=1000", "--seed=1").splitlines()

    def is_new(words: list[str]) -> bool:
        size = min(12, 2 * len(words) // 3) + 1
        starts = range(len(words) - size + 1)
        return all(f" {' '.join(words[at : at + size])} " not in source for at in starts)

    assert [is_new(it.split()) for it in sentences] == [True] * 1000


def scanned(verses: list[str], metre: str) -> list[tuple[str, str]]:
    lines = arsis("scan", "--format=jsonl", f"--metre={metre}", text="\n".join(verses)).splitlines()
    return [(record["metre"], record["status"]) for record in map(json.loads, lines)]


@pytest.mark.parametrize(("work", "metre", "floor"), POEMS)
def test_verses_are_new_and_scan(work, metre, floor):
    corpus = text_of(work)
    options = [f"--metre={metre}", f"--count={VERSES}", "--seed=1"]
    verses = arsis("generate", *options, text=corpus).splitlines()
    assert len(set(verses) - set(corpus.splitlines()) - {""}) == VERSES
    told = scanned(verses, metre)
    assert {status for _, status in told} == {"scans"}
    if floor is not None:
        same = [one == other for one, other in zip(told, scanned(verses, "auto"), strict=True)]
        hold(f"{metre}: the same with no metre given", percent(same), floor)
