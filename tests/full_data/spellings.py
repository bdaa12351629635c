"""Lines as other editors would print them."""

import re
import unicodedata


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
