npcs:
  title: Non-Player Characters
  origin: corrected
  note: >-
    A finished map has no quest-room roll, so each +1 to find the quest room is a true fact, and the -1 a lie.
    A member's level is the party's plus `level`; below 1 it is a warrior of level 1.
  entries:
    adventurers:
      name: leader of four adventurers
      attitude: indifferent
      members: [{class: fighter, level: -1}, {class: cleric, level: -1}, {class: rogue, level: -1}, {class: wizard, level: -1}]
      facts: 1
      sights:
        - Four travellers look up from a cold meal.
        - Four people in dented gear stop arguing.
        - A lookout whistles, and three sleepers sit up.
      outcomes:
        Hostile: They attack.
        Unfriendly: "They leave, and lure monsters this way: Encounter Number +3."
        Indifferent: They sell the fact for {gp:25}.
        Friendly: They sell the fact for {gp:5}.
        Helpful: "They give the fact. For {gp:10} they draw monsters off: Encounter Number -3."
      people:
        - {look: "and three more adventurers, dividing eleven coppers four ways", saying: "We are not lost. We are being thorough.", want: "a share of anything, to show their backer"}
        - {look: "and three more adventurers, on their first delve and hiding it badly", saying: "Is it usual for it to be this damp?", want: to be told that they are doing well}
        - {look: "and three more adventurers, with a fifth pack that nobody will look at", saying: "He only went to look round the corner.", want: news of their missing scout}
        - {look: "and three more adventurers, in matching cloaks with a brewer's badge", saying: "This expedition is brought to you by Old Mossback ale.", want: a trophy to hang in a taproom}
        - {look: "and three more adventurers, all past sixty", saying: "We cleared this place before you were born. It has gone downhill.", want: one last fight worth telling}
        - {look: "and three more adventurers, voting on whether to go home", saying: "Two all. Again.", want: somebody else to decide whether they go home}
    eremite:
      name: eremite
      attitude: indifferent
      members: [{class: wizard, level: 2}]
      facts: 1
      lies: 1
      sights:
        - A barefoot figure sits perfectly at ease here.
        - Someone in a blanket is humming over a book.
        - A kettle ticks beside a thin, unhurried stranger.
      outcomes:
        Hostile: Attacks.
        Unfriendly: "{lie}"
        Indifferent: Identifies one magic item for 160 gp.
        Friendly: Identifies one magic item for 120 gp.
        Helpful: Identifies one magic item for 110 gp, and gives the fact.
      people:
        - {look: "an eremite, whom the monsters step round like furniture", saying: "I came here for the quiet. It was going so well.", want: the party gone by supper}
        - {look: "an eremite, eleven years into one long sum", saying: "Do not say any numbers.", want: "chalk, in any quantity"}
        - {look: "an eremite, who cuts the occupants' hair and is left alone", saying: "Everybody talks to the barber.", want: gossip from the surface}
        - {look: "an eremite, hiding from a university", saying: "If they ask, the book is nearly finished.", want: a promise to report a death}
        - {look: "an eremite, teaching a snail to read", saying: "She is slow, but she never forgets.", want: one fresh lettuce}
        - {look: "an eremite, under a vow of silence that has lapsed", saying: "Nine years! Sit down, I have so much to tell you.", want: ten minutes of listening}
    ghost:
      name: ghost
      attitude: indifferent
      members: [{class: warrior, level: 1, ghost: yes}]
      facts: 1
      rule: It ignores the party unless addressed, and Diplomacy and Intimidate are at -5. Turning it ends a haunting.
      sights:
        - A figure fades in, with the wall showing through it.
        - Someone paces here without making any sound.
        - The air chills round a shape that casts no shadow.
      outcomes:
        Hostile: "Haunts the party until it leaves: Encounter Number +2, and its minimum +3."
        Unfriendly: The same, until two groups of wanderers have come.
        Indifferent: Goes on ignoring them.
        Friendly: Gives the fact.
        Helpful: Gives the fact, and identifies one magic item that it once owned.
      people:
        - {look: "a ghost, still on sentry duty", saying: "Has nobody come to relieve me?", want: to be formally dismissed}
        - {look: "a ghost, patting its pockets", saying: "I had it a moment ago.", want: "to be handed a key, any key"}
        - {look: "a ghost, rehearsing an apology", saying: "No, that sounds as if I meant it.", want: an old apology accepted}
        - {look: "a ghost, counting the same nine paces", saying: "It was ten. It was always ten.", want: to know where a missing pace went}
        - {look: "a ghost, who believes that the party are the ghosts", saying: "Poor things. They do not know.", want: to help the poor dead party move on}
        - {look: "a ghost, sweeping a floor that it cannot touch", saying: "Mind your feet, I have just done that.", want: to see one corner really clean}
    injured-adventurer:
      name: injured adventurer
      attitude: indifferent
      members: [{class: rogue, level: 0, hit_points: -1}]
      facts: 2
      rule: Dying at -1 hit points, and unable to speak until healed to 1 or more, which gives +10 on Diplomacy.
      sights:
        - Someone in torn leathers lies here, barely breathing.
        - A smear on the floor ends at a huddled body.
        - A fallen delver's fingers are still twitching.
      outcomes:
        Hostile: "Sends them away, then lures monsters after them: Encounter Number +4."
        Unfriendly: Sends them away.
        Indifferent: Sells the first fact for {gp:25}.
        Friendly: Sells the first fact for {gp:5}.
        Helpful: Gives both facts.
      people:
        - {look: "an injured adventurer, the last of a party of five", saying: "I told them that it was too quiet. I hate being right.", want: four names carved somewhere decent}
        - {look: "an injured adventurer, left behind as too slow", saying: "They said that they would come back. What day is it?", want: to reach town before some old friends spend the loot}
        - {look: "an injured adventurer, clutching half a map", saying: "The other half is inside something.", want: never to see this place again}
        - {look: "an injured adventurer, who had meant this to be the last job", saying: "I have put a deposit on a bakery.", want: an escort to the stairs}
        - {look: "an injured adventurer, wearing a dead friend's boots", saying: "They pinch. So did he.", want: a letter carried to a widow}
        - {look: "an injured adventurer, too proud to groan", saying: "I was resting. I rest like that.", want: nobody in town to hear of the rescue}
    injured-inhabitant:
      name: injured goblin
      attitude: unfriendly
      members: [{race: goblin, class: rogue, level: -2, hit_points: 0}]
      facts: 1
      rule: Barely conscious at 0 hit points. Healing magic gives +5 on Diplomacy.
      sights:
        - Something small whimpers in a corner.
        - A bundle of rags in the corner has ears.
        - Two wary eyes blink, low down by the wall.
      outcomes:
        Hostile: Attacks if healed. If not, screams, and wanderers come.
        Unfriendly: Sends them away.
        Indifferent: Sells the fact for {gp:10}.
        Friendly: Gives the fact.
        Helpful: Gives the fact. For {gp:10}, scouts the passages and leads the next wanderers away.
      people:
        - {look: "an injured goblin, beaten for dropping the soup", saying: "Was bad soup anyway.", want: revenge on the cook}
        - {look: "an injured goblin, playing dead with one eye open", saying: "Go away. Am corpse.", want: not to be finished off}
        - {look: "an injured goblin, who tests the traps", saying: "That one works.", want: a different job}
        - {look: "an injured goblin, guarding a single boot", saying: "Mine. Other one is coming.", want: a second boot}
        - {look: "an injured goblin, lately a very small chieftain", saying: "You may kneel. Lower. I cannot see you.", want: to be carried like royalty}
        - {look: "an injured goblin, who came to sell mushrooms", saying: "Nobody told me no refunds.", want: to be paid for some mushrooms}
    mercenaries:
      name: one of two mercenaries
      attitude: unfriendly
      members: [{class: fighter, level: 0, count: 2}]
      rule: Prices are for each fighter and each fight, paid first. If intimidated, they fight only once.
      sights:
        - Two armoured figures rise, hands on hilts.
        - A pair of soldiers pause over a whetstone.
        - Two hard faces look the party up and down.
      outcomes:
        Hostile: They attack.
        Unfriendly: "{unfriendly-fee}, for one fight."
        Indifferent: "{indifferent-fee}, for up to three fights."
        Friendly: "{friendly-fee}, for up to five fights."
        Helpful: "{helpful-fee}, for as long as they are paid."
      people:
        - {look: "and a partner, mercenaries whose employer has just been eaten", saying: "We are between engagements, as of about noon.", want: their back pay from somebody}
        - {look: "and a twin, mercenaries who are not on speaking terms", saying: "Tell my sister that she is standing on my cloak.", want: "a go-between, to talk to a twin"}
        - {look: "and a partner, mercenaries with a printed tariff", saying: "Oozes are extra.", want: everything in writing}
        - {look: "and an apprentice, mercenaries hunting a deserter", saying: "Tall, sad, owes us a horse.", want: any word of a deserter}
        - {look: "and a partner, mercenaries saving for a farm", saying: "Six more fights and we can afford the goat.", want: steady pay and no heroics}
        - {look: "and a partner, mercenaries who were hired by the other side and not paid", saying: "Call it a change of management.", want: to be seen by their old employer}
    prisoner:
      name: prisoner
      attitude: friendly
      members: [{class: fighter, level: -2, wounded: yes}]
      facts: 1
      rule: Chained (Open Lock DC {lock}, Break DC {break}), unarmed and at half hit points. Freeing makes the prisoner helpful; one who is intimidated tells the fact and leaves.
      props: [{kind: chains, spot: wall}]
      sights:
        - Chains clink, and a gaunt prisoner lifts a head.
        - Someone is shackled to the wall by both wrists.
        - A hoarse voice, chained to the wall, asks the date.
      outcomes:
        Indifferent or worse: Refuses help, and leaves alone if freed.
        Friendly: Gives the fact, and {gp:10} if brought outside.
        Helpful: Gives the fact, and {gp:50} if brought outside.
      people:
        - {look: "a prisoner, a caravan guard whom nobody has offered to ransom", saying: "They keep lowering the price. It is hurtful.", want: to prove worth a ransom}
        - {look: "a prisoner, who has listened at this wall for a month", saying: "I know all their names and who hates whom.", want: a hot meal and a sword}
        - {look: "a prisoner, taken on the way to a wedding", saying: "Mine, since you ask.", want: to send word before a wedding cake is eaten}
        - {look: "a prisoner, a tax collector's escort", saying: "They kept me and let him go. Think about that.", want: a quiet word with a tax collector}
        - {look: "a prisoner, halfway through a link with a spoon", saying: "Oh, now you come.", want: to finish filing a chain with a spoon}
        - {look: "a prisoner, who came to rescue somebody else", saying: "It turned out that she liked it here.", want: a better story to take home}
    merchant:
      name: travelling merchant
      attitude: indifferent
      members: [{class: rogue, level: 1}, {class: fighter, level: 0, count: 2}]
      trades: yes
      rule: Hand over the merchant's price list. Intimidation works for one purchase, then makes the merchant unfriendly.
      sights:
        - Wares are laid out on a blanket, between two guards.
        - A trader and two guards have set up shop here.
        - Somebody with two bodyguards calls out a price.
      outcomes:
        Hostile: Attacks, with both guards. The wares vanish if the merchant dies.
        Unfriendly: Sells at 150%.
        Indifferent: Sells at 100%.
        Friendly: Sells at 95%.
        Helpful: Sells at 85%.
      people:
        - {look: "a travelling merchant with two guards, who sells to both sides", saying: "Everybody down here is a customer until they are stock.", want: to be out before the fighting spreads}
        - {look: "a travelling merchant with two guards, following the party's trade", saying: "I find that people value a potion more on the spot.", want: first refusal on the loot}
        - {look: "a travelling merchant with two guards, waiting on an unpaid bill", saying: "I do not leave until I am paid, and they know it.", want: a debt collected}
        - {look: "a travelling merchant with two guards, who took a wrong turning", saying: "A market is wherever I put the blanket.", want: directions to the stairs}

