"""Holds every theme file to the rules that keep its prose true on any map, in any game."""

import re
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from generator.files.data import data_folder
from generator.model.props import Furniture
from generator.story.themes import Premise, RoomKind, Theme

KEYS = sorted(path.stem for path in (data_folder("tables") / "story" / "themes").glob("*.yaml"))
pytestmark = pytest.mark.parametrize("key", KEYS)


def listed(text):
    return set(text.split())


USES = listed(
    "laboratory bedroom throne torture lavatory kitchen training treasure storage arboretum menagerie "
    "library dining cell shrine barracks sepulchre workshop hall other"
)
BLANKS = listed(
    "wall other-wall place town search listen spot force climb balance tinker pick lore faith arcana nature "
    "decipher talk dodge endure resist hurt maim heal boon bane held cover conceal slow high noise worth"
)
FOUR_SQUARES = listed("circle dais rug")
TWO_SQUARES = listed(
    "altar bed bedroll bench boat bookshelf coffin desk forge hearth machine mural rack sarcophagus shelves "
    "table tapestry trough workbench"
)
FURNITURE = set(get_args(Furniture)) - {"chest", "fountain", "weapon-rack"}
SPACE = {"tiny": 1, "small": 5, "large": 10}
ROLLED_APART = re.compile(
    r"\b(doors?|doorways?|exits?|keys?|traps?|trapdoors?|chasms?|pools?|torch(es)?|lanterns?|lamps?|candles?"
    r"|dark|darkness|glow\w*|red|green|blue|yellow|purple|black|white|grey|brown|crimson|scarlet|pink)\b",
    re.IGNORECASE,
)
GAME_FIGURES = re.compile(r"\bDC\b|\b\d*d\d+\b|\d ?[gsc]p\b|[+]\d|hit points")


def theme_of(library, key):
    return library.entries("story/themes", Theme)[key]


def premises_of(library, key):
    return library.rows(f"story/{key}-premises", Premise)


def rooms_of(library, key):
    return library.rows(f"story/{key}-rooms", RoomKind)


def scenes_of(library, key):
    return [*rooms_of(library, key), *(premise.sanctum for premise in premises_of(library, key))]


def prose_of(room):
    return [room.text, *room.details, *room.notes]


def words(text):
    return len(text.split())


def bold(text):
    return [found.lower().rstrip(":") for found in re.findall(r"\*\*(.+?)\*\*", text)]


def blanks(text):
    return re.findall(r"\{(.*?)\}", text)


def squares(prop):
    return prop.count * (4 if prop.kind in FOUR_SQUARES else 2 if prop.kind in TWO_SQUARES else 1)


@cache
def read_aloud(library, key):
    lines = [line for room in scenes_of(library, key) for line in (room.text, *room.details)]
    lines += theme_of(library, key).passages
    return [part for line in lines for part in re.split(r"(?<=[.!?]) ", line.replace("*", ""))]


def test_a_theme_names_its_floors_doors_and_passages(library, key):
    theme = theme_of(library, key)
    assert theme.factions
    assert (len(set(theme.floors)), len(set(theme.doors)), len(set(theme.passages))) == (6, 5, 16)
    assert [door for door in theme.doors if not re.fullmatch(r"(?!an? |the )[^A-Z]+ door", door)] == []
    assert [line for line in theme.passages if words(line) > 16 or bold(line) or blanks(line)] == []


def test_a_premise_tells_a_whole_history(library, key):
    premises = premises_of(library, key)
    assert len(premises) >= 4
    for premise in premises:
        assert (len(set(premise.places)), len(set(premise.titles))) == (6, 8)
        assert (len(premise.true_rumours), len(premise.false_rumours)) == (3, 3)
        assert "{place}" in premise.built
        assert "{town}" in premise.doom
        assert premise.scheme.startswith("to ")
        assert words(premise.built) <= 26, premise.built
        assert words(premise.fell) <= 26, premise.fell
        assert 30 <= words(premise.approach) <= 40, premise.approach
        assert premise.sanctum.size == "large"
        assert 2 <= len(premise.sanctum.notes) <= 3, premise.sanctum.name


def test_there_are_rooms_of_every_size_and_most_uses(library, key):
    rooms = rooms_of(library, key)
    assert Counter(room.size for room in rooms) >= Counter(tiny=6, small=27, large=13)
    assert len({room.use for room in rooms}) >= 14
    assert {room.use for room in scenes_of(library, key)} <= USES
    names = Counter(room.name for room in scenes_of(library, key))
    assert [name for name, count in names.items() if count > 1] == []


def test_rooms_are_brief(library, key):
    rooms, scenes = rooms_of(library, key), scenes_of(library, key)
    assert [room.text for room in rooms if words(room.text) > 22 or len(bold(room.text)) not in (1, 2)] == []
    assert [room.text for room in scenes if words(room.text) > 35 or len(room.details) != 3] == []
    assert [line for room in scenes for line in room.details if words(line) > 10 or bold(line)] == []
    assert [note for room in rooms for note in room.notes if words(note) > 30] == []
    assert [note for room in scenes for note in room.notes if words(note) > 50] == []


def test_each_bold_thing_has_its_own_note(library, key):
    for room in scenes_of(library, key):
        leads = [note.partition(":** ")[0].removeprefix("**").lower() for note in room.notes]
        assert sorted(leads) == sorted(bold(room.text)), room.name


def test_the_furniture_fits(library, key):
    scenes = scenes_of(library, key)
    assert {prop.kind for room in scenes for prop in room.props} <= FURNITURE
    assert [room.name for room in scenes if sum(map(squares, room.props)) > SPACE[room.size]] == []
    assert [room.name for room in scenes for p in room.props if p.spot == "rows" and p.count % 2] == []


def test_every_blank_can_be_filled(library, key):
    for room in scenes_of(library, key):
        used = {blank for line in prose_of(room) for blank in blanks(line)}
        walls = sum(prop.spot == "wall" for prop in room.props)
        assert used <= BLANKS, room.name
        assert walls >= (2 if "other-wall" in used else 1 if "wall" in used else 0), room.name
        assert all(note.count("{worth}") <= 1 for note in room.notes), room.name
        assert not re.search(r"\b[Aa]n? \{", " ".join(prose_of(room))), room.name


def test_rooms_leave_out_what_is_rolled_apart(library, key):
    lines = [line for room in rooms_of(library, key) for line in prose_of(room)]
    for premise in premises_of(library, key):  # a sanctum may name the control, which is not rolled
        lines += [
            line.replace(premise.workings.control.removeprefix("the "), "control")
            for line in prose_of(premise.sanctum)
        ]
    assert [line for line in lines if ROLLED_APART.search(line) or GAME_FIGURES.search(line)] == []
    assert [line for line in read_aloud(library, key) if re.search(r"\b[Yy]ou (feel|see|hear)", line)] == []


def test_no_sentence_is_read_aloud_twice(library, key):
    everywhere = Counter(line for other in KEYS for line in read_aloud(library, other))
    assert [line for line in read_aloud(library, key) if everywhere[line] > 1] == []


def test_like_furniture_shares_one_corner(library, key):
    for room in library.rows(f"story/{key}-rooms", RoomKind):
        assert "the corners" not in room.text, room.name
