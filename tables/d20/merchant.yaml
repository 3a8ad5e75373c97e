merchant-stock:
  title: Travelling merchant's stock
  origin: corrected
  note: The medium and major columns are printed short, and are aligned here to end at level 20.
  by: level
  columns: [mundane, minor, medium, major]
  rows:
    1-3: [6, 1, 0, 0]
    4-5: [5, 2, 0, 0]
    6: [4, 2, 1, 0]
    7: [3, 3, 1, 0]
    8-10: [2, 3, 2, 0]
    11: [2, 2, 2, 0]
    12-16: [2, 2, 2, 1]
    17-18: [2, 1, 2, 2]
    19-20: [2, 1, 1, 3]

merchant-rates:
  title: Travelling merchant's prices, in percent
  origin: transcribed
  entries: {unfriendly: 150, indifferent: 100, friendly: 95, helpful: 85}

merchant-quantities:
  title: How many the merchant has of a thing that is used up
  origin: original
  entries: {minor: 1d3, medium: 1d2, major: 1}

merchant-supplies:
  title: Travelling merchant's everyday supplies
  origin: original
  note: Each row is a piece of d20/gear. The rules for resting call for rations and waterskins.
  rows:
    - {gear: rations, count: 3d6+6}
    - {gear: waterskin, count: 1d4+2}
    - {gear: torch, count: 2d6+6}
    - {gear: oil, count: 2d4}
    - {gear: sunrod, count: 1d4+1}
    - {gear: hemp-rope, count: 1d3}
    - {gear: crowbar, count: 1d2}
    - {gear: arrows, count: 1d4+1}
    - {gear: bolts, count: 1d4+1}

merchants:
  title: Kinds of merchant
  origin: corrected
  note: The guards, the attitudes and the vanishing wares are the source's. Purse, resale and theft are ours.
  entries:
    travelling:
      people: [{class: rogue, level: 1}, {class: fighter, level: 0}]
      trade: Travelling merchant
      shelves:
        magic: Enchanted goods
        mundane: Arms and sundries
        supplies: Everyday supplies
      terms:
        - "**Haggling.** Prices start at indifferent. One Diplomacy check may change that: it takes a minute, or one round at -10."
        - "**Threats.** Intimidate can win the friendly price on one item. Everything after it costs the unfriendly price."
        - "**Selling.** {name} pays half value for arms, gear and magic, and full value for gems and art, while the purse lasts."
      secrets:
        - "**Two guards,** human fighters of level {plus:0}, stand by. {name} is a human rogue. If hostile, all three attack."
        - "**The wares are warded.** If {name} dies, everything unsold vanishes. Fighting here earns no experience."
        - "**The purse** holds {gp:250} for buying from the party, and vanishes with the wares. Beyond that, {name} pays in goods."
      sections:
        - title: Haggling
          text:
            - "{name} starts **indifferent**. Along the present attitude's row, find the highest figure that the Diplomacy check reaches."
          table:
            header: [Attitude now, Hostile, Unfriendly, Indifferent, Friendly, Helpful]
            rows:
              - [Unfriendly, 4 or less, 5, 15, 25, 40]
              - [Indifferent, never, 0 or less, 1, 15, 30]
              - [Friendly, never, never, 0 or less, 1, 20]
        - title: Playing the part
          bullets:
            - "**Unfriendly:** coin first, no touching. The guards loosen their swords."
            - "**Indifferent:** brisk and polite, with one eye on the way out."
            - "**Friendly:** offers a stool and tea, and will say where any ware came from."
            - "**Helpful:** wraps each purchase, throws in a day's rations and hopes to meet again."
        - title: Sharp practice
          bullets:
            - "**Intimidate DC {plus:11}** wins the friendly price on one item. Win or lose, {name} is unfriendly afterwards."
            - "**Sleight of Hand DC 20** lifts a ware of 1 lb or less. Below DC {plus:14} the attempt is seen, and all three turn hostile."
            - "**Bluff DC {plus:14}** sells one worthless thing for {gp:10}. A failure makes {name} unfriendly."
      histories: Where the best wares came from
    rescued:
      people: [{class: rogue, level: 1}]
      trade: Rescued merchant
      rates: {others: 100, rescuers: 50}
      shelves:
        magic: Enchanted goods
        mundane: Arms and sundries
        supplies: Everyday supplies
      terms:
        - "**Half price.** Back in town, {name} sells anything on this list to the rescuers at half its price, while it lasts."
        - "**Haggling** cannot better that, and threats end it."
        - "**Selling.** {name} pays half value for arms, gear and magic, and full value for gems and art, while the purse lasts."
      secrets:
        - "**Grateful.** {name}, a human rogue, is helpful once freed. The offer is for this stock only."
        - "**The purse** holds {gp:100}, which is what the kidnappers did not find. Beyond that, {name} pays in goods."
        - "**No buying back.** {name} will not buy anything from this list, and remembers every scratch on it."
      sections:
        - title: Haggling
          bullets:
            - "**Asking for more** earns a hurt look, and a day's rations thrown in."
            - "**Intimidate DC {plus:11}** gets one ware worth up to {gp:50} for nothing. Win or lose, all prices are then full, for good."
            - "**Naming the kidnappers' paymaster** (Gather Information DC {plus:14}) earns {gp:25} of credit."
        - title: Playing the part
          bullets:
            - "**Still shaken:** sits facing the door, and jumps at the clink of any chain."
            - "**Tells everyone** about the rescue, with more enemies in it each time."
            - "**Winces** at each sale, and says that it is nothing, nothing at all."
      histories: Where the best wares came from

