"""Reading a floor plan exported as JSON by Watabou's One Page Dungeon."""

import json
import re
import warnings
from collections.abc import Container
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from generator.errors import FileError
from generator.files.text import read_text
from generator.floorplan.checks import check_dungeon
from generator.floorplan.geometry import block
from generator.floorplan.given import (
    Fitting,
    Gap,
    Given,
    Slab,
    flood_squares,
    nearest_areas,
    raise_columns,
    settle,
    trace,
)
from generator.floorplan.grid import Square
from generator.floorplan.routes import Routes
from generator.model.dungeon import Dungeon, Entrance, Floor, Link

# By door type.
FITTINGS: tuple[Fitting, ...] = (
    *("open", "door", "archway", "way-in", "portcullis"),
    *("double", "secret", "barred", "way-down", "steps"),
)
MAX_RECTS, MAX_SQUARES, WIDEST_PLAN, WIDEST_ROOM, FURTHEST = 1500, 20_000, 300, 40, 100_000
REMEDY = "In One Page Dungeon, export the map as JSON, and give that file unchanged."
# The notes are all that says a gate is locked, or where its key lies.
KEYHOLE, KEY = re.compile(r"\bkeyholes?\b", re.I), re.compile(r"\bkey\b", re.I)

Whole = Annotated[int, Field(ge=-FURTHEST, le=FURTHEST)]
Place = Annotated[float, Field(ge=-FURTHEST, le=FURTHEST)]


