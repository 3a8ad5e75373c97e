"""Adding a bare room to a saved adventure, beside an area that the GM names."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.adding import Annex, Surveyor, is_spare_exit
from generator.floorplan.brief import Size
from generator.floorplan.routes import Routes, exits_of, wall_of
from generator.floorplan.spots import STEPS
from generator.game.procedure import AnyProcedure
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Link
from generator.model.encounter import DungeonCard, Tabletop
from generator.model.faults import MAX_ROOMS
from generator.model.props import Direction
from generator.story.wording import listed, polished

USUAL_SIZES: tuple[Size, ...] = ("small", "tiny")
NEARBY, MAX_OFFERED = 12, 3  # areas that are tried when there is no space, and then named


def attach_room(
    adventure: Adventure,
    procedure: AnyProcedure,
    host: Area,
    side: Direction | None,
    size: Size | None,
    *,
    secret: bool,
) -> Area:
    """Adds an unstocked room with its way in, and returns it. It takes the number after the highest."""
    _refuse_impossible(adventure, host, size, secret=secret)
    sizes = [size] if size else USUAL_SIZES
    annex = _find_place(adventure, host, [side] if side else list(STEPS), sizes)
    if adventure.tabletop and not side:
        # Cards are shuffled, so one that is hemmed in need only share its stack with the new one.
        floors, areas = adventure.floor_numbers(), adventure.areas()
        near = (areas[key] for key in Routes(adventure).walk(host.id) if floors[key] == floors[host.id])
        annex = next(filter(None, (_find_place(adventure, each, list(STEPS), sizes) for each in near)), None)
    if annex is None:
        raise _no_space(adventure, host, side, size)
    area, link = annex.area, annex.link
    floor = adventure.floor_numbers()[host.id]
    # Where the floor's notes say that it has no doors, they must stay true.
    link.kind, link.secret = "door" if secret or _doors_near(adventure, host) else "opening", secret
    procedure.fit_new_room(area, link, floor, Stream(adventure.seed) / "area" / area.id / "way in")
    if adventure.tabletop:
        _deal_card(adventure, adventure.tabletop, annex, host.id)
    was = len(adventure.areas())
    adventure.floors[floor - 1].areas.append(area := polished(area))
    adventure.links.append(polished(link))
    if zone := adventure.story.zone_of(host.id):
        zone.areas.append(area.id)
    old, new = (procedure.teller.say("fact-size", count=count) for count in (was, was + 1))
    for encounter in adventure.encounters():
        encounter.tells = [new if fact == old else fact for fact in encounter.tells]
    adventure.overview.preparation = [line.replace(old, new) for line in adventure.overview.preparation]
    return area


def _refuse_impossible(adventure: Adventure, host: Area, size: Size | None, *, secret: bool) -> None:
    if len(adventure.rooms()) >= MAX_ROOMS:
        raise OptionError(f"It has {MAX_ROOMS:,} rooms, which is the most.", "Split it.")
    if size and not host.outline:
        raise OptionError("An area on a route map has no --size.", "Leave it out.")
    if secret and adventure.tabletop:
        raise OptionError("Dungeon Cards are shuffled, so no way to one can be --secret.", "Leave it out.")


def _doors_near(adventure: Adventure, host: Area) -> list[Link]:
    """Returns the plain doors of its floor."""
    floors, doors = adventure.floor_numbers(), (link for link in adventure.links if link.kind == "door")
    return [door for door in doors if not door.secret and floors[door.source] == floors[host.id]]


def _find_place(
    adventure: Adventure, host: Area, sides: Sequence[Direction], sizes: Sequence[Size]
) -> Annex | None:
    """Returns a place for the first of the sizes that has one. Its door is as wide as most on the floor."""
    new_id = str(max((int(key) for key in adventure.areas() if key.isdecimal()), default=0) + 1)
    surveyor = Surveyor(adventure, host, sides, new_id, Stream(adventure.seed) / "area" / new_id / "place")
    if not host.outline:
        return surveyor.on_route_map()
    if adventure.tabletop:
        return surveyor.among_cards(adventure.tabletop, sizes[0])
    widths = Counter(max(1, round(door.width)) for door in _doors_near(adventure, host))
    width = max(widths, key=widths.__getitem__, default=1)
    return next(filter(None, (surveyor.on_grid(size, width) for size in sizes)), None)


def _no_space(adventure: Adventure, host: Area, side: Direction | None, size: Size | None) -> OptionError:
    """Returns the refusal, with the other sides or the nearest areas that do have space."""
    sizes, areas = [size] if size else USUAL_SIZES, adventure.areas()
    where = f"{f'on the {side} side of' if side else 'beside'} {host.kind} {host.id}"
    cause = f"There is no space for a {f'{size} ' if size else ''}room {where}."
    if sides := [each for each in STEPS if side and _find_place(adventure, host, [each], sizes)]:
        return OptionError(cause, f"There is space on its {listed(sides, 'or')} side.")
    near = islice(Routes(adventure).walk(host.id), 1, NEARBY + 1)
    roomy = (key for key in near if _find_place(adventure, areas[key], list(STEPS), sizes))
    offered = list(islice(roomy, MAX_OFFERED))
    return OptionError(
        cause, f"There is space beside {listed(offered, 'or')}." if offered else "Name another area."
    )


def _deal_card(adventure: Adventure, tabletop: Tabletop, annex: Annex, host: str) -> None:
    """Puts the room's card in its host's stack, or the nearest shuffled one. It may use a spare exit."""
    assert annex.centre and annex.spare_exit
    joined, floors = annex.link.source, adventure.floor_numbers()
    stacks = [stack for stack in tabletop.stacks if floors[stack.cards[0].area] == floors[host]]
    place = next((at for at, stack in enumerate(stacks) if any(card.area == host for card in stack.cards)), 0)
    # A floor's first and last stacks are one card each.
    stack = (stacks or tabletop.stacks)[min(max(place, 1), len(stacks) - 2) if stacks[2:] else place]
    stack.cards.append(DungeonCard(area=annex.area.id, centre=annex.centre))
    side = wall_of(annex.link, joined)
    taken = [
        out.way for out in exits_of(adventure, joined) if out.direction == side and is_spare_exit(out.way)
    ]
    adventure.entrances = [*(way for way in adventure.entrances if way not in taken), annex.spare_exit]
