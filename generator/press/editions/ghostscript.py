"""Running Ghostscript, which converts to CMYK and measures ink."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from generator.errors import PrintError
from generator.press.libraries import find_ghostscript, ghostscript_command, this_system

LONGEST_RUN = 900  # seconds


def ghostscript() -> str:
    if program := find_ghostscript():
        return program
    raise PrintError(
        "CMYK needs Ghostscript, which is not on the PATH.",
        f"sRGB works without. To install it, run:\n{ghostscript_command(this_system())}",
    )


def run_ghostscript(arguments: Sequence[str], scratch: Path) -> None:
    """Files have fixed names in `scratch`, so that no name of the user's is read as an option."""
    command = [ghostscript(), "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", *arguments]
    environment = {"SOURCE_DATE_EPOCH": "0", **os.environ}  # or it stamps its output with the time
    try:
        done = subprocess.run(
            command,
            cwd=scratch,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LONGEST_RUN,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PrintError(f"Ghostscript did not finish: {error}.", "Run `delvepress doctor`.") from None
    if done.returncode:
        said = " ".join((done.stderr + done.stdout).decode(errors="replace").split())
        raise PrintError(f"Ghostscript failed: {said[:300]}", "Check that it is version 10 or later.")
