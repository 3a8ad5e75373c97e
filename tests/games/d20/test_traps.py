import re

import pytest

from generator.dice import Dice, Stream
from generator.errors import FileError
from generator.rules.d20.challenge import Design, roll_trap
from generator.tables import load_library


@pytest.mark.parametrize("cr", range(1, 23))
def test_each_rating_has_enough_different_traps(library, cr):
    names = []
    for n in range(8 if cr <= 6 else 5):
        trap = roll_trap(library, cr, Stream("traps") / n, avoid=names.count)
        assert (trap.cr, trap.original) == (cr, cr > 10)
        assert trap.name not in names
        assert f"**{trap.clue}**" in trap.tell.lower()
        assert (trap.mark == "pit-trap") == ("Climb DC" in trap.effect)
        names.append(trap.name)


def test_a_used_up_rating_keeps_its_danger_and_finds_a_new_tell(library):
    designs = [design for design in library.rows("d20/traps", Design) if design.cr == 7]
    used = [text for design in designs for text in (design.name, design.tells[0])]
    traps = [roll_trap(library, 7, Stream("a") / n, avoid=used.count) for n in range(20)]
    assert all(trap.cr == 7 and trap.tell not in used for trap in traps)


def test_ratings_beyond_the_tables_take_the_nearest(library):
    assert [roll_trap(library, cr, Stream("a")).cr for cr in (0, 30)] == [1, 22]


def test_tells_are_short_distinct_and_give_nothing_away(library):
    tells = [(design, tell) for design in library.rows("d20/traps", Design) for tell in design.tells]
    assert len({tell for _, tell in tells}) == len(tells)
    for design, tell in tells:
        assert len(tell.split()) <= 14, tell
        assert design.name not in tell.lower().replace("*", "")
        assert not re.search(r"\b(trap|north|south|east|west|red|green|blue|black|white)\b", tell.lower())


def test_the_first_traps_do_not_kill_a_new_wizard_on_an_average_roll(library):
    damage = [
        sum(Dice.parse(dice).mean for dice in re.findall(r"\d+d\d+(?:\+\d+)?", design.effect))
        for design in library.rows("d20/traps", Design)
        if design.cr <= 2
    ]
    assert 0 < max(damage) < 4 + 10


def test_a_tell_without_a_clue_is_refused(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "d20/traps: {entries: {snare: {name: snare, cr: 1, mark: pit-trap, trigger: a step, search: 20,"
        " disable: 20, effect: Fall., tells: [Nothing shows.]}}}"
    )
    with pytest.raises(FileError, match="bold"):
        roll_trap(load_library(tmp_path), 1, Stream("a"))
