import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import check_adventure, roll_adventure
from generator.api.proofing import as_printed
from generator.dice import Dice
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.rules.d20.bestiary import Monsters, hardest_hit
from generator.rules.d20.challenge import average_party_level
from tests.games.reading import placed

WARLORD = {"quest": "fight-the-warlord"}


@pytest.fixture(scope="module")
def many(plotless):
    return [plotless(seed, level=4, rooms=30, **WARLORD) for seed in range(12)]


def rating(encounter):
    return Fraction(encounter.rating.split()[1])


def ordinary(adventure):
    return [room for room in adventure.rooms() if not any("quest room" in tag for tag in room.tags)]


@pytest.mark.parametrize(
    ("levels", "average"),
    [
        ((3, 3, 3, 3), 3), ((3, 3, 3, 4), 3), ((3, 3, 4, 4), 4), ((3, 3, 4, 4, 4), 5), ((6, 6, 6, 7, 7), 8),
        ((6, 6, 6, 6, 7), 8), ((1, 1, 1), 1), ((7, 7, 7), 5), ((4,) * 6, 6), ((5,) * 6, 8), ((20,) * 6, 20),
    ],
)  # fmt: skip
def test_average_party_level_follows_the_worked_examples(library, levels, average):
    assert average_party_level(library, levels) == average


@pytest.mark.parametrize(
    ("party", "cause"),
    [((3, 3), "party of 2"), ((3,) * 7, "party of 7"), ((0, 1, 1), "level 0"), ((21, 20, 20), "level 21")],
)
def test_a_party_outside_the_tables_is_refused(party, cause):
    with pytest.raises(OptionError, match=cause):
        roll_adventure("no", party=party)


@settings(max_examples=40)
@given(
    seed=st.integers(0, 10**6),
    level=st.integers(1, 20),
    rooms=st.integers(3, 24),
    floors=st.integers(1, 3),
    play=st.sampled_from(["gm", "mixed", "solo"]),
    as_rolled=st.booleans(),
)
def test_any_adventure_passes_its_checks(seed, level, rooms, floors, play, as_rolled):
    adventure = roll_adventure(seed, level=level, rooms=rooms, floors=floors, play=play, as_rolled=as_rolled)
    assert check_adventure(adventure) == []
    assert len(adventure.floors) == floors
    assert len(adventure.rooms()) <= rooms if as_rolled else len(adventure.rooms()) == rooms


def test_what_is_in_a_room_keeps_the_odds_of_the_table(many, library):
    table = [row.result for row in library.table("dungeon-bash/room-encounters-4").rows]
    rooms = [room for adventure in many for room in ordinary(adventure)]
    assert all(room.encounters for room in rooms)
    for kind, key in (("fight", "foes"), ("trap", "trap"), ("npc", "npc")):
        seen = sum(any(met.kind == kind for met in room.encounters) for room in rooms) / len(rooms)
        assert seen == pytest.approx(sum(key in row for row in table) / 20, abs=0.04)


def test_how_hard_fights_are_keeps_the_odds_of_the_table(many, rolled):
    def levels(adventures):
        return [
            rating(met)
            for each in adventures
            for room in ordinary(each)
            for met in room.encounters
            if met.kind == "fight"
        ]

    # The Room deck of mixed play has one card for each face of the table.
    deck = rolled("deck", level=4, rooms=2, play="mixed", as_rolled=True, **WARLORD).piles[0].encounters
    assert len(deck) == 20
    assert mean(levels(many)) == pytest.approx(
        mean(rating(met) for met in deck if met.kind == "fight"), abs=0.2
    )
    assert set(levels(many)) == {2, 3, 4, 5, 6}


def test_hit_points_are_rolled_on_the_creatures_dice(many, library):
    bestiary, differs = Monsters(library), False
    for group in (
        group for adventure in many[:3] for _, met in placed(adventure, "fight") for group in met.groups
    ):
        dice = Dice.parse(bestiary.monster(group.creature).hit_dice)
        assert all(max(1, dice.lowest) <= points <= dice.highest for points in group.hit_points)
        assert len(group.at) == len(group.hit_points)
        differs |= len(set(group.hit_points)) > 1
    assert differs


