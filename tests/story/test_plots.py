"""The plots and the premises' workings, as tables: what docs/story.md asks of them."""

import re
from collections import Counter

import pytest

from generator.model.pieces import BOLD
from generator.model.scenes import scene_name
from generator.procedures.engineering_dungeons.history import Tale
from generator.story.plots import UPSET, plots
from generator.story.themes import Premise, themes
from generator.story.wording import BLANK
from generator.story.workings import Phrases
from generator.tables import load_library

LIBRARY = load_library()
TABLES = {
    **{f"story/{theme}-premises": Premise for theme in themes(LIBRARY)},
    **{table: Tale for table in LIBRARY.ids if table.endswith("-tales")},
}
# A tale and a theme's premise may have the same id.
PREMISES = {
    f"{table}/{each.id}": each for table, record in TABLES.items() for each in LIBRARY.rows(table, record)
}
WORKED = {key: each for key, each in PREMISES.items() if each.workings}
PLOTS = plots(LIBRARY) | {key: plot for each in WORKED.values() for key, plot in each.own_plots.items()}
ROOMS = {f"{name}-room" for name in ("heart", "control", "lesson", "keeper", "chief", "lever", "tool")}
SHARED = {
    *LIBRARY.entries("story/terms", str),
    *ROOMS,
    "place",
    "town",
    "wall",
    "other-wall",
    "worth",
    "keeper",
}
KEEPER = {f"keeper-{name}" for name in ("title", "look", "saying", "he", "him", "his")}
CAST = {"villain", "a-villain", "band", "neighbours", "chief", "patron", "gift", "nook"}
IN_A_PLOT = {*SHARED, *KEEPER, *CAST, *Phrases.model_fields, "built", "fell", "scheme", "doom"}


def blanks_in(record):
    return {name for name, _ in BLANK.findall(record.model_dump_json())}


def words(text):
    return len(text.split())


def unexplained(scene):
    """Returns the bold things of its text that no bullet starts with."""
    labels = [*scene.notes, *([scene.relic.where] if getattr(scene, "relic", None) else [])]
    led = {scene_name(found[1]) for label in labels if (found := BOLD.match(label))}
    return {scene_name(bold) for bold in BOLD.findall(scene.text)} - led


def faults_of(scene, most_words):
    walls = sum(each.spot == "wall" for each in scene.props)
    faults = {
        "too long to read aloud": words(scene.text) > most_words,
        "a bold thing has no bullet": unexplained(scene),
        "a bullet is too long": any(words(note) > 62 for note in scene.notes),
        "it names a wall that no prop is on": "{wall}" in scene.text and not walls,
        "it names a second wall": "{other-wall}" in scene.text and walls < 2,
    }
    return [f"{fault}: {scene.text[:40]}" for fault, found in faults.items() if found]


@pytest.mark.parametrize("key", WORKED)
def test_a_premise_has_all_its_rooms_and_names_nothing_of_a_plot(key):
    premise, workings = WORKED[key], WORKED[key].workings
    whole = [workings.control_room, workings.lesson, workings.crossing, premise.sanctum]
    shells = [workings.keeper_room, *workings.rooms, *workings.glimpses]
    assert [fault for room in whole for fault in faults_of(room, 32)] == []
    assert [fault for room in shells for fault in faults_of(room, 24)] == []
    assert blanks_in(workings.model_copy(update={"plot": None})) - SHARED == set()
    assert set(workings.suits) <= plots(LIBRARY).keys()
    assert not blanks_in(premise.sanctum) & {*ROOMS, "keeper"}
    assert (
        len(workings.rooms) >= 8
        and len(workings.glimpses) >= 3
        and len(workings.chests) >= 4
        and len(workings.passages) >= 8
    )
    assert sum(bool(room.relic) for room in workings.rooms) == 2
    names = [room.name for room in (*whole, *shells)]
    assert len(set(names)) == len(names)
    assert {room.behind for room in workings.rooms} - {"", *(room.name for room in workings.rooms)} == set()
    assert any(room.behind for room in workings.rooms)
    assert "{tool-room}" in " ".join(workings.control_room.notes)
    assert "{control-room}" in workings.cure and "{heart-room}" in workings.cure


@pytest.mark.parametrize("key", PLOTS)
def test_a_plot_shows_each_event_thrice_and_uses_only_its_roles(key):
    plot = PLOTS[key]
    beats = [plot.heart, plot.keeper, plot.chief, plot.lever, *plot.beats]
    shown = Counter(event for beat in beats for event in beat.shows) + Counter({UPSET: 3})
    assert set(shown) == {event.id for event in plot.events}
    assert [event for event, count in shown.items() if count < 3] == []
    assert len(plot.events) <= 4 and len(plot.beats) == 4
    assert [fault for beat in beats for fault in faults_of(beat, 22)] == []
    absent = {"none": {"villain", "a-villain"}, "beast": {"scheme", "gain", "work"}}.get(plot.villain, set())
    assert blanks_in(plot) - (IN_A_PLOT - absent) - plot.names.keys() == set()
    assert plot.names.keys().isdisjoint(IN_A_PLOT)
    assert plot.lever.changes and plot.chief.people and plot.chief.side == "neighbours" and plot.heart.people
    holder = getattr(plot, plot.tool_in)
    assert "{tool}" in holder.model_dump_json() and "{gift}" in plot.keeper.model_dump_json()
    assert not re.search(r"-room\}", plot.hook + " ".join(plot.true_rumours))
    assert sum(words(event.text) for event in plot.events) <= 150
