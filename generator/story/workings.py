"""How a premise's place works, and how it has gone wrong. Any plot can be told over these parts.

docs/story.md says what each must be, and the grammar of each phrase."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.story.plots import Plot
from generator.story.scenes import Doing, RoomSize, Scene


class Relic(Record):
    name: str
    power: str
    where: str = ""  # "**Apron**, on its hook"


class OwnRoom(Scene):
    """A room that this place must have."""

    name: str
    door: str = ""  # what is heard or smelt outside
    size: RoomSize = "small"
    use: str = "other"
    nook: str = "in one corner"  # where a plot can put something: "behind the bellows"
    zone: int = Field(default=0, ge=0, le=3)  # from the way in; 0 for any
    behind: str = ""  # the name of the room that it is reached through
    relic: Relic | None = None


class Keeper(Record):
    """Whoever remains from the old days."""

    names: list[str] = Field(min_length=1)
    pronoun: Literal["he", "she"]
    title: str  # "the last Hoopwright"
    look: str  # "a broad woman in a scorched apron"
    saying: str
    gift: Relic


class Phrases(Record):
    """Each is a blank of the same name."""

    builders: str  # "the Hoopwrights"
    heart: str  # "the last pin"
    flow: str  # "the millrace"
    control: str  # "the sluice"
    tool: str  # "the sluice wheel"
    hazard: str  # "the dripping chain"
    upset: str  # "shut the sluice"
    remedy: str  # "open the sluice"
    trouble: str  # what that has led to, as a sentence
    symptom: str  # what the town has noticed, as a sentence
    loss: str  # "the eel beds that fed them have dried up"
    gain: str  # why the trouble suits the scheme, as a clause
    work: str  # what only the keeper can do for the scheme
    lure: str  # what draws a beast here: "the heat of the chain"
    cure: str  # how the doom is ended, as a sentence
    cured: str  # "the river runs and the pin holds"
    locals: str  # "eel farmers", who are the neighbours where no creatures can be


class Workings(Phrases):
    zones: tuple[str, str, str]
    keeper: Keeper
    control_room: OwnRoom
    lesson: OwnRoom  # where the hazard is taught
    crossing: OwnRoom  # where it is in the way
    keeper_room: OwnRoom
    last_fight: list[str] = Field(min_length=1)  # notes for the sanctum, which turn the hazard on the foes
    rooms: list[OwnRoom] = Field(min_length=1)
    glimpses: list[OwnRoom] = Field(min_length=1)  # rooms of two or three sentences
    passages: list[str] = Field(min_length=1)  # read aloud along the flow
    strays: list[Doing] = Field(min_length=1)  # for beasts that the trouble has drawn
    labours: list[Doing] = Field(min_length=1)  # for the mindless, set to the villain's work
    victims: list[str] = Field(min_length=1)  # whose remains a beast's treasure is on
    chests: list[str] = Field(min_length=1)  # sentences that show a **chest**, and whose it was
    traps: list[str] = Field(min_length=1)  # who set one, and why
    plot: Plot | None = None  # written for this place alone
    suits: list[str] = []  # those of story/plots that also suit it

    @property
    def every_room(self) -> list[OwnRoom]:
        return [self.control_room, self.lesson, self.crossing, self.keeper_room, *self.rooms, *self.glimpses]

    @property
    def blanks(self) -> dict[str, str]:
        keeper, is_he = self.keeper, self.keeper.pronoun == "he"
        return {
            **{name: getattr(self, name) for name in Phrases.model_fields},
            **{f"keeper-{name}": getattr(keeper, name) for name in ("title", "look", "saying")},
            "keeper-he": keeper.pronoun,
            "keeper-him": "him" if is_he else "her",
            "keeper-his": "his" if is_he else "her",
            "gift": keeper.gift.name,
        }