def test_nothing_at_level_one_kills_with_one_hit(rolled, library):
    bestiary = Monsters(library)
    fights = [
        met
        for seed in range(6)
        for met in rolled(seed, level=1, **WARLORD).encounters()
        if met.kind == "fight"
    ]
    assert max(hardest_hit(bestiary.monster(group.creature)) for met in fights for group in met.groups) <= 12


def test_deeper_floors_are_harder(plotless):
    for seed in range(3):
        adventure = plotless(seed, level=6, rooms=24, floors=3, **WARLORD)
        floors = [
            [
                rating(met)
                for area in floor.areas
                for met in area.encounters
                if met.kind == "fight" and area in ordinary(adventure)
            ]
            for floor in adventure.floors
        ]
        top, middle, bottom = (mean(levels) for levels in floors)
        assert top <= middle <= bottom
        assert top < bottom


def test_difficulty_shifts_the_tables_but_not_the_characters(rolled):
    easy, hard = (rolled("d", level=5, rooms=3, difficulty=word, **WARLORD) for word in ("easy", "hard"))
    assert "2,000 gp" in as_printed(easy).overview.quest.text[-1]
    assert "3,000 gp" in as_printed(hard).overview.quest.text[-1]
    assert easy.characters == hard.characters


@pytest.mark.parametrize("hours", [2, 4, 8])
def test_hours_size_the_dungeon(rolled, hours):
    assert mean(rolled(seed, level=3, hours=hours, **WARLORD).hours for seed in range(3)) == pytest.approx(
        hours, abs=0.6
    )


def test_every_trap_has_a_tell_a_mark_and_a_chest_or_a_pack(many):
    traps = [found for adventure in many for found in placed(adventure, "trap")]
    assert traps
    for area, trap in traps:
        clue = re.match(r"\*\*(.+?):\*\*", trap.notes[0])[1]
        assert f"**{clue.lower()}**" in area.description.lower()
        assert re.search(r"Search DC \d+, Disable Device DC \d+", trap.notes[0])
        assert any(prop.kind.endswith("-trap") and prop.hidden for prop in area.props)
        assert any(prop.kind == "chest" for prop in area.props) or "**pack**" in area.description
        assert trap.treasure[0].items


def test_all_eight_npcs_appear_with_their_prices_for_the_level(many):
    npcs = [met for adventure in many for _, met in placed(adventure, "npc") if met.table]
    outcomes = {tuple(map(tuple, met.table.rows[2:])) for met in npcs}
    assert len(outcomes) == 8
    answers = " ".join(answer for rows in outcomes for _, answer in rows)
    assert all(
        price in answers for price in ("100 gp", "20 gp", "15 gp, for up to three", "200 gp if brought")
    )
    assert not any("quest room" in str(met.table) for met in npcs)


def next_to(routes, start):
    """The areas that can be reached without crossing a room."""
    areas, reached = routes.dungeon.areas(), [start]
    for key in reached:
        if key == start or areas[key].kind == "passage":
            reached += {link.other(key) for link in routes.links[key]}.difference(reached)
    return reached


def test_what_npcs_tell_is_true_and_their_lies_are_false(many):
    checked = Counter()
    for adventure in many:
        areas, routes = adventure.areas(), Routes(adventure)
        for area, npc in placed(adventure, "npc"):
            for fact in npc.tells:
                subject, *rest = re.findall(r"\[#(\w+)\]", fact)
                meant = [
                    key
                    for key in areas
                    if areas[key].kind == "passage"
                    and next(near for near in routes.walk(key) if areas[near].kind == "room") == subject
                ]
                meant = meant if "passage near" in fact.partition("[#")[0] else [subject]
                kinds = {met.kind for key in meant for met in areas[key].encounters}
                links = [link for key in meant for link in routes.links[key]]
                steps = [area.id, *rest]
                tests = {
                    "[trap in": "trap" in kinds,
                    "[foes in": "fight" in kinds,
                    "secret door": any(link.secret for link in links),
                    "The key to": any(link.key in rest for link in links),
                    "shortest way": all(b in next_to(routes, a) for a, b in pairwise(steps)),
                }
                (claim,) = (words for words in tests if words in fact)
                assert tests[claim], fact
                checked[claim] += 1
            for _, answer in npc.table.rows if npc.table else ():
                if answer.startswith("Lies"):
                    assert "empty" in answer
                    assert areas[re.search(r"\[#(\w+)\]", answer)[1]].encounters
                    checked["lie"] += 1
    assert len(checked) >= 5
    assert checked["lie"]


