"""Lets an accent sit on any letter, as in f̂ and θ̂. Inter places them only on some. Run by subset-font."""

import sys
import unicodedata
from typing import Any

from fontTools.otlLib import builder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont


def bounds(font: TTFont, glyph: str) -> Any:
    pen = BoundsPen(font.getGlyphSet())
    font.getGlyphSet()[glyph].draw(pen)
    return pen.bounds


def main(path: str) -> None:
    font: Any = TTFont(path, recalcTimestamp=False)
    accents, letters, gap = {}, {}, font["head"].unitsPerEm // 16
    for code, glyph in font.getBestCmap().items():
        if unicodedata.combining(chr(code)):
            left, bottom, right, _ = bounds(font, glyph)
            accents[glyph] = (0, builder.buildAnchor(round((left + right) / 2), round(bottom)))
        elif chr(code).isalpha():
            left, _, right, top = bounds(font, glyph)
            letters[glyph] = {0: builder.buildAnchor(round((left + right) / 2), round(top) + gap)}
    table = font["GPOS"].table
    lookups = table.LookupList.Lookup
    lookups.append(builder.buildLookup([builder.buildMarkBasePosSubtable(accents, letters, font.getReverseGlyphMap())]))
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "mark":
            record.Feature.LookupListIndex = [len(lookups) - 1]
    font.save(path)


if __name__ == "__main__":
    main(sys.argv[1])
