"""What every part of one adventure shares while it is rolled."""

from dataclasses import dataclass, field, replace

from generator.dice import Dice, Stream
from generator.model.pieces import StatBlock
from generator.story.setting import Setting, roll_setting
from generator.story.telling import Teller, teller_for
from generator.story.wording import Blanks, fill, reword
from generator.systems.peril.lair import Lair, roll_lair
from generator.systems.peril.party import Party, read_party
from generator.systems.peril.terms import peril_terms, say, silver, skills
from generator.systems.request import Request
from generator.tables import Library

IDIOMS = ("story/no-saves", "story/no-grid", "story/in-silver", "peril/idioms")


@dataclass
class Delve:
    library: Library
    request: Request
    party: Party
    lair: Lair
    setting: Setting
    narrator: Teller
    names: dict[str, str] = field(default_factory=dict)  # the villain, the prize and the like
    blocks: dict[str, StatBlock] = field(default_factory=dict)

    @property
    def solo(self) -> bool:
        return self.request.play == "solo"

    def teller(self, floor: int = 1) -> Teller:
        """With no GM the players keep track of Peril, so their cards name it and give no figure."""
        terms = peril_terms(self.library, None if self.solo else self.lair.peril(floor))
        return replace(
            self.narrator,
            blanks={**self.narrator.blanks, **terms, **self.names},
            small_find=lambda stream: silver(self.library, self.worth("trinket", floor, stream)),
        )

    def say(self, phrase: str, on: int = 1, /, **blanks: object) -> str:
        """In the figures of floor `on`."""
        return self.teller(on).tell(say(self.library, phrase, **blanks))

    def phrase(self, phrase: str, **blanks: object) -> str:
        """To go inside a sentence."""
        return say(self.library, phrase, **blanks)

    def worth(self, column: str, floor: int, stream: Stream) -> int:
        """In silver."""
        row = self.library.look_up("peril/treasure", self.lair.treasure(floor) + 1, dict[str, str])
        return Dice.parse(row[column]).roll(stream)


def open_delve(library: Library, request: Request) -> Delve:
    stream, party = Stream(request.seed), read_party(library, request)
    lair = roll_lair(library, request, party.peril, stream / "lair")
    setting = roll_setting(library, lair.story, stream / "setting", stream / "home")
    told = peril_terms(library, lair.told)
    terms = {**told, "told-research": skills(library)["research"].name + told["less"]}
    return Delve(library, request, party, lair, setting, teller_for(library, setting, terms, str, IDIOMS))


def within(teller: Teller, text: str, blanks: Blanks | None = None) -> str:
    """As `Teller.tell`, for words that do not begin a sentence."""
    return fill(reword(text, teller.idioms), {**teller.blanks, **(blanks or {})})
