"""The gold tables as poems, and the command's schemes for them."""

import csv
import subprocess
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path


@dataclass(frozen=True)
class Stanza:
    words: list[str]
    scheme: list[int]
    period: str = ""
    poem_scheme: tuple[str, ...] = ()


Poem = list[Stanza]


def numbered(labels: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(label, len(numbers) + 1) for label in labels]


def read_gold(table: Path) -> list[Poem]:
    def stanza(row: dict[str, str]) -> Stanza:
        scheme, across = numbered(row["scheme"].split()), tuple(row["poem_scheme"].split())
        return Stanza(row["end_words"].split(), scheme, row["period"], across)

    with table.open(encoding="utf-8") as file:
        poems = groupby(csv.DictReader(file, delimiter="\t"), lambda it: (it["author"], it["poem"]))
        return [[stanza(row) for row in rows] for _, rows in poems]


def as_text(poems: Iterable[Poem]) -> str:
    return "\n\n\n".join("\n\n".join("\n".join(it.words) for it in poem) for poem in poems) + "\n"


def rhyme(arsis: str, *options: str | Path, text: str = "") -> str:
    command = [arsis, "rhyme", *options]
    run = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return run.stdout
