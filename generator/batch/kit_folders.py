"""The output folder of a batch. Each kit has a receipt that says what it was made from."""

import json
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from generator.api.contents import DOCUMENTS, SECRETS, file_names
from generator.api.saving import ADVENTURE_FILE
from generator.batch.making import Outcome
from generator.batch.orders import Order
from generator.batch.shop import THUMBNAIL
from generator.files.writing import unwritable, write_whole
from generator.output.folder import OutputFolder, listed, locked
from generator.output.works import Work, checksum, file_checksum, is_in, named_work, work_in
from generator.press.options import PrintOptions

RECEIPT, STATE_FOLDER = ".receipt.json", ".batch"
RECEIPT_KEYS = {"fingerprint", "files", "particulars", "warnings"}

Receipt = dict[str, Any]  # it may also have the `documents` asked for, and files `kept` from earlier runs


def json_bytes(data: Any) -> bytes:
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def read_state(out: Path, name: str) -> dict[str, Any]:
    """Returns what an earlier run saved under this name. Losing it costs only time."""
    return read_json(out / STATE_FOLDER / f"{name}.json")


def read_json(file: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(data := json.loads(file.read_bytes()), dict):
            return data
    return {}


class KitFolders:
    def __init__(self, out: Path, force: bool, seeds: Collection[str]) -> None:
        """Opens the folder. A kit whose seed is among `seeds` is this batch's to make again."""
        self.out, self.force, self._seeds, self._new = out, force, seeds, out / STATE_FOLDER / "new"

    def save_state(self, name: str, data: dict[str, Any]) -> None:
        write_whole(self.out / STATE_FOLDER / f"{name}.json", json_bytes(dict(sorted(data.items()))))

    def receipt(self, folder: str) -> Receipt | None:
        receipt = read_json(self.out / folder / RECEIPT)
        lists = receipt.get("files"), receipt.setdefault("kept", {})
        sound = all(
            isinstance(files, dict) and all(isinstance(f, dict) and "sha256" in f for f in files.values())
            for files in lists
        )
        return receipt if sound and receipt.keys() >= RECEIPT_KEYS else None

    def up_to_date(self, order: Order) -> Receipt | None:
        """Returns the kit's receipt if it has all that is ordered. The order takes on what the kit has."""
        receipt = self.receipt(order.folder)
        if not receipt or receipt["fingerprint"] != order.fingerprint:
            return None
        order.finished = tuple(receipt.get("documents", ()))
        intact = all(self._is_intact(order.folder, *file) for file in receipt["files"].items())
        return receipt if intact and order.documents == order.finished else None

    def check_writable(self, order: Order) -> None:
        """Refuses, before the kit is made, to replace a file that the batch did not write as it stands."""
        how = PrintOptions(
            **{key: order.printing[key] for key in order.printing.keys() & {"format", "box", "edition"}}
        )
        documents = [*order.documents, *[SECRETS] * ("merchant" in order.documents)]
        names = [ADVENTURE_FILE, *file_names(documents, how, is_bound=True), *[THUMBNAIL] * bool(documents)]
        self._open(order, named_work("adventure", order.title)).check(names)

    def write(self, order: Order, outcome: Outcome) -> Receipt:
        """Writes the kit. A new one is put together out of sight, and arrives by one rename."""
        kit, earlier = self.out / order.folder, self._earlier_files(order)
        files = {
            name: {"sha256": checksum(content), "bytes": len(content)}
            | ({"pages": outcome.pages[name]} if name in outcome.pages else {})
            for name, content in outcome.files.items()
        }
        left = {name: file for name, file in earlier.items() if name not in files}
        is_whole = order.documents == DOCUMENTS
        receipt: Receipt = {"fingerprint": order.fingerprint, "documents": order.documents, "files": files}
        receipt |= {
            "kept": {} if is_whole else left,
            "particulars": outcome.particulars,
            "warnings": outcome.warnings,
        }
        assert outcome.work
        with self._open(order, outcome.work, kit if kit.exists() else self._new / order.folder) as folder:
            for name, content in outcome.files.items():
                folder.add(name, content, is_source=name in outcome.pictures)
            folder.check(outcome.files)
            # If this run is killed in the middle, the next knows both the old files and the new.
            write_whole(folder.path / RECEIPT, json_bytes(receipt | {"fingerprint": "", "kept": earlier}))
            folder.commit(deleting=left if is_whole else ())
        if stale := sorted(
            {"".join(name.partition("/")[:2]) for name in (*receipt["kept"], *folder.outdated())}
        ):
            receipt["warnings"].append(
                f"Its folder still holds {listed(stale)}, made before it last changed."
            )
        write_whole(folder.path / RECEIPT, json_bytes(receipt))
        try:
            folder.path.rename(kit)
        except OSError as error:
            raise unwritable(kit, error) from None
        return receipt

    def tidy(self) -> None:
        """Removes any kit that a kill left half made."""
        shutil.rmtree(self._new, ignore_errors=True)

    def names(self) -> list[str]:
        return sorted(path.parent.name for path in self.out.glob(f"*/{RECEIPT}"))

    def _open(self, order: Order, work: Work, path: Path | None = None) -> OutputFolder:
        known = {file["sha256"] for file in self._files(order)}
        return OutputFolder(path or self.out / order.folder, work, self.force, known)

    def _files(self, order: Order) -> list[dict[str, Any]]:
        """Returns the records of what this batch has written in the kit's folder."""
        receipt, resident = self.receipt(order.folder), work_in(self.out / order.folder / ADVENTURE_FILE)
        if not receipt or not (order.fixed_title or not resident or resident.seed in self._seeds):
            return []
        return [{"name": name} | file for key in ("kept", "files") for name, file in receipt[key].items()]

    def _earlier_files(self, order: Order) -> dict[str, Any]:
        intact = (file for file in self._files(order) if self._is_intact(order.folder, file["name"], file))
        return {file["name"]: {"sha256": file["sha256"]} for file in intact}

    def _is_intact(self, folder: str, name: str, file: dict[str, Any]) -> bool:
        return is_in(self.out / folder, name) and file_checksum(self.out / folder / name) == file["sha256"]


@contextmanager
def open_kit_folders(out: Path, force: bool, seeds: Collection[str]) -> Iterator[KitFolders]:
    with locked(out / STATE_FOLDER, wait=0):
        folders = KitFolders(out, force, seeds)
        folders.tidy()
        try:
            yield folders
        finally:
            folders.tidy()