merchant-looks:
  title: A merchant's look
  origin: original
  rows:
    - Small and weathered, under a pack twice as tall, with a kettle swinging from the top. (wry)
    - Wrapped in five coats, each lined with pockets and each with a price on the cuff. (wry)
    - Tall and stooping, with a jeweller's glass on a ribbon and ink on every finger.
    - Round and rosy, seated on a folding stool as if this were market day. (wry)
    - Grey-braided and barefoot, leading a mule in felt overshoes.
    - Dressed for a ball some ten years ago, and powdered with rock dust since. (wry)
    - One-eyed and cheerful, with a jackdaw that bites each coin to test it. (wry)
    - Lean as a rake, with a brass scale worn on a chain like a badge of office.
    - Scorched about the eyebrows, and smelling strongly of cloves and lamp oil.
    - Young and very serious, in a borrowed hat, with a ledger chained to one wrist.
    - Broad as a door, pushing a barrow that unfolds into a shop with a striped awning. (wry)
    - Muffled to the nose in a knitted scarf, and still knitting the other end. (wry)
    - Gold-toothed and soft-spoken, in gloves that stay spotless even here.
    - Freckled and breathless, hung all over with pans wrapped in rags for quiet. (wry)
    - Old and straight-backed, with a soldier's walk and a pedlar's patter.
    - Sleepy-eyed, stretched out on a good carpet with the wares set round the border.
    - Tattooed to the wrists with the rates of exchange of a dozen ports.
    - Neat as a cat, with a lantern on a bent pole and a tiny bell on the counter.
    - Limping on a carved leg that has three small drawers in it. (wry)
    - Sunburnt and peeling, blinking at the dark from under a wide straw hat. (wry)
    - Bespectacled and damp, sheltering the stock beneath a patched umbrella. (wry)
    - Bald and beaming, with a ferret asleep in the cash box. (wry)

merchant-sayings:
  title: A merchant's saying
  origin: original
  rows:
    - You could get it cheaper in town. Is town nearby? (wry)
    - One careful owner. Well, careful until the very end. (wry)
    - No credit. It is nothing personal, only I have seen what lives further in.
    - Nobody ever came back to complain. (wry)
    - Buy the rope. They always wish they had bought the rope.
    - Low rent, no rivals, desperate customers. Why would I trade anywhere else? (wry)
    - Gold is heavy, friend. Think how much faster you will run. (wry)
    - That stain comes out with a little vinegar. (wry)
    - I sell to both sides, so you may as well keep up. (wry)
    - Touch with your eyes, pay with your hands.
    - If I do not have it, you will not live long enough to miss it. (wry)
    - The last party haggled too. Lovely boots they had. (wry)
    - Everything is guaranteed for life. (wry)
    - Speak softly. The neighbours are light sleepers.
    - My mother sold on this very spot, and most of her came home. (wry)
    - A bargain is a thing that you live to boast about. (wry)
    - I take coin, gems and art. I do not take promises or teeth.
    - Heroes! Splendid. Heroes never count their change. (wry)
    - Ask me the price, not the provenance.
    - You look like people who are about to need something. (wry)
    - Browse as long as you like. It is your torch burning.
    - I shall be buying it back by nightfall, one way or another. (wry)
    - I have buried two customers this month. Take the rope.
    - I leave at the first frost, or the first scream.
    - Pay what is marked. I will not profit by what is happening here.
    - It is sound. I would trust my own life to it, and have.
    - Tell me what you see in there. People ask me, and I have nothing to say.

