"""A mistake in a table shows at once, and not only on the seed that rolls it."""

import pytest

from generator import DelvepressError, roll_adventure
from generator.engine.games import SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_game_checks_the_story_of_a_theme_that_it_does_not_roll(system, tmp_path):
    (tmp_path / "mine.yaml").write_text("story/crypt-rooms: {rows: [{name: Bare Cell}]}")
    with pytest.raises(DelvepressError, match=r"mine\.yaml"):
        roll_adventure("1", system=system, theme="fire-forge", rooms=2, tables=tmp_path)
