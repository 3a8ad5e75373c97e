"""The manifest, the shop's spreadsheet and the index page. They hold no time and no path, so they too are
the same however the batch was run."""

import csv
import io
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.batch.kit_folders import STATE_FOLDER, Receipt, json_bytes, read_json
from generator.batch.orders import Order, stamp
from generator.batch.shop import THUMBNAIL, render
from generator.errors import DelvepressError
from generator.files.typefaces import typefaces
from generator.output.folder import OutputFolder
from generator.output.works import checksum, named_work

FORMAT = 1
LISTINGS = MANIFEST, SHOP, INDEX = "manifest.json", "shop.csv", "index.html"
SHOP_COLUMNS = (
    "series",
    "number",
    "title",
    "shop_copy",
    "author",
    "publisher",
    "pages",
    "folder",
    "thumbnail",
)
FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


@dataclass
class Line:
    """How one module stands."""

    order: Order
    receipt: Receipt | None = None
    is_fresh: bool = False  # made by this run
    fault: str = ""
    command: str = ""  # repeats the fault

    def listed(self) -> dict[str, Any]:
        order = self.order
        status = "done" if self.receipt else "failed" if self.fault else "waiting"
        entry = {"module": order.position, "status": status, "title": order.title, "seed": order.seed}
        entry["options"] = order.options()
        if not self.receipt:
            return entry | ({"fault": self.fault, "command": self.command} if self.fault else {})
        files = self.receipt["files"]
        return entry | {
            "folder": order.folder,
            **self.receipt["particulars"],
            "pages": sum(file.get("pages", 0) for file in files.values()),
            "thumbnail": f"{order.folder}/{THUMBNAIL}" if THUMBNAIL in files else "",
            "files": files,
            "warnings": self.receipt["warnings"],
        }


def open_listings(out: Path, name: str, force: bool, first: Order) -> OutputFolder:
    """Returns the batch's folder, or refuses to write its listings there. `name` is the catalogue's."""
    folder = OutputFolder(out, named_work("batch", name, name), force)
    if (out / STATE_FOLDER).is_dir() and not (folder.holds_work() or folder.holds_other_work()):
        # With no receipt, a listing is ours and unchanged if the manifest gives it again.
        with suppress(LookupError, TypeError, AttributeError, DelvepressError):
            folder.known.update(map(checksum, _listings(read_json(out / MANIFEST), first).values()))
    folder.check(LISTINGS)
    return folder


def write_listings(folder: OutputFolder, lines: Sequence[Line]) -> None:
    modules = [line.listed() for line in lines]
    manifest = {"format": FORMAT, "version": stamp()["Delvepress"], "made_with": stamp(), "modules": modules}
    with folder:
        for name, content in _listings(manifest, lines[0].order).items():
            folder.add(name, content)
        folder.commit()


def _listings(manifest: dict[str, Any], first: Order) -> dict[str, bytes]:
    done = [module for module in manifest["modules"] if module["status"] == "done"]
    own = first.printing.get("templates")
    index = _index(manifest["modules"], done, manifest["version"], own and own.path)
    return {MANIFEST: json_bytes(manifest), SHOP: _shop_sheet(done), INDEX: index}


def _shop_sheet(modules: Sequence[dict[str, Any]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(SHOP_COLUMNS)
    for module in modules:
        # A shop asks how long the book is. The kit's total would count every face of every card.
        row = module | {"pages": module["files"].get("module.pdf", {}).get("pages", "")}
        cells = (str(row[column]) for column in SHOP_COLUMNS)
        writer.writerow(f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _index(
    modules: Sequence[dict[str, Any]], done: Sequence[dict[str, Any]], version: str, templates: Path | None
) -> bytes:
    def shared(key: str) -> str:
        values = {module[key] for module in done}
        return str(values.pop()) if len(values) == 1 else ""

    face = next(iter(typefaces()["heading"].faces.values()))
    return render(
        INDEX,
        templates,
        done=done,
        unmade=[module for module in modules if module["status"] != "done"],
        heading_face=b64encode(face.read_bytes()).decode(),
        version=version,
        **{key: shared(key) for key in ("series", "publisher", "copyright")},
    ).encode(errors="replace")
