import pytest

from generator.model.encounter import Encounter, Group
from generator.model.pieces import Item, Parcel, StatBlock
from generator.press.naming import encounter_title, encounter_xp, group_name, item_text, parcel_text

CREATURES = {
    name: StatBlock(name=name, plural=plural, kind="Medium", hit_points=9, xp=300)
    for name, plural in {"ogre": "ogres", "wolf": "wolves", "swarm of bats": "swarms of bats"}.items()
}


def group(creature, count, name=""):
    return Group(creature=creature, hit_points=[9] * count, name=name)


@pytest.mark.parametrize(
    ("groups", "title"),
    [
        ([group("ogre", 1), group("wolf", 2)], "Ogre and Two Wolves"),
        (
            [group("ogre", 1, "Ketch the Red"), group("ogre", 1), group("wolf", 14)],
            "Ketch the Red, Ogre and 14 Wolves",
        ),
        ([group("swarm of bats", 3)], "Three Swarms of Bats"),
    ],
)
def test_a_fight_is_named_after_its_creatures(groups, title):
    assert encounter_title(Encounter(groups=groups), CREATURES) == title


def test_a_group_in_running_text():
    assert [group_name(group("wolf", count), CREATURES["wolf"]) for count in (1, 3)] == ["wolf", "3 wolves"]


@pytest.mark.parametrize(("kind", "xp"), [("fight", 650), ("npc", 50)])
def test_only_a_fight_earns_its_creatures_experience(kind, xp):
    assert encounter_xp(Encounter(kind=kind, groups=[group("wolf", 2)], xp=50), CREATURES) == xp


def test_treasure_in_words():
    coins, gems = Item(name="coins", value="42 gp"), Item(name="moonstones", count=6, value="300 gp")
    potion = Item(name="potion of blur", value="300 gp", note="attacks may miss.")
    assert parcel_text(Parcel(where="Carried", items=[coins, gems])) == "42 gp, 6 moonstones (300 gp)"
    assert item_text(potion) == "potion of blur (300 gp): attacks may miss"
    assert parcel_text(Parcel(where="Carried", items=[potion, coins])).endswith("may miss; 42 gp")


def test_like_things_in_one_place_are_told_once():
    hat = Item(name="hat", value="9 gp")
    assert parcel_text(Parcel(items=[hat, Item(name="key"), hat])) == "2\u00a0× hat (9 gp), key"
