"""Sets everything up and runs delvepress. With no command, it prints an adventure."""

import subprocess
import sys

from environment import prepare

ABOUT = ("-h", "--help", "--version")


def main() -> int:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ABOUT):
        arguments.insert(0, "adventure")
    try:
        return subprocess.call([str(prepare()), "-m", "generator", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
