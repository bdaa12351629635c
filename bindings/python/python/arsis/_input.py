"""What callers give, and how they are told what is wrong with it."""

import inspect
import re
import warnings
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias, overload

from . import _native

Verse: TypeAlias = str | Sequence[str]
"""A string, or several runs of text that are read as if joined."""

_REPLACED = re.compile("[\ud800-\udfff\ufffd]")


class TextError(ValueError):
    """A character that cannot be read: a lone surrogate, or anything but ASCII in Beta Code.

    Its place is told as an `Edit`'s is: `offset` counts in a whole text, or else in its run.
    """

    def __init__(self, problem: str, line: int, run: int, offset: int) -> None:
        super().__init__(problem, line, run, offset)
        self.line, self.run, self.offset = line, run, offset

    def __str__(self) -> str:
        place = f"line={self.line}, run={self.run}, offset={self.offset}"
        return f"{self.args[0]} ({place}): lenient=True passes over it"


def warn(message: str) -> None:
    """Warns at the line that has called the package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def _wrong_type(name: str, wanted: str, given: object) -> TypeError:
    advice = ": decode the bytes first" if isinstance(given, bytes | bytearray) else ""
    return TypeError(f"{name} must be {wanted}, not {type(given).__name__}{advice}")


def strings_of(given: Iterable[str], name: str, wanted: str = "a sequence") -> tuple[str, ...]:
    """Some strings. An error has the index of anything else, such as a table's missing value."""
    if isinstance(given, bytes | bytearray) or not isinstance(given, Iterable):
        raise _wrong_type(name, f"{wanted} of strings", given)
    strings = tuple(given)
    for index, it in enumerate(strings):
        if not isinstance(it, str):
            raise _wrong_type(f"{name}[{index}]", "a string", it)
    return strings


def runs_of(verse: Verse, name: str = "verse") -> tuple[str, ...]:
    """The runs of a verse."""
    if isinstance(verse, str):
        return (verse,)
    return strings_of(verse, name, "a string or a sequence")


def checked(lines: str | Iterable[Verse]) -> str | tuple[Verse, ...]:
    """A whole text, or verses that are each a string or a tuple of runs."""
    if isinstance(lines, str):
        return lines
    if isinstance(lines, bytes | bytearray) or not isinstance(lines, Iterable):
        raise _wrong_type("lines", "a string or a sequence of verses", lines)
    verses = tuple(lines)
    if set(map(type, verses)) <= {str}:
        return verses
    return tuple(runs_of(verse, f"lines[{index}]") for index, verse in enumerate(verses))


class _Lines(Sequence[str]):
    """The lines of a text, which is divided only when one is read."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _lines(self) -> tuple[str, ...]:
        return tuple(self._text[start:end] for start, end in _native.line_spans(self._text))

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self._lines[index]


def verses_of(lines: str | tuple[Verse, ...]) -> Sequence[Verse]:
    """The verses of what has been `checked`."""
    return _Lines(lines) if isinstance(lines, str) else lines


def with_surrogates(marked: str, original: str) -> str:
    """Puts back the surrogates that a lenient reading has replaced with U+FFFD."""
    own = iter(_REPLACED.findall(original))
    return _REPLACED.sub(lambda _: next(own), marked)
