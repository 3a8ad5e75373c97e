fen-weather:
  title: Fen Weather
  die: d6
  rows:
    1-2: Mist lies on the water until noon.
    3-5: Thin rain, and a wind from the sea.
    6: Clear and cold. Sounds carry a mile.
fen-finds:
  title: Caught in the Reeds
  rows: [An eel trap, A punt with no pole, A drowned lantern, A purse of <2d6> sp]
