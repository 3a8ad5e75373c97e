"""Stocking a floor plan that the user brought: its doors stay as drawn, and its words stay theirs."""

import re
from collections.abc import Callable, Mapping

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.given import Given
from generator.model.adventure import Adventure
from generator.model.dungeon import Entrance, Link, Way
from generator.story.scenes import Scene
from generator.story.stage import BareStage
from generator.story.telling import Teller
from generator.story.wording import reference, verbatim
from generator.tables import Library

PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '’-]){2,43}")
OCCUPANTS = 2  # squares that a goal must have beyond the party's: a foe and a captive

# Gives a door its name and its figures. It is told whether the door is locked, and whether it is secret.
FitDoor = Callable[[Way, bool, bool, Stream], None]


def goal_floor(given: Given, characters: int) -> Furnisher:
    dungeon = given.plan.dungeon
    assert dungeon.goal
    goal = Furnisher(dungeon.areas()[dungeon.goal], [])
    if len(goal.floor) < characters + OCCUPANTS:
        raise OptionError(
            f"The quest room of {given.file_name} has {len(goal.floor)} squares: "
            f"too few for {characters} characters and their foes.",
            "Use a plan with larger rooms, or a smaller --party.",
        )
    return goal


def themes_for(library: Library, given: Given) -> list[str]:
    """Those that the title speaks of, or else the story, or else any that is built."""
    hints = library.entries("story/given-themes", list[str])
    for text in (given.title, given.story):
        words = set(re.findall(r"[a-z]+", text.lower()))
        if found := [theme for theme, its in hints.items() if words.intersection(its)]:
            return found
    return list(hints)


def place_name(library: Library, given: Given | None) -> str:
    """The title as the prose can use it; empty if it is not simply a name."""
    if given is None or not PLAIN_NAME.fullmatch(given.title):
        return ""
    name = re.sub(r"(?i)^(?:the|an?) ", "", given.title)
    return library.entries("story/given-wording", str)["given-place"].replace("{name}", name)


def show_fixtures(teller: Teller, stages: Mapping[str, BareStage]) -> None:
    """Puts the plan's pillars and water into words, before anything else can take the breath."""
    scenes = teller.library.entries("story/given-fixtures", list[Scene])
    for stage in stages.values():
        for kind in dict.fromkeys(prop.kind for prop in stage.area.props):
            is_alone = kind == "pillar" and sum(prop.kind == kind for prop in stage.area.props) == 1
            choices = scenes["lone-pillar" if is_alone else kind]
            stage.show(teller.variety.draw(choices, stage.stream / kind), always=True, part="story")
            stage.area.keep.append(kind)


def fit_ways(teller: Teller, given: Given, fit_door: FitDoor, stream: Stream) -> None:
    first = given.plan.dungeon.entrances[0]
    for number, (way, fitting) in enumerate(given.ways):
        assert isinstance(way, Link | Entrance)
        if way.kind == "door":
            locked = isinstance(way, Link) and way.locked and fitting != "barred"
            fit_door(way, locked, way.secret, stream / number)
        if fitting in ("archway", "double", "barred", "steps"):
            way.name = teller.say(f"given-{fitting}")
        if fitting == "portcullis":
            way.note = teller.say("given-portcullis-note")
        elif fitting == "barred":
            side = way.target if isinstance(way, Link) else way.area
            way.note = teller.say("given-barred-note", room=reference(side))
        if isinstance(way, Entrance) and way.descends:
            way.caption, way.note = teller.say("given-way-down"), teller.say("given-way-down-note")
        elif isinstance(way, Entrance) and way is not first:
            way.caption = teller.say("given-secret-way" if way.secret else "given-back-way")


def keep_words(teller: Teller, given: Given, adventure: Adventure) -> None:
    """Comes last, so that nothing in the user's words is ever taken for a blank."""
    adventure.title = given.title or adventure.title
    if given.story:
        adventure.overview.preparation.insert(0, f"{teller.say('given-story')} {verbatim(given.story)}")
    areas = adventure.areas()
    for area_id, notes in given.notes.items():
        areas[area_id].notes.append(f"{teller.say('given-note')} {verbatim(' '.join(notes))}")
    adventure.credits.sources.append(teller.say("given-credit"))
