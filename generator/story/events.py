"""Skill checks, finds and hiding places, which are true anywhere."""

from generator.files.schema import Record


class SkillCheck(Record):
    name: str
    stars: int = 1
    text: str
    who: str
    check: str
    success: str
    failure: str
    otherwise: str


class Discovery(Record):
    name: str
    text: str
    lines: list[str]
    hoard: str = ""


class HidingPlace(Record):
    name: str
    text: str
    catch: str
    roomy: bool = False  # enough for armour or a spear
