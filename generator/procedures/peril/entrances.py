"""The arrival, the ways in, and what bars each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.game.rules import Fight
from generator.model.dungeon import Dungeon, Entrance
from generator.procedures.peril.happenings import roll_happening
from generator.procedures.peril.lair import total_of
from generator.procedures.peril.records import EntranceRow, Obstacle
from generator.story.wording import a, reference
from generator.tables import Library

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


GUARDED = "guarded"
NEAR_THE_TOP = 2  # routes from the first area, for an entrance that is no short cut


@dataclass(frozen=True)
class WayIn:
    entrance: Entrance
    roll: int
    obstacles: list[str]
    proves: bool  # whether an obstacle that is in doubt is really there


def obstacles(library: Library) -> dict[str, Obstacle]:
    return library.entries("peril/obstacles", Obstacle)


def roll_ways_in(game: "Peril", dungeon: Dungeon, stream: Stream) -> list[WayIn]:
    """The known entrance, the one that a search finds, and the one that a critical success finds."""
    library, routes = game.library, Routes(dungeon)
    depths, plain = routes.depths(), routes.in_the_open()
    first_floor = [
        area.id for area in dungeon.floors[0].areas if area.id in plain and area.id != dungeon.goal
    ]
    shallow = [name for name in first_floor if 0 < depths[name] <= NEAR_THE_TOP] or first_floor
    towards = [name for name in routes.route(dungeon.goal or "") if name in first_floor]
    saved = library.roll("peril/head-start", stream / "head start").read(int)
    near = towards[min(saved, len(towards) - 1)]
    names = stream.shuffled(library.rows("peril/other-entrances", str))
    second = stream.pick([name for name in shallow if name not in towards] or shallow[:1])
    for area, name in ((second, names[0]), (near, names[-1])):
        way = game.teller.say("other-way")
        dungeon.entrances.append(Entrance(area=area, kind="opening", name=way, caption=name, secret=True))
    modifier = library.entries("peril/modifiers", int)[game.lair.theme.state]
    ways = []
    for place, entrance in enumerate(dungeon.entrances):
        rolled = library.roll("peril/entrance", stream / place, modifier=modifier)
        proves = library.roll("peril/doubt", stream / place / "doubt").read(bool)
        ways.append(
            WayIn(
                entrance,
                total_of(library, "peril/entrance", rolled),
                rolled.read(EntranceRow).obstacles,
                proves,
            )
        )
    return ways


def is_guarded(library: Library, way: WayIn) -> bool:
    return any(GUARDED in (key, way.proves and obstacles(library)[key].then) for key in way.obstacles)


def post_guards(game: "Peril", dungeon: Dungeon, way: WayIn, stream: Stream) -> str:
    """Puts guards in the area that the way leads to, and returns what to call them."""
    guards, say = game.fight(Fight("easy", faction=game.factions[0]), stream), game.teller.say
    guards.doing, guards.notes = say("guarding"), [say("guards-note")]
    area = dungeon.areas()[way.entrance.area]
    area.encounters.insert(0, guards)
    area.keep.append("encounter")
    return say("guards-here", foes=f"[foes in {area.id}]", where=reference(area.id))


def obstacle_texts(game: "Peril", way: WayIn, guards: str) -> tuple[list[str], str]:
    """What the party faces, and the truth of anything that is in doubt."""
    known, teller, truth = obstacles(game.library), game.teller, ""
    for obstacle in (known[key] for key in way.obstacles if known[key].then):
        truth = f"{game.teller.say('it-is')} {known[obstacle.then].text}" if way.proves else obstacle.is_not
    return [teller.tell(known[key].text, {"guards": guards}) for key in way.obstacles], teller.tell(
        truth, {"guards": guards}
    )


def searching(game: "Peril") -> str:
    skill = game.library.entries("peril/skills", dict[str, str])[game.lair.type.skill]
    return game.teller.say("searching", skill=skill["name"])


def entrance_notes(game: "Peril", dungeon: Dungeon, ways: Sequence[WayIn], stream: Stream) -> list[str]:
    """For a GM. The guards of the other ways in are wanderers, since they may never be met."""
    notes = []
    for place, (way, phrase) in enumerate(
        zip(ways, ("entrance", "second-entrance", "near-entrance"), strict=True)
    ):
        guards = game.teller.say("guards-wandering", face=place + 1)
        if not place and is_guarded(game.library, way):
            guards = post_guards(game, dungeon, way, stream / "guards")
        texts, truth = obstacle_texts(game, way, guards)
        lead = game.teller.tell_phrase(
            phrase,
            roll=way.roll,
            where=reference(way.entrance.area),
            way=a(way.entrance.caption),
            searching=searching(game),
        )
        notes.append(" ".join([lead, *texts, truth]).strip())
    trap = roll_happening(game, "mishap", 1, stream / "trap", "trap")
    return [
        *notes,
        game.teller.say("entrance-trap", name=trap.name, text=trap.text, roll=trap.roll, result=trap.result),
    ]


def arrival_note(game: "Peril") -> str:
    lair, say = game.lair, game.teller.tell_phrase
    parts = [say("arrival", roll=lair.arrival_roll, name=lair.arrival.name, result=lair.arrival.text)]
    if lair.expected_type != lair.type:
        parts.append(say("not-type", a_type=a(lair.expected_type.name)))
    if lair.expected_theme != lair.theme:
        parts.append(say("not-theme", theme=lair.expected_theme.name))
    return " ".join(parts)
