# Tables in a game's own folder, under the names that they had there.
merchant-looks:
  rows: [a pedlar in a <hats> hat, <crowd>]

hats:
  rows: [tarred]

crowd:
  rows: [<merchant-sayings>, <dungeon-bash/merchant-sayings>]

merchant-sayings:
  rows: [Eels for sale.]

merchants:
  entries:
    travelling:
      trade: Eel-seller
      shelves: {magic: Charms, mundane: Ironware, supplies: Victuals}
      terms: ["{name} gives no credit."]
      secrets: ["**Two guards** stand by."]
      sections: []
      histories: Where they came from
    rescued: {like: rescued, trade: Grateful eel-seller}

wording:
  entries:
    party: "{count} delvers of level {levels}"
    pack: really {count} {plural}
    letter: To the Bold
