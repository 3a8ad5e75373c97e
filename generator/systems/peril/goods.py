"""The equipment list."""

from generator.systems.peril.records import Gear
from generator.systems.peril.terms import added, say, skills
from generator.tables import Library


def wares(library: Library) -> dict[str, Gear]:
    return library.entries("peril/wares", Gear)


def gear_note(library: Library, gear: Gear) -> str:
    parts = (
        gear.skill
        and say(library, "weapon", skill=skills(library)[gear.skill].name, bonus=added(gear.damage)),
        gear.armour and say(library, "gives-armour", figure=gear.armour),
        gear.dodge and say(library, "gives-dodge", figure=gear.dodge),
        gear.note,
    )
    return "; ".join(str(part) for part in parts if part)
