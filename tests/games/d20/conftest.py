import pytest

from generator.story.creatures import Creature


@pytest.fixture(scope="session")
def creatures(library):
    return library.entries("d20/creatures", Creature)
