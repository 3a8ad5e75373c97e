import pytest
from hypothesis import settings

from generator.tables import load_library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def library():
    return load_library()
