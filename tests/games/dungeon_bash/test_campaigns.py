import re
from functools import cache
from itertools import pairwise

import pytest

import generator
from generator.api.proofing import as_printed
from generator.api.story_checks import story_doubts
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.model.pieces import AREA_REFERENCE
from generator.procedures.dungeon_bash.campaign import designs
from generator.story.plots import plots
from generator.story.wording import BLANK, polish
from generator.tables import load_library
from tests.story.test_plots import faults_of
from tests.support.pdfs import whole_text

LIBRARY = load_library()
DESIGNS = designs(LIBRARY)
CASTING = LIBRARY.entries("dungeon-bash/campaign-casting", list[str])


@cache
def rolled(parts, seed, **options):
    campaign, adventures = generator.roll_campaign(parts, seed, **options)
    return campaign, [as_printed(each) for each in adventures]


def saga():
    return rolled(4, "saga", level=3, set="campaign-plots=the-engine")


def villain_of(adventure):
    return adventure.areas()[adventure.goal].encounters[0].groups[0]


def areas_naming(adventure, name):
    return [
        key for key, area in adventure.areas().items() if polish(name).lower() in " ".join(area.notes).lower()
    ]


def test_there_are_eight_plots_that_differ_in_kind():
    assert len({design.kind for design in DESIGNS.values()}) >= 8
    assert set(CASTING["avoided"]) <= plots(LIBRARY).keys()
    assert {plots(LIBRARY)[key].villain for key in CASTING["master"] if key in plots(LIBRARY)} == {"schemer"}


@pytest.mark.parametrize("key", DESIGNS)
def test_a_plot_needs_something_of_the_place_and_changes_rooms_of_the_next(key):
    design = DESIGNS[key]
    own = {"heart", "keeper", "flow", "tool", "control", "hazard", "neighbours"}
    rooms = {"door", "deepest", "guard-room", "near-room", "quiet-room", "far-room"}
    for need in design.needs:
        wants, mended, unmended = (
            {name for name, _ in BLANK.findall(text)} for text in (need.wants, need.mended, need.unmended)
        )
        assert wants & own and mended & rooms and unmended & rooms
    for clue in (design.paper, *design.traces):
        assert "{next-place}" in " ".join(clue.notes)
    scenes = (design.paper, *design.traces, design.met, design.work)
    assert [fault for scene in scenes for fault in faults_of(scene, 22)] == []


@pytest.mark.parametrize("key", DESIGNS)
def test_every_line_of_a_plot_can_be_told(key):
    """Five parts use all four needs, and all three traces."""
    campaign, adventures = rolled(5, key, rooms=4, set=f"campaign-plots={key}")
    assert campaign.story[0].title == DESIGNS[key].name
    assert [len(each.overview.so_far.bullets) for each in adventures[1:]] == [5] * 4
    assert len({part.success.partition(",** ")[2] for part in campaign.parts[:-1]}) == 4
    met = [each for each in adventures if "master" not in each.people]
    assert len(met) == 1 + bool(DESIGNS[key].visit)
    assert [doubt.cause for each in adventures for doubt in story_doubts(each)] == []


def test_it_rises_in_level_towards_one_master():
    campaign, adventures = saga()
    master, glimpse = villain_of(adventures[-1]), villain_of(adventures[-2])
    assert [adventure.level for adventure in adventures] == [3, 4, 5, 6]
    assert (glimpse.name, glimpse.creature) == (master.name, master.creature)
    assert {each.story.plot for each in adventures[-2:]} <= set(CASTING["master"])
    assert master.name in campaign.story[0].text[0]
    assert len({tuple(each.name for each in adventure.characters) for adventure in adventures}) == 1
    assert len({(each.story.town, each.people["patron"].name) for each in adventures}) == 1


def test_each_part_introduces_the_master_and_whoever_comes_from_the_last():
    _, adventures = saga()
    master = villain_of(adventures[-1])
    kind = adventures[-1].creatures[master.creature].name
    for adventure in adventures[:-1]:
        assert re.search(rf"\*\*{master.name}\*\*, an? {kind}", adventure.overview.campaign.text[0], re.I)
    for last, adventure in pairwise(adventures):
        told = " ".join(adventure.overview.so_far.bullets)
        assert f"{last.people['keeper'].name} is a friend** (" in told
        assert f"their leader {last.people['chief'].name}" in told
        assert all(AREA_REFERENCE.search(line) for line in adventure.overview.so_far.bullets)


@pytest.mark.parametrize(
    "options", [{"level": 3}, {"rooms": 5, "play": "solo"}, {"rooms": 5, "as_rolled": True}]
)
def test_two_clues_in_the_open_name_the_next_place(options):
    _, adventures = rolled(3, "clues", **options)
    for adventure, following in pairwise(adventures):
        found = areas_naming(adventure, following.story.place)
        assert len(found) == 2 and set(found) <= Routes(adventure).in_the_open().keys()
        [paper] = [each for each in adventure.handouts if following.story.place in " ".join(each.text)]
        assert paper.found_in in found
    assert areas_naming(adventures[-1], adventures[-1].people["agent"].name)


@pytest.mark.parametrize("seed", ["long", "longer"])
def test_twelve_parts_keep_one_tone_and_repeat_no_premise_or_plot(seed):
    _, adventures = rolled(12, seed, rooms=3)
    assert len({each.story.tone for each in adventures}) == 1
    assert len({each.story.premise for each in adventures}) == 12
    assert len({each.story.plot for each in adventures}) == 12


def test_parts_too_small_for_a_plot_are_still_chained():
    campaign, (first, last) = rolled(2, "small", rooms=1)
    assert not first.story.plot and areas_naming(first, last.story.place)
    assert last.overview.so_far.bullets[:2] == [campaign.parts[0].success, campaign.parts[0].failure]


def test_the_overview_prints_the_plot_and_its_chain(tmp_path):
    campaign, adventures = saga()
    [written] = generator.print_campaign(campaign, tmp_path)
    text = " ".join(whole_text(written.path).split())
    assert "So an engine is being built there" in text
    for adventure in adventures[1:]:
        assert f"lead to {adventure.story.place}" in text
    assert text.count("was put right,") >= 3


@pytest.mark.parametrize(("parts", "level", "message"), [(1, 1, "2 to 12"), (4, 18, "would pass level 20")])
def test_a_campaign_that_cannot_be_is_refused(parts, level, message):
    with pytest.raises(OptionError, match=message):
        generator.roll_campaign(parts, "no", level=level)


def test_a_beast_is_no_master():
    with pytest.raises(OptionError, match="must be able to scheme"):
        generator.roll_campaign(2, "no", level=3, rooms=4, villain_kind="owlbear")


def test_an_asked_tone_holds_for_every_part():
    _, adventures = rolled(4, "dark", rooms=3, tone="grim")
    assert {each.story.tone for each in adventures} == {"grim"}
