"""adventure.yaml: everything that a kit prints, so that printing needs no table."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.cards import Packet, TextCard
from generator.model.character import Character
from generator.model.dungeon import Area, Dungeon
from generator.model.encounter import Encounter, Pile, Tabletop
from generator.model.heading import Heading
from generator.model.imprint import Imprint
from generator.model.merchant import Merchant
from generator.model.people import Person
from generator.model.pieces import Aid, Item, Section, StatBlock
from generator.model.story import Story

Play = Literal["gm", "mixed", "solo"]


class Rumour(Record):
    text: str
    true: bool
    truth: str = ""  # for the GM: where it bears out, or what is really so


class Overview(Record):
    pitch: str = ""  # one spoiler-free line for the cover
    situation: str = ""  # for the GM
    hook: str = ""  # may be read to the players
    quest: Section | None = None  # the goal, its rules and its reward
    side_quest: Section | None = None
    who: list[str] = []  # who is here, and what they want
    rumours: list[Rumour] = []
    preparation: list[str] = []  # what the party can learn before setting out
    adjusting: str = ""  # for a smaller or larger party
    approach: str = ""  # to read aloud at the entrance
    campaign: Section | None = None  # for the GM: how this part belongs to one
    so_far: Section | None = None  # what the part before it has changed here


class Handout(Record):
    title: str
    text: list[str]
    signed: str = ""
    found_in: str | None = None  # an area; absent for what is handed over at the start


class Credits(Record):
    version: str = ""
    command: str = ""  # makes this adventure again
    sources: list[str] = []
    footnote: str = ""  # for loose sheets, which have no credits page
    notices: list[Section] = []  # licences, printed in full
    unlicensed: list[str] = []  # the sources used that grant no licence, by title


class Adventure(Dungeon, Heading):
    party: str = ""  # "four characters of level 3"
    party_size: int = Field(default=4, ge=1)
    level: int = Field(default=1, ge=1)  # what experience is worked out for
    hours: float | None = None
    play: Play = "gm"
    one_page: bool = False  # the module is a single sheet
    coins: dict[str, int]
    people: dict[str, Person] = {}
    overview: Overview = Overview()
    finale: list[Section] = []
    reward: str = ""  # money for finishing the quest, counted in the totals
    side_reward: str = ""  # likewise, for the side quest
    reward_xp: int = Field(default=0, ge=0)  # likewise, for the whole party
    piles: list[Pile] = []
    events: list[TextCard] = []  # a pile of skill checks and finds
    packets: list[Packet] = []
    card_rules: list[Section] = []  # a card each, in place of the usual rules card
    tabletop: Tabletop | None = None  # the dungeon is dealt from cards
    creatures: dict[str, StatBlock] = {}
    handouts: list[Handout] = []
    merchant: Merchant | None = None
    characters: list[Character] = []
    party_record: Character | None = None  # one sheet for them all, printed after theirs
    aids: list[Aid] = []
    imprint: Imprint = Imprint()
    credits: Credits = Credits()
    story: Story = Story()
    budgets: list[int] = []  # what its rules measure a fight against, to give it stars
    rerolls: int = Field(default=0, ge=0)  # of the title

    def sheets(self) -> list[Character]:
        """Returns those who have a sheet, and then the party's record."""
        return [each for each in (*self.characters, self.party_record) if each and each.sheet]

    def module_keeps_secrets(self) -> bool:
        """Says whether the module can hold what players must not read. With no GM, it may be for everyone."""
        return not self.one_page and (self.play != "solo" or self.tabletop is not None)

    def cited(self) -> list[str]:
        """The creatures that its encounters name, in their order."""
        return list(dict.fromkeys(group.creature for met in self.encounters() for group in met.groups))

    def items(self) -> list[Item]:
        """Returns all of its treasure: in areas, on any encounter and on Event cards."""
        holders: list[Area | Encounter | TextCard] = [
            *self.encounters(),
            *self.areas().values(),
            *self.events,
        ]
        return [item for holder in holders for parcel in holder.treasure for item in parcel.items]

    def spaces(self) -> dict[str, int]:
        """How many squares across each creature is."""
        return {key: block.space for key, block in self.creatures.items()}

    def encounters(self) -> Iterator[Encounter]:
        """All of them: in areas, wandering, in piles and in tables."""
        for floor in self.floors:
            for area in floor.areas:
                yield from area.encounters
            yield from floor.wanderers
        for pile in self.piles:
            yield from pile.encounters
        for table in self.tabletop.tables if self.tabletop else ():
            yield from (row.encounter for row in table.rows)
