"""What the players may see. Their maps are drawn from this alone, so nothing else can show through."""

from collections import defaultdict

from generator.model.dungeon import Area, Dungeon, Entrance, Link
from generator.model.props import TRAP_MARKS


def open_to_view(dungeon: Dungeon, *, spoilers: bool = False) -> list[str]:
    """The areas that can be reached without a secret door, nearest to the way in first."""
    onward = defaultdict(list)
    for link in dungeon.links:
        if spoilers or not link.secret:
            onward[link.source].append(link.target)
            if not link.one_way:
                onward[link.target].append(link.source)
    ways_in = (way.area for way in dungeon.entrances if spoilers or not (way.secret or way.descends))
    found = list(dict.fromkeys([dungeon.first_area(), *ways_in]))
    seen = set(found)
    for area_id in found:
        fresh = [other for other in dict.fromkeys(onward[area_id]) if other not in seen]
        seen.update(fresh)
        found.extend(fresh)
    return found


def plain_area(area: Area) -> Area:
    props = [prop for prop in area.props if not prop.hidden and prop.kind not in TRAP_MARKS]
    return area.model_copy(update={"props": props})


def plain_link(link: Link) -> Link:
    return link.model_copy(update={"locked": False, "trapped": False, "one_way": False})


def plain_entrances(dungeon: Dungeon) -> list[Entrance]:
    return [way for way in dungeon.entrances if not way.secret]


def without_secrets(dungeon: Dungeon) -> Dungeon:
    """Floors keep their numbers, so one that is wholly secret is left with no areas."""
    seen = set(open_to_view(dungeon))
    floors = [
        floor.model_copy(update={"areas": [plain_area(area) for area in floor.areas if area.id in seen]})
        for floor in dungeon.floors
    ]
    links = [
        plain_link(link) for link in dungeon.links if not link.secret and {link.source, link.target} <= seen
    ]
    entrances = [way for way in plain_entrances(dungeon) if way.area in seen]
    return dungeon.model_copy(update={"floors": floors, "links": links, "entrances": entrances})
