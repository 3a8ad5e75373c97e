"""A character as the sheet shows it, and a blank sheet."""

from generator.model.character import Character, Entry, Figure, Panel
from generator.model.pieces import Grid, Section
from generator.rules.crazy_dungeon.aids import fuel_of, race_changes
from generator.rules.crazy_dungeon.hero import Hero
from generator.rules.crazy_dungeon.rulebook import Ability, Rulebook, money, signed
from generator.story.wording import capital

SHEET = "crazy-dungeon"
ABILITIES: tuple[Ability, ...] = ("agility", "vitality", "strength", "intelligence")
IN_A_FIGHT = ("attack", "range", "dodge-label", "resist-label", "speed")
BLANK_LINES = {"moves": 11, "gear": 8}


def character_of(hero: Hero) -> Character:
    book, role = hero.book, hero.role
    fighting = (
        (signed(hero.attack), hero.weapon.name if hero.weapon else book.say("unarmed")),
        (str(hero.range), book.say("speed-note" if hero.range > 1 else "one-space")),
        (signed(hero.check("agility")), book.say("dodge-note")),
        (signed(hero.resist), hero.armour.name if hero.armour else book.say("resist-note")),
        (str(book.speed(hero.score("agility"))), book.say("speed-note")),
    )
    is_top = hero.rank >= book.figures["top-rank"]
    ahead = (
        book.say("highest-rank")
        if is_top
        else book.say("next-rank", xp=f"{book.experience(hero.rank + 1):,}")
    )
    return Character(
        name=hero.name,
        sheet=SHEET,
        calling=book.say("calling", race=hero.race.name, role=role.name),
        facts={book.say("path"): hero.path} if hero.path else {},
        level=hero.rank,
        role=role.advice,
        hit_points=len(book.stages) - 1,
        scores=[
            Figure(label=book.abilities[key], value=str(hero.score(key)), note=_check(hero, key))
            for key in ABILITIES
        ],
        defences=[
            Figure(label=book.say(label), value=value, note=note)
            for label, (value, note) in zip(IN_A_FIGHT, fighting, strict=True)
        ],
        vitals=[Figure(label=book.say("power"), value=str(book.most_power(hero.rank)))],
        skills=[
            Figure(label=skill.name, value=signed(hero.skill(key)), note=_skill_note(book, key))
            for key, skill in book.skills.items()
        ],
        tallies=[
            Figure(label=book.say("xp"), value=f"{book.experience(hero.rank):,}", note=ahead),
            Figure(label=book.say("coins"), value=money(hero.coins)),
        ],
        panels=[_moves(hero), *_psipowers(hero), _gear(hero), _gifts(hero)],
        sections=_sections(book),
    )


def _check(hero: Hero, ability: Ability) -> str:
    """Starred if it is more than the score's own modifier."""
    bonus = hero.check(ability)
    return signed(bonus) + "*" * (bonus != hero.book.modifier(hero.score(ability)))


def _skill_note(book: Rulebook, key: str) -> str:
    skill = book.skills[key]
    return f"{book.abilities[skill.ability][:3]}, {book.tell(skill.target)}"


def _sections(book: Rulebook) -> list[Section]:
    """The health track, then the reminder of how to fight."""
    notes = [book.say("health-note", penalty=stage.penalty) if stage.penalty else "" for stage in book.stages]
    return [
        Section(
            title=book.say("health"), table=Grid(header=[stage.name for stage in book.stages], rows=[notes])
        ),
        Section(title=book.say("reminder"), bullets=book.rows("sheet-reminders", str)),
    ]


def _moves(hero: Hero) -> Panel:
    book = hero.book
    entries = [
        Entry(name=move.name, text=book.say("move", power=move.power, when=move.when, text=move.text))
        for move in hero.moves
    ]
    for key in hero.role.moves[hero.rank : hero.rank + 1]:
        move = book.moves[key]
        text = book.say("next-move-text", name=move.name, power=move.power, when=move.when, text=move.text)
        entries.append(Entry(name=book.say("next-move", rank=hero.rank + 1), text=text))
    return Panel(title=book.say("moves"), note=book.say("moves-note"), entries=entries)


def _psipowers(hero: Hero) -> list[Panel]:
    book = hero.book
    if not hero.role.casts:
        return []
    components = "; ".join(
        book.say("component", name=each.name, gem=book.wares[each.gem].name, damage=each.damage)
        for each in book.components.values()
    )
    entries = [
        Entry(name=book.say("castings"), boxes=hero.castings),
        *(
            Entry(name=book.psipowers[key].name, text=f"{book.psipowers[key].text} {fuel_of(book, key)}")
            for key in hero.psipowers
        ),
        Entry(name=book.say("casting"), text=book.say("casting-text", components=components)),
    ]
    return [Panel(title=book.say("psipowers"), entries=entries)]


def _gear(hero: Hero) -> Panel:
    book, entries = hero.book, []
    for key, ware in book.wares.items():
        if count := hero.gear[key]:
            spent = ware.heals or ware.shelf == book.wares[book.plain_fuel].shelf
            name = f"{count} {ware.named(count)}" if count > 1 else capital(ware.name)
            entries.append(
                Entry(name=name, text=f"{book.effect(ware)} ({money(ware.price)}).", boxes=count * spent)
            )
    return Panel(
        title=book.say("gear"),
        note=book.say("gear-starred" if any(ware.worn for ware in hero.owned) else "gear-note"),
        entries=entries,
    )


def _gifts(hero: Hero) -> Panel:
    book, race, role = hero.book, hero.race, hero.role
    changes = race_changes(book, race)
    text = " ".join(filter(None, (race.text, race.gift and f"{capital(race.gift)}.")))
    entries = [
        Entry(name=race.name, text=book.say("scores-text", text=text, changes=changes) if changes else text)
    ]
    entries += [Entry(name=hero.path, text=role.paths[hero.path])] if hero.path else []
    entries += [
        Entry(name=book.skills[key].name, text=book.tell(book.skills[key].text)) for key in role.skills
    ]
    return Panel(title=book.say("gifts"), entries=entries)


def blank_character(book: Rulebook) -> Character:
    hit = [move for move in book.moves.values() if move.everyone]
    return Character(
        name="",
        sheet=SHEET,
        level=0,
        scores=[Figure(label=book.abilities[key]) for key in ABILITIES],
        defences=[Figure(label=book.say(label)) for label in IN_A_FIGHT],
        vitals=[Figure(label=book.say("power"))],
        skills=[Figure(label=skill.name, note=_skill_note(book, key)) for key, skill in book.skills.items()],
        tallies=[Figure(label=book.say("xp")), Figure(label=book.say("coins"))],
        panels=[
            Panel(
                title=book.say("blank-moves"),
                entries=[
                    Entry(
                        name=move.name,
                        text=book.say("move", power=move.power, when=move.when, text=move.text),
                    )
                    for move in hit
                ],
                lines=BLANK_LINES["moves"],
            ),
            Panel(title=book.say("gear"), lines=BLANK_LINES["gear"]),
        ],
        sections=_sections(book),
    )
