"""Times `arsis generate` beside markovify: each learns a novel and writes 1,000 sentences.

Both use two words of context and refuse sentences that copy much of the novel. Our time is that of
the whole process; markovify's leaves out starting Python and importing.

Usage: generate.py ARSIS NOVEL.txt
"""

import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

import markovify  # type: ignore[import-untyped]

ROUNDS = 5
SENTENCES = 1000


def peer(novel: str, seed: int) -> tuple[float, list[str]]:
    random.seed(seed)
    start = time.process_time()
    model = markovify.Text(Path(novel).read_text(encoding="utf-8"), state_size=2)
    sentences: list[str] = []
    while len(sentences) < SENTENCES:
        if sentence := model.make_sentence():
            sentences.append(sentence)
    return time.process_time() - start, sentences


def ours(arsis: str, novel: str, seed: int) -> tuple[float, list[str]]:
    options = ["--order=3", "--novel", f"--count={SENTENCES}", f"--seed={seed}"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = subprocess.check_output([arsis, "generate", novel, *options], encoding="utf-8")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, text.splitlines()


def main(arsis: str, novel: str) -> None:
    rounds = [(peer(novel, seed), ours(arsis, novel, seed)) for seed in range(ROUNDS)]
    medians = []
    for name, runs in zip(["markovify", "arsis"], zip(*rounds, strict=True), strict=True):
        medians.append(statistics.median(seconds for seconds, _ in runs))
        words = statistics.mean(len(" ".join(sentences).split()) for _, sentences in runs)
        print(f"{name:12}{medians[-1]:8.3f} CPU s{words:10,.0f} words")
    print(f"arsis is {medians[0] / medians[1]:.0f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
