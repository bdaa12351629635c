from os import PathLike
from typing import Any, final

from ._scansion import Heading, Row
from ._values import Dialect

__all__ = [
    "METRES",
    "VERSION",
    "Engine",
    "Metre",
    "Model",
    "Results",
    "Style",
    "macronize_path",
    "read_path",
    "syllable_ends",
]

VERSION: str
METRES: list[str]

@final
class Model:
    def __new__(cls, file: bytes) -> Model: ...

@final
class Metre:
    def __new__(cls, notation: str, family: str) -> Metre: ...

@final
class Style:
    def summary(self) -> tuple[str, float, Dialect, float]: ...

@final
class Results:
    def heading(self, index: int) -> Heading: ...
    def rows(self, index: int, text: str) -> list[Row]: ...

@final
class Engine:
    def __new__(
        cls,
        model: Model | None,
        metre: str | Metre,
        detail: str,
        dialect: str | None,
        encoding: str,
        words: str | None,
    ) -> Engine: ...
    def scan(self, text: str, style: Style | None) -> Results: ...
    def scan_batch(self, lines: tuple[str, ...]) -> Results: ...
    def analyse(self, lines: tuple[str, ...]) -> list[tuple[Any, ...]]: ...
    def style(self, lines: tuple[str, ...], index: int) -> Style: ...
    def macronize(self, text: str, options: tuple[str, bool, float]) -> str: ...
    def edits(
        self, text: str | tuple[str, ...], options: tuple[str, bool, float]
    ) -> list[tuple[int, int, int, str]]: ...

def syllable_ends(text: str, encoding: str, is_running: bool) -> list[int]: ...
def read_path(
    engine: Engine,
    path: str | PathLike[str],
    choices: tuple[str | None, str | None, str | None],
) -> tuple[list[dict[str, Any]], Results]: ...
def macronize_path(
    engine: Engine,
    paths: tuple[str | PathLike[str], str | PathLike[str]],
    choices: tuple[str | None, str | None, str | None],
    marks: tuple[str, bool, float],
) -> None: ...
