"""Times the aligner beside rapidfuzz on Homer in two editions, and at ten times that size.

Usage: align.py ARSIS GREEK_DATA [--quick]

With --quick, rapidfuzz is timed on some of its rows only, and the large size is left out.
"""

import lzma
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

SIZE = 25_000


def rows(table: Path) -> list[list[str]]:
    with lzma.open(table, "rt", encoding="utf-8") as lines:
        return [line.rstrip("\n").split("\t") for line in lines]


def homer(greek: Path) -> tuple[list[str], list[str]]:
    """The Iliad and the Odyssey in Perseus's text and in Hypotactic's."""
    perseus = [
        row[2]
        for work in ("homerus.ilias", "homerus.odyssea")
        for row in rows(greek / "raw/verse.tsv.xz")
        if row[0] == work
    ]
    books = [
        (match[1], int(match[2]), re.sub(r"[][{}]", "", row[2]))
        for row in rows(greek / "scanned/hypotactic.tsv.xz")
        if (match := re.fullmatch(r"(iliad|odyssey)(\d+)", row[0]))
    ]
    books.sort(key=lambda book: book[:2])
    return perseus[:SIZE], [text for _, _, text in books][:SIZE]


def recopied(lines: list[str], seed: int = 0) -> list[tuple[int | None, str]]:
    """A careless copy, and for each of its lines the index of its source.

    A tenth of the letters and of the words are changed. Of the passages, which have 2 to 40 lines,
    one in twenty is dropped, one moved anywhere, and one has new lines after it.
    """
    rng = random.Random(seed)
    words = [word for line in lines[:: max(1, len(lines) // 5000)] for word in line.split()]

    def respelled(line: str) -> str:
        reworded = " ".join(rng.choice(words) if rng.random() < 0.1 else it for it in line.split())
        return "".join(rng.choice(line) if rng.random() < 0.1 else it for it in reworded)

    passages: list[tuple[float, list[tuple[int | None, str]]]] = []
    start = 0
    while start < len(lines):
        end, fate = min(len(lines), start + rng.randint(2, 40)), rng.randrange(20)
        passage: list[tuple[int | None, str]] = [
            (i, respelled(lines[i])) for i in range(start, end)
        ]
        if fate == 0:
            passage += [(None, " ".join(rng.choices(words, k=6))) for _ in range(rng.randint(1, 9))]
        if fate != 1:
            passages.append((rng.uniform(0, len(lines)) if fate == 2 else start, passage))
        start = end
    return [line for _, passage in sorted(passages, key=lambda it: it[0]) for line in passage]


def ours(arsis: str, name: str, a: list[str], b: list[str], *options: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "a.txt"), Path(folder, "b.txt")]
        for path, lines in zip(paths, (a, b), strict=True):
            path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        # A child forked from Python would inherit its high-water mark, so GNU time stands between.
        command = ["time", "--format", "%U %S %M", arsis, "align", "--format", "tsv", *options]
        run = subprocess.run([*command, *map(str, paths)], capture_output=True, check=True)
    user, system, kilobytes = map(float, run.stderr.split())
    pairs = len(run.stdout.splitlines()) - 1
    size = f"{len(a):,} x {len(b):,}"
    print(f"{name:32}{size:>18}{user + system:8.2f} s{kilobytes / 1000:7.0f} MB{pairs:9,} pairs")
    return user + system


def peer(name: str, a: list[str], b: list[str], share: int, own_seconds: float) -> None:
    start = time.process_time()
    process.cdist(a[::share], b, scorer=fuzz.ratio, dtype=np.uint8)
    seconds = (time.process_time() - start) * share
    label = f"  cdist, {name}" + (f" (from 1/{share} of the rows)" if share > 1 else "")
    print(
        f"{label:50}{seconds:8.2f} s   ours takes {own_seconds / seconds:.3f} of that", flush=True
    )


def narrowed(*texts: list[str]) -> list[list[str]]:
    """With one byte for each character, on which rapidfuzz is several times as fast as on Greek."""
    signs = Counter(sign for lines in texts for line in lines for sign in line).most_common()
    table = {ord(sign): min(rank, 255) for rank, (sign, _) in enumerate(signs)}
    return [[line.translate(table) for line in lines] for lines in texts]


def main(arsis: str, greek: Path, is_quick: bool) -> None:
    perseus, hypotactic = homer(greek)
    careless = [text for _, text in recopied(perseus)]
    seconds = ours(arsis, "Homer, two editions", perseus, hypotactic)
    peer("on the Greek", perseus, hypotactic, 25, seconds)
    a, b = narrowed(perseus, hypotactic)
    peer("on bytes", a, b, 10 if is_quick else 1, seconds)
    ours(arsis, "Homer, recopied", perseus, careless)
    if is_quick:
        return
    ours(arsis, "Homer, white box", perseus, hypotactic, "--method", "words")
    # Different lines throughout: all the verse, and then prose cut to the length of verse.
    lines = [row[2] for row in rows(greek / "raw/verse.tsv.xz")[1:] if len(row[2]) < 200]
    prose = " ".join(row[2] for row in rows(greek / "raw/prose.tsv.xz")[1:40_000]).split()
    lines += [" ".join(prose[at : at + 7]) for at in range(0, len(prose), 7)]
    small, large = (
        ours(arsis, "verse and prose, recopied", part, [text for _, text in recopied(part)])
        for part in (lines[:SIZE], lines[: 10 * SIZE])
    )
    print(f"  ten times the lines take {large / small:.1f} times as long")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), "--quick" in sys.argv[3:])
