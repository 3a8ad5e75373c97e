# Our own symbols and icons. After a change, run scripts/build_symbols.py to remake DelvepressSymbols.ttf.
#
# A glyph is drawn on a square of 100 units, y down, with the baseline at 85. Its steps apply in order:
# `add` inks an SVG path and `cut` erases one. The path is filled, unless `pen` gives the width of a round
# pen to trace it with (so a lone M is a dot). `mirror` repeats the step about x = 50, and `turns` repeats it
# round the centre. `lean` turns the finished glyph clockwise, in degrees. `width` defaults to 100.

space: {code: "0020", width: 22, steps: []}

star:
  code: "2605"
  width: 88
  steps: [{add: &star M44 12 L53.5 39.5 L83 40 L59.5 57.5 L68 85.5 L44 69 L20 85.5 L28.5 57.5 L5 40 L34.5 39.5 Z}]
open-star: {code: "2606", width: 88, steps: [{add: *star, pen: 4.5}]}
box:
  code: "2610"
  width: 84
  steps: [{add: M6 17 H78 V89 H6 Z}, {cut: M11 22 H73 V84 H11 Z}]
ticked-box:
  code: "2611"
  width: 84
  steps: [{add: M6 17 H78 V89 H6 Z}, {cut: M11 22 H73 V84 H11 Z}, {add: M23 55 L37 71 L62 34, pen: 9}]
disc: {code: "25CF", width: 72, steps: [{add: M36 54, pen: 60}]}
ring: {code: "25CB", width: 72, steps: [{add: M36 54, pen: 60}, {cut: M36 54, pen: 50}]}
diamond: {code: "25C6", width: 68, steps: [{add: M34 24 L63 54 L34 84 L5 54 Z}]}
arrow-right: {code: "2192", steps: [{add: M8 51 H64 L58 34 L94 54.5 L58 75 L64 58 H8 Z}]}
arrow-left: {code: "2190", steps: [{add: M92 51 H36 L42 34 L6 54.5 L42 75 L36 58 H92 Z}]}
arrow-down: {code: "2193", width: 60, steps: [{add: M26.5 14 V62 L10 56 L30 92 L50 56 L33.5 62 V14 Z}]}
pointer-right: {code: "25B6", width: 66, steps: [{add: M8 26 L60 54 L8 82 Z}]}
pointer-down: {code: "25BC", width: 68, steps: [{add: M6 29 H62 L34 81 Z}]}
scissors:
  code: "2702"
  steps:
    - {add: M19 34 M19 72, pen: 29}
    - {add: M26 38 L60 48 Q82 58 97 76 L50 57 L24 44 Z M26 68 L60 58 Q82 48 97 30 L50 49 L24 62 Z}
    - {cut: M19 34 M19 72, pen: 16}

# Kinds of card

fight:  # crossed swords
  code: E000
  steps:
    - {add: M5 5 L21 8 L73 63 L63 73 L8 21 Z, mirror: yes}
    - {cut: M17 17 L40 40, pen: 2.2, mirror: yes}
    - {add: M57 81 Q73 73 81 57 M70 70 L86 86, pen: 7.5, mirror: yes}
    - {add: M89 89, pen: 13, mirror: yes}
trap:  # sprung jaws
  code: E001
  steps:
    - {add: M46 80 C14 76 2 46 12 10 L22 12 L40 17 L21 27 L41 36 L21 43 L43 53 L26 59 L46 69 Z, mirror: yes}
    - {add: M10 91 H90, pen: 8}
    - {cut: M50 78, pen: 27}
    - {add: M50 78, pen: 21}
    - {cut: M50 78, pen: 7}
npc:  # a hooded stranger
  code: E002
  steps:
    - {add: M51 3 C30 12 20 32 21 56 L30 66 C16 70 8 80 6 96 H51 Z, mirror: yes}
    - {cut: M50 23 C38 27 32 38 32 48 C34 58 42 65 50 69 Z, mirror: yes}
    - {add: M42.5 45, pen: 6.5, mirror: yes}
    - {cut: M30 66 L50 80 V98, pen: 3, mirror: yes}
    - {cut: M50 80, pen: 11}
