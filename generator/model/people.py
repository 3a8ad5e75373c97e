"""The people of an adventure. Its file cites each as [@villain], so that a name is changed in one place."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial
from typing import Any

from pydantic import Field, PrivateAttr

from generator.files.schema import Record
from generator.files.writing import slug

CITATION = re.compile(r"\[@([\w-]+(?:\.short)?)\]")
# A name in these parts of the file, or under these keys, is saved as it stands.
UNCITED = (
    *("people", "seed", "request", "imprint", "credits"),
    *("creatures", "characters", "party_record"),
)
IDS = ("id", "kind", "creature", "code", "card", "scene", "shows", "source", "scenery", "emblem")
TITLES = (  # first words that are no name by themselves
    *("The", "Old", "Young", "Little", "Big", "Long", "Black", "Red", "Grey", "Mad", "Blind", "Deaf"),
    *("Plain", "Dandy", "Seventh", "Ninth", "Sir", "Dame", "Lord", "Lady", "King", "Queen", "Prince"),
    *("Princess", "Saint", "Mr", "Mrs", "Miss", "Master", "Mistress", "Mother", "Father", "Sister"),
    *("Brother", "Aunt", "Uncle", "Cousin", "Nan", "Nanny", "Goody", "Widow", "Doctor", "Nurse", "Matron"),
    *("Captain", "Sergeant", "Corporal", "Ensign", "Drummer", "Colour", "Alderman", "Chamberlain"),
    *("Foreman", "Inspector", "Porter"),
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
    """Returns an adventure's data with a citation for each name."""
    return _rewritten(data, citing(data, people)) if people else data


def citing(data: dict[str, Any], people: Mapping[str, Person]) -> Callable[[str], str]:
    """Returns what puts citations for the names in a text of this adventure.

    [@Villain] stands for one given a capital, and [@villain.short] for the first name alone. A first name
    that the adventure also has as a common word is not cited, or renaming Will would change "Will DC 13"."""
    words = set(re.findall(r"\w+", str([part for key, part in data.items() if key not in UNCITED])))
    shorts = {short_name(each.in_prose): f"[@{key}.short]" for key, each in people.items()}
    citations = {name: citation for name, citation in shorts.items() if name.lower() not in words}
    citations |= {_capital(each.in_prose): f"[@{_capital(key)}]" for key, each in people.items()}
    citations |= {each.in_prose: f"[@{key}]" for key, each in people.items()}
    return partial(_pattern(citations).sub, lambda found: citations[found[0]])


def name_people(data: dict[str, Any], people: Mapping[str, Person]) -> dict[str, Any]:
    """Returns an adventure's data with a name for each citation."""
    return _rewritten(data, naming(people))


def naming(people: Mapping[str, Person]) -> Callable[[str], str]:
    """Returns what puts names for the citations in a text. One that cites nobody is left for `check`."""
    names = {_capital(key): _capital(each.name) for key, each in people.items()}
    names |= {key: each.name for key, each in people.items()}
    names |= {f"{key}.short": short_name(each.name) for key, each in people.items()}
    return partial(CITATION.sub, lambda found: names.get(found[1], found[0]))


def short_name(name: str) -> str:
    """Returns what someone is called once introduced: "Skarub" for Skarub Ox-Thrower, but Old
    Brenna in full."""
    first = name.partition(" ")[0]
    return first if first.isalpha() and first.istitle() and first not in TITLES else name


def is_named(text: str, name: str) -> bool:
    """Says whether the text would cite whoever has this name."""
    return bool(_pattern((name, _capital(name))).search(text))


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<![\w@-])(?:{choices})(?![\w-])")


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
            return {key: part if key in IDS else walk(part) for key, part in value.items()}
        return rewrite(value) if isinstance(value, str) else value

    return {key: part if key in UNCITED else walk(part) for key, part in data.items()}
