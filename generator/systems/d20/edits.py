"""Following a GM's changes to a saved adventure: fights are rated again, and new creatures fetched."""

import re
from fractions import Fraction

from generator.model.adventure import Adventure
from generator.model.encounter import Encounter
from generator.systems.d20.bestiary import Bestiary
from generator.systems.d20.challenge import encounter_level, write_rating
from generator.systems.d20.statblock import stat_block
from generator.systems.d20.troupe import stars_for
from generator.tables import Library

RATING = re.compile(r"(?:CR|EL) (\d{1,3}(?:/[1-9]\d?)?)")


def rate_fight(adventure: Adventure, fight: Encounter) -> None:
    """A rating in the GM's own words is left alone. One unrated creature leaves the fight unrated."""
    if fight.rating and not RATING.fullmatch(fight.rating):
        return
    ratings = [
        read_rating(adventure.creatures[group.creature].rating)
        for group in fight.groups
        for _ in group.hit_points
    ]
    if not all(ratings):
        fight.rating, fight.stars = "", 0
    elif (level := encounter_level(ratings)) != read_rating(fight.rating):
        saved = adventure.origin.get("level", "")
        party = int(saved) if saved.isdecimal() else adventure.level
        fight.rating, fight.stars = f"EL {write_rating(level)}", stars_for(level, party)


def read_rating(text: str) -> Fraction:
    return Fraction(found[1] if (found := RATING.fullmatch(text)) else 0)


def add_creatures(library: Library, adventure: Adventure) -> None:
    bestiary = Bestiary(library)
    known = {listed.id for listed in bestiary.listing()}
    for key in adventure.cited():
        if key not in adventure.creatures and key in known:
            adventure.creatures[key] = stat_block(bestiary.creature(key), adventure.level)
