"""The few printed words that no template sets."""

from generator.files.look import per_look
from generator.files.template_data import read_template_data


@per_look()
def _phrases() -> dict[str, str]:
    return dict(read_template_data("wording.yaml"))


def page_words(phrase: str, **blanks: object) -> str:
    return _phrases()[phrase].format(**blanks)
