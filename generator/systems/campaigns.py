"""For a game whose rules have no campaign."""

from typing import NoReturn

from generator.errors import OptionError
from generator.systems.request import Request
from generator.tables import Library


def refuse_campaign(library: Library, request: Request, parts: int) -> NoReturn:
    raise OptionError(f"{request.system} has no campaigns.", "Leave out --campaign, or give more --floors.")
