"""What can be wrong with a saved file: its size, its references and its prices."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.errors import AdventureError, FileError, suggest
from generator.model.adventure import Adventure
from generator.model.designs import MAX_CARDS
from generator.model.people import CITATION, Person, naming
from generator.model.pieces import AREA_REFERENCE, MENTION, Coinage, read_money

MAX_ROOMS = 1000
MAX_AREAS = 10_000
Trail = tuple[str | int, ...]

AREA_KEYS = ("area", "from", "to", "key", "goal", "start", "found_in")
MONEY_KEYS = ("value", "price", "reward", "side_reward")
# These hold labels of a game's own choosing, which may happen to match the keys above.
FREE_FORM = ("vitals", "figures", "coins", "rates", "characters", "party_record", "request", "scenes")
AS_TYPED = ("seed", "imprint", "credits")
NOT_PROSE = ("title", *AS_TYPED)


def refuse_too_large(data: dict[str, Any], path: Path) -> None:
    """Counts a file as it was read, before the slow work of checking it."""
    areas = [area for floor in _records(data, "floors") for area in _records(floor, "areas")]
    piles = [data, *_records(data, "piles"), *_records(data, "packets")]
    cards = sum(len(_records(pile, key)) for pile in piles for key in ("cards", "encounters", "tiles"))
    for count, most, things in (
        (sum(area.get("kind", "room") == "room" for area in areas), MAX_ROOMS, "rooms"),
        (len(areas), MAX_AREAS, "rooms and passages"),
        (cards, MAX_CARDS, "cards"),
    ):
        if count > most:
            raise FileError(f"It has {count:,} {things}, and the most is {most:,}.", "Split it.", file=path)


def _records(holder: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = holder.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


@dataclass(frozen=True)
class Fault:
    cause: str
    remedy: str
    trail: Trail  # the keys that lead to it in the saved file


def check_names(adventure: Adventure) -> list[Fault]:
    """Every id is unique, everything cited exists, and every price is money."""
    faults = list(_check_title_and_coins(adventure.title, adventure.coins))
    if faults:
        return faults
    seen: set[str] = set()
    for index, floor in enumerate(adventure.floors):
        for place, area in enumerate(floor.areas):
            trail: Trail = ("floors", index, "areas", place, "id")
            if area.id in seen:
                faults.append(Fault(f"Two areas have the id {area.id}.", "Renumber one.", trail))
            elif not re.fullmatch(r"[\w.-]{1,8}", area.id):
                faults.append(
                    Fault(f"'{area.id}' cannot be an id.", "Use up to 8 letters and digits.", trail)
                )
            seen.add(area.id)
    data = adventure.model_dump(by_alias=True)
    return [
        *faults,
        *_check_citations(data, adventure.people),
        *check_texts(data, seen, adventure.creatures, adventure.coins),
    ]


def _check_citations(data: dict[str, Any], people: Mapping[str, Person]) -> Iterator[Fault]:
    named = naming(people)
    for trail, text in texts_in(data, without=("request", "scenes")):
        for cited in CITATION.findall(named(text)) if "[@" in text and trail[0] not in AS_TYPED else ():
            near = suggest(cited, people)
            remedy = near if near.endswith("?") else "Add them there, or write the name itself."
            yield Fault(f"[@{cited}] cites nobody: 'people' has no such key.", remedy, trail)


def _check_title_and_coins(title: str, coins: Coinage) -> Iterator[Fault]:
    if not title.strip():
        yield Fault("The title is empty.", "Give it one.", ("title",))
    if min(coins.values(), default=0) < 1:
        yield Fault("Each coin needs a worth.", "Write it like {gp: 100, sp: 10, cp: 1}.", ("coins",))


def texts_in(
    value: Any, trail: Trail = (), without: Collection[str] = FREE_FORM
) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in without:
                yield from texts_in(part, (*trail, key), without)


def check_texts(
    saved: Any, areas: Collection[str], creatures: Collection[str], coins: Coinage
) -> Iterator[Fault]:
    for trail, text in texts_in(saved):
        if trail[0] in NOT_PROSE:
            continue
        mentioned = [area for _, area in MENTION.findall(text)]
        for cited in [text] if trail[-1] in AREA_KEYS else AREA_REFERENCE.findall(text) + mentioned:
            if cited not in areas:
                yield Fault(f"There is no area {cited}.", suggest(cited, sorted(areas)), trail)
        if trail[-1] == "creature" and text not in creatures:
            yield Fault(f"There is no creature '{text}'.", suggest(text, creatures), trail)
        if trail[-1] in MONEY_KEYS:
            try:
                read_money(text, coins)
            except AdventureError as error:
                yield Fault(error.cause, error.remedy, trail)
