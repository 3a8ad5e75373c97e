# Everything that is drawn on a floor, seen from above with its back to the top. A square is 100 units.
#
# A part is:  paint  shape  figures  [^ bottom top [taper]]     The heights are for the cover's view.
#   paints  body tint shade solid water foul fire spot badge leaf blank (filled); line bold mark (strokes)
#   shapes  box x y x y | ring x y r [ry] | poly, blob (rounded), path, wave (rounded) x y x y ...
#           star x y r r n | spokes x y r r n | bars, rungs x y x y n (upright and level lines)
# size is in squares. fit says how a larger or smaller space is filled: stretch (the default), keep (in
# proportion), repeat, or strew (repeat, turned at random). A `long` thing turns to lie along its space.

# Ways. The doorway runs from top to bottom.
door: {parts: [bold path 0 50 100 50, leaf box 14 28 86 72]}
double-door: {size: [2, 1], parts: [bold path 0 50 200 50, leaf box 14 28 100 72, leaf box 100 28 186 72]}
locked: {fit: keep, parts: [spot ring 50 50 20, heavy-mark ring 50 50 3]}
secret: {fit: keep, parts: [blank ring 50 50 33 44, heavy-mark wave 70 28 60 14 34 14 27 39 73 60 67 86 39 86 29 71]}
wall: {parts: [bold path 0 50 100 50]}
one-way: {fit: keep, parts: [heavy-mark path 50 2 50 84, spot poly 30 76 70 76 50 108]}
trapped: {fit: keep, parts: [heavy-mark path 22 12 78 88, heavy-mark path 78 12 22 88]}
portcullis: {fit: repeat, parts: [line path 0 50 100 50, solid ring 19 50 7, solid ring 50 50 7, solid ring 81 50 7]}
opening: {parts: [solid box 0 38 22 62, solid box 78 38 100 62]}
shaft: {fit: keep, parts: [body ring 50 50 42, shade ring 50 50 30, solid ring 54 54 17]}
portal: {fit: keep, parts: [badge star 50 50 47 34 10, mark wave 50 50 60 44 60 64 36 64 34 34 62 26 74 50]}
flight: {parts: [bold rungs 8 12 92 88 7]}
ladder-up: {size: [1, 2], parts: [body box 26 14 74 186, line rungs 26 30 74 170 7, bold bars 26 10 74 190 2]}
ladder-down:
  size: [1, 2]
  parts: [deep box 6 70 94 196, body box 26 24 74 176, line rungs 26 38 74 162 6, bold bars 26 18 74 176 2]
way-in: {fit: keep, parts: [spot poly 18 22 50 36 82 22 50 82]}

# Traps
pit-trap: {parts: [badge box 12 12 88 88, spot poly 12 12 88 12 50 50, spot poly 12 88 88 88 50 50]}
blade-trap: {fit: keep, parts: [badge box 12 12 88 88, spot star 50 50 32 19 8, blank ring 50 50 8]}
dart-trap: {fit: keep, parts: [badge box 12 12 88 88, heavy-mark path 26 74 60 40, spot poly 77 23 68 54 46 32]}
falling-trap: {fit: keep, parts: [badge box 12 12 88 88, spot poly 39 24 61 24 61 48 75 48 50 78 25 48 39 48]}
gas-trap: {fit: keep, parts: [badge box 12 12 88 88, spot ring 38 61 13, spot ring 65 45 10, spot ring 43 31 7]}
flood-trap:
  fit: keep
  parts: [badge box 12 12 88 88, heavy-mark wave 23 44 36 22 62 54 77 32, heavy-mark wave 23 70 36 48 62 80 77 58]
spike-trap:
  fit: keep
  parts: [badge box 12 12 88 88, spot poly 21 76 30 38 39 76, spot poly 41 76 50 22 59 76, spot poly 61 76 70 38 79 76]
saw-trap:
  fit: keep
  parts: [badge box 12 12 88 88, heavy-mark path 12 70 88 70, spot poly 22 70 16 54 28 56 27 37 39 45 47 24 55 41 70 30 69 49 84 47 78 70,
    blank ring 50 62 6]
magic-trap: {fit: keep, parts: [badge box 12 12 88 88, spot star 50 50 33 10 4]}

# Lights keep to an edge of their square, which something else may share.
candle: {fit: keep, parts: [line spokes 24 24 14 22 8, fire ring 24 24 8 ^ 0 45 0.4]}
lantern: {fit: keep, parts: [line spokes 26 26 17 25 4, body star 26 26 17 12 4 ^ 60 85, fire ring 26 26 7 ^ 85 100 0.2]}
torch: {fit: keep, parts: [solid box 44 0 56 20 ^ 50 75, fire star 50 28 21 10 7 ^ 75 115 0.1]}

