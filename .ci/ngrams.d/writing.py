"""Checks that generated sentences are new, and that generated verses scan.

Usage: writing.py ARSIS DATA
"""

import json
import lzma
import re
import sys
from pathlib import Path

from checks import arsis, require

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


def check_novelty(novel: Path) -> None:
    text = re.sub(r"[“”()\[\]]", "", novel.read_text(encoding="utf-8"))
    source = f" {' '.join(text.split())} "
    sentences = arsis("generate", novel, "--novel", "--count=1000", "--seed=1")

    def is_new(words: list[str]) -> bool:
        size = min(12, 2 * len(words) // 3) + 1
        starts = range(len(words) - size + 1)
        return all(f" {' '.join(words[at : at + size])} " not in source for at in starts)

    require("sentences that copy no long run", [is_new(it.split()) for it in sentences], 100)


def scanned(verses: list[str], metre: str) -> list[tuple[str, str]]:
    lines = arsis("scan", "--format=jsonl", f"--metre={metre}", text="\n".join(verses))
    return [(record["metre"], record["status"]) for record in map(json.loads, lines)]


def check_verses(table: Path) -> None:
    with lzma.open(table, "rt", encoding="utf-8") as file:
        rows = [row.split("\t") for row in file]
    for work, metre, floor in POEMS:
        corpus = [row[2] for row in rows if row[0].startswith(work)]
        options = [f"--metre={metre}", f"--count={VERSES}", "--seed=1"]
        verses = arsis("generate", *options, text="\n".join(corpus))
        if len(set(verses) - set(corpus) - {""}) != VERSES:
            sys.exit(f"{metre}: some verses are missing, repeated or copied")
        told = scanned(verses, metre)
        require(f"{metre}: verses that scan", [status == "scans" for _, status in told], 100)
        if floor is not None:
            same = [one == other for one, other in zip(told, scanned(verses, "auto"), strict=True)]
            require(f"{metre}: the same with no metre given", same, floor)


if __name__ == "__main__":
    check_novelty(Path(sys.argv[2], "language/emma.txt"))
    check_verses(Path(sys.argv[2], "greek/raw/verse.tsv.xz"))