treasure:  # a chest
  code: E003
  steps:
    - {add: M6 45 C6 24 14 15 28 15 H72 C86 15 94 24 94 45 Z M6 50 H94 V88 H6 Z}
    - {cut: M24 10 V92, pen: 3.5, mirror: yes}
    - {cut: M36 34 H64 V62 L50 73 L36 62 Z}
    - {add: M40 38 H60 V60 L50 68 L40 60 Z}
    - {cut: M50 48, pen: 8.5}
    - {cut: M50 48 V58, pen: 4}
    - {cut: M14.5 36 M14.5 60 M14.5 78, pen: 4.5, mirror: yes}
room:  # an arched door
  code: E004
  steps:
    - {add: M10 95 V45 A40 40 0 0 1 90 45 V95 Z}
    - {cut: M23 96 V45 A27 27 0 0 1 77 45 V96 Z}
    - {cut: M8 78 H24 M8 60 H24 M8 42 H24 M18 19 L30 29 M40 4 L44 20, pen: 2.6, mirror: yes}
    - {add: M27 95 V45 A23 23 0 0 1 73 45 V95 Z}
    - {cut: M42 20 V96 M58 20 V96, pen: 2}
    - {cut: M65.5 63, pen: 8}
passage:  # a torch
  code: E005
  lean: 14
  steps:
    - {add: M52 0 C54 14 72 20 70 36 C69 45 63 49 60 50 H40 C30 45 27 32 36 18 C37 24 40 26 42 27 C41 16 45 7 52 0 Z}
    - {cut: M51 29 C54 36 60 39 57 46 L54 51 H46 C40 44 47 38 51 29 Z}
    - {add: M31 54 H69 L63 66 H37 Z M41 69 H59 L54 99 H46 Z}
quest:  # a banner
  code: E006
  steps:
    - {add: M12 13 H88, pen: 7}
    - {add: M50 8, pen: 13}
    - {add: M21 20 H79 V97 L50 79 L21 97 Z}
    - {cut: M50 28 L55 42.5 L70 43 L58 52 L62.5 66.5 L50 58 L37.5 66.5 L42 52 L30 43 L45 42.5 Z}
wanderer:  # footprints
  code: E007
  lean: 12
  steps:
    - {add: M30 24 C44 24 47 46 41 69 L22 71 C12 50 16 24 30 24 Z M23 76 L41 74 C46 100 23 104 23 76 Z}
    - {add: M70 3 C56 3 53 25 59 48 L78 50 C88 29 84 3 70 3 Z M77 55 L59 53 C54 79 77 83 77 55 Z}
rules:  # an open book
  code: E008
  steps:
    - {add: M47.5 24 C38 14 24 12 12 15 V73 C24 70 38 72 47.5 80 Z, mirror: yes}
    - {add: M4.5 24 V82 C24 77 40 80 50 87, pen: 5, mirror: yes}
    - {cut: M20 29 Q31 28 40 33 M20 42 Q31 41 40 46 M20 55 Q31 54 40 59, pen: 3.4, mirror: yes}
search:  # a lens
  code: E009
  steps:
    - {add: M40 40, pen: 72}
    - {add: M60 60 L72 72, pen: 9}
    - {add: M74 74 L89 89, pen: 16}
    - {cut: M40 40, pen: 54}
    - {add: M22 40 A18 18 0 0 1 40 22, pen: 4.5}
merchant:  # scales
  code: E00A
  steps:
    - {add: M50 12 V86 M20 23 Q36 27 50 19, pen: 6, mirror: yes}
    - {add: M50 10, pen: 13}
    - {add: M4 62 L20 24 L36 62, pen: 2.8, mirror: yes}
    - {add: M1.5 61 H38.5 C35 79 5 79 1.5 61 Z, mirror: yes}
    - {add: M26 95 C28 86 42 87 47 80 H53 C58 87 72 86 74 95 Z}
