import re
from typing import get_args

import pytest

from generator import check_adventure, print_kit, print_maps, print_markdown, roll_adventure, roll_deck
from generator.api.proofing import as_printed
from generator.api.rerolling import reroll
from generator.engine.games import open_procedure
from generator.errors import OptionError
from generator.floorplan.geometry import covered_by
from generator.game.request import Request
from generator.model.encounter import Group
from generator.model.pieces import read_money
from generator.story.plots import Landmark
from generator.story.themes import RoomKind
from generator.story.workings import Phrases
from generator.tables import load_library
from tests.games.reading import fights, placed
from tests.support.pdfs import page_texts

SYSTEM = "crazy-dungeon"
D20 = re.compile(
    r"\b(DC|AC|CR|EL|hp|gp|sp|Fort|Reflex|Open Game"
    r"|[Hh]it points?|saving throw|failed save|\d+d4|\d*d6|d10)\b"
)
QUESTS = (
    "evict-the-tenant bring-them-back recover-the-goods break-the-engine collect-the-debt wake-the-shrine"
)
# Coins, then what the shop pays for the rest.
LOOT = {"skeleton": 23, "zombie": 14, "poison-zombie": 14, "witch": 15, "blackwrave": 20, "stridercrab": 10}


def roll(seed, **options):
    return roll_adventure(seed, system=SYSTEM, **options)


@pytest.fixture(scope="module")
def usual(plotless):
    return [plotless(seed, system=SYSTEM) for seed in range(2)]


@pytest.fixture(scope="module")
def varied(usual, plotless):
    return usual + [
        plotless(
            place,
            system=SYSTEM,
            quest=quest,
            party=(1 + place * 9 // 5,) * (2 + place % 5),
            rooms=1 + place,
            as_rolled=place == 4,
        )
        for place, quest in enumerate(QUESTS.split())
    ]


def test_all_are_playable_and_free_of_d20(varied):
    for adventure in (*varied, *(roll(quest, quest=quest, rooms=8) for quest in QUESTS.split())):
        assert check_adventure(adventure) == []
        assert D20.findall(str(adventure.model_dump())) == []
        assert not re.search(r"\{[a-z-]+\}", adventure.model_dump_json())


def test_no_story_line_brings_d20_or_a_reach_in_feet():
    library = load_library()
    teller = open_procedure(library, Request("1", SYSTEM)).teller
    tables = [name for name in library.ids if re.fullmatch(r"story/(.*-rooms|toys)", name)]
    notes = [
        note for name in tables for row in library.table(name).rows for note in row.result.get("notes", ())
    ]
    of_plots = (*Phrases.model_fields, "keeper", "chief", "band", "neighbours")
    of_plots += tuple(f"{name}-room" for name in (*get_args(Landmark), "tool"))
    blanks = dict.fromkeys(("wall", "other-wall", "worth", *of_plots), "x")
    told = " ".join(teller.tell(note, blanks) for note in notes)
    assert len(notes) > 500
    assert D20.findall(told) == re.findall(r"within \d+ (?:ft|squares?)", told) == []


def test_the_usual_dungeon_has_every_part(usual):
    for adventure in usual:
        props = {prop.kind for room in adventure.rooms() for prop in room.props}
        assert props >= {"spike-trap", "saw-trap", "shrine", "chest", "fire", "deep-water"}
        floors = adventure.floor_numbers()
        assert [link.kind for link in adventure.links if floors[link.source] != floors[link.target]] == [
            "ladder"
        ]
        assert {area.walls for area in adventure.areas().values()} == {"masonry"}
        assert floors[adventure.goal] == len(adventure.floors) == 2


def test_each_hazard_on_the_map_has_its_rule(varied):
    rules = {
        "spike-trap": "Agility TN 11.*Vitality TN 17",
        "saw-trap": "Agility TN 16",
        "shrine": "heals 1 stage",
        "fire": "spreads 1 space",
        "deep-water": "Strength TN 9",
    }
    seen, coins = set(), []
    for room in (room for adventure in varied for room in adventure.rooms()):
        notes = " ".join(room.notes + [note for each in room.encounters for note in each.notes])
        for kind in rules.keys() & {prop.kind for prop in room.props}:
            assert re.search(rules[kind], notes)
            seen.add(kind)
        chests = (parcel for parcel in room.treasure if parcel.where.startswith("**Chest"))
        coins += [read_money(chest.items[0].value, {"c": 1}) for chest in chests]
    assert seen == rules.keys()
    assert 1 <= min(coins) <= max(coins) <= 12


def test_nothing_starts_in_a_fire_or_drowning(varied):
    rooms = [room for adventure in varied for room in adventure.rooms()]
    shared = {
        prop.kind for room in rooms if any(each.groups for each in room.encounters) for prop in room.props
    }
    assert shared >= {"fire", "deep-water"}
    for room in rooms:
        for group in (group for each in room.encounters for group in each.groups):
            perils = (
                ("fire", "deep-water") if group.creature in ("witch", "shrieker", "blackwrave") else ("fire",)
            )
            squares = {at for prop in room.props if prop.kind in perils for at in covered_by(prop)}
            assert len(group.at) == len(group.hit_points) and squares.isdisjoint(group.at)


def test_a_dungeon_card_spares_its_room_the_second_sense(library):
    kinds = library.rows("story/crypt-rooms", RoomKind)
    tiles = roll_deck("dungeon", "1", system=SYSTEM, theme="crypt").tiles
    assert {tile.area.name for tile in tiles} & {kind.name for kind in kinds}
    told = " ".join(tile.area.description for tile in tiles)
    assert [detail for kind in kinds for detail in kind.details if detail in told] == []


def test_loot_is_the_sum_of_each_monsters(varied):
    for fight in (fight for adventure in varied for fight in fights(adventure)):
        worth = sum(read_money(item.value, {"c": 1}) for item in fight.treasure[0].items)
        assert worth == sum(LOOT.get(group.creature, 0) * len(group.hit_points) for group in fight.groups)


def test_fights_grow_with_rank_numbers_and_difficulty():
    def threat(**options):
        return sum(int(fight.rating.split()[-1]) for fight in fights(roll("8", rooms=4, **options)))

    usual = threat(level=3)
    assert threat(party=(3, 3)) < usual < threat(level=8)
    assert threat(level=3, difficulty="easy") < usual


def test_one_floor_can_be_asked_for_and_asked_for_again():
    adventure = roll("1", rooms=9, floors=1, set="room-contents=saw trap")
    assert len(adventure.floors) == 1 and "--floors 1" in adventure.credits.command
    assert [trap.name for _, trap in placed(adventure, "trap")] == ["saw trap"] * 8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"play": "solo"}, 'Crazy Dungeon has no `play="solo"`'),
        ({"party": (1,)}, "2 to 6 players"),
        ({"level": 0}, "Ranks run from 1 to 10"),
        ({"quest": "fight-the-warlord"}, "not a quest of this game"),
        ({"floors": 4, "rooms": 5}, "at least 8 rooms"),
    ],
)
def test_what_the_game_lacks_is_refused(options, cause):
    with pytest.raises(OptionError, match=cause):
        roll("1", **options)


