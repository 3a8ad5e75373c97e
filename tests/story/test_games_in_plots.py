"""What each game's own tables add to an adventure that has a plot."""

import re
from collections import Counter
from functools import cache

import pytest

from generator.dice import Stream
from generator.engine.adventure import roll_adventure
from generator.engine.games import open_procedure
from generator.game.request import Request
from generator.model.story import Story
from generator.press.markdown import markdown
from generator.procedures.engineering_dungeons import history
from generator.story.mentions import spell_mentions
from generator.story.plots import plots
from generator.story.situation import Situation
from generator.story.themes import Premise
from generator.story.wording import polish
from generator.tables import load_library

LIBRARY = load_library()
FIXED = Story(theme="crypt", premise="let-us-in")
WORKINGS = next(
    each for each in LIBRARY.rows("story/crypt-premises", Premise) if each.id == FIXED.premise
).workings
GAMES = ["dungeon-bash", "known-world", "peril", "crazy-dungeon"]
TICS = r"hangs? (on|from) a nail|Scattered\W+on the floor|attacks and saves for an hour|room \[#p|\*\*Start:"


@cache
def rolled(system, rooms=15, library=LIBRARY):
    made = roll_adventure(library, Request("plots", system, rooms=rooms, level=3), FIXED)
    return spell_mentions(made, lambda *_: "nothing")


def met(adventure, kind):
    return [each for each in adventure.encounters() if each.kind == kind]


@pytest.mark.parametrize("system", GAMES)
def test_the_tics_are_gone_and_each_relic_has_a_card(system):
    adventure = rolled(system)
    assert not re.search(TICS, adventure.model_dump_json(include={"floors", "overview"}))
    names = {
        polish(each.name) for each in (WORKINGS.keeper.gift, *(r.relic for r in WORKINGS.rooms if r.relic))
    }
    cards = [item.card for item in adventure.items() if item.name in names]
    assert cards and all(cards) and len(set(cards)) == len(cards)


@pytest.mark.parametrize("system", ["dungeon-bash", "known-world", "crazy-dungeon"])
def test_a_rolled_stranger_is_in_the_story(system):
    notes = [" ".join(each.notes) for each in met(rolled(system, 50), "npc") if each.notes[1:]]
    assert notes and all("**Knows:**" in each and "**If refused:**" in each for each in notes)


def test_strangers_of_the_users_own_are_not_replaced(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "crazy-dungeon/strangers:\n  rows:\n    - {race: human, kind: glazier, doing: cutting glass,"
        " sign: Glass snaps., saying: Mind it., want: putty, offer: gives a pane.}\n"
    )
    people = met(rolled("crazy-dungeon", 50, load_library(tmp_path)), "npc")
    assert people and all("glazier" in each.doing for each in people)


@pytest.mark.parametrize("system", ["dungeon-bash", "crazy-dungeon"])
def test_chests_are_few_and_no_two_are_shown_alike(system):
    rooms = rolled(system, 50).rooms()
    chests = Counter(
        line for room in rooms for line in re.findall(r"[^.]*\*\*chest\*\*[^.]*", room.description)
    )
    assert 0 < chests.total() < len(rooms) / 2 and set(chests.values()) == {1}


def test_no_lava_or_rack_is_rolled_into_a_story():
    areas = rolled("dungeon-bash", 50).areas().values()
    assert not [prop for area in areas for prop in area.props if "lava" in prop.kind or prop.shows == "rack"]


def test_a_key_gives_a_trap_in_full_once():
    adventure = rolled("crazy-dungeon", 50)
    traps, key = met(adventure, "trap"), markdown("module", adventure, maps=[""] * len(adventure.floors))
    kinds = len({trap.name for trap in traps})
    assert key.count("Sprung:") == kinds and key.count("Otherwise as in") == len(traps) - kinds > 0
    assert all("Sprung" in trap.notes[1] for trap in traps)


def test_a_peril_area_seems_one_of_the_places_own_rooms():
    adventure = rolled("peril")
    own = {polish(room.name).removeprefix("The ") for room in (*WORKINGS.rooms, *WORKINGS.glimpses)}
    guises = [area.seems.name for area in adventure.areas().values() if area.seems.name != area.name]
    assert guises and all(re.sub("^(The|Second|Third) ", "", name) in own for name in guises)
    assert re.search(r"is an? (haunted|cursed|trapped|plundered) tomb", adventure.overview.who[0])
    lesson = adventure.areas()[adventure.story.hazard[0]]
    assert not [note for note in lesson.notes if "Mishap:" in note and WORKINGS.hazard not in note]


def test_a_purpose_has_the_room_that_defines_it_though_the_premise_lacks_one(monkeypatch):
    bare = WORKINGS.model_copy(update={"rooms": [room for room in WORKINGS.rooms if room.use != "cell"]})
    tales = history.tales
    monkeypatch.setattr(
        history,
        "tales",
        lambda *given: [each.model_copy(update={"workings": bare}) for each in tales(*given)],
    )
    pinned = LIBRARY.pinned(["engineering-dungeons/purpose=prison"])
    adventure = roll_adventure(pinned, Request("plots", "engineering-dungeons"))
    assert adventure.story.plot and "The Cells" in [room.name for room in adventure.rooms()]


def test_only_a_body_that_could_takes_the_premises_strays_and_labours():
    procedure = open_procedure(LIBRARY, Request("bodies"), FIXED)
    plot = next(each for each in plots(LIBRARY).values() if not each.sides["followers"].labours)
    situation = Situation(
        plot, WORKINGS, Story(zones=[{"name": "Here", "side": "followers", "faction": "x"}])
    )

    def doing(key, side):
        return situation.doing(procedure.teller, procedure.rules.creature(key), 1, side, Stream(key))

    assert doing("stirge", "nobody") not in WORKINGS.strays and doing("wolf", "nobody") in WORKINGS.strays
    assert doing("grey-ooze", "followers") not in WORKINGS.labours
    assert doing("zombie", "followers") in WORKINGS.labours
    assert doing("shrieker", "followers").doing in str(LIBRARY.table("story/rooted-doings").rows)


@pytest.mark.parametrize("system", [*GAMES, "engineering-dungeons"])
def test_boons_and_banes_differ(system):
    teller = open_procedure(LIBRARY, Request("boons", system)).teller
    assert len({teller.within(blank) for blank in ("{boon}", "{bane}") * 4}) == 8
