"""How often `arsis detect` is sure of a language that it lacks. Usage: others.py ARSIS DATA

The built-in model has learned from every sample, so two more are trained as it is. Each lacks every
second language of DATA/other altogether, and the last fifth of each of the rest.
"""

import subprocess
import tempfile
from pathlib import Path

import samples
from measures import ARSIS, DATA, finish, hold, lines_of, percent, run, shortened

OTHERS = sorted((DATA / "other").glob("*.txt"))
TAUGHT = 400
BOUNDS = {"a sample": {"sentences": 0.6, "short": 2}, "no sample": {"sentences": 11, "short": 12.6}}


def are_named(model: Path, lines: list[str]) -> list[bool]:
    """Whether each line gets a code at a confidence of 0.9 or more."""
    return [
        float(row.split("\t")[1]) >= 0.9 for row in run(f"detect --lines --model {model}", lines)
    ]


def trained(folder: Path, seen: list[Path]) -> Path:
    samples.write_named(DATA, folder)
    for path in seen:
        (folder / f"und.{path.name}").write_text("\n".join(lines_of(path)[:TAUGHT]), "utf-8")
    model = folder.with_suffix(".arsis")
    subprocess.run(
        [ARSIS, "detect", "--train", folder, "-o", model], check=True, capture_output=True
    )
    return model


def main(work: Path) -> None:
    named: dict[tuple[str, str], list[bool]] = {}
    for half in range(2):
        seen = OTHERS[half::2]
        model = trained(work / str(half), seen)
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        main(Path(work))
    finish()
