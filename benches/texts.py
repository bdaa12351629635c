"""Writes the texts that the benchmarks read, none of which has a line twice.

Usage: texts.py DATA FOLDER
"""

import lzma
import sys
from collections.abc import Iterable
from pathlib import Path

POEM_LINES = 500


def column(table: Path, index: int, *, has_header: bool) -> list[str]:
    with lzma.open(table, "rt", encoding="utf-8") as rows:
        return [row.rstrip("\n").split("\t")[index] for row in rows][has_header:]


def write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)), encoding="utf-8")


def main(data: str, folder: str) -> None:
    greek, out = Path(data, "greek"), Path(folder)
    verse = column(greek / "raw/verse.tsv.xz", 2, has_header=True)
    bracketed = column(greek / "scanned/hypotactic.tsv.xz", 2, has_header=False)
    unscanned = str.maketrans("", "", "[]{}")
    hypotactic = [line.translate(unscanned) for line in bracketed]
    write(out / "verse.txt", verse)
    write(out / "hypotactic.txt", hypotactic)
    write(out / "prose.txt", column(greek / "raw/prose.tsv.xz", 2, has_header=True))
    write(out / "poem.txt", hypotactic[:POEM_LINES])
    write(out / "line.txt", hypotactic[:1])


if __name__ == "__main__":
    main(*sys.argv[1:])
