# How each kind of area with no floor plan is pictured, on route maps, cards and covers.
# In a plan, - is rock and . is bare floor. A small letter is one prop a square, and a block of capitals is one
# prop over the whole block. The floor must be all of a piece, with no rock enclosed. `walls` is masonry (the
# default), cave or burrow; `bevel` cuts off the corners of masonry.
caves:
  walls: cave
  props: {s: stalagmite, r: rubble, W: water, b: bones}
  plan:
    - "--.s.----..--"
    - "-s...s--.s..-"
    - "-.....-..WWW."
    - "--r......WWW."
    - "----..--.WWW-"
    - "-....--------"
    - "s.b...--.s.--"
    - "..........rs-"
    - "-s.s---s...--"
lake:
  walls: cave
  props: {s: stalagmite, W: water, B: boat, r: rubble}
  plan:
    - "---s.....----"
    - "-s...WWWWWW--"
    - "....WWWWWWWW-"
    - "s.B.WWWWWWWWW"
    - "..B.WWWWWWWWW"
    - "-...WWWWWWWW-"
    - "-r...WWWWW..-"
    - "--..s....s.--"
    - "----...------"
chasm:
  walls: cave
  props: {s: stalagmite, C: chasm, r: rubble, b: bones}
  over: [{kind: bridge, at: [5, 4], size: [3, 1], facing: east}]
  plan:
    - "-----CCC.----"
    - "--s..CCC..s--"
    - "-s...CCC....-"
    - ".....CCC..r.."
    - ".....CCC....."
    - "-.b..CCC...s."
    - "-....CCC..s.-"
    - "---r.CCC..---"
    - "----.CCC-----"
fungus:
  walls: cave
  props: {f: fungus, F: foul-water}
  plan:
    - "---ff.f------"
    - "-ff..fff--ff-"
    - "-f.f...f.f.ff"
    - "ff...FFF...f."
    - "f..f.FFF.f..."
    - "-ff..FFF..ff-"
    - "--f.f....fff-"
    - "---ff.f.f----"
    - "-----fff-----"
crystals:
  walls: cave
  props: {c: crystal, I: ice}
  plan:
    - "-----cc.c----"
    - "---cc...cc---"
    - "-cc...c...c--"
    - "cc..III....cc"
    - "c...III..c..c"
    - "-c..III....c-"
    - "--cc...c.cc--"
    - "---c.c..cc---"
    - "-----cc------"
burrows:
  walls: burrow
  props: {n: nest, b: bones, t: trash}
  plan:
    - "-n.---.n---n."
    - "-..---..--..."
    - "--.---.---.--"
    - "--.........--"
    - "-----.b.-----"
    - "n.---...---t."
    - ".........-..."
    - "-b---.--...n-"
    - "----n.-------"
galleries:
  walls: burrow
  props: {C: cart, r: rubble, p: pillar, b: barrel}
  plan:
    - "-r.---.r---.-"
    - "-..---..---.-"
    - "-..---..--..-"
    - ".p...p...p..."
    - "...CC......b."
    - "---..---..---"
    - "---..---..---"
    - "---.r---..---"
    - "--------r.---"
shaft:
  walls: cave
  props: {C: chasm, w: winch, c: crate, l: ladder, r: rubble}
  plan:
    - "----.....----"
    - "---...w...---"
    - "---..CCC..-c."
    - "c...CCCCC...."
    - "cc..CCCCCl.--"
    - "--..CCCCC.---"
    - "---..CCC..---"
    - "---r......---"
    - "----...r.----"
workshops:
  props: {M: machine, B: workbench, v: vat, c: crate, u: cauldron}
  plan:
    - "BB..v-.BB..--"
    - "....v-.....--"
    - "..........c--"
    - "c...--.MM...."
    - "--.---.MM...v"
    - "--.---......v"
    - "-....---.----"
    - "-.u..--...c--"
    - "-...v--BB.c--"
forge:
  props: {F: forge, a: anvil, L: lava, T: trough, b: barrel}
  plan:
    - "--FF.FF.FF---"
    - "--FF.FF.FF---"
    - "--.........--"
    - "b...a..a....b"
    - "b...........b"
    - "--LLLLL.LLL--"
    - "--LLLLL.LLL--"
    - "--.........--"
    - "----TT..-----"
hall:
  props: {p: pillar, s: statue, R: rug}
  plan:
    - "-----.s.-----"
    - "-...........-"
    - "-.p.p.p.p.p.-"
    - "............."
    - "s.RRRRRRRRR.s"
    - "............."
    - "-.p.p.p.p.p.-"
    - "-...........-"
    - "-----.s.-----"
chambers:
  props: {T: table, c: chair, h: hearth, R: rug, u: urn}
  plan:
    - "..h..-u...---"
    - ".TTc.-.RR.---"
    - ".......RR...."
    - "u...--....-.."
    - "-.---------.."
    - "-.-----------"
    - "....--......-"
    - ".c.....cTTc.-"
    - "u...--.....u-"
