"""Linked quests at rising levels, with one master's design behind them all."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.files.writing import slug
from generator.game.d20 import TOP_LEVEL
from generator.game.idea import Idea
from generator.game.procedure import Series
from generator.game.quests import Arc, Mission, Told
from generator.game.request import Request
from generator.model.adventure import Adventure
from generator.model.campaign import CampaignPart
from generator.model.pieces import Section
from generator.model.story import Story
from generator.procedures.d20.procedure import D20Mission
from generator.procedures.dungeon_bash.procedure import DungeonBash
from generator.story.designs import Design, Need
from generator.story.plots import plots
from generator.story.situation import mid_sentence
from generator.story.telling import Teller
from generator.story.themes import Premise, themes
from generator.story.wording import a, listed, title_case
from generator.tables import Library

MAX_PARTS = 12
MAX_LAIRS = 12  # that are rolled, for one that suits a master
CHAPTERS, DESIGNS = "dungeon-bash/campaign-chapters", "dungeon-bash/campaign-plots"
NAMED = ("last-keeper", "last-chief", "last-schemer", "last-beast")  # the people whom a part hands on

Site = tuple[str, Premise]  # with its theme


class _Chapter(Record):
    """A quest as a part of a campaign. Whatever else follows from it is told in the part's finale."""

    goal: str
    success: str = ""
    failure: str = ""


def designs(library: Library) -> dict[str, Design]:
    return library.entries(DESIGNS, Design)


def roll_series(first: DungeonBash, parts: int, roll: Callable[[Request, Story, Arc], Adventure]) -> Series:
    level = max(first.rules.party.levels)
    if not 2 <= parts <= MAX_PARTS:
        raise OptionError(f"A campaign cannot have {parts} parts.", f"Give --campaign 2 to {MAX_PARTS}.")
    if level + parts - 1 > TOP_LEVEL:
        raise OptionError(
            f"{parts} parts from level {level} would pass level {TOP_LEVEL}.",
            "Start lower, or ask for fewer.",
        )
    first.idea = Idea()  # but for its tone and town, the GM's idea is of the last part
    return _Campaign(first, parts, first.stream / "campaign").roll(roll)


