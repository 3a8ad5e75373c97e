"""The NPC subtable, as people with something to say."""

from pydantic import Field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Parcel
from generator.story.wording import fill, in_words
from generator.systems.d20.fights import fits_in, seat
from generator.systems.d20.npcs import Meeting, classed
from generator.systems.d20.treasure import roll_treasure
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.site import Site

MOST_STEERED = 3  # in a party
FACTS = 2


class _Npc(Record):
    race: str
    classed: bool
    level: str
    treasure: int
    party: str


class Visitor(Record):
    calling: str = Field(alias="class")
    look: str
    sight: str
    saying: str
    want: str
    offer: str
    alone: bool = False


def make_visitors(delve: Delve, site: Site, stream: Stream, race: str = "") -> Meeting:
    tables = delve.tables
    row = tables.roll("npc", stream, _Npc)
    row.race = race or row.race
    level = Dice.parse(row.level).roll(stream) if row.classed else 0
    count = Dice.parse(row.party).roll(stream)
    if tables.may_steer("npc"):
        level, count = min(level, delve.level + 1), min(count, MOST_STEERED)
    fits = fits_in(site, len(delve.party.levels) if tables.steered else 1)
    count = next((each for each in range(count, 1, -1) if fits([1] * each)), 1)
    visitors = tables.rows("visitors", Visitor)
    visitor = delve.teller.lots.draw(
        [each for each in visitors if count == 1 or not each.alone] or visitors, stream
    )
    key, creature = classed(delve, slug(row.race), visitor.calling, level)
    delve.troupe.cast(key, creature)
    want = fill(visitor.want, delve.names)
    encounter = Encounter(
        kind="npc",
        name=delve.teller.new_name(slug(row.race), stream / "name"),
        groups=[Group(creature=key, hit_points=[creature.hp] * count)],
        doing=delve.say(
            "visitors" if count > 2 else "visitor-pair" if count > 1 else "visitor",
            look=visitor.look,
            count=in_words(count - 1),
        ),
        notes=[
            delve.say("visitor-line", saying=visitor.saying, want=want),
            delve.say("visitor-offer", offer=visitor.offer),
        ],
        treasure=[]
        if tables.may_steer("npc.treasure")
        else [
            Parcel(
                where=delve.say("carried"), items=roll_treasure(delve.library, row.treasure, stream / "gear")
            )
        ],
    )
    seat(delve, site, encounter)
    site.last_word = visitor.sight
    return Meeting(encounter, row.race.lower(), want, FACTS, area=site.area.id)
