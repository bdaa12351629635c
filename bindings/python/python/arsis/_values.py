"""The plain values that results are made of."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

Verse: TypeAlias = str | Sequence[str]
"""A string, or several runs of text that are read as if joined."""

Basis: TypeAlias = Literal["spelling", "accent", "metre", "user", "model"]
Detail: TypeAlias = Literal["weights", "lengths", "certainty"]
Dialect: TypeAlias = Literal[
    "epic", "bucolic", "choral", "tragic-song", "tragic", "comic", "ionic-prose", "prose"
]
Encoding: TypeAlias = Literal["unicode", "beta"]
Family: TypeAlias = Literal["lyric", "dactylic", "iambic"]
Length: TypeAlias = Literal["short", "long"]
Marks: TypeAlias = Literal["macrons", "breves", "ascii"]
Status: TypeAlias = Literal[
    "scans",
    "rare-licence",
    "lacunose",
    "incomplete",
    "outside-metre",
    "does-not-scan",
    "not-greek",
    "unanalysed",
]


class Span(NamedTuple):
    """A stretch of a verse, from an index in one run to an index in the same or a later run."""

    start: int
    end: int
    start_run: int = 0
    end_run: int = 0


class Vowel(NamedTuple):
    """An α, ι or υ whose letter does not show its length."""

    span: Span
    length: Length
    basis: Basis
    probability: float | None
    """Given with ``detail="certainty"``."""
    is_guess: bool
    """A cluster hides the length, and nothing is on record for it. It is never marked."""


class Syllable(NamedTuple):
    """One syllable. Syllables run across word ends and tile their verse, but not its labels."""

    text: str
    span: Span
    nucleus: Span
    weight: Literal["light", "heavy"]
    position: int | None
    """Its element of the metre, from 1."""
    half: int | None
    """1 or 2, if it is one of two that share the element."""
    licences: tuple[str, ...]
    vowel: Vowel | None


class Alternative(NamedTuple):
    """The next best reading of a verse."""

    metre: str
    pattern: str
    probability: float


class Edit(NamedTuple):
    """Puts ``text`` in place of ``[start:end]``. Make edits from the last to the first."""

    line: int
    run: int
    start: int
    end: int
    text: str


def runs_of(verse: Verse) -> tuple[str, ...]:
    """The runs of a verse."""
    if isinstance(verse, bytes | bytearray):
        raise TypeError("a verse is a string or a sequence of strings: decode the bytes first")
    return (verse,) if isinstance(verse, str) else tuple(verse)


class Locator:
    """Finds the runs in which stretches of their joined text lie."""

    def __init__(self, runs: Sequence[str]) -> None:
        self._starts = [0, *accumulate(map(len, runs[:-1]))]

    def span(self, start: int, end: int) -> Span:
        """An empty stretch belongs to the run before it, as a length mark to its vowel."""
        starts = self._starts
        if len(starts) == 1:
            return Span(start, end)
        last = max(bisect_left(starts, end) - 1, 0)
        first = min(bisect_right(starts, start) - 1, last)
        return Span(start - starts[first], end - starts[last], first, last)
