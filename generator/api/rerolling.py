"""Changing one part of an adventure, in memory or in its saved file."""

import re
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal, cast, get_args

from generator.api.checking import find_faults, playable
from generator.api.option_types import Folders, folders
from generator.api.proofing import with_creatures
from generator.api.saving import load_adventure, refuse_faulty, saved_file
from generator.api.tables import blaming_own
from generator.errors import (
    AdventureError,
    DelvepressError,
    FileError,
    OptionError,
    TableError,
    chosen,
    suggest,
)
from generator.files.patching import encoding_of, patched
from generator.files.text import read_bytes, read_text
from generator.files.writing import refuse_unwritable, write_whole
from generator.floorplan.brief import Size
from generator.game.procedure import AnyProcedure
from generator.game.request import Request, check_name
from generator.model.adventure import Adventure
from generator.model.props import Direction
from generator.model.saving import read_saved, saved_data, with_new_comments, written_data
from generator.output.folder import OutputFolder, locked
from generator.output.works import work_of
from generator.rerolling.adding import attach_room
from generator.rerolling.reroller import Reroller, reopen
from generator.rerolling.ties import update_cast
from generator.rerolling.villain import reroll_villain
from generator.tables import load_library

Only = Literal["encounter", "treasure", "text", "title", "villain"]
Rooms = str | int | Iterable[str | int] | None


def save_changes(file: Path, raw: bytes, before: Adventure, after: Adventure) -> Path:
    """Writes only what differs between the two, and returns the backup.

    `before` is the file as it was loaded, and `raw` its bytes then."""
    if file.read_bytes() != raw:
        raise FileError(
            "It was changed during the reroll, and is left as it is.", "Run the command again.", file=file
        )
    old, new = _written_in(file), saved_data(after)
    # A stat block that was fetched for a creature that the GM typed in need not be written down.
    for key in before.creatures.keys() - old.get("creatures", {}).keys():
        del new["creatures"][key]
    if not new.get("creatures"):
        new.pop("creatures", None)
    text = read_text(file)
    content = patched(raw, text, old, new)
    if old["format"] != new["format"]:
        mark, encoding = encoding_of(raw, text)
        content = mark + with_new_comments(content.removeprefix(mark).decode(encoding)).encode(encoding)
    if not _reads_as(content, new):
        raise FileError(
            "The lines to be changed share an anchor with others, so nothing was changed.",
            "Write out the & and * of that part in full.",
            file=file,
        )
    backup = _next_backup(file)
    write_whole(backup, raw, like=file)
    write_whole(file.resolve(), content)
    return backup


def _data_in(file: Path) -> dict[str, Any]:
    with warnings.catch_warnings(action="ignore"):  # they were given when it was loaded
        return saved_data(read_saved(file))


def _written_in(file: Path) -> dict[str, Any]:
    with warnings.catch_warnings(action="ignore"):
        return written_data(file)


def _reads_as(content: bytes, data: object) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "trial.yaml")
        write_whole(trial, content)
        try:
            return _data_in(trial) == data
        except DelvepressError:
            return False


def _next_backup(file: Path) -> Path:
    """Each has a higher number than the last, so that none is ever lost."""
    pattern = re.compile(rf"{re.escape(file.name)}\.(\d+)\.bak")
    numbers = [int(found[1]) for path in file.parent.iterdir() if (found := pattern.fullmatch(path.name))]
    return file.with_name(f"{file.name}.{max(numbers, default=0) + 1}.bak")


@dataclass(frozen=True)
class Changed:
    before: Adventure
    after: Adventure
    backup: Path
    outdated: tuple[str, ...] = ()  # the files beside it that still show it as it was


