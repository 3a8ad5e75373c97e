"""battle-map.pdf: the floors at true size, as the party would see them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.drawing.floor_map import within
from generator.drawing.geometry import grown, rectangle, size_of
from generator.drawing.overview import overview
from generator.drawing.plan import Plan, floor_plan, has_shape
from generator.drawing.play_map import Explored, piece_bounds, play_map, table_pen
from generator.drawing.sketch import Bounds, Shape, Sketch
from generator.drawing.styles import Pen, style_named
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.press.battle.sheets import (
    OVERLAP,
    SIDES,
    TICK,
    Cutting,
    Sheet,
    alignment_marks,
    fits,
    pack_cuttings,
    tiling,
)
from generator.press.options import Paper, PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed
from generator.press.wording import page_words

KEY_HEIGHT = 0.62  # of the page


@dataclass
class Key:
    """How one floor goes together."""

    number: int
    sheets: list[Sheet[Cutting]] = field(default_factory=list)
    frames: list[tuple[Sheet[Cutting], Bounds]] = field(default_factory=list)
    loose: dict[str, list[Sheet[Cutting]]] = field(default_factory=dict)  # by the ids of a piece's areas


def print_floors(
    adventure: Adventure, options: PrintOptions, square: float, by_room: bool, players: bool = False
) -> Printed:
    """For the `players` it leaves out the key, and whatever lies behind a secret door."""
    pen, page, explored = table_pen(options.style, square), Page(options.sheet), Explored(adventure)
    keys = [
        _floor(adventure, explored, number, by_room, players, options.sheet, pen)
        for number, floor in enumerate(adventure.floors, 1)
        if any(map(has_shape, floor.areas))
    ]
    sheets = [sheet for key in keys for sheet in key.sheets]
    for number, sheet in enumerate(sheets, 1):
        sheet.number = number
    box = (page.width, page.height * KEY_HEIGHT)
    pictures = [
        overview(
            floor_plan(adventure, key.number, players=False),
            {str(sheet.number): frame for sheet, frame in key.frames},
            box,
            style_named(options.style),
            numbered=True,
        )
        for key in keys
        if not players
    ]
    return Layout(
        "maps/battle.html",
        options,
        adventure=adventure,
        page=page,
        square=square,
        sheets=sheets,
        keys=list(zip(keys, pictures, strict=not players)),
        key_box=box,
        by_room=by_room,
    ).finish()


def _floor(
    adventure: Adventure,
    explored: Explored,
    number: int,
    by_room: bool,
    players: bool,
    paper: Paper,
    pen: Pen,
) -> Key:
    """What lies behind a secret door is a piece of its own, so that the rest shows no sign of it."""
    key, areas = Key(number), list(filter(has_shape, adventure.floors[number - 1].areas))
    floor = page_words("floor", number=number) if len(adventure.floors) > 1 else ""
    if not by_room and (plan := floor_plan(adventure, number, players=True)).areas:
        key.frames = list(_tiled(plan, paper, pen, floor))
        key.sheets += [sheet for sheet, _ in key.frames]
    if players:
        return key
    cuttings = []
    for piece in [[area] for area in areas] if by_room else explored.hidden_parts(areas):
        plan, name = explored.plan(piece), _name(piece)
        bounds = piece_bounds(plan)
        if fits(size_of(bounds, pen.scale), paper):
            cuttings.append(Cutting(_framed(plan, bounds, pen), pen.scale, name))
            key.loose[name] = []
        else:
            key.loose[name] = [sheet for sheet, _ in _tiled(plan, paper, pen, name)]
            key.sheets += key.loose[name]
    for sheet in pack_cuttings(cuttings, paper):
        sheet.title = floor
        key.sheets.append(sheet)
        for _, cutting in sheet.pieces:
            key.loose[cutting.caption].append(sheet)
    return key


def _name(piece: list[Area]) -> str:
    first = next((area for area in piece if area.kind == "room"), piece[0])
    return page_words(f"{first.kind}-and-more" if len(piece) > 1 else first.kind, area=first.id)


def _framed(plan: Plan, bounds: Bounds, pen: Pen) -> Sketch:
    sketch, dash = play_map(plan, bounds, pen), pen.points(3)
    sketch.marks.append(
        Shape([rectangle(*bounds)], True, None, pen.style.grid, pen.points(0.5), (dash, dash))
    )
    return sketch


def _tiled(plan: Plan, paper: Paper, pen: Pen, title: str) -> Iterator[tuple[Sheet[Cutting], Bounds]]:
    tiles = tiling(plan, paper, pen.scale)
    sheets: dict[tuple[int, int], Sheet[Cutting]] = {
        cell: Sheet(*tiles.paper, title=title) for cell in tiles.frames
    }
    for (column, row), sheet in sheets.items():
        frame = tiles.frames[column, row]
        window = grown(frame, OVERLAP)
        marks = [*play_map(within(plan, window), window, pen).marks, *alignment_marks(frame, pen)]
        cutting = Cutting(Sketch(grown(window, pen.points(TICK)), marks), pen.scale)
        sheet.pieces.append(
            (((sheet.width - cutting.size[0]) / 2, (sheet.height - cutting.size[1]) / 2), cutting)
        )
        beside = {side: (column + east, row + south) for side, (east, south) in SIDES.items()}
        sheet.joins = {side: sheets[cell] for side, cell in beside.items() if cell in sheets}
        yield sheet, frame
