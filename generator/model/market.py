"""merchant.yaml: one trader or a town's, with everything that they print."""

from pydantic import PositiveInt

from generator.model.adventure import Credits
from generator.model.faults import Fault, check_texts
from generator.model.heading import Heading
from generator.model.imprint import Imprint
from generator.model.merchant import Merchant, Ware


class Market(Heading):
    coins: dict[str, PositiveInt]
    item_cards: bool = False  # a card is printed for each ware but trifles
    merchants: list[Merchant]
    imprint: Imprint = Imprint()
    credits: Credits = Credits()

    def wares_with_cards(self) -> list[tuple[Ware, Merchant]]:
        merchants = self.merchants if self.item_cards else []
        return [(ware, each) for each in merchants for ware in each.wares if not ware.trifle]


def check_market(market: Market) -> list[Fault]:
    """There is a trader, and every price is money."""
    if 1 not in market.coins.values():  # a share of a price could not then be paid exactly
        return [Fault("No coin is worth 1.", "Give each coin's worth in the smallest.", ("coins",))]
    for name in (name for name in market.coins if not (name.isalpha() and name == name.lower())):
        return [Fault(f"'{name}' cannot name a coin.", "Use one word in small letters.", ("coins", name))]
    if not market.merchants:
        return [Fault("There are no merchants.", "Add one.", ("merchants",))]
    return list(check_texts(market.model_dump(by_alias=True), (), (), market.coins))
