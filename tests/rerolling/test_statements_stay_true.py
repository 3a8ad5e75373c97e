"""After any series of rerolls and new rooms, whatever one part says about another is true."""

import random
from contextlib import suppress

import pytest

from generator import add_room, check_adventure, load_adventure, reroll
from generator.api.proofing import doubts
from generator.errors import OptionError
from tests.rerolling.truth import Reader
from tests.support.places import CHARNEL, FROZEN

# Each dungeon, with topics that it must have statements on, so that the test cannot pass for want of any.
TOLD, LITERAL = {"zone", "evidence", "code"}, {"as_rolled": True, "rooms": 10}
ROLLED = {
    "default": ({"level": 3, "rooms": 12, "quest": "fight-the-warlord"}, TOLD | {"seen", "key"}),
    "solo": ({"play": "solo", "rooms": 8, "floors": 2}, TOLD),
    "mixed": ({"play": "mixed", "rooms": 15}, TOLD),
    "engineered": ({"system": "engineering-dungeons", "level": 4, "rooms": 10}, TOLD | {"seen"}),
    "known-world": ({"system": "known-world", "rooms": 8}, {"zone", "treasures", "terrain", "cards"}),
    "peril": ({"system": "peril", "rooms": 10}, TOLD | {"seen"}),
    "peril-solo": ({"system": "peril", "play": "solo", "rooms": 15}, TOLD),
    "crazy": ({"system": "crazy-dungeon", "level": 2, "rooms": 10}, TOLD | {"seen", "key"}),
    "default as rolled": ({"level": 3, **LITERAL}, {"name", "foes", "code"}),
    "crazy as rolled": ({"system": "crazy-dungeon", "level": 2, **LITERAL}, {"kind", "person"}),
}
STORED = [CHARNEL, FROZEN / "adventure.yaml", *sorted((FROZEN / "games").iterdir())]


def series(adventure, seed):
    """Yields it after each kind of change, in a shuffled order. One that is refused changes nothing."""
    dice = random.Random(seed)
    steps = [("floor", None), ("room", None), ("add", None), ("whole", "villain")]
    steps += [(dice.choice(["floor", "room"]), only) for only in ("text", "encounter", "treasure")]
    for what, only in dice.sample(steps, len(steps)):
        areas = dice.sample(list(adventure.areas()), 2)
        with suppress(OptionError):
            if what == "add":
                adventure = add_room(adventure, areas[0])
            elif what == "whole":
                adventure = reroll(adventure, only=only)
            elif what == "room":
                adventure = reroll(adventure, areas, only=only)
            else:
                adventure = reroll(adventure, floor=dice.randint(1, len(adventure.floors)), only=only)
        yield adventure


def topics_that_stay_true(adventure, seed):
    first, topics = Reader(adventure), set()
    for changed in (adventure, *series(adventure, seed)):
        reader = Reader(changed)
        assert reader.falsehoods() == []
        assert reader.warnings() >= first.warnings()
        assert reader.clues() >= first.clues()
        assert reader.parts() >= first.parts()
        assert reader.trespassers() <= first.trespassers()
        assert (check_adventure(changed), list(doubts(changed))) == ([], [])
        topics |= {topic for topic, _, _ in reader.verdicts}
    assert sum(area.rerolls for area in changed.areas().values()) > 1
    return topics


@pytest.mark.parametrize("name", ROLLED)
def test_in_every_game(rolled, name):
    options, topics = ROLLED[name]
    assert topics_that_stay_true(rolled("truth", **options), name) >= topics


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_in_files_of_format_1(file):
    assert (
        "person" in (topics := topics_that_stay_true(load_adventure(file), file.stem)) or "terrain" in topics
    )


def test_a_deadly_foe_stays_deadly_for_the_sake_of_its_warning(rolled):
    rolls = (rolled(seed, system="engineering-dungeons", rooms=6, as_rolled=True) for seed in range(9, 40))
    adventure = next(each for each in rolls if any("deadly" in room.tags for room in each.rooms()))
    assert "deadly" in topics_that_stay_true(adventure, "deadly")


def test_people_who_come_with_a_reroll_tell_of_what_it_leaves():
    def told(adventure):
        return {fact for met in adventure.encounters() for fact in met.tells}

    before = load_adventure(CHARNEL)
    after = reroll(before, floor=1)
    assert told(after) - told(before)
    assert Reader(after).falsehoods() == []


@pytest.mark.parametrize(
    ("area", "change", "topic"),
    [("12", {"encounters": []}, "foes"), ("1", {"notes": []}, "key"), ("9", {"encounters": []}, "person")],
)
def test_the_reader_notices_a_falsehood(area, change, topic):
    adventure = load_adventure(CHARNEL)
    vars(adventure.areas()[area]).update(change)
    assert topic in [each for each, _, is_true in Reader(adventure).verdicts if not is_true]
