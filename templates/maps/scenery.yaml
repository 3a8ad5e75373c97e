# Drawings seen from the front, for covers and title pages. They are written as in symbols.yaml.

# These stand on the bottom of their space.
statue-figure:
  size: [1, 1.6]
  parts: [shade poly 34 42 66 42 80 154 20 154, body poly 36 42 64 42 62 90 70 160 30 160 38 90, line path 42 100 39 158, line path 58 100 61 158,
    body poly 36 40 64 40 76 52 74 78 54 88 52 78 64 70 62 58 38 58 36 70 48 78 46 88 26 78 24 52, body blob 50 0 66 12 66 40 34 40 34 12,
    solid ring 50 27 6 8, solid poly 47 74 53 74 53 140 50 156 47 140, bold path 37 94 63 94]
torchbearer:
  size: [1, 1.6]
  parts: [solid poly 38 112 49 112 44 152 48 158 34 158, solid poly 52 112 62 112 68 152 75 158 60 158, solid poly 56 58 74 66 82 48 87 51 78 76 56 72,
    spot poly 40 52 58 52 64 60 63 90 66 124 44 120 16 130 28 90, solid blob 50 26 61 34 60 56 40 56 34 36, bold path 82 62 88 30,
    fire blob 88 38 74 24 90 -4 90 -4 102 26]
spearman:
  size: [1, 1.6]
  parts: [solid poly 37 108 49 108 42 152 46 158 31 158, solid poly 51 108 63 108 66 152 74 158 58 158,
    solid poly 34 54 64 54 80 78 76 84 63 74 68 116 32 116, solid poly 50 16 62 34 61 52 39 52 38 34, bold path 78 158 82 14, solid poly 82 -6 88 18 76 18,
    spot blob 14 64 14 64 52 64 52 64 52 104 33 122 33 122 14 104]
fire-bowl:
  size: [1, 2]
  parts: [fire blob 50 104 8 84 20 44 20 44 34 62 40 26 58 -4 58 -4 60 40 68 56 82 34 82 34 94 84, spot blob 50 100 28 84 50 44 50 44 72 84,
    body poly 40 108 60 108 56 140 62 184 38 184 44 140, solid poly 8 88 92 88 84 104 64 116 36 116 16 104, body box 24 184 76 200, body box 37 134 63 143]
standing-stone:
  size: [1, 2]
  parts: [body poly 18 200 12 110 26 30 54 8 78 40 88 130 84 200, shade poly 54 8 78 40 88 130 84 200 66 200 68 110,
    heavy-mark path 40 60 40 108, heavy-mark path 40 64 55 76 40 88, heavy-mark path 30 124 42 142 30 160, heavy-mark path 53 124 42 142 53 160]
dead-tree:
  size: [1, 1.2]
  parts: [solid poly 36 120 45 104 43 80 28 62 8 58 0 46 11 55 25 57 18 38 22 22 22 38 33 58 46 68 48 46 38 26 40 6 42 25 52 38 60 20 58 0 64 20 55 48 55 70 70 56
    76 34 90 22 79 36 76 54 100 48 75 60 56 82 56 104 68 120]
bat: {parts: [solid poly 50 46 54 38 56 48 72 36 100 44 84 48 80 58 66 54 50 68 34 54 20 58 16 48 0 44 28 36 44 48 46 38]}
tuft: {parts: [line path 20 100 4 56, line path 38 100 30 26, line path 54 100 60 10, line path 70 100 92 46]}

# Carved over a gate.
skull:
  parts: [body box 33 64 67 94, body blob 50 0 94 14 90 70 64 80 36 80 10 70 6 14, solid ring 34 46 10 11, solid ring 66 46 10 11, solid poly 50 56 56 71 44 71,
    line bars 42 80 58 94 3]
eye: {parts: [body ring 50 50 48, body blob 6 50 6 50 50 12 94 50 94 50 50 88, spot ring 50 50 19, solid ring 50 50 5 14]}
sun: {parts: [body star 50 50 54 32 12, spot ring 50 50 22]}
crown: {parts: [body ring 50 50 48, spot poly 24 70 18 30 38 48 50 20 62 48 82 30 76 70]}

flourish:
  size: [12, 1]
  parts: [solid poly 10 50 440 46 440 54, solid poly 1190 50 760 46 760 54, spot poly 600 6 644 50 600 94 556 50, blank poly 600 30 620 50 600 70 580 50,
    bold wave 548 50 510 50 480 6 436 18 456 44 478 28, bold wave 548 50 510 50 480 94 436 82 456 56 478 72,
    bold wave 652 50 690 50 720 6 764 18 744 44 722 28, bold wave 652 50 690 50 720 94 764 82 744 56 722 72, spot ring 600 50 6, spot ring 400 50 8, spot ring 800 50 8]

# Signs on a route map.
route-secret: {parts: [heavy-mark wave 72 26 62 12 34 12 27 39 73 60 67 88 38 88 28 73]}
route-locked: {parts: [heavy-mark wave 32 46 30 10 70 10 68 46, spot box 20 44 80 88, blank ring 50 64 8]}
route-trapped: {parts: [heavy-mark path 22 22 78 78, heavy-mark path 78 22 22 78]}
route-one-way: {parts: [heavy-mark path 50 6 50 56, spot poly 20 50 80 50 50 98]}
route-way-in: {parts: [spot poly 12 16 50 34 88 16 50 96]}
route-down: {parts: [spot poly 10 20 34 20 34 40 58 40 58 60 84 60 84 82 10 82, mark path 84 8 84 42, mark path 72 30 84 44 96 30]}
route-up: {parts: [spot poly 90 20 66 20 66 40 42 40 42 60 16 60 16 82 90 82, mark path 18 12 18 46, mark path 6 24 18 10 30 24]}
route-goal: {parts: [badge ring 50 50 48, spot star 50 50 43 18 5]}
