"""A series' covers do not all say the same."""

import pytest

from generator import roll_adventure


@pytest.mark.parametrize(
    ("system", "quest"),
    [
        ("dungeon-bash", "fight-the-warlord"),
        ("known-world", "free-the-captive"),
        ("peril", "recover-the-heirloom"),
        ("crazy-dungeon", "evict-the-tenant"),
    ],
)
def test_one_quest_has_several_pitches(system, quest):
    pitches = [
        roll_adventure(str(seed), system=system, quest=quest, rooms=3).overview.pitch for seed in range(6)
    ]
    assert not any("{" in pitch for pitch in pitches)
    # Names always differ, so only the other words are compared.
    assert len({tuple(word for word in pitch.split() if word.islower()) for pitch in pitches}) >= 3
