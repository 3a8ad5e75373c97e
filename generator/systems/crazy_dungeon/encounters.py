"""Fights, traps and strangers, each with the sentence that gives it away."""

from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Parcel
from generator.model.props import PropKind
from generator.story import people
from generator.story.occupants import find_doing
from generator.story.wording import BOLD, a, capital
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.monsters import loot_of, stat_block
from generator.systems.crazy_dungeon.muster import Band, stars_for
from generator.systems.crazy_dungeon.party import name_for

OWN_DOINGS = 0.45
STEPS = "threat-steps"  # in the adventure's origin


class Doing(Record):
    doing: str
    sign: str
    want: str


class Trap(Record):
    name: str
    mark: PropKind
    stars: Literal["1", "2", "3"]
    effect: str
    tells: list[str]


class Stranger(Record):
    race: str
    kind: str
    doing: str
    sign: str
    saying: str
    want: str
    offer: str


def fight_of(delve: Delve, band: Band) -> Encounter:
    """Who is there and what they carry."""
    book, threat = delve.book, delve.muster.threat(band)
    for key in band:
        delve.blocks.setdefault(key, stat_block(book, book.monsters[key]))
    loot = loot_of(book, band)
    return Encounter(
        code="E",
        rating=delve.say("threat", threat=threat),
        stars=stars_for(threat, delve.muster.steps),
        groups=[
            Group(creature=key, hit_points=[delve.blocks[key].hit_points] * count)
            for key, count in band.items()
        ],
        treasure=[Parcel(where=delve.say("loot"), items=loot)] if loot else [],
    )


def make_fight(delve: Delve, band: Band, stream: Stream) -> Encounter:
    fight, teller = fight_of(delve, band), delve.teller
    first, *others = band
    if doing := _doing(delve, first, band[first], stream / "doing"):
        fight.doing, fight.sign = doing.doing, doing.sign
        fight.notes = [teller.tell(doing.want)] if doing.want else []
        if others:
            monster = delve.book.monsters[first]
            busy = "busy-one" if band[first] == 1 else "busy-many"
            fight.doing = delve.say(busy, name=monster.name, plural=monster.plural, doing=doing.doing)
    else:
        fight.doing = wandering(delve, stream)
    return fight


def _doing(delve: Delve, key: str, count: int, stream: Stream) -> Doing | people.Doing | None:
    """A monster's own lines are few, so they alternate with the story's."""
    monster, lots = delve.book.monsters[key], delve.teller.lots
    own = [
        each for each in delve.book.entries("monster-doings", list[Doing]).get(key, []) if not lots.uses(each)
    ]
    if own and (monster.manner is None or stream.chance(OWN_DOINGS)):
        return lots.draw(own, stream)
    return (
        find_doing(delve.teller, monster.manner, monster.faction, count, stream) if monster.manner else None
    )


def wandering(delve: Delve, stream: Stream) -> str:
    return delve.book.tell(delve.draw("monster-wanderings", stream / "doing"), delve.names)


def make_trap(delve: Delve, trap: Trap, stream: Stream) -> Encounter:
    tell = delve.teller.lots.draw(trap.tells, stream / "tell")
    clue = BOLD.search(tell)
    return Encounter(
        kind="trap",
        code="T",
        name=trap.name,
        stars=int(trap.stars),
        sign=tell,
        xp=delve.book.figures["trap-xp"],
        notes=[
            delve.say("trap-clue", clue=capital(clue[1] if clue else trap.name), trap=trap.name),
            delve.say("trap-effect", effect=trap.effect),
        ],
    )


def make_stranger(delve: Delve, stream: Stream) -> tuple[Encounter, Stranger]:
    book = delve.book
    stranger = delve.teller.lots.draw(book.rows("strangers", Stranger), stream / "stranger")
    race = book.races[stranger.race]
    meeting = Encounter(
        kind="npc",
        code="N",
        name=name_for(book, race, stream / "name"),
        doing=delve.say(
            "stranger-doing", kind=a(f"{race.name.lower()} {stranger.kind}"), doing=stranger.doing
        ),
        sign=stranger.sign,
        xp=book.figures["trap-xp"],
        notes=[
            delve.say("stranger", saying=stranger.saying, want=stranger.want),
            delve.say("stranger-offer", offer=stranger.offer),
        ],
    )
    return meeting, stranger


def rate_fight(adventure: Adventure, fight: Encounter) -> None:
    """Each stat block's rating ends in its threat, so no table is needed."""
    ratings = [(adventure.creatures[group.creature].rating.rpartition(" "), group) for group in fight.groups]
    steps = adventure.origin.get(STEPS, "").split()
    figures = [*steps, *(figure for (_, _, figure), _ in ratings)]
    if ratings and steps and all(figure.isdecimal() and len(figure) < 9 for figure in figures):
        threat = sum(int(figure) * len(group.hit_points) for (_, _, figure), group in ratings)
        fight.rating, fight.stars = (
            f"{ratings[0][0][0]} {threat}",
            stars_for(threat, list(map(int, steps[:2]))),
        )
