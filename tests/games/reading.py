"""Reading figures back out of what was rolled or printed."""

D20_SYSTEMS = ("dungeon-bash", "engineering-dungeons")


def number(text):
    return int(text.replace("−", "-"))


def figures(listed):
    return {figure.label: number(figure.value) for figure in listed}


def fights(adventure):
    """Wanderers and cards included."""
    return [each for each in adventure.encounters() if each.kind == "fight"]


def placed(adventure, kind):
    """Each encounter of the kind that is keyed to an area, with that area."""
    return [(area, met) for area in adventure.areas().values() for met in area.encounters if met.kind == kind]
