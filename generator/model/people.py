"""The people of an adventure. Its file cites each as [@villain], so that a name is changed in one place."""

import re
from collections.abc import Callable, Container, Mapping
from typing import Any

from pydantic import Field, PrivateAttr

from generator.files.schema import Record
from generator.files.writing import slug

CITATION = re.compile(r"\[@([\w-]+)\]")
UNCITED = (
    "people",
    "seed",
    "request",
    "creatures",
    "characters",
    "party_record",
    "imprint",
    "credits",
)


class Person(Record):
    name: str = Field(min_length=1)
    _in_prose: str = PrivateAttr("")

    def model_post_init(self, context: Any) -> None:
        self._in_prose = self.name

    @property
    def in_prose(self) -> str:
        """The name as the loaded prose has it, which is the old one if a program has changed `name`."""
        return self._in_prose


def cite_people(data: dict[str, Any], people: Mapping[str, Person]) -> dict[str, Any]:
    """Returns an adventure's data with a citation for each name.

    [@Villain] stands for one given a capital."""
    citations = {_capital(each.in_prose): f"[@{_capital(key)}]" for key, each in people.items()}
    citations |= {each.in_prose: f"[@{key}]" for key, each in people.items()}
    names = "|".join(map(re.escape, sorted(citations, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w@-])(?:{names})(?![\w-])")
    return (
        _rewritten(data, lambda text: pattern.sub(lambda found: citations[found[0]], text))
        if people
        else data
    )


def name_people(data: dict[str, Any], people: Mapping[str, Person]) -> dict[str, Any]:
    """Returns an adventure's data with a name for each citation.

    One that cites nobody is left for `check`."""
    names = {_capital(key): _capital(each.name) for key, each in people.items()}
    names |= {key: each.name for key, each in people.items()}
    return _rewritten(data, lambda text: CITATION.sub(lambda found: names.get(found[1], found[0]), text))


def key_for(name: str, taken: Container[str]) -> str:
    """Returns a short key for someone who has no role, from the name's first word."""
    word = slug(name.removeprefix("the ").removeprefix("The ")).partition("-")[0]
    return next(key for key in (word, *(f"{word}-{n}" for n in range(2, 10_000))) if key not in taken)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rewritten(data: dict[str, Any], rewrite: Callable[[str], str]) -> dict[str, Any]:
    def walk(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(walk, value))
        if isinstance(value, dict):
            return {key: walk(part) for key, part in value.items()}
        return rewrite(value) if isinstance(value, str) else value

    return {key: part if key in UNCITED else walk(part) for key, part in data.items()}
