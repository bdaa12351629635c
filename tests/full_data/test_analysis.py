"""Checks the analysis on whole works."""

import csv
import fcntl
import json
import os
import pty
import re
import subprocess
import tempfile
import unicodedata
from typing import Any

from command import ARSIS, GREEK, PROSE, SCANNED, arsis, by_line, table, text_of

NONNIAN = {"DDDDD", "DSDDD", "SDDDD", "DDDSD", "DSDSD", "DDSDD", "SDDSD", "SDSDD", "DSSDD"}
EARLY = ["alcestis", "medea", "heraclidae", "hippolytus"]
MIDDLE = ["andromacha", "hecuba", "supplices", "troiades"]
LATE = ["helena", "phoenissae", "orestes", "bacchae"]
TRAGEDIANS = ["aeschylus", "sophocles", "euripides"]
# A work, its metre, the least shares of broken lines that are listed, and the most sound ones.
BROKEN = [("seven", "ia6g", (87, 89), 2), ("odyssey9", "hexameter", (99.5, 99.3), 19)]


def plain(bracketed: str) -> str:
    return re.sub(r"[][{}]", "", bracketed)


def records(lines: list[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in by_line("scan --format jsonl", lines)]


def expect(holds: bool, finding: str) -> None:
    print(finding)
    assert holds, finding


def rates(work: str, metre: str, name: str) -> dict[str, float]:
    rows = csv.DictReader(
        arsis(f"stats --format csv --tables {name}", text=text_of(work)).splitlines()
    )
    return {
        it["item"]: 100 * int(it["count"]) / int(it["of"]) for it in rows if it["metre"] == metre
    }


def test_hexameters() -> None:
    nonnus, homer = (rates(work, "hexameter", "line-types") for work in ("nonnus", "homerus.ilias"))
    share = sum(nonnus[name] for name in NONNIAN)
    finding = (
        f"nine types: {share:.2f}% of Nonnus, {sum(homer[it] for it in NONNIAN):.2f}% of Iliad"
    )
    expect(set(list(nonnus)[:9]) == NONNIAN and share > 99.5 and len(homer) > 28, finding)
    nonnus, homer = (rates(work, "hexameter", "breaches") for work in ("nonnus", "homerus.ilias"))
    for law, most in [("hermann", 0.1), ("naeke", 0.3)]:
        finding = f"{law}: {nonnus[law]:.2f}% of Nonnus, {homer[law]:.2f}% of the Iliad"
        expect(nonnus[law] < most and 2 * nonnus[law] < homer[law], finding)


def test_trimeters() -> None:
    groups = []
    for plays in EARLY, MIDDLE, LATE:
        found = [rates(f"euripides.{play}", "trimeter", "resolutions") for play in plays]
        groups.append([rate["outside proper names"] for rate in found])
        print(", ".join(f"{play} {rate:.1f}" for play, rate in zip(plays, groups[-1], strict=True)))
    early, middle, late = groups
    expect(max(early) < min(middle) and max(middle) < min(late), "resolution rises in Euripides")
    tragedy, comedy = (
        rates(it, "trimeter", "breaches")["porson"] for it in ("euripides", "aristoph")
    )
    expect(
        tragedy < 1 and comedy > 10, f"porson: {tragedy:.2f}% of Euripides, {comedy:.2f}% of comedy"
    )


def test_prose_rhythm() -> None:
    def rate(author: str, name: str, item: str) -> float:
        text = text_of(author, PROSE)
        printed = arsis(f"stats --metre prose --format csv --tables {name}", text=text)
        rows = csv.DictReader(printed.splitlines())
        return next(float(row["percent"]) for row in rows if row["item"] == item)

    for author, name, item, most in [
        ("demosthenes", "short-runs", "all", 0.65),
        ("isocrates", "hiatus", "after a long vowel", 0.05),
    ]:
        own, *others = (rate(it, name, item) for it in (author, "lysias", "thucydides"))
        expect(own < most * min(others), f"{name}: {own}% in {author}, against {others}")


def test_responsion() -> None:
    for work, least in [("isthmians", 5), ("seven", 0)]:
        scores = []
        for option in "--no-responsion", "":
            printed = arsis(f"eval --works {work} {option} --scanned", SCANNED)
            scores.append(float(re.findall(r"lyric: whole lines ([\d.]+)", printed)[0]))
        expect(scores[1] - scores[0] >= least, f"{work}: {scores[0]}% alone, {scores[1]}% together")
    text = text_of("pindarus") + text_of("sophocles")
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        whole = arsis("scan --threads 1", file.name)
    with subprocess.Popen([ARSIS, "scan"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as piped:
        assert piped.stdin
        fcntl.fcntl(piped.stdin, fcntl.F_SETPIPE_SZ, 4096)
        in_pieces = piped.communicate(text.encode())[0].decode()
    expect(in_pieces == whole, "responsion is the same in batches of any size")


def test_epitrites() -> None:
    # The Nemeans are in the training data, but no other ode is labelled dactylo-epitrite.
    rows = [row for row in table(SCANNED) if row[0] == "nemeans"]
    names = [
        record["analysis"]["colometry"] or ""
        for row, record in zip(rows, records([plain(row[2]) for row in rows]), strict=True)
        if row[1] == "Dactylo-Epitrite"
    ]
    right = sum(name.startswith(("dactylo-epitrite", "hemiepes")) for name in names)
    expect(right > 0.9 * len(names), f"nemeans: {right} of {len(names)} dactylo-epitrites")


def syllables(word: str) -> int:
    letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.lower()))
    return len(re.findall("[αεο][ιυ]|ηυ|υι|[αεηιουω]", letters))


def test_broken_verses() -> None:
    """Takes a word from every tenth line of works that were not trained on."""
    for work, metre, floors, most in BROKEN:
        rows = [row for row in table(SCANNED) if row[0] == work]
        lines = [plain(row[2]) for row in rows]
        alarms = sum("fault" in record for record in records(lines))
        expect(alarms <= most, f"{work}: {alarms} of {len(lines)} sound lines are listed")
        for lengths, floor in zip((range(2, 3), range(3, 12)), floors, strict=True):
            listed = []
            for first in range(10):
                damaged, broken = lines.copy(), []
                for index in range(first, len(lines), 10):
                    words = lines[index].split()
                    choices = [at for at, word in enumerate(words) if syllables(word) in lengths]
                    if rows[index][1] == metre and choices:
                        del words[choices[index % len(choices)]]
                        damaged[index] = " ".join(words)
                        broken.append(index)
                found = records(damaged)
                listed += ["fault" in found[index] for index in broken]
            share = 100 * sum(listed) / len(listed)
            finding = f"{work}, words of {lengths.start}: {share:.1f}% of {len(listed)} listed"
            expect(share >= floor, finding)


def test_foreign_metres() -> None:
    for work, own in [("homerus", "hexameter"), *((it, "trimeter") for it in TRAGEDIANS)]:
        found = [record["metre"] for record in records(text_of(work + ".").splitlines())]
        strays = sum(
            found[at] not in (own, "comic-trimeter", "lyric")
            and found[at - 2 : at] + found[at + 1 : at + 3] == [own] * 4
            for at in range(2, len(found))
        )
        choliambics = found.count("choliambic")
        finding = f"{work}: {strays} verses in a foreign metre, and {choliambics} choliambics"
        # The edition prints Philoctetes 803 with the next three words, which make it a tetrameter.
        expect(strays + choliambics == (work == "sophocles"), finding)


def test_editions() -> None:
    for command in "scan", "scan --format html", "stats --rows words", "find --format text":
        expect(bool(arsis(command, GREEK / "editions")), f"{command} gets through every edition")


def test_colour() -> None:
    for declined in "", "1":
        reader, writer = pty.openpty()
        settings = {**os.environ, "TERM": "xterm", "NO_COLOR": declined}
        verse = text_of("homerus.ilias").partition("\n")[0].encode()
        subprocess.run([ARSIS, "scan"], input=verse, stdout=writer, env=settings, check=True)
        is_coloured = b"\x1b[" in os.read(reader, 4096)
        expect(is_coloured != bool(declined), f"colour on a terminal, with NO_COLOR={declined}")
