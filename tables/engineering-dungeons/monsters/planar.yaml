planar-common:
  title: Planar, Common
  origin: corrected
  note: Names are spelt as in the other tables.
  die: d%
  rows:
    01-10: Barghest
    11-25: Belker
    26-27: Blink Dog
    28-35: Doppelganger
    36-45: Hell Hound
    46-70: Imp
    71-90: Quasit
    91-95: Shadow
    96-00: Wraith

planar-uncommon:
  title: Planar, Uncommon
  origin: corrected
  note: Names are spelt as in the other tables.
  die: d%
  rows:
    01-02: Achaierai
    03-05: Allip
    06-20: Elemental, Air
    21-35: Elemental, Earth
    36-50: Elemental, Fire
    51-65: Elemental, Water
    66-70: Genie, Djinni
    71-75: Genie, Efreeti
    76: Ghast
    77-78: Invisible Stalker
    79: Nightmare
    80: Phase Spider
    81-85: Salamander
    86-93: Shadow Mastiff
    94-97: Xorn
    98-00: Tavis (Worm) Wyrm

planar-rare:
  title: Planar, Rare
  origin: transcribed
  die: d%
  rows:
    01-15: Banshee
    16-30: Bodak
    31-32: Couatl
    33-50: Devourer
    51-75: Ghost
    76-90: Hag, Night
    91-93: Lich
    94-00: Titan
