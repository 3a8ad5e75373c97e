"""Rolling adventures and campaigns."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Unpack

from generator.api.checking import find_faults
from generator.api.option_types import AdventureOptions, folders, listed_names, refuse_unknown
from generator.api.tables import open_tables, warn_of_unrolled
from generator.dice import fresh_seed
from generator.engine import adventure as pipeline
from generator.errors import AdventureError, OptionError
from generator.game.request import ONE_PAGE_ROOMS, Request
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.options import KEYWORDS


def roll_adventure(seed: str | int | None = None, **options: Unpack[AdventureOptions]) -> Adventure:
    """The options are those of `delvepress adventure`, such as `level=3` or `party=(3, 3, 4, 4)`.

    `--from` is `floor_plan=`."""
    request = read_request(seed, options)
    with open_tables(request) as library:
        adventure = pipeline.roll_adventure(library, request)
    return _checked(adventure, request)


def roll_campaign(
    parts: int, seed: str | int | None = None, **options: Unpack[AdventureOptions]
) -> tuple[Campaign, list[Adventure]]:
    """The overview, and an adventure for each of its `parts`. The options are those of `roll_adventure`."""
    if options.get("floor_plan") is not None:
        raise OptionError("A campaign needs a dungeon for each part, and --from gives one.", "Give only one.")
    request = read_request(seed, options)
    with open_tables(request) as library:
        campaign, adventures = pipeline.roll_campaign(library, request, parts)
    return campaign, [_checked(adventure, request) for adventure in adventures]


def read_request(seed: str | int | None, options: Mapping[str, Any]) -> Request:
    refuse_unknown(options, Request.__dataclass_fields__)
    given: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in options.items()
    }
    given |= {name: given[name].lower() for name in KEYWORDS if isinstance(given.get(name), str)}
    if isinstance(given.get("set"), str):
        given["set"] = (given["set"],)
    given["favoured_enemy"] = listed_names(given.get("favoured_enemy"))
    given["tables"] = folders(given.get("tables"))
    if given.get("floors") is None:
        given.pop("floors", None)
    if given.get("one_page") and not (given.get("rooms") or given.get("hours")):
        given["rooms"] = ONE_PAGE_ROOMS
    if given.get("floor_plan") is not None:
        from generator.exchange.watabou import read_floor_plan

        given["floor_plan"] = read_floor_plan(Path(given["floor_plan"]))
    # Spaces cannot be counted on a printed page, so a seed is the same however many it has.
    return Request(seed=fresh_seed() if seed is None else re.sub(" +", " ", str(seed)).strip(" "), **given)


def _checked(adventure: Adventure, request: Request) -> Adventure:
    if request.tables:
        warn_of_unrolled(adventure.model_dump_json())
    if faults := find_faults(adventure):
        raise AdventureError(
            f"The seed {adventure.seed} rolled an unplayable dungeon: {faults[0].cause}",
            "This is a fault in Delvepress or in a changed table. Try another seed.",
        )
    return adventure