event:  # an hourglass
  code: E00B
  steps:
    - {add: M19 8 H81 M19 92 H81, pen: 9}
    - {add: M27 10 C25 38 44 42 44 50 C44 58 25 62 27 90, pen: 5, mirror: yes}
    - {add: M36 28 H64 Q60 37 50 44 Q40 37 36 28 Z M33 84 Q38 73 50 66 Q62 73 67 84 Z}
    - {add: M50 44 V68, pen: 2}

# Families of creature

aberration:  # an eye with tentacles
  code: E010
  steps:
    - {add: M50 34, pen: 62}
    - {add: M27 48 C24 66 14 70 9 64 Q7 60 10 55 C-4 60 2 78 16 77 C26 76 34 68 38 58 Z, mirror: yes}
    - {add: M38 58 C40 76 36 88 22 92 C40 100 50 84 49 62 Z, mirror: yes}
    - {cut: M27 35 Q50 8 73 35 Q50 60 27 35 Z}
    - {add: M50 34.5, pen: 21}
    - {cut: M50 26 Q55 34.5 50 43 Q45 34.5 50 26 Z}
animal:  # a paw
  code: E011
  steps:
    - {add: M50 47 C36 47 34 60 25 68 C13 80 24 95 38 91 Q46 88 50 88 Z, mirror: yes}
    - {add: M35 8 C46 10 51 37 39 41 C25 44 21 14 35 8 Z M8 31 C20 31 31 55 20 60 C8 65 -2 39 8 31 Z, mirror: yes}
construct:  # a cog
  code: E012
  steps:
    - {add: M50 50, pen: 72}
    - {add: M40 20 L43 3 H57 L60 20 Z, turns: 8}
    - {cut: M50 50, pen: 42}
    - {add: M50 50, pen: 20}
dragon:  # a horned head
  code: E013
  steps:
    - add: >-
        M98 46 L95 35 L88 37 L70 29 L62 20 L50 18 Q38 8 22 3 Q30 14 37 22 Q22 16 6 18 Q18 26 27 33 L10 41
        L20 47 L5 60 L16 62 L4 79 L14 78 L9 97 H56 C44 86 40 74 46 65 Q56 66 62 69 L84 76 L90 67 L83 68
        L81 61 L76 65 L73 58 L68 61 L57 49 L71 49 L75 55 L79 49 L86 49 L90 57 L93 49 Z
    - {cut: M52 29 Q62 29 67 37 Q56 39 52 29 Z}
    - {cut: M89 41.5, pen: 3.5}
    - {cut: M44 65 Q34 58 35 46, pen: 2.5}
elemental:  # a flame
  code: E014
  steps:
    - add: >-
        M50 2 C52 22 68 26 69 46 Q76 41 77 30 C96 56 88 97 50 97 C14 97 6 64 22 40 Q23 50 30 54
        C24 34 36 12 50 2 Z
    - {cut: M50 52 C52 64 66 68 64 80 C62 93 38 94 36 80 Q35 73 39 68 Q41 73 44 73 Q43 60 50 52 Z}
fey:  # moth wings
  code: E015
  steps:
    - {add: M45 50 C40 28 20 12 3 13 C1 40 14 55 45 53 Z M45 57 C22 55 10 68 17 92 C34 88 44 76 45 57 Z, mirror: yes}
    - {cut: M20 33, pen: 13, mirror: yes}
    - {cut: M29 72, pen: 8, mirror: yes}
    - {add: M50 40 V72, pen: 6}
    - {add: M50 34, pen: 10}
    - {add: M49 32 Q46 16 38 11, pen: 2.6, mirror: yes}
giant:  # a spiked club
  code: E016
  lean: 40
  steps:
    - {add: M50 -4 C34 -4 29 10 32 26 C35 46 44 62 44 100 H50 Z, mirror: yes}
    - {add: M35 6 L20 8 L33 19 Z M33 26 L20 34 L37 39 Z M44 -2 L50 -13 V0 Z, mirror: yes}
    - {add: M50 101, pen: 18}
    - {cut: M50 13 M46 30 M54 43, pen: 6}
    - {cut: M40 75 L60 71 M40 83 L60 79 M40 91 L60 87, pen: 2.4}
