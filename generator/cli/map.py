"""delvepress map"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.options import Values, given_flags
from generator.cli.reporting import counted, progress
from generator.cli.saving import folder_for, seeded
from generator.errors import OptionError, chosen

if TYPE_CHECKING:
    from generator.api.printing import Written
    from generator.model.adventure import Adventure

USES = {
    "map": "for the GM",
    "players-map": "for the players",
    "battle-map": "for the GM, to lay down as the party explores",
    "players-battle-map": "for the players",
    "standees": "for the GM to cut and fold",
    "tokens": "for the GM to cut out",
    "floor-tiles": "for the table, best on card",
}
TRUE_SIZE = ("battle-map", "players-battle-map", "standees", "tokens", "floor-tiles")


def draw_map(
    *,
    file: Annotated[
        Path | None, Argument(help="A saved adventure, or its folder. Without it, one is rolled.")
    ] = None,
    format: Annotated[
        str, Option(metavar="NAME", help="pdf, png, svg, or uvtt for a virtual tabletop.")
    ] = "pdf",
    player: Annotated[bool, Option("--player", "--players", help="Leave out all that is secret.")] = False,
    pixels: Annotated[
        int | None, Option(metavar="N", help=f"Pixels to a square, in an image. [default: {defaults.PIXELS}]")
    ] = None,
    battle: Annotated[
        bool, Option("--battle", help="To stand figures on: a PDF at true size, or an image with no words.")
    ] = False,
    by_room: Annotated[bool, Option("--by-room", help="The battle map as a piece for each area.")] = False,
    square: Annotated[
        str | None,
        Option(metavar="SIZE", help=f"A battle square: inch or 25mm. [default: {defaults.SQUARE}]"),
    ] = None,
    figures: Annotated[
        str | None,
        Option(
            metavar="KIND",
            help=f"With the battle map: standees, tokens or none. [default: {defaults.FIGURES}]",
        ),
    ] = None,
    tiles: Annotated[bool, Option("--tiles", help="Only blank floor tiles, to lay as you roll.")] = False,
    out: shared.Out = None,
    force: shared.Force = False,
    page: shared.PagePrinting,
    rolling: shared.Rolling,
) -> None:
    """Draw maps alone, by default beside FILE or into output/<title>/.

    Example: delvepress map --seed 42 --rooms 20 --format png --player
    """
    from generator.api.maps import FORMATS, print_battle_map, print_floor_tiles, print_maps
    from generator.files.writing import OUTPUT

    is_pdf = chosen(format, FORMATS, "format") == "pdf"
    printing: Values = page | {"force": force}
    table = _given(square=square, by_room=by_room, figures=figures)
    image = _given(pixels=pixels)
    if is_pdf:
        _refuse(_given(figures=player and figures), "is for the GM.", "Leave it out, or --player.")
        _refuse(image, "is for images.", "Add --format png, svg or uvtt.")
    else:
        _refuse(table | _given(tiles=tiles), "is for paper.", "Leave it out, or use --format pdf.")
    if tiles:
        mapped = _given(battle=battle, player=player, by_room=by_room, figures=figures)
        if file or mapped or given_flags(rolling):
            raise OptionError(
                "Blank tiles belong to no adventure.", "Run `delvepress map --tiles` by itself."
            )
        _list(print_floor_tiles(out or OUTPUT, **table, **printing))
        return
    with progress() as show:
        show("Drawing")
        adventure, folder = _adventure(file, rolling, out, force)
        print(f"{adventure.title} (seed {adventure.seed})", flush=True)
        if is_pdf and (battle or table):
            written = print_battle_map(adventure, folder, player=player, **table, **printing)
        else:
            written = print_maps(
                adventure, folder, format=format, player=player, battle=battle, **image, **printing
            )
    _list(written, player)


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None and value is not False}


def _refuse(options: Mapping[str, object], cause: str, remedy: str) -> None:
    for name in options:
        raise OptionError(f"--{name.replace('_', '-')} {cause}", remedy)


def _adventure(file: Path | None, rolling: Values, out: Path | None, force: bool) -> "tuple[Adventure, Path]":
    """Rolls or loads the adventure, and returns it with the folder that its maps belong in."""
    if file is None:
        from generator.api.rolling import roll_adventure

        with seeded(rolling["seed"]) as rolling["seed"]:
            rolled = roll_adventure(**rolling)
        return rolled, folder_for(rolled, out, force)
    from generator.api.saving import load_adventure, refuse_faulty, saved_file

    for flag in given_flags(rolling | {"tables": ()}):
        raise OptionError(f"{flag} rolls a new adventure, but a saved one is named.", "Give only one.")
    source = saved_file(file)
    saved = load_adventure(source, tables=rolling["tables"])
    refuse_faulty(saved, source)
    return saved, out or source.parent


def _list(written: "list[Written]", player: bool = False) -> None:
    print(f"Written to {written[0].path.parent}")
    width = max(len(file.path.name) for file in written) + 2
    for file in written:
        name = file.path.stem.partition("-floor-")[0]
        if file.path.suffix == ".uvtt":
            use = f"for the {'players' if player else 'GM'} to import, with walls, doors and lights"
        elif file.path.suffix == ".txt":
            use = "for the GM: where the secret doors are, which the export shows as wall"
        else:
            use = USES[name]
        if file.path.suffix == ".pdf":
            use = f"{counted(file.pages, 'sheet')}: {use}; {'at 100%; ' * (name in TRUE_SIZE)}single-sided"
        print(f"  {file.path.name:<{width}}{use}")
