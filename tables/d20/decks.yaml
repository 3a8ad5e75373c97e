deck-sizes:
  title: Cards in a Deck, Unless --count Is Given
  origin: original
  entries: {encounter: 20, dungeon: 30, event: 40, monster: 24, trap: 12, npc: 16, treasure: 20, quest: 18}

event-kinds:
  title: What an Event Card Is
  origin: original
  note: Occupants are the fights, traps and NPCs that the game's own tables put in rooms.
  die: d10
  rows: {1-5: occupants, 6-8: check, 9-10: find}

deck-wording:
  title: What Cards Say
  origin: original
  note: A game's table of the same name adds to this one. Any phrase may be a blank in another, or in the rules.
  entries:
    title: "Level {plus:0} {deck}"
    themed-title: "Level {plus:0} {deck}: {theme}"
    encounter-deck: Encounter Deck
    dungeon-deck: Dungeon Deck
    event-deck: Event Deck
    monster-deck: Monster Deck
    trap-deck: Trap Deck
    npc-deck: NPC Deck
    treasure-deck: Treasure Deck
    quest-deck: Quest Deck
    check-step: "**{who}:** {check}."
    on-success: "**Success:** {outcome}"
    on-failure: "**Failure:** {outcome}"
    or-else: "**Another way:** {outcome}"
    hoard-coins: In coin
    hoard-total: In all
    hoard-share: A share
    hoard-item: "**Item**"
    hoard-valuable: "**Valuables**"
    monster-step: "**{points} hp** ({dice}), {xp} XP each."
    monster-numbers: "**How many:** {numbers}."
    monster-deadly: "**How many:** even one is too many for this party."
    asked-by: "{quest} · {patron}, {office}"
    true-way: "{way} (+1 to find the quest room.)"
    false-way: 'Lies: "{way}" (-1 to find the quest room.)'
    trap-procedure: "**In play:** asking about the thing in bold gives +4 to Search. Unfound, or if disarming fails by 5, it strikes a random character."
    wares: "**Wares:** {goods}."
    tile-section: Passage
    tile-conversion: Narrowing Passage
    tile-corner: Corner
    tile-t-junction: Junction
    tile-intersection: Crossways
    tile-dead-end: Dead End
    tile-fork: Forking Passage
    tiny-room: small room
    small-room: small room
    large-room: large room
    locked-way-in: "**The way in** is locked ({lock})."
    secret-way-on: "**Secret door** ({secret}): in any blank wall."
    item-plain: "**A plain one:** {figures}."
    item-does: "**Effect:** {does}"
    item-sells: "**Sells** in town for {price}."
    item-quest: This is what the party came for. Whoever holds this card is carrying it, and drops it on falling.
    shuffle: "**Shuffle** the cards with this deck's back. One draw is one card; when the pile runs out, shuffle it again."
    references: "**Reference cards** stay out of the pile. Look one up when a card gives its code. A long card continues on the one with its own code."
    stars: "**Stars** rate the danger to this party: ★\_easy, ★★\_fair, ★★★\_hard."
    hit-points: "**Hit points** are rolled already, beside each creature's letter. The party shares the experience for what it beats."
    quest-room-bonus: "**To find the quest room:** a bonus or penalty counts on every later roll of the Dungeon deck. Without that deck, each +1 shows the right way at one fork."

