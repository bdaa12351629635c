"""Scores a model and the label factory on the full data, and fails below the floors.

Usage: accuracy.py ARSIS DATA [RETRAINED_MODEL]. docs/accuracy.md defines the scores.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SMALL = Path(__file__).parent.parent / "core/models/greek-small.arsis"


class Check(NamedTuple):
    name: str
    found: float
    least: float = 0
    most: float = 100


def figure(report: str, pattern: str) -> float:
    """The number that follows `pattern` in a report."""
    match = re.search(pattern + r" ([0-9.]+)", report)
    if not match:
        sys.exit(f"no `{pattern}` in:\n{report}")
    return float(match[1])


class Checker:
    def __init__(self, arsis: str, data: Path) -> None:
        self.arsis = arsis
        self.greek = data / "greek"
        self.cases = data.parent / "greek-cases.tsv"
        self.scanned = self.greek / "scanned/hypotactic.tsv.xz"
        self.raw = self.greek / "raw/verse.tsv.xz"

    def run(self, *arguments: str | Path, text: str = "") -> str:
        command = [self.arsis, *arguments]
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout + done.stderr

    def dev(self, pattern: str) -> list[Path]:
        return sorted(self.greek.glob(f"dev/{pattern}.txt"))

    def lengths(self, work: str, *options: str | Path) -> str:
        return self.run("eval", *options, "--macrons", *self.dev(f"{work}.macrons"))

    def model(self) -> Iterator[Check]:
        for work, balanced in (("aristophanes", 94.5), ("pindar", 96)):
            report = self.lengths(work)
            accuracy = figure(report, "accuracy")
            yield Check(f"{work}, accuracy", accuracy, 97.2)
            yield Check(f"{work}, balanced", figure(report, "balanced"), balanced)
            yield Check(f"{work}, calibration", figure(report, "calibration error"), most=0.02)
            small = figure(self.lengths(work, "--model", SMALL), "accuracy")
            yield Check(f"{work}, small model", small, accuracy - 1.5)
        as_prose = self.lengths("aristophanes", "--metre=prose")
        yield Check("aristophanes as prose", figure(as_prose, "accuracy"), 97.7)
        report = self.run("eval", "--syllables", *self.dev("*.syllables"))
        yield Check("syllable boundaries", figure(report, "boundary F1"), 98.6)
        yield Check("syllable weights", figure(report, "weights"), 98.5)
        floors = {
            "odyssey9, hexameter": 99.4,
            "solon, hexameter": 99,
            "solon, pentameter": 99,
            "seven, trimeter": 95.2,
            "seven, lyric": 91,
            "isthmians, lyric": 93.5,
        }
        works = "--works=odyssey9,solon,seven,isthmians"
        report = self.run("eval", "--scanned", self.scanned, works)
        for name, floor in floors.items():
            yield Check(name, figure(report, f"{name}: whole lines"), floor)

    def song(self) -> Iterator[Check]:
        report = self.run("eval", "--songs", self.greek / "dev/songs.tsv")
        for name, floor in (("names", 91), ("pairs", 88), ("whole lines", 93)):
            yield Check(f"songs, {name}", figure(report, name), floor)
        report = self.run("eval", "--scanned", self.scanned, "--works=seven")
        yield Check("seven, names", figure(report, "song: names"), 92)

    def prose(self) -> Iterator[Check]:
        report = self.run("eval", "--prose", *self.dev("smyth.prose"))
        for name, floor in (("precision", 97), ("recall", 97.6), ("before clusters", 94)):
            yield Check(f"smyth, {name}", figure(report, name), floor)
        report = self.run("eval", "--prose", *self.dev("lgpsi.prose"))
        yield Check("lgpsi, recall", figure(report, "recall"), 96.5)

    def hard_cases(self) -> Iterator[Check]:
        rows = [row.split("\t") for row in self.cases.read_text("utf-8").splitlines()[1:]]
        # Two blank lines make each verse a poem of its own.
        poems = "\n\n\n".join(row[2] for row in rows)
        verses = map(json.loads, self.run("scan", "--format=jsonl", text=poems).splitlines())
        right = sum(
            verse["metre"] == row[1] and verse["pattern"][:-1] == row[3][:-1]
            for verse, row in zip(verses, rows, strict=True)
        )
        yield Check("hard cases", 100 * right / len(rows), 100)

    def factory(self) -> Iterator[Check]:
        report = self.run("silver", "mine", self.raw, "--check", self.scanned, "-o", "/dev/null")
        yield Check("mined labels that agree", figure(report, "labels agree:"), 99.5)
        report = self.lengths("*", "--rules", self.greek / "lexicon")
        yield Check("rules, coverage", figure(report, "all: coverage"), 80)
        yield Check("rules, precision", figure(report, "all: .* precision"), 98)

    def retrained(self, model: str) -> Iterator[Check]:
        for work in ("aristophanes", "pindar"):
            accuracy = figure(self.lengths(work, "--model", model), "accuracy")
            yield Check(f"{work}, retrained", accuracy, 97.2)


def main(arsis: str, data: str, retrained: str | None = None) -> int:
    checker = Checker(arsis, Path(data))
    checks = [*checker.model(), *checker.prose(), *checker.song()]
    checks += [*checker.hard_cases(), *checker.factory()]
    checks += checker.retrained(retrained) if retrained else []
    failed = [check for check in checks if not check.least <= check.found <= check.most]
    for check in checks:
        verdict = f"FAILED: not from {check.least:g} to {check.most:g}" if check in failed else ""
        print(f"{check.name:28}{check.found:8g}  {verdict}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
