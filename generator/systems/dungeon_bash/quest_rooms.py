"""The rooms that the quests are about."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.model.encounter import Encounter
from generator.model.pieces import Grid
from generator.story.stage import Stage
from generator.systems.d20.errands import Errand, entrust, hoard
from generator.systems.d20.fights import fits_in, make_fight, note_start, seat, within
from generator.systems.d20.npcs import Meeting
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.fights import recast
from generator.systems.dungeon_bash.quest_foes import quest_room_entry


def goal_rooms(plan: Plan, errand: Errand) -> list[str]:
    dungeon = plan.dungeon
    last = dungeon.goal or dungeon.start
    reached = Routes(dungeon).in_the_open()
    others = [
        room for room, size in plan.sizes.items() if size == "large" and room != last and room in reached
    ]
    return [*sorted(others, key=int)[: errand.quest.goal_rooms - 1], last] if last else []


def side_quest_room(delve: Delve, plan: Plan, taken: Sequence[str], stream: Stream) -> str:
    """The first small room to make the roll, or the last; with no rooms, the first stocked passage."""
    dungeon = plan.dungeon
    free = Routes(dungeon).in_the_open().keys() - set(taken)
    small = [room.id for room in dungeon.rooms() if plan.sizes[room.id] == "small" and room.id in free]
    for before, room in enumerate(small):
        if delve.library.roll("dungeon-bash/side-quest-room", stream, modifier=before).read(bool):
            return room
    return small[-1] if small else encounter_passages(plan)[0]


def encounter_passages(plan: Plan) -> list[str]:
    """Where two doors were rolled at once. Steered, the shortest way has at least two such places."""
    dungeon = plan.dungeon
    route = Routes(dungeon).route(dungeon.entrances[-1].area)[1:] or [dungeon.first_area()]
    chosen = {
        area for area, doors in plan.doors_rolled.items() if doors >= 2 and area != dungeon.first_area()
    }
    for area in reversed(route):
        if len(chosen.intersection(route)) < 2:
            chosen.add(area)
    return [area for area in dungeon.areas() if area in chosen]


def stock_errand(delve: Delve, errand: Errand, stages: Mapping[str, Stage]) -> list[Meeting]:
    """Its foes, its captive and its treasure. Returns anyone who can be talked to."""
    quest, meetings = errand.quest, []
    for number, room in enumerate(errand.rooms):
        stage = stages[room]
        stream, is_last = stage.stream / "encounter", room == errand.rooms[-1]
        tag = delve.say(
            "side-tag" if quest.is_side else "cell-tag" if quest.ending == "cell" else "quest-tag"
        )
        stage.area.tags.append(tag)
        stage.area.keep += [tag, "encounter"]
        if quest.ending == "cell":
            continue
        foes = (
            errand.foes
            if is_last
            else recast(
                delve, quest_room_entry(delve, delve.level, stream), fits_in(stage), stream, 1, led=True
            )
        )
        fight, stage.last_word = make_fight(delve, foes, stream, leader=errand.leader if is_last else "")
        seat(delve, stage, fight)
        meetings += entrust(delve, errand, stage, fight, number)
        _apply_twists(delve, errand, stage, fight)
        stage.area.treasure += hoard(delve, errand, stage.stream / "treasure")
    return meetings


def _apply_twists(delve: Delve, errand: Errand, stage: Stage, fight: Encounter) -> None:
    if errand.quest.parley:
        rows = [[attitude, delve.tell(text)] for attitude, text in errand.quest.parley.items()]
        fight.table = Grid(header=[delve.say("npc-header"), delve.say("npc-answer")], rows=rows)
        fight.doing, fight.notes = delve.say("parley"), []
    if errand.quest.foes == "sentry":
        fight.doing, fight.notes, stage.last_word = delve.say("sentry"), [], delve.say("sentry-sign")
        stream = stage.stream / "alarm"
        foes = recast(delve, quest_room_entry(delve, delve.level, stream), within(16, 2), stream, 1)
        relief, _ = make_fight(delve, foes, stream, wandering=True)
        relief.doing, relief.notes = delve.say("reinforcements"), []
        note_start(delve, relief, wandering=True)
        stage.elsewhere.append(relief)
