"""Lets several commands take one group of options, which is declared once."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Any

Command = Callable[..., None]


def with_group(command: Command, name: str, group: Callable[..., Any]) -> Command:
    """Shows Typer the parameters of `group` in place of the command's `name`, which gets their result."""
    options = signature(group).parameters

    @wraps(command)
    def with_options(**given: Any) -> None:
        command(**{name: group(**{option: given.pop(option) for option in options})}, **given)

    parameters = [
        parameter.replace(kind=Parameter.KEYWORD_ONLY)
        for own in signature(command).parameters.values()
        for parameter in (options.values() if own.name == name else [own])
    ]
    with_options.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options
