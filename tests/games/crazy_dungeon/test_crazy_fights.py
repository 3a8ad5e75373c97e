"""Fights played out by the printed rules, from the printed figures alone."""

import random
import re
from dataclasses import dataclass

import pytest

from generator import roll_characters, roll_deck
from tests.games.reading import number

SYSTEM = "crazy-dungeon"
DEAD, SEVERE = 7, 5
# The chance that it is used after the first time, and that it reaches a given character.
BLASTS = {"witch": (0.5, 0.75), "shrieker": (0.25, 1)}


@dataclass
class Fighter:
    name: str
    agility: int
    attack: int
    dodge: int
    resist: int
    dead_at: int
    damage: int = 0
    stage: int = 1
    poison: int = 0
    blasted: bool = False


def hero(sheet):
    figures = {figure.label: number(figure.value) for figure in sheet.defences + sheet.scores}
    moves = [entry.text for entry in sheet.panels[0].entries[1:] if not entry.name.startswith("At rank")]
    damage = max((int(found) for text in moves for found in re.findall(r"\+(\d+) Damage", text)), default=0)
    return Fighter("", *(figures[name] for name in ("Agility", "Attack", "Dodge", "Resist")), DEAD, damage)


def monster(key, block):
    figures = {label: number(figure) for label, figure in block.vitals.items()}
    rolls = (figures[name] for name in ("Attack", "Dodge", "Resist"))
    return Fighter(key, figures["Speed"] // 2, *rolls, len(block.stages))


def wounds(attacker, target, dice):
    face = dice.randint(1, 20)
    total = face + attacker.attack
    if face == 1 or (face < 20 and dice.randint(1, 20) + target.dodge >= total):
        return False
    penalty = 2 * (not target.name and target.stage >= SEVERE)
    return dice.randint(1, 20) + target.resist - penalty < total


def take_turn(actor, foes, dice):
    again, reach = BLASTS.get(actor.name, (0, 0))
    if not actor.name:
        target = max(foes, key=lambda foe: (foe.name in BLASTS, foe.name == "poison-zombie", foe.stage))
        target.stage += wounds(actor, target, dice) * (1 + (actor.damage or dice.randint(0, 1)))
    elif reach and (not actor.blasted or dice.random() < again):
        actor.blasted = True
        for foe in foes:
            foe.stage += dice.randint(1, 2) * (dice.random() < reach)
    elif wounds(actor, target := dice.choice(foes), dice):
        target.stage += 1
        target.poison = 4 if actor.name == "poison-zombie" else target.poison


def play(party, band, dice):
    """With no potion, healing or psipower. Returns the share of stages lost, and whether they won."""
    order = sorted(party + band, key=lambda each: -each.agility)

    def standing(side):
        return [each for each in side if each.stage < each.dead_at]

    while standing(party) and standing(band):
        for actor in order:
            actor.stage, actor.poison = actor.stage + bool(actor.poison), max(0, actor.poison - 1)
            if actor.stage < actor.dead_at and (foes := standing(party if actor.name else band)):
                take_turn(actor, foes, dice)
    return sum(min(each.stage, DEAD) - 1 for each in party) / (len(party) * (DEAD - 1)), bool(standing(party))


def outcomes(ranks, seeds=2, **options):
    """By stars: the mean share of health lost, and the share of fights won."""
    dice, results = random.Random(1), {1: [], 2: [], 3: []}
    for seed in range(seeds):
        deck = roll_deck("encounter", seed, system=SYSTEM, party=ranks, count=30, **options)
        sheets = roll_characters(seed, system=SYSTEM, party=ranks).characters
        for fight in deck.encounters * 4:
            keys = [group.creature for group in fight.groups for _ in group.hit_points]
            band = [monster(key, deck.creatures[key]) for key in keys]
            results[fight.stars].append(play([hero(sheet) for sheet in sheets], band, dice))
    return {
        stars: tuple(sum(column) / len(column) for column in zip(*rows, strict=True))
        for stars, rows in results.items()
        if rows
    }


@pytest.mark.parametrize("ranks", [(1, 1), (1,) * 4, (3,) * 6, (5,) * 4, (10, 10), (10,) * 4])
def test_the_stars_tell_how_a_fight_will_go(ranks):
    (easy, easy_won), (fair, fair_won), (hard, hard_won) = outcomes(ranks, seeds=8).values()
    assert easy < fair < hard
    assert 0.07 < fair < 0.3
    assert min(easy_won, fair_won) > 0.97 and hard_won > 0.9