# Furniture
altar:
  size: [2, 1]
  long: true
  parts: [body box 14 12 186 88 ^ 0 12, body box 28 22 172 78 ^ 12 60, tint box 72 22 128 88, solid star 100 52 20 7 4,
    solid ring 48 50 6, solid ring 152 50 6]
anvil:
  fit: keep
  parts: [tint ring 50 52 35 ^ 0 25, solid poly 6 50 34 35 44 39 70 39 74 34 90 34 90 66 74 66 70 61 44 61 34 65 ^ 35 55]
barrel: {fit: strew, parts: [tint ring 50 50 37 ^ 0 70, body ring 50 50 27, line path 40 25 40 75, line path 60 25 60 75]}
bed:
  size: [1, 2]
  long: true
  parts: [body box 12 10 88 188 ^ 0 30, body blob 22 20 50 17 78 20 80 52 50 54 20 52, tint box 12 62 88 188,
    body box 12 62 88 82, line wave 30 120 50 132 70 165]
bedroll:
  size: [1, 2]
  long: true
  parts: [tint blob 20 30 80 30 82 100 82 176 76 184 24 184 18 176 18 100, body box 14 18 86 48 ^ 0 18, line bars 32 18 68 48 2,
    line path 20 70 55 70 81 100]
bell:
  fit: keep
  parts: [body ring 50 50 38 ^ 40 105 0.45, tint ring 50 50 23, tint box 2 43 98 57 ^ 105 118, solid ring 50 50 8]
bench: {size: [2, 1], long: true, parts: [body box 26 26 40 74 ^ 0 20, body box 160 26 174 74 ^ 0 20, tint box 10 32 190 68 ^ 20 30,
    line path 10 50 190 50]}
boat:
  size: [1, 2]
  long: true
  parts: [tint blob 50 198 50 198 4 130 12 14 18 8 82 8 88 14 96 130 ^ 0 30, body blob 50 178 50 178 18 126 24 24 26 20 74 20 76 24 82 126,
    tint box 19 56 81 72, tint box 21 108 79 124, bold path 34 30 64 150]
bones:
  fit: strew
  parts: [body poly 16 76 12 84 21 91 26 83 72 66 82 70 86 60 77 53 70 58 23 75, body poly 60 22 68 15 74 24 84 76 90 84 80 89 76 78 66 28,
    body box 25 42 43 57, body ring 34 32 19 17, solid ring 27 35 3, solid ring 41 35 3]
bookshelf:
  fit: repeat
  parts: [tint box 3 6 97 52 ^ 0 110, body box 10 12 26 44, solid box 28 12 38 38, body box 40 12 56 46, body box 56 12 68 38,
    shade poly 70 14 82 11 91 42 79 45]
brazier: {fit: keep, parts: [bold spokes 50 50 20 43 3, body ring 50 50 32 ^ 25 45, fire star 50 50 24 11 7 ^ 45 100 0.05]}
cage:
  parts: [body box 10 10 90 90 ^ 0 8, line bars 26 10 74 90 4, line rungs 10 10 90 90 3, solid ring 10 10 5 ^ 0 90, solid ring 90 10 5 ^ 0 90,
    solid ring 10 90 5 ^ 0 90, solid ring 90 90 5 ^ 0 90, line bars 10 10 90 90 6]
campfire:
  fit: keep
  parts: [shade star 50 50 42 34 9, body ring 50 50 29, bold spokes 50 50 5 36 6, fire star 50 50 23 11 6 ^ 0 60 0.05]
cart:
  size: [1, 2]
  long: true
  parts: [solid box 4 46 13 108 ^ 0 50, bold path 32 130 36 192, bold path 68 130 64 192, tint box 18 12 82 140 ^ 25 55, body box 26 20 74 132,
    line bars 42 20 58 132 2, solid box 87 46 96 108 ^ 0 50]
cauldron:
  fit: keep
  parts: [body ring 13 50 10, body ring 87 50 10, solid ring 50 50 35 ^ 0 50, foul ring 50 50 27, line ring 42 44 7, line ring 60 58 4]
chains:
  fit: repeat
  parts: [solid box 38 0 62 10, line ring 40 20 8 12, line ring 31 39 8 12, body ring 26 66 15, line ring 26 66 8, line ring 60 20 8 12,
    line ring 69 39 8 12, body ring 74 66 15, line ring 74 66 8]
