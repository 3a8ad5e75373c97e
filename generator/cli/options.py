"""Options that several commands share. Those for rolling and printing come from `generator.options`."""

import re
import warnings
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from typer import Option

from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.options import OPTIONS, PRINTING, ROLLING, in_scope

Values = dict[str, Any]  # by the options' names, as the API takes them
Command = Callable[..., None]


def declared(name: str) -> Any:
    """Returns Typer's description of a rolling or printing option."""
    each = OPTIONS[name]
    words = each.help.format(systems=", ".join(SYSTEMS))
    return Option(
        each.flag, *each.aliases, metavar=each.metavar or None, help=words, show_default=each.default != ""
    )


class Group:
    """Marks a command's parameter as standing for several declared options, whose values it is given."""

    def __init__(self, *names: str, check: Callable[[Values], Values] = dict) -> None:
        self.names, self.check = list(dict.fromkeys(names)), check

    def parameters(self) -> list[Parameter]:
        """Returns a parameter for each option, in the form that Typer reads."""
        parameters = []
        for name in self.names:
            kind, default = _as_typed(name)
            annotation = Annotated[kind, declared(name)]  # type: ignore[valid-type]
            parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation))
        return parameters

    def take(self, given: Values) -> Values:
        return self.check({name: _as_value(name, given.pop(name)) for name in self.names})


def with_groups(command: Command) -> Command:
    """Shows Typer the options of each `Group` in place of the parameter that it marks."""
    own = signature(command).parameters
    marks = ((name, mark) for name in own for mark in get_args(own[name].annotation))
    groups = {name: mark for name, mark in marks if isinstance(mark, Group)}

    @wraps(command)
    def with_options(**given: Any) -> None:
        command(**{name: group.take(given) for name, group in groups.items()}, **given)

    parameters = [
        parameter.replace(kind=Parameter.KEYWORD_ONLY)
        for name in own
        for parameter in (groups[name].parameters() if name in groups else [own[name]])
    ]
    with_options.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options


def _as_typed(name: str) -> tuple[Any, Any]:
    """Returns an option's type and default on the command line."""
    kind = OPTIONS[name].type
    if name in ("seed", "party"):
        return str | None, None
    if get_origin(kind) is tuple:
        return list[get_args(kind)[0]] | None, None  # type: ignore[misc]
    return str if get_origin(kind) is Literal else kind, OPTIONS[name].default


def _as_value(name: str, typed: Any) -> Any:
    each = OPTIONS[name]
    if name == "party":
        return _levels(typed)
    if get_origin(each.type) is tuple:
        return tuple(words(",".join(typed or ())) if each.has_commas else typed or ())
    return typed.lower() if typed and (each.choices or name == "system") else typed


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def _levels(party: str | None) -> tuple[int, ...]:
    if party is None:
        return ()
    if not re.fullmatch(r"\s*[0-9]{1,4}([\s,;/]+[0-9]{1,4})*[\s,]*", party):
        raise OptionError(f"'{party}' is not a list of levels.", "Write it like --party 3,3,4,4.")
    return tuple(map(int, re.findall(r"[0-9]+", party)))


def _checked(printing: Values) -> Values:
    """Reports a mistyped printing option before anything is rolled or written."""
    from generator.press.options import PrintOptions

    checked = PrintOptions(**printing)
    if checked.colour == "cmyk":
        from generator.press.editions.ghostscript import ghostscript

        ghostscript()
    return {name: getattr(checked, name) for name in printing}


def given_flags(rolling: Values) -> list[str]:
    """Returns the flags of the options that are not at their defaults."""
    usual = {name: _as_value(name, _as_typed(name)[1]) for name in rolling}
    return [OPTIONS[name].flag for name in rolling if rolling[name] != usual[name]]


def unless_skipped(printing: Values, no_print: bool, only: str = "") -> Values | None:
    """Returns None for --no-print, which cannot go with an option that asks for a file."""
    if not no_print:
        return printing
    asked = {"--only": only, "--box": printing["box"], "--format": printing["format"] != "pdf"}
    for flag in (flag for flag in asked if asked[flag]):
        raise OptionError(f"{flag} says what to print, and --no-print prints nothing.", "Give only one.")
    from generator.press.options import PrintOptions

    if PrintOptions(**printing) != PrintOptions():
        warnings.warn("Printing options are not saved. Give them again to `delvepress print`.", stacklevel=1)
    return None


_FOR_SHEETS = ["half_page", "fillable"]
_FOR_CARDS = [name for name, each in PRINTING.items() if each.help and name not in _FOR_SHEETS]
_FOR_A_GAME = [name for name in in_scope("party") if name not in ("level", "party")]

Rolling = Annotated[Values, Group("system", *ROLLING)]
DeckRolling = Annotated[Values, Group("system", *in_scope("delve"))]
Levels = Annotated[Values, Group("level", "party")]
Game = Annotated[Values, Group("system", *_FOR_A_GAME)]
Printing = Annotated[Values, Group(*_FOR_SHEETS, *_FOR_CARDS, check=_checked)]
CardPrinting = Annotated[Values, Group(*_FOR_CARDS, check=_checked)]
PagePrinting = Annotated[Values, Group(*in_scope("page"))]

Seed = Annotated[str | None, declared("seed")]
Settings = Annotated[list[str] | None, declared("set")]
Tables = Annotated[list[Path] | None, declared("tables")]
Classes = Annotated[
    str | None,
    Option("--class", "--role", metavar="NAMES", help="Classes or roles, such as wizard or wizard,cleric."),
]
Sheet = Annotated[str | None, Option(metavar="NAME", help="A workbook's sheet, by name or number.")]
Imprint = Annotated[
    Path | None, Option(metavar="FILE", help="Publisher, author, logo and notices: see docs/publishing.md.")
]
Out = Annotated[Path | None, Option(metavar="DIR", help="Write into exactly this folder.")]
Force = Annotated[
    bool, Option("--force", help="Replace files that are your own, changed, or of another work.")
]
NoPrint = Annotated[bool, Option("--no-print", help="Save the YAML, and print nothing.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for another program.")]
Only = Annotated[
    str,
    Option(metavar="NAMES", show_default=False, help="Some of module,handouts,cards,merchant,characters."),
]
