"""Files and folders in any format that the command reads."""

import os
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _native
from ._scanner import Scanner
from ._scansion import Scansion
from ._values import Marks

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
AnyPath: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Line:
    """A verse or paragraph of a file, with what the file says of it."""

    text: str
    """Without markup, speaker's name or line number. Beta Code stays Beta Code."""
    source: str
    ref: str
    """How it is cited, such as ``9.366``; in plain text, the number of the file's line."""
    poem: int
    """The index of its poem among all that were read."""
    stanza: int
    """The index of its stanza in the poem."""
    work: str | None
    section: str | None
    speaker: str | None
    turns: tuple[tuple[int, str], ...]
    """Each later speaker in the verse, after the index in `text` at which they begin."""
    tags: frozenset[str]
    """Such as ``deleted``, ``supplied``, ``daggered`` and ``redivided``."""
    scansion: Scansion


def read(
    path: AnyPath,
    scanner: Scanner | None = None,
    *,
    format: Format | None = None,
    selector: str | None = None,
    column: str | int | None = None,
) -> list[Line]:
    """Reads and scans a file, or every file under a folder.

    The format goes by the file's name or first line. ``selector`` names the verses of HTML in CSS,
    and ``column`` those of a table, by heading or by number from 1.
    """
    engine, choices = (scanner or Scanner())._engine, _choices(format, selector, column)
    places, results = _native.read_path(engine, path, choices)
    for index, place in enumerate(places):
        place["turns"], place["tags"] = tuple(place["turns"]), frozenset(place["tags"])
        place["scansion"] = Scansion(place["text"], results, index)
    return [Line(**place) for place in places]


def macronize_file(
    path: AnyPath,
    output: AnyPath,
    scanner: Scanner | None = None,
    *,
    marks: Marks = "macrons",
    exact: bool = False,
    min_confidence: float = 0,
    format: Format | None = None,
    selector: str | None = None,
    column: str | int | None = None,
) -> None:
    """Writes a file again in its own format and encoding, with length marks and no other change."""
    engine, choices = (scanner or Scanner())._engine, _choices(format, selector, column)
    _native.macronize_path(engine, (path, output), choices, (marks, exact, min_confidence))


def _choices(
    format: Format | None, selector: str | None, column: str | int | None
) -> tuple[str | None, str | None, str | None]:
    return format, selector, None if column is None else str(column)
