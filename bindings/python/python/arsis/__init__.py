"""Syllables, vowel lengths and metre of Ancient Greek.

>>> scan("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος").pattern
'HLLHLLHHHLLHLLHH'

The functions use the built-in model; a `Scanner` takes every option.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from . import _native, align, language, rhyme
from ._analysis import Analysis, Finding, Response
from ._edition import Line, macronize_file, read
from ._scanner import Metre, Model, Scanner, Style
from ._scansion import Scansion, Scansions
from ._values import (
    Alternative,
    Detail,
    Edit,
    Encoding,
    Locator,
    Marks,
    Span,
    Syllable,
    Verse,
    Vowel,
    runs_of,
)

__all__ = [
    "METRES",
    "Alternative",
    "Analysis",
    "Edit",
    "Finding",
    "Line",
    "Metre",
    "Model",
    "Response",
    "Scanner",
    "Scansion",
    "Scansions",
    "Span",
    "Style",
    "Syllable",
    "Verse",
    "Vowel",
    "align",
    "analyse",
    "analyse_batch",
    "language",
    "macronize",
    "macronize_file",
    "read",
    "rhyme",
    "scan",
    "scan_batch",
    "syllabify",
    "syllable_spans",
]
__version__ = _native.VERSION

METRES = tuple(_native.METRES)
"""The names that ``metre`` takes."""


@lru_cache(maxsize=32)
def _cached(metre: str | Metre, detail: Detail, encoding: Encoding) -> Scanner:
    return Scanner(metre, detail, encoding=encoding)


def scan(
    verse: Verse,
    metre: str | Metre = "auto",
    *,
    detail: Detail = "lengths",
    encoding: Encoding = "unicode",
) -> Scansion:
    """Scans one verse, or prose of any length."""
    return _cached(metre, detail, encoding).scan(verse)


def scan_batch(
    lines: str | Iterable[Verse],
    metre: str | Metre = "auto",
    *,
    detail: Detail = "lengths",
    encoding: Encoding = "unicode",
) -> Scansions:
    """Scans a text or its lines, as the command scans plain text."""
    return _cached(metre, detail, encoding).scan_batch(lines)


def analyse(verse: Verse, metre: str | Metre = "auto") -> Analysis:
    """The feet, caesurae, resolutions, breaches and cola of one verse."""
    return _cached(metre, "weights", "unicode").analyse(verse)


def analyse_batch(lines: str | Iterable[Verse], metre: str | Metre = "auto") -> list[Analysis]:
    """The analysis of each line in its passage, with the line that it answers."""
    return _cached(metre, "weights", "unicode").analyse_batch(lines)


def macronize(
    text: str,
    metre: str | Metre = "auto",
    *,
    marks: Marks = "macrons",
    exact: bool = False,
    encoding: Encoding = "unicode",
) -> str:
    """A text of any number of lines, with length marks. ``exact`` marks only what is proved."""
    return _cached(metre, "lengths", encoding).macronize(text, marks, exact=exact)


def syllabify(text: str, *, running: bool = False, encoding: Encoding = "unicode") -> list[str]:
    """The syllables of a text as prose, with no model. If ``running``, they cross word ends."""
    ends = _native.syllable_ends(text, encoding, running)
    return [text[start:end] for start, end in pairwise([0, *ends])]


def syllable_spans(
    verse: Verse, *, running: bool = False, encoding: Encoding = "unicode"
) -> list[Span]:
    """Where the syllables of `syllabify` stand."""
    runs = runs_of(verse)
    ends = _native.syllable_ends("".join(runs), encoding, running)
    locator = Locator(runs)
    return [locator.span(start, end) for start, end in pairwise([0, *ends])]
