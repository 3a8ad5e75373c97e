import pytest

from generator.api.rolling import roll_adventure
from generator.dice import Stream
from generator.errors import DelvepressError
from generator.game.request import Request
from tests.games.reading import placed

ENGINEERING = "engineering-dungeons"


def results(library, table, count=40):
    return [library.roll(f"{ENGINEERING}/{table}", Stream("pins") / each).value for each in range(count)]


@pytest.mark.parametrize("setting", ["purpose=prison", "Purpose = PRISON", "purpose=pri", "purpose=17"])
def test_a_result_is_named_by_text_prefix_or_number(library, setting):
    assert set(results(library.pinned([setting], ENGINEERING), "purpose")) == {"Prison"}


def test_the_shared_library_is_untouched(library):
    library.pinned(["purpose=prison"], ENGINEERING)
    assert len(set(results(library, "purpose"))) > 3


@pytest.mark.parametrize("setting", ["room-type.type=shrine", "room-type=shrine"])
def test_one_column_is_fixed_and_the_others_still_roll(library, setting):
    rolled = results(library.pinned([setting], ENGINEERING), "room-type")
    assert {each["type"] for each in rolled} == {"Shrine"}
    assert len({each["condition"] for each in rolled}) == 4


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["purpose"], "purpose=prison"),
        (["porpose=prison"], "Did you mean purpose"),
        (["purpose=prisen"], "Did you mean prison"),
        (["purpose=e"], "Economic; Experiment"),
        (["purpose=21"], "1-20"),
        (["purpose.kind=prison"], "no columns"),
        (["doors.lockd=yes"], "Did you mean locked"),
        (["doors=yes"], "doors.locked=yes"),
        (["purpose=prison", "purpose=shelter"], "two results"),
    ],
)
def test_a_bad_setting_says_what_would_do(library, settings, message):
    with pytest.raises(DelvepressError, match=message):
        library.pinned(settings, ENGINEERING)


def test_the_command_repeats_each_setting():
    command = Request(seed="1", set=("purpose=prison", "builder=natural conditions")).command()
    assert command.endswith("--set purpose=prison --set 'builder=natural conditions'")


def test_a_pin_decides_the_quest_in_the_default_system():
    adventure = roll_adventure("pinned", rooms=6, set=["main-quest=treasure hunt"])
    assert adventure.overview.quest.title == "Treasure Hunt"


def test_a_pin_reaches_a_table_that_is_dealt_and_not_rolled(library, plotless):
    rows = library.table("dungeon-bash/room-encounters-1").rows
    face = next(row.low for row in rows if list(row.result) == ["trap"])
    options = {"rooms": 8, "quest": "treasure-hunt", "set": (f"room-encounters-1={face}",)}
    adventure, told = plotless("pinned", **options), roll_adventure("pinned", **options)
    ordinary = [room for room in adventure.rooms() if not any("quest" in tag for tag in room.tags)]
    assert ordinary
    assert all([each.kind for each in room.encounters] == ["trap"] for room in ordinary)
    assert len(placed(told, "trap")) == len(placed(adventure, "trap"))  # a plot moves some into passages


def test_a_pin_that_changes_nothing_is_refused():
    with pytest.raises(DelvepressError, match="Nothing was rolled on engineering-dungeons/purpose"):
        roll_adventure("pinned", rooms=4, set=["purpose=prison"])