chair: {fit: repeat, parts: [tint box 24 20 76 33 ^ 0 70, body poly 28 33 72 33 75 76 25 76 ^ 0 30]}
chest:
  fit: keep
  parts: [tint box 12 22 88 72 ^ 0 42, solid box 26 22 32 72, solid box 68 22 74 72, line path 12 38 88 38, body box 42 63 58 80]
circle: {fit: keep, parts: [line ring 50 50 46, line ring 50 50 38, line spokes 50 50 38 46 18, line star 50 50 38 17 7,
    line ring 50 50 17, solid ring 50 50 3]}
coffin:
  size: [1, 2]
  long: true
  parts: [tint poly 34 12 66 12 86 58 68 188 32 188 14 58 ^ 0 35, bold path 50 42 50 120, bold path 34 64 66 64]
crate: {fit: strew, parts: [tint box 13 13 87 87 ^ 0 62, body box 23 23 77 77, line path 23 23 77 77, line path 77 23 23 77]}
crystal:
  fit: strew
  parts: [water poly 44 66 14 50 8 24 34 32 ^ 0 60 0.2, water poly 48 72 36 30 54 6 68 32 ^ 0 110 0.1, line path 54 6 50 68,
    water poly 50 72 68 44 93 42 82 68 ^ 0 50 0.2, body poly 48 64 62 78 50 92 32 80 ^ 0 30 0.2]
dais: {parts: [body box 4 4 96 96 ^ 0 10, body box 12 12 88 88 ^ 10 20, line box 20 20 80 80]}
desk:
  size: [2, 1]
  long: true
  parts: [tint box 14 8 186 66 ^ 0 48, body poly 70 18 116 14 120 54 74 58, line rungs 82 28 108 44 2, solid ring 148 28 7,
    line path 148 28 168 50, body ring 100 82 20 14 ^ 0 28]
dummy:
  fit: keep
  parts: [line ring 50 50 34, tint box 4 44 96 56 ^ 66 76, tint ring 50 50 24 18 ^ 25 85, body ring 50 50 12 ^ 85 110, line spokes 50 50 0 12 4]
forge:
  parts: [shade box 8 4 92 70 ^ 0 55, solid box 20 14 80 58, fire star 50 36 22 11 8 ^ 55 95 0.1, tint poly 50 66 70 88 50 97 30 88 ^ 15 35]
fountain:
  fit: keep
  parts: [body star 50 50 47 47 4 ^ 0 28, water ring 50 50 36, line spokes 50 50 19 29 8, body ring 50 50 12 ^ 28 80, water ring 50 50 5 ^ 80 115 0.2]
fungus:
  fit: strew
  parts: [tint ring 36 36 26 ^ 40 65 0.35, solid ring 28 30 3, solid ring 44 28 3, solid ring 37 47 3, tint ring 73 64 18 ^ 22 42 0.35,
    solid ring 73 64 3, body ring 36 78 11 ^ 8 22 0.35]
grate: {parts: [shade box 15 15 85 85, body box 23 23 77 77, line bars 36 23 64 77 3, line rungs 23 36 77 64 3]}
hearth:
  parts: [shade poly 4 2 96 2 96 62 78 62 72 20 28 20 22 62 4 62 ^ 0 90, line path 22 62 22 76 78 76 78 62, fire star 50 46 22 10 7 ^ 0 55 0.1]
ladder: {long: true, parts: [bold bars 28 6 72 94 2, line rungs 28 18 72 82 5]}
latrine: {fit: repeat, parts: [tint box 5 6 95 70 ^ 0 35, body ring 50 38 25 22, solid ring 50 38 15 13]}
lectern:
  fit: keep
  parts: [tint box 40 40 60 86 ^ 0 60, tint poly 14 20 86 20 80 70 20 70 ^ 60 70, body poly 24 27 50 32 76 27 74 60 50 65 26 60, line path 50 32 50 65]
lever: {fit: keep, parts: [body box 26 4 74 36 ^ 0 50, solid box 44 10 56 30, bold path 50 22 66 66, solid ring 68 72 10]}
machine:
  parts: [tint box 6 6 94 94 ^ 0 40, body star 38 40 29 21 10 ^ 40 58, line ring 38 40 12, solid ring 38 40 4, shade star 72 71 19 13 7 ^ 40 70,
    solid ring 72 71 4]