merchant-quirks:
  title: A merchant's quirk
  origin: original
  rows:
    - "**Homesick.** News from any town, told at length, gives +2 on the Diplomacy check."
    - "**Superstitious.** The first sale of the day must not fail, so the first ware asked about goes at the friendly price or better."
    - "**Sweet tooth.** A gift of any food better than rations gives +2 on the Diplomacy check. (wry)"
    - "**Toothache.** The Diplomacy check is at -2 until someone treats it (Heal DC 15); then it is at +4. (wry)"
    - "**Gambler.** Once, {name} will dice for a ware worth up to {gp:50}: on 4 to 6 on a d6 it is free, otherwise double."
    - "**Collector.** {name} pays {gp:5} for any key, and wears thirty of them under one coat."
    - "**Short weight.** The scales shave a tenth from whatever the party sells. Spot DC {plus:12} notices, and shame gives +4 on Diplomacy."
    - "**Unpaid guards.** Their wages are a month late. For {gp:20} each, they will look away from one theft."
    - "**Lost.** {name} will not admit it, but pays {gp:15} for a sketch of the way out."
    - "**Vain.** Praise for the display gives +2 on the Diplomacy check. Calling anything second-hand gives -4. (wry)"
    - "**Would-be poet.** Anyone who sits through all nine verses (Will DC 12 to stay awake) gets a free sunrod. (wry)"
    - "**In debt.** A lender's agents are a day behind. A promise to misdirect them gives +4 on the Diplomacy check."
    - "**Afraid of the dark.** {name} burns six lamps, and will never sell the last pint of oil."
    - "**Old campaigner.** Showing a scar and telling its story gives +2 on the Diplomacy check, and starts a contest."
    - "**Riddler.** \"What do I sell that grows as you take from it?\" The answer, a hole, earns a free crowbar. (wry)"
    - "**Seeking a name.** {name} pays {gp:10} to anyone who will praise the stall in the next three taverns. (wry)"
    - "**Devout.** A cleric or paladin who blesses the stock gives the party +2 on the Diplomacy check."

merchant-histories:
  title: Where a ware came from
  origin: original
  rows:
    - Won at cards from a bishop, who wept. (wry)
    - Pawned by an adventurer who promised to be back by spring.
    - Found in a pike's belly, wrapped in oilcloth.
    - Bought from a goblin who thought it was cursed. It is not. (wry)
    - Left over from a royal order that was never paid for.
    - Taken in place of three years' rent.
    - Dug out of a barrow by a badger. (wry)
    - Sold by a widow on the very day of the funeral.
    - Salvaged from a barge that sank in two feet of water. (wry)
    - Swapped for a mule. The mule is still missed. (wry)
    - Stolen from a tax collector, two owners ago. (wry)
    - Sold by this same stall four times, and recovered each time nearby. (wry)
    - Made by an apprentice who has since outshone the master.
    - Part of a dowry, returned with a stiff note. (wry)
    - Left under an inn bed by a guest who went out by the window.
    - Came in a locked trunk, bought unseen at auction.
    - Given by a hermit in return for a pair of dry socks. (wry)
    - Carried out of a burning tower, along with a cat. (wry)
    - Picked up on a battlefield where neither army came. (wry)
    - Paid as a ransom for a prize goose. (wry)
    - Sold by the last of a company, to pay for the burial of the rest.
    - Brought out of a besieged town, sewn into a saddle.
    - Left on an altar by a soldier who had sworn off war.
    - Found beside a cairn on the high pass, with no name on it.
