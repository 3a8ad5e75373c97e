"""The story's {blanks} as d20 figures for one level."""

from collections.abc import Callable

from generator.dice import Stream
from generator.story.wording import Blanks
from generator.systems.d20.coins import gold
from generator.tables import Library


def level_blanks(library: Library, level: int) -> Blanks:
    return {
        "gp": lambda each: gold(each * level),
        "plus": lambda base: str(base + level),
        "half": lambda base: str(base + level // 2),
        "per": lambda step: str(-(-level // step)),
        "more": lambda base: str(base + (2 * level + 2) // 3),
        **library.entries("d20/terms", str),
    }


def small_finds(library: Library, level: int) -> Callable[[Stream], str]:
    return lambda stream: gold(level * library.roll("d20/small-find", stream).read(int))
