"""A quest as rolled for this party: its leader, its prize and its pay."""

import re
from dataclasses import dataclass, field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.occupants import leader_name
from generator.story.stage import Stage
from generator.story.themes import Scene
from generator.story.wording import a, fill, listed
from generator.systems.d20.coins import GP, gold, money
from generator.systems.d20.delve import Delve
from generator.systems.d20.fights import seat
from generator.systems.d20.muster import Foes
from generator.systems.d20.npcs import Meeting, make_captive
from generator.systems.d20.quests import Quest
from generator.systems.d20.treasure import roll_item, roll_treasure


class _Prize(Record):
    name: str
    note: str


@dataclass
class Errand:
    quest: Quest
    reward: int  # in copper
    blanks: dict[str, str]
    rooms: list[str] = field(default_factory=list)  # the goal last
    foes: Foes = field(default_factory=dict)
    leader: str = ""
    leader_kind: str = ""


def accept(delve: Delve, quest: Quest, stream: Stream, bonus: int = 0) -> Errand:
    reward = (quest.reward * Dice.parse(quest.reward_dice).roll(stream / "reward") + bonus) * delve.level * GP
    blanks = {"reward": money(reward)}
    if quest.prize:
        prize = delve.library.roll(quest.prize, stream / "prize").read(_Prize)
        blanks |= {"prize": prize.name, "prize-note": prize.note}
    gifts = [
        item
        for each in range(quest.gifts.treasures)
        for item in roll_treasure(delve.library, delve.level, stream / "gift" / each)
    ]
    gifts += [
        roll_item(delve.library, "major", stream / "item" / each) for each in range(quest.gifts.major_items)
    ]
    blanks["gifts"] = listed([_in_words(gift) for gift in gifts])
    return Errand(quest, reward, blanks)


def _in_words(item: Item) -> str:
    if item.name == "coins":
        return item.value
    facts = "; ".join(filter(None, (item.value, item.note.rstrip("."))))
    return f"{f'{item.count} ' * (item.count > 1)}{item.name} ({facts})"


def name_leader(delve: Delve, errand: Errand, stream: Stream, given: str) -> None:
    troupe = delve.troupe
    if errand.quest.foes not in ("bounty", "sentry") and not given:
        # The warlord is whoever has the highest rating.
        errand.foes = dict(sorted(errand.foes.items(), key=lambda foe: -troupe.opponent(foe[0]).cr))
    key, count = next(iter(errand.foes.items()))
    chief = troupe.opponent(key)
    if errand.quest.foes in ("hunt", "single"):
        errand.leader = delve.teller.new_name("beast", stream)
    else:
        kind = " ".join((chief.name, *(chief.subtypes if chief.type == "humanoid" else ())))
        errand.leader = given or leader_name(delve.teller, kind, chief.faction, chief.manner, stream)
    is_pack = count > 1 and errand.quest.foes in ("hunt", "dragon")
    errand.leader_kind = (
        delve.say("pack", count=str(count), plural=chief.plural) if is_pack else a(chief.name)
    )


def hoard(delve: Delve, errand: Errand, stream: Stream) -> list[Parcel]:
    chests, lot = errand.quest.hoard, errand.quest.lot
    parcels = (
        [
            Parcel(
                where=f"**{fill(chests.where, {'number': str(number)})}**",
                items=roll_treasure(delve.library, delve.level + chests.shift, stream / number),
            )
            for number in range(1, chests.count + 1)
        ]
        if chests
        else []
    )
    if lot:
        count = Dice.parse(lot.dice).roll(stream) * delve.level
        item = Item(name=lot.name if count > 1 else lot.one, count=count, value=gold(count * lot.each))
        parcels.append(Parcel(where=f"**{lot.where}**", items=[item]))
    return parcels


def show_errand(errand: Errand, stage: Stage) -> None:
    """What the quest needs comes before any other furniture, and stands wherever it can."""
    scene = errand.quest.scene
    if scene:
        stage.keep(scene)
    if scene and not stage.show(scene, errand.blanks, always=True):
        anywhere = [each.model_copy(update={"spot": "scattered", "size": (1, 1)}) for each in scene.props]
        text = re.sub(r" (?:by|to|against) the \{wall\} wall", " here", scene.text)
        stage.show(Scene(text=text, props=anywhere, notes=scene.notes), errand.blanks, always=True)


def entrust(delve: Delve, errand: Errand, stage: Stage, fight: Encounter, number: int) -> list[Meeting]:
    """Gives the foes of a quest room their prize and their captive."""
    quest, meetings = errand.quest, []
    if quest.carried:
        thing = quest.carried[number]
        prize = Item(
            name=fill(thing.name, errand.blanks), note=fill(thing.note, {**delve.names, **errand.blanks})
        )
        fight.treasure.insert(0, Parcel(where=delve.say("prize"), items=[prize]))
    if quest.captive:
        name = delve.tell(
            {"heir": "{captive}", "noble": "{side-captive}", "merchant": "{merchant}"}[quest.captive]
        )
        meetings.append(make_captive(delve, quest.captive, name, stage.area.id))
        seat(delve, stage, meetings[-1].encounter)
    return meetings
