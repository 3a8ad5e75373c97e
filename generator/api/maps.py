"""Maps on their own: for the page, for the screen and for the table."""

from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from generator import defaults
from generator.api.checking import playable
from generator.api.contents import map_names
from generator.api.option_types import PageOptions
from generator.api.printing import Written, load_weasyprint, print_options
from generator.api.proofing import as_printed
from generator.drawing.floor_map import gridded_map
from generator.drawing.play_map import play_bounds, play_map, play_plan
from generator.drawing.route_plan import route_plan
from generator.drawing.styles import Pen, style_named
from generator.errors import OptionError, chosen
from generator.files.look import in_chosen_look
from generator.files.writing import slug
from generator.floorplan.sites import is_gridless
from generator.model.adventure import Adventure
from generator.output.folder import OutputFolder, writing
from generator.output.works import named_work, work_of
from generator.press.options import POINTS_PER_MM

if TYPE_CHECKING:
    from generator.press.typeset import Printed

FORMATS = ("pdf", "png", "svg", "uvtt")
SQUARES = {"inch": 72.0, "25mm": 25 * POINTS_PER_MM}  # points
FIGURES = ("standees", "tokens", "none")
FEWEST_PIXELS, MAX_PIXELS = 10, 600
MIN_UVTT_PIXELS = 20  # Foundry refuses a smaller grid
# Images are drawn as if for print at so many points to a square: lettering grows as pixels get fewer.
POINTS_A_PIXEL, LEAST_SCALE, MAX_SCALE = 0.4, 7.5, 28
ROUTE_SQUARES = 3  # a route map has no squares to stand on, so its pictures take a third of the pixels


@in_chosen_look
def print_maps(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    format: str = "pdf",
    player: bool = False,
    battle: bool = False,
    pixels: int = defaults.PIXELS,
    force: bool = False,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """One PDF, or an image for each floor. A `battle` image is bare of words, as a UVTT's always is.
    The other options are the printing options. If one file fails, none is written."""
    suffix, how = chosen(format, FORMATS, "format"), print_options(options)
    if battle and suffix == "pdf":
        return print_battle_map(adventure, folder, player=player, force=force, **options)
    fewest, work = MIN_UVTT_PIXELS if suffix == "uvtt" else FEWEST_PIXELS, work_of(adventure)
    if not fewest <= pixels <= MAX_PIXELS:
        raise OptionError(f"--pixels cannot be {pixels}.", f"Give a number from {fewest} to {MAX_PIXELS}.")
    adventure = _checked(adventure, "--format uvtt" if suffix == "uvtt" else "--battle" if battle else "")
    # A virtual tabletop names its picture after the file.
    stem = "players-" * player + (slug(adventure.title) if suffix == "uvtt" else "battle-" * battle + "map")
    if suffix == "pdf":
        with writing(Path(folder), work, [f"{stem}.pdf"], force) as out:
            load_weasyprint()
            from generator.press import map_sheets as press

            return _write_pdfs(out, {stem: press.print_maps(adventure, how, players=player)})
    names, notes = map_names(adventure, stem, suffix), {}
    if suffix == "uvtt" and not player:
        from generator.exchange.uvtt import secret_doors

        notes = {f"{stem}-secret-doors.txt": listing.encode()} if (listing := secret_doors(adventure)) else {}
    with writing(Path(folder), work, [*names.values(), *notes], force) as out:
        images = map_images(adventure, suffix, player, battle, pixels, how.style)
        written = [Written(out.add(names[floor], image), 1) for floor, image in images]
        return written + [Written(out.add(*note), 1) for note in notes.items()]


@in_chosen_look
def print_battle_map(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    square: str = defaults.SQUARE,
    by_room: bool = False,
    figures: str = defaults.FIGURES,
    player: bool = False,
    force: bool = False,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """Prints the floors at true size, and a figure for each creature.

    For a `player` it has only what is in plain view: no key, no secret areas and no figures."""
    side, how = SQUARES[chosen(square, SQUARES, "square")], print_options(options)
    kind, work = chosen(figures, FIGURES, "figures"), work_of(adventure)
    if player and (by_room or kind == "tokens"):
        cause = (
            f"{'--by-room' if by_room else '--figures'} is for the GM, who lays pieces as the party explores."
        )
        raise OptionError(cause, "Leave it out, or --player.")
    adventure = _checked(adventure, "A battle map")
    names = ["players-battle-map"] if player else ["battle-map", *[kind] * (kind != "none")]
    with writing(Path(folder), work, [f"{name}.pdf" for name in names], force) as out:
        load_weasyprint()
        from generator.press.battle.figures import print_figures
        from generator.press.battle.floors import print_floors

        documents = {names[0]: print_floors(adventure, how, side, by_room, player)}
        if kind in names and (printed := print_figures(adventure, how, side, standing=kind == "standees")):
            documents[kind] = printed
        return _write_pdfs(out, documents)


@in_chosen_look
def print_floor_tiles(
    folder: str | PathLike[str],
    *,
    square: str = defaults.SQUARE,
    force: bool = False,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """Blank corridors, rooms and doors, to lay out a dungeon as it is rolled."""
    side, how = SQUARES[chosen(square, SQUARES, "square")], print_options(options)
    with writing(Path(folder), named_work("tiles", "Floor tiles"), ["floor-tiles.pdf"], force) as out:
        load_weasyprint()
        from generator.press.battle.tiles import print_tiles

        return _write_pdfs(out, {"floor-tiles": print_tiles(how, side)})


def _checked(adventure: Adventure, needs_grid: str) -> Adventure:
    """Returns it as it is printed.

    `needs_grid` names what was asked for, if that cannot be drawn from areas and routes alone."""
    adventure = as_printed(playable(adventure))
    if needs_grid and all(map(is_gridless, adventure.floors)):
        raise OptionError(
            f"{needs_grid} needs a grid, and this adventure has only areas and routes.",
            "Draw its route map, with --format pdf, png or svg and no battle options.",
        )
    return adventure


def _write_pdfs(folder: OutputFolder, documents: "Mapping[str, Printed]") -> list[Written]:
    return [Written(folder.add(f"{name}.pdf", each.pdf), each.pages) for name, each in documents.items()]


def map_images(
    adventure: Adventure, suffix: str, players: bool, battle: bool, asked: int, style: str
) -> Iterator[tuple[int, bytes]]:
    """Yields each floor's number and image. A floor that is wholly secret is left out."""
    for number, floor in enumerate(adventure.floors, 1):
        plan = play_plan(adventure, number, players)
        is_routed = is_gridless(floor) and not (battle or suffix == "uvtt")
        if not (route_plan(adventure, number, players).sites if is_routed else plan.areas):
            continue
        pixels = max(1, asked // ROUTE_SQUARES) if is_routed else asked
        scale = min(max(pixels * POINTS_A_PIXEL, LEAST_SCALE), MAX_SCALE)
        if battle or suffix == "uvtt":
            sketch = play_map(plan, play_bounds(plan), Pen(style_named(style), scale))
        else:
            sketch = gridded_map(adventure, number, scale=scale, players=players, style=style)
        if suffix == "uvtt":
            from generator.exchange.uvtt import render_uvtt

            yield number, render_uvtt(plan, sketch, pixels)
        elif suffix == "svg":
            from generator.drawing.svg import render_svg

            yield number, render_svg(sketch, pixels, adventure.title)
        else:
            from generator.drawing.png import render_png

            yield number, render_png(sketch, pixels)
