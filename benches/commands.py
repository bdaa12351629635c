"""Times each command on a line, a poem and whole corpora, with pyaegean in the same run.

Usage: commands.py ARSIS TEXTS [ROUNDS], where texts.py has filled the folder TEXTS.
"""

import contextlib
import resource
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from aegean.greek import ScansionError, scan_hexameter

BRACKETS = "scan --format brackets"
ON_CORPORA = [
    BRACKETS,
    f"{BRACKETS} --no-responsion",
    "macronize",
    "scan",
    "scan --format jsonl",
    "scan --format html",
    "scan --format tei",
    "syllabify",
    "stats",
    "find --breach hermann",
    "detect --lines",
]
ON_POEMS = [*ON_CORPORA, "rhyme", "align COPY", "letters frequencies", "generate"]
SMALL = ["line.txt", "poem.txt"]
# The peer is given one line in so many.
PEER_STEP = 10


def command(arsis: str, name: str, text: Path, threads: int = 1) -> list[str]:
    words = [str(text.with_suffix(".copy")) if word == "COPY" else word for word in name.split()]
    return [arsis, *words, str(text), f"--threads={threads}"]


def seconds(words: list[str]) -> tuple[float, float]:
    """The CPU time and the wall time of a process, from start to exit."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, wall


def peak_megabytes(words: list[str]) -> float:
    # A child forked from Python would inherit its high-water mark, so GNU time stands between.
    timed = ["time", "--format", "%M", *words]
    run = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(run.stderr.split()[-1]) / 1000


def peer_rate(lines: list[str]) -> float:
    start = time.process_time()
    for line in lines:
        with contextlib.suppress(ScansionError):
            scan_hexameter(line)
    return len(lines) / (time.process_time() - start)


def small_texts(arsis: str, texts: Path, rounds: int) -> None:
    for text in SMALL:
        shutil.copy(texts / text, (texts / text).with_suffix(".copy"))
    print(f"\n{'Start to exit':40}{'line, ms':>10}{'MB':>6}{'poem, ms':>10}{'MB':>6}")
    for name in ON_POEMS:
        print(f"{name:40}", end="")
        for text in SMALL:
            words = command(arsis, name, texts / text, threads=2)
            wall = statistics.median(seconds(words)[1] for _ in range(5 * rounds))
            print(f"{1000 * wall:10.1f}{peak_megabytes(words):6.0f}", end="")
        print()


def corpus(arsis: str, text: Path, rounds: int, *, has_peer: bool) -> None:
    lines, size = text.read_text(encoding="utf-8").splitlines(), text.stat().st_size / 1e6
    peers: list[float] = []
    times: dict[str, list[float]] = {name: [] for name in ON_CORPORA}
    # The peer runs in each round, so that both meet the same load.
    for first in range(rounds):
        peers += [peer_rate(lines[first::PEER_STEP])] if has_peer else []
        for name in ON_CORPORA:
            times[name].append(seconds(command(arsis, name, text))[0])
    medians = {name: statistics.median(runs) for name, runs in times.items()}
    title = f"{text.name}: {len(lines):,} lines, {size:.1f} MB"
    print(f"\n{title:40}{'lines/CPU-s':>12}{'MB/s':>7}{'/ brackets':>12}{'x peer':>8}")
    if peers:
        print(f"{'pyaegean':40}{statistics.median(peers):12,.0f}")
    for name, median in medians.items():
        rate = len(lines) / median
        ratio = f"{rate / statistics.median(peers):8.1f}" if peers else ""
        print(
            f"{name:40}{rate:12,.0f}{size / median:7.1f}{median / medians[BRACKETS]:12.2f}{ratio}"
        )


def growth(arsis: str, text: Path, rounds: int) -> None:
    longer = text.with_name("ten-times.txt")
    longer.write_bytes(10 * text.read_bytes())
    one, two = (
        min(seconds(command(arsis, BRACKETS, longer, threads))[1] for _ in range(rounds))
        for threads in (1, 2)
    )
    peaks = [peak_megabytes(command(arsis, BRACKETS, it, threads=2)) for it in (text, longer)]
    print(f"\nTwo threads are {one / two:.2f} times as fast as one.")
    print(f"Their peak memory is {peaks[0]:.0f} MB, and {peaks[1]:.0f} MB on ten times the text.")


def main(arsis: str, texts: str, rounds: str = "5") -> None:
    folder = Path(texts)
    small_texts(arsis, folder, int(rounds))
    for name in ("verse.txt", "hypotactic.txt", "prose.txt"):
        corpus(arsis, folder / name, int(rounds), has_peer=name != "prose.txt")
    growth(arsis, folder / "verse.txt", int(rounds))


if __name__ == "__main__":
    main(*sys.argv[1:])
