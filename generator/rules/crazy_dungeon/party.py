"""Rolling a party: scores first, then the roles and races that suit them."""

from collections.abc import Sequence
from typing import get_args

from generator.dice import Stream
from generator.errors import OptionError
from generator.game.request import Request, Wanted, chosen
from generator.rules.crazy_dungeon.hero import Hero
from generator.rules.crazy_dungeon.rulebook import FOLDER, Ability, Race, Role, Rulebook
from generator.rules.crazy_dungeon.shopping import go_shopping
from generator.story.themes import person_name

MAX_NAMINGS = 8


def party_ranks(book: Rulebook, request: Request) -> tuple[int, ...]:
    """Of a party that is to go adventuring."""
    ranks = request.levels(book.figures["usual-players"])
    _check_ranks(book, ranks, book.figures["fewest-players"])
    return ranks


def _check_ranks(book: Rulebook, ranks: Sequence[int], fewest: int) -> None:
    least, most, top = (book.figures[name] for name in ("fewest-players", "most-players", "top-rank"))
    if not fewest <= len(ranks) <= most:
        raise OptionError(
            f"Crazy Dungeon is for {least} to {most} players, not {len(ranks)}.",
            f"Ask for {fewest} to {most} characters.",
        )
    for rank in ranks:
        if not 1 <= rank <= top:
            raise OptionError(f"Ranks run from 1 to {top}, so there is no rank {rank}.", f"Give 1 to {top}.")


def roll_score(book: Rulebook, stream: Stream) -> int:
    lowest = book.figures["lowest-kept"]
    for _ in range(100):  # a table of the user's may never give enough
        if (score := book.library.roll(f"{FOLDER}/score", stream).read(int)) >= lowest:
            return score
    return lowest


def roll_party(
    book: Rulebook, ranks: Sequence[int], stream: Stream, wanted: Wanted | None = None
) -> list[Hero]:
    _check_ranks(book, ranks, 1)
    wanted = wanted or Wanted()
    rolls = [
        {ability: roll_score(book, stream / place / ability) for ability in get_args(Ability)}
        for place in range(len(ranks))
    ]
    heroes: list[Hero] = []
    for place, role in enumerate(_roles(book, len(ranks), wanted, stream / "roles")):
        # Each set of scores stays in the order rolled; it goes to the role that it suits.
        scores = rolls.pop(max(range(len(rolls)), key=lambda each: rolls[each][role.key]))
        dice = stream / place
        race = _race(book, wanted.race(place), role, dice / "race")
        hero = Hero(book, _name(book, race, heroes, dice / "name"), race, role, ranks[place], scores)
        hero.path = (dice / "path").pick(list(role.paths)) if role.paths else ""
        hero.psipowers = _psipowers(book, hero.rank, dice / "psipowers") if role.casts else []
        heroes.append(hero)
    # The light goes to whoever needs a weapon least and has nothing else to buy.
    bearer = min(
        heroes, key=lambda hero: (hero.role.casts, bool(hero.role.buys), hero.role.key == "strength")
    )
    for place, hero in enumerate(heroes):
        go_shopping(hero, stream / place / "shopping", light=hero is bearer and len(heroes) > 1)
    return heroes


def _roles(book: Rulebook, count: int, wanted: Wanted, stream: Stream) -> list[Role]:
    places, taken = book.rows("party-places", list[str]), list[str]()
    for place in range(count):
        if name := wanted.calling(place):
            key = chosen(name, book.roles, "role")
            if key in taken:
                raise OptionError(
                    f"No role may come twice in a party, and {book.roles[key].name} does.",
                    f"List {count} different roles, or leave out --class.",
                )
        else:
            suited = places[place % len(places)] if count > 1 else []
            free = [key for key in suited if key not in taken] or [
                key for key in book.roles if key not in taken
            ]
            key = (stream / place).pick(free)
        taken.append(key)
    return [book.roles[key] for key in taken]


def _race(book: Rulebook, name: str | None, role: Role, stream: Stream) -> Race:
    if name:
        return book.races[chosen(name, book.races, "race")]
    races = list(book.races.values())
    return stream.weighted(races, [1.35 ** min(3, race.scores.get(role.key, 0)) for race in races])


def name_for(book: Rulebook, race: Race, stream: Stream) -> str:
    own = f"{FOLDER}/{race.people}-names"
    return (
        book.library.roll(own, stream).text
        if own in book.library
        else person_name(book.library, race.people, stream)
    )


def _name(book: Rulebook, race: Race, others: Sequence[Hero], stream: Stream) -> str:
    for attempt in range(MAX_NAMINGS):
        name = name_for(book, race, stream / attempt)
        if all(other.name.split()[0] != name.split()[0] for other in others):
            break
    return name


def _psipowers(book: Rulebook, rank: int, stream: Stream) -> list[str]:
    """In the order learnt, so that a higher rank only adds to them."""
    order = stream.shuffled(book.psipowers)
    first = next((key for key in order if book.psipowers[key].first), order[0])
    return [first, *(key for key in order if key != first)][:rank]
