"""What a creature is in any set of rules, what it is called, and what it is found doing."""

from fractions import Fraction
from typing import NamedTuple

from generator.dice import Stream
from generator.story.scenes import THINKERS, Build, Doing, Manner
from generator.story.telling import Teller
from generator.story.themes import Faction

Foes = dict[str, int]  # how many of each creature, the leader first
UNEARTHLY = ("undead", "constructs", "elementals", "demons", "guardians")  # factions
OWN_SHARE = 0.4  # how often a faction does something particular to it


class Creature(NamedTuple):
    """A creature's identity. Each set of rules has a stat block for it."""

    id: str
    name: str
    faction: str
    manner: Manner | None  # None if only lines of its own suit it
    squares: int = 1  # across
    rank: int = 0  # where it stands in a fight, from 0 at the front to 2 at the back
    swims: bool = False
    people: str = ""  # whose names it bears, if not its faction's
    body: str = ""  # "undead"
    subtypes: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()  # where it lives; with none, it is harmless
    level: Fraction = Fraction(0)  # of the party that one is a fair fight for
    leads: bool = False  # it could be the villain
    template: str = ""  # what it is a version of, if it exists at every level
    odds: float = 1
    build: Build | None = None

    @property
    def is_folk(self) -> bool:
        """Whether it eats, sleeps and quarrels as a plot's people do."""
        return (
            self.manner == "person"
            and self.body not in ("undead", "construct", "elemental")
            and self.faction not in UNEARTHLY
        )

    @property
    def thinks(self) -> bool:
        return self.manner in THINKERS


def find_doing(
    teller: Teller, creature: Creature, count: int, stream: Stream, wandering: bool = False
) -> Doing:
    """Returns something for so many of this creature to be doing."""
    rows = teller.library.rows("story/wanderings" if wandering else "story/doings", Doing)
    suitable = [
        row
        for row in rows
        if row.manner == creature.manner
        and row.number != ("one" if count > 1 else "many")
        and creature.faction in (row.factions or [creature.faction])
    ]
    own = [row for row in suitable if row.factions and not teller.variety.uses(row)]
    return teller.variety.draw(own if own and stream.chance(OWN_SHARE) else suitable, stream)


def leader_name(teller: Teller, creature: Creature, stream: Stream, role: str) -> str:
    """Names it as one of its own people, or else its faction's. The frightened name what cannot speak."""
    words = (*creature.name.split(), *(creature.subtypes if creature.body == "humanoid" else ()))
    own = creature.people or next((word for word in words if f"story/{word}-names" in teller.library), "")
    if not (creature.people or creature.thinks):
        own = "beast"
    faction = teller.library.entries("story/factions", Faction).get(creature.faction)
    return teller.new_name(own or (faction.people if faction else "human"), stream, role)
