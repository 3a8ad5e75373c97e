"""A batch from its orders to its index, with titles that do not repeat.

They are settled in the catalogue's order before anything is printed, so they do not depend on which
worker finishes first, and a module added at the end changes none before it."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from generator import defaults
from generator.api.printing import load_weasyprint
from generator.batch.dispatch import Dispatcher, cluster_dispatcher, local_dispatcher
from generator.batch.kit_folders import KitFolders, open_kit_folders, read_state
from generator.batch.listing import Line, open_listings, write_listings
from generator.batch.making import Outcome, Task
from generator.batch.orders import Order
from generator.batch.refusals import refuse, refused_entries
from generator.errors import DelvepressError
from generator.files.writing import slug

NUMERALS = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def give_titles(
    orders: Sequence[Order], rolled: Mapping[str, str], others: Mapping[str, list[str]]
) -> list[Order]:
    """Titles each order, and returns those that need other titles. Both mappings are by adventure."""
    taken = {_plain(order.fixed_title) for order in orders if order.fixed_title}
    given = {order.adventure_key: order.fixed_title for order in orders if order.fixed_title}
    wanting = []
    for order in orders:
        key = order.adventure_key
        if key not in given:
            if _plain(rolled[key]) in taken and key not in others:
                wanting.append(order)
            given[key] = _first_free(rolled[key], others.get(key, []), taken)
            taken.add(_plain(given[key]))
        order.title = order.fixed_title or given[key]
    return wanting


def give_folders(orders: Sequence[Order]) -> None:
    """Names each folder for its title. One that would repeat has a figure after it."""
    used: Counter[str] = Counter()
    for order in orders:
        name = stem = slug(order.title)
        while used[name]:
            used[stem] += 1
            name = f"{stem}-{used[stem]}"
        used[name] += 1
        order.folder = name


def _plain(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold().removeprefix("the ")))


def _first_free(own: str, others: Sequence[str], taken: Container[str]) -> str:
    def candidates() -> Iterator[str]:
        yield own
        yield from others
        yield from (f"{own} {_roman(number)}" for number in count(2))

    return next(title for title in candidates() if _plain(title) not in taken)


def _roman(number: int) -> str:
    letters = ""
    for value, numeral in NUMERALS:
        times, number = divmod(number, value)
        letters += numeral * times
    return letters


class Watcher(Protocol):
    def begin(self, doing: str, total: int) -> None: ...

    def step(self, line: Line | None) -> None:
        """Counts one job as finished. It has a `line` if a module has been made or has failed."""


@dataclass(frozen=True)
class RunOptions:
    """How a batch is run. None of it changes a byte of a kit."""

    out: Path
    jobs: int | None = None
    scheduler: str | None = None
    timeout: float = defaults.TIMEOUT
    force: bool = False
    chosen: frozenset[int] = frozenset()  # the positions to make; all, if empty
    command: str = "delvepress batch"  # that ran it
    name: str = "--count"  # the catalogue's


@dataclass
class Report:
    lines: list[Line]
    strays: list[str] = field(default_factory=list)  # kits in the folder that are no longer ordered


def run_batch(orders: Sequence[Order], options: RunOptions, watcher: Watcher, first_seed: str) -> Report:
    with ExitStack() as stack:
        run = _Run(orders, options, watcher, stack.enter_context)
        run.settle_titles()
        run.folders.save_state("seed", {"first": first_seed})
        waiting = run.outdated_orders()
        try:
            run.make(waiting)
        finally:
            write_listings(run.listings, run.lines)
        ordered = {order.folder for order in orders}
        return Report(run.lines, [kit for kit in run.folders.names() if kit not in ordered])


class _Run:
    def __init__(
        self,
        orders: Sequence[Order],
        options: RunOptions,
        watcher: Watcher,
        enter: Callable[[AbstractContextManager[Any]], Any],
    ) -> None:
        self.orders, self.options, self.watcher, self.enter = orders, options, watcher, enter
        self.lines = [Line(order) for order in orders]
        self.listings = open_listings(options.out, options.name, options.force, orders[0])

    @cached_property
    def folders(self) -> KitFolders:
        """Opens the output folder on first use, so that a batch that is refused leaves nothing behind."""
        seeds = {order.seed for order in self.orders}
        folders: KitFolders = self.enter(open_kit_folders(self.options.out, self.options.force, seeds))
        return folders

    @cached_property
    def dispatcher(self) -> Dispatcher:
        """Starts the workers on first use, so that a batch that is up to date needs none."""
        jobs, seconds, address = self.options.jobs, self.options.timeout, self.options.scheduler
        dispatcher: Dispatcher = self.enter(
            cluster_dispatcher(address, jobs, seconds) if address else local_dispatcher(jobs, seconds)
        )
        return dispatcher

    def settle_titles(self) -> None:
        """Rolls each module for its title. That is cheap, and shows what the rules refuse before printing."""
        keys = {order.adventure_key: order for order in reversed(self.orders) if not order.saved}
        rolled, others = (
            {key: kept for key, kept in read_state(self.options.out, name).items() if key in keys}
            for name in ("titles", "other-titles")
        )
        failed: dict[str, Outcome] = {}
        unknown = [order for key, order in reversed(keys.items()) if key not in rolled]
        for order, outcome in self._work("Rolling", unknown, "title"):
            if outcome.fault:
                failed[order.adventure_key] = outcome
            else:
                rolled[order.adventure_key] = outcome.titles[0]
            self.watcher.step(None)
        refuse(list(refused_entries(self.orders, lambda order: failed.get(order.adventure_key, Outcome()))))
        sound = [order for order in self.orders if order.adventure_key not in failed]
        while wanting := give_titles(sound, rolled, others):
            for order, outcome in self._work("Choosing titles", wanting, "titles"):
                others[order.adventure_key] = outcome.titles[1:]
                self.watcher.step(None)
        give_folders(sound)
        self.folders.save_state("titles", rolled)
        self.folders.save_state("other-titles", {key: titles for key, titles in others.items() if titles})
        for line in self.lines:
            if line.order.adventure_key in failed and self._is_chosen(line.order):
                self._fail(line, failed[line.order.adventure_key].fault)

    def outdated_orders(self) -> list[Order]:
        waiting = []
        for line in (line for line in self.lines if line.order.folder):
            line.receipt = self.folders.up_to_date(line.order)
            if not line.receipt and self._is_chosen(line.order):
                try:
                    self.folders.check_writable(line.order)
                    waiting.append(line.order)
                except DelvepressError as error:
                    self._fail(line, str(error), in_the_batch=True)
        return waiting

    def make(self, waiting: Sequence[Order]) -> None:
        if not waiting:
            return
        if not self.options.scheduler and any(order.documents for order in waiting):
            load_weasyprint()  # one message, not one for each module
        # If this run is killed, no earlier manifest is left to vouch for kits that have changed.
        write_listings(self.listings, self.lines)
        for order, outcome in self._work("Printing" if waiting[0].documents else "Saving", waiting, "kit"):
            line = self.lines[order.position - 1]
            if outcome.fault:
                self._fail(line, outcome.fault)
            else:
                try:
                    line.receipt, line.is_fresh = self.folders.write(order, outcome), True
                except DelvepressError as error:
                    self._fail(line, str(error), in_the_batch=True)
            self.watcher.step(line)

    def _work(self, doing: str, orders: Sequence[Order], task: Task) -> Iterator[tuple[Order, Outcome]]:
        if orders:
            self.watcher.begin(doing, len(orders))
            yield from self.dispatcher.work(orders, task)

    def _is_chosen(self, order: Order) -> bool:
        return not self.options.chosen or order.position in self.options.chosen

    def _fail(self, line: Line, fault: str, in_the_batch: bool = False) -> None:
        order, line.fault = line.order, fault
        if in_the_batch or order.imprint or order.fixed_title:
            line.command = f"{self.options.command} --module {order.position}"
        else:
            line.command = order.command(self.options.out / f"failed.{order.position}")
