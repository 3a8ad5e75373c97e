"""What the party is asked to do, and who waits at the end of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.encounter import Group
from generator.model.pieces import Item, Parcel
from generator.story.people import Doing
from generator.story.stage import Stage
from generator.story.themes import Scene
from generator.story.titles import short_enough
from generator.story.wording import fill, title_case
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.encounters import fight_of
from generator.systems.crazy_dungeon.monsters import ware_item
from generator.systems.crazy_dungeon.rulebook import FOLDER, money
from generator.systems.crazy_dungeon.stocking import room_for, seat

PRIZE_CARD = "X1"


class Quest(Record):
    name: str
    titles: list[str]
    pitches: list[str]  # for the cover
    situation: str
    asks: list[str]
    goal: str
    finale: str
    success: str
    failure: str
    scene: Scene | None = None
    sights: list[str] = []  # other sentences for the scene, with the same bold word


@dataclass(frozen=True)
class Errand:
    key: str
    quest: Quest
    villain: str  # which monster
    reward: int


def accept(delve: Delve, stream: Stream, origin: Mapping[str, str] = {}) -> Errand:
    """Also names the villain and the captive. `origin` is that of a saved adventure."""
    book, asked = delve.book, origin.get("quest", delve.request.quest)
    quests = book.entries("errands", Quest)
    key = slug(asked) if asked else delve.roll("errand-odds", stream)
    if key not in quests:
        raise OptionError(f"'{asked or key}' is not a quest of this game.", suggest(key, quests))
    villain = delve.roll("villains", stream / "villain")
    reward = sum(book.figures["reward"] + (rank - 1) * book.figures["reward-a-rank"] for rank in delve.ranks)
    delve.names |= {
        "villain": delve.teller.new_name(book.monsters[villain].people, stream / "name"),
        "villain-kind": book.monsters[villain].name,
        "captive": delve.teller.new_name("human", stream / "captive"),
        "reward": money(reward),
    }
    return Errand(key, quests[key], villain, reward)


def titles(delve: Delve, errand: Errand) -> list[str]:
    """Those with a name in them come first: they are likelier to be this adventure's alone."""
    patterns = sorted(
        (*errand.quest.titles, *delve.setting.premise.titles), key=lambda title: "{" not in title
    )
    return short_enough([title_case(fill(title, delve.names)) for title in patterns])


def prize(delve: Delve, stream: Stream) -> list[Item]:
    key = stream.pick(delve.library.look_up(f"{FOLDER}/prizes", delve.rank, list[str]))
    item = ware_item(delve.book, key, explained=True)
    item.card = PRIZE_CARD
    return [item]


def stock_goal(delve: Delve, errand: Errand, stage: Stage) -> None:
    stream = stage.stream / "encounter"
    if scene := errand.quest.scene:
        scene = scene.reworded((stage.stream / "sight").pick([scene.text, *errand.quest.sights]))
        # With no floor left for the thing itself, its sentence and its rule must still be there.
        if not stage.show(scene, always=True):
            stage.show(Scene(text=scene.text, notes=scene.notes), always=True)
        stage.keep(scene)
    fight = fight_of(delve, delve.muster.band("last", room_for(delve, stage), stream, leader=errand.villain))
    leader = fight.groups[0]
    fight.groups[0] = Group(
        creature=leader.creature, hit_points=leader.hit_points, name=delve.say("villain-name")
    )
    doing = delve.teller.lots.draw(delve.library.rows("story/holding-court", Doing), stream / "doing")
    fight.doing = delve.say("villain-doing" if fight.groups[1:] else "villain-alone", doing=doing.doing)
    fight.notes = [delve.say("see-finale")]
    fight.treasure.append(Parcel(where=delve.say("prize"), items=prize(delve, stream / "prize")))
    seat(stage, fight)
    stage.last_word = doing.sign
    stage.area.tags.append(delve.say("goal-tag"))
