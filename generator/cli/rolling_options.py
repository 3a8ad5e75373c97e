"""The rolling options, declared once for every command that rolls a dungeon."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.grouping import Command, with_group

Rolling = dict[str, Any]  # the arguments of `roll_adventure`


def rolling_options(
    system: shared.System = defaults.SYSTEM,
    seed: shared.Seed = None,
    level: shared.Level = None,
    party: shared.Party = None,
    difficulty: shared.Difficulty = defaults.DIFFICULTY,
    rooms: shared.Rooms = None,
    hours: shared.Hours = None,
    floors: shared.Floors = None,
    quest: shared.Quest = None,
    theme: shared.Theme = None,
    layout: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="tiles: square corridors and rooms. chambers: shaped rooms, slanting passages.",
        ),
    ] = None,
    floor_plan: Annotated[
        Path | None,
        Option("--from", metavar="FILE", help="Stock this plan, exported as JSON by One Page Dungeon."),
    ] = None,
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
        str,
        Option(metavar="HOW", help="gm: all pre-rolled. mixed: encounters drawn from cards. solo: no GM."),
    ] = "gm",
    basic: Annotated[
        bool, Option("--basic", help="Standard tiles only: no shaped rooms, features, locks or darkness.")
    ] = False,
    one_page: Annotated[
        bool, Option("--one-page", help="Five rooms, with the map and whole key on one sheet.")
    ] = False,
    as_rolled: shared.AsRolled = False,
    settings: shared.Settings = None,
    tables: shared.Tables = None,
) -> Rolling:
    return {
        "system": system.lower(),
        "seed": seed,
        "level": level,
        "party": shared.levels(party),
        "difficulty": difficulty.lower(),
        "rooms": rooms,
        "hours": hours,
        "floors": floors,
        "quest": quest,
        "theme": theme,
        "layout": layout and layout.lower(),
        "floor_plan": floor_plan,
        "favoured_enemy": tuple(word for each in favoured_enemy or () for word in shared.words(each)),
        "play": play.lower(),
        "basic": basic,
        "one_page": one_page,
        "as_rolled": as_rolled,
        "set": tuple(settings or ()),
        "tables": tuple(tables or ()),
    }


def given_flags(rolling: Rolling) -> list[str]:
    """The options that are not at their defaults, as they are typed."""
    from generator.systems.request import flag_for

    usual = rolling_options()
    return [flag_for(name) for name, value in rolling.items() if value != usual[name]]


def rolls(command: Command) -> Command:
    return with_group(command, "rolling", rolling_options)