class _Campaign:
    """Making one settles whatever its parts must know of each other."""

    def __init__(self, first: DungeonBash, parts: int, stream: Stream) -> None:
        library = first.library
        self.library, self.stream = library, stream
        self.design = design = designs(library)[library.roll(DESIGNS, stream / "design").key]
        self.keys = _quests(first, parts, design, stream / "plot")
        self.requests = [
            replace(_part_request(first.request, number), quest=key) for number, key in enumerate(self.keys)
        ]
        self.requests[:-1] = [part.without_idea() for part in self.requests[:-1]]
        self.casting = library.entries("dungeon-bash/campaign-casting", list[str])
        self.lair, self.mission = _roll_lair(first, self.requests[-1], self.casting["master"], stream)
        home, visits = self.lair.setting, [first.known_quests[key].level_shift > 0 for key in self.keys[:-1]]
        self.is_met = [*visits, True]
        self.sites = [
            Story(theme=theme, premise=premise.id, place=(stream / premise.id).pick(premise.places))
            for theme, premise in _outposts(self.lair, visits, self.casting["master"], stream / "outposts")
        ]
        self.sites.append(Story(theme=home.key, premise=home.premise.id, place=home.place))
        self.phrases = library.entries("dungeon-bash/campaign-wording", str)
        self.words = {
            "master": self.mission.leader,
            "master-kind": a(self.lair.chief(self.mission).name),
            "lair": home.place,
            "agent": self.lair.teller.choose_name(design.agent.names, stream / "agent", "agent"),
            "agent-title": design.agent.title,
            "aim": design.aim,
            "parts": str(parts),
            "places": listed([site.place for site in self.sites[:-1]]),
        }
        self.told: list[Told] = []

    def roll(self, roll: Callable[[Request, Story, Arc], Adventure]) -> Series:
        own = {"doom": self.lair.setting.premise.doom, "design": mid_sentence(self.design.name)}
        teller = replace(self.lair.teller, phrases=self.phrases).knowing(self.words | own)
        written = self.library.roll("dungeon-bash/campaign-titles", self.stream / "title").text
        title, adventures = title_case(teller.tell(written)), list[Adventure]()
        for number, (request, site) in enumerate(zip(self.requests, self.sites, strict=True)):
            site.factions = self.lair.factions[:1] if self.is_met[number] else []
            adventures.append(roll(request, site, self._arc(number, title, adventures)))
        return Series(title, _story(teller, self.design), _chart(adventures, self.told), adventures)

    def _arc(self, number: int, title: str, earlier: Sequence[Adventure]) -> Arc:
        library, stream, is_met = self.library, self.stream, self.is_met[number]
        chapter = library.entries(CHAPTERS, _Chapter)[self.keys[number]]
        last = {f"last-{name}": text for told in self.told[-1:] for name, text in told.words.items()}
        following = {"next-place": self.sites[number + 1].place} if self.sites[number + 1 :] else {}
        needs = (stream / "needs").shuffled(self.design.needs)
        return Arc(
            home=self.lair.home,
            design=self.design,
            number=number,
            is_last=not following,
            master=self.mission.leader,
            in_person=self.mission.foes if is_met else None,
            unfit_plots=self._unfit_plots(number, earlier),
            need=needs[number % len(needs)],
            plain_need=library.roll("dungeon-bash/campaign-plain-need", stream / number).read(Need),
            sequels=_sequels(library, self.phrases, self.told, stream / "sequels"),
            goal=chapter.goal,
            afterwards=[*filter(None, (chapter.success, chapter.failure))],
            people={
                "villain" if is_met else "master": self.mission.leader,
                "agent": self.words["agent"],
                **{role: last[role] for role in NAMED if role in last},
            },
            blanks={**self.words, **last, **following, "campaign": title, "part": str(number + 1)},
            phrases=self.phrases,
            told=self.told,
        )

    def _unfit_plots(self, number: int, earlier: Sequence[Adventure]) -> dict[str, int]:
        """Worst is a plot that has been told. Those that a master with any followers can play are saved."""
        known, fit = plots(self.library), self.casting["master"]
        if self.is_met[number]:
            unfit = {key: 2 for key in (*known, self.sites[number].premise) if key not in fit}
        else:
            unfit = {key: 1 for key, plot in known.items() if key in fit and not plot.needs_people}
            unfit |= dict.fromkeys(self.casting["avoided"], 2)
        return unfit | {each.story.plot: 3 for each in earlier}


def _part_request(request: Request, number: int) -> Request:
    party = tuple(level + number for level in request.party)
    level = None if party else (request.level or 1) + number
    return replace(request, seed=f"{request.seed[:190]}/{number + 1}", level=level, party=party)


def _quests(first: DungeonBash, parts: int, design: Design, stream: Stream) -> list[str]:
    """Returns each part's quest.

    Any that is asked for opens it. It ends with any look at the master, and then the reckoning."""
    *middle, glimpse, reckoning = first.library.entries(CHAPTERS, _Chapter)
    ending, known = [glimpse, reckoning] if parts > 2 and design.visit else [reckoning], first.known_quests
    possible = [
        key
        for key in stream.shuffled(middle)
        if known[key].least_rooms(first.request.floors, False) <= first.rooms
    ]
    if first.request.quest:
        if (asked := first.quests[0]) not in middle:
            raise OptionError(
                f"A campaign cannot open with {known[asked].name}.", f"Choose from {', '.join(middle)}."
            )
        possible = [asked, *(key for key in possible if key != asked)]
    return (possible * parts)[: parts - len(ending)] + ending


def _suits_a_master(premise: Premise, fit: Sequence[str]) -> bool:
    suits = premise.workings.suits if premise.workings else None
    return suits is not None and (not suits or not {*suits, premise.id}.isdisjoint(fit))


