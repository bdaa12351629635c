"""Tells the language of a text, old languages included.

>>> detect("Whan that Aprille with his shoures soote").language
'enm'

The functions use the built-in model; a `Detector` takes every option.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from os import PathLike
from typing import Literal, NamedTuple, TypeAlias

from . import _native
from ._input import strings_of

__all__ = ["Detection", "Detector", "Doubt", "Span", "detect", "spans", "train"]

Doubt: TypeAlias = Literal["no-letters", "too-little", "unknown"]


class Detection(NamedTuple):
    """What a detector says of a text."""

    language: str
    """The language's code, or ``und``."""
    confidence: float
    """The probability that the language is right; 0 if there is a doubt."""
    doubt: Doubt | None
    """Why the language is ``und``."""


class Span(NamedTuple):
    """A stretch of a text in one language."""

    text: str
    start: int
    end: int
    language: str
    confidence: float
    doubt: Doubt | None


class Detector:
    """A language model and its options. Any number of threads may share it."""

    def __init__(
        self,
        model: bytes | str | PathLike[str] | None = None,
        *,
        languages: Iterable[str] = (),
        min_confidence: float | None = None,
    ) -> None:
        """Opens the built-in model, a model file, or the bytes of one.

        `languages` forces a choice among those codes for any text with letters. Otherwise the
        answer is ``und`` below `min_confidence`.
        """
        file = model if model is None or isinstance(model, bytes) else _native.read_model(model)
        codes = languages.split(",") if isinstance(languages, str) else list(languages)
        self._engine = _native.LanguageEngine(file, codes, min_confidence)
        self._arguments = file, codes, min_confidence

    def __reduce__(self) -> tuple[object, ...]:
        file, codes, least = self._arguments
        return partial(type(self), languages=codes, min_confidence=least), (file,)

    @property
    def languages(self) -> list[str]:
        """The codes of the model's languages."""
        return self._engine.languages()

    def detect(self, text: str) -> Detection:
        """The language of a text as a whole."""
        return Detection._make(self._engine.detect(text))

    def detect_all(self, texts: Iterable[str]) -> list[Detection]:
        """The language of each text."""
        if isinstance(texts, str):
            raise TypeError("give several texts, such as text.splitlines(), and not one string")
        return list(map(Detection._make, self._engine.detect_all(strings_of(texts, "texts"))))

    def probabilities(self, text: str) -> dict[str, float]:
        """The probability of each language that has any, the likeliest first."""
        return dict(sorted(self._engine.probabilities(text), key=lambda item: -item[1]))

    def spans(self, text: str) -> list[Span]:
        """The text, cut where its language changes. The spans cover it from end to end."""
        found, start = [], 0
        for end, answer in self._engine.spans(text):
            found.append(Span(text[start:end], start, end, *answer))
            start = end
        return found


_DEFAULT = Detector()


def detect(text: str) -> Detection:
    """The language of a text as a whole."""
    return _DEFAULT.detect(text)


def spans(text: str) -> list[Span]:
    """The text, cut where its language changes."""
    return _DEFAULT.spans(text)


def train(samples: Mapping[str, str], *, size: int | None = None, seed: int = 0) -> bytes:
    """The file of a model, given each language's code and some of its text.

    `size` is that of the model's table, in KiB.
    """
    return _native.train_languages(list(samples.items()), size, seed)