deck-rules:
  title: How to Play with Each Deck
  origin: original
  note: Each section is a card. A game's table of the same name adds the Dungeon deck's.
  entries:
    encounter:
      - title: The Encounter Deck
        bullets:
          - "{shuffle}"
          - "**Draw** when wanderers come, or to fill a room. {wanderers}"
          - "**Read the italics aloud,** place the creatures as *Start* says, and roll initiative. They fight by their *Tactics*; the line on what they want may spare the fight."
          - "{hit-points} Its treasure is at the foot."
          - "{stars}"
          - "{references}"
    event:
      - title: The Event Deck
        bullets:
          - "{shuffle}"
          - "**Draw** on first entering each room. Read the italics aloud, and keep the rest to yourself."
          - "**Fight:** place the creatures as *Start* says, and roll initiative. **Trap:** the party may search first. **NPC:** talk."
          - "**Skill check:** one try. Offer the other way only to a player who thinks of something like it."
          - "**Find:** tell a bold line to whoever looks at that thing."
          - "{stars}"
          - "{references}"
    talk:  # follows the rules of the event and NPC decks
      - title: Talk and Wanderers
        bullets:
          - "**Check for wanderers** when a card says so. {wanderers} If they come, draw until you have a fight."
          - "{quest-room-bonus}"
          - "**Diplomacy:** one try an NPC. This is the DC to reach each attitude; below the lowest, it worsens a step."
        table:
          header: [From, Unfr., Indiff., Friendly, Helpful]
          rows:
            - [Hostile, "20", "25", "35", "50"]
            - [Unfriendly, "5", "15", "25", "40"]
            - [Indifferent, "", "1", "15", "30"]
            - [Friendly, "", "", "1", "20"]
    monster:
      - title: The Monster Deck
        bullets:
          - "**As a bestiary,** keep the cards in order of their codes, weakest first, and lay out those that are in the fight."
          - "**To make up a fight,** shuffle and draw one. *How many* gives the number that is ★\_easy, ★★\_fair or ★★★\_hard for this party. The stars at the top rate one alone."
          - "**To mix two kinds,** take an easy number of each: together they are about fair."
          - "**Hit points** are the average. Roll the dice in brackets for a leader, and keep the better."
          - "{references}"
    trap:
      - title: The Trap Deck
        bullets:
          - "{shuffle}"
          - "**Draw** for a room that is trapped. With no key to say, one is on a 1 on a d4."
          - "**Read the italics aloud** as part of the room. The bold thing is the tell."
          - "**Search** finds the trap, one try each. Then the party may disarm it, or keep clear of its trigger."
          - "**Experience** is for getting past it, by any means, and is shared."
          - "**Wanderers,** if a card calls for a check: {wanderers}"
          - "{stars}"
    npc:
      - title: The NPC Deck
        bullets:
          - "{shuffle}"
          - "**Draw** when the party meets someone who need not be fought. Read the italics aloud, then speak the quotation."
          - "**What they want** is the way in. A party that provides it needs no roll to make them helpful."
          - "**Facts** are told only as the card says, and are true."
          - "**If it comes to blows,** the last line gives hit points and the Reference cards with their statistics. These stay out of the pile."
    treasure:
      - title: The Treasure Deck
        bullets:
          - "{shuffle}"
          - "**Draw one** after a fair fight, or for a chest. After an easy fight draw two and keep the poorer; after a hard one keep both."
          - "**Read the italics aloud.** The shaded line is what stands in the way. Once that is settled, hand the card over."
          - "**A share** is an equal part of everything, at full price. In town, gems and art sell for their price, and other things for half."
          - "**Wanderers,** if a card calls for a check: {wanderers}"
    quest:
      - title: The Quest Deck
        bullets:
          - "{shuffle}"
          - "**Draw one** before the party sets out, or lay out three as the day's notices and let it choose. The kind of quest and its patron are at the top; read the italics aloud."
          - "**The quest room** is the last room of whatever dungeon you use, or the one that the Dungeon deck turns up."
          - "**The last line** says who holds that room, with their hit points. The first is the leader."
          - "{stars}"
          - "{references}"

directions:
  title: What an NPC Says of the Way
  origin: original
  rows:
    - Follow the draught.
    - Keep to the worn side of the floor.
    - Go where the rats will not.
    - The meals are carried that way.
    - Take the door with the new hinges.
    - Always go downhill.
    - Look for candle grease on the floor.
    - The chalk arrows all point away from it.
    - Head for the smell of cooking.
    - It is where the cobwebs stop.
    - Put an ear to the wall, and follow the hum.
    - They sweep the way that leads there.

quest-card-rules:
  title: Quests' Rules Where There Is No Module
  origin: original
  entries:
    The Wager:
      - Leaving before the tenth win loses the stake. After it, the way out is safe.
      - Every opponent has +1 natural armour.
    Blow the Dam:
      - Count the way out in sections of 20 ft. The fuse burns for 4 rounds a section.
      - Anyone still inside drowns unless they pass a Fort save, DC 10 + 2 for each section left.

