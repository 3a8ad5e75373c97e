import pytest

from generator.rules.d20.monsters import Monster


@pytest.fixture(scope="session")
def creatures(library):
    return library.entries("d20/creatures", Monster)
