from collections.abc import Sequence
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
    "RhymeGraph",
    "RhymeModel",
    "Rhymes",
    "Style",
    "compare_rhymes",
    "macronize_path",
    "read_path",
    "score_rhymes",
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

_Poems = Sequence[str | PathLike[str] | Sequence[Sequence[str]]]

@final
class RhymeModel:
    def __new__(cls, file: bytes) -> RhymeModel: ...
    def to_bytes(self) -> bytes: ...
    def save(self, path: str | PathLike[str]) -> None: ...

@final
class Rhymes:
    def __new__(cls, inputs: _Poems, model: RhymeModel | None) -> Rhymes: ...
    def model(self) -> RhymeModel: ...
    def schemes(self) -> list[list[int]]: ...
    def stanzas(self) -> str: ...
    def text(self) -> str: ...
    def tei(self) -> str: ...

@final
class RhymeGraph:
    def __new__(
        cls, rhymes: Rhymes, trim: tuple[bool, int, float | None], prose: _Poems
    ) -> RhymeGraph: ...
    def edges(self) -> list[tuple[Any, ...]]: ...
    def clusters(self) -> list[list[str]]: ...
    def rhymes_of(self, word: str) -> str: ...
    def sounds(self, dictionary: str | PathLike[str]) -> str: ...
    def graphml(self) -> str: ...
    def html(self) -> str: ...

def compare_rhymes(earlier: _Poems, later: _Poems, model: RhymeModel | None) -> str: ...
def score_rhymes(
    table: str | PathLike[str], model: RhymeModel | None, baseline: bool, prose: _Poems
) -> str: ...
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
