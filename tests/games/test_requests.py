import pytest

from generator.game.request import Request


@pytest.mark.parametrize(("hours", "typed"), [(3.0, "3"), (2.5, "2.5")])
def test_the_credits_give_hours_as_they_would_be_typed(rolled, hours, typed):
    adventure = rolled("1", hours=hours)
    assert adventure.credits.command.endswith(f"--hours {typed}")
    assert Request.from_saved(adventure).hours == hours
