# The colours of each map style. A colour that is left out is white.
# rock: `hatched`, or `solid` to fill it with ink.  strokes: hatching strokes to a patch.
# A style also needs a file of its name in templates/styles, for the type and rules of its pages.
classic:
  ink: "#1a1715"
  accent: "#8c211c"
  solid: "#1a1715"   # filled black details
  spot: "#8c211c"    # number discs
  tint: "#efe9de"    # wood and cloth
  shadow: "#e7e4df"
  shade: "#b9b2a9"
  deep: "#57514c"
  grid: "#a39d96"
  hatch: "#4a4541"
  water: "#d3e4ee"
  foul: "#d5dcb8"
  fire: "#f2b77c"
  flow: "#1f6396"    # the line of what runs through the place
  zones: ["#e8f0e0", "#fffcec", "#f2d9d2"]   # a tint for each in turn; they differ in greyscale too
  colourful: true
ink-saver:
  ink: "#575757"
  accent: "#575757"
  grid: "#bdbdbd"
  hatch: "#a0a0a0"
  strokes: 3
  reach: 0.6
  weight: 0.62
blue:
  ink: "#2263a5"
  accent: "#17497d"
  solid: "#2263a5"
  spot: "#17497d"
  tint: "#e6f0f9"
  shade: "#a9c8e5"
  deep: "#5d94c8"
  grid: "#7fadd8"
  hatch: "#2263a5"
  water: "#cfe3f5"
  foul: "#b9d2e6"
  fire: "#dbe9f6"
  zones: ["#dbe9f7", "#ffffff", "#bdd7ef"]
  rock: solid
