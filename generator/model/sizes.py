"""How large a saved file may be. It is counted as it was read, before the slow work of checking it."""

from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.model.designs import MOST_CARDS

MOST_ROOMS = 1000
MOST_AREAS = 10_000


def refuse_vast(data: dict[str, Any], path: Path) -> None:
    areas = [area for floor in _records(data, "floors") for area in _records(floor, "areas")]
    piles = [data, *_records(data, "piles"), *_records(data, "packets")]
    cards = sum(len(_records(pile, key)) for pile in piles for key in ("cards", "encounters", "tiles"))
    for count, most, things in (
        (sum(area.get("kind", "room") == "room" for area in areas), MOST_ROOMS, "rooms"),
        (len(areas), MOST_AREAS, "rooms and passages"),
        (cards, MOST_CARDS, "cards"),
    ):
        if count > most:
            raise FileError(f"It has {count:,} {things}, and the most is {most:,}.", "Split it.", file=path)


def _records(holder: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = holder.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
