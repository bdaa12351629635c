"""Models, metres, styles and the scanner that uses them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import TypeAlias, cast

from . import _native
from ._analysis import Analysis, analysis_of
from ._scansion import Scansion, Scansions
from ._values import (
    Detail,
    Dialect,
    Edit,
    Encoding,
    Family,
    Locator,
    Marks,
    Verse,
    runs_of,
)

List: TypeAlias = str | os.PathLike[str] | Iterable[str]
"""A word list or corrections: its text, a path to its file, or its lines."""


class _Rebuilt:
    """A dataclass that pickles as its arguments, and makes its native half anew from them."""

    def __reduce__(self) -> tuple[object, ...]:
        arguments = (getattr(self, it.name) for it in fields(self) if it.init)  # type: ignore[arg-type]
        return type(self), tuple(arguments)


@dataclass(frozen=True)
class Model(_Rebuilt):
    """A model other than the built-in one. Its bytes are checked and then read in place."""

    file: bytes = field(repr=False)
    _handle: _native.Model = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_handle", _native.Model(self.file))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Model:
        """Reads a model file."""
        return cls(_native.read_model(path))


@dataclass(frozen=True)
class Metre(_Rebuilt):
    """A metre of your own, such as ``Metre("x x - u u - u -")``, with its family's licences."""

    notation: str
    family: Family = "lyric"
    _handle: _native.Metre = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_handle", _native.Metre(self.notation, self.family))


@dataclass(frozen=True)
class Style:
    """What a passage leads one to expect of a verse. `Scanner.estimate_style` makes it."""

    metre: str
    """The commonest metre."""
    share: float
    """The share of the passage that seems to be in it."""
    dialect: Dialect
    stop_liquid: float
    """From -1, if stop + liquid never closes a syllable, to 1, if it always does."""
    _handle: _native.Style = field(repr=False, compare=False)
    _source: tuple[Scanner, tuple[str, ...], int] = field(repr=False, compare=False)

    def __reduce__(self) -> tuple[object, ...]:
        return Scanner.estimate_style, self._source


@dataclass(frozen=True)
class Scanner(_Rebuilt):
    """A model with its options. Any number of threads may share one.

    Wherever it takes ``lines``, that is a whole text or an iterable of verses. They are scanned
    as the command scans plain text; two blank lines end a poem.
    """

    metre: str | Metre = "auto"
    """One of `METRES`, or your own."""
    detail: Detail = "lengths"
    dialect: Dialect | None = None
    """By default it is guessed for each passage."""
    encoding: Encoding = "unicode"
    words: List | None = None
    """Words with length marks, such as ``"κα^λός ψυ_χή"``, which override the model."""
    model: Model | None = None
    corrections: List | None = None
    """Scansions that override the scanner's, such as ``"lyric: Δᾶλος, ἐν ᾇ κέχυ^μαι"``."""
    responsion: bool = True
    """Whether a verse of song is read together with those that answer it."""
    pasted: bool = True
    """Whether titles, names and line numbers are passed over, and divided verses joined."""
    _engine: _native.Engine = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        model = None if self.model is None else self.model._handle
        metre = self.metre._handle if isinstance(self.metre, Metre) else self.metre
        lists = self._read_list("words"), self._read_list("corrections")
        object.__setattr__(self, "_engine", _native.Engine(model, metre, self, *lists))

    def _read_list(self, option: str) -> tuple[str, str] | None:
        """A list's name and text. The text takes the option's place, so a pickle needs no file."""
        given: List | None = getattr(self, option)
        if given is None:
            return None
        if isinstance(given, os.PathLike):
            name, text = os.fspath(given), _native.read_text(given)
        elif isinstance(given, str):
            name, text = option, given
        else:
            name, text = option, "\n".join(line.rstrip("\r\n") for line in given)
        object.__setattr__(self, option, text)
        return name, text

    def scan(self, verse: Verse, style: Style | None = None) -> Scansion:
        """Scans one verse, or prose of any length, alone or in a given style."""
        if isinstance(verse, str):
            text = verse
        else:
            verse = runs_of(verse)
            text = "".join(verse)
        return Scansion(verse, self._engine.scan((text,), style._handle if style else None), 0)

    def scan_batch(self, lines: str | Iterable[Verse]) -> Scansions:
        """Scans many lines in one call, during which other threads can run."""
        verses, texts = _lines(lines)
        return Scansions(verses, self._engine.scan(texts, None))

    def analyse(self, verse: Verse) -> Analysis:
        """The feet, caesurae, resolutions, breaches and cola of one verse."""
        return self.analyse_batch([verse])[0]

    def analyse_batch(self, lines: str | Iterable[Verse]) -> list[Analysis]:
        """The analysis of each line in its passage, with the line that it answers."""
        verses, texts = _lines(lines)
        analyses = [Analysis()] * len(texts)
        for line, summary, findings in self._engine.analyse(texts):
            analyses[line] = analysis_of(runs_of(verses[line]), summary, findings)
        return analyses

    def estimate_style(self, lines: str | Iterable[Verse], index: int | None = None) -> Style:
        """The style at a line, by default the middle one, from the 16 verses on each side."""
        _, texts = _lines(lines)
        index = range(len(texts))[len(texts) // 2 if index is None else index]
        style, index = self._engine.style(texts, index)
        # A pickle needs only the lines that bear on it.
        first = max(index - _native.CONTEXT_LINES, 0)
        near = texts[first : index + _native.CONTEXT_LINES + 1]
        return Style(*style.summary(), style, (self, near, index - first))

    def macronize(
        self, text: str, marks: Marks = "macrons", *, exact: bool = False, min_confidence: float = 0
    ) -> str:
        """A text of any number of lines, with length marks. ``exact`` marks only what is proved."""
        return self._engine.macronize(text, (marks, exact, min_confidence))

    def edits(
        self,
        lines: str | Iterable[Verse],
        marks: Marks = "macrons",
        *,
        exact: bool = False,
        min_confidence: float = 0,
    ) -> list[Edit]:
        """The edits that macronize. Their indices count in a whole text, or else in their run."""
        options = (marks, exact, min_confidence)
        if isinstance(lines, str):
            return [Edit(it[0], 0, *it[1:]) for it in self._engine.edits(lines, options)]
        verses, texts = _lines(lines)
        edits = []
        for line, start, end, text in self._engine.edits(texts, options):
            span = Locator(runs_of(verses[line])).span(start, end)
            edits.append(Edit(line, span.start_run, span.start, span.end, text))
        return edits


def _lines(lines: str | Iterable[Verse]) -> tuple[tuple[Verse, ...], tuple[str, ...]]:
    """The verses, and the text of each."""
    if isinstance(lines, str):
        lines = [line.rstrip("\r\n") for line in re.findall(r"[^\r\n]*(?:\r\n?|\n)|.+", lines)]
    verses = tuple(lines)
    if set(map(type, verses)) <= {str}:
        return verses, cast("tuple[str, ...]", verses)
    runs = tuple(map(runs_of, verses))
    return runs, tuple(map("".join, runs))
