import re

import pytest

from generator.errors import OptionError
from generator.press.cards.areas import exit_lines
from generator.press.cards.blocks import Prose, Tracks
from generator.press.cards.card import back
from generator.press.cards.encounters import encounter_card
from generator.press.cards.kit import print_kit_cards
from generator.press.options import PrintOptions


def holding(cards, words):
    [found] = [card for card in cards if words in card[0]]
    return found


def test_the_gm_gets_a_complete_card_for_every_encounter(barrow, cut_out):
    cards = cut_out(print_kit_cards(barrow(), PrintOptions()))
    ghouls, _ = holding(cards, "Three Ghouls")
    for words in ("E1", "room 1", "900 XP", "Fort DC 12", "Squabbling", "42 gp, 6 moonstones (300 gp)"):
        assert words in ghouls
    assert ghouls.count("☐") == 13 + 11 + 22
    ogre, _ = holding(cards, "E4, 1 of 2")
    assert "A 34" in ogre
    assert "☐" not in ogre
    assert "fangs +3" in holding(cards, "E4, 2 of 2")[0]
    assert "300 XP" in holding(cards, "Scything Blade")[0]
    assert "snuffs the candle" in holding(cards, "Odalie Fenn")[0]
    assert holding(cards, "W1")[1] == "Wanderer"


def test_one_draw_from_a_pile_is_one_card(barrow, cut_out):
    encounters = list(barrow().encounters())
    piles = [
        {"name": "Room", "encounters": encounters[:3]},
        {"name": "Quest Room", "encounters": encounters[3:]},
    ]
    mixed = barrow(play="mixed", piles=piles, floors=[{"areas": [{"id": "1"}]}], links=[], goal=None)
    cards = cut_out(print_kit_cards(mixed, PrintOptions()))
    assert [back for _, back in cards] == [
        "Rules",
        *["Room"] * 3,
        *["Quest Room"] * 2,
        "Dungeon",
        *["Reference"] * 2,
    ]
    code = re.search(r"wolves: statistics on card (B\d)", holding(cards, "E4")[0])[1]
    assert any(code in front and "fangs +3" in front for front, back in cards if back == "Reference")


@pytest.fixture(scope="module")
def solo_cards(barrow, cut_out):
    adventure = barrow(
        play="solo",
        overview={"preparation": ["**Ask** DC 16: “An ogre guards the door of [#1].”"]},
        handouts=[{"title": "A Tally", "text": ["Nine ingots short."], "found_in": "1"}],
    )
    next(each for each in adventure.encounters() if each.kind == "npc").tells = ["The seal is cracked."]
    return cut_out(print_kit_cards(adventure, PrintOptions()))


@pytest.fixture(scope="module")
def solo(solo_cards):
    return {int(back): front for front, back in solo_cards if back.isdigit()}


@pytest.fixture(scope="module")
def start(solo_cards):
    return holding(solo_cards, "To set out")[0]


def follow(deck, number, words):
    return int(re.search(rf"{words}.*?card (\d+)", deck[number])[1])


def test_solo_cards_are_in_order_and_all_reached_from_the_start(solo, start):
    assert list(solo) == list(range(1, len(solo) + 1))
    reached = [1, *map(int, re.findall(r"card (\d+)", start))]
    reached = list(dict.fromkeys(reached))
    for number in reached:
        reached += {int(cited) for cited in re.findall(r"card (\d+)", solo[number])} - set(reached)
    assert sorted(reached) == list(solo)


def test_a_solo_game_plays_through_to_the_finale(solo):
    assert "Weighing Hall" in solo[1]
    fight = follow(solo, 1, "Now turn")
    assert "Fort DC 12" in solo[follow(solo, fight, "statistics")]
    passage = follow(solo, 1, r"East: locked oak door \(Open Lock DC 20\)")
    assert follow(solo, passage, "West") == 1
    goal = follow(solo, passage, "East")
    finale = follow(solo, goal, "This is the last scene")
    assert "900 gp" in solo[finale]
    assert "bars his door" in solo[follow(solo, finale, "Once the party is out")]
    assert f"the ogre in room {goal}." in solo[follow(solo, 1, "Looking closer")]


def test_a_solo_place_gives_nothing_away(solo):
    for secret in ("houl", "slab", "loose", "42 gp"):
        assert secret not in solo[1]
    closer = follow(solo, 1, "Looking closer")
    assert "Tally Office" in solo[follow(solo, closer, "South: sliding slab")]
    assert sum("Looking closer: card" in front for front in solo.values()) == 4


def test_what_must_be_earned_is_on_a_card_of_its_own(solo, start):
    assert "ogre" not in start
    assert "An ogre guards the door of room 1." in solo[int(re.search(r"DC 16: card (\d+)", start)[1])]
    [teller] = [number for number, front in solo.items() if "snuffs the candle" in front]
    assert "cracked" not in solo[teller]
    assert "The seal is cracked." in solo[follow(solo, teller, "once it is earned")]
    assert "Nine ingots short." in solo[follow(solo, 1, "Looking closer")]


def test_a_leader_shares_a_stat_block_with_followers_of_one_kind(barrow):
    adventure = barrow()
    fight = next(adventure.encounters())
    [ghouls] = fight.groups
    fight.groups = [ghouls.model_copy(update={"name": "Gnaw", "hit_points": [20], "at": []}), ghouls]
    fight.letters_skipped, fight.tells = 2, ["It fears bells."]
    card = encounter_card(fight, adventure.creatures, back("encounter"), "")
    assert not card.sequels
    assert "4 ghouls (C is Gnaw)" in card.subtitle
    assert Tracks((("C", 20), ("D", 13), ("E", 11), ("F", 22))) in card.blocks
    assert Prose("**Fact:** “It fears bells.”") in card.blocks


def test_without_a_goal_the_rules_name_the_finale(barrow, cut_out, solo):
    cards = cut_out(print_kit_cards(barrow(play="solo", goal=None, seed="other"), PrintOptions()))
    number = re.search(r"one step away, turn card (\d+)", holding(cards, "To set out")[0])[1]
    assert holding(cards, "900 gp")[1] == number
    assert [front[:12] for front, back in cards if back.isdigit()] != [front[:12] for front in solo.values()]


def test_solo_cards_need_their_backs(barrow):
    with pytest.raises(OptionError, match="numbers on their backs"):
        print_kit_cards(barrow(play="solo"), PrintOptions(backs="none"))


def test_exits_on_one_side_are_numbered_from_the_north(barrow):
    hatch = {"from": "p1", "to": "1", "name": "hatch", "one_way": True, "span": [[9, 3.5], [8, 3.5]]}
    lines = exit_lines(barrow(links=[hatch, *barrow().links]), "1", secret=False)
    door, barred, _ = [line.text for line in lines]
    assert door.startswith("**East 1:** locked oak door")
    assert barred == "**East 2:** hatch. There is no way through from this side."
