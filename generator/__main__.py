"""The `delvepress` program."""

from generator.program import take_over


def run() -> None:
    take_over()
    from generator.cli import main

    main()


if __name__ == "__main__":
    run()
