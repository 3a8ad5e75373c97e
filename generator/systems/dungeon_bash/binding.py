"""Binding a rolled dungeon into an adventure, with its merchant, characters, aids and credits."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.floorplan.geometry import FEET
from generator.model.adventure import Adventure, Credits
from generator.model.dungeon import Dungeon
from generator.model.encounter import Pile
from generator.model.pieces import Section, StatBlock
from generator.story.wording import in_words, listed
from generator.systems.d20.characters import roll_party
from generator.systems.d20.coins import COINS, money
from generator.systems.d20.party import pace
from generator.systems.d20.statblock import stat_block
from generator.systems.dungeon_bash.aids import play_aids
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.errands import Errand
from generator.systems.dungeon_bash.merchant import roll_merchant
from generator.systems.dungeon_bash.npcs import classed, npc_kinds
from generator.systems.dungeon_bash.opening import fight_share
from generator.tables import Library
from generator.version import __version__

USUAL_CEILING = 20  # feet
HEIGHT_A_SQUARE = 10  # feet of ceiling for each square of a creature's width


def bind(
    delve: Delve, dungeon: Dungeon, title: str, errands: Sequence[Errand], piles: list[Pile], stream: Stream
) -> Adventure:
    request, levels = delve.request, delve.party.levels
    _note_floors(delve, dungeon)
    reward = sum(errand.reward for errand in errands)
    adventure = Adventure(
        **dict(dungeon),
        system=request.system,
        seed=request.seed,
        title=title,
        rules=delve.say("rules"),
        party=delve.say(
            "party" if len(set(levels)) == 1 else "mixed-party",
            count=in_words(len(levels)),
            levels=listed([str(each) for each in sorted(set(levels))]),
        ),
        party_size=len(levels),
        level=delve.party.plain_average,
        hours=_hours(delve, dungeon),
        play=request.play,
        coins=COINS,
        reward=money(reward) if reward else "",
        piles=piles,
        merchant=roll_merchant(
            delve.library, delve.level, delve.tell("{merchant}"), stream / "merchant", people=_traders(delve)
        ),
        characters=roll_party(
            delve.library,
            levels,
            (delve.arc.home if delve.arc else stream) / "characters",
            solo=request.play == "solo",
        ),
        aids=play_aids(delve.library, delve.level, len(levels), request.play),
        credits=credits_for(delve.library, request.command()),
    )
    cited = {group.creature for encounter in adventure.encounters() for group in encounter.groups}
    adventure.creatures = {key: block for key, block in sorted(delve.troupe.blocks.items()) if key in cited}
    return adventure


def _traders(delve: Delve) -> list[StatBlock]:
    merchant = next(npc for npc in npc_kinds(delve).values() if npc.trades)
    people = (
        classed(delve, member.race, member.calling, delve.level + member.level)[1]
        for member in merchant.members
    )
    return [stat_block(creature, delve.party.plain_average) for creature in people]


def credits_for(library: Library, command: str) -> Credits:
    notices = library.entries("d20/notices", Section)
    return Credits(
        version=__version__,
        command=command,
        sources=[library.manifests[folder].credit for folder in ("dungeon-bash", "d20")],
        footnote=library.entries("dungeon-bash/wording", str)["footnote"],
        notices=[notices["open-content"], notices["ogl"]],
    )


def _note_floors(delve: Delve, dungeon: Dungeon) -> None:
    theme = delve.setting.theme
    tallest = max((block.space for block in delve.troupe.blocks.values()), default=1)
    doors = [link.width for link in dungeon.links if link.kind == "door"]
    notes = [
        delve.say(
            "floor-fabric", fabric=theme.fabric, ceiling=str(max(USUAL_CEILING, tallest * HEIGHT_A_SQUARE))
        ),
        delve.say("floor-doors", width=str(round(max(doors) * FEET)))
        if doors
        else delve.say("floor-no-doors"),
        *([delve.say("floor-draw")] if delve.request.play == "mixed" else []),
        *([delve.say("floor-lit")] if delve.request.basic else []),
    ]
    for number, floor in enumerate(dungeon.floors):
        floor.name = theme.floors[number] if number < len(theme.floors) else ""
        floor.notes = list(notes)


def _hours(delve: Delve, dungeon: Dungeon) -> float:
    rooms = len(dungeon.rooms())
    kinds = [encounter.kind for area in dungeon.areas().values() for encounter in area.encounters]
    fights = rooms * fight_share(delve.tables.room) if delve.request.play == "mixed" else kinds.count("fight")
    return pace(delve.library, delve.level).hours(rooms, fights, max(len(kinds), rooms) - fights)
