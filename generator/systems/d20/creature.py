"""A creature of the bestiary, in 3.5 figures."""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.story.people import Manner

Size = Literal["Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"]
# fmt: off
CreatureType = Literal[
    "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magical beast",
    "monstrous humanoid", "ooze", "outsider", "plant", "undead", "vermin",
]
# The Knowledge skill that reveals each type.
KNOWLEDGE: dict[CreatureType, str] = {
    "construct": "arcana", "dragon": "arcana", "magical beast": "arcana",
    "aberration": "dungeoneering", "ooze": "dungeoneering",
    "humanoid": "local",
    "animal": "nature", "fey": "nature", "giant": "nature", "monstrous humanoid": "nature",
    "plant": "nature", "vermin": "nature",
    "elemental": "planes", "outsider": "planes",
    "undead": "religion",
}
# fmt: on
Behaviour = Literal["melee", "ranged", "caster"]
Leaning = Literal["offensive", "defensive", "melee", "sneak", "special"]


class Creature(Record):
    name: str  # as in running text: "dire wolf", "young red dragon"
    plural: str
    look: str  # a noun phrase: "a grey, stooped corpse-eater with a long black tongue"
    original: bool = False  # designed here, with no reference row
    size: Size
    type: CreatureType
    subtypes: list[str] = []
    alignment: str = "N"  # "CE"
    cr: Fraction
    hit_dice: str  # "4d8+8"; rolled for each one met
    hp: int
    init: int
    speed: str  # "30 ft, fly 60 ft"
    ac: int
    touch: int
    flat_footed: int
    grapple: int | None = None
    space: float = 5  # feet
    reach: int = 5
    fort: int
    ref: int | None = None
    will: int
    scores: dict[Literal["str", "dex", "con", "int", "wis", "cha"], int]  # a nonability is left out
    listen: int
    spot: int
    hide: int
    move_silently: int
    melee: str = ""  # the full attack: "bite +2 (1d6+1 and paralysis) and 2 claws +0 (1d3)"
    ranged: str = ""
    senses: str = ""
    defences: str = ""  # damage reduction, resistances, immunities, spell resistance, fast healing
    specials: dict[str, str] = {}  # each ability as one playable line
    spells: dict[str, str] = {}  # "Fireball (3/day)": its effect, with dice and DC worked out
    gear: dict[str, int] = {}  # what a classed opponent drops instead of treasure, with its price in cp
    treasure: Literal["none", "standard", "double", "triple"] = "standard"
    behaviour: Behaviour = "melee"
    leanings: list[Leaning] = []  # the behaviour subtypes
    tactics: str = ""  # one line: what it does first, and when it gives up
    manner: Manner = "person"
    faction: str = ""  # a key of story/factions
    habitats: list[str] = []
    themes: list[str] = []  # keys of story/themes
    odds: float = Field(default=1, ge=0.01, le=1000)  # against any other that would suit a fight