cells:
  props: {c: chains, b: bones, g: grate, k: cage}
  plan:
    - "c.-.b-c.-.c--"
    - "..-..-..-..--"
    - "-.--.--.--.--"
    - "...........kk"
    - "..g...g......"
    - "...........k."
    - "-.--.--.--.--"
    - "..-..-..-..--"
    - "b.-.c-..-c.--"
catacombs:
  props: {b: bones, u: urn, C: coffin}
  plan:
    - "-b-u-b---C.C-"
    - "-.-.-.---C.C-"
    - "............-"
    - "-.-.-.-.-----"
    - "-u-b-b-.-b-u-"
    - "-------.-.-.-"
    - "-bb.........."
    - "-b..-.-.-.-.-"
    - "-bbb-u-b-b-b-"
tombs:
  props: {S: sarcophagus, u: urn, s: statue, b: brazier}
  plan:
    - "--.S.S.S.S.--"
    - "--.S.S.S.S.--"
    - "--.........--"
    - "-u.b.....b.u-"
    - "......s......"
    - "-u.b.....b.u-"
    - "--.........--"
    - "--.S.S.S.S.--"
    - "--.S.S.S.S.--"
shrine:
  bevel: true
  props: {A: altar, C: circle, p: pillar, b: brazier, s: statue}
  plan:
    - "----..s..----"
    - "----.AAA.----"
    - "---b.....b---"
    - "............."
    - ".s.p.CCC.p.s."
    - ".....CCC....."
    - "---..CCC..---"
    - "---p.....p---"
    - "---.......---"
library:
  props: {b: bookshelf, D: desk, l: lectern, R: rug}
  plan:
    - "bbbbbbbb-----"
    - "........-bbbb"
    - ".bbb.bb.-...."
    - "..........DD."
    - ".bbb.bb.-...."
    - "........-.l.."
    - "---..--------"
    - "-DD.RR.DD----"
    - "-...RR...----"
stores:
  props: {b: barrel, c: crate, s: sacks}
  plan:
    - "bbb.-cc.c-ss."
    - "bb..-c..c-s.."
    - "b...-....-..s"
    - "--.---.----.-"
    - "............."
    - "---.-----.---"
    - "-c...s-b...b-"
    - "-cc..s-b..bb-"
    - "-ccc.s-bb.bb-"
quarters:
  props: {B: bed, T: table, w: weapon-rack, c: chest, f: campfire}
  plan:
    - "B.B.B.B--www-"
    - "B.B.B.B--...-"
    - "............."
    - "B.B.B.B--.f.."
    - "B.B.B.B--...."
    - "----------.--"
    - "---c........-"
    - "---..TT.TT..-"
    - "---c........-"
garden:
  bevel: true
  props: {p: plant, F: fountain, s: statue}
  plan:
    - "--pp.ppp.pp--"
    - "--p.......p--"
    - "pp..p...p..pp"
    - "p....FFF....p"
    - ".s...FFF...s."
    - "p....FFF....p"
    - "pp..p...p..pp"
    - "--p.......p--"
    - "--pp.ppp.pp--"
rubble:
  props: {r: rubble, d: dense-rubble, p: pillar, s: statue}
  plan:
    - "--dd...---r.-"
    - "-drr.p.....r-"
    - "-dr......p..-"
    - "r..p..rr...--"
    - ".....rddr...."
    - "--.p..rr..s.r"
    - "--........rrd"
    - "-r..---.p.rd-"
    - "-dr.---...d--"
maze:
  props: {b: bones, s: statue}
  plan:
    - ".....-......."
    - ".---.-.---.-."
    - ".-s..-.-b-.-."
    - ".-----.-.-.--"
    - ".......-....."
    - "--.---------."
    - "...-.....-..."
    - ".---.---.---."
    - "b-.....-....."
canal:
  props: {W: water, p: pillar, b: barrel, g: grate}
  over: [{kind: bridge, at: [6, 3], size: [1, 3], facing: south}]
  plan:
    - "----b...b----"
    - "-.p.......p.-"
    - "-...........-"
    - "WWWWWWWWWWWWW"
    - "WWWWWWWWWWWWW"
    - "WWWWWWWWWWWWW"
    - "-...........-"
    - "-.p..p.p..p.-"
    - "--.g-----g.--"
throne:
  bevel: true
  props: {t: throne, R: rug, p: pillar, b: brazier, s: statue}
  plan:
    - "----..t..----"
    - "----b...b----"
    - "--....R....--"
    - "--.p..R..p.--"
    - "......R......"
    - ".s.p..R..p.s."
    - "......R......"
    - "--.p..R..p.--"
    - "--....R....--"
