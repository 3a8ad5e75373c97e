"""Runs of seeds and of series numbers."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import count

from generator.batch.catalogue import MOST_MODULES, too_many
from generator.errors import OptionError

RANGE = re.compile(r"(?P<stem>.*?)(?P<first>\d{1,18}) ?(?:[-–—]|\.\.+| to ) ?(?P=stem)(?P<last>\d{1,18})")
DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{2,4}|\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d{1,2}"
)


def listed_seeds(items: Iterable[str]) -> list[str]:
    """Expands items that are each a seed, or a range such as `1-10` or `crypt-1 to crypt-5`."""
    seeds: list[str] = []
    for item in items:
        if DATE.fullmatch(item):
            raise OptionError(f"The seeds '{item}' look like a date.", "Write a range like '1 to 10'.")
        if not (found := RANGE.fullmatch(item[:500])):
            seeds.append(item)
            continue
        first, last = int(found["first"]), int(found["last"])
        if last < first:
            raise OptionError(f"The seeds '{item}' run backwards.", "Put the lower first.")
        if len(seeds) + last - first >= MOST_MODULES:
            raise too_many()
        seeds += (f"{found['stem']}{number:0{len(found['first'])}}" for number in range(first, last + 1))
    return seeds


def seeds_from(first: str) -> Iterator[str]:
    """Yields a run of seeds: 100, 101, 102; or crypt-1, crypt-2, crypt-3."""
    if re.fullmatch(r"[0-9]{1,18}", first):
        return (f"{number:0{len(first)}}" for number in count(int(first)))
    return (f"{first}-{number}" for number in count(1))


def seed_named(*names: str) -> str:
    """Returns a seed that is the same for a catalogue on any computer, and differs for another's."""
    return hashlib.sha256("\n".join(names).encode(errors="replace")).hexdigest()[:6] + "x"


def next_number(number: str) -> str:
    """Returns the next number of a series: after 9 comes 10, and after B09, B10."""
    if not (found := re.fullmatch(r"(.*?)([0-9]+)(\D*)", number)):
        raise OptionError(f"No number follows '{number}'.", "Give each module its own, or use figures.")
    return f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}{found[3]}"