def _roll_lair(
    first: DungeonBash, request: Request, fit: Sequence[str], stream: Stream
) -> tuple[DungeonBash, D20Mission]:
    """Rolls the last part as far as its villain, whom the earlier parts must know."""
    for attempt in range(MAX_LAIRS):
        rules = type(first.rules)(first.library, replace(request, as_rolled=False))
        lair = DungeonBash(rules, stream / "lair" / attempt, Story())
        lair.home, key = stream / "home", request.quest or ""
        mission = Mission(key, first.known_quests[key])
        lair.muster_foes(mission, lair.stream / "villain")
        if lair.chief(mission).thinks and _suits_a_master(lair.setting.premise, fit):
            break
    if not (master := lair.chief(mission)).thinks:
        cause = f"A campaign's master must be able to scheme, and {a(master.name)} cannot."
        raise OptionError(cause, "Choose another --villain-kind, or leave out --campaign.")
    return lair, mission


def _outposts(lair: DungeonBash, is_met: Sequence[bool], fit: Sequence[str], stream: Stream) -> list[Site]:
    """Returns a different premise for each earlier part, in the lair's tone for as long as those last.

    They keep to a theme that was asked for, and otherwise to different ones."""
    library, home = lair.library, lair.setting
    known, used = themes(library), Counter([home.key])
    sites = {
        premise.id: (theme, premise)
        for theme in known
        for premise in library.choices(f"story/{theme}-premises", Premise)
        if premise.id != home.premise.id
    }
    left, chosen = stream.shuffled(sites.values()), []

    def unfitness(site: Site, has_master: bool) -> tuple[int, ...]:
        theme, premise = site
        return (
            premise.tone != home.premise.tone,
            theme != home.key if lair.request.theme else used[theme],
            not premise.workings,
            has_master and not _suits_a_master(premise, fit),
            has_master and lair.factions[0] not in known[theme].factions,
        )

    for has_master in reversed(is_met):
        left.sort(key=lambda site: unfitness(site, has_master))
        chosen.append(left.pop(0))
        used[chosen[-1][0]] += 1
    return chosen[::-1]


def _sequels(
    library: Library, phrases: Mapping[str, str], told: Sequence[Told], stream: Stream
) -> list[list[str]]:
    """Returns lines for each way that the last part can have ended. Each part has the next in turn first."""
    if not told:
        return []
    ends = {"mended": told[-1].need.mended, "unmended": told[-1].need.unmended}
    sequels = [[phrases[name].replace("{text}", text)] for name, text in ends.items()]
    for name, written in library.entries("dungeon-bash/campaign-sequels", list[str]).items():
        lines, turn = (stream / name).shuffled(written), len(told) % len(written)
        sequels.append(lines[turn:] + lines[:turn])
    return sequels


def _story(teller: Teller, design: Design) -> list[Section]:
    plot = Section(title=design.name, text=[f"{teller.tell(design.design)} {teller.say('design-end')}"])
    others = ("villain", "running")
    return [
        plot,
        *(Section(title=teller.say(f"{key}-title"), text=[teller.tell_phrase(key)]) for key in others),
    ]


def _chart(adventures: Sequence[Adventure], told: Sequence[Told]) -> list[CampaignPart]:
    """Returns each part's box. Its two outcomes open what the next part makes of it, or end the last."""
    sequels = [*(each.overview.so_far for each in adventures[1:]), adventures[-1].finale[-1]]
    return [
        CampaignPart(
            title=adventure.title,
            folder=slug(f"{number} {adventure.title}"),
            level=adventure.party,
            goal=own.summary,
            clues=own.clues,
            success=sequel.bullets[0],
            failure=sequel.bullets[1],
        )
        for number, (adventure, own, sequel) in enumerate(zip(adventures, told, sequels, strict=True), 1)
        if sequel
    ]
