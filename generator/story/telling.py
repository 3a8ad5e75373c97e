"""How any game gets the story told in its own figures and words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.errors import TableError
from generator.model.adventure import Rumour
from generator.story.lots import Lots
from generator.story.names import person_name
from generator.story.setting import Setting
from generator.story.wording import Blanks, reword, sentence
from generator.tables import Library

MOST_NAMINGS = 8


@dataclass(frozen=True)
class Teller:
    """What every stage of an adventure shares."""

    library: Library
    blanks: Blanks  # the game's terms, and the setting's names
    small_find: Callable[[Stream], str]  # the money for a {worth}
    lots: Lots
    idioms: Mapping[str, str] = field(default_factory=dict)  # phrases that this game puts another way

    def tell(self, text: str, blanks: Blanks | None = None) -> str:
        """A line of the story's tables, in this game's words and figures."""
        return sentence(reword(text, self.idioms), {**self.blanks, **(blanks or {})})

    def new_name(self, people: str, stream: Stream) -> str:
        """Nobody shares a name with anyone else in the adventure, or its first or last word."""
        for attempt in range(MOST_NAMINGS):
            name = person_name(self.library, people, stream / attempt)
            if not any(map(self.lots.uses, _ends(name))):
                break
        return self.keep_name(name)

    def keep_name(self, name: str) -> str:
        for word in _ends(name):
            self.lots.use(word)
        return name


def _ends(name: str) -> tuple[str, str]:
    return f"first name {name.split()[0]}", f"last name {name.split()[-1]}"


def teller_for(
    library: Library,
    setting: Setting,
    terms: Blanks,
    small_find: Callable[[Stream], str],
    idioms: Sequence[str] = (),
) -> Teller:
    """`terms` fills each of story/terms. `idioms` are tables of phrases to swap; a later one wins."""
    for name, meaning in library.entries("story/terms", str).items():
        if name not in terms:
            raise TableError(f"This game has no term for {{{name}}}.", f"Add one that gives {meaning}.")
    swaps = {old: new for table in idioms for old, new in library.entries(table, str).items()}
    teller = Teller(library, {**terms, **setting.blanks}, small_find, Lots(), swaps)
    teller.keep_name(setting.patron)
    return teller


def town_talk(teller: Teller, setting: Setting, stream: Stream) -> list[Rumour]:
    """Three true rumours, then two false ones."""
    true, false = setting.premise.true_rumours, setting.premise.false_rumours
    rumours = [Rumour(text=teller.tell(text), true=True) for text in stream.shuffled(true)[:3]]
    return rumours + [
        Rumour(text=teller.tell(text), true=False, truth=teller.tell(truth))
        for text, truth in stream.shuffled(false.items())[:2]
    ]
