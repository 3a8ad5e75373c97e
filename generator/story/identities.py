"""The records of story/creatures and story/opponents. Each set of rules adds its figures to them."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.story.scenes import Build, Manner

# fmt: off
CreatureType = Literal[
    "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magical beast",
    "monstrous humanoid", "ooze", "outsider", "plant", "undead", "vermin",
]
# fmt: on


class Identity(Record):
    name: str  # as in running text: "dire wolf", "young red dragon"
    plural: str
    look: str  # a noun phrase: "a grey, stooped corpse-eater with a long black tongue"
    faction: str = ""  # a key of story/factions
    themes: list[str] = []  # keys of story/themes


class CreatureIdentity(Identity):
    type: CreatureType
    subtypes: list[str] = []
    manner: Manner = "person"
    build: Build | None = None
    habitats: list[str] = []
    odds: float = Field(default=1, ge=0.01, le=1000)  # against any other that would suit a fight


class OpponentIdentity(Identity):
    """A foe who exists at every level."""

    underling: bool = False  # never the villain
