"""The credits and notices that a work needs, from the manifests of the tables that it draws on."""

from collections.abc import Iterable
from typing import Any

from generator.game.rules import Rules
from generator.model.adventure import Credits
from generator.model.pieces import Section
from generator.tables import Library
from generator.tables.manifest import OGL, UNLICENSED
from generator.tables.own import OwnLibrary
from generator.version import __version__


def credits_from(library: Library, command: str, *folders: str) -> Credits:
    """`folders` are those whose sources the work uses, its own game's first. The user's come before them."""
    shipped = library.under.manifests if isinstance(library, OwnLibrary) else library.manifests
    own = [folder for folder in library.manifests if folder not in shipped]
    manifests = [library.manifests[folder] for folder in (*own, *folders)]
    credits = Credits(
        version=__version__,
        command=command,
        sources=[manifest.credit for manifest in manifests if manifest.credit],
        footnote=" ".join(dict.fromkeys(manifest.footnote for manifest in manifests if manifest.footnote)),
        unlicensed=[manifest.title for manifest in manifests if manifest.licence == UNLICENSED],
    )
    if licensed := [manifest for manifest in manifests if manifest.licence == OGL]:
        notices = library.entries("d20/notices", Section)
        # Oldest first: a game's own notice follows those of what it was built on.
        listed = [notice for manifest in reversed(licensed) for notice in manifest.section_15]
        text = [*notices["ogl"].text, *listed, *notices["our-notice"].text]
        licence = Section(title=notices["ogl"].title, text=list(dict.fromkeys(text)))
        credits.notices = [notices["open-content"], licence]
    return credits


def heading(rules: Rules, folders: Iterable[str], *named: str, **more: object) -> dict[str, Any]:
    """Returns the keys that every saved file has but its title. `named` and `more` complete its command."""
    request = rules.request
    asked = {
        name: value
        for name, value in (request.options() | more).items()
        if value and name not in ("seed", "system")
    }
    return {
        "system": request.system,
        "seed": request.seed,
        "rules": rules.say("rules"),
        "request": asked | ({"deck": named[1]} if named[1:] else {}),
        "credits": credits_from(rules.library, request.command(*named, **more), *dict.fromkeys(folders)),
    }
