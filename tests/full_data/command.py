"""The command under test, the data, and holding a figure to its bounds."""

import lzma
import os
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ARSIS = os.environ.get("ARSIS", str(ROOT / "target/release/arsis"))
DATA = Path(os.environ.get("ARSIS_DATA", ROOT.parent / "shared/data"))
GREEK = DATA / "greek"
SCANNED, VERSE, PROSE = (
    GREEK / f"{it}.tsv.xz" for it in ("scanned/hypotactic", "raw/verse", "raw/prose")
)


def completed(words, *more, text=""):
    """Runs the command with these words, and then with arguments that may hold spaces."""
    command = [ARSIS, *words.split(), *map(str, more)]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done


def arsis(words, *more, text=""):
    return completed(words, *more, text=text).stdout.decode()


def by_line(words, lines):
    """The lines that the command prints for these, each of which is read as it stands."""
    text = "".join(f"{line}\n" for line in lines)
    return arsis(words, "--input-format=lines", text=text).split("\n")[:-1]


def lines_of(path):
    return path.read_text("utf-8").split("\n")[:-1]


@cache
def table(path):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def text_of(work, path=VERSE):
    """The works whose names begin so."""
    return "".join(row[2] + "\n" for row in table(path) if row[0].startswith(work))


def percent(results):
    return 100 * sum(results) / len(results)


def hold(name, figure, least=0, most=100):
    print(f"{name:64}{figure:9.5g}")
    assert least <= figure <= most, f"{name}: {figure} is outside {least} to {most}"
