"""Saving a deck, a party or a market that has just been rolled."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.model.saving import Saved


def save_rolled(rolled: "Saved", out: Path | None, imprint: Path | None, force: bool) -> Path:
    """Gives it the imprint, and returns its folder. Blank sheets have no seed, and are not saved."""
    from generator.api.imprints import read_imprint
    from generator.api.saving import FILES, save_file
    from generator.files.writing import output_folder

    if imprint:
        rolled.imprint = read_imprint(imprint)
    folder = out or output_folder(f"{rolled.title} {rolled.seed or rolled.system}")
    if rolled.seed:
        save_file(rolled, folder / FILES[type(rolled)], force=force)
    return folder
