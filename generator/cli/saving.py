"""Saving what has just been rolled."""

import sys
import warnings
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.options import Values
from generator.cli.printing import planned

if TYPE_CHECKING:
    from generator.model.saving import Saved


@contextmanager
def seeded(seed: str | None) -> Iterator[str]:
    """Gives the seed to roll with. After Ctrl-C it shows one that we chose, so the roll can be repeated."""
    from generator.dice import fresh_seed

    chosen = fresh_seed() if seed is None else seed
    try:
        yield chosen
    except KeyboardInterrupt:
        if seed is None:
            print(f"To roll the same again, add --seed {chosen}", file=sys.stderr)
        raise


def folder_for(rolled: "Saved", out: Path | None, force: bool, name: str = "") -> Path:
    """Returns `out`, or else a folder named for it that holds no other work."""
    from generator.output.folder import default_folder
    from generator.output.works import work_of

    return out or default_folder(name or rolled.title, lambda folder: work_of(rolled), force)


def save_all(
    kits: "Mapping[Path, Saved]",
    imprint: Path | None,
    only: Sequence[str],
    printing: Values | None,
    force: bool,
) -> None:
    """Saves each in its folder with the imprint, unless anything that is then to be printed is refused."""
    from generator.api.imprints import read_imprint
    from generator.api.saving import save_files
    from generator.model.saving import file_name

    publisher = read_imprint(imprint) if imprint else None
    for saved in kits.values():
        saved.imprint = publisher or saved.imprint
    # Blank sheets have no seed, and are not saved.
    files = {folder / file_name(saved): saved for folder, saved in kits.items() if saved.seed}
    save_files(files, force, lambda saved: planned(saved, only, printing) if printing else [])


def save_rolled(
    rolled: "Saved", out: Path | None, imprint: Path | None, printing: Values | None, force: bool
) -> Path:
    """Saves a deck, a party or a market, and returns its folder."""
    folder = folder_for(rolled, out, force, f"{rolled.title} {rolled.seed or rolled.system}")
    save_all({folder: rolled}, imprint, (), printing, force)
    return folder


def warn_of_other_parts(folder: Path, parts: Container[Path]) -> None:
    """Names the parts of an earlier campaign that a forced run has left beside its own."""
    from generator.output.folder import listed

    found = sorted(file.parent for file in folder.glob("[0-9]*-*/adventure.yaml"))
    others = [f"{part.name}/" for part in found if part not in parts]
    if others and (folder / "campaign.yaml").exists():
        warnings.warn(f"{folder} also holds {listed(others)}, of another campaign.", stacklevel=1)