captives:
  title: Captives
  origin: corrected
  note: A noble's level is the party's less 3, but at least 1, with 4 hit points a level and AC 10 + the party's level.
  entries:
    heir:
      name: royal heir
      doing: the king's heir, tied to a ring in the floor and trying to look regal
      rule: One cut frees the captive, who never attacks and keeps away from foes.
    noble:
      name: captive noble
      doing: a noble held for ransom, in chains and a ruined collar
      rule: Open Lock DC {lock} or Break DC {break} frees the captive, who then gives the fact, never attacks and keeps away from foes. Foes deal the captive only nonlethal damage.
      facts: 1
    merchant:
      name: captive merchant
      doing: a merchant held for ransom, in chains and still taking stock
      rule: Open Lock DC {lock} or Break DC {break} frees the merchant, who keeps out of fights and will sell the party anything on the price list at half price.
      trades: yes

heirs:
  title: Who Was Kidnapped?
  origin: transcribed
  die: d6
  rows:
    1-3: Princess <heir-daughters>
    4-6: Prince <heir-sons>

heir-daughters:
  title: Princesses
  origin: original
  rows: [Adelind, Berenne, Cressida, Elowen, Isaude, Maudelyn, Oriane, Rosamund, Sabeth, Ysolde, Averil, Linnet]

