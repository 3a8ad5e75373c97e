"""Money is a whole number of a game's smallest coin, and is saved as people write it: "12 gp 5 sp"."""

import re
from collections.abc import Mapping

from generator.errors import AdventureError

Coinage = Mapping[str, int]  # each coin's worth in the smallest


def write_money(amount: int, coins: Coinage) -> str:
    parts = []
    ranked = sorted(coins.items(), key=lambda coin: -coin[1])
    for name, worth in ranked:
        count, amount = divmod(amount, worth)
        if count:
            parts.append(f"{count:,} {name}")
    return " ".join(parts) or f"0 {ranked[0][0]}"


def read_money(text: str, coins: Coinage) -> int:
    """An empty text is worth nothing."""
    pattern = r"(\d[\d,]{0,18})\s*([^\W\d]+)"
    parts = re.findall(pattern, text.lower())
    if re.sub(pattern, "", text).strip(" ,") or any(name not in coins for _, name in parts):
        example = " ".join(f"5 {name}" for name in coins)
        raise AdventureError(f"'{text}' is not an amount of money.", f"Use whole coins, like {example}.")
    return sum(int(count.replace(",", "")) * coins[name] for count, name in parts)
