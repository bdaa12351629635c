"""Scores the Greek models and the label factory. docs/accuracy.md defines the scores."""

import json
import re

import pytest
from command import DATA, GREEK, ROOT, SCANNED, VERSE, arsis, completed, hold, lines_of

MODELS = ROOT / "core/models"


def report(*arguments):
    done = completed(*arguments)
    return (done.stdout + done.stderr).decode()


def figure(printed, pattern):
    """The number that follows `pattern` in a report."""
    match = re.search(pattern + r" ([0-9.]+)", printed)
    assert match, f"no `{pattern}` in:\n{printed}"
    return float(match[1])


def hold_all(name, printed, floors):
    for pattern, floor in floors.items():
        hold(f"{name}, {pattern}", figure(printed, pattern), floor)


def dev(pattern):
    return sorted(GREEK.glob(f"dev/{pattern}.txt"))


def lengths(work, *options):
    return report("eval", *options, "--macrons", *dev(f"{work}.macrons"))


def test_the_recipe_gives_the_committed_models(tmp_path):
    # Any change to the labels or the trainer changes the models, which must then be committed too.
    arsis("train", DATA, "-o", tmp_path)
    for model in "greek.arsis", "greek-small.arsis":
        is_same = (tmp_path / model).read_bytes() == (MODELS / model).read_bytes()
        assert is_same, model


@pytest.mark.parametrize(
    ("work", "accuracy", "balanced"), [("aristophanes", 98.5, 96), ("pindar", 98.9, 98.5)]
)
def test_lengths(work, accuracy, balanced):
    printed = lengths(work)
    hold_all(work, printed, {"accuracy": accuracy, "balanced": balanced})
    hold(f"{work}, calibration error", figure(printed, "calibration error"), most=0.015)
    small = figure(lengths(work, "--model", MODELS / "greek-small.arsis"), "accuracy")
    hold(f"{work}, small model", small, figure(printed, "accuracy") - 1.5)


def test_lengths_with_no_metre():
    hold_all("aristophanes as prose", lengths("aristophanes", "--metre=prose"), {"accuracy": 98.1})


def test_syllables():
    printed = report("eval --syllables", *dev("*.syllables"))
    hold_all("syllables", printed, {"boundary F1": 98.8, "weights": 99.7})


def test_whole_lines():
    printed = report("eval --works=odyssey9,solon,seven,isthmians --scanned", SCANNED)
    floors = {
        "odyssey9, hexameter": 99.4,
        "solon, hexameter": 99,
        "solon, pentameter": 99,
        "seven, trimeter": 95.6,
        "seven, lyric": 91.4,
        "isthmians, lyric": 93.8,
    }
    hold_all("scansion", printed, {f"{name}: whole lines": it for name, it in floors.items()})


def test_song():
    printed = report("eval --songs", GREEK / "dev/songs.tsv")
    hold_all("songs", printed, {"names": 93.4, "pairs": 90.3, "whole lines": 94.2})
    hold_all("seven", report("eval --works=seven --scanned", SCANNED), {"song: names": 92.5})


def test_prose():
    floors = {"precision": 97, "recall": 97.8, "before clusters": 96}
    hold_all("smyth", report("eval --prose", *dev("smyth.prose")), floors)
    hold_all("lgpsi", report("eval --prose", *dev("lgpsi.prose")), {"recall": 97.8})


def test_hard_cases():
    rows = [row.split("\t") for row in lines_of(DATA.parent / "greek-cases.tsv")[1:]]
    # Two blank lines make each verse a poem of its own.
    printed = arsis("scan --format=jsonl", text="\n\n\n".join(row[2] for row in rows))
    found = [(it["metre"], it["pattern"][:-1]) for it in map(json.loads, printed.splitlines())]
    assert found == [(row[1], row[3][:-1]) for row in rows]


def test_mined_labels():
    printed = report("silver mine -o /dev/null", VERSE, "--check", SCANNED)
    hold_all("mined", printed, {"labels agree:": 99.5})


def test_rules():
    printed = lengths("*", "--rules", GREEK / "lexicon")
    hold_all("rules", printed, {"all: coverage": 94, "all: .* precision": 98})
