"""Holds the prose that every theme shares to the rules that keep it true in any room, in any game."""

import re
from collections import Counter
from typing import get_args

import pytest

from generator.dice import Stream
from generator.model.pieces import BOLD
from generator.model.props import Furniture
from generator.story.scenes import Doing, Manner
from generator.story.themes import Faction, RoomKind, Theme, Thread, Toy, person_name, town_name
from generator.story.wording import BLANK

NOT_READ_ALOUD = re.compile(r"\b(your?|red|green|blue|yellow|purple|black|white|grey|brown|pink)\b", re.I)
GAME_FIGURES = re.compile(r"\bDC\b|\b\d*d\d+\b|\d ?[gsc]p\b|[+]\d|hit points")
NUMBERED = re.compile(r"\b(he|she|his|her|its|they|their|them)\b", re.I)


@pytest.fixture
def doings(library):
    return library.rows("story/doings", Doing)


@pytest.fixture
def features(library):
    return library.entries("story/features", list[str])


@pytest.fixture
def threads(library):
    return library.rows("story/threads", Thread)


@pytest.fixture
def scenes(library, threads):
    return [*library.rows("story/toys", Toy), *(end for each in threads for end in (each.first, each.second))]


def longer_than(most, lines):
    return [line for line in lines if len(line.split()) > most]


def repeated(lines):
    return [line for line, count in Counter(lines).items() if count > 1]


def test_every_people_has_plenty_of_clean_names(library):
    peoples = [found[1] for table in library.ids if (found := re.fullmatch(r"story/(.+)-names", table))]
    for people in peoples:
        names = {person_name(library, people, Stream(people) / draw) for draw in range(200)}
        assert len(names) > 100, people
        assert [name for name in names if not re.fullmatch(r"[A-Z][A-Za-z -]+", name)] == []
        assert [name for name in names if re.search(r"(.)\1\1", name)] == []


def test_a_seed_names_the_same_town(library):
    assert (
        town_name(library, Stream("a")) == town_name(library, Stream("a")) != town_name(library, Stream("b"))
    )


def test_patrons_suit_any_name(library):
    patrons = library.rows("story/patrons", dict[str, str])
    assert [each for each in patrons if NUMBERED.search(each["manner"])] == []
    assert repeated(each["manner"] for each in patrons) == []
    # One who is a joke may have a sober twin.
    assert repeated(each["role"] for each in library.sober().rows("story/patrons", dict[str, str])) == []


def test_each_faction_has_names_wants_and_habits(library, doings):
    factions = library.entries("story/factions", Faction)
    habits = Counter(key for doing in doings for key in doing.factions)
    assert set(habits) == set(factions)
    for key, faction in factions.items():
        assert f"story/{faction.people}-names" in library
        assert faction.wild or (len(faction.bands) >= 8 and len(faction.wants) >= 6), key
        assert all(want.startswith("to ") for want in faction.wants), key
        assert habits[key] >= 5, key


@pytest.mark.parametrize("table", ["story/doings", "story/wanderings"])
def test_doings_are_brief_and_suit_one_creature_or_many(library, table):
    rows = library.rows(table, Doing)
    assert longer_than(12, (row.doing for row in rows)) == []
    assert longer_than(10, (row.sign for row in rows)) == []
    assert longer_than(16, (row.want for row in rows)) == []
    assert [row.doing for row in rows if NUMBERED.search(row.doing) or GAME_FIGURES.search(row.want)] == []
    assert repeated(row.doing for row in rows) == []
    general = Counter(row.manner for row in rows if not row.factions and row.number == "any")
    assert min(general[manner] for manner in get_args(Manner)) >= 15


def test_a_feature_always_marks_the_same_thing(features):
    for key, lines in features.items():
        marked = {tuple(word.lower() for word in BOLD.findall(line)) for line in lines}
        assert len(marked) == 1, key
        blanks = {name for line in lines for name, _ in BLANK.findall(line)}
        assert blanks <= ({"wall"} if key in ("chest", "weapon-rack", "beds") else set()), key
        assert longer_than(14 if marked.pop() else 9, lines) == []


def test_what_is_read_aloud_is_true_in_the_dark_and_never_repeats(doings, features, scenes):
    lines = [doing.sign for doing in doings] + [scene.text for scene in scenes if scene.text]
    lines += [line for wordings in features.values() for line in wordings]
    assert [line for line in lines if not line or NOT_READ_ALOUD.search(line)] == []
    assert repeated(lines) == []


def test_shared_corridor_lines_suit_any_corridor(library):
    lines = library.rows("story/passages", str)
    assert len(set(lines)) == len(lines) >= 160
    assert longer_than(14, lines) == []
    assert [line for line in lines if NOT_READ_ALOUD.search(line.replace("YOUR", "")) or "*" in line] == []


def test_a_note_goes_on_in_lower_case_after_its_label(library, scenes):
    themes = library.entries("story/themes", Theme)
    rooms = [room for theme in themes for room in library.rows(f"story/{theme}-rooms", RoomKind)]
    openings = {
        re.sub(r"^\*\*.+?\*\* ", "", note).split()[0] for each in scenes + rooms for note in each.notes
    }
    assert {word.rstrip(",") for word in openings if re.match("A$|[A-Z][a-z]", word)} == {"Bellman", "Edmund"}


def test_a_scene_is_one_bold_thing_with_its_note(scenes):
    assert longer_than(14, (scene.text for scene in scenes)) == []
    for scene in scenes:
        (note,) = scene.notes
        assert longer_than(40, [note]) == []
        assert not GAME_FIGURES.search(note), note
        assert not scene.text or BOLD.findall(scene.text.lower()) == BOLD.findall(note.lower()), note
        assert len(scene.props) <= 1
        assert {prop.kind for prop in scene.props} <= set(get_args(Furniture)) - {"chest"}


def test_every_blank_in_a_scene_can_be_filled(library, scenes):
    known = {*library.entries("d20/terms", str), "worth", "town", "first", "second", "rival", "danger"}
    for scene in scenes:
        used = Counter(name for name, _ in BLANK.findall(scene.text + scene.notes[0]))
        walls = {prop.spot for prop in scene.props} & {"wall"}
        assert set(used) <= known | walls, scene.notes
        assert used["worth"] <= 1


def test_the_ends_of_a_thread_name_each_other(threads):
    for thread in threads:
        assert "room {second}" in thread.first.notes[0]
        assert "room {first}" in thread.second.notes[0]
        assert ("{danger}" in thread.first.notes[0]) == (thread.kind == "warning") == (not thread.second.text)
        assert ("(handout)" in thread.first.notes[0]) == bool(thread.handout)
        assert thread.handout or thread.kind != "clue"
        assert not thread.handout or not re.search("{(first|second)}", " ".join(thread.handout.text))