heir-sons:
  title: Princes
  origin: original
  rows: [Aldous, Bertran, Corwin, Emeric, Florian, Godwin, Leofric, Osric, Peregrin, Tancred, Amaury, Joscelin]

ghost-form:
  title: What Being a Ghost Changes
  origin: original
  entries:
    ghost:
      name: ghost
      plural: ghosts
      look: a grey figure that the wall shows through
      speed: 30 ft, fly 30 ft
      melee: "incorporeal touch {attack} (1d6)"
      defences: incorporeal (only magic harms it, and half of that misses); +4 turn resistance; immune to mind effects, poison and critical hits
      tactics: It fights only if struck, and fades away at half its hit points.

prisoner-bonds:
  title: A Prisoner's Bonds
  origin: transcribed
  by: level
  columns: [lock, break]
  rows:
    1: [20, 18]
    2: [20, 19]
    3: [20, 20]
    4: [22, 20]
    5: [22, 21]
    6: [22, 22]
    7: [25, 23]
    8: [25, 24]
    9: [25, 24]
    10: [25, 25]
    11: [28, 26]
    12: [28, 26]
    13: [28, 27]
    14: [28, 27]
    15: [30, 27]
    16: [30, 28]
    17: [30, 29]
    18: [30, 30]
    19: [32, 30]
    20: [32, 31]

mercenary-fees:
  title: Mercenaries' Fees, in Gold Pieces
  origin: corrected
  note: The source changes to platinum at level 10; a platinum piece is 10 gp. The fee is for one fighter and one fight.
  by: level
  columns: [unfriendly, indifferent, friendly, helpful]
  rows:
    1: [4, 2, 1, 1]
    2: [8, 4, 3, 2]
    3: [16, 8, 7, 5]
    4: [30, 15, 14, 10]
    5: [60, 30, 28, 20]
    6: [100, 50, 47, 36]
    7: [220, 110, 106, 90]
    8: [400, 200, 195, 160]
    9: [740, 370, 360, 320]
    10: [1500, 750, 735, 690]
    11: [2800, 1400, 1370, 1320]
    12: [5400, 2700, 2640, 2600]
    13: [10000, 5000, 4900, 4700]
    14: [19200, 9600, 9500, 9200]
    15: [38600, 19300, 19100, 18700]
    16: [76400, 38200, 38000, 37500]
    17: [153000, 76500, 76200, 75000]
    18: [282000, 141000, 140600, 139000]
    19: [537000, 268500, 268000, 265000]
    20: [999000, 499500, 498500, 491000]
