"""Files and folders in any format that the command reads."""

import os
from dataclasses import dataclass
from typing import IO, TypeAlias

from . import _native
from ._analysis import Analysis, analysis_of
from ._scanner import Scanner, choices
from ._scansion import Scansion
from ._values import Format, Marks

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
    analysis: Analysis = Analysis()  # noqa: RUF009
    """The line of its `response`, as of its scansion's, is an index among all that were read."""


def read(
    path: AnyPath | bytes | IO[str] | IO[bytes],
    scanner: Scanner | None = None,
    *,
    format: Format | None = None,
    selector: str | None = None,
    column: str | int | None = None,
) -> list[Line]:
    """Reads and scans a file, every file under a folder, an open file or the bytes of one.

    The format goes by the file's name or first line. ``selector`` names the verses of HTML in CSS,
    and ``column`` those of a table, by heading or by number from 1.
    """
    engine, where = (scanner or Scanner())._engine, choices(format, selector, column)
    places, results, analyses = _native.read_verses(engine, _document(path), where)
    for index, (place, analysis) in enumerate(zip(places, analyses, strict=True)):
        place["turns"], place["tags"] = tuple(place["turns"]), frozenset(place["tags"])
        place["scansion"] = Scansion(place["text"], results, index)
        place["analysis"] = analysis_of(place["text"], analysis)
    return [Line(**place) for place in places]


def macronize_file(
    path: AnyPath,
    output: AnyPath,
    scanner: Scanner | None = None,
    *,
    marks: Marks = "unicode",
    breves: bool = False,
    exact: bool = False,
    min_confidence: float = 0,
    format: Format | None = None,
    selector: str | None = None,
    column: str | int | None = None,
) -> None:
    """Writes a file again in its own format and encoding, with length marks and no other change."""
    engine, where = (scanner or Scanner())._engine, choices(format, selector, column)
    _native.macronize_path(engine, (path, output), where, (marks, breves, exact, min_confidence))


def _document(given: AnyPath | bytes | IO[str] | IO[bytes]) -> AnyPath | tuple[str | None, bytes]:
    """A path, or else a name and the bytes."""
    if isinstance(given, str | os.PathLike):
        return given
    if isinstance(given, bytes | bytearray):
        return None, given
    if not hasattr(given, "read"):
        raise TypeError(f"give a path, bytes or an open file, not {type(given).__name__}")
    name, content = getattr(given, "name", None), given.read()
    # A bad byte that was let through comes back, and is treated as in any file.
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    return name if isinstance(name, str) else None, data
