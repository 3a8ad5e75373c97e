"""The traders that `delvepress merchant` asks for."""

from generator.dice import Stream
from generator.model.market import Market
from generator.model.merchant import Merchant
from generator.story.names import person_name
from generator.story.wording import fill
from generator.systems.d20.classed import build_creature
from generator.systems.d20.coins import COINS
from generator.systems.d20.credits import credits_for
from generator.systems.d20.merchant import roll_merchant
from generator.systems.d20.npcs import Npc
from generator.systems.d20.party import TOP_LEVEL, Party, read_party
from generator.systems.d20.statblock import stat_block
from generator.systems.d20.town import roll_town
from generator.systems.request import Request
from generator.tables import Library

STALLS = ("travelling", "rescued")
TOWN_SHOPS = ("smith", "alchemist", "arcane-dealer", "general-store")
SHOPS = (*STALLS, *TOWN_SHOPS, "town")


def roll_market(library: Library, request: Request, kind: str) -> Market:
    party, stream = read_party(library, request), Stream(request.seed) / "market"
    words = library.entries("dungeon-bash/market-wording", str)
    if kind in STALLS:
        town, merchants = "", [_pedlar(library, party, kind, stream)]
    else:
        town, merchants = roll_town(library, party, TOWN_SHOPS if kind == "town" else [kind], stream)
    return Market(
        system=request.system,
        seed=request.seed,
        title=fill(words[kind], {"town": town, "level": str(party.level)}),
        rules=words["rules"],
        coins=COINS,
        merchants=merchants,
        credits=credits_for(library, request.command("merchant", "--kind", kind), request.system),
    )


def _pedlar(library: Library, party: Party, kind: str, stream: Stream) -> Merchant:
    """Once rescued, the merchant trades in town and needs no guards."""
    npc = next(npc for npc in library.entries("dungeon-bash/npcs", Npc).values() if npc.trades)
    people = [
        build_creature(
            library, each.race, each.calling, min(party.level + each.level, TOP_LEVEL), stream / place
        )
        for place, each in enumerate(npc.members if kind == STALLS[0] else npc.members[:1])
    ]
    name = person_name(library, npc.members[0].race, stream / "name")
    blocks = [stat_block(person, party.plain_average) for person in people]
    return roll_merchant(library, party.level, name, stream, people=blocks, kind=kind)
