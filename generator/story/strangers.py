"""People whom the trouble has brought. In a plot they take the place of a game's own."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.encounter import Encounter
from generator.story.telling import Teller

ANYONE = "anyone"


class Stranger(Record):
    who: str  # "a carter from {town}"
    doing: str
    sign: str = ""  # read aloud, where the game has none for this kind
    saying: str
    came: str  # why, as a sentence
    want: str
    knows: str
    helped: str
    refused: str


def strangers(teller: Teller) -> dict[str, list[Stranger]]:
    return teller.library.entries("story/strangers", list[Stranger])


def draw_stranger(teller: Teller, stream: Stream, kind: str = ANYONE) -> Stranger:
    """Returns one of that kind, in the game's words."""
    drawn = teller.variety.draw(strangers(teller)[kind], stream / "stranger")
    return Stranger(**{key: teller.within(text) for key, text in drawn})


def meet(teller: Teller, stranger: Stranger, name: str) -> Encounter:
    return Encounter(
        kind="npc",
        name=name,
        doing=f"{stranger.who}, {stranger.doing}",
        sign=stranger.sign,
        notes=[teller.say(f"stranger-{part}", **dict(stranger)) for part in ("line", "knows", "helped")],
    )