mirror: {parts: [tint box 8 4 92 18 ^ 0 115, water poly 16 18 84 18 76 38 24 38, line path 38 34 48 22, line path 54 34 64 22]}
mural: {fit: repeat, parts: [body box 0 6 100 32, line path 0 32 17 6 33 32 50 6 67 32 83 6 100 32]}
nest:
  fit: keep
  parts: [tint star 50 50 46 34 15, line star 50 50 36 27 11, body ring 50 50 23, body ring 43 47 8 11 ^ 0 18 0.5, body ring 59 55 10 8 ^ 0 18 0.5]
niche: {fit: repeat, parts: [shade poly 10 2 90 2 90 46 76 46 72 22 50 12 28 22 24 46 10 46 ^ 0 95, body ring 50 36 11 ^ 0 50]}
pillar: {fit: keep, parts: [body box 16 16 84 84 ^ 0 16, shade ring 50 50 27 ^ 16 165]}
plant:
  fit: strew
  parts: [foul star 50 50 44 17 7 ^ 0 25 0.8, foul star 50 50 27 10 5 ^ 25 65 0.4, solid ring 50 50 3]
plinth: {fit: keep, parts: [body box 18 18 82 82 ^ 0 12, body box 31 31 69 69 ^ 12 70, solid star 50 50 11 8 2]}
rack:
  size: [1, 2]
  long: true
  parts: [tint box 18 14 82 186 ^ 0 35, body box 29 40 71 160, line rungs 29 64 71 136 4, shade box 6 22 94 38 ^ 35 50, shade box 6 162 94 178 ^ 35 50,
    line bars 40 38 60 162 2]
rug: {parts: [line bars 14 4 86 96 11, tint box 10 10 90 90, line box 18 18 82 82, body poly 50 26 74 50 50 74 26 50, shade poly 50 40 60 50 50 60 40 50]}
sacks:
  fit: strew
  parts: [tint blob 6 16 44 6 56 50 10 56 ^ 0 35 0.6, tint blob 54 16 96 22 92 66 50 58 ^ 0 35 0.6, tint blob 16 54 66 48 72 94 16 96 ^ 0 40 0.6,
    line spokes 29 30 0 9 5, line spokes 74 39 0 9 5, line spokes 42 73 0 9 5]
sarcophagus:
  size: [1, 2]
  long: true
  parts: [body box 8 8 92 192 ^ 0 50, tint poly 26 66 74 66 68 120 61 176 39 176 32 120, tint ring 50 44 17 19, line path 30 80 62 104, line path 70 80 38 104]
shelves: {fit: repeat, parts: [tint box 3 6 97 52 ^ 0 95, body ring 22 29 11, body box 41 17 62 41, body ring 79 29 9]}
shrine:
  fit: keep
  parts: [body star 50 50 45 37 8 ^ 0 14, tint ring 50 50 31 ^ 14 55,
    spot poly 43 27 57 27 57 43 73 43 73 57 57 57 57 73 43 73 43 57 27 57 27 43 43 43 ^ 55 62]
stalagmite:
  fit: strew
  parts: [body poly 14 36 34 12 62 16 74 42 60 68 26 66 ^ 0 130 0.08, shade poly 32 34 48 27 57 42 44 53, solid ring 45 40 3,
    body poly 62 72 78 60 92 74 82 91 66 88 ^ 0 55 0.1, solid ring 77 76 2]
statue: {fit: keep, figure: statue-figure, parts: [body ring 50 50 39 ^ 0 30, solid star 50 50 31 12 5]}
table:
  size: [2, 1]
  long: true
  parts: [solid box 22 22 32 32 ^ 0 36, solid box 168 22 178 32 ^ 0 36, solid box 22 68 32 78 ^ 0 36, solid box 168 68 178 78 ^ 0 36,
    tint box 14 14 186 86 ^ 36 46, line rungs 14 38 186 62 2]
tapestry:
  fit: repeat
  parts: [shade poly 2 8 98 8 98 24 86 34 74 24 62 34 50 24 38 34 26 24 14 34 2 24 ^ 15 105, bold path 0 9 100 9]
throne:
  fit: keep
  parts: [solid poly 14 30 14 6 32 16 50 3 68 16 86 6 86 30 ^ 0 115, body box 14 30 28 84 ^ 0 52, tint box 28 30 72 78 ^ 0 35, body box 72 30 86 84 ^ 0 52]
