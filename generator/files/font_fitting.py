"""A user's typeface, set as wide as the one that it replaces.

Boxes on sheets and cards are sized for ours, which are narrow, and most typefaces would overflow them.
WeasyPrint has no size-adjust, so a copy gets a larger em, and is smaller wherever it is measured or drawn."""

import hashlib
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

from generator.files import cache
from generator.files.data import cache_folder
from generator.files.writing import write_whole

SAMPLE = "Three goblins, level 2, guard the north door (DC 15) and 1,000 gp."
LARGEST_EM = 16384
NAMES = (1, 4, 6, 16, 21)  # of the family and the face, in the name table


def fitted(theirs: dict[str, Path], ours: dict[str, Path]) -> dict[str, Path]:
    """All faces shrink alike, by what the widest needs. None grows."""
    excess = max(_width(path) / _width(ours.get(face, ours["regular"])) for face, path in theirs.items())
    return {face: _copied(path, max(1, excess)) for face, path in theirs.items()}


def _width(path: Path) -> float:
    with TTFont(path, lazy=True) as font:
        names, metrics = font.getBestCmap(), font["hmtx"].metrics
        widths = [metrics[names[ord(letter)]][0] for letter in SAMPLE if ord(letter) in names]
        return float(sum(widths) / len(widths) / font["head"].unitsPerEm)


def _copied(path: Path, excess: float) -> Path:
    content = path.read_bytes()
    name = hashlib.sha256(content + f" {excess:.4f}".encode()).hexdigest()[:24]
    copy = cache_folder() / "typefaces" / f"{name}{path.suffix.lower()}"
    if not copy.is_file() or hashlib.sha256(copy.read_bytes()).digest() != cache.recall(f"typefaces/{name}"):
        font, output = TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False), BytesIO()
        em = font["head"].unitsPerEm = min(round(font["head"].unitsPerEm * excess), LARGEST_EM)
        if "CFF " in font:
            font["CFF "].cff.topDictIndex[0].FontMatrix = [1 / em, 0, 0, 1 / em, 0, 0]
        # Under a name that the system favours, such as Arial, its roman would be chosen over our italic.
        for record in font["name"].names:
            if record.nameID in NAMES:
                record.string = f"Own-{name}"
        font.save(output)
        write_whole(copy, output.getvalue())
        cache.keep(f"typefaces/{name}", hashlib.sha256(output.getvalue()).digest())
    return copy
