import pytest

from generator import roll_characters
from generator.dice import Dice, Stream
from generator.errors import OptionError, TableError
from generator.rules.d20 import equipment
from generator.rules.d20.characters.adventurer import fill_figures
from generator.rules.d20.characters.builder import build_adventurer
from generator.rules.d20.characters.combat import armour_class, armour_factor
from generator.rules.d20.characters.outfit import Outfit, Owned, Protection
from generator.rules.d20.characters.party import roll_party
from generator.rules.d20.characters.records import Grade, KitItem, Spell
from generator.rules.d20.classed import build_creature

FOUR = ["Half-orc fighter", "Dwarf cleric", "Human sorcerer", "Halfling rogue"]


def keys(library, table):
    return [row.key for row in library.table(table).rows]


def vital(character, label):
    return int(next(figure.value for figure in character.vitals if figure.label == label))


@pytest.mark.parametrize(
    ("dexterity", "worn", "items", "expected"),
    [
        (13, {"armour": ("full-plate", 0), "shield": ("heavy-steel-shield", 0)}, {}, (21, 8)),
        (14, {}, {"bracers": 4, "protection": 2, "natural-armour": 1}, (19, 0)),
        (18, {"armour": ("studded-leather", 2)}, {"force-shield": 1}, (21, 5)),
    ],
)
def test_the_rules_worked_examples_of_armour_factor(library, dexterity, worn, items, expected):
    one = build_adventurer(library, "human", "fighter", 1, Stream("1"))
    one.first_scores["dex"] = dexterity
    suits, kit = equipment.armour(library), library.entries("d20/kit-items", KitItem)
    things = {
        place: Protection(key, suits[key], Grade(name="{item}", price=0, plus=plus))
        for place, (key, plus) in worn.items()
    }
    one.outfit = Outfit(things=things | {key: Owned(kit[key], grade) for key, grade in items.items()})
    assert (armour_class(one).full, armour_factor(one)) == expected


@pytest.mark.parametrize(
    "callings",
    [[*FOUR[:2], FOUR[3]], FOUR, [*FOUR, "Elf ranger"], [*FOUR, "Elf ranger", "Gnome wizard"]],
)
def test_a_party_is_the_archetypes_half_good_and_counted_by_initiative(library, callings):
    levels = [3, 3, 4, 4, 3, 4][: len(callings)]
    for seed in range(12):
        party = roll_party(library, levels, Stream(str(seed)))
        assert [(one.calling, one.level) for one in party] == list(zip(callings, levels, strict=True))
        assert 2 * sum("good" in one.facts["Alignment"] for one in party) >= len(party)
        party.sort(key=lambda one: vital(one, "Initiative Count"))
        assert [vital(one, "Initiative Count") for one in party] == list(range(1, len(party) + 1))
        bonuses = [vital(one, "Initiative") for one in party]
        assert bonuses == sorted(bonuses, reverse=True)


def test_only_a_new_solo_party_is_given_a_potion(library):
    def potions(level, solo):
        party = roll_party(library, [level] * 4, Stream("7"), solo=solo)
        entries = [entry for one in party for panel in one.panels for entry in panel.entries]
        return sum(entry.boxes for entry in entries if "potion" in entry.name.lower())

    assert (potions(1, solo=False), potions(1, solo=True)) == (0, 1)
    assert potions(2, solo=False) == potions(2, solo=True)


def test_a_seed_gives_one_party_and_another_seed_another(library):
    first, again, other = (roll_party(library, [5] * 4, Stream(seed)) for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize(("level", "gold"), [(2, 900), (3, 2700), (5, 9000), (10, 49000), (20, 760000)])
def test_gear_is_worth_the_level_and_fits_on_one_body(library, level, gold):
    for calling in keys(library, "d20/classes")[:-1]:
        outfit = build_adventurer(library, "elf", calling, level, Stream(calling)).outfit
        assert sum(thing.price for thing in outfit.things.values()) + outfit.coins == gold * 100
        assert 0 <= outfit.coins <= gold * 100 * (0.25 if level > 3 else 1)
        slots = [owned.item.slot for owned in outfit.items if owned.item.slot]
        assert len(slots) == len(set(slots))


@pytest.mark.parametrize(
    ("request_", "rule"),
    [
        (("dwraf", "fighter", 1), "Did you mean dwarf"),
        (("elf", "ninja", 1), "no class called 'ninja'"),
        (("goblin", "rogue", 1), "goblin race is for opponents"),
        (("human", "warrior", 1), "warrior class is for opponents"),
        (("human", "bard", 0), "from 1 to 20"),
        (("human", "bard", 21), "from 1 to 20"),
    ],
)
def test_an_impossible_character_names_the_rule(request_, rule):
    race, calling, level = request_
    with pytest.raises(OptionError, match=rule):
        roll_characters("1", race=race, class_=calling, level=level)


@pytest.mark.parametrize("size", [0, 7])
def test_an_impossible_party_names_the_rule(library, size):
    with pytest.raises(OptionError, match="1 to 6 characters"):
        roll_party(library, [1] * size, Stream("1"))


def test_spell_figures_grow_with_the_caster_and_stop_at_their_caps(library):
    spells = library.entries("d20/spells", Spell)

    def effect(key, level):
        return fill_figures(spells[key].effect, {"level": level, "dc": 16, "medium": 150})

    assert effect("magic-missile", 2).startswith("1 missile of")
    assert effect("magic-missile", 3).startswith("2 missiles of")
    assert effect("magic-missile", 20).startswith("5 missiles of")
    assert "7d6 fire (Reflex DC 16" in effect("fireball", 7)
    assert "10d6" in effect("fireball", 15)


@pytest.mark.parametrize("formula", ["levle", "level +", "level**2", "1//0", "round(level)"])
def test_a_mistaken_formula_is_explained(formula):
    with pytest.raises(TableError, match="cannot be worked out"):
        fill_figures(f"{{{formula}}}d6", {"level": 3})


@pytest.mark.parametrize(("level", "most_words"), [(1, 80), (3, 80), (11, 120), (22, 150)])
def test_every_opponent_is_rated_terse_and_worth_looting(library, level, most_words):
    for race in keys(library, "d20/races"):
        for calling in keys(library, "d20/classes"):
            one = build_creature(library, race, calling, level, Stream(race + calling))
            assert one.name == f"{race} {calling}"
            assert one.cr == (min(level, 20) - (calling == "warrior") or 0.5)
            assert one.hp == int(Dice.parse(one.hit_dice).mean)
            assert Dice.parse(one.hit_dice).lowest > 0
            assert 2 <= len(one.gear) <= 6
            assert one.treasure == "none"
            assert (3 <= len(one.spells) <= 6) == (one.behaviour == "caster") or calling == "bard"
            assert ("sneak" in one.leanings) == (calling == "rogue")
            abilities = [" ".join(pair) for pair in (one.specials | one.spells).items()]
            block = " ".join([one.melee, one.ranged, one.defences, one.tactics, *abilities])
            assert len(block.split()) <= most_words
            assert "(0/day)" not in block


def test_a_first_level_opponent_hits_for_twelve_at_most(library):
    for race in ("orc", "gnoll", "half-orc", "human"):
        for calling in keys(library, "d20/classes"):
            for seed in range(6):
                one = build_creature(library, race, calling, 1, Stream(str(seed)))
                for line in (one.melee, one.ranged):
                    assert Dice.parse(line.split("(")[1].rstrip(")").split("/")[0]).highest <= 12
