"""delvepress adventure"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Option

from generator.cli import options as shared
from generator.cli.printing import print_all
from generator.cli.printing_options import Printing, prints_sheets
from generator.cli.rolling_options import Rolling, rolls

if TYPE_CHECKING:
    from generator.model.adventure import Adventure
    from generator.model.campaign import Campaign

    Files = dict[Path, Adventure | Campaign]


@rolls
@prints_sheets
def adventure(
    rolling: Rolling,
    campaign: Annotated[
        int | None, Option(metavar="N", help="Roll N linked quests at rising levels.")
    ] = None,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    only: shared.Only = "",
    *,
    printing: Printing,
) -> None:
    """Roll an adventure and print its kit, by default into output/<title>/.

    Example: delvepress adventure --seed 42 --level 3 --hours 4
    """
    from generator.api.imprints import read_imprint
    from generator.api.printing import chosen_documents
    from generator.api.saving import refuse_to_replace, save_file
    from generator.cli.reporting import progress

    documents = chosen_documents(shared.words(only))
    publisher = read_imprint(imprint) if imprint else None
    with progress() as show:
        show("Rolling")
        roll = partial(_roll, campaign, rolling, out)
        files = roll() if no_print or campaign is not None else _while_the_press_warms(roll, rolling)
    for saved in files.values():
        saved.imprint = publisher or saved.imprint
    for file, saved in () if force else files.items():
        refuse_to_replace(saved, file)
    for file, saved in files.items():
        save_file(saved, file, force=True)
    first = next(iter(files.values()))
    print(f"{first.title} (seed {first.seed})")
    print_all(
        {file.parent: saved for file, saved in files.items()},
        [] if no_print else documents,
        printing,
        rolled=True,
    )


def _while_the_press_warms(roll: "Callable[[], Files]", options: Rolling) -> "Files":
    from generator.api.printing import warm_the_press
    from generator.press.cores import cores, shared_out

    # A mistake in the user's own files should be told at once.
    if cores() == 1 or options["tables"] or options["floor_plan"]:
        return roll()
    _refuse_early(options)
    return cast("Files", shared_out([warm_the_press, roll])[1])


def _refuse_early(options: Rolling) -> None:
    """An option that is out of bounds need not wait for the press."""
    from generator.api.rolling import read_request

    rest = dict(options)
    read_request(rest.pop("seed"), rest)


def _roll(parts: int | None, options: Rolling, out: Path | None) -> "Files":
    from generator.api.rolling import roll_adventure, roll_campaign
    from generator.api.saving import ADVENTURE_FILE, CAMPAIGN_FILE
    from generator.files.writing import output_folder

    if parts is None:
        rolled = roll_adventure(**options)
        return {(out or output_folder(rolled.title)) / ADVENTURE_FILE: rolled}
    campaign, adventures = roll_campaign(parts, **options)
    folder = out or output_folder(campaign.title)
    files = (folder / part.folder / ADVENTURE_FILE for part in campaign.parts)
    return {folder / CAMPAIGN_FILE: campaign, **dict(zip(files, adventures, strict=True))}
