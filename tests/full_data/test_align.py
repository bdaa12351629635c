"""Scores the aligners against gold, and the default on spoiled witnesses too."""

import random
from collections.abc import Callable
from pathlib import Path

import pytest
from align import homer, recopied
from command import DATA, arsis, hold

TRADITIONS = DATA / "align"
rng = random.Random(0)

Lines = list[tuple[int | None, str]]
"""Each line of a spoiled witness, after the index of the line that it was made from."""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def align(*arguments: str | Path) -> list[list[str]]:
    return [row.split("\t") for row in arsis("align", *arguments).splitlines()[1:]]


def report(name: str, table: list[list[str]], floor: float) -> None:
    precision, recall, f1 = table[-1][-3:]
    hold(f"{name}: F1, of {precision} and {recall}", float(f1), floor)


def scored(tradition: str, sigla: str, *options: str | Path) -> list[list[str]]:
    folder = TRADITIONS / tradition
    paths = [folder / f"{it}.txt" for it in sigla.split()] or sorted(folder.glob("*.txt"))
    return align(*paths, "--gold", folder / "gold.tsv", *options)


def lines_of(witness: str) -> list[str]:
    return (TRADITIONS / f"{witness}.txt").read_text(encoding="utf-8").splitlines()


def written(name: str, lines: list[str]) -> Path:
    path = Path(name)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def spoiled(whole: list[str], copy: Lines, pairs: list[tuple[int, int]]) -> list[list[str]]:
    """Scores a spoiled copy of a witness whose lines were paired so with those of `whole`."""
    partners: dict[int | None, list[int]] = {}
    for own, source in pairs:
        partners.setdefault(source, []).append(own)
    gold = [
        f"a\t{own + 1}\tb\t{index + 1}"
        for index, (source, text) in enumerate(copy)
        for own in partners.get(source, [])
        if any(map(str.isalpha, text)) and any(map(str.isalpha, whole[own]))
    ]
    paths = written("a.txt", whole), written("b.txt", [text for _, text in copy])
    header = "witness_a\tline_a\twitness_b\tline_b"
    return align(*paths, "--gold", written("gold.tsv", [header, *gold]))


def gold_of(tradition: str, a: str, b: str) -> list[tuple[int, int]]:
    rows = (row.split() for row in (TRADITIONS / tradition / "gold.tsv").read_text().splitlines())
    return [(int(row[1]) - 1, int(row[3]) - 1) for row in rows if (row[0], row[2]) == (a, b)]


def each(spoil: Callable[[str], str]) -> Callable[[list[str]], Lines]:
    return lambda lines: [(index, spoil(line)) for index, line in enumerate(lines)]


def holed(line: str) -> str:
    start = rng.randrange(len(line) // 2 + 1)
    return line[:start] + "…" + line[start + len(line) // 2 :]


def strips(lines: list[str]) -> Lines:
    """What a binder leaves: a third of the leaves, out of order, each cut down one side."""
    starts = rng.sample(range(0, len(lines) - 12, 12), len(lines) // 36)
    cuts = [(start, rng.randint(4, 12), rng.random() < 0.5) for start in starts]
    return [
        (at, lines[at][:width] + "…" if is_left else "…" + lines[at][-width:])
        for start, width, is_left in cuts
        for at in range(start, start + 12)
    ]


def halved(lines: list[str]) -> Lines:
    words = [line.split() for line in lines]
    halves = [(it[: len(it) // 2], it[len(it) // 2 :]) for it in words]
    return [(index, " ".join(half)) for index, both in enumerate(halves) for half in both]


def joined(
    whole: list[str], other: list[str], pairs: list[tuple[int, int]], count: int
) -> list[list[str]]:
    """Writes so many lines as one and drops the next, whose partner must stay unpaired."""
    step = count + 1
    lines = [" ".join(whole[at : at + count]) for at in range(0, len(whole), step)]
    kept = [(own // step, source) for own, source in pairs if own % step < count]
    return spoiled(lines, list(enumerate(other)), kept)


JOINED = {2: (0.99, 0.885), 3: (0.975, 0.87)}
DAMAGE: list[tuple[str, Callable[[list[str]], Lines], tuple[float, float]]] = [
    ("the first 8 letters", each(lambda line: line[:8] + "…"), (0.98, 0.86)),
    ("the last 8 letters", each(lambda line: "…" + line[-8:]), (0.98, 0.85)),
    ("the same, loss not marked", each(lambda line: line[-8:]), (0.98, 0.87)),
    ("half of each line a hole", each(holed), (0.99, 0.89)),
    (
        "a third of the letters wrong",
        each(lambda line: "".join(rng.choice(line) if rng.random() < 1 / 3 else c for c in line)),
        (0.98, 0.83),
    ),
    ("binder's strips", strips, (0.99, 0.74)),
    ("each line as two", halved, (0.965, 0.855)),
]


def test_gold() -> None:
    doubtful = TRADITIONS / "otinel/doubtful.tsv"
    report("Catoen, 28 pairs", scored("catoen", "A B2 C D G H M P"), 0.97)
    report("Otinel A-B", scored("otinel", "A B", "--ignore", doubtful), 0.945)
    report("Martijn A-O", scored("martijn", "A O"), 0.998)
    for tradition, floor in [("catoen", 0.97), ("martijn", 0.997), ("scolastica", 0.988)]:
        report(f"{tradition.title()}, all witnesses", scored(tradition, ""), floor)


def test_damage():
    for index, (tradition, a, b) in enumerate([("martijn", "A", "O"), ("catoen", "A", "C")]):
        whole, other = lines_of(f"{tradition}/{a}"), lines_of(f"{tradition}/{b}")
        for name, spoil, floors in DAMAGE:
            table = spoiled(whole, spoil(other), gold_of(tradition, a, b))
            report(f"{tradition.title()} {a}-{b}, {name}", table, floors[index])
        for count, floors in JOINED.items():
            table = joined(whole, other, gold_of(tradition, a, b), count)
            report(f"{tradition.title()} {a}-{b}, {count} lines as one", table, floors[index])


def test_homer():
    perseus, _ = homer(DATA / "greek")
    same = [(index, index) for index in range(len(perseus))]
    report("Homer, recopied", spoiled(perseus, recopied(perseus), same), 0.995)


def test_unrelated_poems() -> None:
    for a, b in [
        ("martijn/A", "scolastica/A"),
        ("catoen/A", "martijn/Ant"),
        ("catoen/A", "martijn/L"),
        ("otinel_full/A", "martijn/A"),
    ]:
        pairs = align(TRADITIONS / f"{a}.txt", TRADITIONS / f"{b}.txt", "--format", "tsv")
        print(f"{a} beside {b}, another poem: {len(pairs)} pairs")
        assert len(pairs) <= 3


def test_other_methods() -> None:
    model, sources = "model", [TRADITIONS / f"martijn/{it}.txt" for it in "AO"]
    align(*sources, "--train", model, "--steps", "300")
    learned = scored("martijn", "A C", "--method", "hash", "--model", model)
    report("Martijn A-C, hashes from 300 steps on A-O", learned, 0.85)
    report("Martijn A-C, white box", scored("martijn", "A C", "--method", "words"), 0.71)
