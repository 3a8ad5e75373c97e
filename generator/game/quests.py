"""A quest as a table has it, and as it is rolled for one party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from generator.dice import Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.story.creatures import Foes
from generator.story.designs import Design, Need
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
        try:
            return self.model_validate(self.model_dump(by_alias=True) | self.told)
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"Under 'told' in the quest {self.name}, '{first['loc'][0]}' is wrong: {first['msg']}."
            raise TableError(cause, "Write it as the quest's own key of that name.") from None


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
class Told:
    """How a part of a campaign turned out to be, once rolled."""

    words: dict[str, str]  # its blanks, for the next part
    need: Need
    summary: str
    clues: str


@dataclass(frozen=True)
class Arc:
    """What a campaign fixes for one of its parts, beyond its theme, premise and place."""

    home: Stream  # rolls the town, the patron, the master's band and the party
    design: Design
    number: int  # from 0
    is_last: bool
    master: str
    in_person: Foes | None  # the master and any guards, where they appear
    unfit_plots: Mapping[str, int]  # the higher, the less to be told here
    need: Need
    plain_need: Need  # for a part with no plot
    sequels: Sequence[Sequence[str]]  # for each way that the last part can have ended, lines to choose from
    goal: str  # for the campaign's chart
    afterwards: Sequence[str]  # more for the finale
    people: Mapping[str, str]  # from outside the part, by role
    blanks: Mapping[str, str]
    phrases: Mapping[str, str]
    told: list[Told]  # the parts so far, to which rolling this one adds it


def pay_for(teller: Teller, mission: Mission[Any]) -> str:
    """Returns the reward as a sentence."""
    own = teller.knowing(mission.blanks)
    return own.tell(mission.quest.pay) or own.say("pay")