def reroll(
    adventure: Adventure,
    room: Rooms = None,
    *,
    floor: int | None = None,
    only: Only | None = None,
    villain: str | None = None,
    villain_kind: str | None = None,
    tables: Folders = None,
    progress: Callable[[str], None] = lambda doing: None,
) -> Adventure:
    """A copy with a new stock for `room` (one id or several) or for `floor`, or a new title or villain.

    The same adventure always gives the same result, and that result gives another."""
    part = _read_part(only)
    for flag, name in (("--villain", villain), ("--villain-kind", villain_kind)):
        check_name(flag, name)
        if name and (part := part or "villain") != "villain":
            raise OptionError(f"{flag} does not go with --only {part}.", "Give only one.")
    area_ids = _choose_areas(adventure, room, floor, part)
    with _changing(adventure, tables) as (after, procedure):
        reroller, refusals = Reroller(after, procedure), []
        if part == "title":
            reroller.reroll_title()
            return after
        if part == "villain":
            reroll_villain(after, procedure, villain, villain_kind)
            if "--campaign" in after.credits.command.split() and "master" not in after.people:
                warnings.warn("The rest of its campaign still names the old villain.", stacklevel=2)
            return after
        for area_id in area_ids:
            progress(f"Restocking {area_id}")
            try:
                reroller.reroll_area(area_id, part, fills=floor is None)
            except OptionError as refusal:
                refusals.append(refusal)
        # On a whole floor, a room that cannot change is simply left.
        if refusals and (floor is None or len(refusals) == len(area_ids)):
            raise refusals[0]
    return after


def add_room(
    adventure: Adventure,
    to: str | int,
    *,
    side: Direction | None = None,
    size: Size | None = None,
    secret: bool = False,
    name: str | None = None,
    tables: Folders = None,
) -> Adventure:
    """Returns a copy with a new, stocked room that opens off the area `to`. Its way in is the last link."""
    host = _area_id(adventure, str(to))
    side = cast(Direction, chosen(side, get_args(Direction), "side")) if side else None
    size = cast(Size, chosen(size, get_args(Size), "size")) if size else None
    with _changing(adventure, tables) as (after, procedure):
        area = attach_room(after, procedure, after.areas()[host], side, size, secret=secret)
        area = Reroller(after, procedure).stock_area(area.id)
        area.name = " ".join((name or "").split()) or area.name
    return after


@contextmanager
def _changing(adventure: Adventure, tables: Folders) -> Iterator[tuple[Adventure, AnyProcedure]]:
    """Gives a copy to change, with its procedure, and then brings the rest of the copy up to date."""
    before = playable(with_creatures(adventure, tables))
    request, after = _request(before, tables), before.model_copy(deep=True)
    library = load_library(*request.tables)
    for setting in request.set:
        with suppress(OptionError, TableError):  # the tables may have lost what it names
            library = library.pinned([setting], request.system)
    with blaming_own(library):
        procedure = reopen(library, request, before)
        yield after, procedure
        if after.hours:
            after.hours = max(after.hours + (procedure.hours(after) - procedure.hours(before)), 0.5)
        procedure.revise(before, after)
        procedure.rules.revise(before, after)
    update_cast(before, after, procedure.teller.people)
    if faults := find_faults(after):
        raise AdventureError(
            f"The change would leave it unplayable: {faults[0].cause}", "Edit the room by hand instead."
        )


def reroll_file(
    path: str | PathLike[str],
    room: Rooms = None,
    *,
    floor: int | None = None,
    only: Only | None = None,
    villain: str | None = None,
    villain_kind: str | None = None,
    tables: Folders = None,
    progress: Callable[[str], None] = lambda doing: None,
) -> Changed:
    """The same in a saved file, whose other lines stay as they are. The old file is kept as a backup."""
    change = partial(reroll, room=room, floor=floor, only=only, tables=tables, progress=progress)
    return _change_file(path, tables, partial(change, villain=villain, villain_kind=villain_kind))


def add_room_to_file(
    path: str | PathLike[str],
    to: str | int,
    *,
    side: Direction | None = None,
    size: Size | None = None,
    secret: bool = False,
    name: str | None = None,
    tables: Folders = None,
) -> Changed:
    """The same as `add_room` in a saved file, whose other lines stay. The old file is kept as a backup."""
    change = partial(add_room, to=to, side=side, size=size, secret=secret, name=name, tables=tables)
    return _change_file(path, tables, change)


