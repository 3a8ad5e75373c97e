"""Sets Hebrew and Arabic in their reading order.

Pango orders the letters of one run of type, but WeasyPrint lays the runs of a line all one way. So each
paragraph is given a direction, and so is any stretch of the other direction that has emphasis in it."""

import re
from html import unescape
from itertools import groupby
from unicodedata import bidirectional, category

from markupsafe import Markup, escape

from generator.press.prose import RIGHT_TO_LEFT

LABEL = re.compile(r"\*\*([^*]+[:?])\*\* (.*)", re.DOTALL)
ICON = re.compile("[\ue000-\uf8ff]")
RIGHT_TO_LEFT_MARK = "\u200f"

Letter = tuple[str, tuple[str, ...]]  # with the start tags round it


def direction(text: str) -> str:
    """The class "rtl" if most words run from right to left. The first word settles a tie. In a labelled
    line, either half is enough, since headings are often in another language than the cells."""
    if not RIGHT_TO_LEFT.search(text):
        return ""
    if labelled := LABEL.fullmatch(text):
        return direction(labelled[1]) or direction(labelled[2])
    words = [bool(RIGHT_TO_LEFT.search(word)) for word in text.split() if any(map(str.isalpha, word))]
    return "rtl" if words and 2 * sum(words) + words[0] > len(words) else ""


def in_order(html: Markup, way: str) -> Markup:
    """A paragraph's HTML, ready to be laid out in the direction that it has."""
    if not RIGHT_TO_LEFT.search(html):
        return html
    # An icon counts as a Latin letter, and would draw the figure after it to the wrong side.
    letters = _letters(ICON.sub(rf"\g<0>{RIGHT_TO_LEFT_MARK}", html) if way else html)
    kinds = "".join(_kind(letter[0]) for letter, _ in letters)
    pieces, done = [], 0
    for found in re.finditer("(?<!0)0*+L(?:[^R]*L)?(?:[^RL]*0)?" if way else "R(?:[^L]*[R0])?", kinds):
        stretch = letters[found.start() : found.end()]
        if len({tags for _, tags in stretch}) > 1:
            pieces += [_html(letters[done : found.start()]), f'<span class="{"ltr" if way else "rtl"}">']
            pieces += [_html(stretch), "</span>"]
            done = found.end()
    return Markup("".join([*pieces, _html(letters[done:])]))


def _kind(letter: str) -> str:
    kind = "" if category(letter) == "Co" else bidirectional(letter)
    return {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}.get(kind, " ")


def _letters(html: str) -> list[Letter]:
    """A vowel mark stays with its letter."""
    letters: list[Letter] = []
    tags: tuple[str, ...] = ()
    for piece in re.split("(<[^>]*>)", html):
        if piece.startswith("<"):
            tags = tags[:-1] if piece.startswith("</") else (*tags, piece)
            continue
        for sign in unescape(piece):
            if letters and category(sign) == "Mn":
                letters[-1] = (letters[-1][0] + sign, letters[-1][1])
            else:
                letters.append((sign, tags))
    return letters


def _html(letters: list[Letter]) -> str:
    return "".join(
        "".join(tags)
        + str(escape("".join(letter for letter, _ in run)))
        + "".join(f"</{tag[1:-1].split()[0]}>" for tag in reversed(tags))
        for tags, run in groupby(letters, lambda letter: letter[1])
    )
