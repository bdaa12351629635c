"""Times the Python package as `speed.rs` times Rust."""

import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import arsis
from arsis import align, language, rhyme

PATIENCE = 300_000_000


def report(call: str, text: str, work: Callable[[list[str]], object]) -> None:
    begun, times = time.perf_counter_ns(), []
    while time.perf_counter_ns() - begun < PATIENCE:
        # The strings are new each round, since Python keeps the UTF-8 of one that it has encoded.
        lines = text.splitlines()
        start = time.perf_counter_ns()
        work(lines)
        times.append((time.perf_counter_ns() - start) // len(lines))
    print("Python", call, min(times), sep="\t")


def each(work: Callable[[str], object]) -> Callable[[list[str]], object]:
    return lambda lines: deque(map(work, lines), maxlen=0)


def main(path: str) -> None:
    text = Path(path).read_text("utf-8")
    start = time.perf_counter_ns()
    scanner = arsis.Scanner()
    scanner.scan(text[: text.index("\n")])
    print("Python", "first result", time.perf_counter_ns() - start, sep="\t")

    report("scan a batch", text, scanner.scan_batch)
    report("scan a whole text", text, lambda lines: scanner.scan_batch("\n".join(lines)))
    report("macronize", text, lambda lines: scanner.macronize("\n".join(lines)))
    report("scan", text, each(scanner.scan))
    report("analyse", text, each(scanner.analyse))
    report("analyse, and read it all", text, each(lambda it: len(scanner.analyse(it).findings)))
    report("syllabify", text, each(arsis.syllabify))
    report("detect", text, each(language.detect))
    report("rhyme", text, lambda lines: rhyme.find([lines]))
    report("align", text, lambda lines: align.collate({"a": lines, "b": lines}))


main(*sys.argv[1:])
