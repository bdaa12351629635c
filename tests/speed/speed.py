"""Times the Python package as `speed.c` times the C ABI."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import arsis

ROUNDS = 30


def best(text: str, work: Callable[[list[str]], object]) -> int:
    times = []
    for _ in range(ROUNDS):
        # The strings are new each round, since Python keeps the UTF-8 of one that it has encoded.
        lines = text.splitlines()
        start = time.perf_counter_ns()
        work(lines)
        times.append((time.perf_counter_ns() - start) // len(lines))
    return min(times)


def main() -> None:
    text = Path(sys.argv[1]).read_text("utf-8")
    start = time.perf_counter_ns()
    scanner = arsis.Scanner()
    scanner.scan(text[: text.index("\n")])
    first = (time.perf_counter_ns() - start) // 1000
    batch = best(text, scanner.scan_batch)
    single = best(text, lambda lines: all(map(scanner.scan, lines)))
    print("Python", batch, single, first, sep="\t")


main()
