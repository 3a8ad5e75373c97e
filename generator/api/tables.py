"""The tables that a request rolls on: shipped, the user's own, and pinned."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from generator.dice import is_dice
from generator.engine.games import check_tables, find_game
from generator.game.request import Request
from generator.tables import Library, load_library
from generator.tables.amending import meant_by
from generator.tables.own import OwnLibrary
from generator.tables.references import REFERENCE

# What a game's rules raise when a table gives them a result that they have no rule for.
SURPRISES = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    RuntimeError,
)
MAX_NAMED = 3
LEAST_PATIENCE, PATIENCE_A_ROOM, ROOMS_AN_HOUR = 50_000, 1000, 15  # rolls on one table


@contextmanager
def open_tables(request: Request) -> Iterator[Library]:
    """Roll inside this, so that a fault in the user's tables is reported as one, and an idle --set too."""
    find_game(request.system)
    library = load_library(*request.tables).pinned(request.set, request.system)
    with blaming_own(library):
        if isinstance(library, OwnLibrary):
            warn_of_slips(library, must_matter=True)
            # A mistake should show at once, and not only on the seed that happens to roll it.
            check_tables(library.pinned(()), request.system)
            library.read.clear()
            rooms = request.rooms or (request.hours or 1) * ROOMS_AN_HOUR
            library.patience = LEAST_PATIENCE + round(PATIENCE_A_ROOM * rooms)
        yield library
    library.check_pins()


@contextmanager
def blaming_own(library: Library) -> Iterator[None]:
    try:
        yield
    except (*SURPRISES, StopIteration) as error:
        if not isinstance(library, OwnLibrary) or not library.own:
            raise
        *others, suspect = list(library.read or library.own)[-MAX_NAMED:]
        detail = f" ({error.args[0]})" if error.args and len(str(error.args[0])) < 80 else ""
        also = f" If it is sound, look at {' and '.join(others[::-1])}." if others else ""
        raise library.own[suspect].fault(
            f"The rules could not use a result of your tables{detail}; the last one read was {suspect}.",
            f"Keep to the kind of result that `delvepress tables show {suspect}` lists.{also}",
        ) from error


def idle_note(library: OwnLibrary, table_id: str) -> str:
    meant = meant_by(table_id, library.under.ids)
    is_near = meant.endswith("?") and (_is_a_slip(library, table_id) or table_id.partition("/")[2] in meant)
    remedy = meant if is_near else "For that, give it a shipped table's id, or refer to it from one."
    return str(library.own[table_id].fault(f"No game rolls on {table_id}.", remedy))


def _is_a_slip(library: OwnLibrary, table_id: str) -> bool:
    """A folder may hold tables for `roll` alone, but hardly in a game's name, or a second bestiary."""
    folder, _, name = table_id.partition("/")
    is_namesake = any(each.partition("/")[2] == name for each in library.under.ids)
    return folder in library.under.manifests or (is_namesake and bool(library.table(table_id).rows[0].key))


def warn_of_slips(library: OwnLibrary, *, must_matter: bool) -> None:
    idle = library.idle()
    slips = [each for each in idle if _is_a_slip(library, each)]
    for table_id in slips[:MAX_NAMED] or idle[:1] * (must_matter and len(idle) == len(library.own)):
        warnings.warn(idle_note(library, table_id), stacklevel=2)


def warn_of_unrolled(text: str) -> None:
    """Prose is chosen as it is written, so dice in it would be printed in their brackets."""
    for name in dict.fromkeys(REFERENCE.findall(text)):
        if is_dice(name) or re.fullmatch(r"[\w-]+/[\w-]+", name):
            cause = (
                f"<{name}> is in a table whose rows are chosen, not rolled, so it is printed as it stands."
            )
            warnings.warn(f"{cause} Write the dice plainly, or use a {{blank}}.", stacklevel=2)
