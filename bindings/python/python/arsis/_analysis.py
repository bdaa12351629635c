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
    """The analysis of a verse. Prose has no findings."""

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


def analysis_of(runs: tuple[str, ...], row: tuple[Any, ...]) -> Analysis:
    _, metre, line_type, colometry, found, answer, fault = row
    text, span = "".join(runs), Locator(runs).span
    findings = tuple(
        Finding(feature, name, text[slice(*at)], span(*at), range(*syllables), position, *truths)
        for feature, name, at, syllables, position, truths in found
    )
    response = Response(int(answer[0]), tuple(answer[1]), tuple(answer[2])) if answer else None
    return Analysis(metre, line_type, colometry, findings, response, fault)
