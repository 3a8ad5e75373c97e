"""What every set of rules supplies. A procedure says how hard a thing is, and the rules give its numbers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal

from generator.dice import Stream
from generator.errors import TableError
from generator.game.request import Request, Wanted
from generator.model.adventure import Adventure
from generator.model.cards import TextCard
from generator.model.character import Character
from generator.model.dungeon import Unit
from generator.model.encounter import Encounter
from generator.model.merchant import Merchant
from generator.model.pieces import Coinage, Item, Section, StatBlock, write_money
from generator.model.props import PropKind
from generator.model.story import Side
from generator.story.creatures import Creature, Foes
from generator.story.facts import Meeting
from generator.story.scenes import Doing
from generator.story.telling import Teller
from generator.story.themes import Setting
from generator.story.wording import Blanks, in_words, listed
from generator.tables import Library

Grade = Literal["easy", "fair", "hard", "lone", "last"]
FIXED = "fixed"  # the source of treasure that no reroll replaces
USUAL_SIZE = 4  # of a party


@dataclass(frozen=True)
class Party:
    levels: tuple[int, ...]
    level: int  # the one that the tables are read at

    @property
    def average(self) -> int:
        """The characters' own level, whatever their number and the difficulty asked for."""
        return mean_level(self.levels)

    @property
    def lowest(self) -> int:
        return min(self.levels)


def mean_level(levels: Sequence[int]) -> int:
    """Returns the mean, rounded half up."""
    return (2 * sum(levels) + len(levels)) // (2 * len(levels))


@dataclass(frozen=True)
class Fight:
    """A fight as a procedure asks for it."""

    grade: Grade = "fair"
    foes: Foes = field(default_factory=dict)  # if they are already chosen
    of_people: bool = False  # those with hands and speech, if the faction has any
    is_set: bool = False  # so no plot chooses others
    faction: str = ""  # whose they are
    leader: str = ""  # a creature that is to lead them
    name: str = ""  # the leader's
    wandering: bool = False
    with_minion: bool = False  # one of the weakest must be among them
    in_water: bool = False
    floor: int = 1
    side: Side | None = None  # whose zone it is in
    doing: Doing | None = None  # if the plot says


@dataclass
class Hand:
    """The cards of a deck, as a procedure or a set of rules deals them."""

    title: str
    how_to_play: list[Section]
    cards: Sequence[Any]  # encounters, text cards, and slots to be filled for Dungeon Cards
    letter: str = ""  # that the codes start with, for cards that have none yet
    suits_party: bool = True


@dataclass
class Sheets:
    """A party that stands alone."""

    title: str
    characters: list[Character]
    record: Character | None = None
    cards: list[TextCard] = field(default_factory=list)


