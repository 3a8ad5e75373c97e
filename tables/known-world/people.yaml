npcs:
  title: People Met in the Dungeon
  origin: original
  note: "`check` or `price` earns the `offer`; `otherwise` follows a failed check."
  rows:
    - {who: a lost pedlar (wry), people: halfling, doing: sitting on a pack and holding a map upside down, line: "I was told that this was the road to market.", wants: directions out, check: "{nature}", price: a torch and a ration, offer: "The party may buy and sell equipment now, as at the trading post. One healing draught is thrown in.", otherwise: "The pedlar sets off the wrong way, calling out: {noise}."}
    - {who: a deserter's cook (wry), people: goblin, doing: stirring a pot with great bitterness, line: "Eleven years, and not one of them has said that it was nice.", wants: praise, check: "{talk}", price: "eating a whole bowl ({hurt})", offer: "The cook knows what {villain} cannot stomach. The party has +2 to hit in the first round of the last fight.", otherwise: "A ladle is thrown, and then the pot: {noise}."}
    - {who: a travelling barber-surgeon (wry), people: human, doing: stropping a razor on one boot, line: "You look dreadful. How lovely.", wants: an interesting case, check: "{nature}", price: "{plus:1} gp", offer: "One character is cured of disease, and everyone regains {heal}.", otherwise: "The patient is bled anyway, and takes {hurt}."}
    - {who: the last of another party, people: human, doing: guarding four packs and nobody else, line: "They said to wait here. That was Tuesday.", wants: not to be alone, check: "{talk}", price: a promise of an equal share, offer: "A henchman of the party's choice, of its level or lower, joins it for no fee.", otherwise: "The survivor stays, but spares a ration."}
    - {who: a surveyor (wry), people: dwarf, doing: measuring a wall for the third time, line: "It was not this long yesterday.", wants: someone to hold the other end, check: "{lore}", price: "an hour's help ({noise})", offer: "Look at the top three Dungeon Cards, and put them back in any order within their own stacks.", otherwise: "The figures are spoilt, and the party is asked to leave."}
    - {who: a ghost on probation (wry), people: undead, doing: hovering an apologetic inch above the floor, line: "One more good deed and I may go. Do you need anything lifted?", wants: to be of real use, check: "{faith}", price: a true account of your worst fear, offer: "It lifts a curse; or it takes the next critical hit meant for a character, and departs.", otherwise: "It helps anyway, and drops something heavy: {hurt} to the asker."}
    - {who: a trap-mender (wry), people: kobold, doing: oiling something inside the wall, line: "Nobody ever writes to say that it worked.", wants: professional respect, check: "{tinker}", price: "{plus:39} sp", offer: "The party is shown the service catch, and disarms the next trap without a roll.", otherwise: "A demonstration follows: roll a random trap."}
    - {who: a tax assessor (wry), people: gnome, doing: putting a value on the cobwebs, line: "And are these your own weapons, or held in trust?", wants: a form filled in, check: "{decipher}", price: a tenth of the party's coins, offer: "A rebate is due: {worth}, and a receipt that lets the party walk away from one easy encounter.", otherwise: "The party is fined {plus:9} sp for blots."}
    - {who: an escaped prisoner (wry), people: elf, doing: filing at an ankle chain with a spoon, line: "Do not mind me. I am nearly a third of the way through.", wants: the chain off, check: "{pick}", price: "breaking it loudly ({noise})", offer: "The prisoner knows the guards' rounds. Ignore the next random encounter.", otherwise: "The lock jams for good, and the spoon is taken up again."}
    - {who: a ballad-maker (wry), people: half-elf, doing: looking for a rhyme for dungeon, line: "Could one of you die? It need not be a main one.", wants: a deed worth a verse, check: "{balance}", price: a tale that shames the teller, offer: "The song is stirring. Each character has a second Action Point in the next fight.", otherwise: "The song is comic, and its subject suffers {bane}."}
    - {who: a retired champion (wry), people: orc, doing: soaking both feet in a helmet, line: "In my day this was all monsters.", wants: one good bout of arm-wrestling, check: "{force}", price: a healing draught for the feet, offer: "The winner learns a trick: once, turn a hit into a critical hit.", otherwise: "A wrist is sprained: {hurt}."}
    - {who: a residuum sifter (wry), people: gnome, doing: panning the dust with a silk sieve, line: "Breathe the other way, please. That was nine gold pieces.", wants: to know where magic was lately worked, check: "{arcana}", price: a daily power spent into the sieve, offer: "The sifter casts one ritual of level {plus:2} or lower for the party, free.", otherwise: "Somebody sneezes, and the party is not forgiven."}

traders:
  title: Who Keeps the Trading Post
  origin: original
  rows:
    - {people: dwarf, look: "Weighs everything twice, including compliments.", saying: "A hundred to one, all the way up. Even a hero can count it. (wry)"}
    - {people: human, look: "Has one arm, and a story about it for every price range.", saying: "Bring it back in one piece and I will give you half. Bring yourself back and I will be surprised. (wry)"}
    - {people: halfling, look: "Runs along a plank behind the counter to keep at eye level.", saying: "Rope. Whatever you came in for, you also want rope. (wry)"}
    - {people: gnome, look: "Wears three pairs of spectacles, for copper, silver and gold.", saying: "No credit to anyone holding a map. (wry)"}
    - {people: half-orc, look: "Knits behind the counter, and never drops a stitch or a grudge.", saying: "Only one owner. Briefly. (wry)"}
    - {people: elf, look: "Remembers selling the same sword to your grandmother.", saying: "It always comes back to me. Do take care of it. (wry)"}
    - {people: goblin, look: "Stands on the cash box, for safety and for height.", saying: "All honestly found. (wry)"}
    - {people: human, look: "Keeps a wall of unclaimed parcels, and dusts them daily.", saying: "Name and next of kin, please. It is only for the receipt. (wry)"}
    - {people: human, look: "Grey and unhurried, with a ledger of who has gone in and who has come out.", saying: "Take more light than you think that you need."}
    - {people: dwarf, look: "Tests every strap and blade before parting with it.", saying: "It will hold. I would not sell it otherwise."}
    - {people: half-elf, look: "Has the shop half packed, and a cart waiting at the back.", saying: "I stay until you return, or until it is plain that you will not."}
    - {people: half-orc, look: "An old soldier, who looks at boots before faces.", saying: "Decide now who carries whom."}
