"""A quest as a table has it, and as it is rolled for one party."""

from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from pydantic import Field, model_validator

from generator.dice import Stream
from generator.files.schema import Record
from generator.story.creatures import Foes
from generator.story.plots import Aim
from generator.story.scenes import Scene
from generator.story.telling import Teller


class Quest(Record):
    name: str
    titles: list[str] = []
    pitches: list[str] = []  # for the cover
    situation: str = ""
    asks: list[str] = []  # a table may give just one, as `ask`
    goal: str = ""
    rules: list[str] = []
    finale: str = ""
    success: str = ""
    failure: str = ""
    scene: Scene | None = None  # in its last room
    sights: list[str] = []  # other sentences for the scene, with the same bold word
    role: str = ""  # of whoever asks, if not one of the town's usual patrons
    opening: str = ""  # read aloud, if not the approach to the entrance
    aim: Aim = "defeat"  # which chooses the plots that can serve it
    deed: str = ""  # what the villain has done, for a plot to give a motive: "seized {captive}"
    clues: list[Scene] = []  # to the deed
    told: dict[str, Any] = {}  # any of these keys, as they are when the quest is part of a plot
    pay: str = ""  # if more is to be said than the reward

    @model_validator(mode="before")
    @classmethod
    def _one_ask(cls, given: Any) -> Any:
        if isinstance(given, dict) and "ask" in given:
            return {key: part for key, part in given.items() if key != "ask"} | {"asks": [given["ask"]]}
        return given

    def in_plot(self) -> Self:
        """Returns it as `told`: the same task and rules, about the story's own things."""
        return self.model_validate(self.model_dump(by_alias=True) | self.told)


class WholeQuest(Quest):
    """For a game in which every quest can be an adventure by itself."""

    pitches: list[str] = Field(min_length=1)
    asks: list[str] = Field(min_length=1)
    goal: str
    success: str
    failure: str


Q = TypeVar("Q", bound=Quest, covariant=True)


@dataclass
class Mission(Generic[Q]):
    """A quest with its pay, its rooms and its foes."""

    key: str
    quest: Q
    reward: str = ""
    is_side: bool = False
    words: dict[str, str] = field(default_factory=dict)  # its own blanks, such as its prize
    rooms: list[str] = field(default_factory=list)  # the last is where it ends
    foes: Foes = field(default_factory=dict)
    leader: str = ""  # the name of the first of them

    @property
    def role(self) -> str:
        """The leader's key among the adventure's people."""
        return "lesser" if self.is_side else "villain"

    @property
    def blanks(self) -> dict[str, str]:
        mention = "[side reward]" if self.is_side else "[reward]"
        return {"reward": mention if self.reward else "nothing", **self.words}


@dataclass(frozen=True)
class Arc:
    """What a campaign fixes for one of its parts, beyond its theme, premise and faction."""

    home: Stream  # rolls the town, the patron, the band and the party
    master: str  # the villain behind it all
    scheme: str
    in_person: Foes | None  # the villain and any guards, where they appear


def pay_for(teller: Teller, mission: Mission[Any]) -> str:
    """Returns the reward as a sentence."""
    own = teller.knowing(mission.blanks)
    return own.tell(mission.quest.pay) or own.say("pay")
