# An Opportunity is true of any area. A success earns its `result`, or treasure of the kind in `loot`; a failure costs any `risk`.
opportunity:
  title: Opportunities
  origin: original
  note: Each result names a list, <result>-opportunities.
  die: 3d6
  rows: {6 or less: empty, 7-8: respite, 9: stranger, 10: advantage, 11-14: treasure, 15+: wonder}

empty-opportunities:
  title: No Opportunity
  origin: original
  rows:
    - {name: Beaten to It (wry), text: "The strongbox holds a note that says TOO SLOW."}
    - {name: Fool's Gold, text: "It glitters beautifully, and is worth its weight in gravel."}
    - {name: One Boot (wry), text: "It is an excellent boot. There is no other."}
    - {name: Painted Door (wry), text: "The secret door is a picture of a secret door."}
    - {name: Empty Bottles (wry), text: "Someone had a very good evening here, long ago."}
    - {name: Half a Map (wry), text: "It shows, in fine detail, the way that you have come."}

respite-opportunities:
  title: Rest and Supplies
  origin: original
  rows:
    - {name: Sweet Spring, text: "Water threads from a crack, and moss crowds round it.", roll: "{naturalist}", result: "each regains {heal}"}
    - {name: Dry Nook, text: "A ledge overhead looks deeper than it should.", roll: "{climbing}", result: "the party can rest here with no check for wanderers"}
    - {name: Someone's Cache, text: "Three stones are stacked too neatly.", roll: "{tracking}", result: "four rations and two torches"}
    - {name: Surgeon's Bag, text: "The bottles have lost their labels.", roll: "{first-aid}", result: "two healing draughts"}
    - {name: Good Mushrooms, text: "Either these are the good kind or they look just like it.", roll: "{naturalist}", result: "1d6 rations"}
    - {name: Wayside Shrine, text: "A thumb-sized god sits in a niche, long unthanked.", roll: "{theology}", result: "each has {boon}"}
    - {name: Tar Seep, text: "Something black and sticky oozes from a seam.", roll: "{geology}", result: "1d6 torches"}
    - {name: Warm Stone (wry), text: "One wall gives off a steady heat, like a horse.", roll: "{geology}", result: "half an hour against it restores {heal} each"}
    - {name: Lost Mule (wry), text: "It still has its panniers, and its suspicions.", roll: "{naturalist}", result: "a rope, three rations and a healing draught"}
    - {name: Old Song (wry), text: "The echo here would flatter anyone.", roll: "{will}", result: "the singing ends all penalties that would last an hour, and each regains 2 hit points"}

advantage-opportunities:
  title: Knowledge and Short Cuts
  origin: original
  rows:
    - {name: Builder's Plan (wry), text: "Lines are scratched on a slab, with a thumbprint for YOU.", roll: "{architecture}", result: "learn what each area next to this one really is"}
    - {name: Short Cut, text: "A draught comes from behind a heap of rubbish.", roll: "{mining}", result: "this area and the next take no time"}
    - {name: Deserter (wry), text: "Someone small is hiding here, and has had enough.", roll: "{diplomacy}", result: "the party surprises the next monsters that it meets"}
    - {name: Dead Explorer (wry), text: "The diary is up to date, to the middle of a word.", roll: "{research}", result: "a reroll"}
    - {name: Listening Hole, text: "A pipe in the wall carries voices from further in.", roll: "{perception}", result: "+2 on the first round's attacks at the Goal"}
    - {name: Beaten Path, text: "The locals step round certain places.", roll: "{tracking}", result: "ignore the next Mishap that is not monsters"}
    - {name: Spare Livery (wry), text: "The washing has been left out.", roll: "{stealth}", result: "+3 on the next roll to slip by or talk to monsters"}
    - {name: Master Lever, text: "Rods run from a locked box into every wall.", roll: "{lockpicking}", result: "+3 on Traps for the rest of this floor"}
    - {name: Whetstone, text: "A wheel of fine blue stone still turns on its spindle.", roll: "{melee}", result: "+1 damage for all in the next fight"}
    - {name: Old Mural, text: "It shows this place when it was new, with the people left in.", roll: "{archaeology}", result: "+2 to investigate areas on this floor"}
    - {name: High Perch, text: "From up there one could see a long way ahead.", roll: "{climbing}", result: "learn what one area next to this really is"}
    - {name: True Name, text: "Something has been written here and scratched out, many times.", roll: "{hidden-lore}", result: "spoken aloud, it costs the leader at the Goal a turn"}

stranger-opportunities:
  title: Strangers
  origin: original
  note: Each has a line, a want and something to offer. Meeting the want earns the offer with no roll.
  rows:
    - {name: The Lost Surveyor (wry), text: '{stranger} has been mapping for a year, and wants a torch. "I am not lost. The map is."', roll: "{architecture}, or give what is wanted", result: "learn what each area next to this one really is"}
    - {name: The Last Porter, text: '{stranger} sits on the baggage of a dead expedition, and wants 10 silver in wages. "Nobody has told me to put it down."', roll: "{diplomacy}, or give what is wanted", result: "a rope, four torches and four rations"}
    - {name: The Hermit (wry), text: '{stranger} came here for quiet, and wants a ration. "You are the third lot this decade."', roll: "{theology}, or give what is wanted", result: "each has {boon}"}
    - {name: The Rat Catcher (wry), text: '{stranger} is paid by the tail, and wants any trophy of a monster. "They get bigger as you go."', roll: "{tracking}, or give what is wanted", result: "the party surprises the next monsters that it meets"}
    - {name: The Struck-Off Doctor (wry), text: '{stranger} is collecting moulds, and wants a flask. "This will hurt, and I shall take notes."', roll: "{naturalist}, or give what is wanted", result: "each regains {heal}"}
    - {name: The Retired Thief (wry), text: '{stranger} has been stuck in a grating since yesterday, and wants lamp oil. "I was slimmer when I planned it."', roll: "{strength}, or give what is wanted", loot: valuable}
    - {name: The Heir (wry), text: '{stranger} has a deed to the whole place, and wants 5 silver in rent. "Mind my floor."', roll: "{research}, or give what is wanted", result: "the family secret: ignore the next Mishap that is not monsters"}
    - {name: The Cook (wry), text: '{stranger} was carried off for making good gravy, and wants a torch to get home by. "They do not even chew."', roll: "{diplomacy}, or give what is wanted", result: "word of a drugged dinner: -2 Nerve for the monsters at the Goal"}
    - {name: The Duellist (wry), text: '{stranger} awaits an opponent who is six years late, and wants a bout, for 2 damage. "He will have been delayed."', roll: "{melee}, or give what is wanted", result: "a lesson: +1 to attack in the next fight, for all"}
    - {name: The Pedlar (wry), text: '{stranger} sells to both sides, and wants 15 silver. "No refunds below ground."', roll: "{diplomacy}, or give what is wanted", result: "a healing draught"}
    - {name: The Sleepwalker (wry), text: '{stranger} went to bed in town, and wants a pair of boots. "Is this about the goat?"', roll: "{first-aid}, or give what is wanted", result: "a dream of what lies ahead, worth a reroll"}
    - {name: The Prospector (wry), text: '{stranger} has found the wrong ore again, and wants a crowbar. "It is all here. It is only in the wrong order."', roll: "{mining}, or give what is wanted", loot: purse}

treasure-opportunities:
  title: Treasure
  origin: original
  rows:
    - {name: Loose Flagstone, text: "One stone rocks, and clinks when it does.", roll: "{observation}", loot: purse}
    - {name: Strongbox, text: "It is chained to the wall, and has outlasted two crowbars.", roll: "{lockpicking}", loot: coffer}
    - {name: Out of Reach, text: "Something gleams on a ledge, five yards up.", roll: "{climbing}", loot: valuable}
    - {name: Under the Slab, text: "A hand sticks out, with a bag still in it.", roll: "{strength}", loot: purse}
    - {name: Pack Rat (wry), text: "A trail of buttons leads to a hole.", roll: "{tracking}", loot: valuable}
    - {name: Offering Box, text: "There is a right way to ask for a loan from it.", roll: "{theology}", loot: purse}
    - {name: Bait, text: "The prize is real, and so is the spring beneath it.", roll: "{traps}", loot: coffer, risk: "{hurt}"}
    - {name: Among the Rubbish, text: "One piece of this junk is much older than the rest.", roll: "{archaeology}", loot: valuable}
    - {name: Deep Pool, text: "Coins wink at the bottom, further down than they look.", roll: "{health}", loot: purse}
    - {name: Hollow Wall, text: "This side of the passage is a foot thicker than it need be.", roll: "{architecture}", loot: coffer}
    - {name: Sleeping Sentry (wry), text: "The bag is being used as a pillow.", roll: "{stealth}", loot: purse, risk: "{noise}"}
    - {name: Across the Gap, text: "A pack hangs from a spike on the far side of a pit.", roll: "{acrobatics}", loot: valuable, risk: "{hurt}"}
    - {name: Miser's Riddle (wry), text: "Four lines of bad verse end with DIG.", roll: "{research}", loot: coffer}
    - {name: Hanging Purse, text: "It dangles from the roof by one thread.", roll: "{shooting}", loot: purse}

wonder-opportunities:
  title: Wonders
  origin: original
  rows:
    - {name: Hero's Rest, text: "Someone was buried here in haste, by friends, with honour.", roll: "{theology}", loot: relic}
    - {name: Ring of Runes, text: "A thing lies in a circle where no dust has fallen.", roll: "{hidden-lore}", loot: relic}
    - {name: Puzzle Casket, text: "It has nine sliding panels and no hinge.", roll: "{lockpicking}", loot: relic}
    - {name: Cased in Stone, text: "The drips have been burying something for a century.", roll: "{geology}", loot: relic}
    - {name: Polite Ghost (wry), text: "It has waited a long time for someone to ask about its day.", roll: "{diplomacy}", loot: relic}
    - {name: Cold Flame, text: "The prize lies in the middle of a fire that burns nothing.", roll: "{will}", loot: relic}
    - {name: Foundation Gift, text: "Builders of that age always left something under the first stone.", roll: "{archaeology}", loot: relic}
    - {name: Magpie's Nest (wry), text: "No bird should be down here, nor so well off.", roll: "{naturalist}", loot: relic}

opportunities-in-plot:
  title: Opportunities of the Story
  origin: original
  note: With a plot, these come before the lists of the same kind. Its strangers are in story/strangers.
  entries:
    empty:
      - {name: Picked Clean, text: "{neighbours} have needed everything that was here."}
      - {name: Spoilt, text: "There was something worth having here, before {hazard} came."}
      - {name: Signed For, text: "{builders} took it with them, and left a receipt."}
    respite:
      - {name: Out of Its Reach, text: "Moss still grows in one recess, where {hazard} never comes.", roll: "{naturalist}", result: "the party can rest here with no check for wanderers"}
      - {name: The Builders' Locker, text: "{builders} kept dressings ready for the day that things went wrong.", roll: "{first-aid}", result: "two healing draughts"}
      - {name: Left for the Next, text: "{neighbours} stack three stones where they have hidden food.", roll: "{tracking}", result: "four rations and two torches"}
      - {name: As It Used to Be, text: "A little of {flow} lingers here, untouched by the trouble.", roll: "{hidden-lore}", result: "ten minutes beside it restores {heal} each"}
      - {name: The Workers' Shrine, text: "{builders} touched this stone before each day's work.", roll: "{theology}", result: "each has {boon}"}
    advantage:
      - {name: The Builders' Plan, text: "{builders} scratched the course of {flow} on a slab.", roll: "{architecture}", result: "learn what each area next to this one really is"}
      - {name: Its Habits, text: "Old scars and new show just where {hazard} comes.", roll: "{observation}", result: "ignore the next Mishap that is not monsters"}
      - {name: Word from the Heart, text: "Sounds follow {flow} from further in.", roll: "{perception}", result: "+2 on the first round's attacks at the Goal"}
      - {name: The Locals' Way, text: "{neighbours} have a crawl of their own here.", roll: "{tracking}", result: "this area and the next take no time"}
      - {name: The Rule of the Work, text: "{builders} wrote up how {control} is to be handled.", roll: "{research}", result: "a reroll"}
    treasure:
      - {name: Unclaimed Wages, text: "{builders} left their pay box bolted to the wall.", roll: "{lockpicking}", loot: coffer}
      - {name: Dropped in Flight, text: "A bag lies where {hazard} comes and goes.", roll: "{acrobatics}", loot: purse, risk: "{hurt}"}
      - {name: Laid Bare, text: "The trouble has cracked open a hiding place of {builders}.", roll: "{architecture}", loot: coffer}
      - {name: The First to Try, text: "Someone from {town} came to {remedy}, and lies under a slab.", roll: "{strength}", loot: purse}
      - {name: Carried Along, text: "Small things have collected where {flow} turns a corner.", roll: "{observation}", loot: valuable}
      - {name: A Skimmed Share, text: "Something bound for {heart} has been put on a high ledge instead.", roll: "{climbing}", loot: valuable}
      - {name: Against Bad Times, text: "One of {neighbours} buried savings here, and did not live to need them.", roll: "{tracking}", loot: purse}
      - {name: The Foreman's Own, text: "One of {builders} had a private niche, with a private catch.", roll: "{traps}", loot: coffer, risk: "{hurt}"}
      - {name: A Looter's Sack, text: "It was too heavy to outrun {hazard} with, and has slid into a crack.", roll: "{dexterity}", loot: valuable}
      - {name: Thank Offerings, text: "The {locals} left a coin here for each good year.", roll: "{theology}", loot: purse}
      - {name: A Mark of Rank, text: "Among the rubbish is something that only the first of {builders} wore.", roll: "{archaeology}", loot: valuable}
    wonder:
      - {name: The Foundation Gift, text: "{builders} laid something precious under their first stone.", roll: "{archaeology}", loot: relic}
      - {name: The One Who Stayed, text: "One of {builders} was buried here, at the post, with honour.", roll: "{theology}", loot: relic}
      - {name: Steeped in It, text: "Something has lain in the way of {flow} for a lifetime, and has changed.", roll: "{hidden-lore}", loot: relic}
      - {name: For the Worst Day, text: "{builders} sealed a casket, to be opened only if {heart} was in danger.", roll: "{lockpicking}", loot: relic}
