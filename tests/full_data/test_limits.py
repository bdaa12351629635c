"""Runs the command on huge, odd and endless inputs, under caps on CPU time and memory.

The caps on time lie far above linear cost and far below quadratic.
"""

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path

from command import ARSIS

MB = 1_000_000
WRATH = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"
BRACKETS = "scan --format brackets"

Chunks = Iterable[bytes]


def filled(piece: str, size: int, before: str = "", after: str = "") -> list[bytes]:
    return [(before + piece * (size // len(piece.encode())) + after).encode()]


def endless(piece: str, before: str = "") -> Chunks:
    return chain([before.encode()], repeat(filled(piece, MB)[0]))


def check(name: str, command: str, text: Chunks, caps: tuple[int, int], refusal: str = "") -> None:
    """Pipes the text to the command, which has so many seconds and MiB, and must end as told."""
    seconds, mebibytes = caps
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+") as messages:
        capped = ["prlimit", f"--cpu={seconds}", f"--data={mebibytes << 20}", ARSIS, "--threads=2"]
        child = subprocess.Popen(
            ["time", "-qf%U %S %M", "-o", usage.name, *capped, *command.split()],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=messages,
        )
        assert child.stdin
        with suppress(BrokenPipeError), child.stdin:
            child.stdin.writelines(text)
        status = child.wait()
        messages.seek(0)
        said = messages.read()
        assert (status, refusal in said) == (bool(refusal), True), f"{name}, {command}: {said}"
        user, system, kibibytes = map(float, usage.read().split())
    print(f"{name:36} {command:44} {user + system:6.2f} s {kibibytes / 1024:5.0f} MiB", flush=True)


def test_linear_cost() -> None:
    for size in MB, 10 * MB:
        paragraph, vowels = filled(f"{WRATH}, ", size), filled("α ι υ ", size)
        for command in BRACKETS, "macronize", "syllabify":
            check(f"{size // MB} MB on one line", command, paragraph, (30, 200))
        check(f"{size // MB} MB of α ι υ on one line", BRACKETS, vowels, (60, 200))
    for command in "scan", "scan --format jsonl", "scan --format html", "stats":
        check("10 MB on one line", command, paragraph, (60, 1500))
    for name, text in {
        "lines of 39 ambiguous vowels": filled("α ι υ " * 13 + "\n", MB // 2),
        "one word, hyphenated on each line": filled("τα-\n", MB),
        "one endless ode": filled("χρυσέα φόρμιγξ καὶ\n", MB),
        "one verse of many elements": filled("<hi>α</hi> ", 2 * MB, "<l>", "</l>"),
        "one verse of many parts": filled('<l part="M">ἰώ</l>', 2 * MB, "<lg>", "</lg>"),
        "a page of unclosed tags": filled("<p><b>ἰώ</p>", MB),
        "a long name over many verses": [
            *filled("x", MB, "<sp><speaker>", "</speaker>"),
            *filled(f"<l>{WRATH}</l>", MB, after="</sp>"),
        ],
    }.items():
        check(name, "scan --format jsonl", text, (30, 600))
    marked, scanned = "θεὰ^ Πηληϊ^ά_δεω ", "{θε}[ὰ ][Πη][λη]{ϊ}{ά}[δεω ]"
    for command, text in {
        "silver convert": filled(scanned, 4 * MB, "work\t\t"),
        "eval --syllables -": filled(scanned, 4 * MB),
        "eval --macrons -": filled(marked, 4 * MB),
    }.items():
        check("4 MB of gold on one line", command, text, (20, 600))


def test_a_stream_needs_little_memory():
    verses = filled(f"{WRATH}\nὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή,\n", MB)[0]
    check("1 GB through a pipe", "macronize", repeat(verses, 1000), (600, 100))


def swollen_book() -> list[bytes]:
    """An EPUB of less than a megabyte, one of whose members is beyond the limit."""
    book = io.BytesIO()
    with (
        zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("META-INF/container.xml", "w") as member,
    ):
        member.writelines(repeat(b" " * MB, 540))
    return [book.getvalue()]


def test_limits(tmp_path):
    (tmp_path / "deep.html").write_text("<div>" * MB)
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    attributes = " ".join(f'a{number}=""' for number in range(MB))
    for name, command, text, refusal in [
        ("an endless line", "scan", endless("α"), "longer than 64 MiB"),
        ("endless zeros", "scan", endless("\0"), "a zero byte"),
        ("deep XML", "scan", filled("<lg>", 10 * MB), "nested more than 256"),
        ("deep HTML", "scan", filled("<div>", 10 * MB), "nested more than 256"),
        ("deep HTML", f"silver convert {tmp_path}/deep.html", [], "nested more than 256"),
        ("a million attributes in XML", "scan", [f"<l {attributes}/>".encode()], "256 attributes"),
        ("a million attributes in HTML", "scan", [f"<p {attributes}>".encode()], "256 attributes"),
        (
            "entities of 10^12 letters",
            "scan",
            [f'<!DOCTYPE l [<!ENTITY e0 "α">{laughs}]><l>&e12;</l>'.encode()],
            "the entities expand",
        ),
        ("a swollen book", "scan --input-format epub", swollen_book(), "more than 512 MiB"),
        ("an endless model", "scan --model /dev/zero", [], "not an Arsis model"),
        ("an endless checkpoint", f"train . -o {tmp_path} --checkpoint /dev/zero", [], "not an"),
    ]:
        check(name, command, text, (5, 300), refusal)
    check("an endless document", "scan", endless("<l/>\n", "<lg>"), (20, 1500), "than 512 MiB")


def test_a_full_disk_or_a_signal_harms_no_file():
    subprocess.run(["unshare", "-m", Path(__file__).with_name("mishaps.sh"), ARSIS], check=True)
