"""A publisher's imprint from a file of its own, and what a publisher should be told."""

import warnings
from pathlib import Path

from generator.files.reading import read_yaml
from generator.files.schema import convert
from generator.model.adventure import Credits
from generator.model.imprint import PICTURES, SECTION_15, Imprint
from generator.press.options import PrintOptions


def read_imprint(file: Path, *, renamed: bool = True) -> Imprint:
    """The file is the imprint, or has one under `imprint:`, as a catalogue does.

    Its pictures are `renamed` as they will be saved in a kit."""
    data = read_yaml(file)
    trail = ["imprint"] if isinstance(data, dict) and "imprint" in data else []
    imprint = convert(Imprint, data["imprint"] if trail else data, file, trail)
    imprint.read_pictures(file, trail)
    for key in PICTURES if renamed else ():
        if content := imprint.picture(key):
            imprint.give_picture(key, content)
    return imprint


def warn_the_publisher(credits: Credits, imprint: Imprint, how: PrintOptions) -> None:
    """Only of what goes to the press: a GM's own copy needs no one's leave."""
    if how.edition != "press":
        return
    for title in credits.unlicensed:
        warnings.warn(
            f"This uses the rules of {title}, whose source grants no licence. "
            "Before you publish it, read docs/licensing.md and ask that source's author.",
            stacklevel=1,
        )
    is_open = any(SECTION_15 in notice.text for notice in credits.notices)
    if is_open and (imprint.publisher or imprint.copyright) and not imprint.section_15:
        warnings.warn(
            "The imprint has no section_15. The Open Game License asks for your title, year and name there, "
            "if you add Open Game Content of your own.",
            stacklevel=1,
        )
