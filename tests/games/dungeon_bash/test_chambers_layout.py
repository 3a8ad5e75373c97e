import pytest

from generator.api.checking import check_adventure
from generator.api.rolling import roll_adventure
from generator.errors import OptionError


@pytest.mark.parametrize("quest", ["fight-the-warlord", "scattered-symbols", "a-race-against-time"])
def test_a_quest_is_played_in_chambers(quest):
    adventure = roll_adventure(
        "7", layout="chambers", quest=quest, level=4, rooms=None if "race" in quest else 10
    )
    areas = adventure.areas()
    assert check_adventure(adventure) == []
    for link in adventure.links:
        assert (link.kind == "door") == ("room" in (areas[link.source].kind, areas[link.target].kind))
    assert any(link.span[0][0] % 0.5 for link in adventure.links) or any(
        x % 1 for area in areas.values() for x, _ in area.outline
    )
    for area in areas.values():
        assert any(prop.kind == "slope" for prop in area.props) == any("slopes" in tag for tag in area.tags)


@pytest.mark.parametrize(
    ("options", "cause"), [({"layout": "hexes"}, "hexes"), ({"layout": "chambers", "basic": True}, "`basic`")]
)
def test_a_layout_that_cannot_be_had_is_refused(options, cause):
    with pytest.raises(OptionError, match=cause):
        roll_adventure("7", **options)
