"""A quest on one card, with its own patron, place and foes."""

from generator.dice import Stream
from generator.floorplan.geometry import FEET
from generator.floorplan.tiles.corridors import SECTION
from generator.model.cards import TextCard
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.delve import Delve
from generator.systems.d20.errands import Errand, hoard
from generator.systems.d20.overview import choose_title


def quest_card(delve: Delve, errand: Errand, stream: Stream) -> TextCard:
    """`delve` is this quest's own, and its foes are mustered if it has any."""
    quest = errand.quest
    blanks = errand.blanks
    delve.names |= {
        "goal": delve.say("unknown-rooms" if quest.goal_rooms > 1 else "unknown-room"),
        "villain": errand.leader,
        "villain-kind": errand.leader_kind,
        "distance": str(quest.sections * SECTION * FEET),
    }
    # Some rules count on a finished map, or on statistics that the module has changed.
    rules = delve.library.entries("d20/quest-card-rules", list[str]).get(quest.name, quest.rules)
    fight = delve.troupe.fight(errand.foes, stream / "foes", errand.leader) if errand.foes else None
    office = delve.say("other-role", role=quest.role) if quest.role else delve.say("role")
    pay = delve.tell(quest.pay, blanks) or delve.say("pay", blanks)
    return TextCard(
        kind="quest",
        title=choose_title(delve, errand, stream / "title"),
        subtitle=phrase(delve, "asked-by", quest=quest.name, office=office),
        stars=fight.stars if fight else 0,
        aloud=f'"{delve.tell(delve.teller.lots.draw(quest.asks, stream), blanks)}"',
        step=delve.say("goal", goal_text=delve.tell(quest.goal, blanks)),
        lines=[*(delve.tell(rule, blanks) for rule in rules), delve.say("reward", pay=pay)],
        treasure=hoard(delve, errand, stream / "hoard"),
        groups=fight.groups if fight else [],
    )
