# A style of your own. Print with: --templates THIS-FOLDER --style mine
# The file's name is the style's. Every key may be left out; for more, add styles/mine.css.
based-on: classic          # or ink-saver, or blue
colours:
  ink: "#1b1f1d"           # text and walls
  accent: "#1f5c45"        # headings, room numbers and card bands
  on-accent: "#ffffff"     # text on the accent
  muted: "#525c57"         # running heads and asides
  rule: "#a9b8b0"
  tint: "#ebf2ed"          # behind statistics and table rows
# Files are named from the top of the templates folder.
# logo: logo.png
# fonts:
#   heading: fonts/Title.ttf
#   body:                  # and label, for tables, statistics and cards
#     regular: fonts/Text-Regular.ttf
#     italic: fonts/Text-Italic.ttf
#     bold: fonts/Text-Bold.ttf
#     bold-italic: fonts/Text-BoldItalic.ttf
# map:                     # any key of maps/styles.yaml
#   water: "#cfe3f5"
#   rock: solid
