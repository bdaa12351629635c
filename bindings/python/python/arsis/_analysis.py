"""What a metrician says of a verse."""

from typing import Any, Literal, NamedTuple, TypeAlias

from ._values import Locator, Span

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


class Response(NamedTuple):
    """The line that a verse of song answers, and its own syllables that are settled, or differ."""

    line: int
    settled: tuple[int, ...]
    failures: tuple[int, ...]


class Analysis(NamedTuple):
    """The analysis of a line. Prose has no findings.

    If a verse is divided among lines, each has the findings that begin in it, and the rest is said
    of the verse in which the line begins.
    """

    metre: str = "prose"
    line_type: str = ""
    colometry: str = ""
    findings: tuple[Finding, ...] = ()
    response: Response | None = None
    fault: str | None = None

    def all(self, feature: Feature) -> tuple[Finding, ...]:
        """The findings of one kind, in order."""
        return tuple(it for it in self.findings if it.feature == feature)

    @property
    def caesura(self) -> Finding | None:
        """The break that divides the verse."""
        return next((it for it in self.findings if it.is_main), None)


def analysis_of(runs: tuple[str, ...], summary: tuple[Any, ...], found: list[Any]) -> Analysis:
    metre, line_type, colometry, answer, fault = summary
    text, span = "".join(runs), Locator(runs).span
    findings = tuple(
        Finding(feature, name, text[slice(*at)], span(*at), range(*syllables), position, *truths)
        for feature, name, at, syllables, position, truths in found
    )
    response = Response(answer[0], tuple(answer[1]), tuple(answer[2])) if answer else None
    return Analysis(metre, line_type, colometry, findings, response, fault)
