# Edit anything here, then run `delvepress print` on this file.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 2
system: peril
seed: frozen
title: Col Flaxman’s Outfitting Shop
rules: for 3d6 roll-under rules
request: {kind: outfitter}
coins: {silver: 10, copper: 1}
merchants:
- name: Col Flaxman
  trade: Outfitter
  look: A neat, sad shopkeeper, who measures customers with a glance and writes it down.
  saying: It is only in case. I also do boxes.
  rates: {Buy: 100, Sell: 50}
  wares:
  - name: Knife
    price: 3 silver
    count: 0
    weight: 1 lb
    note: Melee; 1d6 damage; easy to hide
    shelf: Weapons
  - name: Staff
    price: 1 silver
    count: 0
    weight: 3 lb
    note: Melee; 1d6 damage; +1 to Acrobatics on bad footing
    shelf: Weapons
  - name: Hatchet
    price: 8 silver
    count: 0
    weight: 2 lb
    note: Melee; 1d6+1 damage; cuts wood too
    shelf: Weapons
  - name: Mace
    price: 16 silver
    count: 2
    weight: 4 lb
    note: Melee; 1d6+1 damage; ignores 1 Armour
    shelf: Weapons
  terms:
  - >-
    Ten copper make one silver. Weapons add the user’s level to their damage. Only the best armour worn
    counts.
  - Valuables and relics fetch their full worth. To haggle, roll Diplomacy less your level.
  - >-
    In town, a night’s bed and board is 2 silver and restores all hit points. Mending a weapon or armour
    is 8 silver.
  secrets: ['Is the undertaker too, and has sold some of this stock three times.']
  sections:
  - title: Haggling
    text:
    - >-
      One character may roll Diplomacy, less their level, once a visit. It counts for everything bought.
    table:
      header: [Result, What happens]
      rows:
      - [Critical success, 'A fifth off, and the outfitter’s secret']
      - [Success, A tenth off]
      - [Failure, The price is the price]
      - [Critical failure, 'A tenth more, and nothing is bought back today']

# Credits and licences.
credits:
  version: 0.2.0
  command: delvepress merchant --seed frozen --system peril --kind outfitter
  sources:
  - >-
    Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion
    tables by Delvepress.
  footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
  unlicensed: [Peril]
