"""Rhyme in any alphabetic language, found from the poems alone.

>>> find("the night\\nthe day\\nso bright\\nin May").schemes
[(1, 2, 1, 2)]

A `str` is always text. Name a file or a folder with a `pathlib.Path`.
"""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _native
from ._input import strings_of

__all__ = [
    "Change",
    "Citation",
    "Edge",
    "Graph",
    "Model",
    "Rhyme",
    "Rhymes",
    "Stanza",
    "Verse",
    "compare",
    "find",
    "score",
]

Input: TypeAlias = str | os.PathLike[str] | Sequence[Sequence[str]]
"""Text in any format, a file or folder, or one poem as the verses of each stanza."""
Kind: TypeAlias = Literal["full", "half"]
Scores: TypeAlias = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Verse:
    ref: str
    text: str
    word: str
    """Its normalised end word."""
    rhyme: str
    """Its letter, or ``-`` if it is unrhymed."""
    partner: int | None
    """The index in the poem of the last verse before it that has its rhyme."""
    confidence: float


@dataclass(frozen=True)
class Stanza:
    source: str
    work: str | None
    poem: int
    stanza: int
    scheme: tuple[int, ...]
    verses: tuple[Verse, ...]


class Citation(NamedTuple):
    source: str
    ref: str
    text: str


@dataclass(frozen=True)
class Rhyme:
    """A rhyme of a word, with each pair of verses that attests it."""

    word: str
    rhyme: str
    kind: Kind
    lines: tuple[tuple[Citation, Citation], ...]


class Edge(NamedTuple):
    a: str
    b: str
    weight: int
    near: int
    rhymed: int
    association: float
    kind: Kind


@dataclass(frozen=True)
class Change:
    """A rhyme in the earlier and in the later period."""

    words: tuple[str, str]
    trend: Literal["came", "rose", "held", "fell", "went"]
    counts: tuple[int, int]
    expected: tuple[float, float]
    score: float


class Model:
    """Which endings rhyme in a corpus, and which forms its stanzas take. See `Rhymes.model`."""

    def __init__(self, file: bytes | _native.RhymeModel) -> None:
        self._native = _native.RhymeModel(file) if isinstance(file, bytes) else file

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Model":
        return cls(_native.read_model(path))

    def save(self, path: str | os.PathLike[str]) -> None:
        self._native.save(path)

    def __reduce__(self) -> tuple[type["Model"], tuple[bytes]]:
        return Model, (self._native.to_bytes(),)


class Graph:
    """End words and the pairs of them that rhyme. See `Rhymes.graph`."""

    def __init__(self, native: _native.RhymeGraph, rhymes: "Rhymes") -> None:
        self._native, self._rhymes = native, rhymes

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_graph, (self._native.to_bytes(), self._rhymes)

    @cached_property
    def edges(self) -> list[Edge]:
        """The heaviest first."""
        return [Edge(*edge) for edge in self._native.edges()]

    @cached_property
    def clusters(self) -> list[list[str]]:
        """The largest first, each with its commonest word first."""
        return self._native.clusters()

    def rhymes_of(self, word: str) -> list[Rhyme]:
        """The best attested first."""
        rhymes = []
        for record in _records(self._native.rhymes_of(word)):
            lines = tuple((Citation(**a), Citation(**b)) for a, b in record.pop("lines"))
            rhymes.append(Rhyme(**record, lines=lines))
        return rhymes

    def sounds(self, dictionary: str | os.PathLike[str]) -> Scores:
        """The phonetic distance within clusters, by a dictionary in CMUdict's format."""
        return _scores(self._native.sounds(dictionary))

    def to_graphml(self) -> str:
        return self._native.graphml()

    def to_html(self) -> str:
        """A self-contained page with the graph and the poems."""
        return self._native.html()


