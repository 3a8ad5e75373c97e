from fractions import Fraction

import pytest

from generator.rules.d20.challenge import encounter_level, experience, write_rating


@pytest.mark.parametrize(
    ("ratings", "level"),
    [
        ("", "0"),
        ("1/4 1/4", "1/2"),
        ("1/3 1/3 1/3", "1"),
        ("1/2 1/2 1/2 1/2", "2"),
        ("1 1", "2"),
        ("1 1 1 1", "4"),
        ("7 5", "8"),
        ("9 9 9", "12"),
        ("12 1", "12"),
    ],
)
def test_encounter_level_of_a_group(ratings, level):
    assert encounter_level(map(Fraction, ratings.split())) == Fraction(level)


@pytest.mark.parametrize("cr", range(2, 27))
def test_doubling_adds_two(cr):
    assert [encounter_level([Fraction(cr)] * count) - cr for count in (1, 2, 4, 8)] == [0, 2, 4, 6]


@pytest.mark.parametrize(
    ("level", "awards"),
    [
        (1, [300, 600, 900, 1350, 1800, 2700, 3600]),
        (4, [300, 600, 800, 1200, 1600, 2400, 3200]),
        (5, [300, 500, 750, 1000, 1500, 2250, 3000]),
        (7, [263, 350, 525, 700, 1050, 1400, 2100]),
        (10, [0, 0, 250, 375, 500, 750, 1000]),
    ],
)
def test_experience_for_ratings_one_to_seven(level, awards):
    assert [experience(level, Fraction(cr)) for cr in range(1, 8)] == awards


def test_a_fractional_rating_earns_that_share_of_a_whole_one():
    assert [experience(level, Fraction(1, 4)) for level in (1, 8, 9)] == [75, 50, 0]


def test_ratings_are_written_as_fractions_only_below_one():
    assert [write_rating(Fraction(text)) for text in ("1/3", "1", "12")] == ["1/3", "1", "12"]
