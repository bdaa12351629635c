"""Running the command, respelling text, and holding figures to their bounds."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path

ARSIS, DATA = sys.argv[1], Path(sys.argv[2])
failures: list[str] = []


def run(arguments: str, lines: list[str]) -> list[str]:
    text = "".join(f"{line}\n" for line in lines).encode()
    command = [ARSIS, *arguments.split(), "--input-format=lines"]
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True).stdout
    return output.decode().split("\n")[:-1]


def lines_of(path: Path) -> list[str]:
    return path.read_text("utf-8").split("\n")[:-1]


def percent(results: list[bool]) -> float:
    return 100 * sum(results) / len(results)


def hold(name: str, figure: float, least: float = 0, most: float = 100) -> None:
    is_held = least <= figure <= most
    print(f"{name:64}{figure:7.2f}{'' if is_held else f'  is outside {least} to {most}'}")
    failures.extend([] if is_held else [name])


def finish() -> None:
    sys.exit(f"failed: {'; '.join(failures)}" if failures else 0)


def shortened(line: str) -> str:
    """Cut at the first word end from 30 characters on."""
    return line[:30] + line[30:].partition(" ")[0]


def bare(text: str) -> str:
    """With no diacritics."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def monotonic(text: str) -> str:
    """Greek with one accent, no breathings, and no accent on a word of one syllable."""
    text = re.sub("[\u0304\u0306\u0313\u0314\u0345]", "", unicodedata.normalize("NFD", text))
    text = re.sub("[\u0300\u0342]", "\u0301", text)
    consonants, letter = "[βγδζθκλμνξπρσςτφχψ]*", "[\\w\u0300-\u036f]"
    syllable = f"(?i)(?<!{letter})({consonants}[αεηιουω][ιυ]?)\u0301(?={consonants}(?!{letter}))"
    return unicodedata.normalize("NFC", re.sub(syllable, r"\1", text))
