"""Encounters as cards: the piles for mixed and solo play."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.model.encounter import Encounter, Pile
from generator.story.stage import Stage
from generator.systems.d20.errands import Errand
from generator.systems.d20.fights import make_fight, note_start, within
from generator.systems.d20.npcs import make_npc
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.fights import make_trap, recast
from generator.systems.dungeon_bash.stocking import Stocker

SMALL_ROOM = within(squares=12, widest=2)


def room_pile(stocker: Stocker, stream: Stream) -> Pile:
    """A card for each face of the Room table, so that drawing is as fair as rolling."""
    delve, cards = stocker.delve, []
    for face, entry in enumerate(delve.tables.room, 1):
        dice, parts = stream / face, []
        if entry.foes:
            foes = recast(delve, entry, SMALL_ROOM, dice, 0.5, familiar=face % 2 == 0)
            parts.append(make_fight(delve, foes, dice)[0])
            note_start(delve, parts[-1], wandering=False)
        if entry.trap:
            encounter, trap = make_trap(delve, entry.trap, dice / "trap")
            encounter.notes.insert(0, delve.say("trap-tell", tell=trap.tell))
            parts.append(encounter)
        if entry.npc:
            stocker.meetings.append(make_npc(delve, stocker.next_npc(SMALL_ROOM, dice), dice, None))
            parts.append(stocker.meetings[-1].encounter)
        cards.append(one_card(parts))
    return Pile(name=delve.say("room-pile"), encounters=cards)


def one_card(parts: Sequence[Encounter]) -> Encounter:
    """One draw is one card, so a trap that shares a room is written on the fight."""
    card = parts[0]
    for other in parts[1:]:
        card.notes += other.notes
        card.treasure += other.treasure
        card.xp += other.xp
    return card


def lift_errand(delve: Delve, errand: Errand, stages: Mapping[str, Stage]) -> list[Pile]:
    """Takes a quest's occupants off the map and onto cards of their own."""
    kind = "side" if errand.quest.is_side else "quest"
    cards, attendants = [], []
    for stage in (stages[room] for room in errand.rooms):
        if stage.area.encounters:
            fight, *others = [*stage.area.encounters, *stage.elsewhere]
            note_start(delve, fight, wandering=False)
            fight.notes += [delve.say("turn-over", pile=delve.say(f"{kind}-extra-pile")) for _ in others]
            cards.append(fight)
            attendants += others
            stage.area.encounters, stage.elsewhere, stage.last_word = [], [], ""
            stage.area.notes.append(delve.say(f"draw-{kind}"))
    piles = {f"{kind}-pile": cards, f"{kind}-extra-pile": attendants}
    return [
        Pile(name=delve.say(name), encounters=encounters) for name, encounters in piles.items() if encounters
    ]
