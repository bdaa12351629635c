"""Guards the hot paths by the instructions that they take, which no other load changes."""

import re
import subprocess

import pytest
from command import ARSIS, GREEK, PROSE, VERSE, hold, table
from test_editions import SPOKEN, WORKS, scan

# Each text is one passage of so many lines in so many.
TEXTS = {"verse": (VERSE, 2000, 9), "prose": (PROSE, 200, 30)}
# The most instructions for each byte.
CEILINGS = [
    ("verse", "scan --format brackets", 335),
    ("verse", "macronize", 360),
    ("verse", "scan", 590),
    ("verse", "scan --format jsonl", 880),
    ("verse", "scan --format html", 960),
    ("verse", "scan --format tei", 365),
    ("verse", "syllabify", 72),
    ("verse", "detect --lines", 73),
    ("prose", "macronize", 235),
]


def instructions(command, path):
    counts = path.with_suffix(".counts")
    valgrind = ["valgrind", "-q", "--tool=cachegrind", "--cache-sim=no"]
    measured = [f"--cachegrind-out-file={counts}", ARSIS, *command.split(), "--threads=1", path]
    subprocess.run(valgrind + measured, stdout=subprocess.DEVNULL, check=True)
    return int(re.search(r"^summary: (\d+)", counts.read_text(), re.M)[1])


@pytest.mark.parametrize(("text", "command", "ceiling"), CEILINGS)
def test_instructions_for_each_byte(text, command, ceiling, tmp_path):
    source, length, period = TEXTS[text]
    lines, path = dict.fromkeys(row[2] for row in table(source)[1:]), tmp_path / text
    sample = (f"{line}\n" for at, line in enumerate(lines) if at // length % period == 4)
    path.write_text("".join(sample), "utf-8")
    hold(f"{command}, {text}", instructions(command, path) / path.stat().st_size, most=ceiling)


@pytest.mark.parametrize("name", [WORKS, *SPOKEN])
def test_tei_costs_at_most_twice_what_its_text_does(name, tmp_path):
    edition, copies = GREEK / "editions" / name, 4
    head, body, tail = re.split(r"</?body>", edition.read_text("utf-8"))
    tei, plain = tmp_path / "edition.xml", tmp_path / "plain.txt"
    tei.write_text(f"{head}<body>{body * copies}</body>{tail}", "utf-8")
    plain.write_text("".join(it["text"] + "\n" for it in scan(edition)) * copies, "utf-8")
    command, encoding = "scan --format brackets", "beta" if name == WORKS else "unicode"
    ratio = instructions(command, tei) / instructions(f"{command} --encoding {encoding}", plain)
    hold(f"{name}, against plain text", ratio, most=2)
