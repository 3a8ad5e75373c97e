import re
from collections import Counter
from statistics import mean

import pytest

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.rules.d20.bestiary import RANKS, Monsters, hardest_hit, roll_hit_points
from generator.rules.d20.monsters import squares
from generator.tables import load_library

WILD = ("vermin", "beasts", "oozes", "plants")
# Their hit points are given outright in the rules, and are not the mean of their dice.
FIXED_HIT_POINTS = {"rat-swarm", "aboleth-mage", "frost-giant-jarl", "harpy-archer", "troll-hunter"}


@pytest.fixture(scope="module")
def bestiary(library):
    return Monsters(library)


def test_there_are_300_creatures_besides_dragons_of_every_age(creatures):
    dragons = [key for key in creatures if re.search(r"-dragon(-wyrmling)?$", key)]
    assert len(dragons) == 120
    assert len(creatures) - len(dragons) >= 300


def test_every_name_in_the_rules_leads_to_creatures(library, creatures):
    names = library.entries("d20/creature-names", list[str])
    assert names["Hell Hound"] == ["hell-hound"]
    assert len(names["Dragon, Red"]) == 12
    assert [name for name, keys in names.items() if not keys or set(keys) - set(creatures)] == []


def test_hit_points_are_the_mean_of_the_hit_dice(creatures):
    off = {key for key, one in creatures.items() if abs(Dice.parse(one.hit_dice).mean - one.hp) > 1}
    assert off == FIXED_HIT_POINTS


def test_every_save_that_an_ability_asks_for_has_its_dc(creatures):
    for key, one in creatures.items():
        for line in (*one.specials.values(), *one.spells.values()):
            assert not re.search(r"\b(Fort|Reflex|Will) (or|half|avoids)\b", line), key
            assert "{" not in line, key


def test_a_poisonous_attack_says_what_the_poison_does(creatures):
    poisonous = [one for one in creatures.values() if "poison" in one.melee + one.ranged]
    assert len(poisonous) > 40
    assert [one.name for one in poisonous if "Poison" not in one.specials] == []


def test_casters_have_their_spells_chosen(creatures):
    assert [key for key, one in creatures.items() if one.behaviour == "caster" and not one.spells] == []


def test_no_two_creatures_look_alike(creatures):
    looks = Counter(one.look for one in creatures.values())
    assert [look for look, count in looks.items() if count > 1] == []


def test_every_theme_has_wildlife_and_foes_at_every_rating(bestiary):
    listing = bestiary.listing()
    themes = {theme for listed in listing for theme in listed.themes}
    assert len(themes) == 12
    for theme in themes:
        living = [listed for listed in listing if theme in listed.themes]
        wild = [listed.level for listed in living if listed.faction in WILD]
        assert min(wild) <= 0.25, theme
        assert max(wild) >= 12, theme
        for cr in range(1, 21):
            assert {RANKS[listed.rank] for listed in living if listed.level == cr} == set(RANKS)


def test_every_faction_and_theme_is_one_that_the_story_knows(library, bestiary):
    factions, themes = (
        {row.key for row in library.table(f"story/{name}").rows} for name in ("factions", "themes")
    )
    assert {listed.faction for listed in bestiary.listing()} <= factions
    assert {theme for listed in bestiary.listing() for theme in listed.themes} == themes


def test_guardians_are_never_stocked(bestiary):
    assert [one.id for one in bestiary.listing() if one.faction == "guardians" and one.themes] == []


def test_a_classed_opponent_is_what_its_listing_promises(bestiary):
    classed = [listed for listed in bestiary.listing() if listed.template and listed.level in (1, 20)]
    assert len(classed) > 40
    for listed in classed:
        one = bestiary.monster(listed.id)
        built = (one.cr, one.behaviour, tuple(one.subtypes), one.faction, squares(one))
        assert built == (listed.level, RANKS[listed.rank], listed.subtypes, listed.faction, listed.squares)


def test_an_id_means_the_same_opponent_every_time(library, bestiary):
    skulk = bestiary.monster("goblin-skulk-4")
    assert (skulk.name, skulk.size, skulk.cr) == ("goblin skulk", "Small", 4)
    assert Monsters(library).monster("goblin-skulk-4") == skulk


@pytest.mark.parametrize(
    ("typed", "nearest"), [("dire-wolff", "dire-wolf"), ("goblin-skulk-21", "goblin-skulk")]
)
def test_an_unknown_id_is_told_the_nearest(bestiary, typed, nearest):
    with pytest.raises(TableError, match=f"Did you mean {nearest}"):
        bestiary.monster(typed)


@pytest.mark.parametrize(
    ("race", "behaviour", "message"), [("orcc", "melee", "Did you mean orc"), ("orc", "caster", "No monk")]
)
def test_a_faulty_opponent_is_explained(tmp_path, race, behaviour, message):
    entry = (
        f"{{name: brute, plural: brutes, look: a brute, race: {race}, class: monk, behaviour: {behaviour}}}"
    )
    (tmp_path / "mine.yaml").write_text(f"d20/opponents:\n  entries:\n    brute: {entry}\n")
    with pytest.raises(TableError, match=message):
        Monsters(load_library(tmp_path)).monster("brute-1")


def test_squares_run_from_one_to_four(creatures):
    keys = ("stirge", "orc", "ogre", "behir", "purple-worm", "tarrasque")
    assert [squares(creatures[key]) for key in keys] == [1, 1, 2, 3, 4, 4]


def test_rolled_hit_points_follow_the_dice_and_never_fall_below_one(creatures):
    rolls = [roll_hit_points(creatures["ogre"], Stream("ogre") / n) for n in range(500)]
    assert mean(rolls) == pytest.approx(29, abs=1)
    sickly = creatures["kobold"].model_copy(update={"hit_dice": "1d4-4"})
    assert roll_hit_points(sickly, Stream("kobold")) == 1


@pytest.mark.parametrize(
    ("key", "damage"),
    [("orc", 12), ("ogre", 23), ("hell-hound", 15), ("wraith", 4), ("shadow", 0), ("rat", 1), ("babau", 23)],
)
def test_hardest_hit_counts_extra_dice_but_not_ability_damage(creatures, key, damage):
    assert hardest_hit(creatures[key]) == damage
