from generator.rules.d20.monsters import stat_block


def test_a_ghoul_has_all_that_a_fight_needs(creatures):
    block = stat_block(creatures["ghoul"], 1)
    assert (block.kind, block.rating, block.role) == ("Medium undead, CE", "CR 1", "melee (special)")
    assert (block.hit_points, block.xp) == (13, 300)
    assert block.vitals == {"AC": "14", "Init": "+2", "Speed": "30 ft"}
    assert block.figures[0] == {"Touch": "12", "Flat-footed": "12", "Fort": "+0", "Ref": "+2", "Will": "+5"}
    assert block.figures[1] == {"Grapple": "+2", "Reach": "5 ft", "Int": "13", "Know (religion)": "DC 12"}
    assert list(block.figures[2]) == ["Listen", "Spot", "Hide", "Move Silently"]
    assert block.lines[0].startswith("**Melee** bite +2")
    assert "**Paralysis** Fort DC 12 or helpless 1d4+1 rounds; elves are immune." in block.lines


def test_other_ways_of_moving_go_in_a_line(creatures):
    block = stat_block(creatures["manticore"], 5)
    assert (block.vitals["Speed"], block.family, block.space) == ("30 ft", "magical-beast", 2)
    assert block.lines[1].startswith("**Moves** fly 50 ft · **Senses**")


def test_what_a_creature_lacks_is_said_in_words(creatures):
    shadow = stat_block(creatures["shadow"], 3)
    assert shadow.kind == "Medium undead (incorporeal), CE"
    assert shadow.figures[1]["Grapple"] == "none"
    assert stat_block(creatures["skeleton"], 1).figures[1]["Int"] == "none"


def test_blocks_stay_short_enough_to_sit_beside_a_room(creatures):
    for key, creature in creatures.items():
        words = len(" ".join(stat_block(creature, 1).lines).replace("·", "").split())
        assert words <= (100 if creature.cr <= 4 else 180 if creature.cr <= 20 else 200), key
