"""How any game gets the story told in its own figures and words."""

from collections.abc import Callable, Sequence

from generator.dice import Stream
from generator.errors import TableError
from generator.model.adventure import Rumour
from generator.story.lots import Lots
from generator.story.setting import Setting
from generator.story.stage import Teller
from generator.story.wording import Blanks
from generator.tables import Library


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
