"""The plain values that results are made of."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

Basis: TypeAlias = Literal["spelling", "accent", "metre", "user", "model"]
Detail: TypeAlias = Literal["weights", "lengths", "certainty"]
Dialect: TypeAlias = Literal[
    "epic", "bucolic", "choral", "tragic-song", "tragic", "comic", "ionic-prose", "prose"
]
Encoding: TypeAlias = Literal["unicode", "utf-8", "utf8", "beta", "betacode", "beta-code"]
Family: TypeAlias = Literal["lyric", "dactylic", "iambic"]
Length: TypeAlias = Literal["short", "long"]
Marks: TypeAlias = Literal["unicode", "ascii", "macrons", "breves"]
Format: TypeAlias = Literal[
    "text",
    "lines",
    "tei",
    "html",
    "epub",
    "docx",
    "odt",
    "markdown",
    "latex",
    "conllu",
    "csv",
    "tsv",
]
PeriodEnd: TypeAlias = Literal["hiatus", "brevis-in-longo", "catalexis"]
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


class Response(NamedTuple):
    """The line that a verse of song answers, and its own syllables that are settled, or differ."""

    line: int
    settled: tuple[int, ...]
    failures: tuple[int, ...]


def response_of(row: tuple[int, Sequence[int], Sequence[int]] | None) -> Response | None:
    return None if row is None else Response(row[0], tuple(row[1]), tuple(row[2]))


class Colon(NamedTuple):
    """A colon or metron of a verse of song."""

    name: str
    syllables: range


class Edit(NamedTuple):
    """Puts ``text`` in place of ``[start:end]``. Make edits from the last to the first."""

    line: int
    run: int
    start: int
    end: int
    text: str


class Locator:
    """Finds the runs in which stretches of their joined text lie."""

    def __init__(self, runs: Sequence[str]) -> None:
        self._runs = runs
        *self.starts, self._length = accumulate(map(len, runs), initial=0)

    def offset(self, offset: int, run: int | None) -> int:
        """The offset in the joined text, given that or one in a run."""
        if run is not None and not 0 <= run < len(self._runs):
            raise IndexError(f"there is no run {run} among {len(self._runs)}")
        length = self._length if run is None else len(self._runs[run])
        if not 0 <= offset <= length:
            raise IndexError(f"the offset {offset} is not from 0 to {length}")
        return offset if run is None else self.starts[run] + offset

    def span(self, start: int, end: int) -> Span:
        """An empty stretch belongs to the run before it, as a length mark to its vowel."""
        starts = self.starts
        if len(starts) <= 1:
            return Span(start, end)
        last = max(bisect_left(starts, end) - 1, 0)
        first = min(bisect_right(starts, start) - 1, last)
        return Span(start - starts[first], end - starts[last], first, last)
