import pytest

from generator.api.proofing import as_printed
from generator.api.rolling import roll_campaign
from generator.errors import OptionError


@pytest.mark.parametrize(
    "quest", ["fight-the-warlord,free-the-prisoner", "scattered-symbols", "monster-hunt"]
)
def test_mixed_play_names_no_occupant_outside_the_cards(rolled, quest):
    adventure = as_printed(rolled("mixed", level=5, play="mixed", quest=quest))
    text = " ".join(f"{area.description} {area.notes}" for area in adventure.areas().values()) + str(
        adventure.overview
    )
    assert not any(area.encounters for area in adventure.areas().values())
    assert not [
        block.name
        for block in adventure.creatures.values()
        if f" {block.name} " in text and " " in block.name
    ]
    assert all("draw" in " ".join(room.notes) for room in adventure.rooms())
    piles = {pile.name: pile.encounters for pile in adventure.piles}
    assert len(piles["Quest Room"]) == (3 if quest == "scattered-symbols" else 1)
    assert {met.kind for met in piles["Room"]} == {"fight", "trap", "npc"}
    codes = [met.code for met in adventure.encounters()]
    assert len(set(codes)) == len(codes)


def test_a_solo_briefing_does_not_say_where_or_what_the_villain_is(rolled):
    adventure = as_printed(rolled("solo", level=2, play="solo", quest="fight-the-warlord,petty-warlord"))
    overview = adventure.overview
    briefing = f"{overview.hook} {overview.quest} {overview.side_quest}"
    villain = adventure.areas()[adventure.goal].encounters[0].groups[0]
    assert "[#" not in briefing
    assert adventure.creatures[villain.creature].name not in briefing
    assert [aid.layout for aid in adventure.aids] == ["rules", "charts", "charts", "log"]


def test_a_campaign_rises_in_level_towards_one_villain():
    campaign, adventures = roll_campaign(5, "saga", level=3, rooms=4)
    villain = adventures[-1].areas()[adventures[-1].goal].encounters[0].groups[0]
    glimpse = adventures[-2].areas()[adventures[-2].goal].encounters[0].groups[0]
    assert [adventure.level for adventure in adventures] == [3, 4, 5, 6, 7]
    assert (glimpse.name, glimpse.creature) == (villain.name, villain.creature)
    assert all(villain.name in adventure.overview.situation for adventure in adventures)
    assert villain.name in campaign.story[0].text[0]
    assert len({adventure.overview.quest.title for adventure in adventures}) == 5
    assert len({adventure.overview.approach for adventure in adventures}) == 5
    assert len({tuple(each.name for each in adventure.characters) for adventure in adventures}) == 1
    for part, adventure in zip(campaign.parts, adventures, strict=True):
        endings = [text for section in adventure.finale for text in section.text]
        assert part.success in endings
        assert part.failure in endings


@pytest.mark.parametrize(("parts", "level", "message"), [(1, 1, "2 to 12"), (4, 18, "would pass level 20")])
def test_a_campaign_that_cannot_be_is_refused(parts, level, message):
    with pytest.raises(OptionError, match=message):
        roll_campaign(parts, "no", level=level)
