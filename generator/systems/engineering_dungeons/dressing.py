"""Turning stocked areas into rooms with names, furniture, light and threads between them."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.story.threads import dangers_in, scatter_toys, weave_threads
from generator.systems.d20.fights import place_creatures
from generator.systems.engineering_dungeons.decor import Decorator
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.floors import tag_area
from generator.systems.engineering_dungeons.rooms import (
    OVERFLOWING,
    add_lamp,
    describe_passage,
    furnish_room,
    show_condition,
)
from generator.systems.engineering_dungeons.site import Plot
from generator.systems.engineering_dungeons.wonders import add_liquid

ROOMS_FOR_A_WONDER = 8


def dress(delve: Delve, plan: Plan, plots: Sequence[Plot], routes: Routes, stream: Stream) -> list[Handout]:
    """Returns the notes that can be found."""
    for plot in plots:
        if plot.site.area.kind == "room":
            furnish_room(delve, plot)
        else:
            describe_passage(delve, plot.site)
    rooms = [plot.site for plot in plots if plot.room]
    dangers = dangers_in(rooms, delve.troupe.blocks, lambda name: delve.say("a-trap", trap_name=name))
    handouts = weave_threads(rooms, routes, dangers, stream / "threads")
    if delve.tables.steered and len(rooms) >= ROOMS_FOR_A_WONDER:
        quiet = sorted((stream / "wonder").shuffled(rooms), key=lambda site: len(site.area.notes))
        any(add_liquid(delve, plan.dungeon, site, site.stream / "wonder", magical=True) for site in quiet)
    scatter_toys(rooms[::2] or [plots[-1].site], stream / "toys")
    decorator = Decorator(delve, plan.dungeon)
    for plot in plots:
        finish_plot(delve, plot, decorator)
        is_overflowing = bool(plot.room and plot.room.condition == OVERFLOWING)
        tag_area(delve, plan, plot.site.area, is_overflowing=is_overflowing)
    return handouts


def finish_plot(delve: Delve, plot: Plot, decorator: Decorator) -> None:
    """Its state, decor and light, and a square for each creature."""
    site = plot.site
    show_condition(delve, plot)
    if plot.features.decor:
        decorator.decorate(site)
    decorator.show_history(site)
    add_lamp(delve, site)
    place_creatures(delve, site)
    if site.has_second_sense or site.is_busy:
        site.kind = None  # so that its own smell or sound neither crowds nor contradicts the rest
    site.finish()
