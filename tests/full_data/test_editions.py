"""Checks the readers on real editions."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest
from command import GREEK, arsis

EDITIONS = GREEK / "editions"
OEDIPUS, FROGS, DYSKOLOS = (
    "sophocles-oedipus.xml",
    "aristophanes-frogs.xml",
    "menander-dyskolos.xml",
)
WORKS = "hesiod-works-betacode.xml"

# The scenes that are spoken in trimeters. Oedipus 1468, 1471 and 1475 are cries between verses.
SPOKEN = {
    OEDIPUS: "1-150 216-462 513-648 669-677 697-862 911-1085 1110-1185 1223-1296 1367-1467 "
    "1469-1470 1472-1474 1476-1514",
    FROGS: "1-207 269-315 318-322 460-533 549-589 605-663 668-673 738-813 830-874 885-894 "
    "1119-1250 1261-1262 1278-1283 1296-1308 1364-1369 1378-1481",
    DYSKOLOS: "1-707 784-879 959-969",
}
NOT_TEXT = r"<(teiHeader|note|speaker|stage|head|label|bibl|listPerson|standOff|desc)\b.*?</\1>"

Record = dict[str, Any]


def scan(path: Path) -> list[Record]:
    return [json.loads(line) for line in arsis("scan", "--format", "jsonl", path).splitlines()]


def text_of(path: Path) -> str:
    """The text of a file, found without Arsis."""
    source = path.read_text("utf-8")
    if path.suffix == ".conllu":
        return " ".join(re.findall(r"^# text = (.*)", source, re.M))
    if path.suffix == ".xml":
        source = re.sub(NOT_TEXT, "", source[source.index("<body") :], flags=re.S)
    return re.sub(r"<[^>]*>|&\w+;", "", source)


def letters(text: str, is_beta: bool) -> str:
    return "".join(re.findall("[a-z]" if is_beta else "[Α-ω]", unicodedata.normalize("NFD", text)))


@pytest.mark.parametrize("path", sorted(EDITIONS.iterdir()), ids=lambda path: path.name)
def test_an_edition_is_read_whole(path):
    """Every letter is read, in order, and marking or annotating the file changes nothing else."""
    records, source, is_beta = scan(path), path.read_bytes().decode(), path.name == WORKS
    read = letters("".join(record["text"] for record in records), is_beta)
    marked = arsis("macronize", "--marks", "ascii", path)
    marks = r"%2[67]" if is_beta else r"[_^]"
    checks = [
        read == letters(text_of(path), is_beta),
        marked != source and re.sub(marks, "", marked) == re.sub(marks, "", source),
    ]
    if path.suffix == ".xml":
        added = r'<seg type="scansion"[^>]*/>| met="[^"]*" real="[^"]*"'
        declared = r'(?:<metDecl n="arsis".*?</metDecl>){2}'
        added += f"|<encodingDesc>{declared}</encodingDesc>|{declared}"
        checks.append(re.sub(added, "", arsis("scan", "--format", "tei", path)) == source)
    else:
        tei = ElementTree.fromstring(arsis("scan", "--format", "tei", path))
        checks.append(len(tei.findall(".//{*}body//*[@n]")) == len(records))
    print(f"{path.name}: {len(records)} verses or paragraphs, {len(read)} letters, {checks}")
    assert all(checks)


def is_intact(text: str) -> bool:
    """Whether the text has no gap, dagger or unpaired bracket. The scansion has no say in it."""
    restored = re.sub(r"\[[^\[\].…]*\w[^\[\].…]*\]|<[^<>]*\w[^<>]*>", "", text)
    return not re.search(r"[\[\]<>…†]|\.\.", restored)


def spoken(name: str) -> Iterator[Record]:
    ranges = [[int(end) for end in span.split("-")] for span in SPOKEN[name].split()]
    for record in scan(EDITIONS / name):
        number = int(re.sub(r"\D", "", record["ref"]))
        if any(first <= number <= last for first, last in ranges) and is_intact(record["text"]):
            yield record


def hold_scanning(name: str, records: list[Record], metre: str, target: float) -> None:
    failures = [
        record["ref"]
        for record in records
        if metre not in record["metre"] or record["status"] not in ("scans", "rare-licence")
    ]
    good = len(records) - len(failures)
    print(f"{name}: {good} of {len(records)} {metre}s, {good / len(records):.2%}; not", *failures)
    assert good >= target * len(records)


def test_beta_code_scans():
    hold_scanning(WORKS, scan(EDITIONS / WORKS), "hexameter", 0.99)


@pytest.mark.parametrize("name", SPOKEN)
def test_spoken_scenes_scan(name):
    hold_scanning(name, list(spoken(name)), "trimeter", 0.98)
