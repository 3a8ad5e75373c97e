"""The pages kept open at the table: setting up, combat and a log."""

from collections.abc import Sequence

from generator.model.pieces import Aid, Section
from generator.model.tabletop import Stack
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.voice import filled_sections


def sections(delve: Delve, table: str, **more: str) -> list[Section]:
    return filled_sections(delve.library, table, {**delve.names, **more})


def play_aids(delve: Delve, stacks: Sequence[Stack]) -> list[Aid]:
    say, has_floors = delve.say, delve.request.floors > 1
    blanks = {
        "stacks": "; ".join(say("stack-count", name=stack.name, count=len(stack.cards)) for stack in stacks),
        "last": say("last-of-floor" if has_floors else "stack-goal"),
        "each-floor": f" {say('each-floor')}" if has_floors else "",
    }
    return [
        Aid(title=say("aid-title"), sections=sections(delve, "set-up", **blanks)),
        Aid(title=say("combat-title"), sections=sections(delve, "combat")),
        Aid(title=say("log-title"), layout="log", sections=sections(delve, "log")),
    ]
