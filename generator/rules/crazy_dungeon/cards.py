"""Cards for moves, psipowers, monsters and items."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice

from generator.model.cards import Packet, TextCard
from generator.model.pieces import Grid
from generator.rules.crazy_dungeon.hero import Hero
from generator.rules.crazy_dungeon.rulebook import Rulebook, money
from generator.story.wording import capital, listed


def _code(letter: str, key: str, catalogue: Iterable[str]) -> str:
    """The same in every deck and kit."""
    return f"{letter}{list(catalogue).index(key) + 1}"


def first_rank(book: Rulebook, key: str) -> int:
    """At which anyone can have the move."""
    return min((role.moves.index(key) + 1 for role in book.roles.values() if key in role.moves), default=1)


def move_card(book: Rulebook, key: str) -> TextCard:
    move = book.moves[key]
    learners = [
        book.say("card-role", role=role.name, rank=role.moves.index(key) + 1)
        for role in book.roles.values()
        if key in role.moves
    ]
    return TextCard(
        kind="move",
        code=_code("M", key, book.moves),
        title=move.name,
        emblem=move.emblem,
        aloud=move.look,
        figures={book.say("card-power"): str(move.power), book.say("card-when"): capital(move.when)},
        step=move.text,
        lines=[book.say("card-roles", roles=", ".join(learners) or book.say("card-everyone"))],
    )


def psipower_card(book: Rulebook, key: str) -> TextCard:
    power = book.psipowers[key]
    components = [
        book.say("card-component", name=each.name, gem=book.wares[each.gem].name, damage=each.damage)
        for each in (book.components[name] for name in power.components)
    ]
    return TextCard(
        kind="psipower",
        code=_code("P", key, book.psipowers),
        title=power.name,
        subtitle=book.say("card-reach", reach=power.reach),
        emblem=power.emblem,
        aloud=power.look,
        step=power.text,
        lines=[
            book.say("card-components", components=listed(components, "or"))
            if components
            else book.say("card-obsidian")
        ],
        table=Grid(
            header=[book.say(name) for name in ("card-strength", "card-gems", "card-effect")],
            rows=[
                [name, str(casting.gems), casting.effect]
                for name, strength in book.strengths.items()
                for casting in (book.cast(power, strength),)
            ],
        ),
    )


def monster_card(book: Rulebook, key: str) -> TextCard:
    return TextCard(
        kind="creature", code=_code("K", key, book.monsters), title=book.monsters[key].name, creature=key
    )


def item_card(book: Rulebook, key: str) -> TextCard:
    ware = book.wares[key]
    figures = {book.say("card-price"): money(ware.price)}
    if ware.material:
        figures[book.say("card-break")] = str(book.break_target(ware))
    figures[book.say("card-craft")] = str(book.craft_target(ware))
    return TextCard(
        kind="item",
        code=_code("I", key, book.wares),
        title=ware.name,
        subtitle=capital(ware.material),
        emblem=ware.emblem or (book.arms[ware.arm].emblem if ware.arm else "merchant"),
        aloud=ware.look,
        figures=figures,
        step=f"{capital(book.effect(ware))}.",
    )


def party_cards(book: Rulebook, heroes: Sequence[Hero]) -> dict[str, list[TextCard]]:
    """One of each move, psipower and item that anyone has, by the name of its pile."""
    moves = [key for key, move in book.moves.items() if any(move in hero.moves for hero in heroes)]
    powers = [key for key in book.psipowers if any(key in hero.psipowers for hero in heroes)]
    gear = [key for key in book.wares if any(key in hero.gear for hero in heroes)]
    return {
        "move": [move_card(book, key) for key in moves],
        "psipower": [psipower_card(book, key) for key in powers],
        "item": [item_card(book, key) for key in gear],
    }


def kit_packets(book: Rulebook, heroes: Sequence[Hero], monsters: Sequence[str]) -> list[Packet]:
    piles = {"monster": [monster_card(book, key) for key in monsters], **party_cards(book, heroes)}
    return [Packet(name=capital(name), cards=cards) for name, cards in piles.items() if cards]


def catalogue(
    book: Rulebook, kind: str, count: int | None, top_rank: int, monsters: Sequence[str]
) -> list[TextCard]:
    """Returns one card of each; or, to make up a `count`, the list over again."""
    makers: dict[str, tuple[Sequence[str], Callable[[Rulebook, str], TextCard]]] = {
        "monster": (monsters, monster_card),
        "move": ([key for key in book.moves if first_rank(book, key) <= top_rank], move_card),
        "psipower": (list(book.psipowers), psipower_card),
        "item": (list(book.wares), item_card),
    }
    keys, make = makers[kind]
    made = [make(book, key) for key in islice(cycle(keys), count or len(keys))]
    for place, card in enumerate(made[len(keys) :], len(keys)):
        card.code += f".{place // len(keys) + 1}"
    return made
