"""Syllables, vowel lengths and metre of Ancient Greek.

>>> scan("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος").pattern
'HLLHLLHHHLLHLLHH'

The functions take the options of a `Scanner`, which reads its model and its lists only once.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, AnyStr

from . import _native, align, language, rhyme
from ._analysis import Analysis, Finding
from ._edition import Line, macronize_file, read
from ._input import TextError, Verse, runs_of
from ._native import syllabify
from ._page import MarkedPage, Page, Word
from ._records import to_dict, to_records
from ._scanner import Metre, Model, Options, Scanner, Style
from ._scansion import Scansion, Scansions
from ._values import (
    Alternative,
    Colon,
    Edit,
    Encoding,
    Format,
    Locator,
    Marks,
    Response,
    Span,
    Syllable,
    Vowel,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "BUILT_IN_MODEL",
    "METRES",
    "Alternative",
    "Analysis",
    "Colon",
    "Edit",
    "Finding",
    "Line",
    "MarkedPage",
    "Metre",
    "Model",
    "Page",
    "Response",
    "Scanner",
    "Scansion",
    "Scansions",
    "Span",
    "Style",
    "Syllable",
    "TextError",
    "Verse",
    "Vowel",
    "Word",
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
    "to_dict",
    "to_records",
]
__version__ = _native.VERSION

BUILT_IN_MODEL = _native.BUILT_IN_MODEL
"""The model that the wheel was built with: ``"full"``, ``"small"`` or `None`."""
METRES = tuple(_native.METRES)
"""The names that ``metre`` takes, besides those of cola."""

_cached = lru_cache(maxsize=32)(Scanner)


def _scanner(metre: str | Metre, options: Any) -> Scanner:  # noqa: ANN401
    # A file may change between two calls.
    is_plain = options.keys().isdisjoint(("words", "corrections", "model"))
    return _cached(metre, **options) if is_plain else Scanner(metre, **options)


def scan(verse: Verse, metre: str | Metre = "auto", **options: Unpack[Options]) -> Scansion:
    """Scans one verse, or prose of any length."""
    return _scanner(metre, options).scan(verse)


def scan_batch(
    lines: str | Iterable[Verse], metre: str | Metre = "auto", **options: Unpack[Options]
) -> Scansions:
    """Scans a text or its lines, as the command scans plain text."""
    return _scanner(metre, options).scan_batch(lines)


def analyse(verse: Verse, metre: str | Metre = "auto", **options: Unpack[Options]) -> Analysis:
    """The feet, caesurae, resolutions, breaches and cola of one verse."""
    options.setdefault("detail", "weights")
    return _scanner(metre, options).analyse(verse)


def analyse_batch(
    lines: str | Iterable[Verse], metre: str | Metre = "auto", **options: Unpack[Options]
) -> list[Analysis]:
    """The analysis of each line in its passage, with the line that it answers."""
    options.setdefault("detail", "weights")
    return _scanner(metre, options).analyse_batch(lines)


def macronize(
    text: AnyStr,
    metre: str | Metre = "auto",
    *,
    marks: Marks = "unicode",
    breves: bool = False,
    exact: bool = False,
    min_confidence: float = 0,
    format: Format | None = None,
    selector: str | None = None,
    column: str | int | None = None,
    **options: Unpack[Options],
) -> AnyStr:
    """A text or a document with length marks. See `Scanner.macronize`."""
    return _scanner(metre, options).macronize(
        text,
        marks,
        breves=breves,
        exact=exact,
        min_confidence=min_confidence,
        format=format,
        selector=selector,
        column=column,
    )


def syllable_spans(
    verse: Verse, *, running: bool = False, encoding: Encoding = "unicode", lenient: bool = False
) -> list[Span]:
    """Where the syllables of `syllabify` stand."""
    runs = runs_of(verse)
    ends = _native.syllable_ends(runs, running, encoding, lenient)
    locator = Locator(runs)
    return [locator.span(start, end) for start, end in pairwise([0, *ends])]
