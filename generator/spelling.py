"""Spelling an option in a message as its reader would type it.

Messages name options as flags, such as `--edition press`. Each front end chooses how they are shown."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from generator.options import OPTIONS

Spelling = Callable[[str, str], str]  # from a flag, and the choice that follows it if there is one

NAMES = {each.flag: name for name, each in OPTIONS.items()}
PARAMETERS = {
    "--campaign": "parts",
    "--class": "class_",
    "--column": "columns",
    "--no-header": "header=False",
    "--out": "folder",
}
CHOICES = "|".join(
    f"(?<={each.flag}) (?:{'|'.join(each.choices)})\\b" for each in OPTIONS.values() if each.choices
)
# What is quoted, and a whole command, are matched only so that they are left alone.
FLAG = re.compile(
    rf"`[^`]*`|(?<!\w)'[^'\n]*'(?!\w)|\b(?:delvepress|sudo|bash\.exe) .*"
    rf"|(?<![^\s(])(?P<flag>--[a-z]+(?:-[a-z]+)*)(?P<choice>{CHOICES})?"
)


def name_of(flag: str) -> str:
    return NAMES.get(flag) or flag.removeprefix("--").replace("-", "_")


def as_flag(flag: str, choice: str) -> str:
    return f"{flag} {choice}".strip()


def as_keyword(flag: str, choice: str) -> str:
    name = PARAMETERS.get(flag) or name_of(flag)
    return f'`{name}="{choice}"`' if choice else f"`{name}`"


_current: ContextVar[Spelling] = ContextVar("spelling", default=as_keyword)


@contextmanager
def spelt(spelling: Spelling) -> Iterator[None]:
    """Has errors spell options in this way for a while. Otherwise they are spelt for Python."""
    token = _current.set(spelling)
    try:
        yield
    finally:
        _current.reset(token)


def respell(message: str) -> str:
    """Returns the message with each flag in the current spelling."""
    spell = _current.get()
    return FLAG.sub(
        lambda found: spell(found["flag"], (found["choice"] or "").strip()) if found["flag"] else found[0],
        message,
    )


def options_in(message: str) -> list[str]:
    return [name_of(found["flag"]) for found in FLAG.finditer(message) if found["flag"]]
