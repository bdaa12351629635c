"""Checks `arsis letters` against NumPy, and measures what it tells of 25 languages.

Usage: letters.py ARSIS LANGUAGE-FOLDER
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from checks import arsis, require

PARAGRAPH = 1000
VOWELS = set("aeiouæøœıαεηιουωаеиоуыэюя")
# These are vowels in some languages or spellings only, or are no sound at all.
DOUBTFUL = set("jvwyъь")


def rows(*arguments: object, text: str = "") -> list[list[str]]:
    return [line.split("\t") for line in arsis("letters", *arguments, text=text)]


def check_singular_vectors(novel: Path) -> None:
    table = rows("matrix", novel, "--no-spaces", "--scale=count")[1:]
    left, _, right = np.linalg.svd(np.array([row[1:] for row in table], dtype=float))
    expected = np.column_stack([left[:, 1], -right[1]])
    found = np.array([row[3:] for row in rows("vowels", novel)[1:]], dtype=float)
    expected *= np.sign(np.vdot(found, expected))
    agrees = np.isclose(found, expected, atol=1e-4).all(axis=1)
    require("letters whose singular vectors are NumPy's", list(agrees), 100)


def check_vowels(texts: list[Path]) -> None:
    outcomes = []
    for path in texts:
        counts = rows("frequencies", path, "--no-spaces")[1:]
        common = {row[0] for row in counts if float(row[2]) >= 0.005} - DOUBTFUL
        classed = [row for row in rows("vowels", path)[1:] if row[0] in common]
        outcomes += [(row[1] == "vowel") == (row[0] in VOWELS) for row in classed]
    require("common letters rightly classed as vowel or consonant", outcomes, 95.5)


def check_detection(data: Path, languages: list[str], floors: list[float]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for code in languages:
            text = (data / "train" / f"{code}.txt").read_text(encoding="utf-8")
            Path(folder, f"{code}.txt").write_text(text[:PARAGRAPH], encoding="utf-8")
        for size, floor in zip([1, 10], floors, strict=True):
            outcomes = []
            for code in languages:
                lines = (data / "dev" / f"{code}.txt").read_text(encoding="utf-8").splitlines()
                text = "\n".join(" ".join(lines[at : at + size]) for at in range(0, 500, size))
                told = rows("detect", "--sample", folder, "--lines", text=text)
                outcomes += [row[0] == code for row in told]
            require(f"{size}-line texts told among {len(languages)} languages", outcomes, floor)


def main(data: Path) -> None:
    texts = sorted((data / "train").glob("*.txt"))
    check_singular_vectors(data / "emma.txt")
    check_vowels(texts)
    check_detection(data, ["eng", "spa"], [96.5, 99])
    check_detection(data, [path.stem for path in texts], [73.5, 96])


if __name__ == "__main__":
    main(Path(sys.argv[2]))
