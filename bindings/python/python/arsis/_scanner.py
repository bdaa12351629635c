"""Models, metres, styles and the scanner that uses them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import AnyStr, TypeAlias, TypedDict

from . import _native
from ._analysis import Analysis, analysis_of
from ._input import Verse, checked, runs_of, strings_of, verses_of, with_surrogates
from ._scansion import Scansion, Scansions
from ._values import Detail, Dialect, Edit, Encoding, Family, Format, Locator, Marks

List: TypeAlias = str | os.PathLike[str] | Iterable[str]
"""A word list or corrections: its text, a path to its file, or its lines."""


class Rebuilt:
    """A dataclass that pickles as its arguments, and makes its native half anew from them."""

    def __reduce__(self) -> tuple[object, ...]:
        arguments = (getattr(self, it.name) for it in fields(self) if it.init)  # type: ignore[arg-type]
        return type(self), tuple(arguments)


@dataclass(frozen=True)
class Model(Rebuilt):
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
class Metre(Rebuilt):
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
    _source: tuple[Scanner, tuple[Verse, ...], int] = field(repr=False, compare=False)

    def __reduce__(self) -> tuple[object, ...]:
        return Scanner.estimate_style, self._source


class Options(TypedDict, total=False):
    """The options of a `Scanner` after its metre, which the package's functions take too."""

    detail: Detail
    dialect: Dialect | None
    encoding: Encoding
    words: List | None
    model: Model | str | os.PathLike[str] | None
    corrections: List | None
    responsion: bool
    pasted: bool
    lenient: bool


@dataclass(frozen=True)
class Scanner(Rebuilt):
    """A model with its options. Any number of threads may share one.

    Wherever it takes ``lines``, that is a whole text or an iterable of verses. They are scanned
    as the command scans plain text; two blank lines end a poem.
    """

    metre: str | Metre = "auto"
    """One of `METRES`, cola such as ``"2 dochmiac"``, or your own in notation."""
    detail: Detail = "lengths"
    dialect: Dialect | None = None
    """By default it is guessed for each passage."""
    encoding: Encoding = "unicode"
    words: List | None = None
    """Words with length marks, such as ``"κα^λός ψυ_χή"``, which override the model."""
    model: Model | str | os.PathLike[str] | None = None
    """A model in place of the built-in one, or its file."""
    corrections: List | None = None
    """Scansions that override the scanner's, such as ``"lyric: Δᾶλος, ἐν ᾇ κέχυ^μαι"``."""
    responsion: bool = True
    """Whether a verse of song is read together with those that answer it."""
    pasted: bool = True
    """Whether titles, names and line numbers are passed over, and divided verses joined."""
    lenient: bool = False
    """Whether a character that would raise a `TextError` is passed over, and kept as it is."""
    _engine: _native.Engine = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(model := self.model, Model | None):
            object.__setattr__(self, "model", model := Model.load(model))
        metre = self.metre._handle if isinstance(self.metre, Metre) else self.metre
        lists = self._read_list("words"), self._read_list("corrections")
        try:
            engine = _native.Engine(model._handle if model else None, metre, self, *lists)
        except ValueError as error:
            for name, text in filter(None, lists):
                if str(error).startswith(f"{name}:") and _looks_like_path(text):
                    advice = f"a string is the list itself, so name a file as Path({text!r})"
                    raise ValueError(f"{error}; {advice}") from None
            raise
        object.__setattr__(self, "_engine", engine)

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
            name, text = (
                option,
                "\n".join(line.rstrip("\r\n") for line in strings_of(given, option)),
            )
        object.__setattr__(self, option, text)
        return name, text

    def scan(self, verse: Verse, style: Style | None = None) -> Scansion:
        """Scans one verse, or prose of any length, alone or in a given style."""
        if not isinstance(verse, str):
            verse = runs_of(verse)
        return Scansion(verse, self._engine.scan((verse,), style._handle if style else None), 0)

    def scan_batch(self, lines: str | Iterable[Verse]) -> Scansions:
        """Scans many lines in one call, during which other threads can run."""
        given = checked(lines)
        return Scansions(verses_of(given), self._engine.scan(given, None))

    def analyse(self, verse: Verse) -> Analysis:
        """The feet, caesurae, resolutions, breaches and cola of one verse."""
        if not isinstance(verse, str):
            verse = runs_of(verse)
        return analysis_of(verse, self._engine.analyse((verse,))[0])

    def analyse_batch(self, lines: str | Iterable[Verse]) -> list[Analysis]:
        """The analysis of each line in its passage, with the line that it answers."""
        given = checked(lines)
        return list(map(analysis_of, verses_of(given), self._engine.analyse(given)))

    def estimate_style(self, lines: str | Iterable[Verse], index: int | None = None) -> Style:
        """The style at a line, by default the middle one, from the 16 verses on each side."""
        given = checked(lines)
        verses = verses_of(given)
        index = range(len(verses))[len(verses) // 2 if index is None else index]
        style, index = self._engine.style(given, index)
        # A pickle needs only the lines that bear on it.
        first = max(index - _native.CONTEXT_LINES, 0)
        near = tuple(verses[first : index + _native.CONTEXT_LINES + 1])
        return Style(*style.summary(), style, (self, near, index - first))

    def macronize(
        self,
        text: AnyStr,
        marks: Marks = "unicode",
        *,
        breves: bool = False,
        exact: bool = False,
        min_confidence: float = 0,
        format: Format | None = None,
        selector: str | None = None,
        column: str | int | None = None,
    ) -> AnyStr:
        """A text or a document, or the bytes of a file, with length marks and no other change.

        ``exact`` marks only what is proved. Unless it is given, the format goes by the first line.
        """
        where, marking = choices(format, selector, column), (marks, breves, exact, min_confidence)
        if isinstance(text, bytes):
            return _native.macronize_bytes(self._engine, text, where, marking)
        marked = _native.macronize_text(self._engine, text, where, marking)
        return with_surrogates(marked, text) if self.lenient else marked

    def edits(
        self,
        lines: str | Iterable[Verse],
        marks: Marks = "unicode",
        *,
        breves: bool = False,
        exact: bool = False,
        min_confidence: float = 0,
    ) -> list[Edit]:
        """The edits that macronize plain text. They count in a whole text, or else in their run."""
        given = checked(lines)
        found = self._engine.edits(given, (marks, breves, exact, min_confidence))
        if isinstance(given, str):
            return [Edit(it[0], 0, *it[1:]) for it in found]
        edits = []
        for line, start, end, text in found:
            start, end, run, last = Locator(runs_of(given[line])).span(start, end)
            # The dot below a vowel stays where it is, if another run has it.
            if last > run:
                end, text = start + 1, text.replace("\u0323", "")
            edits.append(Edit(line, run, start, end, text))
        return edits


def choices(
    format: Format | None, selector: str | None, column: str | int | None
) -> tuple[str | None, str | None, str | None]:
    """Where a document's verses are."""
    return format, selector, None if column is None else str(column)


def _looks_like_path(text: str) -> bool:
    return "\n" not in text and text.rpartition(".")[2].isascii() and "." in text[:-1]
