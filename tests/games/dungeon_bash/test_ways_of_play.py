import pytest

from generator.api.proofing import as_printed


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