def _change_file(
    path: str | PathLike[str], tables: Folders, change: Callable[[Adventure], Adventure]
) -> Changed:
    file = saved_file(Path(path))
    read_bytes(file)  # if it is missing, that is the thing to say
    for written in (file.resolve(), file):  # the backup goes beside a link
        refuse_unwritable(written)
    with locked(file.resolve().parent):
        raw, before = read_bytes(file), load_adventure(file, tables=tables)
        refuse_faulty(before, file)
        after = change(before)
        backup = save_changes(file, raw, before, after)
    return Changed(before, after, backup, tuple(OutputFolder(file.parent, work_of(after)).outdated()))


def _read_part(only: str | None) -> Only | None:
    if only is None:
        return None
    word = str(only).strip().lower().removesuffix("s")
    if word not in get_args(Only):
        raise OptionError(f"--only cannot be '{only}'.", suggest(word, get_args(Only)))
    return cast(Only, word)


def _choose_areas(adventure: Adventure, room: Rooms, floor: int | None, part: Only | None) -> list[str]:
    rooms = [room] if isinstance(room, str | int) else list(room or ())
    if part == "title":
        if rooms or floor is not None:
            raise OptionError("The title belongs to no room or floor.", "For a room's name, use --only text.")
        return []
    if part == "villain":
        if rooms or floor is not None:
            raise OptionError("The villain is rerolled everywhere at once.", "Leave out --room and --floor.")
        return []
    if bool(rooms) == (floor is not None):
        raise OptionError(
            "Say what to reroll.", "Give one of --room ID, --floor NUMBER, --only title and --only villain."
        )
    if part == "encounter" and adventure.play == "mixed":
        raise OptionError(
            "In mixed play a room's occupants are drawn from the cards.", "Edit them under 'piles'."
        )
    if floor is None:
        return list(dict.fromkeys(_area_id(adventure, str(each)) for each in rooms))
    if floor not in range(1, len(adventure.floors) + 1):
        floors = len(adventure.floors)
        raise OptionError(f"There is no floor {floor}.", "Give 1" + f" to {floors}" * (floors > 1) + ".")
    areas = adventure.floors[floor - 1].areas
    areas = [area for area in areas if area.kind == "room" or area.encounters] or areas
    # Filling every empty room would make it another dungeon.
    stocked = [area for area in areas if (area.encounters if part == "encounter" else area.items())]
    return [area.id for area in (stocked if stocked and part in ("encounter", "treasure") else areas)]


def _area_id(adventure: Adventure, typed: str) -> str:
    """By its id as it is printed or typed, or by its name."""
    areas, wanted = adventure.areas(), typed.strip().lower().replace("'", "’")
    number = re.sub(r"^(?:room |passage )?#?0*(?=.)", "", wanted)
    ids = [key for key in areas if key == typed] or [key for key in areas if key.lower() in (wanted, number)]
    if found := ids or [key for key, area in areas.items() if wanted and area.name.lower() == wanted]:
        return found[0]
    rooms = sorted([room.id for room in adventure.rooms()] or areas, key=lambda key: (len(key), key))
    near = suggest(wanted, [area.name.lower() for area in areas.values() if area.name])
    raise OptionError(
        f"There is no room {typed}.",
        near if near.endswith("?") else f"They run from {rooms[0]} to {rooms[-1]}.",
    )


def _request(adventure: Adventure, tables: Folders) -> Request:
    request = Request.from_saved(adventure)
    if request.tables and not tables:
        flags = " ".join(f"--tables {folder}" for folder in request.tables)
        warnings.warn(f"It was rolled with {flags}. Give that again to reroll on those tables.", stacklevel=5)
        # Its pins may name rows that only those tables have.
        request = replace(request, set=())
    return replace(request, tables=folders(tables))
