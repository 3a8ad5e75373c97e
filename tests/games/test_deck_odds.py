from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.dice import Stream
from generator.engine.games import SYSTEMS
from generator.game.odds import deal, row_odds, share_out, stacked
from generator.model.pieces import read_money
from generator.procedures.d20.quests import quests
from generator.procedures.dungeon_bash.encounter_tables import written
from generator.story.themes import Discovery, SkillCheck
from tests.games.reading import D20_SYSTEMS

roll_deck = cache(generator.roll_deck)


@given(st.lists(st.integers(1, 100), min_size=1, max_size=12), st.integers(0, 200))
def test_shares_go_by_largest_remainders(weights, count):
    shares = share_out(weights, count, Stream("lots"))
    gaps = [
        share - Fraction(weight * count, sum(weights)) for share, weight in zip(shares, weights, strict=True)
    ]
    assert sum(shares) == count
    # If a card could move to another result and leave both nearer their due, these would differ by over 1.
    assert max(gaps) - min(gaps) <= 1
    assert all(abs(gap) < 1 for gap in gaps)


def test_a_small_deck_keeps_the_mix_of_a_large_table():
    faces = [(f"fight {n}", 1) for n in range(12)] + [(f"trap {n}", 1) for n in range(8)]
    for seed in "abcdefgh":
        cards = deal(faces, 5, Stream(seed), lambda face: face.split()[0])
        assert Counter(card.split()[0] for card in set(cards)) == {"fight": 3, "trap": 2}


def test_a_table_inside_a_level_is_opened_out_and_dealt(library):
    odds = row_odds(library.table("d20/treasure-coins"), level=1)
    assert [chance * 100 for _, chance in odds] == [14, 15, 23, 43, 5]
    libraries = stacked(library, ["d20/treasure-coins"], 50, Stream("1"), level=1)
    assert sum(each.roll("d20/treasure-coins", Stream("2"), level=1).text == "0" for each in libraries) == 7


def test_twenty_encounter_cards_are_the_twenty_faces_of_the_table(library):
    deck = roll_deck("encounter", "1", level=3)
    drawn = [
        sorted((group.creature, len(group.hit_points)) for group in card.groups) for card in deck.encounters
    ]
    assert sorted(drawn) == sorted(sorted(entry.foes.items()) for entry in written(library, "random", 3))


def test_a_theme_changes_the_creatures_but_not_the_difficulty():
    plain, themed = roll_deck("encounter", "1", level=3), roll_deck("encounter", "1", level=3, theme="crypt")
    assert Counter(card.stars for card in themed.encounters) == Counter(
        card.stars for card in plain.encounters
    )
    undead = [sum(block.family == "undead" for block in deck.creatures.values()) for deck in (plain, themed)]
    assert undead[1] > undead[0]


def test_an_event_deck_holds_every_sort_of_event():
    kinds = Counter(card.kind for card in roll_deck("event", "1", level=3).drawn())
    assert kinds == {"fight": 12, "trap": 5, "npc": 3, "check": 12, "find": 8}


def test_rooms_come_as_table_3_3_gives_them():
    tiles = roll_deck("dungeon", "1", level=3).tiles
    rooms = Counter(
        ("large room" in tile.area.tags, len(tile.ways) - 1) for tile in tiles if tile.pile == "room"
    )
    assert rooms == {(False, 0): 6, (False, 1): 4, (False, 2): 2, (True, 0): 4, (True, 1): 3, (True, 2): 1}
    assert sum(tile.pile == "passage" for tile in tiles) == 10


def test_engineering_dungeons_mixes_its_pathways_in_one_pile():
    tiles = roll_deck("dungeon", "1", count=20, system="engineering-dungeons").tiles
    sorts = Counter("dead end" if tile.area.name == "Dead End" else tile.area.kind for tile in tiles)
    assert sorts == {"passage": 11, "room": 8, "dead end": 1}
    assert {tile.pile for tile in tiles} == {"dungeon"}


def test_quests_come_as_table_3_1_gives_them(library):
    names = Counter(
        card.subtitle.partition(" · ")[0] for card in roll_deck("quest", "1", count=10, level=12).cards
    )
    assert names[quests(library)["fight-the-warlord"].name] == 3
    assert len(names) == 8


def test_a_monster_deck_repeats_no_creature():
    assert len(roll_deck("monster", "1", count=60, level=5).creatures) == 60


def test_a_hoard_adds_up():
    deck = roll_deck("treasure", "1", level=9)
    for card in deck.cards:
        coins, total, _ = (read_money(figure, deck.coins) for figure in card.figures.values())
        assert total == coins + sum(read_money(parcel.items[0].value, deck.coins) for parcel in card.treasure)


@pytest.mark.parametrize(
    ("system", "kind"), [(system, kind) for system in SYSTEMS for kind in SYSTEMS[system].decks]
)
def test_every_deck_rolls_whole_at_both_ends_of_the_levels(system, kind):
    for level, count in ((1, 1), (20 if system in D20_SYSTEMS else 10, 5)):
        deck = generator.roll_deck(kind, "2", count=count, system=system, level=level)
        assert len(deck.drawn()) == count
        rules = "".join(text for section in deck.how_to_play for text in (*section.text, *section.bullets))
        assert rules and "{" not in rules
        assert deck.credits.command.startswith(f"delvepress deck {kind} --seed 2 ")
        assert deck.credits.command.endswith(f" --count {count}")


def test_every_skill_check_and_find_can_be_told(library):
    written_names = {each.name for each in library.rows("story/skill-checks", SkillCheck)}
    written_names |= {each.name for each in library.rows("story/finds", Discovery)}
    cards = roll_deck("event", "1", count=140, level=2).cards
    assert len({card.title for card in cards}) == len(written_names) >= 60


@pytest.mark.parametrize("system", D20_SYSTEMS)
def test_a_kit_has_event_cards_and_cards_for_its_best_treasure(rolled, system):
    adventure = rolled("42", system=system, level=5)
    assert {card.kind for card in adventure.events} == {"check", "find"}
    assert any(f"V1 to V{len(adventure.events)}" in note for note in adventure.floors[0].notes)
    parcels = [parcel for area in adventure.areas().values() for parcel in area.treasure]
    parcels += [
        parcel for area in adventure.areas().values() for met in area.encounters for parcel in met.treasure
    ]
    items = [item for parcel in parcels if parcel.where for item in parcel.items if item.name != "coins"]
    dearest = max(items, key=lambda item: read_money(item.value, adventure.coins))
    codes = [item.card for item in items if item.card]
    assert dearest.card
    assert len(set(codes)) == len(codes) <= 8
