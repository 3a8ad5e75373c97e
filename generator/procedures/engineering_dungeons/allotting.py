"""Tables 9 and 10 for every area, steered so that the whole makes a good evening."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.procedures.engineering_dungeons.site import Features, Lot, Place, RoomType, Site

BARRACKS, PRISTINE, ORDERED, TREASURE = "Barracks", "Pristine", "Ordered", "Treasure"
ROOMS_A_TYPE = 7  # no type comes up more often, unless the purpose favours it
FIGHTING_ROOM = 5  # squares beyond the party's own


def allot(place: Place, sites: Mapping[str, Site], goal: str | None, stream: Stream) -> list[Lot]:
    tables = place.tables
    lots = [
        Lot(stage=site, features=tables.roll("features", site.stream / "features", Features))
        for site in sites.values()
    ]
    rooms = [lot for lot in lots if lot.area.kind == "room" and lot.id != goal]
    _give_types(place, rooms, stream / "types")
    for lot in rooms:
        assert lot.room
        lot.features.monster |= lot.room.occupied
    roomy = [
        lot
        for lot in rooms
        if len(lot.stage.furnisher.floor) >= len(place.rules.party.levels) + FIGHTING_ROOM
    ]
    for column, places in (
        ("monster", roomy),
        ("trap", [lot for lot in lots if lot.id != goal]),
        ("treasure", rooms),
    ):
        if tables.may_steer(f"features.{column}") and (
            column != "monster" or tables.may_steer("room-type.occupied")
        ):
            shares = tables.lore("shares", column, tuple[float, float])
            least, most = (round(share * len(rooms)) for share in shares)
            _steer(lots, (stream / column).shuffled(places), column, least, most)
    for lot in rooms:
        lot.features.treasure |= lot.room is not None and lot.room.type == TREASURE
    return lots


def allot_one(place: Place, site: Site) -> Lot:
    """For a room that is rolled alone. Steered, each feature has the odds that it has in a whole dungeon."""
    tables, stream = place.tables, site.stream
    lot = Lot(stage=site, features=tables.roll("features", stream / "features", Features))
    is_room = site.area.kind == "room"
    if is_room:
        _roll_types(place, [lot])
        _set_conditions(place, [lot])
    for column in ("monster", "trap", "treasure"):
        if tables.may_steer(f"features.{column}"):
            share = max(tables.lore("shares", column, tuple[float, float]))
            setattr(lot.features, column, (is_room or column == "trap") and (stream / column).chance(share))
    lot.features.treasure |= lot.room is not None and lot.room.type == TREASURE
    return lot


def _steer(lots: Sequence[Lot], places: Sequence[Lot], column: str, least: int, most: int) -> None:
    """Keeps the rolls that it can, among `places` alone."""
    ranked = sorted(places, key=lambda lot: not getattr(lot.features, column))
    count = min(max(sum(getattr(lot.features, column) for lot in places), least), most)
    chosen = {lot.id for lot in ranked[:count]}
    for lot in lots:
        setattr(lot.features, column, lot.id in chosen)


def _roll_types(place: Place, rooms: Sequence[Lot]) -> None:
    tables, purposes = place.tables, place.history.purposes.values()
    needs = [name for purpose in purposes for name in purpose.needs]
    favours = [name for purpose in purposes for name in purpose.favours]
    shuns = {name for purpose in purposes for name in purpose.shuns}.difference(needs, favours)
    given: list[str] = []

    def suits(room: RoomType) -> bool:
        most = (1 + len(rooms) // (2 * ROOMS_A_TYPE)) * (1 + (room.type in favours))
        return room.type not in shuns and given.count(room.type) < most

    for lot in rooms:
        lot.room = tables.steer("room-type", lot.stage.stream / "type", RoomType, suits)
        given.append(lot.room.type)


def _give_types(place: Place, rooms: Sequence[Lot], stream: Stream) -> None:
    tables, purposes = place.tables, place.history.purposes.values()
    _roll_types(place, rooms)
    if not tables.is_pinned("room-type.type"):
        # Even as rolled, each purpose has the one room that defines it.
        firsts = [purpose.needs[0] for purpose in purposes]
        rest = [name for purpose in purposes for name in purpose.needs[1:]]
        _provide([*firsts, *(rest if tables.steered else ())], stream.shuffled(rooms))
    _set_conditions(place, rooms)


def _set_conditions(place: Place, rooms: Sequence[Lot]) -> None:
    tables = place.tables
    for room in (lot.room for lot in rooms if lot.room and not tables.is_pinned("room-type.condition")):
        if room.type == BARRACKS:
            room.condition = PRISTINE
        elif room.condition == PRISTINE and tables.steered and place.history.age.decay and not room.occupied:
            room.condition = ORDERED


def _provide(needs: Sequence[str], rooms: Sequence[Lot]) -> None:
    free = sorted(rooms, key=lambda lot: lot.stage.size == "tiny")
    for name in needs[: len(free)]:
        lot = next((lot for lot in free if lot.room and lot.room.type == name), free[0])
        assert lot.room
        lot.room.type = name
        free.remove(lot)
