"""A band of adversaries as an encounter: what it is doing, who checks morale and what it is worth."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Item, Parcel
from generator.model.tabletop import Chance, EncounterTable
from generator.story.occupants import find_doing
from generator.story.wording import fill, listed, reword
from generator.systems.known_world.cast import Side
from generator.systems.known_world.line_ups import ANY_ROOM, Band, muster, points_of
from generator.systems.known_world.rules import FOLDER, faces_of, stars_for
from generator.systems.known_world.treasure import parcel_items
from generator.systems.known_world.venture import Venture


def make_fight(
    venture: Venture, band: Band, stars: int, stream: Stream, *, random: bool = False
) -> Encounter:
    foes = sorted(band, key=lambda foe: -foe.points)
    chief = foes[0].kind
    doing = find_doing(venture.teller, chief.manner, chief.faction, band.total(), stream, wandering=random)
    want = venture.tell(doing.want)
    if venture.cast.visitors and chief.faction == venture.cast.visitors.faction:
        want = venture.say("rivals-note")
    return Encounter(
        stars=stars,
        groups=groups_of(venture, band),
        doing=fill(reword(doing.doing, venture.teller.idioms), venture.names),
        sign=venture.tell(doing.sign),
        notes=[" ".join(filter(None, (want, morale_note(venture, band, stars))))],
        treasure=[
            _pay_out(venture, band, stars) if random else parcel_for(venture, band, stars, stream / "parcel")
        ],
    )


def groups_of(venture: Venture, band: Band) -> list[Group]:
    return [
        Group(creature=foe.key, hit_points=[venture.block(foe).hit_points] * band[foe])
        for foe in sorted(band, key=lambda foe: -foe.points)
    ]


def morale_note(venture: Venture, band: Band, stars: int) -> str:
    timid = [foe for foe in band if venture.rules.checks_morale(stars, foe.level, venture.party.lowest)]
    if len(timid) == len(band):
        return venture.say("morale-all" if band.total() > 1 else "morale-one")
    names = [venture.block(foe).plural if band[foe] > 1 else venture.block(foe).name for foe in timid]
    return venture.say("morale-some" if timid else "morale-none", who=listed(names))


def _pay_out(venture: Venture, band: Band, stars: int) -> Parcel:
    coins = venture.rules.pay_out(stars, [foe.points for foe in band.elements()])
    return Parcel(where=venture.say("pay-out"), items=[Item(name="coins", value=coins)])


def parcel_for(venture: Venture, band: Band, stars: int, stream: Stream) -> Parcel:
    has_pockets = any(foe.kind.manner == "person" for foe in band)
    places = venture.library.entries(f"{FOLDER}/parcel-places", list[str])[
        "person" if has_pockets else "other"
    ]
    where = venture.say("parcel", where=venture.teller.lots.draw(places, stream))
    return Parcel(where=where, items=parcel_items(venture, stars, points_of(band), stream))


def random_fight(venture: Venture, stars: int, stream: Stream) -> Encounter:
    """Rival adventurers are a standard encounter, and come once."""
    visitors, lots = venture.cast.visitors, venture.teller.lots
    sides: Sequence[Side] = venture.cast.residents
    if visitors and stars == 2 and not lots.uses(visitors):
        sides = [lots.use(visitors)]
    return make_fight(venture, muster(venture, stars, sides, ANY_ROOM, stream), stars, stream, random=True)


def random_encounters(venture: Venture, stream: Stream) -> EncounterTable:
    table_id = f"{FOLDER}/random-stars"
    rows = zip(venture.library.table(table_id).rows, venture.library.choices(table_id, int), strict=True)
    return EncounterTable(
        title=venture.say("random-encounters"),
        text=venture.say("random-encounters-text"),
        rows=[
            Chance(roll=faces_of(row), encounter=random_fight(venture, stars, stream / number))
            for number, (row, stars) in enumerate(rows)
        ],
    )


def planned_fight(venture: Venture, band: Band, stream: Stream) -> Encounter:
    """Rated as it came out, which a small room or party may keep from what was wanted."""
    return make_fight(venture, band, stars_for(points_of(band), venture.budgets), stream)


def rate_fight(adventure: Adventure, fight: Encounter) -> None:
    """The main adversary, who has a name, keeps three stars."""
    budgets = [int(each) for each in adventure.origin.get("budgets", "").split() if each.isdecimal()][:3]
    if budgets and not any(group.name for group in fight.groups):
        points = sum(adventure.creatures[group.creature].xp * len(group.hit_points) for group in fight.groups)
        fight.stars = stars_for(points, budgets)
