"""The NPC subtable, as people with something to say."""

from pydantic import Field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Parcel
from generator.procedures.engineering_dungeons.site import Place, Site
from generator.story.facts import Meeting
from generator.story.muster import fits_in
from generator.story.wording import in_words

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


def make_visitors(place: Place, site: Site, stream: Stream, race: str = "") -> Meeting:
    tables = place.tables
    row = tables.roll("npc", stream, _Npc)
    row.race = race or row.race
    level = Dice.parse(row.level).roll(stream) if row.classed else 0
    count = Dice.parse(row.party).roll(stream)
    if tables.may_steer("npc"):
        level, count = min(level, place.level + 1), min(count, MOST_STEERED)
    fits = fits_in(site.furnisher, len(place.rules.party.levels) if tables.steered else 1)
    count = next((each for each in range(count, 1, -1) if fits([1] * each)), 1)
    visitors = tables.rows("visitors", Visitor)
    visitor = place.teller.variety.draw(
        [each for each in visitors if count == 1 or not each.alone] or visitors, stream
    )
    key = place.rules.adventurer(slug(row.race), visitor.calling, level)
    want = place.teller.within(visitor.want)
    encounter = Encounter(
        kind="npc",
        name=place.teller.new_name(slug(row.race), stream / "name"),
        groups=[Group(creature=key, hit_points=[place.rules.blocks[key].hit_points] * count)],
        doing=place.teller.say(
            "visitors" if count > 2 else "visitor-pair" if count > 1 else "visitor",
            look=visitor.look,
            count=in_words(count - 1),
        ),
        sign=visitor.sight,
        notes=[
            place.teller.say("visitor-line", saying=visitor.saying, want=want),
            place.teller.say("visitor-offer", offer=visitor.offer),
        ],
        treasure=[]
        if tables.may_steer("npc.treasure")
        else [
            Parcel(where=place.teller.say("carried"), items=place.rules.hoard(row.treasure, stream / "gear"))
        ],
    )
    return Meeting(encounter, row.race.lower(), want, FACTS)