humanoid:  # a helm
  code: E017
  steps:
    - {add: M50 4 C26 10 16 26 16 46 L17 70 L11 84 L41 97 V62 L26 55 V43 L45 48 V68 L50 73 Z, mirror: yes}
    - {cut: M14 35 Q34 32 50 38, pen: 2.6, mirror: yes}
    - {cut: M50 13 V30, pen: 2.6}
magical-beast:  # a griffon's head
  code: E018
  steps:
    - add: >-
        M93 62 C103 42 90 30 76 29 C70 18 56 14 42 16 L20 3 L26 22 L8 22 L19 35 C10 48 8 66 5 86 L19 78 L22 96
        L36 83 L46 98 L53 82 L68 91 C61 78 60 68 65 59 L82 59 L85 53 Q92 54 93 62 Z
    - {cut: M75 28 Q73 42 60 49 Q76 48 86 53, pen: 2.8}
    - {cut: M45 29 L66 33 C62 44 49 43 45 29 Z}
    - {add: M57 34, pen: 6}
monstrous-humanoid:  # a bull's head
  code: E019
  steps:
    - {add: M50 26 L34 28 C20 28 14 20 16 4 C-2 20 4 40 27 42 L12 49 Q20 57 30 53 L36 70 C28 80 36 88 50 88 Z, mirror: yes}
    - {cut: M34 47 L46 53 Q37 58 34 47 Z, mirror: yes}
    - {cut: M42.5 76, pen: 6, mirror: yes}
    - {add: M42 86 A8.2 8.2 0 1 0 58 86, pen: 3.4}
ooze:  # a slumping blob
  code: E01A
  steps:
    - add: >-
        M50 20 C24 20 20 44 17 60 C15 72 2 72 3 81 C4 89 16 86 22 86 C28 86 26 96 33 96 C40 96 38 87 46 87
        C56 87 58 92 68 91 C76 90 76 85 84 86 C100 88 100 74 90 70 C76 64 86 20 50 20 Z
    - {cut: M59 56, pen: 15}
    - {cut: M40 68 M68 73, pen: 8}
    - {cut: M30 50 Q32 34 44 31, pen: 4.5}
    - {add: M82 20, pen: 12}
    - {add: M70 8, pen: 7}
outsider:  # a horned mask
  code: E01B
  steps:
    - {add: M50 26 Q42 26 36 29 Q24 20 26 2 C10 16 12 32 23 43 L22 50 L6 44 Q10 60 24 65 C28 80 42 86 50 99 Z, mirror: yes}
    - {cut: M29 47 L46 57 Q31 62 29 47 Z, mirror: yes}
    - {cut: M34 69 L41 72 L44 77 L46 73 H50 V83 Q39 81 34 69 Z, mirror: yes}
plant:  # a leaf
  code: E01C
  lean: 35
  steps:
    - {add: M50 -6 Q40 6 37 18 L30 14 Q26 28 28 40 L20 37 C18 62 32 80 50 84 Z, mirror: yes}
    - {cut: M50 18 V76 M50 70 L33 55 M50 52 L37 39 M50 35 L43 27, pen: 3, mirror: yes}
    - {add: M50 82 Q50 96 46 103, pen: 5.5}
undead:  # a skull
  code: E01D
  steps:
    - {add: M50 5 C24 5 11 22 11 42 Q11 52 15 58 C10 68 18 74 28 74 L30 93 Q40 96 50 96 Z, mirror: yes}
    - {cut: M23 44 C30 40 40 43 44 48 C44 64 20 66 23 44 Z M50 58 L43 73 L50 71 Z, mirror: yes}
    - {cut: M40 83 V98 M50 83 V98, pen: 3, mirror: yes}
vermin:  # a spider
  code: E01E
  steps:
    - {add: M50 65, pen: 35}
    - {add: M50 40, pen: 22}
    - {add: M44 36 L29 23 L33 4 M42 41 L17 35 L7 18 M42 46 L16 52 L5 70 M42 50 L23 71 L28 96, pen: 4.6, mirror: yes}
    - {add: M46 31 L45 24, pen: 3.6, mirror: yes}
    - {cut: M44 57 H56 L51.5 65 L56 74 H44 L48.5 65 Z}