trough: {size: [2, 1], long: true, parts: [tint box 12 22 188 78 ^ 0 32, water box 24 33 176 67, line wave 60 50 76 42 96 58 116 42 136 50]}
urn: {fit: repeat, parts: [line ring 20 50 9, line ring 80 50 9, tint ring 50 50 27 ^ 0 45, body ring 50 50 16 ^ 45 62, solid ring 50 50 8]}
vat: {fit: keep, parts: [tint ring 50 50 45 ^ 0 65, line spokes 50 50 35 45 14, foul ring 50 50 35, line wave 32 52 40 32 66 38 64 64 46 60]}
weapon-rack:
  fit: repeat
  parts: [tint box 4 14 96 30 ^ 0 70, line bars 22 4 78 60 3, solid poly 15 54 29 54 22 80, solid poly 50 42 65 36 65 64 50 56, solid poly 73 36 83 36 78 82]
web: {parts: [line spokes 50 50 0 49 8, line star 50 50 42 33 8, line star 50 50 27 21 8, line star 50 50 13 10 8]}
well:
  fit: keep
  parts: [body ring 50 50 43 ^ 0 42, line spokes 50 50 29 43 10, water ring 50 50 29, tint box 3 45 97 55 ^ 80 90]
winch:
  parts: [solid box 10 24 19 76 ^ 0 60, tint box 19 34 81 66 ^ 25 55, line bars 32 34 68 66 5, solid box 81 24 90 76 ^ 0 60, line path 50 34 50 2,
    bold path 90 50 97 50 97 84]
workbench:
  size: [2, 1]
  long: true
  parts: [tint box 10 10 190 76 ^ 0 48, bold path 36 58 66 32, solid poly 56 22 64 17 80 37 72 43, body poly 100 28 164 34 164 54 100 40,
    solid box 140 72 168 88]

# Ground. Water, lava, ice and chasms are drawn to fit their shores.
bridge: {fit: lengthen, parts: [tint box 8 -12.5 92 112.5, line rungs 8 12.5 92 87.5 4, bold bars 8 -12.5 92 112.5 2]}
beam: {fit: lengthen, parts: [tint box 36 -14 64 114, line path 47 10 47 50, line path 54 55 54 90]}
rubble:
  fit: strew
  parts: [body poly 14 24 28 12 42 22 36 38 20 38 ^ 0 14 0.7, body poly 60 58 76 52 85 66 72 79 59 72 ^ 0 12 0.7, body poly 24 70 34 66 37 78 27 81,
    line poly 66 22 74 19 76 28 68 30]
dense-rubble:
  fit: strew
  parts: [shade poly 4 22 26 4 52 14 48 42 16 48 ^ 0 32 0.6, body poly 54 12 80 6 95 30 76 46 56 38 ^ 0 22 0.6, body poly 6 62 28 52 42 72 28 94 10 86 ^ 0 20 0.6,
    shade poly 48 60 74 50 96 68 84 94 54 90 ^ 0 28 0.6, body poly 36 42 54 36 62 54 44 62 ^ 0 18 0.6]
trash:
  fit: strew
  parts: [tint poly 10 30 50 12 54 22 14 40, line wave 56 40 70 24 74 48 90 36, tint blob 16 62 44 54 48 86 30 76 12 88, line path 58 66 86 84,
    line path 64 86 78 62]
flagstones:
  fit: strew
  parts: [line poly 8 10 54 7 50 44 10 48, line poly 62 10 92 12 90 56 58 52, line poly 12 57 48 54 52 92 8 90, line path 60 90 70 76 68 68 90 64]
slope: {fit: repeat, parts: [line path 22 22 50 44 78 22, line path 22 54 50 76 78 54]}
fire:
  fit: repeat
  parts: [fire poly 34 94 14 76 10 52 22 30 30 50 36 26 55 10 58 30 68 40 80 22 91 54 87 78 66 94,
    fire star 36 70 15 8 5 ^ 0 60 0.05, fire star 66 68 15 8 5 ^ 0 75 0.05, spot star 51 66 17 8 6 ^ 0 105 0.05]
on-deep-water: {parts: [line wave 16 42 30 24 46 52 62 24 78 48 86 38, line wave 16 54 30 36 46 64 62 36 78 60 86 50,
    line wave 16 66 30 48 46 76 62 48 78 72 86 62]}
on-water: {parts: [line wave 18 54 30 38 46 64 62 38 78 58 86 50]}
on-foul-water: {parts: [line ring 42 46 9, line ring 61 58 5]}
on-lava: {parts: [spot poly 22 48 40 32 62 36 76 52 56 56 44 68, mark path 66 70 82 66]}
on-ice: {parts: [line path 26 66 58 30, line path 46 68 70 42]}