def test_a_changed_fight_is_rated_again(usual):
    adventure = usual[0].model_copy(deep=True)
    assert [each.rating for each in fights(as_printed(adventure))] == [
        each.rating for each in fights(adventure)
    ]
    fight = min(fights(adventure), key=lambda each: each.stars)
    key = fight.groups[0].creature
    fight.groups = [Group(creature=key, hit_points=[1] * 9)]
    (rated,) = (each for each in fights(as_printed(adventure)) if each.code == fight.code)
    assert (rated.stars, rated.rating) == (3, f"threat {9 * int(adventure.creatures[key].rating.split()[1])}")


def test_a_key_keeps_a_bearer_through_rerolls(usual):
    adventure, room = next(
        (each, room.id) for each in usual for room in each.rooms() if "monster A carries" in str(room.notes)
    )
    for _ in range(4):
        adventure = reroll(adventure, room=room)
        assert [each.kind for each in adventure.areas()[room].encounters] == ["fight"]


def test_the_printed_kit_speaks_only_this_game(tmp_path):
    adventure = roll("5", rooms=4, floors=2, party=(1, 1, 1), set="room-extras=fire")
    print_kit(adventure, tmp_path, only=["module", "cards"], backs="none")
    texts = {path.stem: " ".join(page_texts(path)) for path in tmp_path.glob("*.pdf")}
    assert D20.findall(" ".join(texts.values())) == []
    for words in ("Ladder down", "d8 rose", "☐Dead", "How to Play", "Criticals", "Tribus"):
        assert words in texts["module"]
    assert f"Reward {100 * adventure.party_size} {adventure.reward} In all" in texts["module"]
    assert sum("Play aid" in page for page in page_texts(tmp_path / "module.pdf")) == 2
    for word in ("Move", "Psipower", "Item", "Creature"):
        assert re.search(rf"{word} [MPIK]\d|[MPIK]\d+ \W* ?{word}", texts["cards"])


def test_the_key_and_the_scale_bar_measure_in_spaces(rolled, tmp_path):
    adventure = rolled("spaces", system="crazy-dungeon", rooms=3)
    module, *pictures = print_markdown(adventure, tmp_path, only="module")
    assert pictures
    assert re.search(r"\d × \d+ spaces", module.path.read_text("utf-8"))
    (drawn,) = print_maps(adventure, tmp_path, format="svg")
    assert "one square is one space" in drawn.path.read_text("utf-8")
