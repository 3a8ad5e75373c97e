"""Money in the d20 games is counted in copper pieces."""

from generator.model.money import write_money

COINS = {"gp": 100, "sp": 10, "cp": 1}
GP = COINS["gp"]


def money(copper: int) -> str:
    return write_money(copper, COINS)


def gold(pieces: int) -> str:
    return money(pieces * GP)
