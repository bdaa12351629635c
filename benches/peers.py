"""Times the command beside pyaegean on one table of verse, and shows its memory as the input grows.

Usage: peers.py ARSIS VERSE.tsv.xz
"""

import contextlib
import lzma
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from aegean.greek import ScansionError, scan_hexameter

ROUNDS = 5
COMMANDS = [
    "scan --format brackets",
    "scan --format brackets --no-responsion",
    "macronize",
    "macronize --no-responsion",
    "scan",
    "scan --format jsonl",
    "syllabify",
]


def read_verse(table: str) -> list[str]:
    with lzma.open(table, "rt", encoding="utf-8") as rows:
        column = next(rows).rstrip("\n").split("\t").index("text")
        return [row.rstrip("\n").split("\t")[column] for row in rows]


def peer_seconds(lines: list[str]) -> float:
    start = time.process_time()
    for line in lines:
        with contextlib.suppress(ScansionError):
            scan_hexameter(line)
    return time.process_time() - start


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def peak_megabytes(command: list[str]) -> float:
    # A child forked from Python would inherit its high-water mark, so GNU time stands between.
    timed = ["time", "--format", "%M", *command]
    run = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(run.stderr) / 1000


def main(arsis: str, table: str) -> None:
    lines = read_verse(table)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "verse.txt")
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        # The peer does a share of the lines in each round, so that both meet the same load.
        peer, ours = 0.0, dict.fromkeys(COMMANDS, 0.0)
        for share in range(ROUNDS):
            peer += peer_seconds(lines[share::ROUNDS])
            for name in COMMANDS:
                ours[name] += cpu_seconds([arsis, *name.split(), "--threads=1", str(path)]) / ROUNDS
        print(f"{len(lines):,} lines; lines per CPU-second, and the ratio to pyaegean")
        for name, seconds in {"pyaegean": peer, **ours}.items():
            print(f"{name:40}{len(lines) / seconds:12,.0f}{peer / seconds:8.1f}")
        for copies in (1, 10):
            path.write_text("\n".join(lines * copies), encoding="utf-8")
            peak = peak_megabytes([arsis, *COMMANDS[0].split(), str(path)])
            print(f"peak memory on {copies * len(lines):,} lines: {peak:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
