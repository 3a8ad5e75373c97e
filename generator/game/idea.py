"""The GM's own idea for a story, checked against the tables, with what follows from it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.writing import slug
from generator.game.rules import Rules
from generator.game.villains import HARD, find_creature, preferred, remedy_for, sort_of
from generator.story.creatures import Creature
from generator.story.plots import Plot, Villain, plots
from generator.story.situation import mid_sentence
from generator.story.themes import Faction, Premise, themes
from generator.story.wording import a, as_name, listed

Premises = Mapping[str, Sequence[Premise]]  # those that each theme can have
PLOTS = "story/plots"
A_CREW = 3  # kinds of people, with which a faction has some at any level


@dataclass(frozen=True)
class Idea:
    """Whatever is empty is left to the dice."""

    premise: str = ""
    premises: Collection[str] = ()  # that one, or those that are written to suit the plot
    tones: Sequence[str] = ()
    plot: Plot | None = None
    place: str = ""
    town: str = ""
    name: str = ""  # the villain's
    villain: Creature | None = None
    faction: str = ""  # asked for, or needed by the plot
    masters: str = ""  # that, or else the villain's own kin
    themes: Sequence[str] = ()  # those that have a premise to suit
    homes: Sequence[Sequence[str]] = ()  # the villain's themes, then the faction's

    @property
    def sort(self) -> Villain | None:
        """The sort of villain that the quest must have."""
        if self.plot:
            return self.plot.villain
        return sort_of(self.villain) if self.villain else "schemer" if self.name else None

    def suits(self, premise: Premise) -> bool:
        return (
            premise.id in (self.premises or [premise.id])
            and premise.tone in (self.tones or [premise.tone])
            and bool(premise.workings or not self.plot)
        )

    def among(self, offered: Sequence[str]) -> list[str]:
        """Returns the best for it of these themes, or none if none can hold it."""
        able = (theme for theme in offered if theme in (self.themes or offered))
        return preferred(able, *(home.__contains__ for home in self.homes))


def read_idea(rules: Rules, premises: Callable[[], Premises], stream: Stream) -> Idea:
    """`premises` is asked only if it is needed, since they are slow to read."""
    request, library = rules.request, rules.library
    key = _set_plot(rules, stream)
    plot = plots(library).get(key)
    villain = find_creature(rules, request.villain_kind) if request.villain_kind else None
    if plot and plot.villain == "none" and (villain or request.villain):
        flag = "--villain-kind" if villain else "--villain"
        raise OptionError(f"{flag} does not go with a plot that has no villain.", "Give only one.")
    if plot and villain and sort_of(villain) != plot.villain:
        raise OptionError(
            f"That plot needs {a(plot.villain)}, and {a(villain.name)} is {a(sort_of(villain))}.",
            "Choose another --villain-kind, or another of `delvepress tables show plots`.",
        )
    kin = villain.faction if villain and villain.faction in _masters(rules) else ""
    faction = _find_faction(rules, request.faction) if request.faction else ""
    if plot and plot.needs_people:
        faction = _followers(rules, faction, kin, stream)
    homes = [
        [name for name, theme in themes(library).items() if each in theme.factions] for each in (kin, faction)
    ]
    idea = Idea(
        tones=[request.tone] if request.tone else plot.tones if plot else (),
        plot=plot,
        place=mid_sentence(as_name(request.place or "")),
        town=as_name(request.town or ""),
        name=mid_sentence(as_name(request.villain or "")),
        villain=villain,
        faction=faction,
        masters=faction or kin,
        homes=[home for home in (homes[1], villain.themes if villain else (), homes[0]) if home],
    )
    return _with_premises(rules, idea, key, premises()) if request.premise or idea.tones else idea


def _set_plot(rules: Rules, stream: Stream) -> str:
    """It is read from a copy of the tables, so that a work with no plot still reports the --set as idle."""
    library, tone = rules.library, rules.request.tone
    if not library.is_pinned(PLOTS):
        return ""
    if rules.request.as_rolled:
        raise OptionError("--as-rolled tells no plot, so --set cannot choose one.", "Give only one.")
    key = library.pinned(()).roll(PLOTS, stream / "plot").key
    plot = plots(library)[key]
    if tone and tone not in plot.tones:
        raise OptionError(f"The plot {key} is {listed(plot.tones, 'or')}, not {tone}.", "Leave out --tone.")
    return key


def _with_premises(rules: Rules, idea: Idea, plot: str, premises: Premises) -> Idea:
    """Returns it with its premise, and the themes that can have that or its tone."""
    request = rules.request
    asked = slug(request.theme) if request.theme and slug(request.theme) in premises else ""
    if request.premise:
        known = {each.id: each for own in premises.values() for each in own}
        if (key := slug(request.premise).removeprefix("the-")) not in known:
            near = suggest(key, known)
            raise OptionError(
                f"This game has no premise called '{request.premise}'.",
                f"{near * near.endswith('?')} `delvepress tables show premises` lists each game's.".strip(),
            )
        idea, tone = replace(idea, premise=key, premises=[key]), known[key].tone
        if request.tone not in (None, tone):
            raise OptionError(f"The premise {key} is {tone}, not {request.tone}.", "Leave out --tone.")
        if not idea.suits(known[key]):
            lack = f"is {tone}" if known[key].workings else "has no workings"
            raise OptionError(f"The premise {key} {lack}, so it cannot have that plot.", "Give only one.")
    elif idea.plot:
        offered = (each for theme in premises if asked in ("", theme) for each in premises[theme])
        suited = {
            each.id for each in offered if idea.suits(each) and each.workings and plot in each.workings.suits
        }
        idea = replace(idea, premises=suited)
    able = [theme for theme, own in premises.items() if any(map(idea.suits, own))]
    if able and asked in ("", *able):
        return replace(idea, themes=able)
    if idea.premise:
        raise OptionError(f"The premise {idea.premise} is of the theme {able[0]}.", "Leave out --theme.")
    wanted = f"{request.tone} premise" if not idea.plot else "premise for that plot"
    raise OptionError(
        f"{f'The theme {asked}' if asked else 'This game'} has no {wanted}.",
        "`delvepress tables show premises` lists them, with their tones.",
    )


def _masters(rules: Rules) -> list[str]:
    able = rules.masters()
    return [
        key
        for key, each in rules.library.entries("story/factions", Faction).items()
        if key in able and not each.wild
    ]


def _find_faction(rules: Rules, typed: str) -> str:
    able, word = _masters(rules), slug(typed).removeprefix("the-")
    key = next((key for key in able if key.removesuffix("s") == word.removesuffix("s")), "")
    if not key:
        near = suggest(word, able)
        raise OptionError(
            f"'{typed}' is not a faction that can hold a dungeon in this game.",
            near if near.endswith("?") else f"Choose from {', '.join(able)}.",
        )
    weakest = min((each for each in rules.creatures() if each.faction == key), key=rules.danger)
    if rules.danger(weakest) > HARD:
        raise OptionError(
            f"The weakest of the {key}, {a(weakest.name)}, is too strong for {rules.party_in_words()}.",
            remedy_for(rules, weakest, "choose another --faction"),
        )
    return key


def people_by_faction(rules: Rules) -> Counter[str]:
    """Returns how many kinds of follower with hands and speech each faction can field against this party."""
    return Counter(each.faction for each in rules.creatures() if each.is_folk and rules.danger(each) < 1)


def _followers(rules: Rules, asked: str, kin: str, stream: Stream) -> str:
    """Returns a faction for a plot that needs people: the one asked for, the villain's, or the theme's."""
    people, theme = people_by_faction(rules), themes(rules.library).get(slug(rules.request.theme or ""))
    able = [key for key in _masters(rules) if people[key] and asked in ("", key)]
    if not able:
        whose = f"the {asked} have" if asked else "this game has"
        raise OptionError(
            f"That plot needs followers with hands and speech, and {whose} none for this party.",
            "Choose another --faction, or another of `delvepress tables show plots`.",
        )
    wishes = (lambda key: people[key] >= A_CREW, kin.__eq__, (theme.factions if theme else able).__contains__)
    return (stream / "followers").pick(preferred(able, *wishes))
