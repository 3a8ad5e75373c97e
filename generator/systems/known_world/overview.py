"""The Adventure Module's own pages: the briefing, the additional details and the finale."""

from collections import Counter

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.adventure import Adventure, Handout, Overview
from generator.model.pieces import Item, Section
from generator.story.people import Faction
from generator.story.telling import town_talk
from generator.story.wording import capital, in_words, listed
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.quests import Errand
from generator.systems.known_world.rulebook import FOLDER


class Effect(Record):
    name: str
    text: str


def brief(delve: Delve, adventure: Adventure, errand: Errand, effect: Effect, stream: Stream) -> Handout:
    """Writes the overview, which says nothing of who or what is inside. Returns the patron's letter."""
    say, quest, premise, theme = delve.say, errand.quest, delve.setting.premise, delve.setting.theme
    rooms = len(adventure.rooms())
    hallways = len(adventure.areas()) - rooms
    ask = delve.tell(quest.ask)
    adventure.overview = Overview(
        pitch=delve.tell((stream / "pitch").pick(quest.pitches)),
        situation=capital(say("situation")),
        hook=delve.tell(say("hook", built=premise.built, fell=premise.fell, ask=ask)),
        quest=Section(
            title=quest.name,
            text=[say("goal", goal=quest.goal), say("reward", reward=adventure.reward)],
            bullets=[
                say("theme", theme=theme.name.lower(), fabric=theme.fabric),
                say(
                    "card-count",
                    cards=rooms + hallways,
                    rooms=say("rooms" if rooms > 1 else "room", count=in_words(rooms)),
                    hallways=say("hallways" if hallways > 1 else "hallway", count=in_words(hallways)),
                    events=len(adventure.events) + sum(len(pile.encounters) for pile in adventure.piles),
                ),
                say("effect", name=effect.name, text=effect.text),
            ],
        ),
        rumours=stream.shuffled(town_talk(delve.teller, delve.setting, stream)),
        adjusting=say("adjusting"),
        approach=delve.tell(premise.approach),
    )
    return Handout(
        title=say("letter"), text=[ask, say("letter-pay", reward=adventure.reward)], signed=say("signed")
    )


def details(delve: Delve, adventure: Adventure, effect: Effect) -> list[Section]:
    say, disease, curse = delve.say, delve.disease, delve.curse
    texts = {
        "special-effects": say("named", name=effect.name, text=effect.text),
        "diseases": say("disease-text", name=disease.name, first=disease.first, worse=disease.worse),
        "curses": say("curse-text", name=curse.name, effect=curse.effect, lifted=curse.lifted),
    }
    return [
        _terrain(delve, adventure),
        *(Section(title=say(title), text=[text]) for title, text in texts.items()),
    ]


def secrets(delve: Delve, adventure: Adventure, errand: Errand) -> list[Section]:
    say, boss = delve.say, errand.boss
    action = say("has-action-point" if errand.has_action_point else "no-action-point")
    prizes = [
        say(
            "special-treasure-line",
            name=capital(item.name),
            worth=item.value,
            card=item.card,
            power=item.note,
        )
        for item in _special_treasures(adventure)
    ]
    return [
        Section(
            title=say("main-adversary"),
            text=[say("main-adversary-text", level=boss.level, kind=boss.kind.name, action=action)],
        ),
        Section(title=say("special-treasures"), bullets=prizes),
    ]


def _special_treasures(adventure: Adventure) -> list[Item]:
    holders = [*adventure.areas().values(), *adventure.encounters(), *adventure.events]
    items = [item for each in holders for parcel in each.treasure for item in parcel.items]  # type: ignore[attr-defined]
    return sorted((item for item in items if item.card), key=lambda item: item.card)


def _terrain(delve: Delve, adventure: Adventure) -> Section:
    most: Counter[str] = Counter()
    for area in adventure.areas().values():
        most |= Counter(prop.kind for prop in area.props)
    kinds = delve.library.entries(f"{FOLDER}/terrain-kinds", list[str])
    listed_somewhere = {kind for members in kinds.values() for kind in members}
    lines = []
    for name, members in kinds.items():
        own = [kind for kind in sorted(most) if kind in members or not (members or kind in listed_somewhere)]
        pieces = [kind.replace("-", " ") + (f" ×{most[kind]}" if most[kind] > 1 else "") for kind in own]
        lines += [delve.say("terrain-line", kind=name, pieces=listed(pieces))] if own else []
    return Section(title=delve.say("terrain"), text=[delve.say("terrain-text")], bullets=lines)


def write_finale(delve: Delve, adventure: Adventure, errand: Errand, stream: Stream) -> list[Section]:
    say, quest = delve.say, errand.quest
    wants = delve.library.entries("story/factions", Faction)[delve.cast.masters.faction].wants
    followers = [say("finale-band", want=stream.pick(wants))] if wants else []
    lies = [
        say("false-rumour", text=each.text, truth=each.truth)
        for each in adventure.overview.rumours
        if not each.true
    ]
    return [
        Section(
            title=say("success"),
            text=[f"{delve.tell(quest.success)} {say('success-pay', reward=adventure.reward)}"],
        ),
        Section(
            title=say("failure"),
            text=[f"{delve.tell(quest.failure)} {delve.tell(delve.setting.premise.doom)}"],
        ),
        Section(
            title=say("finale"),
            text=[
                " ".join(
                    [
                        say("finale-text", kind=errand.boss.kind.name),
                        *map(capital, followers),
                        say("rumours-were"),
                    ]
                )
            ],
            bullets=lies,
        ),
    ]
