"""Fetching the stat block of a creature that a GM has typed in."""

from collections.abc import Iterable
from difflib import get_close_matches

from generator.api.option_types import Folders, folders
from generator.engine.games import SYSTEMS, open_rules
from generator.files.writing import slug
from generator.game.request import Request
from generator.model.adventure import Adventure
from generator.model.pieces import StatBlock
from generator.tables import Library, load_library

MOST_NEAR = 8


def with_creatures(adventure: Adventure, tables: Folders = None) -> Adventure:
    """Itself, or a copy with the stat blocks that it lacks. "Dire Wolf" will do for dire-wolf."""
    missing = [key for key in adventure.cited() if key not in adventure.creatures]
    if not missing or adventure.system not in SYSTEMS:
        return adventure
    library, creatures = load_library(*folders(tables)), dict(adventure.creatures)
    known = _blocks(library, adventure, [*missing, *map(slug, missing)]) | creatures
    creatures |= {key: block for key in missing if (block := known.get(key) or known.get(slug(key)))}
    for key in [key for key in missing if key not in creatures][:1]:
        # It will be reported, with the nearest of the file's ids. So put the likely ones there.
        creatures = _blocks(library, adventure, _near(library, slug(key), adventure.level)) | creatures
    return adventure.model_copy(update={"creatures": creatures})


def _near(library: Library, typed: str, level: int) -> list[str]:
    """Any catalogue might be a bestiary, and some list a creature once for all its levels."""
    keys = {row.key for table_id in library.ids for row in library.table(table_id).rows if row.key}
    return [
        each for key in get_close_matches(typed, sorted(keys), MOST_NEAR) for each in (key, f"{key}-{level}")
    ]


def _blocks(library: Library, adventure: Adventure, keys: Iterable[str]) -> dict[str, StatBlock]:
    """Those that the game knows."""
    rules = open_rules(library, Request(adventure.seed, adventure.system))
    return {key: block for key in keys if (block := rules.stat_block(key, adventure.level))}