class Rules(ABC):
    """One set of rules, opened for one party.

    `blocks` gathers the stat blocks of the creatures that it gives."""

    FOLDERS: ClassVar[tuple[str, ...]]  # whose sources it is credited to
    IDIOMS: ClassVar[tuple[str, ...]] = ()  # tables of words that it puts another way; a later one wins
    UNIT: ClassVar[Unit] = "ft"

    def __init__(self, library: Library, request: Request) -> None:
        self.library, self.request = library, request
        self.blocks: dict[str, StatBlock] = {}
        self.bosses: set[str] = (
            set()
        )  # creatures that lead a quest's foes, which some rules field nowhere else
        self.shifts = 0, 0  # what the procedure has rolled to add to the level of foes, and of treasure

    @cached_property
    def party(self) -> Party:
        return self.read_party()

    @abstractmethod
    def read_party(self) -> Party:
        """Returns the party that was asked for, or refuses one that the rules have no tables for."""

    @abstractmethod
    def say(self, phrase: str, /, **blanks: object) -> str:
        """Returns one of its own set phrases. It has `rules`, `party` and `mixed-party`."""

    def party_in_words(self) -> str:
        levels = self.party.levels
        phrase = "lone-party" if len(levels) == 1 else "mixed-party" if len(set(levels)) > 1 else "party"
        return self.say(phrase, count=in_words(len(levels)), levels=listed([*map(str, sorted(set(levels)))]))

    @property
    @abstractmethod
    def coins(self) -> Coinage: ...

    def money(self, amount: int) -> str:
        """Returns an amount of the smallest coin, in words."""
        return write_money(amount, self.coins)

    def level_on(self, floor: int) -> int:
        """Returns the level that the tables are read at on a floor."""
        return self.party.level

    @abstractmethod
    def terms(self, floor: int | None = 1) -> Blanks:
        """Returns a figure for each of story/terms. With no floor, they hold on any."""

    @abstractmethod
    def small_find(self, stream: Stream, floor: int = 1) -> str:
        """Returns the money for a {worth}."""

    def settle(self, setting: Setting, stream: Stream, masters: str = "") -> list[str]:
        """Chooses who lives here, where the rules do that. Returns their factions, the masters first."""
        return []

    @abstractmethod
    def creatures(self) -> list[Creature]:
        """Returns every creature that could be asked for, with the id that a `Fight` takes as its leader."""

    def masters(self) -> Collection[str]:
        """Returns the factions that have creatures enough to hold a dungeon."""
        return {each.faction for each in self.creatures() if each.themes}

    @abstractmethod
    def danger(self, creature: Creature) -> float:
        """Returns how much of this party's last fight one of its `creatures` would be: 1 for all of it."""

    @abstractmethod
    def creature(self, key: str) -> Creature: ...

    @abstractmethod
    def stat_block(self, key: str, level: int) -> StatBlock | None:
        """Returns the block for an id that a GM has typed into an adventure of this level, if it
        knows one."""

    def choose_foes(self, wanted: Fight, squares: int | None, teller: Teller, stream: Stream) -> Foes:
        """Returns foes of the grade that is wanted, for so many free squares or for any room."""
        raise TableError("These rules choose no foes by grade.", "Name the creatures.")

    @abstractmethod
    def fight(self, wanted: Fight, teller: Teller, stream: Stream) -> Encounter:
        """Returns its chosen foes with their hit points, rating and treasure."""

    @property
    def budgets(self) -> list[int]:
        """What `rate` measures a fight against. It is saved with the adventure."""
        return []

    @staticmethod
    @abstractmethod
    def rate(adventure: Adventure, fight: Encounter) -> None:
        """Corrects a fight's rating and stars, since a GM may have changed its creatures.

        It reads no table."""

    def creature_cards(self, count: int, factions: Collection[str], stream: Stream) -> list[TextCard]:
        """Returns reference cards for creatures that suit the party, with those of `factions` first."""
        raise TableError("These rules deal no creature cards of their own.", "Name the creatures.")

    def trap(self, kind: str, teller: Teller, stream: Stream) -> tuple[Encounter, PropKind | None]:
        """Returns a trap whose `sign` is its tell, and its mark for the map."""
        raise TableError("These rules have no traps of their own.", "Use a table of Mishaps.")

    def visitor(self, teller: Teller, stream: Stream) -> Meeting:
        """Returns someone to talk to."""
        raise TableError("These rules have no people of their own.", "Use a table of NPCs.")

    @abstractmethod
    def treasure(
        self, source: str, teller: Teller, stream: Stream, floor: int = 1, holder: Encounter | None = None
    ) -> list[Item]:
        """Returns treasure of a kind such as "cache" or "prize". With no `source`, it is the usual kind."""

    def reward(self, stream: Stream, floor: int = 1) -> str:
        """Returns what a patron pays, where the quest does not say."""
        return ""

    @abstractmethod
    def merchant(self, teller: Teller, stream: Stream) -> Merchant:
        """Returns the trader that comes with a kit."""

    @abstractmethod
    def equip(self, adventure: Adventure, stream: Stream) -> None:
        """Gives an adventure its ready-made characters, and whatever else comes with these rules."""

    def revise(self, before: Adventure, after: Adventure) -> None:
        """Brings what `equip` gave it up to date, after a reroll or a new room."""
        return

    def deck(self, kind: str, count: int | None, classes: Sequence[str]) -> Hand | None:
        """Returns a deck that is a part of the rules, such as spells, or None if this kind is not."""
        return None

    @abstractmethod
    def characters(self, wanted: Wanted, stream: Stream) -> Sheets:
        """Returns the characters that are wanted.

        What the rules forbid is an `OptionError` that names the rule."""

    @abstractmethod
    def blank_sheets(self) -> Sheets: ...

    @abstractmethod
    def market(self, kind: str, stream: Stream) -> tuple[str, list[Merchant]]:
        """Returns the title and the traders of a kind of shop that stands alone."""

    @abstractmethod
    def check_tables(self) -> None:
        """Reads every record that it uses, so that a mistake shows before it is rolled."""
