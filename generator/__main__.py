"""The `delvepress` program."""

import sys

from generator.program import as_program


def run() -> None:
    with as_program():
        try:
            from generator.cli import main

            main()
        except KeyboardInterrupt:  # before the command line could answer it
            print("Stopped.", file=sys.stderr)
            sys.exit(130)


if __name__ == "__main__":
    run()
