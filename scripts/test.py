"""Sets everything up and runs every check. Arguments go to pytest, and skip the other checks."""

import os
import subprocess
import sys

from environment import ROOT, prepare

CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def main() -> int:
    tools = prepare("[dev,cluster]").parent
    commands = (
        [["pytest", *sys.argv[1:]]]
        if sys.argv[1:]
        else [*CHECKS, ["pytest", "-q", "-n", "auto", "--dist", "loadfile"]]
    )
    # The tests start many processes, and each would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for tool, *arguments in commands:
        print(f"\n== {tool} {' '.join(arguments)}", flush=True)
        if subprocess.call([str(tools / tool), *arguments], cwd=ROOT):
            failed.append(tool)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks pass.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
