"""Scansions as HTML, for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._scansion import Scansion
    from ._values import Syllable

MAX_LINES = 100
SYLLABLE_STYLE = "display:inline-block;white-space:pre;line-height:1.2"
# A mark takes no width of its own, lest it push a word's syllables apart.
MARK_STYLE = "display:flex;justify-content:center;width:0;min-width:100%;font-size:.6em"


def table(scansions: Sequence[Scansion]) -> str:
    """A row for each verse, with a mark above each syllable."""
    rows = [_row(scansion) for scansion in scansions[:MAX_LINES]]
    if len(scansions) > MAX_LINES:
        rows.append(f'<tr><td colspan="2">and {len(scansions) - MAX_LINES} more lines</td></tr>')
    # These classes keep a notebook from setting a `$` of the text as mathematics.
    return f'<table class="tex2jax_ignore mathjax_ignore">{"".join(rows)}</table>'


def _row(scansion: Scansion) -> str:
    verse, written, text = "", 0, scansion.text
    starts = [0, *accumulate(map(len, scansion.runs))]
    # Names and numbers stand between the syllables.
    for syllable in scansion.syllables:
        start = starts[syllable.span.start_run] + syllable.span.start
        verse += escape(text[written:start]) + _syllable(syllable)
        written = start + len(syllable.text)
    verse += escape(text[written:])
    notes = {"scans": scansion.metre, "not-greek": ""}
    note = notes.get(scansion.status, f"{scansion.metre}: {scansion.status.replace('-', ' ')}")
    return (
        f'<tr><td lang="grc" style="text-align:left;font-size:1.3em">{verse}</td>'
        f'<td style="text-align:left;vertical-align:bottom;padding-left:2em">{escape(note)}</td>'
        "</tr>"
    )


def _syllable(syllable: Syllable) -> str:
    mark = "–" if syllable.weight == "heavy" else "◡"
    text = escape(syllable.text.rstrip("\r\n"))
    title = ", ".join([syllable.weight, *syllable.licences])
    above = f'<span style="{MARK_STYLE}">{mark}</span>'
    return f'<span title="{escape(title)}" style="{SYLLABLE_STYLE}">{above}{text}</span>'
