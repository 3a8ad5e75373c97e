"""What the two d20 procedures need of a set of rules, beyond what any procedure does.

They speak in levels: a fight, trap or treasure of level 5 is a fair one for a party of level 5."""

import math
from abc import abstractmethod
from fractions import Fraction
from typing import NamedTuple

from generator.dice import Stream
from generator.game.rules import Rules
from generator.model.encounter import Encounter
from generator.model.merchant import Merchant
from generator.model.pieces import Item, StatBlock, read_money
from generator.story.creatures import Creature
from generator.story.muster import Bestiary
from generator.story.telling import Teller

TOP_LEVEL = 20
DEADLY = 4  # levels above the party
LAST_FIGHT = 2  # levels above the party, as a rule
HUGE = 3  # squares across
HEIGHT_A_SQUARE = 10  # feet of ceiling for each square of a creature's width


def clamped(level: int) -> int:
    return min(max(level, 1), TOP_LEVEL)


class Challenge(NamedTuple):
    """The figures of something that is as hard as a level."""

    skill: int  # the DC to find or disarm it
    lock: int
    save: int
    attack: int


class D20Rules(Rules):
    @property
    @abstractmethod
    def bestiary(self) -> Bestiary: ...

    def creatures(self) -> list[Creature]:
        return self.bestiary.listing()

    def danger(self, creature: Creature) -> float:
        """It doubles with every two levels."""
        return math.pow(2, (creature.level - self.party.level - LAST_FIGHT) / 2)

    @abstractmethod
    def stars(self, level: Fraction | int) -> int:
        """Returns 1, 2 or 3, for something easy, fair or hard for this party."""

    @abstractmethod
    def challenge(self, level: int) -> Challenge: ...

    @abstractmethod
    def rated_trap(self, name: str, level: int) -> Encounter:
        """Returns a trap with its rating and experience, for a procedure to describe."""

    @abstractmethod
    def toughen(self, natural_armour: int, immunity: str) -> None:
        """Makes every foe from now on tougher, as some quests do."""

    @abstractmethod
    def enrol(self, key: str) -> StatBlock:
        """Makes a creature of the bestiary one of the adventure's."""

    @abstractmethod
    def adventurer(
        self, race: str, calling: str, level: int, *, ghost: bool = False, faction: str = ""
    ) -> str:
        """Makes someone with class levels one of the adventure's creatures, and returns their id."""

    @abstractmethod
    def captive(self, name: str, teller: Teller) -> StatBlock:
        """Returns the figures of someone who does not fight."""

    @abstractmethod
    def hoard(self, level: int, stream: Stream, luck: int = 0) -> list[Item]:
        """Returns the treasure for a level. `luck` is added to its percentile rolls."""

    @abstractmethod
    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        """Returns so many treasures for the party, in the odds of their tables."""

    @abstractmethod
    def weapons(self, count: int, stream: Stream) -> list[Item]: ...

    @abstractmethod
    def gear(self, key: str) -> Item: ...

    @abstractmethod
    def fees(self) -> dict[str, str]:
        """Returns a mercenary's fee at each attitude."""

    @abstractmethod
    def free_merchant(self, merchant: Merchant) -> None:
        """Adds the prices that a merchant gives those who rescued them."""

    @abstractmethod
    def card_lines(self, item: Item, teller: Teller, stream: Stream) -> list[str]:
        """Returns what an item's card says beyond its name. `teller` has the phrases of cards."""

    @abstractmethod
    def is_bulky(self, item: Item) -> bool: ...

    def gold(self, pieces: int) -> str:
        return self.money(pieces * self.coins["gp"])

    def worth(self, item: Item) -> int:
        return read_money(item.value, self.coins)