class _Part(BaseModel):
    """Other keys are ignored, as later versions may add some."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)


class _Cell(_Part):
    x: Whole
    y: Whole


class _Point(_Part):
    x: Place
    y: Place


class _Rect(_Cell):
    w: int = Field(ge=1, le=WIDEST_PLAN)
    h: int = Field(ge=1, le=WIDEST_PLAN)
    rotunda: bool | None = None
    ending: bool | None = None


class _Door(_Cell):
    dir: _Cell
    type: int = Field(ge=0, lt=len(FITTINGS))


class _Note(_Part):
    text: str = Field(max_length=600)
    pos: _Point


class _Export(_Part):
    rects: list[_Rect] = Field(min_length=1, max_length=MAX_RECTS)
    doors: list[_Door] = Field(max_length=MAX_RECTS)
    title: str | None = Field(default=None, max_length=120)
    story: str | None = Field(default=None, max_length=1500)
    notes: list[_Note] | None = Field(default=None, max_length=MAX_RECTS)
    columns: list[_Point] | None = Field(default=None, max_length=MAX_RECTS)
    water: list[_Cell] | None = Field(default=None, max_length=MAX_SQUARES)


def read_floor_plan(path: Path) -> Given:
    return _Reader(path).read()


def _words(text: str | None) -> str:
    return "".join(filter(str.isprintable, " ".join((text or "").split())))


def _each_once(rects: list[_Rect]) -> list[_Rect]:
    """Without repeats. The export lists a square twice where it has drawn two doors in it."""
    kept: dict[tuple[int, int, int, int], _Rect] = {}
    for rect in rects:
        first = kept.setdefault((rect.x, rect.y, rect.w, rect.h), rect)
        first.rotunda, first.ending = first.rotunda or rect.rotunda, first.ending or rect.ending
    return list(kept.values())


def _one_of(first: Gap, second: Gap, floor: Container[Square]) -> Gap:
    """Of two doors in a square, one that suits it: between two floors, stairs could not lead outside."""
    is_inner = all(end in floor for end in second.ends)
    return second if is_inner and first.fitting in ("way-in", "way-down") else first


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.export = self._parse()
        self.export.rects = _each_once(self.export.rects)
        self.left = min(rect.x for rect in self.export.rects) - 1
        self.top = min(rect.y for rect in self.export.rects) - 1

    def _fault(self, cause: str, line: int | None = None) -> FileError:
        return FileError(cause, REMEDY, file=self.path, line=line)

    def _parse(self) -> _Export:
        text = read_text(self.path)
        if not text.strip():
            raise self._fault("It is empty.")
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise self._fault("It is not valid JSON.", getattr(error, "lineno", None)) from None
        if not isinstance(data, dict) or "rects" not in data:
            raise self._fault("It is JSON, but not a floor plan: it has no 'rects'.")
        try:
            return _Export.model_validate(data)
        except ValidationError as error:
            detail = error.errors()[0]
            place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in detail["loc"])
            reason = "it should be an object" if detail["type"] == "model_type" else detail["msg"].lower()
            raise self._fault(f"{place[1:]} is wrong: {reason.replace(' after validation', '')}.") from None

    def _square(self, cell: _Cell) -> Square:
        return cell.x - self.left, cell.y - self.top

    def _point(self, point: _Point) -> tuple[float, float]:
        return point.x - self.left, point.y - self.top

    def read(self) -> Given:
        export, floor = self.export, self._floor()
        gaps = self._gaps(floor)
        rects = [rect for rect in export.rects if self._square(rect) not in gaps]
        slabs = [Slab(self._square(rect), (rect.w, rect.h), bool(rect.rotunda)) for rect in rects]
        if not any(slab.is_room for slab in slabs):
            raise self._fault("It has no rooms, only passages one square wide.")
        tracing = trace(slabs, list(gaps.values()))
        # The export lists the main way in first.
        outward = sorted(
            tracing.ways, key=lambda pair: (pair[1] != "way-in", pair[1] in ("way-down", "secret"))
        )
        entrances = [way for way, _ in outward if isinstance(way, Entrance)]
        if not entrances:
            raise self._fault("It has no way in: no door leads outside.")
        entrances[0].secret = entrances[0].descends = False
        links = [way for way, _ in tracing.ways if isinstance(way, Link)]
        dungeon = Dungeon(entrances=entrances, floors=[Floor(areas=tracing.areas)], links=links)
        reached = Routes(dungeon).walk()
        for index, rect in enumerate(rects):
            if str(index) in dungeon.areas().keys() - reached.keys():
                raise self._fault(f"The rect at {rect.x}, {rect.y} cannot be reached from the way in.")
        plan = settle(dungeon, next((str(index) for index, rect in enumerate(rects) if rect.ending), None))
        raise_columns(dungeon, map(self._point, export.columns or ()))
        flood_squares(dungeon, map(self._square, export.water or ()))
        given = Given(_words(self.path.name), plan, tracing.ways, _words(export.title), _words(export.story))
        notes = [note for note in export.notes or () if _words(note.text)]
        places = nearest_areas(dungeon, (self._point(note.pos) for note in notes))
        for note, area in zip(notes, places, strict=True):
            given.notes.setdefault(area.id, []).append(_words(note.text))
        _lock_gates(given)
        for fault in check_dungeon(dungeon, {}):
            raise self._fault(f"Its floors and doors do not fit together. {fault.cause}")
        return given

    def _floor(self) -> dict[Square, _Rect]:
        rects, floor = self.export.rects, dict[Square, _Rect]()
        if max(max(rect.x + rect.w - self.left, rect.y + rect.h - self.top) for rect in rects) > WIDEST_PLAN:
            raise self._fault(f"It is more than {WIDEST_PLAN} squares across.")
        if sum(rect.w * rect.h for rect in rects) > MAX_SQUARES:
            raise self._fault(f"It has more than {MAX_SQUARES:,} squares of floor.")
        for rect in rects:
            if min(rect.w, rect.h) > 1 and max(rect.w, rect.h) > WIDEST_ROOM:
                raise self._fault(
                    f"The room at {rect.x}, {rect.y} is more than {WIDEST_ROOM} squares across."
                )
            for square in block(self._square(rect), (rect.w, rect.h)):
                if (other := floor.setdefault(square, rect)) is not rect:
                    raise self._fault(f"The rects at {other.x}, {other.y} and {rect.x}, {rect.y} overlap.")
        return floor

    def _gaps(self, floor: dict[Square, _Rect]) -> dict[Square, Gap]:
        gaps: dict[Square, Gap] = {}
        for door in self.export.doors:
            name, square = f"The door at {door.x}, {door.y}", self._square(door)
            if square not in floor or floor[square].w * floor[square].h > 1:
                raise self._fault(f"{name} has no 1 x 1 rect of its own.")
            if abs(door.dir.x) + abs(door.dir.y) != 1:
                raise self._fault(f"{name} does not face north, east, south or west.")
            gap = Gap(square, (door.dir.x, door.dir.y), FITTINGS[door.type])
            if (first := gaps.setdefault(square, gap)).fitting != gap.fitting:
                gaps[square] = _one_of(first, gap, floor)
                kept = FITTINGS.index(gaps[square].fitting)
                warnings.warn(
                    f"{self.path}: Two doors share the square at {door.x}, {door.y}. "
                    f"The one of type {kept} is kept.",
                    stacklevel=1,
                )
        for gap in gaps.values():
            if not gap.leads_to_floor(floor.keys(), gaps):
                x, y = gap.square
                raise self._fault(f"The door at {x + self.left}, {y + self.top} leads to no floor.")
        return gaps


def _lock_gates(given: Given) -> None:
    """A double door is locked if a note beside it names a keyhole. Its key is the last one on this side."""
    routes = Routes(given.plan.dungeon)

    def speaks(area: str, word: re.Pattern[str]) -> bool:
        return any(map(word.search, given.notes.get(area, ())))

    for link, fitting in given.ways:
        if not isinstance(link, Link):
            continue
        link.locked = fitting == "barred"
        if fitting == "double" and (speaks(link.source, KEYHOLE) or speaks(link.target, KEYHOLE)):
            holders = [area for area in routes.in_the_open(without=link) if speaks(area, KEY)]
            link.locked, link.key = True, holders[-1] if holders else None
