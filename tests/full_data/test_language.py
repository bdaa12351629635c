"""Scores `arsis detect` on the development lines."""

import gettext
import json
import random
import re
from collections.abc import Callable
from pathlib import Path

import command
from command import by_line, hold, lines_of, percent
from spellings import bare, monotonic

DATA = command.DATA / "language"
HISTORICAL = ["ang", "dum", "enm", "fro", "gmh", "grc"]
ALL = sorted(path.stem for path in (DATA / "dev").glob("*.txt"))
MODERN = [code for code in ALL if code not in HISTORICAL]


def detect(lines: list[str], among: list[str]) -> list[tuple[str, float]]:
    rows = by_line("detect --lines" + (f" --languages {','.join(among)}" if among else ""), lines)
    return [(code, float(confidence)) for code, confidence in (row.split("\t") for row in rows)]


def labelled(folder: str, codes: list[str]) -> list[tuple[str, str]]:
    return [(code, line) for code in codes for line in lines_of(DATA / folder / f"{code}.txt")]


def outcomes(
    folder: str, codes: list[str], among: list[str], respell: Callable[[str], str] = str
) -> list[tuple[bool, str, float]]:
    rows = labelled(folder, codes)
    found = detect([respell(line) for _, line in rows], among)
    return [(code == it[0], *it) for (code, _), it in zip(rows, found, strict=True)]


def accuracy(
    folder: str, codes: list[str], among: list[str], respell: Callable[[str], str] = str
) -> float:
    return percent([is_right for is_right, _, _ in outcomes(folder, codes, among, respell)])


def test_accuracies() -> None:
    hold("19 languages, among them: sentences", accuracy("dev", MODERN, MODERN), 98.85)
    hold("19 languages, among them: short", accuracy("dev-short", MODERN, MODERN), 97.1)
    hold("6 historical, among 25: sentences", accuracy("dev", HISTORICAL, ALL), 98.5)
    hold("6 historical, among 25: short", accuracy("dev-short", HISTORICAL, ALL), 98)
    hold("6 historical, unforced: short", accuracy("dev-short", HISTORICAL, []), 98)
    hold("25 languages, unforced: sentences", accuracy("dev", ALL, []), 98.5)
    hold("25 languages, unforced: short", accuracy("dev-short", ALL, []), 96.8)
    print("short, unforced:", *(f"{it} {accuracy('dev-short', [it], []):.1f}" for it in ALL))


def punctuated(line: str) -> str:
    """As an editor of another school would print it."""
    words = bare(line).capitalize().split()
    return " ".join(word + "," * (index % 3 == 1) for index, word in enumerate(words)) + "."


def normalised(line: str) -> str:
    return re.sub(r"[^\w ]", "", line.lower())


def test_habits() -> None:
    cases: list[tuple[str, str, Callable[[str], str], float]] = [
        ("grc", "with no accents", bare, 98.5),
        ("grc", "monotonic", monotonic, 93),
        ("grc", "in capitals", lambda line: bare(line).upper(), 98.5),
        ("ell", "with no accents", bare, 89.5),
        ("gmh", "with punctuation and no circumflexes", punctuated, 98),
        ("deu", "with no punctuation or capitals", normalised, 96),
    ]
    for code, habit, respell, least in cases:
        for folder in ["dev", "dev-short"]:
            hold(f"{code} {habit}: {folder}", accuracy(folder, [code], [], respell), least)
    named = accuracy("dev-short", ALL, [], lambda line: f"{line} Dvořák")
    hold("25 languages, unforced: short, with a foreign name", named, 96.5)
    url = "https://www.example.org/student/course/registration/overview"
    linked = accuracy("dev-short", ALL, [], lambda line: f"{line} {url}")
    hold("25 languages, unforced: short, with a URL", linked, 96.8)


def test_calibration() -> None:
    """The expected calibration error, over ten bins of equal width."""
    for folder in ["dev", "dev-short"]:
        gaps, found = [0.0] * 10, outcomes(folder, ALL, ALL)
        for is_right, _, confidence in found:
            gaps[min(int(confidence * 10), 9)] += confidence - is_right
        hold(f"calibration error: {folder}", 100 * sum(map(abs, gaps)) / len(found), most=1.2)
        free = outcomes(folder, ALL, [])
        sure = percent([is_right and confidence >= 0.9 for is_right, _, confidence in free])
        hold(f"right at 0.9 or more: {folder}", sure, 89 if folder == "dev" else 82)
        doubted = percent([code == "und" for _, code, _ in free])
        hold(f"und for a known language: {folder}", doubted, most=0.6)


def messages(locale: str) -> list[str]:
    """The translated sentences of two system packages, but for those with code in them."""
    found: set[str] = set()
    for package in ["coreutils", "libc"]:
        path = Path(f"/usr/share/locale/{locale}/LC_MESSAGES/{package}.mo")
        if path.exists():
            with path.open("rb") as file:
                catalogue = vars(gettext.GNUTranslations(file))["_catalog"]
            found |= {" ".join(text.split()) for key, text in catalogue.items() if text != key}
    return sorted(it for it in found if 40 < len(it) < 200 and not re.search("[%=/_<]|--", it))


def test_unknown_languages() -> None:
    """Text of another kind than any sample. Of the near languages, Galician has no sample."""
    groups = [
        ("far", "eo et eu ga id ja ko lt ms vi", 94, 1),
        ("near", "bg gl hr nb sk sl sr uk", 68, 8.5),
    ]
    for name, locales, least, most in groups:
        texts = [lines for locale in locales.split() if len(lines := messages(locale)) >= 20]
        assert texts, "this system has no translated messages"
        answers = [detect(lines, []) for lines in texts]
        shares = [percent([code == "und" for code, _ in it]) for it in answers]
        hold(f"und for {len(texts)} {name} languages: lines", sum(shares) / len(shares), least)
        shares = [percent([confidence >= 0.9 for _, confidence in it]) for it in answers]
        hold(f"named at 0.9 or more, {name} languages: lines", sum(shares) / len(shares), most=most)
        wholes = percent([by_line("detect", lines)[0].startswith("und") for lines in texts])
        hold(f"und for {len(texts)} {name} languages: files", wholes, least)


def test_spans() -> None:
    """Lines of two languages joined by a space, scored by their bytes."""
    rng, rows = random.Random(0), labelled("dev", ALL)
    pairs = [pair for _ in range(3000) if (pair := rng.sample(rows, 2))[0][0] != pair[1][0]]
    right = total = 0
    for row in by_line("detect --spans --format jsonl", [f"{a[1]} {b[1]}" for a, b in pairs]):
        span = json.loads(row)
        (first, text), (second, _) = pairs[int(span["ref"]) - 1]
        cut = min(max(len(text.encode()) + 1, span["start"]), span["end"])
        right += (cut - span["start"]) * (span["language"] == first)
        right += (span["end"] - cut) * (span["language"] == second)
        total += span["end"] - span["start"]
    hold("spans: bytes right in two joined lines", 100 * right / total, 98)
    cut_lines = len(by_line("detect --spans", [line for _, line in rows])) - len(rows)
    hold("spans: cuts in 100 lines of one language", 100 * cut_lines / len(rows), most=3)
