"""Treasure and experience, summed at print so that a GM's edits count."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.model.adventure import Adventure
from generator.model.money import read_money, write_money
from generator.model.pieces import Parcel
from generator.press.naming import encounter_xp


@dataclass(frozen=True)
class Takings:
    xp: int
    money: str


@dataclass(frozen=True)
class Totals:
    areas: dict[str, Takings]
    reward: Takings | None
    everything: Takings
    each: Takings


def totals(adventure: Adventure) -> Totals:
    """Wanderers and cards that may never be drawn are left out."""
    coins = adventure.coins

    def worth(parcels: Iterable[Parcel]) -> int:
        return sum(read_money(item.value, coins) for parcel in parcels for item in parcel.items)

    sums = {
        area.id: (
            sum(encounter_xp(encounter, adventure.creatures) for encounter in area.encounters),
            worth(area.treasure) + sum(worth(encounter.treasure) for encounter in area.encounters),
        )
        for area in adventure.areas().values()
    }
    xp = sum(points for points, _ in sums.values()) + adventure.reward_xp
    reward = read_money(adventure.reward, coins) + read_money(adventure.side_reward, coins)
    money = sum(amount for _, amount in sums.values()) + reward
    heads = adventure.party_size
    # A share is rounded down to the largest coin that loses less than a tenth of it.
    coin = max((worth for worth in coins.values() if 10 * worth * heads <= money), default=1)
    return Totals(
        areas={
            key: Takings(points, write_money(amount, coins) if amount else "")
            for key, (points, amount) in sums.items()
            if points or amount
        },
        reward=Takings(adventure.reward_xp, write_money(reward, coins) if reward else "")
        if reward or adventure.reward_xp
        else None,
        everything=Takings(xp, write_money(money, coins)),
        each=Takings(xp // heads, write_money(money // heads // coin * coin, coins)),
    )
