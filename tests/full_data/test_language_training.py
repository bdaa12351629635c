"""Trains the language model again, and two more that show how it meets languages that it lacks."""

from pathlib import Path

import command
import language_samples as samples
from command import ROOT, arsis, by_line, hold, lines_of, percent
from spellings import shortened

DATA = command.DATA / "language"
OTHERS = sorted((DATA / "other").glob("*.txt"))
TAUGHT = 400
BOUNDS = {"a sample": {"sentences": 0.6, "short": 2}, "no sample": {"sentences": 11, "short": 12.6}}


def are_named(model: Path, lines: list[str]) -> list[bool]:
    """Whether each line gets a code at a confidence of 0.9 or more."""
    return [
        float(row.split("\t")[1]) >= 0.9
        for row in by_line(f"detect --lines --model {model}", lines)
    ]


def trained(folder: Path, seen: list[Path]) -> Path:
    samples.write_named(DATA, folder)
    for path in seen:
        (folder / f"und.{path.name}").write_text("\n".join(lines_of(path)[:TAUGHT]), "utf-8")
    model = folder.with_suffix(".arsis")
    arsis("detect --train", folder, "-o", model)
    return model


def test_the_recipe_gives_the_embedded_model(tmp_path):
    samples.main(DATA, tmp_path / "samples")
    arsis("detect --train", tmp_path / "samples", "-o", tmp_path / "model")
    embedded = (ROOT / "core/models/languages.arsis").read_bytes()
    is_same = (tmp_path / "model").read_bytes() == embedded
    assert is_same


def test_a_missing_language_is_seldom_named(tmp_path):
    """Each model lacks every second of the other languages, and the last fifth of the rest."""
    named: dict[tuple[str, str], list[bool]] = {}
    for half in range(2):
        seen = OTHERS[half::2]
        model = trained(tmp_path / str(half), seen)
        for path in OTHERS:
            kind = "a sample" if path in seen else "no sample"
            lines = lines_of(path)[TAUGHT if path in seen else 0 :]
            sentences = are_named(model, lines)
            named.setdefault((kind, "sentences"), []).extend(sentences)
            named.setdefault((kind, "short"), []).extend(are_named(model, [*map(shortened, lines)]))
            if percent(sentences) >= 5:
                print(f"  {path.stem}, with {kind}: {percent(sentences):.0f}")
    for (kind, length), results in sorted(named.items()):
        name = f"named at 0.9 or more, other languages with {kind}: {length}"
        hold(name, percent(results), most=BOUNDS[kind][length])
