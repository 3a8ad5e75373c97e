import pytest

from generator.systems.d20.creature import Creature


@pytest.fixture(scope="session")
def creatures(library):
    return library.entries("d20/creatures", Creature)
