"""The faults that users can cause. The command line shows each as one message and exits with 2."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path

from generator.spelling import options_in, respell

LONGEST_LIST = 16
LONGEST_MESSAGE = 8000
CONTROLS = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)], "\ufffd")


class DelvepressError(Exception):
    """A fault with its place, its cause and what to do about it.

    Name an option by its flag. It is shown as the reader would type it: see `generator.spelling`."""

    def __init__(
        self, cause: str, remedy: str = "", *, file: Path | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, remedy)
        self._cause = cause
        self._remedy = remedy
        self.file = file
        self.line = line

    @property
    def cause(self) -> str:
        return respell(self._cause)

    @property
    def remedy(self) -> str:
        return respell(self._remedy)

    @property
    def options(self) -> list[str]:
        """The names of the options that the cause is about."""
        return options_in(self._cause)

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}: " if self.line else f"{self.file}: " if self.file else ""
        return readable(f"{place}{self.cause} {self.remedy}".strip())


class DiceError(DelvepressError):
    """A dice expression that cannot be rolled."""


class FileError(DelvepressError):
    """A file that cannot be read, understood or written."""


class TableError(DelvepressError):
    """A table that is missing, or does not cover its die."""


class OptionError(DelvepressError):
    """A request that the rules cannot meet."""


class AdventureError(DelvepressError):
    """An adventure that could not be played as it stands."""


class PrintError(DelvepressError):
    """A page that would lose text, or a computer that lacks what printing needs."""


def readable(message: str) -> str:
    """Shortens a message and drops control characters, since it may quote a file."""
    half = LONGEST_MESSAGE // 2
    short = message if len(message) <= LONGEST_MESSAGE else f"{message[:half]}…{message[-half:]}"
    return re.sub(r"[^\s'/\\]{200,}", lambda run: f"{run[0][:60]}…", short.translate(CONTROLS))


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """Returns a remedy for a mistyped word: the nearest valid one, or the list if it is short."""
    known = list(choices)
    if near := get_close_matches(wrong[:200].lower(), known, n=1):
        return f"Did you mean {near[0]}?"
    if not known:
        return ""
    more = " and more" if len(known) > LONGEST_LIST else ""
    return f"Choose from {', '.join(known[:LONGEST_LIST])}{more}."


def chosen(word: str, choices: Collection[str], option: str) -> str:
    """Returns the one of an option's choices that `word` names, in any case."""
    plain = word.lower() if word.lower() in choices else word.lower().replace(" ", "")
    if plain not in choices:
        raise OptionError(f"--{option.replace('_', '-')} cannot be '{word}'.", suggest(word, choices))
    return plain
