"""This game's words, money and time."""

from generator.model.money import write_money
from generator.rules.peril.records import Skill
from generator.tables import Library


def say(library: Library, phrase: str, **blanks: object) -> str:
    """Only the blanks that are given are filled; a teller fills the rest."""
    text = library.entries("peril/wording", str)[phrase]
    for name, value in blanks.items():
        text = text.replace(f"{{{name.replace('_', '-')}}}", str(value))
    return text


def columns(library: Library, phrase: str) -> list[str]:
    return say(library, phrase).split(" | ")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def added(number: int) -> str:
    """To follow dice."""
    return signed(number) if number else ""


def skills(library: Library) -> dict[str, Skill]:
    return library.entries("peril/skills", Skill)


def peril_terms(library: Library, peril: int | None) -> dict[str, str]:
    """With no `peril`, the words hold on any floor and however the arrival roll falls."""
    if peril is None:
        word = say(library, "any-peril")
        less, plus, times = f"\u00a0−{word}", f"+{word}", f"\u00a0×\u00a0{word}"
    else:
        less = f"\u00a0−{peril}" if peril else ""
        plus, times = added(peril), f"\u00a0×\u00a0{peril}" if peril > 1 else ""
    names = {key: skill.name for key, skill in skills(library).items()}
    names |= library.entries("peril/attributes", str) | {"dodge": say(library, "dodge-name")}
    rolls = {key: name + less for key, name in names.items()}
    return {**library.entries("peril/terms", str), **rolls, "less": less, "plus": plus, "times": times}


def coins(library: Library) -> dict[str, int]:
    return library.entries("peril/coins", int)


def silver(library: Library, amount: int) -> str:
    return write_money(amount * max(coins(library).values()), coins(library))
