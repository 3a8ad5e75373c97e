"""Which Delvepress this is, exactly enough to promise the same bytes."""

import sys
from functools import cache
from importlib.metadata import version

from generator.batch.inputs import digest
from generator.files.data import PACKAGE, data_folder
from generator.output.works import checksum
from generator.version import __version__

# Those whose every release may move a line or a byte.
LIBRARIES = (
    "weasyprint",
    "reportlab",
    "pikepdf",
    "shapely",
    "fonttools",
    "pillow",
    "numpy",
    "pydyf",
    "pypdfium2",
    "fontpkg-spectral",
    "fontpkg-alegreya-sans",
    "fontpkg-marcellus",
)

Stamp = dict[str, str]


@cache
def stamp() -> Stamp:
    """Returns the versions in use. The build tells apart two checkouts with one version number."""
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    for folder in (data_folder("tables"), data_folder("templates"), data_folder("fonts")):
        paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
        files |= {path.relative_to(folder.parent).as_posix(): path for path in paths}
    # A Windows checkout may have its own line endings.
    build = digest(
        {name: checksum(path.read_bytes().replace(b"\r\n", b"\n")) for name, path in files.items()}
    )
    ours = {"Delvepress": __version__, "build": build[:12], "Python": "{}.{}".format(*sys.version_info)}
    return ours | {name: version(name) for name in LIBRARIES}


def mismatch(worker: Stamp, ours: Stamp) -> str:
    """Returns the first difference in words, or nothing if there is none."""
    for name in (name for name in ours if worker.get(name) != ours[name]):
        return f"has {name} {worker.get(name, 'missing')}, and this computer has {ours[name]}"
    return ""
