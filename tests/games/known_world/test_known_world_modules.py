"""Rolled modules, held to the rules as the source states them."""

import re
from collections import Counter

import pytest

from generator import check_adventure, roll_adventure, roll_deck
from generator.api.proofing import as_printed
from generator.dice import Stream
from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.floorplan.tabletop import card_ways
from generator.model.saving import saved_text
from generator.rules.known_world.monsters import adversaries
from generator.story.themes import themes
from tests.games.reading import fights

FOREIGN = re.compile(
    r"\b(?:CR|EL) \d|(?:Fort|Reflex|Will|Search|Spot|Listen|Strength) DC"
    r"|Disable Device|Open Lock|Knowledge \("
    r"|Open Game|3\.5 rules|flat-footed|within \d+ ft|gold piece(?!s\.)|\{[a-z-]+(?::\d+)?\}"
)
OPTIONS = [
    {"level": 1},
    {"level": 2, "rooms": 6, "difficulty": "easy"},
    {"level": 5, "difficulty": "hard"},
    {"level": 10, "rooms": 8, "floors": 2},
    {"party": (1,), "rooms": 1},
    {"party": (2, 5, 9), "rooms": 5, "quest": "seal-the-breach"},
    {"party": (3,) * 8, "rooms": 7, "as_rolled": True},
    {"level": 7, "hours": 2},
]


@pytest.fixture(scope="module", params=range(len(OPTIONS)))
def module(request, rolled):
    options = OPTIONS[request.param]
    adventure = as_printed(rolled(request.param, system="known-world", **options))
    return adventure, min(options.get("party") or [options["level"]])


def members(adventure, fight):
    """The level, rank and stat block of each."""
    blocks = [adventure.creatures[group.creature] for group in fight.groups for _ in group.hit_points]
    return [(int(block.rating.split()[1]), block.rating.split()[2], block) for block in blocks]


def test_the_hard_and_fast_rules(module, library):
    adventure, lowest = module
    assert check_adventure(adventure) == []
    for fight in fights(adventure):
        group = members(adventure, fight)
        assert 2 * sum(level <= lowest for level, _, _ in group) >= len(group)
        assert sum(rank == "minion" for _, rank, _ in group) <= 20
    boss = adventure.areas()[adventure.goal].encounters[0].groups[0]
    assert sum(group.creature == boss.creature for each in fights(adventure) for group in each.groups) == 1
    suited = {
        *themes(library)[adventure.story.theme].factions,
        "vermin",
        "beasts",
        "oozes",
        "adventurers",
    }
    for key, block in adventure.creatures.items():
        assert adversaries(library)[key].faction in suited
        assert "Second Wind" not in str(block)
        assert key == boss.creature or "Action Point" not in str(block)


def test_some_bosses_have_an_action_point_and_some_do_not(rolled):
    kits = [rolled(seed, system="known-world", **options) for seed, options in enumerate(OPTIONS)]
    assert {"Action Point" in str(kit.creatures) for kit in kits} == {True, False}


def test_morale_is_stated_as_the_stars_have_it(module):
    adventure, lowest = module
    for fight in fights(adventure):
        checks = {fight.stars == 1 or level < lowest for level, _, _ in members(adventure, fight)}
        said = re.search(r"\*\*Morale:\*\* (\w+)", " ".join(fight.notes))[1]
        assert checks == {"all": {True}, "it": {True}, "no": {False}, "only": {True, False}}[said]


