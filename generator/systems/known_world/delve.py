"""Everything about the adventure or deck being rolled that its steps share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import StatBlock
from generator.story.people import Faction
from generator.story.setting import Setting, find_theme, roll_setting, themes
from generator.story.telling import Teller, teller_for
from generator.systems.codes import Codes
from generator.systems.known_world.cast import Cast, cast_for
from generator.systems.known_world.monsters import Foe, standard_at, stat_block
from generator.systems.known_world.party import Party, read_party, refuse_foreign_options
from generator.systems.known_world.rulebook import FOLDER, Rulebook
from generator.systems.known_world.voice import Voice, level_blanks
from generator.systems.odds import deal, table_odds
from generator.systems.request import Request
from generator.tables import Library

T = TypeVar("T")
IDIOMS = ("story/in-squares", "story/in-silver", f"{FOLDER}/idioms")


class Disease(Record):
    name: str
    first: str
    worse: str


class Curse(Record):
    name: str
    effect: str
    lifted: str


@dataclass
class Delve:
    library: Library
    request: Request
    rules: Rulebook
    party: Party
    setting: Setting
    cast: Cast
    teller: Teller
    say: Voice
    disease: Disease
    curse: Curse
    creatures: dict[str, StatBlock] = field(default_factory=dict)
    codes: Codes = field(default_factory=Codes)

    @property
    def names(self) -> dict[str, str | Callable[[int], str]]:
        """The teller's blanks, which grow as things are rolled."""
        return cast(dict[str, str | Callable[[int], str]], self.teller.blanks)

    def tell(self, text: str, **more: str) -> str:
        return self.teller.tell(text, more)

    @property
    def _equal(self) -> int:
        """The points of one standard adversary for each character."""
        return sum(standard_at(self.library, level).points for level in self.party.levels)

    @property
    def reward(self) -> str:
        return self.rules.money(self._equal * self.rules.figure("reward") * self.rules.coins["gp"])

    def budget(self, stars: int) -> int:
        """The points of adversaries that make a fight of so many stars for this party."""
        share = self.rules.rating(stars).budget * self.rules.figure(self.request.difficulty, "difficulty")
        return self._equal * share // 100**2

    @property
    def budgets(self) -> list[int]:
        return [self.budget(stars) for stars in (1, 2, 3)]

    def block(self, foe: Foe) -> StatBlock:
        """From now on it is one of the adventure's creatures."""
        if foe.key not in self.creatures:
            self.creatures[foe.key] = stat_block(self.rules, self.say, foe)
        return self.creatures[foe.key]


def open_delve(library: Library, request: Request, stream: Stream, theme: str | None = None) -> Delve:
    rules = Rulebook(library)
    refuse_foreign_options(rules, request)
    party, asked = read_party(rules, request), theme or request.theme
    key = find_theme(library, asked) if asked else (stream / "theme").pick(list(themes(library)))
    setting = roll_setting(library, key, stream / "setting", stream / "home")
    company = cast_for(library, setting, party, stream / "cast")

    def small_find(dice: Stream) -> str:
        silver = party.level * library.roll(f"{FOLDER}/small-find", dice).read(int)
        return rules.money(silver * rules.coins["sp"])

    disease = library.roll(f"{FOLDER}/disease", stream / "disease").read(Disease)
    curse = library.roll(f"{FOLDER}/curse", stream / "curse").read(Curse)
    bands = library.entries("story/factions", Faction)[company.masters.faction].bands
    blanks = {
        **level_blanks(library, party.level),
        "disease": disease.name,
        "curse": curse.name,
        "band": (stream / "band").pick(bands or [company.masters.faction]),
    }
    teller = teller_for(library, setting, blanks, small_find, IDIOMS)
    say = Voice(library, teller.blanks)
    return Delve(library, request, rules, party, setting, company, teller, say, disease, curse)


def deal_table(delve: Delve, table: str, schema: type[T], count: int, stream: Stream) -> list[T]:
    """Dealt in the table's own proportions, unless they are to be as rolled or one is set."""
    library, table_id = delve.library, f"{FOLDER}/{table}"
    if delve.request.as_rolled or library.is_pinned(table_id):
        return [library.roll(table_id, stream / number).read(schema) for number in range(count)]
    return deal(table_odds(library, table_id, schema), count, stream, str)
