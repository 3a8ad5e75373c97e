"""Defaults that both a command and its function show, or that the games or drawings read.

Those of the other rolling and printing options are in `generator.options`."""

DIFFICULTY = "normal"
ROOMS = 15
STYLE = "classic"

PIXELS = 70  # to a square of a map
SQUARE = "inch"
FIGURES = "standees"

TIMEOUT = 900  # seconds for each module of a batch

# What preflight asks of a file for the press.
LEAST_BLEED = "3mm"
LEAST_DPI = 300