def test_the_random_table_has_the_odds_and_the_pay_outs(module):
    adventure, _ = module
    odds = Counter()
    for row in adventure.tabletop.tables[0].rows:
        low, *high = map(int, row.roll.split("–"))
        stars = row.encounter.stars
        odds[stars] += (high or [low])[0] - low + 1
        points = [block.xp for _, _, block in members(adventure, row.encounter)]
        due = sum(points) if stars == 1 else sum(each // 2 for each in points)
        assert row.encounter.treasure[0].items[0].value == f"{due:,} {('cp', 'sp', 'gp')[stars - 1]}"
    assert odds == {1: 12, 2: 7, 3: 1}


def test_the_module_has_all_that_the_source_lists(module):
    adventure, _ = module
    tabletop = adventure.tabletop
    assert [each.title for each in (*tabletop.tables, *tabletop.details, *tabletop.secrets)] == [
        *("Random Encounters", "Random Traps", "Terrain", "Special Effects", "Diseases", "Curses"),
        *("The Main Adversary", "Special Treasures"),
    ]
    assert f"**Dungeon Cards:** {len(adventure.areas())} " in " ".join(adventure.overview.quest.bullets)
    planned = [
        each for area in adventure.areas().values() for each in area.encounters if each.kind == "fight"
    ]
    assert all(each.stars and each.treasure[0].items for each in planned)
    # A plot says whose each parcel is.
    labels = {each.treasure[0].where.split("**")[1] for each in planned}
    assert "Pay-out" not in labels if adventure.story.plot else labels == {"Parcel"}
    kinds = {each.kind for each in (*adventure.piles[0].encounters, *adventure.events)}
    assert kinds >= {"fight", "check", "treasure"}
    assert not FOREIGN.findall(saved_text(adventure))


def sides_of(adventure, area_id):
    spans = [way.span for way in card_ways(adventure, area_id) if way.kind != "stairs"]
    return {
        ((far[0] > near[0]) - (far[0] < near[0]), (far[1] > near[1]) - (far[1] < near[1]))
        for far, near in spans
    }


def test_any_shuffle_can_be_laid_as_far_as_the_goal(module):
    """Plays the set-up rules, with players who choose at random."""
    adventure, _ = module
    start, *others = [card.area for stack in adventure.tabletop.stacks for card in stack.cards]
    sides = {area_id: sides_of(adventure, area_id) for area_id in adventure.areas()}
    for game in range(30):
        dice, table = Stream("game") / game, {(0, 0): sides[start]}
        for drawn in dice.shuffled(others):
            bare = [
                (place, side)
                for place in table
                for side in ((0, 1), (1, 0), (0, -1), (-1, 0))
                if (place[0] + side[0], place[1] + side[1]) not in table
            ]
            (x, y), (east, south) = dice.pick([way for way in bare if way[1] in table[way[0]]] or bare)
            turns = (sides[drawn], {(-across, -down) for across, down in sides[drawn]})
            fitting = [exits for exits in turns if (-east, -south) in exits]
            assert fitting
            table[x + east, y + south] = fitting[0]


def test_a_clue_is_in_an_earlier_stack_than_its_lock(plotless):
    adventure = plotless(0, system="known-world", level=1)
    stacks = {
        card.area: place for place, stack in enumerate(adventure.tabletop.stacks) for card in stack.cards
    }
    ties = {
        frozenset((area.id, cited))
        for area in adventure.rooms()
        for cited in re.findall(r"\[#(\d+)\]", " ".join(area.notes))
    }
    assert len(ties) >= 3
    assert all({stacks[end] for end in tie} == {1, 2} for tie in ties)
    assert all(stacks[paper.found_in] == 1 for paper in adventure.handouts[1:])


def test_a_card_that_cannot_be_joined_is_a_fault(rolled):
    adventure = rolled(0, system="known-world", level=1).model_copy(deep=True)
    lost = adventure.tabletop.stacks[1].cards.pop()
    assert check_adventure(adventure)[0].startswith(f"Area {lost.area} is on 0 Dungeon Cards")
    adventure.tabletop.stacks[1].cards.append(lost)
    found = []
    for link in list(adventure.links):
        fewer = adventure.model_copy(update={"links": [each for each in adventure.links if each is not link]})
        found += check_adventure(fewer)
        if any("cannot be joined" in fault for fault in found):
            return
    pytest.fail("no missing link was noticed")


def test_a_fight_that_a_reader_enlarges_gains_stars(rolled):
    adventure = rolled(0, system="known-world", level=1).model_copy(deep=True)
    rolled_stars = [each.stars for each in fights(adventure)]
    assert [each.stars for each in fights(as_printed(adventure))] == rolled_stars
    place = rolled_stars.index(1)
    for group in fights(adventure)[place].groups:
        group.hit_points *= 3
    assert fights(as_printed(adventure))[place].stars == 3


def test_set_fixes_a_detail():
    adventure = roll_adventure(
        1, system="known-world", rooms=1, set=["disease=moss-lung", "goal=burn-the-ledger"]
    )
    assert "Moss Lung" in adventure.tabletop.details[2].text[0]
    assert adventure.story.quest == "burn-the-ledger"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": 11}, "1 to 10"),
        ({"party": (1,) * 9}, "at most 8"),
        ({"layout": "chambers"}, "`layout="),
        ({"one_page": True}, "`one_page`"),
        ({"play": "mixed"}, "`play="),
        ({"rooms": 61}, "60 rooms"),
        ({"quest": "slay-the-tyrnt"}, "slay-the-tyrant"),
    ],
)
def test_what_the_game_cannot_do_is_refused(options, words):
    with pytest.raises(OptionError) as refused:
        roll_adventure(1, system="known-world", **options)
    assert words in f"{refused.value.cause} {refused.value.remedy}"


@pytest.mark.parametrize("kind", SYSTEMS["known-world"].decks)
def test_every_deck_has_rules_and_no_foreign_term(kind):
    deck = roll_deck(kind, 1, system="known-world", level=4, count=5)
    assert len(deck.drawn()) == 5
    assert deck.how_to_play[0].bullets
    assert not FOREIGN.findall(saved_text(deck))


def test_an_encounter_deck_has_the_star_odds():
    deck = roll_deck("encounter", 1, system="known-world", level=4, count=20)
    assert not FOREIGN.findall(saved_text(deck))
    assert Counter(each.stars for each in deck.encounters) == {1: 12, 2: 7, 3: 1}
