"""The manifest, the shop's spreadsheet and the index page. They hold no time and no path, so they too are
the same however the batch was run."""

import csv
import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.batch.orders import Order
from generator.batch.shelf import LISTINGS, Receipt, json_bytes
from generator.batch.shop import THUMBNAIL, render
from generator.batch.stamp import stamp
from generator.files.typefaces import typefaces
from generator.files.writing import write_whole

FORMAT = 1
MANIFEST, SHOP, INDEX = LISTINGS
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


def write_listings(out: Path, lines: Sequence[Line]) -> None:
    modules = [line.listed() for line in lines]
    done = [module for module in modules if module["status"] == "done"]
    manifest = {"format": FORMAT, "version": stamp()["Delvepress"], "made_with": stamp(), "modules": modules}
    write_whole(out / MANIFEST, json_bytes(manifest))
    write_whole(out / SHOP, _shop_sheet(done))
    own = lines[0].order.printing.get("templates")
    write_whole(out / INDEX, _index(modules, done, own and own.path))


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
    modules: Sequence[dict[str, Any]], done: Sequence[dict[str, Any]], templates: Path | None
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
        version=stamp()["Delvepress"],
        **{key: shared(key) for key in ("series", "publisher", "copyright")},
    ).encode(errors="replace")