def test_every_advanced_feature_turns_up_on_the_map_with_its_rule(many, plotless):
    more = [plotless(seed, level=2, rooms=60, theme="fire-forge", **WARLORD) for seed in range(4)]
    rules = {
        "chasm": "Jump DC", "lava-chasm": "20d6", "bridge": "bridge", "beam": "Balance DC 15",
        "water": "knee deep",
        "foul-water": "Fort DC 15", "lava": "2d6 fire", "rubble": "+2 to Balance",
        "dense-rubble": "+5 to Balance",
        "trash": "two squares", "flagstones": "Balance DC 10", "fountain": "2d8+2", "weapon-rack": "Rack",
        "chest": "hest", "candle": "candle", "lantern": "lantern", "torch": "torches",
    }  # fmt: skip
    seen = set()
    for area in (area for adventure in many + more for area in adventure.areas().values()):
        for kind in {prop.kind for prop in area.props} & rules.keys():
            assert rules[kind] in area.model_dump_json(exclude={"props"}) or "trongbox" in area.description, (
                kind,
                area.id,
            )
            seen.add(kind)
    assert seen == rules.keys()


def test_a_key_and_its_lock_name_each_other(many):
    for adventure in many:
        keyed = [link for link in adventure.links if link.key]
        assert keyed
        assert any(link.secret for link in adventure.links)
        for link in keyed:
            note = next(note for note in adventure.areas()[link.key].notes if note.startswith("**Key:"))
            assert f"[#{link.source}]" in note or f"[#{link.target}]" in note


def test_the_basic_generator_has_no_features(rolled):
    adventure = rolled("basic", basic=True, **WARLORD)
    assert not any(link.locked or link.secret for link in adventure.links)
    assert not any(area.tags for area in ordinary(adventure))


def test_doors_are_wide_wherever_something_huge_lives(rolled):
    for level in (1, 12):
        adventure = rolled("wide", level=level, **WARLORD)
        is_huge = max(block.space for block in adventure.creatures.values()) >= 3
        assert {link.width for link in adventure.links if link.kind == "door"} == {
            2 if is_huge or level == 12 else 1
        }


def test_a_favoured_enemy_is_written_into_the_tables(rolled):
    def undead(encounters, adventure):
        return sum(
            any(adventure.creatures[group.creature].family == "undead" for group in met.groups)
            for met in encounters
        )

    options = {"level": 3, "rooms": 2, "theme": "goblin-warren", "play": "mixed", **WARLORD}
    plain, seeded = rolled("f", **options), rolled("f", favoured_enemy=("Undead",), **options)
    fights = [[met for met in each.piles[0].encounters if met.kind == "fight"] for each in (plain, seeded)]
    assert (undead(fights[0], plain), undead(fights[1], seeded)) == (0, 1)
    assert undead(seeded.piles[-1].encounters, seeded) in (1, 2)
    with pytest.raises(OptionError, match="Did you mean goblinoid"):
        roll_adventure("f", favoured_enemy=("goblinod",))


def test_with_a_plot_the_table_still_gives_the_fights_and_traps(many, rolled):
    for seed, plain in enumerate(many[:4]):
        told = rolled(seed, level=4, rooms=30, **WARLORD)
        assert told.story.plot
        assert [len(placed(told, kind)) for kind in ("fight", "trap")] == [
            len(placed(plain, kind)) for kind in ("fight", "trap")
        ]
        assert mean(rating(met) for _, met in placed(told, "fight")) == pytest.approx(
            mean(rating(met) for _, met in placed(plain, "fight")), abs=0.5
        )
