"""delvepress adventure"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Option

from generator.cli import options as shared
from generator.cli.options import Values, unless_skipped
from generator.cli.printing import print_all
from generator.cli.saving import folder_for, save_all, seeded, warn_of_other_parts

if TYPE_CHECKING:
    from generator.model.adventure import Adventure
    from generator.model.campaign import Campaign

    Files = dict[Path, Adventure | Campaign]


def adventure(
    rolling: shared.Rolling,
    campaign: Annotated[
        int | None, Option(metavar="N", help="Roll N linked quests at rising levels.")
    ] = None,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    only: shared.Only = "",
    *,
    printing: shared.Printing,
) -> None:
    """Roll an adventure and print its kit, by default into output/<title>/.

    Example: delvepress adventure --seed 42 --level 3 --hours 4
    """
    from generator.api.contents import named_documents
    from generator.api.imprints import read_imprint
    from generator.cli.reporting import progress

    documents, how = named_documents(only), unless_skipped(printing, no_print, only)
    if imprint:
        read_imprint(imprint)  # a fault in it need not wait for the roll
    with seeded(rolling["seed"]) as rolling["seed"]:
        with progress() as show:
            show("Rolling")
            roll = partial(_roll, campaign, rolling)
            rolled = roll() if no_print or campaign is not None else _roll_while_preloading(roll, rolling)
        first = rolled[Path()]
        folder = folder_for(first, out, force)
        kits = {folder / inner: saved for inner, saved in rolled.items()}
        save_all(kits, imprint, documents, how, force)
        print(f"{first.title} (seed {first.seed})", flush=True)
    print_all(kits, documents, how, force, rolled=True)
    warn_of_other_parts(folder, kits)


def _roll_while_preloading(roll: "Callable[[], Files]", options: Values) -> "Files":
    from generator.api.printing import preload_printing
    from generator.press.parallel import cores, in_parallel

    # A mistake in the user's own files should be told at once.
    if cores() == 1 or options["tables"] or options["floor_plan"]:
        return roll()
    _refuse_early(options)
    return cast("Files", in_parallel([preload_printing, roll])[1])


def _refuse_early(options: Values) -> None:
    """Checks the options, so that one that is out of bounds need not wait for the press to load."""
    from generator.api.rolling import read_request

    rest = dict(options)
    read_request(rest.pop("seed"), rest)


def _roll(parts: int | None, options: Values) -> "Files":
    """Returns what was rolled, each by its folder within the kit's."""
    from generator.api.rolling import roll_adventure, roll_campaign

    if parts is None:
        return {Path(): roll_adventure(**options)}
    campaign, adventures = roll_campaign(parts, **options)
    folders = (Path(part.folder) for part in campaign.parts)
    return {Path(): campaign, **dict(zip(folders, adventures, strict=True))}
