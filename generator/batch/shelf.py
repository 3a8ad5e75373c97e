"""The output folder. A kit is put together out of sight and arrives by one rename, with a receipt that says
what it was made from."""

import hashlib
import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from generator.api.saving import ADVENTURE_FILE
from generator.batch.making import Outcome
from generator.batch.orders import Order
from generator.batch.parcels import checksum
from generator.errors import FileError
from generator.files.writing import write_whole

RECEIPT, WORKROOM = ".receipt.json", ".batch"
LISTINGS = ("manifest.json", "shop.csv", "index.html")
RECEIPT_KEYS = {"fingerprint", "files", "particulars", "warnings"}

Receipt = dict[str, Any]


def json_bytes(data: Any) -> bytes:
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def recall(out: Path, name: str) -> dict[str, Any]:
    """What an earlier run noted down. Losing it costs only time."""
    return _read_json(out / WORKROOM / f"{name}.json")


def _read_json(file: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(data := json.loads(file.read_bytes()), dict):
            return data
    return {}


class Shelf:
    def __init__(self, out: Path, force: bool) -> None:
        self.out, self.force = out, force
        self._new, self._old = out / WORKROOM / "new", out / WORKROOM / "old"

    def note(self, name: str, data: dict[str, Any]) -> None:
        write_whole(self.out / WORKROOM / f"{name}.json", json_bytes(dict(sorted(data.items()))))

    def receipt(self, folder: str) -> Receipt | None:
        receipt = _read_json(self.out / folder / RECEIPT)
        files = receipt.get("files")
        sound = isinstance(files, dict) and all(isinstance(f, dict) and "sha256" in f for f in files.values())
        return receipt if sound and receipt.keys() == RECEIPT_KEYS else None

    def up_to_date(self, order: Order) -> Receipt | None:
        receipt = self.receipt(order.folder)
        if not receipt or receipt["fingerprint"] != order.fingerprint:
            return None
        intact = all(self._is_intact(order.folder, name, receipt) for name in receipt["files"])
        return receipt if intact else None

    def guard(self, order: Order) -> None:
        """Refuses to replace a saved adventure that the batch did not write as it stands."""
        saved, receipt = self.out / order.folder / ADVENTURE_FILE, self.receipt(order.folder)
        ours = receipt and self._is_intact(order.folder, ADVENTURE_FILE, receipt)
        if saved.exists() and not ours and not self.force:
            raise FileError(
                "It has been edited, or was not made by a batch.",
                "To keep it, move its folder elsewhere and name it with 'file:'. To lose it, use --force.",
                file=saved,
            )

    def put(self, order: Order, outcome: Outcome) -> Receipt:
        self.guard(order)
        kit, new, old = self.out / order.folder, self._new / order.folder, self._old / order.folder
        files = {
            name: {"sha256": checksum(content), "bytes": len(content)}
            | ({"pages": outcome.pages[name]} if name in outcome.pages else {})
            for name, content in outcome.files.items()
        }
        receipt = {"fingerprint": order.fingerprint, "files": files}
        receipt |= {"particulars": outcome.particulars, "warnings": outcome.warnings}
        try:
            self._copy_others(order.folder, new)
            for name, content in (outcome.files | {RECEIPT: json_bytes(receipt)}).items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).unlink(missing_ok=True)
                (new / name).write_bytes(content)
            if kit.is_dir():
                self._old.mkdir(exist_ok=True)
                kit.rename(old)
            new.rename(kit)
        except OSError as error:
            remedy = "Close its files in other programs, or free some space."
            raise FileError(f"It cannot be written: {error.strerror}.", remedy, file=kit) from None
        finally:
            self.tidy()
        return receipt

    def tidy(self) -> None:
        """A kit that a kill caught between its two renames is put back."""
        with suppress(OSError):
            for old in self._old.iterdir() if self._old.is_dir() else ():
                if not (self.out / old.name).exists():
                    old.rename(self.out / old.name)
            shutil.rmtree(self._old, ignore_errors=True)
        shutil.rmtree(self._new, ignore_errors=True)

    def kits(self) -> list[str]:
        return sorted(path.parent.name for path in self.out.glob(f"*/{RECEIPT}"))

    def _copy_others(self, folder: str, new: Path) -> None:
        """Files that the user has put into a kit stay in it."""
        kit, ours = self.out / folder, (self.receipt(folder) or {}).get("files", {})
        for path in kit.rglob("*"):
            name = path.relative_to(kit).as_posix()
            if name not in ours and (path.is_file() or path.is_symlink()):
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, new / name, follow_symlinks=False)

    def _is_intact(self, folder: str, name: str, receipt: Receipt) -> bool:
        try:
            with (self.out / folder / name).open("rb") as file:
                return bool(
                    hashlib.file_digest(file, "sha256").hexdigest() == receipt["files"][name]["sha256"]
                )
        except (OSError, KeyError):
            return False


@contextmanager
def open_shelf(out: Path, force: bool) -> Iterator[Shelf]:
    for file in (out / name for name in LISTINGS if not force and not (out / WORKROOM).exists()):
        if file.exists():
            raise FileError("A batch would replace it.", "Choose another --out, or use --force.", file=file)
    try:
        (out / WORKROOM).mkdir(parents=True, exist_ok=True)
        lock = (out / WORKROOM / "lock").open("ab")
    except OSError as error:
        raise FileError(
            f"It cannot be written: {error.strerror}.", "Choose another --out.", file=out
        ) from None
    with lock:
        try:
            _hold(lock)
        except (BlockingIOError, PermissionError):
            raise FileError(
                "Another batch is writing here.", "Wait, or choose another --out.", file=out
            ) from None
        except OSError:
            pass  # some network disks have no locks
        shelf = Shelf(out, force)
        shelf.tidy()
        yield shelf


def _hold(lock: IO[bytes]) -> None:
    """The system lets go when the process ends, so a kill leaves no stale lock."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
