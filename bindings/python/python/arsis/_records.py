"""Results as plain data, for JSON and for tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from typing import Any, Literal, TypeAlias

from ._analysis import Analysis
from ._edition import Line
from ._scansion import Scansion
from ._values import Alternative, Response, Span, Vowel

Part: TypeAlias = Literal["syllable", "word", "colon", "finding", "verse"]

_SCALARS = (str, int, float, type(None))
_PARTS = {
    "syllable": "syllables",
    "word": "words",
    "colon": "cola",
    "finding": "findings",
    "verse": "verses",
}
# These have their columns even where they are `None`, so that every row has the same.
_OPTIONAL: dict[str, Any] = {"vowel": Vowel, "next_best": Alternative, "response": Response}
_PROPERTIES = tuple(
    name for name, it in vars(Scansion).items() if isinstance(it, property) and name != "runs"
)


def _fields(value: object) -> Sequence[str] | None:
    """The names of a result's fields, unless it is a plain value or a collection."""
    if isinstance(value, Scansion):
        return _PROPERTIES
    if is_dataclass(value):
        return [it.name for it in fields(value) if not it.name.startswith("_")]
    return getattr(value, "_fields", None)


def to_dict(result: object) -> Any:  # noqa: ANN401
    """A result as dicts, lists, strings and numbers. Several results give a list.

    A range becomes its start and its end.
    """
    if isinstance(result, _SCALARS):
        return result
    if (names := _fields(result)) is not None:
        return {name: to_dict(getattr(result, name)) for name in names}
    if isinstance(result, range):
        return [result.start, result.stop]
    if isinstance(result, Mapping):
        return {key: to_dict(it) for key, it in result.items()}
    if isinstance(result, Sequence | Set):
        return [to_dict(it) for it in (sorted(result) if isinstance(result, Set) else result)]
    raise TypeError(f"{type(result).__name__} is no result with fields: give one of its lists")


def _columns(name: str, value: object) -> Iterator[tuple[str, object]]:
    """The cells that one field gives. A list of other results gives none."""
    prefix = name.removesuffix("span").removesuffix("_")
    prefix = f"{prefix}_" if prefix else ""
    if value is None and (kind := Span if name.endswith("span") else _OPTIONAL.get(name)):
        for field in kind._fields:
            yield from _columns(prefix + field, None)
    elif isinstance(value, _SCALARS):
        yield name, value
    elif isinstance(value, range):
        yield from ((f"{prefix}start", value.start), (f"{prefix}end", value.stop))
    elif (names := _fields(value)) is not None:
        for field in names:
            yield from _columns(prefix + field, getattr(value, field))
    elif name not in (*_PARTS.values(), "turns", "lines"):
        yield name, " ".join(map(str, to_dict(value)))
    elif isinstance(value, tuple) and value and isinstance(value[0], str):
        yield name, " ".join(value)


def _layers(result: object) -> tuple[object, ...]:
    """A line of a file has the fields of its analysis and its scansion too."""
    return (result, result.scansion, result.analysis) if isinstance(result, Line) else (result,)


def _record(result: object, name: str) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for layer in _layers(result):
        if (names := _fields(layer)) is None:
            raise TypeError(f"{name} must be a result with fields, not {type(layer).__name__}")
        for field in names:
            if isinstance(layer, Scansion) and field in _PARTS.values():
                continue
            if not isinstance(value := getattr(layer, field), Scansion | Analysis):
                record.update(_columns(field, value))
        if isinstance(layer, Analysis):
            record["caesura"] = layer.caesura.name if layer.caesura else None
    return record


def _parts(result: object, per: str) -> Sequence[object]:
    for layer in _layers(result):
        if _PARTS[per] in (_fields(layer) or ()):
            return list(getattr(layer, _PARTS[per]))
    raise ValueError(f"{type(result).__name__} has no {_PARTS[per]}")


def to_records(results: Iterable[object], per: Part | None = None) -> list[dict[str, Any]]:
    """A flat dict for each result, as ``pandas.DataFrame`` and ``csv.DictWriter`` take them.

    With ``per``, there is one for each such part of each result instead, with the indices and the
    columns of both.
    """
    if per is not None and per not in _PARTS:
        raise ValueError(f"unknown part {per!r}: choose from {', '.join(_PARTS)}")
    records = []
    for index, result in enumerate(results if _fields(results) is None else [results]):
        outer = _record(result, f"results[{index}]")
        if per is None:
            records.append(outer)
            continue
        owner = "line" if isinstance(result, Scansion | Analysis) else type(result).__name__.lower()
        for number, part in enumerate(_parts(result, per)):
            inner = _record(part, per)
            shared = {f"{owner}_{key}" if key in inner else key: it for key, it in outer.items()}
            records.append({owner: index, per: number} | inner | shared)
    # Text that was not given in runs needs no columns for them.
    runs = {key for record in records for key in record if key.endswith("_run")}
    if runs and not any(record.get(key) for record in records for key in runs):
        return [{key: it for key, it in record.items() if key not in runs} for record in records]
    return records
