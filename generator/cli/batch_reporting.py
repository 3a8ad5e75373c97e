"""Saying how a batch is going, and how it went."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from generator.batch.listing import INDEX, MANIFEST, SHOP, Line
from generator.batch.orders import Order
from generator.batch.run import Report
from generator.cli.reporting import counted

MAX_NAMED = 8


class Watching:
    """A bar on a terminal, and everywhere a line for each module, which suits a log."""

    def __init__(self, bar: Progress) -> None:
        self.bar, self.task = bar, bar.add_task("Reading", total=None, left="")
        self.done, self.total, self.began = 0, 0, 0.0

    def begin(self, doing: str, total: int) -> None:
        self.done, self.total, self.began = 0, total, time.monotonic()
        self.bar.reset(self.task, description=doing, total=total, left="")

    def step(self, line: Line | None) -> None:
        self.done += 1
        left = time_left(time.monotonic() - self.began, self.done, self.total)
        self.bar.update(self.task, completed=self.done, left=left)
        if line:
            name = f"{'FAILED: ' * bool(line.fault)}{line.order.title}"
            tail = f" ({left})" if left and self.bar.disable else ""
            self.bar.console.out(f"[{self.done}/{self.total}] {name}{tail}", highlight=False)


def time_left(spent: float, done: int, total: int) -> str:
    if done == total:
        return ""
    seconds = spent / done * (total - done)
    if seconds < 90:
        return f"about {max(1, round(seconds))} s left"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"about {f'{hours} h ' * bool(hours)}{minutes} min left"


@contextmanager
def watching() -> Iterator[Watching]:
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(
        *columns,
        TextColumn("{task.fields[left]}"),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with bar:
        yield Watching(bar)


def list_orders(orders: Sequence[Order]) -> None:
    """Lists the modules. What they all share is said once, so that their differences stand out."""
    each = [_settings(order) for order in orders]
    shared = {key: value for key, value in each[0].items() if all(own.get(key) == value for own in each)}
    if len(orders) == 1:
        shared = {}
    for key, value in shared.items():
        print(f" All  {key}: {_brief(value)}")
    for order, own in zip(orders, each, strict=True):
        shown = (f"{key}: {_brief(value)}" for key, value in own.items() if key not in shared)
        print(f"{order.position:>4}  {'; '.join(shown)}")
    print(f"{counted(len(orders), 'module')}. Nothing was written.")


def _settings(order: Order) -> dict[str, object]:
    imprint = {key: getattr(value, "name", value) for key, value in order.imprint.items()}
    settings = {"seed": order.seed, "title": order.fixed_title} | order.options() | imprint
    return {key: value for key, value in settings.items() if value != ""}


def _brief(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return text if len(text) <= 60 else f"{text[:59]}…"


def _some(names: Sequence[object]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(map(str, names[:MAX_NAMED])) + more


def report(result: Report, out: Path, *, seed_was_recalled: bool) -> None:
    done = [line for line in result.lines if line.receipt]
    fresh, failed = sum(line.is_fresh for line in done), [line for line in result.lines if line.fault]
    print(f"Written to {out}")
    tally = f"{fresh} made, {len(done) - fresh} already up to date"
    print(f"  {counted(len(done), 'kit'):<16}{tally}{f', {len(failed)} failed' * bool(failed)}")
    print(f"  {INDEX:<16}open it in a browser to choose among them")
    print(f"  {MANIFEST:<16}each kit's options, pages, checksums and warnings")
    print(f"  {SHOP:<16}a line of shop copy for each")
    if seed_was_recalled and done and not fresh:
        print("For different modules, give a --seed or another --out.")
    if result.strays:
        print(f"Left from an earlier batch, and not in the index: {_some(result.strays)}")
    warned = defaultdict(list)
    for line in done:
        for warning in line.receipt["warnings"] if line.receipt else ():
            warned[warning].append(line.order.position)
    for warning, positions in warned.items():
        print(f"Warning (module{'s' * (len(positions) > 1)} {_some(positions)}): {warning}", file=sys.stderr)
    for line in failed:
        order = line.order
        print(f"Module {order.position} (seed {order.seed}) failed. {line.fault}", file=sys.stderr)
        print(f"  To repeat it: {line.command}", file=sys.stderr)
