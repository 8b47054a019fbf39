"""Cuts assets/fonts out of Noto Sans CJK SC. Run it from the project's folder, as `make fonts` does."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

SOURCE = Path("/usr/share/fonts/opentype/noto")


def rows(encoding, first, last):
    """The letters in some rows of a national character set."""
    return "".join(bytes([row, cell]).decode(encoding, "ignore") for row in range(first, last + 1) for cell in range(0xA1, 0xFF))


letters = (
    rows("euc_kr", 0xB0, 0xC8)  # the 2,350 common Hangul
    + rows("gb2312", 0xB0, 0xD7)  # the 3,755 common Hanzi
    + rows("euc_kr", 0xA1, 0xA4)  # signs, full-width forms and jamo
    + rows("gb2312", 0xA1, 0xA5)  # punctuation, numerals and kana
    + "ー"
    + "".join(file.read_text("utf-8") for file in Path("assets/lang").iterdir())
)

for weight in "Regular", "Bold":
    collection = TTCollection(SOURCE / f"NotoSansCJK-{weight}.ttc", recalcTimestamp=False)
    font = next(font for font in collection if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, drop_tables=["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx", "DSIG"]))
    cutter.populate(text=letters)
    cutter.subset(font)
    font.save(f"assets/fonts/cjk-{weight.lower()}.otf")
