"""A page as a reading app shows it: its words, its marks, and its offsets once it is marked."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from . import _native
from ._input import strings_of
from ._scanner import Rebuilt, Scanner
from ._scansion import syllables_of
from ._values import Edit, Locator, Marks, Span, Status, Syllable


class Word(NamedTuple):
    """A Greek word, as it is read where it stands."""

    text: str
    """Its letters, without any apostrophe."""
    span: Span
    is_elided: bool
    metre: str
    """What its verse or paragraph is read as."""
    status: Status
    syllables: tuple[Syllable, ...]
    """They tile the word, but have the weights of the running text. δ’ has none."""


class Page:
    r"""A text of any number of lines, whole or in the runs into which markup has cut it.

    The runs are read as if joined with nothing between them. Give a run ``"\n"`` for each break
    that only the markup shows. An offset counts through all the runs, unless a run is named.
    """

    def __init__(self, text: str | Iterable[str], scanner: Scanner | None = None) -> None:
        self.runs = (
            (text,) if isinstance(text, str) else strings_of(text, "text", "a string or a sequence")
        )
        self.text = "".join(self.runs)
        self._scanner = scanner or Scanner()
        self._locator = Locator(self.runs)
        self._native = _native.Page(self.runs, self._scanner._engine)

    def word_at(self, offset: int, run: int | None = None) -> Word | None:
        """The word that holds an offset, or else ends there. Its lengths have probabilities."""
        found = self._native.word_at(self._locator.offset(offset, run))
        return None if found is None else self._word(found)

    def words(self) -> list[Word]:
        """Every word of verse and of prose. Titles, names and Modern Greek are passed over."""
        return list(map(self._word, self._native.words()))

    def macronize(
        self,
        marks: Marks = "unicode",
        *,
        breves: bool = False,
        exact: bool = False,
        min_confidence: float = 0,
    ) -> MarkedPage:
        """The page with length marks, each in the run of its vowel."""
        starts, lines = self._locator.starts, [start for start, _ in _native.line_spans(self.text)]
        edits = (
            Edit(bisect_right(lines, start) - 1, run, start - starts[run], end - starts[run], text)
            for run, start, end, text in self._native.edits((marks, breves, exact, min_confidence))
        )
        return MarkedPage(self.runs, tuple(edits))

    def _word(self, row: tuple[Any, ...]) -> Word:
        (start, end), is_elided, metre, status, rows = row
        span, syllables = (
            self._locator.span(start, end),
            syllables_of(self.text, self._locator, rows),
        )
        return Word(self.text[start:end], span, is_elided, metre, status, syllables)

    def __reduce__(self) -> tuple[object, ...]:
        return Page, (self.runs, self._scanner)


@dataclass(frozen=True)
class MarkedPage(Rebuilt):
    """A page with length marks, and the way between its offsets and those of the original."""

    original: tuple[str, ...] = field(repr=False)
    """The runs as they were."""
    edits: tuple[Edit, ...] = field(repr=False)
    """What was changed in them, in order."""
    runs: tuple[str, ...] = field(init=False)
    """The runs with their marks."""

    def __post_init__(self) -> None:
        runs: list[list[str]] = [[] for _ in self.original]
        copied = [0] * len(runs)
        for _, run, start, end, text in self.edits:
            runs[run] += self.original[run][copied[run] : start], text
            copied[run] = end
        rests = (text[end:] for text, end in zip(self.original, copied, strict=True))
        marked = ("".join(pieces) + rest for pieces, rest in zip(runs, rests, strict=True))
        object.__setattr__(self, "runs", tuple(marked))

    @property
    def text(self) -> str:
        """All the marked runs, joined."""
        return "".join(self.runs)

    def marked_offset(self, offset: int, run: int | None = None) -> int:
        """Where an offset of the original now lies. A span keeps the marks of its own letters."""
        before, after = self._locators
        return self._shifts.marked(before.offset(offset, run)) - after.offset(0, run)

    def original_offset(self, offset: int, run: int | None = None) -> int:
        """Where an offset of the marked page lay. One before a vowel's marks goes after them."""
        before, after = self._locators
        return self._shifts.original(after.offset(offset, run)) - before.offset(0, run)

    @cached_property
    def _locators(self) -> Sequence[Locator]:
        return Locator(self.original), Locator(self.runs)

    @cached_property
    def _shifts(self) -> _native.Shifts:
        spans, growth, starts = [], 0, self._locators[0].starts
        for edit in self.edits:
            start, end = starts[edit.run] + edit.start, starts[edit.run] + edit.end
            spans.append((start, end, start + growth, start + growth + len(edit.text)))
            growth += len(edit.text) - (end - start)
        return _native.Shifts(spans)