item-lore:
  title: What a Treasure Card Says of an Item
  origin: original
  note: Each of `does`, `use` and `looks` comes from the first row that has one and whose `words` are in the name.
  rows:
    - {words: [cure light], does: "heals 1d8+1 hit points by touch."}
    - {words: [cure moderate], does: "heals 2d8+3 hit points."}
    - {words: [cure serious], does: "heals 3d8+5 hit points."}
    - {words: [of fly], does: "fly 60 ft a round for 5 minutes."}
    - {words: [of fireball], does: "5d6 fire in a 20 ft radius, up to 600 ft away (Reflex DC 14 half)."}
    - {words: [of magic missile], does: "1d4+1 force damage to one foe within 110 ft, with no miss and no save."}
    - {words: [mage armor], does: "+4 armour bonus to AC for an hour."}
    - {words: [of resistance], does: "{bonus} on all saves."}
    - {words: [of protection], does: "{bonus} deflection bonus to AC."}
    - {words: [natural armour], does: "{bonus} natural armour bonus to AC."}
    - {words: [bracers of armour], does: "{bonus} armour bonus to AC, which does not add to worn armour."}
    - {words: [of archery], does: "+1 to hit with a bow."}
    - {words: [mighty fists], does: "{bonus} to hit and damage, unarmed."}
    - {words: [of health], does: "{bonus} Constitution."}
    - {words: [of Charisma], does: "{bonus} Charisma."}
    - {words: [of Dexterity], does: "{bonus} Dexterity."}
    - {words: [of intellect], does: "{bonus} Intelligence."}
    - {words: [of Wisdom], does: "{bonus} Wisdom."}
    - {words: [giant strength], does: "{bonus} Strength."}
    - {words: [ogre power], does: +2 Strength.}
    - {words: [boots of elvenkind], does: +5 on Move Silently.}
    - {words: [striding], does: "+10 ft speed, and +5 on Jump."}
    - {words: [of the eagle], does: +5 on Spot.}
    - {words: [minute seeing], does: +5 on Search within a foot.}
    - {words: [dusty rose], does: +1 insight bonus to AC while it circles the head.}
    - {words: [blue ioun], does: +2 on Listen and Spot while it circles the head.}
    - {words: [pearl of power, pearls of power], does: "once a day, recalls one prepared spell of 1st level."}
    - {words: [of empowering], does: "three times a day, a spell of up to 3rd level has half as much effect again."}
    - {words: [everburning], does: "lights 20 ft for ever, and is cold."}
    - {words: [alchemist], does: "thrown touch attack for 1d6 fire, and 1d6 more next round."}
    - words: [potion, oil of, elixir]
      use: "**To use:** a standard action, which provokes an attack. One dose each."
      looks:
        - Cloudy blue, and the cork has been chewed. (wry)
        - It fizzes when anyone speaks its name.
        - Thick as honey, and it smells of rain.
        - The label is in verse, and does not scan. (wry)
        - Clear as water, and sealed with black wax.
    - words: [scroll]
      use: "**To use:** a standard action, by a caster whose class has the spell. The writing fades."
      looks:
        - Written on the back of a wine bill. (wry)
        - The ink is still wet, and always will be.
        - Somebody has corrected the spelling in red. (wry)
        - Written in a small, steady hand, and much folded.
        - The margin is scorched where it was held.
    - words: [wand, staff of]
      use: "**To use:** a standard action, by a caster whose class has the spell. A new wand has 50 charges."
      looks:
        - Pale ash, with tooth marks at the thick end.
        - A knitting needle, apart from the hum. (wry)
        - Black glass, and warm on one side.
    - words: [ring of]
      use: "**To use:** wear it. Only two rings work at once."
      looks: [Plain iron that never takes the chill., 'Engraved inside: "Not this one, the other one." (wry)', A silver fish that bites its tail.]
    - words: [cloak, boots, gloves, gauntlets, bracers, belt, amulet, periapt, headband, goggles, eyes of, hat of, robe]
      use: "**To use:** wear it. It alters to fit, and a second of its sort does nothing."
      looks:
        - Three earlier owners have put their names in it.
        - Shabby, until it is seen out of the corner of an eye.
        - It has been mended once, with gold thread.
        - It smells faintly of somebody else's pipe. (wry)
    - words: [shield, buckler, armour, mail, chainmail, plate, breastplate, chain shirt, studded, leather]
      bulky: yes
      does: "{bonus} more to AC, and the check penalty is 1 less."
      looks:
        - One deep dent has been polished, and never beaten out.
        - A family crest has been filed off, not quite well enough.
        - Rain runs off it without leaving a mark.
        - The straps are new, and the rest is older than the town.
    - {words: [flaming], does: "{bonus} to hit and damage, and 1d6 fire on a hit."}
    - words: [sword, longsword, greatsword, dagger, rapier, scimitar, falchion, mace, morningstar, flail, club, greatclub, axe, greataxe, battleaxe,
        handaxe, waraxe, warhammer, spear, longspear, halberd, glaive, lance, longbow, shortbow, crossbow, quarterstaff,
        scythe, trident, ranseur, guisarme, pick, javelin, sickle, hammer, urgrosh, whip, spiked chain]
      bulky: yes
      does: "{bonus} to hit and damage. It counts as magic against damage reduction."
      looks:
        - Eleven notches are cut in the grip, and a twelfth is begun.
        - The maker's mark is a wren.
        - It balances on one finger, and seems pleased to. (wry)
        - Bound with a ribbon that was once a favour.
    - {words: [masterwork full, masterwork half, masterwork breast, masterwork chain, masterwork hide, masterwork studded, masterwork banded, masterwork heavy steel, masterwork heavy wooden], does: the check penalty is 1 less.}
    - {words: [masterwork], does: "+1 to hit."}

plain-items:
  title: What a Treasure Card Says of Anything Else
  origin: original
  entries:
    gear:
      words: []
      looks: [Wrapped in oilcloth by someone who meant to come back., Well used and better cared for., Still in the maker's straw.]
    valuable:
      words: []
      full_price: yes
      use: "**As a gift,** it adds 2 to one Diplomacy check."
      looks:
        - It catches what light there is, and keeps some.
        - Knotted into a handkerchief with a laundry mark. (wry)
        - A pawnbroker's ticket is still tied to the wrapping.
        - Somebody in town will recognise this, and go pale.
        - Packed in sawdust, in a box marked TURNIPS. (wry)
