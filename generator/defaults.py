"""What an option is when it is not given, for the command line and the API alike.

It imports nothing, so that `--help` can show these at once."""

SYSTEM = "dungeon-bash"
DIFFICULTY = "normal"
ROOMS = 15

PAPER = "letter"
STYLE = "classic"
EDITION = "home"
CARD_SIZE = "poker"
BACKS = "long-edge"
CARD_THICKNESS = "0.32mm"
INK_LIMIT = 240  # per cent

PIXELS = 70  # to a square of a map
SQUARE = "inch"
FIGURES = "standees"

TIMEOUT = 900  # seconds for each module of a batch

# What preflight asks of a file for the press.
LEAST_BLEED = "3mm"
LEAST_DPI = 300
