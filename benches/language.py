"""Times `arsis detect` beside lingua, and scores both on the languages that lingua knows.

Usage: language.py ARSIS FOLDER...; each folder holds a CODE.txt of lines for each language.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path

from lingua import Language, LanguageDetectorBuilder

# Arsis reads the lines so many times, so that starting it counts for little.
REPEATS = 20


def code_of(language: Language | None) -> str:
    return language.iso_code_639_3.name.lower() if language else "und"


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(arsis: str, folder: Path) -> None:
    known = {code_of(it): it for it in Language.all() if (folder / f"{code_of(it)}.txt").exists()}
    rows = [
        (code, line)
        for code in sorted(known)
        for line in (folder / f"{code}.txt").read_text("utf-8").split("\n")[:-1]
    ]
    text = "".join(f"{line}\n" for _, line in rows).encode()

    def report(name: str, answers: list[str], seconds: float) -> None:
        right = sum(code == answer for (code, _), answer in zip(rows, answers, strict=True))
        print(f"  {name:8}{100 * right / len(rows):7.2f}% {len(text) / 1e6 / seconds:8.2f} MB/s")

    print(f"{folder}, {len(known)} languages")
    builder = LanguageDetectorBuilder.from_languages(*known.values())
    lingua = builder.with_preloaded_language_models().build()
    start = time.process_time()
    answers = [code_of(lingua.detect_language_of(line)) for _, line in rows]
    report("lingua", answers, time.process_time() - start)

    start = children_seconds()
    command = [arsis, "--threads=1", "detect", "--lines", "--languages", ",".join(known)]
    output = subprocess.run(command, input=text * REPEATS, capture_output=True, check=True).stdout
    answers = [row.split("\t")[0] for row in output.decode().splitlines()[: len(rows)]]
    report("arsis", answers, (children_seconds() - start) / REPEATS)


if __name__ == "__main__":
    for name in sys.argv[2:]:
        compare(sys.argv[1], Path(name))
