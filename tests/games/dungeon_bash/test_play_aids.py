import re

import pytest

from generator.dice import Stream
from generator.engine.games import open_rules
from generator.game.request import Request
from generator.game.rules import Party
from generator.procedures.dungeon_bash.aids import play_aids

PLAYS = ("gm", "mixed", "solo")


def text_of(*sections):
    lines = []
    for section in sections:
        rows = [section.table.header, *section.table.rows] if section.table else []
        lines += [section.title, *section.text, *section.bullets, *(" ".join(row) for row in rows)]
    return "\n".join(lines)


def aids(library, level, party_size, play):
    """For a party that counts as this level, whatever its size."""
    opened = open_rules(library, Request("1"))
    opened.party = Party((level,) * party_size, level)
    return play_aids(opened, play)


def rules(library, level=3, party_size=4, play="gm"):
    return text_of(*aids(library, level, party_size, play)[0].sections)


def all_charts(library):
    return [chart for aid in aids(library, 1, 4, "solo") for chart in aid.charts]


@pytest.mark.parametrize("play", PLAYS)
def test_every_blank_is_filled_at_every_level(library, play):
    for level in range(1, 21):
        text = text_of(*(section for aid in aids(library, level, 5, play) for section in aid.sections))
        assert not re.search(r"[{}]|Dungeon Bash|CR (0|-)", text)


def test_figures_follow_the_level_and_the_party(library):
    text = rules(library, level=7, party_size=5, play="solo")
    for figure in (
        "Survival DC 17",
        "Search DC 27",
        "1d6 x 7 gp",
        "CR 5 or less",
        "d6 (rerolling 6)",
        "by 5.",
    ):
        assert figure in text


def test_only_a_full_key_has_lettered_squares(library):
    assert ["lettered" in rules(library, play=play) for play in PLAYS] == [True, False, False]


@pytest.mark.parametrize(("spell", "level"), [("augury", 3), ("blink", 5), ("teleport", 9), ("miracle", 17)])
def test_a_spell_is_listed_once_it_can_be_cast(library, spell, level):
    assert spell in rules(library, level).lower()
    assert spell not in rules(library, level - 1).lower()


def test_the_rules_are_short_enough_for_two_pages(library):
    assert len(re.findall(r"\S*\w\S*", rules(library, level=8))) <= 1300


@pytest.mark.parametrize(
    ("play", "level", "titles"),
    [
        ("gm", 8, ["How Foes Fight"]),
        ("mixed", 9, ["How Mighty Foes Fight"]),
        ("solo", 1, ["How Foes Fight", "How Mighty Foes Fight"]),
    ],
)
def test_the_charts_suit_the_level_and_the_way_of_play(library, play, level, titles):
    assert [aid.title for aid in aids(library, level, 4, play) if aid.layout == "charts"] == titles


def test_every_branch_of_a_chart_ends_in_a_short_action(library):
    for chart in all_charts(library):
        assert len(chart.questions) <= 7
        branches = [question.further for question in chart.questions if question.further]
        actions = [chart.otherwise, *(branch.otherwise for branch in branches)]
        for question in (*chart.questions, *branches):
            assert len(question.ask.split()) <= 9, question.ask
            actions += [] if question.further else [question.then]
        assert [action for action in actions if not 0 < len(action.split()) <= 12] == []


def test_the_log_has_a_row_for_each_character(library):
    order = aids(library, 3, 6, "gm")[-1].sections[0]
    assert (order.table.header[0], order.blank_rows) == ("ICN", 6)


@pytest.mark.parametrize("play", ["gm", "solo"])
def test_the_track_brings_about_one_wanderer_in_five_areas(library, play):
    track = aids(library, 3, 4, play)[0].sections[0].track
    box = {mark: number for number, mark in track.marks.items()}
    assert track.first == box["min"] < box["after"] < box["combat"]
    stream, number, met, areas = Stream("wanderers"), box["start"], 0, 4000

    def wanderers_come(first, checks):
        return any(stream.between(1, 20) <= min(first + step, track.last) for step in range(checks))

    for _ in range(areas):
        checks = stream.between(2, 3) if play == "solo" else 1
        come = wanderers_come(number, checks)
        fights = come + (stream.between(1, 3) == 1)
        met += come + sum(play == "solo" and wanderers_come(box["combat"], 4) for _ in range(fights))
        number = box["after"] if fights else number + checks
    assert met / areas == pytest.approx(1 / 5, abs=0.03)


def test_the_licence_is_whole_and_alone_names_the_source(rolled):
    declaration, licence = rolled("1", rooms=1).credits.notices
    text = licence.text
    assert [int(found[1]) for line in text if (found := re.match(r"(\d+)\.", line))] == list(range(1, 16))
    assert [line.split()[0] for line in text if "Copyright" in line][-2:] == ["Dungeon", "Delvepress"]
    assert "Dungeon Bash" not in text_of(declaration)
