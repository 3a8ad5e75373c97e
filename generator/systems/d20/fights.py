"""Foes as a fight that is ready to run, and whether there is room for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from generator.dice import Stream
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.model.pieces import Parcel
from generator.story.occupants import find_doing
from generator.story.people import Doing
from generator.story.stage import Stage
from generator.story.wording import listed
from generator.systems.d20.delve import Delve
from generator.systems.d20.muster import THINKERS, Call, Foes
from generator.systems.d20.troupe import RANKS

Fits = Callable[[list[int]], bool]
WANDERERS, FEW_WANDERERS, FEW_ROOMS = 6, 4, 8  # a d6 a floor, or a d4 for a small one


def within(squares: int, widest: int) -> Fits:
    return lambda widths: sum(width**2 for width in widths) <= squares and max(widths) <= widest


def make_fight(
    delve: Delve, foes: Foes, stream: Stream, *, leader: str = "", wandering: bool = False
) -> tuple[Encounter, str]:
    """Also returns the sentence that gives the creatures away."""
    fight = delve.troupe.fight(foes, stream / "hit points", leader)
    members = delve.troupe.members(fight.groups)
    chief = members[0]
    alike = sum(member.manner == chief.manner for member in members)
    if leader and chief.manner in THINKERS:
        doing = delve.teller.lots.draw(delve.library.rows("story/holding-court", Doing), stream / "doing")
    else:
        doing = find_doing(
            delve.teller, chief.manner, chief.faction, alike, stream / "doing", wandering=wandering
        )
    fight.doing = doing.doing
    fight.notes = [doing.want] if doing.want else []
    if items := delve.troupe.spoils(fight.groups, stream / "treasure"):
        has_pockets = any(member.manner == "person" for member in members)
        fight.treasure = [
            Parcel(where=delve.say("carried" if has_pockets else "den" if wandering else "lair"), items=items)
        ]
    return fight, doing.sign


def ranks(delve: Delve, encounter: Encounter) -> list[int]:
    return [RANKS.index(member.behaviour) for member in delve.troupe.members(encounter.groups)]


def note_start(delve: Delve, fight: Encounter, *, wandering: bool) -> None:
    """Starting places in words, for a fight that has no squares of its own."""
    letters = [letter for group in fight.letters() for letter in group]
    places = ranks(delve, fight)
    by_rank = {
        name: [each for each, place in zip(letters, places, strict=True) if place == rank]
        for rank, name in enumerate(RANKS)
    }
    if wandering:
        order = [letter for rank in by_rank.values() for letter in rank]
        fight.notes.append(
            delve.say("arrival" if len(order) > 1 else "arrival-alone", letters=", ".join(order))
        )
    else:
        parts = [delve.say(f"start-{name}", letters=_run(rank)) for name, rank in by_rank.items() if rank]
        fight.notes.append(delve.say("start", places="; ".join(parts)))


def _run(letters: Sequence[str]) -> str:
    is_unbroken = len(letters) > 2 and ord(letters[-1][0]) - ord(letters[0][0]) == len(letters) - 1
    return f"{letters[0]}–{letters[-1]}" if is_unbroken else listed(letters)


def muster_near(delve: Delve, call: Call, stream: Stream, masters_share: float) -> Foes:
    muster, as_rolled = delve.muster, delve.request.as_rolled
    foes = None
    while not foes:
        assert call.level > Fraction(1, 64), "the bestiary has small creatures at every level"
        foes = (
            muster.choose_from([muster.hostile], call, stream)
            if as_rolled
            else muster.choose(call, stream, masters_share)
        )
        # If nothing small enough, or gentle enough for level 1, makes the level, the fight is easier.
        call = replace(call, level=call.level - 1 if call.level > 1 else call.level / 2)
    return muster.enlist(foes)


def fits_in(stage: Stage, spare: int = 1) -> Fits:
    """Half of the floor is left for the party."""
    furnisher = stage.furnisher
    by_area = within(max(2, len(furnisher.floor) // 2), widest=4)
    return lambda widths: by_area(widths) and furnisher.holds([*widths, *[1] * spare])


def seat(delve: Delve, stage: Stage, encounter: Encounter) -> None:
    stage.area.encounters.append(encounter)
    stage.furnisher.occupants += [
        delve.troupe.blocks[group.creature].space for group in encounter.groups for _ in group.hit_points
    ]


def wanderer_counts(dungeon: Dungeon) -> list[int]:
    rooms = [sum(area.kind == "room" for area in floor.areas) for floor in dungeon.floors]
    return [WANDERERS if count >= FEW_ROOMS else FEW_WANDERERS for count in rooms]


def place_creatures(delve: Delve, stage: Stage) -> None:
    encounters = stage.area.encounters
    order = [
        rank
        for encounter in encounters
        for rank in (
            ranks(delve, encounter)
            if encounter.kind == "fight"
            else [2] * sum(len(group.hit_points) for group in encounter.groups)
        )
    ]
    places = iter(stage.furnisher.stand(order))
    taken = 0
    for encounter in encounters:
        encounter.letters_skipped = taken if encounter.groups else 0
        for group in encounter.groups:
            group.at = [next(places) for _ in group.hit_points]
            taken += len(group.at)
    encounters += stage.elsewhere
