"""Tables 9 and 10 for every area, steered so that the whole makes a good evening."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.procedures.engineering_dungeons.site import Features, Place, Plot, RoomType, Site

BARRACKS, PRISTINE, ORDERED, TREASURE = "Barracks", "Pristine", "Ordered", "Treasure"
ROOMS_A_TYPE = 7  # no type comes up more often, unless the purpose favours it
FIGHTING_ROOM = 5  # squares beyond the party's own


def allot(place: Place, sites: Mapping[str, Site], goal: str | None, stream: Stream) -> list[Plot]:
    tables = place.tables
    plots = [
        Plot(stage=site, features=tables.roll("features", site.stream / "features", Features))
        for site in sites.values()
    ]
    rooms = [plot for plot in plots if plot.area.kind == "room" and plot.id != goal]
    _give_types(place, rooms, stream / "types")
    for plot in rooms:
        assert plot.room
        plot.features.monster |= plot.room.occupied
    roomy = [
        plot
        for plot in rooms
        if len(plot.stage.furnisher.floor) >= len(place.rules.party.levels) + FIGHTING_ROOM
    ]
    for column, places in (
        ("monster", roomy),
        ("trap", [plot for plot in plots if plot.id != goal]),
        ("treasure", rooms),
    ):
        if tables.may_steer(f"features.{column}") and (
            column != "monster" or tables.may_steer("room-type.occupied")
        ):
            shares = tables.lore("shares", column, tuple[float, float])
            least, most = (round(share * len(rooms)) for share in shares)
            _steer(plots, (stream / column).shuffled(places), column, least, most)
    for plot in rooms:
        plot.features.treasure |= plot.room is not None and plot.room.type == TREASURE
    return plots


def allot_one(place: Place, site: Site) -> Plot:
    """For a room that is rolled alone. Steered, each feature has the odds that it has in a whole dungeon."""
    tables, stream = place.tables, site.stream
    plot = Plot(stage=site, features=tables.roll("features", stream / "features", Features))
    is_room = site.area.kind == "room"
    if is_room:
        _roll_types(place, [plot])
        _set_conditions(place, [plot])
    for column in ("monster", "trap", "treasure"):
        if tables.may_steer(f"features.{column}"):
            share = max(tables.lore("shares", column, tuple[float, float]))
            setattr(plot.features, column, (is_room or column == "trap") and (stream / column).chance(share))
    plot.features.treasure |= plot.room is not None and plot.room.type == TREASURE
    return plot


def _steer(plots: Sequence[Plot], places: Sequence[Plot], column: str, least: int, most: int) -> None:
    """Keeps the rolls that it can, among `places` alone."""
    ranked = sorted(places, key=lambda plot: not getattr(plot.features, column))
    count = min(max(sum(getattr(plot.features, column) for plot in places), least), most)
    chosen = {plot.id for plot in ranked[:count]}
    for plot in plots:
        setattr(plot.features, column, plot.id in chosen)


def _roll_types(place: Place, rooms: Sequence[Plot]) -> None:
    tables, purposes = place.tables, place.history.purposes.values()
    needs = [name for purpose in purposes for name in purpose.needs]
    favours = [name for purpose in purposes for name in purpose.favours]
    shuns = {name for purpose in purposes for name in purpose.shuns}.difference(needs, favours)
    given: list[str] = []

    def suits(room: RoomType) -> bool:
        most = (1 + len(rooms) // (2 * ROOMS_A_TYPE)) * (1 + (room.type in favours))
        return room.type not in shuns and given.count(room.type) < most

    for plot in rooms:
        plot.room = tables.steer("room-type", plot.stage.stream / "type", RoomType, suits)
        given.append(plot.room.type)


def _give_types(place: Place, rooms: Sequence[Plot], stream: Stream) -> None:
    tables, purposes = place.tables, place.history.purposes.values()
    _roll_types(place, rooms)
    if not tables.is_pinned("room-type.type"):
        # Even as rolled, each purpose has the one room that defines it.
        firsts = [purpose.needs[0] for purpose in purposes]
        rest = [name for purpose in purposes for name in purpose.needs[1:]]
        _provide([*firsts, *(rest if tables.steered else ())], stream.shuffled(rooms))
    _set_conditions(place, rooms)


def _set_conditions(place: Place, rooms: Sequence[Plot]) -> None:
    tables = place.tables
    for room in (plot.room for plot in rooms if plot.room and not tables.is_pinned("room-type.condition")):
        if room.type == BARRACKS:
            room.condition = PRISTINE
        elif room.condition == PRISTINE and tables.steered and place.history.age.decay and not room.occupied:
            room.condition = ORDERED


def _provide(needs: Sequence[str], rooms: Sequence[Plot]) -> None:
    free = sorted(rooms, key=lambda plot: plot.stage.size == "tiny")
    for name in needs[: len(free)]:
        plot = next((plot for plot in free if plot.room and plot.room.type == name), free[0])
        assert plot.room
        plot.room.type = name
        free.remove(plot)
