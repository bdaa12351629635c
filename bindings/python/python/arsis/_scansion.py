"""Scanned verses. Their syllables become Python objects only when they are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias, cast, overload

from . import _notebook
from ._input import Verse, runs_of
from ._values import (
    Alternative,
    Basis,
    Colon,
    Dialect,
    Length,
    Locator,
    PeriodEnd,
    Response,
    Status,
    Syllable,
    Vowel,
    response_of,
)

Song: TypeAlias = tuple[
    str, list[tuple[str, int, int]], PeriodEnd | None, float | None, tuple[str, float] | None
]
Heading: TypeAlias = tuple[
    str,
    Status,
    Dialect | None,
    str,
    int | None,
    float | None,
    tuple[str, str, float] | None,
    bool,
    bool,
    Song | None,
    tuple[int, list[int], list[int]] | None,
]
Row: TypeAlias = tuple[
    list[int],
    bool,
    int | None,
    int | None,
    list[str],
    tuple[Length, Basis, float | None, bool] | None,
]


_BLANK: Heading = ("prose", "not-greek", None, "", None, None, None, False, False, None, None)
_NO_SONG: Song = ("", [], None, None, None)


def syllables_of(text: str, locator: Locator, rows: list[Row]) -> tuple[Syllable, ...]:
    span = locator.span
    return tuple(
        Syllable(
            text[at[0] : at[1]],
            span(at[0], at[1]),
            span(at[2], at[3]),
            "heavy" if is_heavy else "light",
            position,
            half,
            tuple(licences),
            None if vowel is None else Vowel(span(at[4], at[5]), *vowel),
        )
        for at, is_heavy, position, half, licences, vowel in rows
    )


class Results(Protocol):
    """Where the scansions of some lines are kept."""

    def __len__(self) -> int: ...
    def heading(self, index: int) -> Heading | None: ...
    def rows(self, index: int, text: str) -> list[Row]: ...


@dataclass(frozen=True)
class Copied:
    """Results as plain data, which pickles."""

    verses: list[tuple[Heading, list[Row]]]

    def __len__(self) -> int:
        return len(self.verses)

    def heading(self, index: int) -> Heading:
        # A pickle of version 0.1 lacks the later fields.
        heading = self.verses[index][0]
        return cast("Heading", heading + _BLANK[len(heading) :])

    def rows(self, index: int, text: str) -> list[Row]:
        return self.verses[index][1]


class Scansion:
    """A scanned line.

    If a verse is divided among lines, each has its own syllables, and the rest is said of the verse
    in which the line begins.
    """

    __slots__ = ("_heading", "_index", "_results", "_syllables", "_verse")

    def __init__(self, verse: Verse, results: Results, index: int) -> None:
        self._verse, self._results, self._index = verse, results, index
        self._heading = results.heading(index) or _BLANK
        self._syllables: tuple[Syllable, ...] | None = None

    @property
    def runs(self) -> tuple[str, ...]:
        """The runs of the verse, which spans refer to."""
        return runs_of(self._verse)

    @property
    def text(self) -> str:
        """The verse."""
        return "".join(self.runs)

    @property
    def metre(self) -> str:
        """``prose``, ``lyric``, ``custom`` or a metre's name; if it misfits, the one expected."""
        return self._heading[0]

    @property
    def status(self) -> Status:
        """How well the verse fits."""
        return self._heading[1]

    @property
    def dialect(self) -> Dialect | None:
        """The dialect of its passage, unless it is not Greek."""
        return self._heading[2]

    @property
    def pattern(self) -> str:
        """``H`` for each heavy syllable and ``L`` for each light one."""
        return self._heading[3]

    @property
    def breaks_at(self) -> int | None:
        """If it does not scan, the index of the first syllable that no reading gets past."""
        return self._heading[4]

    @property
    def confidence(self) -> float | None:
        """With ``detail="certainty"``, the probability of the weights, the last aside."""
        return self._heading[5]

    @property
    def next_best(self) -> Alternative | None:
        """With ``detail="certainty"``, the next best reading, unless it is far-fetched."""
        found = self._heading[6]
        return None if found is None else Alternative(*found)

    @property
    def is_continuation(self) -> bool:
        """Whether it begins with the rest of a verse that the line before has begun."""
        return self._heading[7]

    @property
    def is_corrected(self) -> bool:
        """Whether the scanner's corrections have its verse."""
        return self._heading[8]

    @property
    def is_song(self) -> bool:
        """Whether it is song or of an anapaestic system, and so may have cola and a period."""
        return self._heading[9] is not None

    @property
    def colometry(self) -> str:
        """The name of a verse of song, such as ``2 dochmiac``; empty if it has none."""
        return self._song()[0]

    @property
    def cola(self) -> tuple[Colon, ...]:
        """The cola of a verse of song."""
        return tuple(Colon(name, range(start, end)) for name, start, end in self._song()[1])

    @property
    def period_end(self) -> PeriodEnd | None:
        """What shows that a period of song ends with it, if anything does."""
        return self._song()[2]

    @property
    def colometry_confidence(self) -> float | None:
        """The probability of its colometry."""
        return self._song()[3]

    @property
    def next_colometry(self) -> tuple[str, float] | None:
        """The next best colometry, and its probability."""
        return self._song()[4]

    @property
    def response(self) -> Response | None:
        """The line that a verse of song answers."""
        return response_of(self._heading[10])

    @property
    def syllables(self) -> tuple[Syllable, ...]:
        """The syllables."""
        if self._syllables is None:
            self._syllables = syllables_of(self.text, Locator(self.runs), self._rows())
        return self._syllables

    def _song(self) -> Song:
        return self._heading[9] or _NO_SONG

    def _rows(self) -> list[Row]:
        return self._results.rows(self._index, self.text)

    def __reduce__(self) -> tuple[object, ...]:
        return Scansion, (self._verse, Copied([(self._heading, self._rows())]), 0)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scansion):
            return NotImplemented
        return (self.runs, self._heading, self._rows()) == (
            other.runs,
            other._heading,
            other._rows(),
        )

    def __hash__(self) -> int:
        return hash((self.runs, self.metre, self.pattern))

    def __repr__(self) -> str:
        return f"<Scansion {self.metre} {self.status} {self.pattern} {self.text!r}>"

    def _repr_html_(self) -> str:
        return _notebook.table([self])


class Scansions(Sequence[Scansion]):
    """The scansions of a batch, one for each line."""

    def __init__(self, verses: Sequence[Verse], results: Results) -> None:
        self._verses, self._results = verses, results

    def __len__(self) -> int:
        return len(self._results)

    @overload
    def __getitem__(self, index: int) -> Scansion: ...
    @overload
    def __getitem__(self, index: slice) -> list[Scansion]: ...
    def __getitem__(self, index: int | slice) -> Scansion | list[Scansion]:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[line] for line in chosen]
        return Scansion(self._verses[chosen], self._results, chosen)

    def __reduce__(self) -> tuple[object, ...]:
        return Scansions, (tuple(self._verses), Copied([(it._heading, it._rows()) for it in self]))

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Scansions) else NotImplemented

    def __repr__(self) -> str:
        return f"<Scansions of {len(self)} lines>"

    def _repr_html_(self) -> str:
        return _notebook.table(self)
