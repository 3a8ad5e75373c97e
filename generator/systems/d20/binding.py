"""Binding a rolled dungeon into an adventure, with its merchant, characters and credits."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Dungeon
from generator.model.encounter import Pile
from generator.model.pieces import StatBlock
from generator.story.wording import in_words, listed
from generator.systems.codes import Codes
from generator.systems.d20.characters import roll_party
from generator.systems.d20.coins import COINS, money
from generator.systems.d20.credits import credits_for
from generator.systems.d20.delve import Delve
from generator.systems.d20.errands import Errand
from generator.systems.d20.merchant import rescuers_rates, roll_merchant
from generator.systems.d20.npcs import classed, npc_kinds
from generator.systems.d20.statblock import stat_block
from generator.systems.mapping import FOLDER as MAPPING

LETTERS = {"fight": "E", "trap": "T", "npc": "N"}


def bind(
    delve: Delve,
    dungeon: Dungeon,
    title: str,
    errands: Sequence[Errand],
    stream: Stream,
    piles: Sequence[Pile] = (),
) -> Adventure:
    request, levels = delve.request, delve.party.levels
    reward = sum(errand.reward for errand in errands)
    mapped_by = [MAPPING] if request.layout == "chambers" else []
    adventure = Adventure(
        **dict(dungeon),
        system=request.system,
        seed=request.seed,
        title=title,
        rules=delve.say("rules"),
        party=party_in_words(delve),
        party_size=len(levels),
        level=delve.party.plain_average,
        play=request.play,
        coins=COINS,
        reward=money(reward) if reward else "",
        piles=list(piles),
        merchant=roll_merchant(
            delve.library, delve.level, delve.tell("{merchant}"), stream / "merchant", people=_traders(delve)
        ),
        characters=roll_party(
            delve.library,
            levels,
            (delve.arc.home if delve.arc else stream) / "characters",
            solo=request.play == "solo",
        ),
        credits=credits_for(delve.library, request.command(), request.system, *mapped_by),
    )
    setting = delve.setting
    adventure.origin = {
        "theme": setting.key,
        "premise": setting.premise.titles[0],
        "place": setting.place,
        "town": setting.town,
        "factions": " ".join(delve.muster.factions),
        **({"level": str(delve.level)} if delve.level != adventure.level else {}),
    }
    if adventure.merchant and any(errand.quest.captive == "merchant" for errand in errands):
        adventure.merchant.rates = adventure.merchant.rates | rescuers_rates(delve.library)
    cited = adventure.cited()
    adventure.creatures = {key: block for key, block in sorted(delve.troupe.blocks.items()) if key in cited}
    return adventure


def party_in_words(delve: Delve) -> str:
    levels = delve.party.levels
    return delve.say(
        "party" if len(set(levels)) == 1 else "mixed-party",
        count=in_words(len(levels)),
        levels=listed([str(each) for each in sorted(set(levels))]),
    )


def _traders(delve: Delve) -> list[StatBlock]:
    merchant = next(npc for npc in npc_kinds(delve).values() if npc.trades)
    people = (
        classed(delve, member.race, member.calling, delve.level + member.level)[1]
        for member in merchant.members
    )
    return [stat_block(creature, delve.party.plain_average) for creature in people]


def give_codes(adventure: Adventure) -> None:
    Codes().give(adventure, LETTERS, lambda pile: pile.name[0])
