import subprocess
import sys
from collections import Counter

import pytest

from generator.dice import Dice, Stream
from generator.errors import DiceError


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [
        ("d20", 1, 20),
        ("D%", 1, 100),
        ("3d6+2", 5, 20),
        ("2d8 − 1d4", -2, 15),
        ("2d4 x 1,000", 2000, 8000),
        ("7", 7, 7),
    ],
)
def test_dice_span_what_they_say(text, lowest, highest):
    dice = Dice.parse(text)
    rolls = [dice.roll(Stream("span") / number) for number in range(3000)]
    assert (dice.lowest, dice.highest) == (min(rolls), max(rolls)) == (lowest, highest)
    assert Dice.parse(str(dice)) == dice


def test_three_dice_make_a_bell():
    stream = Stream("bell")
    seen = Counter(Dice.parse("3d6").roll(stream) for _ in range(21_600))
    assert seen[10] == pytest.approx(2700, rel=0.06)
    assert seen[4] == pytest.approx(300, rel=0.2)


@pytest.mark.parametrize("text", ["", "d", "d0", "0d6", "3d", "2d6+", "1001d6", "d9999999", "1 2d6", "d٣"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(DiceError):
        Dice.parse(text)


def test_a_stream_depends_on_its_path_and_on_nothing_else():
    parent = Stream("42")
    before = (parent / "floor" / 1).fraction()
    parent.fraction()
    assert (parent / "floor" / 1).fraction() == before
    assert len({before, (parent / "floor" / 2).fraction(), (parent / "floor1").fraction()}) == 3
    code = "from generator.dice import Stream; print((Stream('42') / 'floor' / 1).fraction())"
    assert float(subprocess.check_output([sys.executable, "-c", code])) == before
