"""A catalogue checked from end to end, and turned into an order for each seed."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from generator.api.contents import DOCUMENTS, named_documents, refuse_idle_options
from generator.api.printing import print_options
from generator.api.rolling import read_request
from generator.api.saving import load_adventure, refuse_faulty, saved_file
from generator.api.tables import open_tables
from generator.batch.catalogue import (
    IMPRINT,
    MAX_MODULES,
    PATHS,
    PRINTING,
    ROLLING,
    Catalogue,
    Entry,
    Place,
    laid_over,
    too_many,
)
from generator.batch.kit_folders import RECEIPT
from generator.batch.orders import InputFiles, Order, Picture
from generator.batch.refusals import clashes, refuse
from generator.errors import DelvepressError, FileError, OptionError
from generator.game.request import Request
from generator.model.imprint import PICTURES, Imprint, read_picture
from generator.options import OPTIONS
from generator.output.works import checksum
from generator.tables.library import SUFFIXES

RANGE = re.compile(r"(?P<stem>.*?)(?P<first>\d{1,18}) ?(?:[-–—]|\.\.+| to ) ?(?P=stem)(?P<last>\d{1,18})")
DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{2,4}|\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d{1,2}"
)
LONGEST_TITLE = 150
USUAL = [("only", ()), *((name, each.default) for name, each in OPTIONS.items() if each.help)]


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
        if len(seeds) + last - first >= MAX_MODULES:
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


def plan(catalogue: Catalogue, first_seed: str, out: Path) -> list[Order]:
    """Returns an order for each module, or raises every fault. Seeds not given run from `first_seed`."""
    planner = _Planner(catalogue.defaults, first_seed, out)
    faults = list(catalogue.faults)
    for index, entry in enumerate(catalogue.entries):
        try:
            planner.add(index, entry)
        except DelvepressError as error:
            faults.append(_place_of(error, laid_over(catalogue.defaults, entry)).blame(error))
    # A setting that could not be read may be all that tells two modules apart.
    refuse(faults if catalogue.faults else [*faults, *clashes(planner.orders)])
    return planner.orders


def _place_of(error: DelvepressError, entry: Entry) -> Place:
    """Returns the place of the setting that the message names or quotes, if it can be told."""
    for key, value in entry.values.items():
        parts = value if isinstance(value, tuple) else (value,)
        if key in error.options or any(f"'{name}'" in error.cause for name in (key, *parts)):
            return entry.places[key]
    return entry.place


class _Planner:
    def __init__(self, defaults: Entry, first_seed: str, out: Path) -> None:
        self.defaults, self.out = defaults, out.resolve()
        self.orders: list[Order] = []
        self.spare_seeds = seeds_from(first_seed)
        self.last_numbers: dict[str, str] = {}  # by series
        self.numbers: dict[tuple[str, str], str] = {}  # by series and adventure
        # Most entries share their files, which are read once.
        self.input_files: Callable[..., InputFiles] = cache(self._input_files)
        self.picture: Callable[..., Picture] = cache(_picture)
        self.open_tables: Callable[..., None] = cache(_open_tables)

    def add(self, index: int, own: Entry) -> None:
        entry = laid_over(self.defaults, own)
        values = {key: value for key, value in entry.values.items() if (key, value) not in USUAL}
        rolling = {key: values[key] for key in ROLLING if key in values}
        printing = {key: values[key] for key in PRINTING if key in values}
        for key in (key for key in (*rolling, *printing, "file") if key in PATHS and key in values):
            _must_exist(key, entry)
        how = print_options({k: str(v) if k in PATHS else v for k, v in printing.items() if k != "only"})
        documents = named_documents(printing.get("only")) or DOCUMENTS
        if "only" in printing:
            # An option for a whole series need not bear on every module, but one given beside `only` must.
            layer = own if "only" in own.values else self.defaults
            beside = [key for key in layer.values if layer.places[key].file == layer.places["only"].file]
            refuse_idle_options(how, documents, beside)
        title = values.get("title", "")
        if len(title) > LONGEST_TITLE:
            raise OptionError(f"The 'title' is over {LONGEST_TITLE} letters.", "Shorten it.")
        model = Order(0, index, own.place, "", {}, self._packed(printing), self._imprint(entry))
        model.fixed_title = title
        if "file" in values:
            seeds = [self._read_saved(model, own, rolling.get("tables", ()))]
        else:
            seeds = self._seeds(own)
            for seed in (max(seeds, key=len), min(seeds, key=len)):
                request = read_request(seed, rolling)
            self.open_tables(request.system, request.set, request.tables)
            model.rolling = self._packed(rolling)
        if title and len(seeds) > 1:
            raise OptionError(f"{len(seeds)} modules cannot share one 'title'.", "Give each its own entry.")
        if len(self.orders) + len(seeds) > MAX_MODULES:
            raise too_many()
        for place, seed in enumerate(seeds):
            order = replace(model, position=len(self.orders) + 1, seed=seed, imprint=dict(model.imprint))
            self._number(order, own.values.get("number") if place == 0 else None)
            self.orders.append(order)

    def _seeds(self, own: Entry) -> list[str]:
        values, count = own.values, own.values.get("count", 1)
        if not 1 <= count <= MAX_MODULES:
            raise OptionError(f"The 'count' cannot be {count}.", f"Give a number from 1 to {MAX_MODULES:,}.")
        if "seeds" in values:
            for rival in (key for key in ("seed", "count") if key in values):
                raise OptionError(f"'seeds' and '{rival}' both say which modules to roll.", "Give only one.")
            if seeds := listed_seeds(values["seeds"]):
                return seeds
            raise OptionError("'seeds' is empty.", "Write it like 1-10.")
        if "seed" in values and "count" not in values:
            return [values["seed"]]
        return list(islice(seeds_from(values["seed"]) if "seed" in values else self.spare_seeds, count))

    def _read_saved(self, order: Order, own: Entry, tables: tuple[Path, ...]) -> str:
        for key in own.values.keys() & {*ROLLING, "seed", "seeds", "count"} - {"tables"}:
            raise OptionError(
                f"A saved adventure is already rolled, so '{key}' cannot change it.", "Remove it."
            )
        file = saved_file(own.values["file"])
        adventure = load_adventure(file, tables=tables)
        refuse_faulty(adventure, file)
        order.saved, order.fixed_title = self.input_files("file", file), order.fixed_title or adventure.title
        order.saved_pictures = tuple(checksum(adventure.imprint.picture(key) or b"") for key in PICTURES)
        order.rolling = self._packed({"tables": tables} if tables else {})
        return adventure.seed

    def _packed(self, options: dict[str, Any]) -> dict[str, Any]:
        def packed(key: str, value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(packed(key, part) for part in value)
            return self.input_files(key, Path(value)) if key in PATHS else value

        return {key: packed(key, value) for key, value in options.items()}

    def _input_files(self, key: str, path: Path) -> InputFiles:
        if self.out.is_relative_to(path.resolve()):
            raise FileError("The batch would be written inside it.", "Choose another --out.", file=path)
        if path.resolve().parent.parent == self.out and (path.parent / RECEIPT).exists():
            cause = "It is inside a kit that this batch would replace."
            raise FileError(cause, "Move that kit's folder elsewhere, and name it there.", file=path)
        return InputFiles(path, SUFFIXES) if key == "tables" else InputFiles(path)

    def _imprint(self, entry: Entry) -> dict[str, Any]:
        given = {key: entry.values[key] for key in IMPRINT if key in entry.values}
        for key, value in given.items():
            try:
                if key in PICTURES and value:
                    given[key] = self.picture(*value)
                else:
                    given[key] = getattr(Imprint.model_validate({key: value}), key)
            except ValidationError as error:
                limits = error.errors()[0]["ctx"]
                remedy = str(limits.get("error") or f"Keep it to {limits['max_length']} letters.")
                raise entry.places[key].blame(OptionError(f"'{key}' is too long.", remedy)) from None
            except DelvepressError as error:
                raise entry.places[key].blame(error) from None
        return given

    def _number(self, order: Order, given: str | None) -> None:
        """Numbers an order after the last in its series. Another edition keeps its adventure's number."""
        series, adventure = order.imprint.get("series", ""), order.adventure_key
        first = self.defaults.values.get("number") or ("1" if series else "")
        if given is None and (series, adventure) in self.numbers:
            number = self.numbers[series, adventure]
        elif given is None and not first:
            order.imprint.pop("number", None)
            return
        else:
            last = self.last_numbers.get(series)
            number = given if given is not None else next_number(last) if last else first
            self.last_numbers[series] = number or last or ""
        order.imprint["number"] = self.numbers[series, adventure] = number


def _picture(folder: Path, name: str) -> Picture:
    return Picture(folder, name, checksum(read_picture(name, folder)))


def _open_tables(system: str, pins: tuple[str, ...], tables: tuple[Path, ...]) -> None:
    with open_tables(Request("check", system, tables=tables)) as library:
        library.pinned(pins, system)


def _must_exist(key: str, entry: Entry) -> None:
    value = entry.values[key]
    for path in map(Path, value if isinstance(value, tuple) else (value,)):
        try:
            found = path.is_file() or path.is_dir()
        except OSError:
            found = False
        if not found:
            cause = f"There is no file or folder {str(path)[:200]}."
            raise entry.places[key].blame(
                OptionError(cause, "A catalogue's paths start from its own folder.")
            )
