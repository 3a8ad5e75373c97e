"""What is on each card: its planned encounter or trap, its furniture and terrain, and the threads between."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.model.encounter import Encounter
from generator.model.pieces import Parcel
from generator.story.stage import BareStage, Stage
from generator.story.staging import describe_passage, room_kinds
from generator.story.themes import Furnishing, Scene, Thread
from generator.story.threads import dangers_in, pairs_across, scatter_toys, show_both, weave_threads
from generator.story.wording import BOLD, reference
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.fights import planned_fight
from generator.systems.known_world.floors import STARS, Part
from generator.systems.known_world.monsters import fielded
from generator.systems.known_world.muster import muster
from generator.systems.known_world.quests import Errand
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.known_world.traps import draw_trap
from generator.systems.known_world.treasure import special_treasure

SQUARES_A_FOE = 3
TERRAIN = {"passage": 0.6, "room": 0.15}  # how often a card has some


class Ground(Record):
    props: list[Furnishing]
    note: str


class Strongbox(Record):
    first: Scene
    second: Scene


def stock(delve: Delve, stage: Stage, part: Part) -> None:
    """Any card but the goal."""
    area, stream = stage.area, stage.stream
    if area.kind == "passage":
        describe_passage(delve.setting, stage)
    if stars := STARS.get(part):
        squares = len(stage.furnisher.floor) // SQUARES_A_FOE
        band = muster(delve, stars, delve.cast.residents, squares, stream / "band")
        _admit(delve, stage, planned_fight(delve, band, stream / "fight"))
    elif part == "trap":
        trap = draw_trap(delve, stream / "trap")
        stage.show(Scene(text=trap.sign), always=True)
        label = BOLD.search(trap.sign)
        trap.notes[0] = delve.say(
            "trap-in-room", label=label[1].capitalize() if label else "", name=trap.name, rule=trap.notes[0]
        )
        area.encounters.append(trap)
    if area.kind == "room":
        stage.set_as(room_kinds(delve.setting, stage, mixed=True))
    if part in ("event", "hallway"):
        area.notes.insert(0, delve.say("draw-event"))


def stock_goal(delve: Delve, stage: Stage, errand: Errand) -> None:
    errand.fight.treasure.append(
        Parcel(where=delve.say("special"), items=[special_treasure(delve, stage.stream / "special")])
    )
    _admit(delve, stage, errand.fight)
    if scene := errand.quest.scene:
        scene = scene.reworded((stage.stream / "sight").pick([scene.text, *errand.quest.sights]))
        stage.show(scene, always=True)
        stage.keep(scene)
    stage.set_as(room_kinds(delve.setting, stage, is_goal=True))
    stage.area.notes.insert(0, delve.tell(errand.quest.rule))
    stage.area.notes.append(delve.say("finale-step"))


def _admit(delve: Delve, stage: Stage, fight: Encounter) -> None:
    stage.area.encounters.append(fight)
    stage.last_word = fight.sign
    stage.furnisher.occupants += [
        delve.creatures[group.creature].space for group in fight.groups for _ in group.hit_points
    ]


def tie_together(
    delve: Delve, stages: Sequence[Stage], routes: Routes, stacks: Mapping[str, int], stream: Stream
) -> list[Handout]:
    """`stages` are the ordinary rooms. Returns the notes that can be found."""
    _lock_away(delve, stages, stacks, stream / "strongbox")
    dangers = dangers_in(stages, delve.creatures, lambda name: delve.say("a-trap", name=name))
    handouts = weave_threads(stages, routes, dangers, stream / "threads", stacks)
    scatter_toys(stages, stream / "toys")
    return handouts


def _lock_away(delve: Delve, stages: Sequence[BareStage], stacks: Mapping[str, int], stream: Stream) -> None:
    box = stream.pick(delve.library.rows(f"{FOLDER}/strongboxes", Strongbox))
    thread = Thread(kind="clue", first=box.first, second=box.second)
    for first, second in pairs_across(stages, stacks, stream):
        if show_both(
            thread, first, second, {"first": reference(first.area.id), "second": reference(second.area.id)}
        ):
            label = second.area.notes[-1].partition(":")[0].strip("*")
            where = delve.say("in-the-box", box=label.lower())
            second.area.treasure.append(
                Parcel(where=where, items=[special_treasure(delve, stream / "special")])
            )
            return


def finish(delve: Delve, stage: Stage) -> None:
    if stage.stream.chance(TERRAIN[stage.area.kind]):
        _add_terrain(delve, stage, stage.stream / "terrain")
    groups = [group for met in stage.area.encounters for group in met.groups]
    lines = [fielded(delve.library, group.creature).role.line for group in groups for _ in group.hit_points]
    places = iter(stage.furnisher.stand(lines) if lines else ())
    for group in groups:
        group.at = [next(places) for _ in group.hit_points]
    stage.finish()


def _add_terrain(delve: Delve, stage: Stage, stream: Stream) -> None:
    library, lots = delve.library, delve.teller.lots
    grounds = library.entries(f"{FOLDER}/ground", Ground)
    key = lots.ranked(grounds, stream)[0]
    sights = lots.ranked(library.entries("story/features", list[str])[key], stream)
    text = next((text for text in sights if not lots.uses(text) and stage.can_say(text)), "")
    if text and stage.show(Scene(text=text, props=grounds[key].props, notes=[grounds[key].note])):
        lots.use(key)
        lots.use(text)
