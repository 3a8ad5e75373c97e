import pytest

from generator.game.request import Request


@pytest.mark.parametrize(("hours", "typed"), [(3.0, "3"), (2.5, "2.5")])
def test_the_credits_give_hours_as_they_would_be_typed(hours, typed):
    request = Request(seed="1", hours=hours)
    assert request.command().endswith(f"--hours {typed}")
    assert Request.from_command(request.command(), "1", request.system).hours == hours
