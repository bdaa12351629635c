"""Checks `arsis letters` against NumPy, and measures what it tells of 25 languages."""

import tempfile
from pathlib import Path

import numpy as np
import pytest
from command import DATA, arsis, hold, percent

LANGUAGE = DATA / "language"
TEXTS = sorted((LANGUAGE / "train").glob("*.txt"))
PARAGRAPH = 1000
VOWELS = set("aeiouæøœıαεηιουωаеиоуыэюя")
# These are vowels in some languages or spellings only, or are no sound at all.
DOUBTFUL = set("jvwyъь")


def rows(*arguments: object, text: str = "") -> list[list[str]]:
    return [line.split("\t") for line in arsis("letters", *arguments, text=text).splitlines()]


def test_singular_vectors_are_numpys():
    novel = LANGUAGE / "emma.txt"
    table = rows("matrix", novel, "--no-spaces", "--scale=count")[1:]
    left, _, right = np.linalg.svd(np.array([row[1:] for row in table], dtype=float))
    expected = np.column_stack([left[:, 1], -right[1]])
    found = np.array([row[3:] for row in rows("vowels", novel)[1:]], dtype=float)
    expected *= np.sign(np.vdot(found, expected))
    assert np.allclose(found, expected, atol=1e-4)


def test_vowels():
    outcomes = []
    for path in TEXTS:
        counts = rows("frequencies", path, "--no-spaces")[1:]
        common = {row[0] for row in counts if float(row[2]) >= 0.005} - DOUBTFUL
        classed = [row for row in rows("vowels", path)[1:] if row[0] in common]
        outcomes += [(row[1] == "vowel") == (row[0] in VOWELS) for row in classed]
    hold("common letters rightly classed as vowel or consonant", percent(outcomes), 95.5)


@pytest.mark.parametrize(
    ("languages", "floors"),
    [(["eng", "spa"], [96.5, 99]), ([path.stem for path in TEXTS], [73.5, 96])],
)
def test_detection(languages, floors):
    with tempfile.TemporaryDirectory() as folder:
        for code in languages:
            text = (LANGUAGE / "train" / f"{code}.txt").read_text(encoding="utf-8")
            Path(folder, f"{code}.txt").write_text(text[:PARAGRAPH], encoding="utf-8")
        for size, floor in zip([1, 10], floors, strict=True):
            outcomes = []
            for code in languages:
                lines = (LANGUAGE / "dev" / f"{code}.txt").read_text(encoding="utf-8").splitlines()
                text = "\n".join(" ".join(lines[at : at + size]) for at in range(0, 500, size))
                told = rows("detect", "--sample", folder, "--lines", text=text)
                outcomes += [row[0] == code for row in told]
            hold(
                f"{size}-line texts told among {len(languages)} languages", percent(outcomes), floor
            )
