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
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.muster import ANY_ROOM, Band, muster, points_of
from generator.systems.known_world.rulebook import FOLDER, faces_of, stars_for
from generator.systems.known_world.treasure import parcel_items


def make_fight(delve: Delve, band: Band, stars: int, stream: Stream, *, random: bool = False) -> Encounter:
    foes = sorted(band, key=lambda foe: -foe.points)
    chief = foes[0].kind
    doing = find_doing(delve.teller, chief.manner, chief.faction, band.total(), stream, wandering=random)
    want = delve.tell(doing.want)
    if delve.cast.visitors and chief.faction == delve.cast.visitors.faction:
        want = delve.say("rivals-note")
    return Encounter(
        stars=stars,
        groups=groups_of(delve, band),
        doing=fill(reword(doing.doing, delve.teller.idioms), delve.names),
        sign=delve.tell(doing.sign),
        notes=[" ".join(filter(None, (want, morale_note(delve, band, stars))))],
        treasure=[
            _pay_out(delve, band, stars) if random else parcel_for(delve, band, stars, stream / "parcel")
        ],
    )


def groups_of(delve: Delve, band: Band) -> list[Group]:
    return [
        Group(creature=foe.key, hit_points=[delve.block(foe).hit_points] * band[foe])
        for foe in sorted(band, key=lambda foe: -foe.points)
    ]


def morale_note(delve: Delve, band: Band, stars: int) -> str:
    timid = [foe for foe in band if delve.rules.checks_morale(stars, foe.level, delve.party.lowest)]
    if len(timid) == len(band):
        return delve.say("morale-all" if band.total() > 1 else "morale-one")
    names = [delve.block(foe).plural if band[foe] > 1 else delve.block(foe).name for foe in timid]
    return delve.say("morale-some" if timid else "morale-none", who=listed(names))


def _pay_out(delve: Delve, band: Band, stars: int) -> Parcel:
    coins = delve.rules.pay_out(stars, [foe.points for foe in band.elements()])
    return Parcel(where=delve.say("pay-out"), items=[Item(name="coins", value=coins)])


def parcel_for(delve: Delve, band: Band, stars: int, stream: Stream) -> Parcel:
    has_pockets = any(foe.kind.manner == "person" for foe in band)
    places = delve.library.entries(f"{FOLDER}/parcel-places", list[str])["person" if has_pockets else "other"]
    where = delve.say("parcel", where=delve.teller.lots.draw(places, stream))
    return Parcel(where=where, items=parcel_items(delve, stars, points_of(band), stream))


def random_fight(delve: Delve, stars: int, stream: Stream) -> Encounter:
    """Rival adventurers are a standard encounter, and come once."""
    visitors, lots = delve.cast.visitors, delve.teller.lots
    sides: Sequence[Side] = delve.cast.residents
    if visitors and stars == 2 and not lots.uses(visitors):
        sides = [lots.use(visitors)]
    return make_fight(delve, muster(delve, stars, sides, ANY_ROOM, stream), stars, stream, random=True)


def random_encounters(delve: Delve, stream: Stream) -> EncounterTable:
    table_id = f"{FOLDER}/random-stars"
    rows = zip(delve.library.table(table_id).rows, delve.library.choices(table_id, int), strict=True)
    return EncounterTable(
        title=delve.say("random-encounters"),
        text=delve.say("random-encounters-text"),
        rows=[
            Chance(roll=faces_of(row), encounter=random_fight(delve, stars, stream / number))
            for number, (row, stars) in enumerate(rows)
        ],
    )


def planned_fight(delve: Delve, band: Band, stream: Stream) -> Encounter:
    """Rated as it came out, which a small room or party may keep from what was wanted."""
    return make_fight(delve, band, stars_for(points_of(band), delve.budgets), stream)


def rate_fight(adventure: Adventure, fight: Encounter) -> None:
    """The main adversary, who has a name, keeps three stars."""
    budgets = [int(each) for each in adventure.origin.get("budgets", "").split() if each.isdecimal()][:3]
    if budgets and not any(group.name for group in fight.groups):
        points = sum(adventure.creatures[group.creature].xp * len(group.hit_points) for group in fight.groups)
        fight.stars = stars_for(points, budgets)
