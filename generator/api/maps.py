"""Maps on their own: for the page, for the screen and for the table."""

from collections.abc import Collection, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from generator import defaults
from generator.api.checking import playable
from generator.api.option_types import PageOptions
from generator.api.printing import Written, print_options, start_the_press
from generator.drawing.floor_map import gridded_map
from generator.drawing.play_map import play_bounds, play_map, play_plan
from generator.drawing.route_plan import route_plan
from generator.drawing.styles import Pen, style_named
from generator.errors import OptionError, suggest
from generator.files.look import dressed
from generator.files.writing import write_whole
from generator.floorplan.sites import is_gridless
from generator.model.adventure import Adventure
from generator.press.lengths import POINTS_PER_MM

if TYPE_CHECKING:
    from generator.press.typeset import Printed

FORMATS = ("pdf", "png", "svg", "uvtt")
SQUARES = {"inch": 72.0, "25mm": 25 * POINTS_PER_MM}  # points
FIGURES = ("standees", "tokens", "none")
FEWEST_PIXELS, MOST_PIXELS = 10, 600
# Images are drawn as if for print at so many points to a square: lettering grows as pixels get fewer.
POINTS_A_PIXEL, LEAST_SCALE, MOST_SCALE = 0.4, 7.5, 28
ROUTE_SQUARES = 3  # a route map has no squares to stand on, so its pictures take a third of the pixels


def chosen(word: str, choices: Collection[str], option: str) -> str:
    plain = word.lower().replace(" ", "")
    if plain not in choices:
        raise OptionError(f"--{option} cannot be '{word}'.", suggest(word, choices))
    return plain


@dressed
def print_maps(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    format: str = "pdf",
    player: bool = False,
    battle: bool = False,
    pixels: int = defaults.PIXELS,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """One PDF, or an image for each floor. A `battle` image is bare of words, as a UVTT's always is.
    The other options are the printing options. If one file fails, none is written."""
    suffix, how = chosen(format, FORMATS, "format"), print_options(options)
    if battle and suffix == "pdf":
        return print_battle_map(adventure, folder, by_room=False, **options)
    if not FEWEST_PIXELS <= pixels <= MOST_PIXELS:
        raise OptionError(
            f"--pixels cannot be {pixels}.", f"Give a number from {FEWEST_PIXELS} to {MOST_PIXELS}."
        )
    adventure = _checked(adventure, "--format uvtt" if suffix == "uvtt" else "--battle" if battle else "")
    name = "players-" * player + "battle-" * (battle and suffix != "uvtt") + "map"
    if suffix == "pdf":
        start_the_press()
        from generator.press import maps as press

        return _write_pdfs(folder, {name: press.print_maps(adventure, how, players=player)})
    images = {
        Path(folder, f"{name}{f'-floor-{number}' * (len(adventure.floors) > 1)}.{suffix}"): image
        for number, image in _images(adventure, suffix, player, battle, pixels, how.style)
    }
    for path, image in images.items():
        write_whole(path, image)
    return [Written(path, 1) for path in images]


@dressed
def print_battle_map(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    square: str = defaults.SQUARE,
    by_room: bool = False,
    figures: str = defaults.FIGURES,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """The floors at true size, and a figure for each creature."""
    side, how = SQUARES[chosen(square, SQUARES, "square")], print_options(options)
    kind = chosen(figures, FIGURES, "figures")
    adventure = _checked(adventure, "A battle map")
    start_the_press()
    from generator.press.battle.figures import print_figures
    from generator.press.battle.floors import print_floors

    documents = {"battle-map": print_floors(adventure, how, side, by_room)}
    if kind != "none" and (printed := print_figures(adventure, how, side, standing=kind == "standees")):
        documents[kind] = printed
    return _write_pdfs(folder, documents)


@dressed
def print_floor_tiles(
    folder: str | PathLike[str], *, square: str = defaults.SQUARE, **options: Unpack[PageOptions]
) -> list[Written]:
    """Blank corridors, rooms and doors, to lay out a dungeon as it is rolled."""
    side, how = SQUARES[chosen(square, SQUARES, "square")], print_options(options)
    start_the_press()
    from generator.press.battle.tiles import print_tiles

    return _write_pdfs(folder, {"floor-tiles": print_tiles(how, side)})


def _checked(adventure: Adventure, needs_grid: str) -> Adventure:
    """`needs_grid` names what was asked for, if that cannot be drawn from areas and routes alone."""
    adventure = playable(adventure)
    if needs_grid and all(map(is_gridless, adventure.floors)):
        raise OptionError(
            f"{needs_grid} needs a grid, and this adventure has only areas and routes.",
            "Draw its route map, with --format pdf, png or svg and no battle options.",
        )
    return adventure


def _write_pdfs(folder: str | PathLike[str], documents: "Mapping[str, Printed]") -> list[Written]:
    written = [Written(Path(folder, f"{name}.pdf"), printed.pages) for name, printed in documents.items()]
    for file, printed in zip(written, documents.values(), strict=True):
        write_whole(file.path, printed.pdf)
    return written


def _images(
    adventure: Adventure, suffix: str, players: bool, battle: bool, asked: int, style: str
) -> Iterator[tuple[int, bytes]]:
    """Each renderer is imported only if it is wanted. A floor that is wholly secret is left out."""
    for number, floor in enumerate(adventure.floors, 1):
        plan = play_plan(adventure, number, players)
        is_routed = is_gridless(floor) and not (battle or suffix == "uvtt")
        if not (route_plan(adventure, number, players).sites if is_routed else plan.areas):
            continue
        pixels = max(1, asked // ROUTE_SQUARES) if is_routed else asked
        scale = min(max(pixels * POINTS_A_PIXEL, LEAST_SCALE), MOST_SCALE)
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