class Rhymes:
    """Poems and their rhymes, as `find` gives them. They print with a letter for each verse."""

    def __init__(self, native: _native.Rhymes) -> None:
        self._native = native

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_rhymes, (self._native.to_bytes(), self.model)

    @cached_property
    def schemes(self) -> list[tuple[int, ...]]:
        """For each stanza, a number for each verse. Equal numbers rhyme."""
        return [tuple(scheme) for scheme in self._native.schemes()]

    @cached_property
    def stanzas(self) -> list[Stanza]:
        stanzas = []
        for record in _records(self._native.stanzas()):
            verses = tuple(Verse(**verse) for verse in record.pop("verses"))
            stanzas.append(Stanza(**record, verses=verses))
        return stanzas

    @property
    def model(self) -> Model:
        """The model that was learned, or else given."""
        return Model(self._native.model())

    def graph(
        self,
        *,
        all_pairs: bool = False,
        min_count: int = 1,
        min_association: float | None = None,
        prose: Input | None = None,
    ) -> Graph:
        """The pairs that the schemes rhyme, or all that stand near, trimmed as is asked."""
        if min_count < 1:
            raise ValueError("min_count is at least 1")
        trim = (not all_pairs, min_count, min_association)
        return Graph(_native.RhymeGraph(self._native, trim, _prose(prose)), self)

    def to_tei(self) -> str:
        """A new TEI document with ``rhyme`` attributes."""
        return self._native.tei()

    def __str__(self) -> str:
        return self._native.text()


def find(*poems: Input, model: Model | None = None) -> Rhymes:
    """Finds the rhymes of all the poems together, learning from them unless a model is given."""
    inputs = [_checked(it, f"poems[{index}]") for index, it in enumerate(poems)]
    return Rhymes(_native.Rhymes(inputs, _unwrapped(model)))


def compare(earlier: Input, later: Input, *, model: Model | None = None) -> list[Change]:
    """Each rhyme whose words both periods use, the greatest change first."""
    periods = [_checked(earlier, "earlier")], [_checked(later, "later")]
    changes = _native.compare_rhymes(*periods, _unwrapped(model))
    return [Change(**record) for record in _records(changes)]


def score(
    gold: str | os.PathLike[str],
    *,
    model: Model | None = None,
    baseline: bool = False,
    prose: Input | None = None,
) -> Scores:
    """Scores the schemes and the graph on a table of ``end_words`` and ``scheme``, row by name."""
    return _scores(_native.score_rhymes(gold, _unwrapped(model), baseline, _prose(prose)))


def _checked(poem: Input, name: str) -> Input:
    if isinstance(poem, str | os.PathLike):
        return poem
    if not isinstance(poem, Iterable):
        raise TypeError(f"{name} must be text, a path or stanzas, not {type(poem).__name__}")
    stanzas = []
    for index, verses in enumerate(poem):
        if isinstance(verses, str):
            raise TypeError(f"{name}[{index}] must be a stanza, as a list of verses")
        stanzas.append(strings_of(verses, f"{name}[{index}]"))
    return stanzas


def _prose(prose: Input | None) -> list[Input]:
    return [] if prose is None else [_checked(prose, "prose")]


def _unpickled_rhymes(state: bytes, model: Model) -> Rhymes:
    return Rhymes(_native.Rhymes.from_bytes(state, model._native))


def _unpickled_graph(state: bytes, rhymes: Rhymes) -> Graph:
    return Graph(_native.RhymeGraph.from_bytes(state, rhymes._native), rhymes)


def _unwrapped(model: Model | None) -> _native.RhymeModel | None:
    return None if model is None else model._native


def _records(lines: str) -> Iterator[dict[str, Any]]:
    # `splitlines` would also divide a verse at U+2028.
    for record in map(json.loads, filter(None, lines.split("\n"))):
        yield {key: tuple(it) if isinstance(it, list) else it for key, it in record.items()}


def _scores(lines: str) -> Scores:
    return {record.pop("name"): record for record in _records(lines)}
