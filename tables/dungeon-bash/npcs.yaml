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
        - Four delvers are holding a map upside down. (wry)
        - Four muddy strangers are counting their torches.
        - Someone says 'my turn', and three others disagree. (wry)
        - Four packs lie heaped, their owners close by.
        - Four travellers are sharing one apple. (wry)
        - A ten-foot pole advances, with four people behind it. (wry)
        - Four strangers freeze, halfway through changing socks. (wry)
      outcomes:
        Hostile: They attack.
        Unfriendly: "They leave, and lure monsters this way: Encounter Number +3."
        Indifferent: They sell the fact for {gp:25}.
        Friendly: They sell the fact for {gp:5}.
        Helpful: "They give the fact. For {gp:10} they draw monsters off: Encounter Number -3."
      people:
        - {look: "and three more adventurers, dividing eleven coppers four ways", saying: "We are not lost. We are being thorough. (wry)", want: "a share of anything, to show their backer"}
        - {look: "and three more adventurers, on their first delve and hiding it badly", saying: "Is it usual for it to be this damp? (wry)", want: to be told that they are doing well}
        - {look: "and three more adventurers, with a fifth pack that nobody will look at", saying: "He only went to look round the corner.", want: news of their missing scout}
        - {look: "and three more adventurers, in matching cloaks with a brewer's badge", saying: "This expedition is brought to you by Old Mossback ale. (wry)", want: a trophy to hang in a taproom}
        - {look: "and three more adventurers, all past sixty", saying: "We cleared this place before you were born. It has gone downhill. (wry)", want: one last fight worth telling}
        - {look: "and three more adventurers, voting on whether to go home", saying: "Two all. Again. (wry)", want: somebody else to decide whether they go home}
        - {look: "and three more adventurers, roped together for safety", saying: "We have only lost two since we took up the rope. (wry)", want: "a knife sharp enough to cut a wet knot"}
        - {look: "and three more adventurers, followed everywhere by their own legend", saying: "You will have heard of us. No? The goose business? (wry)", want: "to be recognised by somebody"}
        - {look: "and three more adventurers, carrying a door that they could not unlock", saying: "We mean to work on it at home. (wry)", want: "the loan of a good lockpick"}
        - {look: "and three more adventurers, hired for the same job at half the fee", saying: "How much? Say that again, slowly. (wry)", want: "a share of the party's reward"}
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
        - Somebody ragged is darning a sock. (wry)
        - A stranger sits cross-legged, counting breaths.
        - An inky figure mutters over a slate.
        - Someone with very long hair tuts at the mud. (wry)
        - A thin stranger is brewing nettle tea.
        - A calm voice asks whether this will take long. (wry)
        - Someone in sacking is standing on one leg. (wry)
      outcomes:
        Hostile: Attacks.
        Unfriendly: "{lie}"
        Indifferent: Identifies one magic item for 160 gp.
        Friendly: Identifies one magic item for 120 gp.
        Helpful: Identifies one magic item for 110 gp, and gives the fact.
      people:
        - {look: "an eremite, whom the monsters step round like furniture", saying: "I came here for the quiet. It was going so well. (wry)", want: to be left in peace by suppertime}
        - {look: "an eremite, eleven years into one long sum", saying: "Do not say any numbers. (wry)", want: "chalk, in any quantity"}
        - {look: "an eremite, who cuts the occupants' hair and is left alone", saying: "Everybody talks to the barber. (wry)", want: gossip from the surface}
        - {look: "an eremite, hiding from a university", saying: "If they ask, the book is nearly finished. (wry)", want: to be reported dead to a university}
        - {look: "an eremite, teaching a snail to read", saying: "She is slow, but she never forgets. (wry)", want: one fresh lettuce}
        - {look: "an eremite, under a vow of silence that has lapsed", saying: "Nine years! Sit down, I have so much to tell you. (wry)", want: ten minutes of listening}
        - {look: "an eremite, who is mapping the draughts", saying: "That one comes from the sea. Stand aside, you are bending it. (wry)", want: "a feather and a yard of thread"}
        - {look: "an eremite, once adviser to a king", saying: "I told him the truth. It is a lovely quiet spot, this.", want: "news that a certain king is dead"}
        - {look: "an eremite, who has given up one thing every year", saying: "This year it is chairs. (wry)", want: "help in choosing what to give up next"}
        - {look: "an eremite, waiting for an egg to hatch", saying: "It may be a stone. I have allowed for that. (wry)", want: "something woollen to keep an egg warm"}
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
        - A faint figure walks an inch above the floor.
        - Somebody sighs, and the dust does not stir.
        - A face forms in the air, looking puzzled. (wry)
        - Half a person drifts by, the upper half. (wry)
        - A shape flickers like breath on a window.
        - Someone transparent is trying to lean on the wall. (wry)
        - Cold footsteps arrive, and then their owner. (wry)
      outcomes:
        Hostile: "Haunts the party until it leaves: Encounter Number +2, and its minimum +3."
        Unfriendly: Haunts them as above, until two groups of wanderers have come.
        Indifferent: Goes on ignoring them.
        Friendly: Gives the fact.
        Helpful: Gives the fact, and identifies one magic item that it once owned.
      people:
        - {look: "a ghost, still on sentry duty", saying: "Has nobody come to relieve me?", want: to be formally dismissed}
        - {look: "a ghost, patting its pockets", saying: "I had it a moment ago. (wry)", want: "to be handed a key, any key"}
        - {look: "a ghost, rehearsing an apology", saying: "No, that sounds as if I meant it.", want: someone to accept a long-overdue apology}
        - {look: "a ghost, counting the same nine paces", saying: "It was ten. It was always ten. (wry)", want: "the room paced out, to prove that it has shrunk"}
        - {look: "a ghost, who believes that the party are the ghosts", saying: "Poor things. They do not know. (wry)", want: "to help the party, whom it takes for ghosts, to move on"}
        - {look: "a ghost, sweeping a floor that it cannot touch", saying: "Mind your feet, I have just done that. (wry)", want: to see one corner really clean}
        - {look: "a ghost, holding a plate", saying: "They said that there would be seconds. (wry)", want: "to have a good dinner described, slowly"}
        - {look: "a ghost, reading its own epitaph from memory", saying: "Beloved has only one l. (wry)", want: "an epitaph chalked up with the right spelling"}
        - {look: "a ghost, who was never found at hide-and-seek", saying: "Have I won? (wry)", want: "to be told that the game is over"}
        - {look: "a ghost, humming all but the end of a tune", saying: "It goes up there. Or down. (wry)", want: "to hear how an old song ends"}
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
        - A delver lies face down on a torn pack.
        - Someone has fainted halfway through tying a bandage.
        - Shallow breathing comes from under a cloak.
        - A stranger lies curled around an empty flask.
        - A body by the wall is still bleeding.
        - Someone lies sprawled, one boot slowly scraping.
        - A fallen stranger's breath barely stirs the dust.
      outcomes:
        Hostile: "Sends them away, then lures monsters after them: Encounter Number +4."
        Unfriendly: Sends them away.
        Indifferent: Sells the first fact for {gp:25}.
        Friendly: Sells the first fact for {gp:5}.
        Helpful: Gives both facts.
      people:
        - {look: "an injured adventurer, the last of a party of five", saying: "I told them that it was too quiet. I hate being right. (wry)", want: a memorial for four dead companions}
        - {look: "an injured adventurer, left behind as too slow", saying: "They said that they would come back. What day is it?", want: to reach town before some old friends spend the loot}
        - {look: "an injured adventurer, clutching half a map", saying: "The other half is inside something. (wry)", want: never to see this place again}
        - {look: "an injured adventurer, who had meant this to be the last job", saying: "I have put a deposit on a bakery. (wry)", want: an escort to the stairs}
        - {look: "an injured adventurer, wearing a dead friend's boots", saying: "They pinch. So did he. (wry)", want: a letter carried to a widow}
        - {look: "an injured adventurer, too proud to groan", saying: "I was resting. I rest like that. (wry)", want: nobody in town to hear of the rescue}
        - {look: "an injured adventurer, with a guidebook in one hand", saying: "It says here that this room is safe. (wry)", want: "a refund from the author of a guidebook"}
        - {look: "an injured adventurer, who opened the wrong thing", saying: "In fairness, it did say not to. (wry)", want: "a stiff drink and no questions"}
        - {look: "an injured adventurer, in borrowed armour", saying: "Is it scratched? Never mind me, is it scratched? (wry)", want: "to get a brother's armour home unnoticed"}
        - {look: "an injured adventurer, labelled for return to an inn", saying: "I like to plan for the worst. (wry)", want: "to be carried to an inn, any inn"}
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
        - A small figure nurses a swollen foot.
        - A bandaged goblin is trying to look like rubbish. (wry)
        - Someone small sniffs, and says a bad word. (wry)
        - A goblin lies groaning under a dented pot. (wry)
        - Small, limping tracks end at their owner.
        - A bruised goblin is counting its teeth. (wry)
        - A thin voice squeaks 'nobody here'. (wry)
      outcomes:
        Hostile: Attacks if healed. If not, screams, and wanderers come.
        Unfriendly: Sends them away.
        Indifferent: Sells the fact for {gp:10}.
        Friendly: Gives the fact.
        Helpful: Gives the fact. For {gp:10}, scouts the passages and leads the next wanderers away.
      people:
        - {look: "an injured goblin, beaten for dropping the soup", saying: "Was bad soup anyway.", want: revenge on a bullying cook}
        - {look: "an injured goblin, who has decided that playing dead is safest", saying: "Go away. Am corpse. (wry)", want: not to be finished off}
        - {look: "an injured goblin, who tests the traps", saying: "That one works. (wry)", want: a different job}
        - {look: "an injured goblin, guarding a single boot", saying: "Mine. Other one is coming. (wry)", want: a second boot}
        - {look: "an injured goblin, lately a very small chieftain", saying: "You may kneel. Lower. I cannot see you. (wry)", want: to be carried like royalty}
        - {look: "an injured goblin, who came to sell mushrooms", saying: "Nobody told me no refunds. (wry)", want: to be paid for some mushrooms}
        - {look: "an injured goblin, who lost a bet about jumping", saying: "Nearly made it. Tell them nearly. (wry)", want: "a witness to swear to a great jump"}
        - {look: "an injured goblin, in a helmet that will not come off", saying: "Who there? Is night again? (wry)", want: "to be got out of a stuck helmet"}
        - {look: "an injured goblin, bitten by a pet", saying: "He only playing. Seen my thumb? (wry)", want: "a runaway rat brought back unharmed"}
        - {look: "an injured goblin, sent to fetch a long weight", saying: "Been waiting since spring. (wry)", want: "to be let off an endless errand"}
    mercenaries:
      name: one of two mercenaries
      attitude: unfriendly
      members: [{class: fighter, level: 0, count: 2}]
      rule: Prices are for each fighter and each fight, paid first. If intimidated, they fight only once.
      sights:
        - Two armoured figures rise, hands on hilts.
        - A pair of soldiers pause over a whetstone.
        - Two hard faces turn, and take stock.
        - Two soldiers are tossing a coin.
        - Two sellswords sit back to back, eating.
        - A scarred pair are pricing a dead man's helmet.
        - Two fighters are cutting badges off their coats.
        - One soldier snores while another keeps watch.
        - Two veterans glance up, and then at the purses. (wry)
        - A pair in patched mail are mending straps.
      outcomes:
        Hostile: They attack.
        Unfriendly: "{unfriendly-fee}, for one fight."
        Indifferent: "{indifferent-fee}, for up to three fights."
        Friendly: "{friendly-fee}, for up to five fights."
        Helpful: "{helpful-fee}, for as long as they are paid."
      people:
        - {look: "and a partner, mercenaries whose employer has just been eaten", saying: "We are between engagements, as of about noon. (wry)", want: their back pay from somebody}
        - {look: "and a twin, mercenaries who are not on speaking terms", saying: "Tell my sister that she is standing on my cloak. (wry)", want: somebody to end a quarrel between twins}
        - {look: "and a partner, mercenaries with a printed tariff", saying: "Oozes are extra. (wry)", want: everything in writing}
        - {look: "and an apprentice, mercenaries hunting a deserter", saying: "Tall, sad, owes us a horse.", want: any word of a deserter}
        - {look: "and a partner, mercenaries saving for a farm", saying: "Six more fights and we can afford the goat. (wry)", want: steady pay and no heroics}
        - {look: "and a partner, mercenaries who were hired by the other side and not paid", saying: "Call it a change of management.", want: to get even with an employer who never paid}
        - {look: "and a partner, mercenaries guarding a spot for a client who never said why", saying: "Nobody has taken it yet. (wry)", want: "permission from anybody to leave their post"}
        - {look: "and a parent, mercenaries in the family trade", saying: "Mother does the killing. I do the accounts. (wry)", want: "a written reference"}
        - {look: "and a partner, mercenaries with one good helmet between them", saying: "It is my day for the hat. (wry)", want: "a second helmet"}
        - {look: "and a partner, mercenaries who claim never to have lost", saying: "We have sometimes left early. (wry)", want: "an employer with a plan of retreat"}
    prisoner:
      name: prisoner
      attitude: friendly
      members: [{class: fighter, level: -2, wounded: yes}]
      facts: 1
      rule: Chained (Open Lock DC {lock}, Break DC {break}), unarmed and at half hit points. Once freed, the prisoner is helpful. If intimidated, the prisoner gives the fact and leaves.
      props: [{kind: chains, spot: wall}]
      sights:
        - Chains clink, and a gaunt prisoner looks up.
        - Someone is shackled to the wall by both wrists.
        - Someone chained to the wall hoarsely asks the date.
        - A chained figure is scratching another tally.
        - Somebody in irons whispers 'over here'.
        - A prisoner strains towards a crust, just out of reach.
        - A shackled stranger is humming a drinking song.
        - Fetters rattle as someone struggles to stand.
        - A ragged captive blinks from the end of a chain.
        - A chained sleeper wakes with a yelp.
      outcomes:
        Indifferent or worse: Refuses help, and leaves alone if freed.
        Friendly: Gives the fact, and {gp:10} if brought outside.
        Helpful: Gives the fact, and {gp:50} if brought outside.
      people:
        - {look: "a prisoner, a caravan guard whom nobody has offered to ransom", saying: "They keep lowering the price. It is hurtful. (wry)", want: to be thought worth a ransom}
        - {look: "a prisoner, who has listened at this wall for a month", saying: "I know all their names and who hates whom.", want: a hot meal and a sword}
        - {look: "a prisoner, taken on the way to a wedding", saying: "Mine, since you ask. (wry)", want: to get to a wedding before it is called off}
        - {look: "a prisoner, a tax collector's escort", saying: "They kept me and let him go. Think about that. (wry)", want: a quiet word with a tax collector}
        - {look: "a prisoner, halfway through a link with a spoon", saying: "Oh, now you come. (wry)", want: "to finish escaping unaided, with a spoon"}
        - {look: "a prisoner, who came to rescue somebody else", saying: "It turned out that she liked it here. (wry)", want: a better story to take home}
        - {look: "a prisoner, kept on to settle the captors' arguments", saying: "I find for whoever brings the soup. (wry)", want: "never to be asked for an opinion again"}
        - {look: "a prisoner, mistaken for somebody important", saying: "I have been nobility for six weeks. It is overrated. (wry)", want: "to go home to a turnip field"}
        - {look: "a prisoner, who has named every stone in the wall", saying: "Mind Gerald. He is loose. (wry)", want: "to see the sky, in any weather"}
        - {look: "a prisoner, a locksmith's guard and ashamed of it", saying: "It is one of ours, too. Lovely work. (wry)", want: "to keep the lock as a sample"}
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
        - A pedlar polishes stock while two guards yawn.
        - Two guards flank an enormous pack and its owner.
        - A trader with two guards rings a little bell.
        - Somebody well guarded is weighing out pepper.
        - A placard says OPEN, and two guards agree. (wry)
        - A merchant counts change behind two large friends. (wry)
        - Two guards stand by while a trader chalks prices.
      outcomes:
        Hostile: Attacks, with both guards. The wares vanish if the merchant dies.
        Unfriendly: Sells at 150%.
        Indifferent: Sells at 100%.
        Friendly: Sells at 95%.
        Helpful: Sells at 85%.
      people:
        - {look: "a travelling merchant with two guards, who sells to both sides", saying: "Everybody down here is a customer until they are stock. (wry)", want: to be out before the fighting spreads}
        - {look: "a travelling merchant with two guards, following the party's trade", saying: "I find that people value a potion more on the spot. (wry)", want: first refusal on the loot}
        - {look: "a travelling merchant with two guards, waiting on an unpaid bill", saying: "I do not leave until I am paid, and they know it.", want: "help in collecting a debt from the occupants, who deny it"}
        - {look: "a travelling merchant with two guards, who took a wrong turning", saying: "A market is wherever I put the blanket. (wry)", want: directions to the stairs}
        - {look: "a travelling merchant with two guards, selling off dead customers' gear", saying: "One careful owner. Well, one owner. (wry)", want: "the names of the party's next of kin"}
        - {look: "a travelling merchant with two guards, avoiding the market tolls", saying: "Show me the bailiff who will come down here. (wry)", want: "a promise to tell no bailiff"}
        - {look: "a travelling merchant with two guards, holding a closing-down sale", saying: "Everything must go, and so must I. (wry)", want: "a lighter pack to run with"}
        - {look: "a travelling merchant with two guards, scouting a site for a shop", saying: "Passing trade, no rent, and look at that ceiling.", want: "one room cleared of monsters for good"}
        - {look: "a travelling merchant with two guards, who bites every coin", saying: "Nothing personal. I was once paid in beetles. (wry)", want: "to be paid in small, old coins"}
        - {look: "a travelling merchant with two guards, both of them nephews", saying: "They are not much good, but they are family. (wry)", want: "somebody to teach two nephews to parry"}

captives:
  title: Captives
  origin: corrected
  note: A noble's level is the party's less 3, but at least 1, with 4 hit points a level and AC 10 + the party's level.
  entries:
    heir:
      name: royal heir
      doing: the king's heir, tied to a ring in the floor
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
