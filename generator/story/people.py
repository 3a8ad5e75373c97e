"""Who lives in a dungeon, and what they are found doing."""

from typing import Literal

from generator.files.schema import Record

# A person speaks and has hands; a schemer speaks or plans but has none; a beast has only appetites.
Manner = Literal["person", "schemer", "beast", "mindless"]


class Faction(Record):
    people: str  # whose names its leaders bear: story/<people>-names
    wild: bool = False  # vermin and the like, which live beside any faction and follow none
    bands: list[str] = []  # "the Split Ear clan"; each takes a plural verb
    wants: list[str] = []  # "to be paid what they were promised"


class Doing(Record):
    """Reads the same of one creature or many, unless `number` says otherwise."""

    manner: Manner
    factions: list[str] = []  # empty for any
    number: Literal["one", "many", "any"] = "any"
    doing: str  # "dicing for a dead courier's boots"
    sign: str = ""  # read aloud; it names no creature. Wanderers need none
    want: str = ""  # a sentence that the players could use
