"""The room that text will need, estimated from the fonts' own widths."""

import math
import re
from collections.abc import Sequence

from fontTools.ttLib import TTFont

from generator.files.look import per_look
from generator.files.typefaces import typefaces
from generator.model.designs import EMPHASIS_JOINER
from generator.model.pieces import AREA_REFERENCE
from generator.press.prose import RIGHT_TO_LEFT, UNBROKEN

FACES = {
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold-italic",
}
LINING_FIGURES = (".lf", ".LP")
JOINED = 0.7  # Arabic letters are this much narrower in a word than alone


@per_look(32)
def _advances(role: str, face: str) -> dict[str, float]:
    faces = typefaces()[role].faces
    with TTFont(faces.get(face, faces["regular"]), lazy=True) as font:
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {
            chr(code): next(metrics[name + end][0] for end in (*LINING_FIGURES, "") if name + end in metrics)
            / em
            for code, name in font.getBestCmap().items()
        }


def _other_width(letter: str, face: str) -> float:
    """Of a letter that a role's own typeface lacks."""
    if RIGHT_TO_LEFT.match(letter):
        return _advances("hebrew", face).get(
            letter, JOINED * _advances("arabic", face).get(letter, 1 / JOINED)
        )
    return letter != EMPHASIS_JOINER


@per_look(8192)
def word_widths(
    text: str, role: str = "label", bold: bool = False, italic: bool = False
) -> tuple[float, ...]:
    """In ems. A letter that our typefaces lack counts as a full one."""
    widths = [0.0]
    for run in re.split(r"(\\[\\*_]|\*\*?| +)", UNBROKEN.sub("\u00a0", AREA_REFERENCE.sub("**000**", text))):
        if run in ("*", "**"):
            bold, italic = bold ^ (run == "**"), italic ^ (run == "*")
        elif run.startswith(" "):
            widths.append(0)
        else:
            advances = _advances(role, face := FACES[bold, italic])
            letters = run[1:] if run in ("\\\\", "\\*", "\\_") else run
            widths[-1] += sum(
                advances[each] if each in advances else _other_width(each, face) for each in letters
            )
    return tuple(widths)


def line_width(words: Sequence[float], role: str = "label") -> float:
    return sum(words) + _advances(role, "regular")[" "] * (len(words) - 1)


def line_count(words: Sequence[float], width: float, role: str = "label") -> int:
    """How many lines, `width` ems long, the words wrap to."""
    space = _advances(role, "regular")[" "]
    lines, used = 1, -space
    for word in words:
        if used > 0 and used + space + word > width:
            lines, used = lines + 1, -space
        used += space + word
        if used > width:
            lines, used = lines + math.floor(used / width), used % width
    return lines


def broken(text: str, width: float) -> str | None:
    """The text with its lines already ended, which spares the typesetter half its work. None if it has a
    word too long for a line, or a letter of unknown width."""
    advances, widths = _advances("label", "regular"), word_widths(text)
    words = re.split(" +", UNBROKEN.sub("\u00a0", text))
    if max(widths) > width or len(words) != len(widths) or not advances.keys() >= set(text):
        return None
    pieces, used = [words[0]], widths[0]
    for word, needs in zip(words[1:], widths[1:], strict=True):
        fits = used + advances[" "] + needs <= width
        pieces += [" " if fits else "\n", word]
        used = used + advances[" "] + needs if fits else needs
    return "".join(pieces)


def column_widths(least: Sequence[float], most: Sequence[float], width: float) -> list[float]:
    """Shares a width among columns, given each one's longest word and longest cell."""
    if sum(most) <= width:
        return [wanted + (width - sum(most)) / len(most) for wanted in most]
    if sum(least) >= width:
        return [needed * width / sum(least) for needed in least]
    # A column of short cells stays on one line, if the others can spare the room.
    unwrapped = [
        high if high < width / (len(most) + 1) else low for low, high in zip(least, most, strict=True)
    ]
    least = unwrapped if sum(unwrapped) < width else least
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
