"""The key of a dungeon that is dealt: an entry for each card, which shows nothing of any other."""

from generator.drawing.area_map import area_map
from generator.floorplan.tabletop import card_ways, on_its_own
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.press.module.key import MINI_MAP, Entry


def card_entries(adventure: Adventure, style: str) -> list[Entry]:
    return [_entry(adventure, area, style) for area in adventure.areas().values()]


def _entry(adventure: Adventure, area: Area, style: str) -> Entry:
    """The card has the map, so the entry needs one only to show where creatures start."""
    if not (area.outline and any(group.at for met in area.encounters for group in met.groups)):
        return Entry(area, None, 0, None, [])
    alone = on_its_own(area, card_ways(adventure, area.id), 0.6)
    spaces = adventure.spaces()
    return Entry(area, None, 0, area_map(alone, area.id, box=MINI_MAP, style=style, spaces=spaces), [])
