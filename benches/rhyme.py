"""Times `arsis rhyme` beside RhymeTagger, and shows its time and memory at ten times the size.

Usage: rhyme.py ARSIS GOLD.tsv [--no-peer]. The peer takes about a minute.
"""

import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from stanzas import Poem, Stanza, as_text, read_gold


def peer_seconds(poems: list[Poem]) -> float:
    """RhymeTagger learns and tags on spelling, which spares it the time of eSpeak."""
    nltk = import_module("nltk")
    texts = [[[{"text": it, "ipa": it} for it in one.words] for one in poem] for poem in poems]
    # A verse needs no dividing into sentences, so NLTK's model for that need not be fetched.
    tokenize = partial(nltk.tokenize.word_tokenize, preserve_line=True)
    with patch("nltk.data.find"), patch("nltk.tokenize.word_tokenize", tokenize):
        tagger = import_module("rhymetagger").RhymeTagger()
        start = time.process_time()
        tagger.new_model(lang="en", transcribed=True, stanza_limit=True, verbose=False)
        for text in texts:
            tagger.add_to_model(text)
        tagger.train_model()
        for text in texts:
            tagger.tag(text, transcribed=True, output_format=3)
        return time.process_time() - start


def cost(arsis: str, poems: list[Poem], output: str, rounds: int) -> tuple[float, float]:
    """The median of the command's CPU seconds, with its peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "poems.txt")
        path.write_text(as_text(poems), encoding="utf-8")
        command = ["time", "--format", "%U %S %M", arsis, "rhyme", "--format", output, str(path)]
        costs = []
        for _ in range(rounds):
            run = subprocess.run(command, capture_output=True, check=True)
            user, system, kilobytes = map(float, run.stderr.split())
            costs.append((user + system, kilobytes / 1000))
        return sorted(costs)[rounds // 2]


def respelled(poems: list[Poem], seed: int) -> list[Poem]:
    """The poems with their consonants shuffled, so that the vocabulary grows with the corpus."""
    letters = "bcdfghklmnprstvw"
    cipher = str.maketrans(letters, "".join(random.Random(seed).sample(letters, len(letters))))
    return [[Stanza([it.translate(cipher) for it in s.words], []) for s in poem] for poem in poems]


def main(arsis: str, table: str, *options: str) -> None:
    poems = read_gold(Path(table))
    ciphers = [poem for seed in range(10) for poem in respelled(poems, seed)]
    for name, corpus, output, rounds in [
        ("ten copies", 10 * poems, "schemes", 1),
        ("ten ciphers", ciphers, "schemes", 1),
        ("the corpus", poems, "html", 3),
        ("the corpus", poems, "schemes", 5),
    ]:
        seconds, peak = cost(arsis, corpus, output, rounds)
        print(f"{name:12}{output:8}{seconds:8.2f} CPU s{peak:8.1f} MB")
    if "--no-peer" not in options:
        peer = peer_seconds(poems)
        print(f"RhymeTagger: {peer:.1f} CPU s, {peer / seconds:.0f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
