"""Writes view/font.css: the Greek of Gentium Plus 6.101, renamed as its licence requires.

Usage: font.py GentiumPlus-Regular.ttf
It needs fonttools and brotli. Debian has the font in fonts-sil-gentiumplus.
"""

import base64
import io
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

NAME = "Arsis Greek"
PUNCTUATION = " !\"'()*,-./:;<>?[]^_{}«·»ʹʼ‘’“”–—†…⟦⟧⟨⟩"
DIACRITICS = "\u0300\u0301\u0304\u0306\u0308\u0313\u0314\u0323\u0342\u0343\u0344\u0345"
LETTERS = [0x37E, *range(0x384, 0x3CF), 0x3D0, 0x3DC, 0x3DD, 0x3F2, 0x3F9, *range(0x1F00, 0x2000)]
COPYRIGHT, FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME, LICENCE_URL = 0, 1, 2, 4, 6, 14


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(
        layout_features=["ccmp", "kern", "mark", "mkmk"],
        hinting=False,
        name_IDs=[COPYRIGHT, FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME, LICENCE_URL],
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LETTERS, text=PUNCTUATION + DIACRITICS)
    subsetter.subset(font)
    names = {FAMILY: NAME, FULL_NAME: NAME, POSTSCRIPT_NAME: NAME.replace(" ", "")}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font.flavor, packed = "woff2", io.BytesIO()
    font.save(packed)
    data = base64.b64encode(packed.getvalue()).decode()
    Path(__file__).with_name("view").joinpath("font.css").write_text(
        "/* A subset of Gentium Plus, copyright (c) 2003-2022 SIL International, with Reserved Font"
        ' Names "Gentium" and "SIL".\n'
        "   It is under the SIL Open Font License 1.1. */\n"
        f'@font-face {{ font-family: "{NAME}"; src: url(data:font/woff2;base64,{data}); }}\n'
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
