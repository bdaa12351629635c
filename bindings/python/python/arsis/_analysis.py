"""What a metrician says of a verse."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, overload

from . import _native
from ._input import Verse, runs_of
from ._values import Locator, Response, Span, response_of

Feature: TypeAlias = Literal[
    "word", "foot", "caesura", "diaeresis", "resolution", "breach", "colon"
]


class Finding(NamedTuple):
    """One thing that is found in a verse, with the words and syllables that it is in."""

    feature: Feature
    name: str
    text: str
    span: Span
    syllables: range
    position: float | None
    is_main: bool
    is_elided: bool
    is_name: bool
    is_split: bool


class Findings(Sequence[Finding]):
    """The findings of a line. They become objects when they are read, and then act as a tuple."""

    __slots__ = ("_found", "_verse")

    def __init__(self, verse: Verse, found: _native.Findings) -> None:
        self._verse = verse
        self._found: _native.Findings | tuple[Finding, ...] = found

    def _all(self) -> tuple[Finding, ...]:
        if not isinstance(found := self._found, tuple):
            runs = runs_of(self._verse)
            text, span = "".join(runs), Locator(runs).span
            self._found = found = tuple(
                Finding(feature, name, text[start:end], span(start, end), range(*own), at, *truths)
                for feature, name, (start, end), own, at, truths in found.rows(text)
            )
        return found

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._all())

    @overload
    def __getitem__(self, index: int) -> Finding: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Finding, ...]: ...
    def __getitem__(self, index: int | slice) -> Finding | tuple[Finding, ...]:
        return self._all()[index]

    def __add__(self, other: Sequence[Finding]) -> tuple[Finding, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[Finding]) -> tuple[Finding, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return self._all() == other

    def __hash__(self) -> int:
        return hash(self._all())

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (self._all(),)

    def __repr__(self) -> str:
        return repr(self._all())


class Analysis(NamedTuple):
    """The analysis of a line. Prose has no findings.

    If a verse is divided among lines, each has the findings that begin in it, and the rest is said
    of the verse in which the line begins.
    """

    metre: str = "prose"
    line_type: str = ""
    colometry: str = ""
    findings: Sequence[Finding] = ()
    response: Response | None = None
    fault: str | None = None

    def all(self, feature: Feature) -> tuple[Finding, ...]:
        """The findings of one kind, in order."""
        return tuple(it for it in self.findings if it.feature == feature)

    @property
    def caesura(self) -> Finding | None:
        """The break that divides the verse."""
        return next((it for it in self.findings if it.is_main), None)


_NONE = Analysis()


def analysis_of(verse: Verse, row: tuple[Any, ...] | None) -> Analysis:
    if row is None:
        return _NONE
    metre, line_type, colometry, found, answer, fault = row
    findings, response = Findings(verse, found), answer and response_of(answer)
    # The class's own constructor is written in Python, and takes twice as long.
    return tuple.__new__(Analysis, (metre, line_type, colometry, findings, response, fault))
