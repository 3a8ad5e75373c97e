art-values:
  title: Worth of an art object (gp)
  origin: transcribed
  die: d%
  rows:
    01-10: <1d10 x 10>
    11-25: <3d6 x 10>
    26-40: <1d6 x 100>
    41-50: <1d10 x 100>
    51-60: <2d6 x 100>
    61-70: <3d6 x 100>
    71-80: <4d6 x 100>
    81-85: <5d6 x 100>
    86-90: <1d4 x 1000>
    91-95: <1d6 x 1000>
    96-99: <2d4 x 1000>
    100: <2d6 x 1000>

art-objects:
  title: Art objects, by worth
  origin: original
  note: Each band holds things worth up to its `most` in gold pieces.
  rows:
    - most: 70
      names:
        - pewter tankard with a whistle in its handle (wry)
        - bone comb carved with otters
        - silver thimble worn thin
        - horn cup rimmed with silver
        - brass astrolabe missing its pointer
        - boxwood mouse asleep in a walnut
        - copper mask of a laughing sun
        - embroidered hawking glove
        - soapstone seal of a lost guild
        - silver baby's rattle
        - painted fan showing a harbour
        - tin reliquary holding one tooth
    - most: 190
      names:
        - silver locket with a curl of red hair
        - ivory shoehorn shaped like a heron (wry)
        - bronze hand bell ringed with bees
        - enamelled snuffbox
        - amber-stemmed pipe
        - silver sugar tongs shaped like a stork (wry)
        - chased silver drinking horn
        - mother-of-pearl spectacle case
        - silk sash sewn with seed pearls
        - bronze hare with garnet eyes
        - lacquer box of sealing wax
        - silver spur from a giant's boot
    - most: 400
      names:
        - silver ewer with an eel for a handle
        - gold ring of two clasped hands
        - miniature of a scowling duchess (wry)
        - jade frog on a silver leaf
        - ebony flute with silver keys
        - cloth-of-gold altar cloth
        - crystal inkwell with a gilt lid
        - silver gorget etched with oak leaves
        - book of hours with foxes in its margins
        - coral rosary
        - gilded ostrich egg
    - most: 600
      names:
        - gold torc ending in rams' heads
        - tapestry of a unicorn at bay
        - silver ship that pours salt
        - ivory casket carved with a siege
        - sable hood with a gold clasp
        - moonstone circlet
        - silver-bound atlas of drowned coasts
        - gilt birdcage with a glass finch
        - onyx bust of a blind poet
        - gold-hilted carving knife
    - most: 850
      names:
        - gold chalice ringed with garnets
        - clockwork beetle of gilt brass
        - jade belt hook shaped like a dragon
        - silver death mask with lapis brows
        - walrus-ivory horn banded in gold
        - amethyst pomander on a gold chain
        - triptych of the three winters
        - electrum armlet of woven serpents
        - rosewood viol inlaid with pearl
        - gold sundial that fits the palm
    - most: 1200
      names:
        - gold comb set with aquamarines
        - rock-crystal skull with silver teeth
        - mayor's chain of thirty gold links
        - narwhal-tusk walking stick
        - silver mirror framed in coral
        - psalter bound in gold and sharkskin
        - peacock-feather cape with a topaz pin
        - gold pear that opens on a tiny orchard
        - amber owl with jet eyes
        - dress dagger with a lapis hilt
    - most: 1600
      names:
        - gold eyepatch set with a sapphire
        - silver orrery of seven worlds
        - jade funeral mask
        - nautilus cup on a gold mermaid
        - harp of ivory and gilded yew
        - collar of black pearls
        - gold reliquary shaped like a hand
        - tourney helm crested with a gold swan
        - silk map of the stars sewn in platinum
        - opal-eyed cat of black marble
    - most: 2100
      names:
        - gold music box with a dancing bear (wry)
        - emerald signet of an exiled prince
        - platinum censer shaped like a tower
        - bridal crown of gold wheat ears
        - dragon-tooth drinking horn set with topazes
        - lapis globe with gold coasts
        - ruby-studded hawk's hood
        - gold scabbard showing a boar hunt
        - ivory pagoda hung with gold bells
        - fire opal brooch shaped like a moth
    - most: 3000
      names:
        - clockwork nightingale of gold and enamel
        - sapphire pendant cut as a wave
        - gold idol with six ruby eyes
        - abbot's crozier of ivory and gold
        - platinum mask with a single diamond tear
        - jade tree with pearl fruit
        - gold-leaved chronicle of a fallen house
        - dragonhide saddle studded with opals
        - crystal ewer caged in gold vines
    - most: 4500
      names:
        - gold coronet of emerald ivy
        - rope of two hundred matched pearls
        - platinum hourglass of diamond dust
        - ruby pomegranate with a gold rind
        - admiral's baton ringed with sapphires
        - gold tortoise with a shell of opals
        - amber model of a walled city
        - coronation glove stiff with rubies
        - star sapphire clasp as wide as a palm
    - most: 6500
      names:
        - sceptre topped with a star ruby
        - gold sun disc rayed with yellow diamonds
        - emerald cup cut from one stone
        - platinum swan that paddles by clockwork
        - queen's girdle of sapphires and pearls
        - jewelled egg hiding a gold coach
        - black opal mask of a moon goddess
        - gold gospel cover set with forty gems
    - most: 12000
      names:
        - crown of a drowned kingdom
        - diamond collar of seven tiers
        - imperial orb of gold and sapphire
        - ruby heart in a platinum ribcage
        - gold peacock with a tail of emeralds
        - jade seal of nine emperors
        - dwarf king's beard rings on a mithral chain (wry)
        - diadem of diamond icicles

art-sets:
  title: Art objects that come in sets, by the worth of one
  origin: original
  rows:
    - most: 150
      names:
        - silver apostle spoons
        - painted ivory gaming counters
        - enamelled coat buttons
        - bronze temple bells
        - carved horn beakers
    - most: 450
      names:
        - silver goblets chased with vines
        - amber prayer wheels
        - illuminated bestiary leaves
        - bolts of sea-green silk
        - gilt candlesticks
    - most: 800
      names:
        - jade chessmen
        - gold bangles hung with bells
        - porcelain dancers
        - ivory panels carved with saints
        - silver plates bearing a royal crest
        - ermine mantles
    - most: 1200
      names:
        - gold plates engraved with the months
        - lapis figures of river gods
        - jewelled hatpins
        - crystal goblets on gold stems
        - gold votive ships
        - silk tapestries of a royal hunt
        - enamelled gold shield bosses
    - most: 2000
      names:
        - gold masks of dead kings
        - ruby-eyed temple cats
        - platinum zodiac medallions
        - opal-inlaid drinking bowls
        - sapphire-hilted fruit knives
    - most: 12000
      names:
        - gold statuettes of the winds
        - emerald-crusted reliquaries
        - diamond stars from a robe of state
        - jewelled circlets of vassal princes
