"""Writing a saved file's text as Markdown, with its maps beside it."""

from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.checking import sound
from generator.api.creatures import with_creatures
from generator.api.maps import print_maps
from generator.api.option_types import Names, PageOptions
from generator.api.printing import Written, chosen_documents, print_options
from generator.api.proofing import as_printed
from generator.files.look import dressed
from generator.files.writing import write_whole
from generator.model.adventure import Adventure
from generator.model.saving import KINDS, Saved

MAP_PIXELS = 40  # to a square: legible on a screen, and light enough for a notes app


@dressed
def print_markdown(
    saved: Saved, folder: str | PathLike[str], *, only: Names = None, **options: Unpack[PageOptions]
) -> list[Written]:
    """A file for each document of a kit, and a PNG for each map. `style` and `templates` have a bearing."""
    from generator.press.markdown import markdown

    names = chosen_documents(only)
    print_options(options)
    saved = with_creatures(saved) if isinstance(saved, Adventure) else saved
    sound(saved)
    maps: dict[str, list[Written]] = {}
    if isinstance(saved, Adventure):
        saved = as_printed(saved)
        names = [name for name in names if _has(saved, name)]
        for name in names:
            # With no GM, the players draw their own.
            if name == "module" or (name == "handouts" and saved.play != "solo"):
                maps[name] = print_maps(
                    saved, folder, format="png", player=name == "handouts", pixels=MAP_PIXELS, **options
                )
    else:
        kind = KINDS[type(saved)]
        names = ["cards" if kind == "deck" else kind]
    written = []
    for name in names:
        pictures = maps.get(name, [])
        words = markdown(name, saved, linked=name == "module", maps=[each.path.name for each in pictures])
        write_whole(Path(folder, f"{name}.md"), words.encode())
        written += [Written(Path(folder, f"{name}.md"), 1), *pictures]
    return written


def _has(adventure: Adventure, document: str) -> bool:
    cards = (
        adventure.piles
        or adventure.events
        or adventure.packets
        or any(item.card for area in adventure.areas().values() for item in area.items())
    )
    return bool(
        {"cards": cards, "merchant": adventure.merchant, "characters": adventure.characters}.get(
            document, True
        )
    )
