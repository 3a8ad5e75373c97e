"""Everything about the adventure being rolled that its steps share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.model.pieces import StatBlock
from generator.story.setting import Setting, find_theme, roll_setting, themes
from generator.story.telling import Teller, teller_for
from generator.story.wording import Blanks, in_words, listed
from generator.systems.crazy_dungeon.muster import Muster
from generator.systems.crazy_dungeon.party import party_ranks
from generator.systems.crazy_dungeon.rulebook import FOLDER, Rulebook, money
from generator.systems.given import place_name, suited_themes
from generator.systems.levels import mean_level
from generator.systems.request import Request
from generator.tables import Library

IDIOMS = ("story/in-squares", "story/no-saves", "story/plain-coins", f"{FOLDER}/in-spaces")
ANYWHERE = "any"


@dataclass
class Delve:
    book: Rulebook
    request: Request
    ranks: Sequence[int]
    setting: Setting
    teller: Teller
    muster: Muster
    names: dict[str, str | Callable[[int], str]]  # the teller's blanks, which grow as things are rolled
    blocks: dict[str, StatBlock] = field(default_factory=dict)

    @property
    def library(self) -> Library:
        return self.book.library

    @property
    def rank(self) -> int:
        return mean_level(self.ranks)

    def say(self, phrase: str, /, **more: object) -> str:
        return self.book.say(phrase, self.names, **more)

    def roll(self, table: str, stream: Stream) -> str:
        return self.library.roll(f"{FOLDER}/{table}", stream).text

    def draw(self, table: str, stream: Stream) -> str:
        """A line that has been used least."""
        return self.teller.lots.draw(self.library.choices(f"{FOLDER}/{table}", str), stream)

    @property
    def party(self) -> str:
        ranks = sorted(set(self.ranks))
        return self.say(
            "party" if len(ranks) == 1 else "mixed-party",
            count=in_words(len(self.ranks)),
            ranks=listed([str(rank) for rank in ranks]),
        )


def open_delve(
    library: Library, request: Request, origin: Mapping[str, str] = {}, *, anywhere: bool = False
) -> Delve:
    """The same request opens the same setting. `anywhere` lets in every monster, whatever the theme."""
    book, stream = Rulebook(library), Stream(request.seed)
    ranks = party_ranks(book, request)
    named, given = origin.get("theme", request.theme), request.floor_plan
    suited = suited_themes(library, given) if given else list(themes(library))
    key = find_theme(library, named) if named else (stream / "theme").pick(suited)
    place = origin.get("place", place_name(library, given))
    setting = roll_setting(library, key, stream / "setting", stream / "home", place=place)
    haunts = book.entries("haunts", dict[str, int])
    weights = haunts.get(ANYWHERE if anywhere or request.as_rolled else key, haunts[ANYWHERE])
    # A user's monster lives wherever its model does.
    kin = {
        row.key: weights[row.like] for row in library.table(f"{FOLDER}/monsters").rows if row.like in weights
    }
    weights = weights | {name: weight for name, weight in kin.items() if name not in weights}
    terms: Blanks = {**book.entries("terms", str), "tn": lambda base: str(base + mean_level(ranks) // 2)}

    def small_find(dice: Stream) -> str:
        return money(library.roll(f"{FOLDER}/trinket-worth", dice).read(int))

    teller = teller_for(library, setting, terms, small_find, IDIOMS)
    assert isinstance(teller.blanks, dict)
    return Delve(
        book, request, ranks, setting, teller, Muster(book, ranks, request.difficulty, weights), teller.blanks
    )
