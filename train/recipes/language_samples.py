"""Writes the samples from which the default language model is trained.

Usage: language_samples.py DATA FOLDER, where DATA/train holds a CODE.txt for each language to
name, and DATA/other one for each language to reject.

Each sample is that file, with text that makes up for what the file lacks. A medieval language gets
its own lines in other scribes' spellings, since its file may be one poet. Middle English and Old
French also get some of their descendants' text in old spelling, so that a word which their poets
lack is not taken for modern.
"""

import random
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

# Spellings that vary between scribes and editors, as pattern>replacement. C is a consonant.
VARIANTS = {
    "enm": r"i>y y>i sch>sh sh>sch þ>th ȝ>y ie(?=C)>ee (?<=C)e(?=C\b)>ee (?<=C)o(?=C\b)>oo"
    r" (?<=C)o(?=Ce\b)>oo ou>ow ow>ou on\b>oun an(?=[cdg])>aun (?<=\wC)e\b> (?<=\wC)\b>e"
    r" (?<=\wC)e\b>en ogh>ough (?<=\w)v>u is\b>es id\b>ed"
    r" (?<=[iy])h(?=[te])>gh ende\b>inge (?<=C)e(?=Ce\b)>ee e(?=r[ckt])>a ee>e oo>o k>kk ce\b>se"
    r" (?<=\wC)en\b>e ue\b>we (?<=C)u(?=[nm])>o",
    "fro": r"oi>ei ei>oi ou>o o(?=[rs]\b)>ou o(?=[nmr])>u eu>o z\b>s s\b>z qu(?=[ie])>k ch>c ai>e"
    r" en>an an>en ss>s ll>l l(?=e\b)>ll ie>e ié>é é>e ign>gn us\b>x i>y"
    r" e(?=[rs]e?\b)>è u(?=[nmr])>o (?<=\w)(?=é\b)>i al(?=C)>au au(?=C)>al c(?=[aou])>k ai>ei"
    r" (?<=[aeiou])s(?=[aeiou])>ss (?<=[aeiou])r(?=[aeiou])>rr (?<=[aeiou])l(?=[aeiou])>ll",
    "dum": r"gh>g g(?=[ei])>gh c(?=[aoulr])>k k>c ij>y ij>i y>i ae>a ee>e oe>o oo>oe ei>ey"
    r" (?<=\w)u(?=[aeio])>v \bv(?=C)>u \bj(?=C)>i sc(?!h)>sch \bs(?=[aeiou])>z",
}
# Each descendant, and how its spelling is made old.
DESCENDANTS = {
    "enm": (
        "eng",
        r"ea>ee i>y oa>oo (?<=\w\wC)\b>e (?<=\wC)s\b>es ly\b>liche ow>ou (?<=C)o(?=Ce\b)>oo"
        r" ion\b>ioun ck>kk an(?=[cdg])>aun ll\b>l ould>olde ough>ogh",
    ),
    "fro": (
        "fra",
        r"ais\b>oie ait\b>oit aient\b>oient ê>es ô>os î>is â>as \bé>es è>e é(?=\w)>e à>a eu>o"
        r" ou>o x\b>s s\b>z nn>n tt>t ph>f y>i ç>c ll>l en>an",
    ),
}
ANTIQUED_WORDS = 30_000

# The chance that a line follows a habit, and that it does so in a given place.
HABIT, PLACE = 0.4, 0.6


def respelled(text: str, rules: str, chance: float, rng: random.Random) -> str:
    """The text under each rule that has the chance."""
    for rule in rules.replace("C", "[bcdfgklmnprstv]").split():
        if rng.random() < chance:
            pattern, new = rule.split(">")
            text = re.sub(pattern, partial(now_and_then, new, rng), text)
    return text


def now_and_then(new: str, rng: random.Random, old: re.Match[str]) -> str:
    return new if rng.random() < PLACE else old[0]


def sample(data: Path, code: str) -> Iterator[str]:
    text, rng = (data / f"{code}.txt").read_text("utf-8"), random.Random(code)
    if code in DESCENDANTS:
        descendant, rules = DESCENDANTS[code]
        words = (data / f"{descendant}.txt").read_text("utf-8").split()[-ANTIQUED_WORDS:]
        yield respelled(" ".join(words), rules, 1, rng)
    for line in text.splitlines():
        yield line
        if code in VARIANTS:
            yield from (respelled(line, VARIANTS[code], HABIT, rng) for _ in range(2))


def write_named(data: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in (data / "train").glob("*.txt"):
        (folder / path.name).write_text("\n".join(sample(path.parent, path.stem)), "utf-8")


def main(data: Path, folder: Path) -> None:
    write_named(data, folder)
    for path in (data / "other").glob("*.txt"):
        (folder / f"und.{path.name}").write_bytes(path.read_bytes())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
