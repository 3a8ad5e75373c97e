"""Price lists for the players, and pages for the GM. Ruled lines fill what room each has left."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.model.merchant import Merchant, Ware, price_at
from generator.model.pieces import Coinage, read_money, write_money
from generator.press.artwork import POINTS_PER_PIXEL
from generator.press.naming import capitalised
from generator.press.options import PrintOptions
from generator.press.sheet_designs import NARROWEST_FULL_PAGE
from generator.press.typeset import Layout, Printed

# In points. The template takes its sizes from these.
FOOT = 50
LEDGER_HEAD = 46
LEDGER_ROW = 19

FEWEST_ROWS = 2
BEFORE_A_COIN = re.compile(r"(?<=\d) ")  # a price may wrap, but not here


@dataclass(frozen=True)
class Line:
    ware: Ware
    prices: list[str]  # at each rate


Shelves = dict[str, list[Line]]


def print_merchants(
    merchants: Sequence[Merchant], coins: Coinage, options: PrintOptions, *, title: str, notice: str = ""
) -> Printed:
    """Prints the players' price lists. `title` is for the running head, and `notice` for the foot."""
    lists = [(merchant.for_players(), _shelves(merchant, coins)) for merchant in merchants]
    return _print("sheets/merchant.html", lists, options, title, notice)


def print_secrets(
    merchants: Sequence[Merchant], options: PrintOptions, *, title: str, notice: str
) -> Printed:
    """Prints all that the price lists leave out."""
    return _print("sheets/merchant_secrets.html", [(each, {}) for each in merchants], options, title, notice)


def _print(
    template: str, lists: list[tuple[Merchant, Shelves]], options: PrintOptions, title: str, notice: str
) -> Printed:
    parts = [*(f"players-{number}" for number in range(len(lists))), "gm"]

    def lay_out(rows: dict[str, int]) -> Layout:
        return Layout(
            template,
            options,
            lists=lists,
            title=title,
            notice=notice,
            rows=rows,
            narrow=options.sheet.width < NARROWEST_FULL_PAGE,
            sizes={"foot": FOOT, "head": LEDGER_HEAD, "row": LEDGER_ROW},
            capitalised=capitalised,
        )

    bare = lay_out(dict.fromkeys(parts, 0))
    rows = {part: _spare_rows(bare, f"end-{part}", options) for part in parts}
    return (lay_out(rows) if any(rows.values()) else bare).finish()


def _shelves(merchant: Merchant, coins: Coinage) -> Shelves:
    shelves: Shelves = {}
    for ware in merchant.wares:
        price = read_money(ware.price, coins)
        prices = [write_money(price_at(price, rate), coins) for rate in merchant.rates.values() or [100]]
        shelves.setdefault(ware.shelf, []).append(
            Line(ware, [BEFORE_A_COIN.sub("\u00a0", each) for each in prices])
        )
    return shelves


def _spare_rows(layout: Layout, anchor: str, options: PrintOptions) -> int:
    for page in layout.anchors:
        if anchor in page:
            room = options.sheet.height - FOOT - page[anchor][3] * POINTS_PER_PIXEL
            rows = int((room - LEDGER_HEAD - 1) // LEDGER_ROW)
            return rows if rows >= FEWEST_ROWS else 0
    return 0
