"""The ways in, and what bars each."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.dungeon import Dungeon, Entrance
from generator.story.occupants import foes_in_words
from generator.story.wording import a, reference
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.happenings import roll_happening
from generator.systems.peril.lair import total_of
from generator.systems.peril.monsters import roll_fight
from generator.systems.peril.records import EntranceRow, Obstacle
from generator.systems.peril.terms import skills
from generator.tables import Library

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


def roll_ways_in(delve: Delve, dungeon: Dungeon, stream: Stream) -> list[WayIn]:
    """The known entrance, the one that a search finds, and the one that a critical success finds."""
    library, routes = delve.library, Routes(dungeon)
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
        way = delve.phrase("other-way")
        dungeon.entrances.append(Entrance(area=area, kind="opening", name=way, caption=name, secret=True))
    modifier = library.entries("peril/modifiers", int)[delve.lair.theme.state]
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


def post_guards(delve: Delve, dungeon: Dungeon, way: WayIn, stream: Stream) -> str:
    """Returns what to call them."""
    each = delve.library.entries("peril/set-encounters", float)["guards"]
    guards = roll_fight(delve, 1, stream, slot="primary", each=each)
    guards.doing, guards.notes = delve.phrase("guarding"), [delve.phrase("guards-note")]
    guards.sign, area = "", dungeon.areas()[way.entrance.area]
    area.encounters.insert(0, guards)
    area.keep.append("encounter")
    return delve.phrase(
        "guards-here", foes=foes_in_words(guards, delve.blocks), where=reference(way.entrance.area)
    )


def obstacle_texts(delve: Delve, way: WayIn, guards: str) -> tuple[list[str], str]:
    """What the party faces, and the truth of anything that is in doubt."""
    known, teller, truth = obstacles(delve.library), delve.teller(), ""
    for obstacle in (known[key] for key in way.obstacles if known[key].then):
        truth = f"{delve.phrase('it-is')} {known[obstacle.then].text}" if way.proves else obstacle.is_not
    return [teller.tell(known[key].text, {"guards": guards}) for key in way.obstacles], teller.tell(
        truth, {"guards": guards}
    )


def searching(delve: Delve) -> str:
    return within(
        delve.teller(), delve.phrase("searching", skill=skills(delve.library)[delve.lair.type.skill].name)
    )


def entrance_notes(delve: Delve, dungeon: Dungeon, ways: list[WayIn], stream: Stream) -> list[str]:
    """For a GM. The guards of the other ways in are wanderers, since they may never be met."""
    notes = []
    for place, (way, phrase) in enumerate(
        zip(ways, ("entrance", "second-entrance", "near-entrance"), strict=True)
    ):
        guards = delve.phrase("guards-wandering", face=place + 1)
        if not place and is_guarded(delve.library, way):
            guards = post_guards(delve, dungeon, way, stream / "guards")
        texts, truth = obstacle_texts(delve, way, guards)
        lead = delve.say(
            phrase,
            roll=way.roll,
            where=reference(way.entrance.area),
            way=a(way.entrance.caption),
            searching=searching(delve),
        )
        notes.append(" ".join([lead, *texts, truth]).strip())
    trap = roll_happening(delve, "mishap", 1, stream / "trap", "trap")
    return [
        *notes,
        delve.phrase("entrance-trap", name=trap.name, text=trap.text, roll=trap.roll, result=trap.result),
    ]
