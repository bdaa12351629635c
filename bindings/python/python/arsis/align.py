"""The versions of a poem, line by line, in any alphabetic script.

>>> found = collate({"O": ["Ki est de France, si est mult riches hom"],
...                  "V7": ["Bien est de Franse, mult par est riches hon"]})
>>> [(pair.line_a, pair.line_b) for pair in found.pairs]
[(1, 1)]

A `str` is always text. Name a file with a `pathlib.Path`. Lines count from 1.
"""

import json
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from . import _native
from ._input import strings_of

__all__ = ["Collation", "Judgement", "Model", "Pair", "Score", "WhiteBox", "WordMatch", "collate"]

Witness: TypeAlias = str | os.PathLike[str] | Sequence[str]
"""A whole text, a file in any format that the command reads, or some lines."""
Format: TypeAlias = Literal["text", "tsv", "jsonl", "tei", "synopsis", "html"]


class Judgement(NamedTuple):
    """An editor's word on two lines."""

    witness_a: str
    line_a: int
    witness_b: str
    line_b: int
    accepted: bool = True


Table: TypeAlias = os.PathLike[str] | Iterable[Judgement | tuple[str, int, str, int]]
"""A file such as the page exports, or its rows."""


@dataclass(frozen=True)
class WhiteBox:
    """What makes two lines a pair, by their words alone."""

    similarity: float = 0.8
    """Words match if their first letters are the same and the rest is so similar."""
    coverage: float = 0.4
    """The share of each line's words that must match."""
    ngram: int = 4
    """How many matching words must stand in a row."""
    broken: bool = True
    """Whether those may be in another order, and have single words between them."""
    stop_words: Collection[str] = ()


class WordMatch(NamedTuple):
    """A word of each line, with its index there."""

    a: str
    b: str
    index_a: int
    index_b: int
    reason: Literal["same", "variant"]
    similarity: float


@dataclass(frozen=True)
class Pair:
    """Two lines that answer to each other. The fields are those of the command's JSON."""

    witness_a: str
    line_a: int
    witness_b: str
    line_b: int
    score: float
    ref_a: str
    ref_b: str
    text_a: str
    text_b: str
    relation: Literal["single", "split", "repeat"]
    moved: bool
    half: bool
    accepted: bool
    coverage: float
    ngram: int
    broken_ngram: int
    words: tuple[WordMatch, ...]


class Score(NamedTuple):
    """The pairs of all the witnesses, held against gold."""

    gold: int
    found: int
    right: int
    precision: float
    recall: float
    f1: float


class Model:
    """A trained encoder, which gives a line's variants nearly the same 64-bit hash."""

    def __init__(self, native: _native.LineHasher) -> None:
        """Use `Collation.train` or `Model.load`."""
        self._native = native

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Model":
        return cls(_native.LineHasher(path))

    def save(self, path: str | os.PathLike[str]) -> None:
        self._native.save(path)

    def hashes(self, lines: Sequence[str]) -> list[int]:
        """The hash of each line. ``(a ^ b).bit_count()`` is the distance between two."""
        return self._native.hashes(lines if isinstance(lines, str) else strings_of(lines, "lines"))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_model, (self._native.to_bytes(),)


class Collation:
    """Some witnesses, each aligned with each other."""

    def __init__(self, native: _native.Collation) -> None:
        """Use `collate`."""
        self._native = native

    @cached_property
    def pairs(self) -> list[Pair]:
        """Those of the first witness with each later one, then of the second, and so on."""
        records = map(json.loads, self.format("jsonl").split("\n")[:-1])
        return [
            Pair(**it | {"words": tuple(WordMatch(**w) for w in it["words"])}) for it in records
        ]

    def synopsis(self) -> list[dict[str, list[int]]]:
        """A row for each verse, with the numbers of the lines that each witness has for it."""
        names, rows = self._native.synopsis()
        return [dict(zip(names, row, strict=True)) for row in rows]

    def format(self, format: Format) -> str:
        """What the command writes in this format."""
        return self._native.format(format)

    def score(self, gold: Table, ignore: Table = ()) -> Score:
        """The pairs in `ignore` count as neither right nor wrong."""
        return Score(*self._native.score(_table(gold), _table(ignore)))

    def train(self, *, steps: int = 3000, width: int = 96, seed: int = 0) -> Model:
        """Learns hashes from the sure and the accepted pairs."""
        return Model(self._native.train(width, steps, seed))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_collation, (self._native.to_bytes(),)


def collate(
    witnesses: Mapping[str, Witness] | Iterable[os.PathLike[str]],
    method: WhiteBox | Model | Literal["order", "words"] | None = None,
    *,
    judgements: Table = (),
) -> Collation:
    """Aligns witnesses, given by name or as files that are named for them.

    With no `method`, letters and the order of the lines decide, and there is nothing to tune.
    ``"order"`` says the same, and ``"words"`` is a `WhiteBox` with its defaults.
    """
    if isinstance(witnesses, Mapping):
        inputs: list[tuple[str, Witness]] = [
            (
                name,
                it if isinstance(it, str | os.PathLike) else strings_of(it, f"witnesses[{name!r}]"),
            )
            for name, it in witnesses.items()
        ]
    else:
        inputs = [(Path(str(_file(it)).removesuffix(".xz")).stem, it) for it in witnesses]
    if len(inputs) < 2:
        raise ValueError("give at least two witnesses")
    rules, hasher = None, None
    if method == "words":
        method = WhiteBox()
    if isinstance(method, WhiteBox):
        stops = method.stop_words
        listed = stops if isinstance(stops, str) else " ".join(stops)
        rules = (method.similarity, method.coverage, method.ngram, method.broken, listed)
    elif isinstance(method, Model):
        hasher = method._native
    elif method not in (None, "order"):
        raise TypeError('the method is "order", "words", a WhiteBox, or for hashes a Model')
    return Collation(_native.Collation(inputs, rules, hasher, _table(judgements)))


def _unpickled_model(file: bytes) -> Model:
    return Model(_native.LineHasher.from_bytes(file))


def _unpickled_collation(state: bytes) -> Collation:
    return Collation(_native.Collation.from_bytes(state))


def _file(path: object) -> Path:
    if not isinstance(path, os.PathLike):
        raise TypeError("name a file with a pathlib.Path, and give texts in a dict by their names")
    return Path(path)


def _table(table: Table) -> Path | list[Judgement]:
    if isinstance(table, str | os.PathLike):
        return _file(table)
    return [Judgement(*row) for row in table]
