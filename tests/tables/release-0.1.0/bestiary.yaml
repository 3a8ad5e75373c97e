d20/creatures:
  entries:
    ghoul: {like: ghoul, look: a ghoul in a bridal veil, themes: [frozen-keep], hp: 20}
    bog-wight: {like: ghoul, name: bog wight, plural: bog wights, odds: 20}
    old-bog-wight: {like: bog-wight, name: old bog wight, plural: old bog wights, cr: 2}
    skeleton:
      name: rattler
      plural: rattlers
      look: a heap of wired bones
      size: Medium
      type: construct
      cr: 1/3
      hit_dice: 1d10
      hp: 5
      init: 0
      speed: 30 ft
      ac: 12
      touch: 10
      flat_footed: 12
      fort: 0
      will: 0
      scores: {str: 12, dex: 10}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: slam +1 (1d4+1)

d20/opponents:
  entries:
    eel-poacher: {like: goblin-skulk, name: eel poacher, plural: eel poachers, underling: yes}
