"""delvepress adventure"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from generator.cli import options as shared
from generator.cli.printing import print_all

if TYPE_CHECKING:
    from generator.model.adventure import Adventure
    from generator.model.campaign import Campaign


def adventure(
    system: shared.System = "dungeon-bash",
    seed: shared.Seed = None,
    level: shared.Level = None,
    party: shared.Party = None,
    difficulty: shared.Difficulty = "normal",
    rooms: shared.Rooms = None,
    hours: shared.Hours = None,
    floors: shared.Floors = 1,
    quest: shared.Quest = None,
    theme: shared.Theme = None,
    favoured_enemy: Annotated[
        list[str] | None,
        Option(
            "--favoured-enemy",
            "--favored-enemy",
            metavar="KIND",
            help="A ranger's, such as undead. Repeat it for each.",
        ),
    ] = None,
    play: Annotated[
        str, Option(help="gm: all pre-rolled. mixed: encounters drawn from cards. solo: no GM.")
    ] = "gm",
    campaign: Annotated[
        int | None, Option(metavar="N", help="Roll N linked quests at rising levels.")
    ] = None,
    basic: Annotated[
        bool, Option("--basic", help="Standard tiles only: no shaped rooms, features, locks or darkness.")
    ] = False,
    as_rolled: shared.AsRolled = False,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: Annotated[bool, Option("--no-print", help="Stop after adventure.yaml.")] = False,
    only: shared.Only = "",
    paper: shared.Paper = "letter",
    card_size: shared.CardSize = "poker",
    backs: shared.Backs = "long-edge",
) -> None:
    """Roll an adventure and print its kit, by default into output/<title>/.

    Example: delvepress adventure --seed 42 --level 3 --hours 4
    """
    from generator.api.printing import chosen_documents
    from generator.api.saving import refuse_to_replace, save_adventure
    from generator.cli.reporting import progress
    from generator.press.options import PrintOptions

    printing = {"paper": paper, "card_size": card_size, "backs": backs}
    # A mistyped printing option should be reported before anything is written.
    PrintOptions(**printing)
    documents = chosen_documents(shared.words(only))
    rolling: dict[str, Any] = {
        "system": system.lower(),
        "level": level,
        "party": shared.levels(party),
        "difficulty": difficulty.lower(),
        "rooms": rooms,
        "hours": hours,
        "floors": floors,
        "quest": quest,
        "theme": theme,
        "favoured_enemy": tuple(word for each in favoured_enemy or () for word in shared.words(each)),
        "play": play.lower(),
        "basic": basic,
        "as_rolled": as_rolled,
    }
    with progress() as show:
        show("Rolling")
        files = _roll(seed, campaign, rolling, out)
    for file, saved in () if force else files.items():
        refuse_to_replace(saved, file)
    for file, saved in files.items():
        save_adventure(saved, file, force=True)
    first = next(iter(files.values()))
    print(f"{first.title} (seed {first.seed})")
    print_all(
        {file.parent: saved for file, saved in files.items()},
        [] if no_print else documents,
        printing,
        rolled=True,
    )


def _roll(
    seed: str | None, parts: int | None, options: dict[str, Any], out: Path | None
) -> "dict[Path, Adventure | Campaign]":
    from generator.api.rolling import roll_adventure, roll_campaign
    from generator.api.saving import ADVENTURE_FILE, CAMPAIGN_FILE
    from generator.files.writing import slug

    if parts is None:
        rolled = roll_adventure(seed, **options)
        return {(out or Path("output", slug(rolled.title))) / ADVENTURE_FILE: rolled}
    campaign, adventures = roll_campaign(parts, seed, **options)
    folder = out or Path("output", slug(campaign.title))
    files = (folder / part.folder / ADVENTURE_FILE for part in campaign.parts)
    return {folder / CAMPAIGN_FILE: campaign, **dict(zip(files, adventures, strict=True))}
