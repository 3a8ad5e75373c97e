"""The few printed words that no template sets."""

from functools import cache

from generator.files.data import data_folder
from generator.files.reading import read_yaml


@cache
def _phrases() -> dict[str, str]:
    return dict(read_yaml(data_folder("templates") / "wording.yaml"))


def say(phrase: str, **blanks: object) -> str:
    return _phrases()[phrase].format(**blanks)