creature:  # claw marks, for any other family
  code: E01F
  steps:
    - {add: M46 5 Q14 32 6 72 Q30 42 46 5 Z M74 5 Q34 44 23 96 Q56 54 74 5 Z M94 24 Q62 54 54 95 Q80 62 94 24 Z}

# Treasure, and the die of a skill check

potion:
  code: E040
  steps:
    - {add: M50 64, pen: 62}
    - {add: M41 20 H59 V42 H41 Z}
    - {add: M38 20 H62, pen: 7}
    - {add: M42 4 H58 L56 14 H44 Z}
    - {cut: M27 56 A25 25 0 0 1 45 40 V26 H55 V40 A25 25 0 0 1 73 56 Z}
    - {cut: M40 70, pen: 8}
    - {cut: M57 79 M61 65, pen: 5}
scroll:
  code: E041
  steps:
    - {add: M22 14 H78 V86 H22 Z}
    - {cut: M0 24 H100 M0 76 H100, pen: 3.5}
    - {add: M16 14 H84 M16 86 H84, pen: 16}
    - {add: M4 14 H96 M4 86 H96, pen: 6}
    - {cut: M32 38 H68 M32 50 H68 M32 62 H56, pen: 4.5}
wand:
  code: E042
  steps:
    - {add: M10 90 L52 48, pen: 9}
    - {add: M10 90 L24 76, pen: 14}
    - {add: M68 4 L75 25 L96 32 L75 39 L68 60 L61 39 L40 32 L61 25 Z}
    - {add: M36 12 M88 62 M90 10, pen: 8}
finger-ring:
  code: E043
  steps:
    - {add: M50 63, pen: 66}
    - {cut: M50 63, pen: 46}
    - {cut: M26 16 L50 45 L74 16 Z}
    - {add: M39 4 H61 L71 16 L50 39 L29 16 Z}
    - {cut: M26 16 H74, pen: 2.5}
shield:
  code: E044
  steps:
    - {add: M50 4 C64 13 76 15 89 15 C91 58 78 82 50 97 C22 82 9 58 11 15 C24 15 36 13 50 4 Z}
    - {cut: M50 15 C60 21 70 23 80 24 C80 34 79 42 78 48 H50 Z M50 48 V86 C35 76 26 65 22 48 Z}
sword:
  code: E045
  lean: 45
  steps:
    - {add: M50 -12 L59 4 V72 H41 V4 Z}
    - {cut: M50 10 V66, pen: 3}
    - {add: M30 76 H70 M50 76 V98, pen: 9}
    - {add: M50 102, pen: 15}
spear:
  code: E058
  lean: 45
  steps:
    - {add: M50 -16 C58 -4 62 8 61 16 L54 28 H46 L39 16 C38 8 42 -4 50 -16 Z}
    - {cut: M50 2 V20, pen: 2.5}
    - {add: M50 28 V110, pen: 7}
    - {add: M43 35 H57, pen: 6}
bow:
  code: E059
  lean: 45
  steps:
    - {add: M0 60 C14 58 20 26 50 26 C80 26 86 58 100 60, pen: 8}
    - {add: M4 62 L50 84 L96 62, pen: 2.8}
    - {add: M50 8 V96, pen: 5}
    - {add: M50 -12 L60 12 H40 Z}
    - {add: M50 90 L42 102 M50 90 L58 102, pen: 4}
gem:
  code: E046
  steps:
    - {add: M26 14 H74 L96 39 L50 92 L4 39 Z}
    - {cut: M0 39 H100 M24 12 L33 39 L50 92 M33 39 L50 12, pen: 3.2, mirror: yes}
check:  # a twenty-sided die
  code: E047
  steps:
    - {add: M50 3 L91 26.5 V73.5 L50 97 L9 73.5 V26.5 Z}
    - {cut: M50 23 L73.4 63.5 M50 23 V0 M50 23 L7 26.5 M50 23 L93 26.5, pen: 3.5, turns: 3}
