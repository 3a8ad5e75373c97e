"""Writing a saved file's text as Markdown, with its maps beside it."""

from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.checking import sound
from generator.api.contents import maps_in, markdown_documents
from generator.api.maps import map_images
from generator.api.option_types import Names, PageOptions
from generator.api.printing import Written, print_options
from generator.api.proofing import as_printed, with_creatures
from generator.files.look import in_chosen_look
from generator.model.adventure import Adventure
from generator.model.saving import Saved
from generator.output.folder import writing
from generator.output.works import work_of

MAP_PIXELS = 40  # to a square: legible on a screen, and light enough for a notes app


@in_chosen_look
def print_markdown(
    saved: Saved,
    folder: str | PathLike[str],
    *,
    only: Names = None,
    force: bool = False,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """Writes a file for each document, and a PNG for each map. `style` and `templates` have a bearing."""
    from generator.press.markdown import markdown

    how, work = print_options(options), work_of(saved)
    saved = with_creatures(saved) if isinstance(saved, Adventure) else saved
    sound(saved)
    saved = as_printed(saved) if isinstance(saved, Adventure) else saved
    maps = {name: maps_in(name, saved) for name in markdown_documents(saved, only)}
    written = []
    with writing(
        Path(folder), work, [each for name in maps for each in (f"{name}.md", *maps[name])], force
    ) as out:
        for name in maps:
            images = {}
            if maps[name] and isinstance(saved, Adventure):
                drawn = map_images(saved, "png", name == "handouts", False, MAP_PIXELS, how.style)
                images = {maps[name][floor - 1]: image for floor, image in drawn}
            words = markdown(name, saved, linked=name == "module", maps=list(images))
            files = {f"{name}.md": words.encode()} | images
            written += [Written(out.add(*file), 1) for file in files.items()]
    return written
