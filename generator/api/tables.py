"""The tables that a request rolls on: shipped, the user's own, and pinned."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from generator.errors import OptionError, TableError, suggest
from generator.systems import find_system
from generator.systems.request import Request
from generator.tables import Library, load_library
from generator.tables.own import OwnLibrary

Folders = str | PathLike[str] | Sequence[str | PathLike[str]] | None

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
MOST_NAMED = 3


def folders(tables: Folders) -> tuple[Path, ...]:
    """`tables=` is one folder or several."""
    given = [tables] if isinstance(tables, str | PathLike) else tables or ()
    if not isinstance(given, Sequence) or not all(isinstance(each, str | PathLike) for each in given):
        raise OptionError("'tables' must be a folder or a list of folders.", "Give their paths.")
    return tuple(map(Path, given))


@contextmanager
def open_tables(request: Request) -> Iterator[Library]:
    """Roll inside this, so that a fault in the user's tables is reported as one, and an idle --set too."""
    library = load_library(*request.tables).pinned(request.set, request.system)
    with blaming_own(library):
        if isinstance(library, OwnLibrary):
            _warn_of_idle(library)
            # A mistake should show at once, and not only on the seed that happens to roll it.
            find_system(request.system).check_tables(library.pinned(()))
            library.read.clear()
        yield library
    library.check_pins()


@contextmanager
def blaming_own(library: Library) -> Iterator[None]:
    try:
        yield
    except (*SURPRISES, StopIteration) as error:
        if not isinstance(library, OwnLibrary) or not library.own:
            raise
        *others, suspect = list(library.read or library.own)[-MOST_NAMED:]
        detail = f" ({error.args[0]})" if error.args and len(str(error.args[0])) < 80 else ""
        also = f" If it is sound, look at {' and '.join(others[::-1])}." if others else ""
        raise library.own[suspect].fault(
            f"The rules could not use a result of your tables{detail}; the last one read was {suspect}.",
            f"Keep to the kind of result that `delvepress tables show {suspect}` lists.{also}",
        ) from error


def idle_note(library: OwnLibrary, table_id: str) -> TableError:
    folder, _, name = table_id.partition("/")
    ids = library.under.ids
    alike = [each for each in ids if each.partition("/")[2] == name]
    near = suggest(table_id, ids) if folder in library.under.manifests else ""
    remedy = f"To change the shipped one, call it {' or '.join(alike)}." if alike else near
    return library.own[table_id].fault(
        f"No game rolls on {table_id}.",
        remedy if alike or near.endswith("?") else "Give it a shipped table's id, or refer to it from one.",
    )


def _warn_of_idle(library: OwnLibrary) -> None:
    """A folder may hold tables for `roll` alone, so only a likely slip is worth a word."""
    idle = library.idle()
    slips = [each for each in idle if each.partition("/")[0] in library.under.manifests]
    for table_id in slips[:MOST_NAMED] or idle[:1] * (len(idle) == len(library.own)):
        warnings.warn(str(idle_note(library, table_id)), stacklevel=2)
