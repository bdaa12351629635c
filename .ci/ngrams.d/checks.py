"""What the checks of `letters` and `generate` share."""

import subprocess
import sys


def arsis(*arguments: object, text: str = "") -> list[str]:
    """The lines that the command, which is the script's first argument, prints."""
    command = [sys.argv[1], *map(str, arguments)]
    return subprocess.check_output(command, input=text, encoding="utf-8").splitlines()


def require(name: str, outcomes: list[bool], floor: float) -> None:
    """Prints the percentage of outcomes that are true, and fails if it is below the floor."""
    percent = 100 * sum(outcomes) / len(outcomes)
    print(f"{name:64}{percent:6.1f}% of {len(outcomes):,}")
    if percent < floor:
        sys.exit(f"that is below {floor}%")
