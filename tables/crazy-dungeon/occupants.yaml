monster-wants:
  title: What Each Kind Wants Here
  origin: original
  note: Each follows the plural.
  entries:
    skeleton: ["stand guard because {villain} has their finger bones in a jar", "were promised skin, and are beginning to doubt it", "obey whoever last gave an order in a loud enough voice"]
    zombie: ["do the heavy lifting, and want only company, permanently", "are still doing the last job that {villain} gave them", "follow warmth, and would follow a thrown torch"]
    poison-zombie: ["are a batch that went wrong, and the other monsters shun them", "were {villain}'s food tasters, and are still hungry"]
    witch: ["are apprenticed to {villain}, and each expects to inherit", "work for {villain} unpaid, for the experience"]
    shrieker: ["serve as alarm bells, and want quiet more than anything", "came for the echoes, and obey nobody"]
    blackwrave: ["know how all this ends, and have come to watch", "want only not to be stared at"]
    stridercrab: ["came up through the drains, and want somewhere damp to lay", "eat what the others drop, and are running short"]

# `doing` reads the same of one or many. `sign` is read aloud and names no monster.
monster-doings:
  title: What Monsters Are Doing
  origin: original
  entries:
    skeleton:
      - {doing: sorting a heap of spare ribs by size, sign: "Something clicks, pauses and clicks again.", want: Any bone thrown across the room is chased for a round.}
      - {doing: striking a tinderbox over and over for warmth, sign: Sparks jump at about waist height., want: A lit torch set on the floor buys a round of rapt attention.}
      - {doing: drilling to orders that nobody is giving, sign: "Hard heels stamp, turn and stamp.", want: "A barked 'About turn!' works once, on {talk}."}
      - {doing: trying on a wig, sign: A comb scrapes on something bald., want: A compliment earns a bow and the first turn.}
      - {doing: posing as ordinary remains, sign: Some old bones lie just too tidily., want: "{spot} sees a toe tapping; otherwise the party is surprised."}
      - {doing: "pouring wine in at the jaw, and mopping it up below", sign: Liquid patters steadily onto stone., want: "The floor there is slick: whoever charges must pass {balance} or fall prone."}
      - {doing: hunting for a dropped kneecap, sign: Something scrabbles along the foot of the wall., want: "It is by the entrance. Handing it over earns safe passage, once."}
      - {doing: polishing armour with a rag of shroud, sign: "Metal squeaks, round and round.", want: Whoever throws dirt draws every attack for a round.}
      - {doing: playing a tune on a rib cage, sign: A dry little melody keeps going wrong., want: Anyone who dances is left until last.}
      - {doing: scratching one more day onto a long tally, sign: Something scrapes one short stroke., want: "News that the watch is over ends the fight, on {talk}."}
      - {doing: whetting a wooden sword to no effect, sign: A whetstone rasps patiently on wood., want: Any metal weapon is accepted as a toll.}
      - {doing: putting on the wrong arms after a fall, sign: There is a clatter like dropped skittles., want: The first attack from each is at -2.}
      - {doing: playing knucklebones with real knuckles, sign: Small hard things skitter and are scooped up., want: "No weapon can be held until the pieces are put back: a round."}
      - {doing: trying to whistle, sign: Air hisses hopelessly between teeth., want: Whoever whistles a tune is watched with envy for a round.}
      - {doing: stuffing a shirt with straw to look well fed, sign: Straw rustles and is patted into shape., want: Fire does double until the straw is gone.}
      - {doing: evicting a mouse from an eye socket, sign: A squeak comes from somewhere hollow., want: "A crumb of cheese lures it out, and earns safe passage once."}
      - {doing: rewiring a knee, sign: Wire creaks as it is twisted tight., want: "In the first round, all move at {slow}."}
      - {doing: studying an anatomy chart for mistakes, sign: A hard finger taps on parchment., want: Agreeing that the chart is insulting opens a parley.}
    zombie:
      - {doing: "walking into the wall, backing off and trying again", sign: A soft thud repeats every few seconds., want: Anyone who keeps silent and passes Hide TN 8 can walk by.}
      - {doing: lying just under the broken paving, sign: Fingers of grey root poke up between the flags., want: "{spot} sees knuckles; otherwise the first to enter is {held}."}
      - {doing: queueing at a door that is only chalked on, sign: Someone sighs with tremendous patience., want: Joining the queue is perfectly safe. Jumping it is not.}
      - {doing: chewing a boot, sign: Leather creaks wetly., want: Any food thrown down holds one zombie for three rounds.}
      - {doing: carrying one stone to and fro, sign: "Heavy feet drag, stop and drag back.", want: Anything handed over is carried faithfully to the far wall first.}
      - {doing: trying to remember a song, sign: "Someone groans three notes, over and over.", want: Whoever supplies the fourth note is never attacked first.}
      - {doing: sweeping with a broom that has no head, sign: A stick scrapes across the floor., want: Dropped litter must be dealt with before any intruder.}
      - {doing: sewing a thumb back on, sign: Thread squeaks through something thick., want: "Help with it (Treat TN 14) earns a puzzled truce."}
      - {doing: staring at a burnt-out torch stub, sign: There is a smell of cellars and singed hair., want: A waved flame keeps one zombie a space away.}
      - {doing: digging a grave in solid stone with a spoon, sign: Something tinks away without hope., want: The gift of a crowbar ends all interest in the party.}
      - {doing: standing in a corner under a layer of dust, sign: Flies drone round one corner., want: Nothing stirs until someone speaks or opens something.}
      - {doing: laying the floor for dinner, sign: Crockery is being put down much too hard., want: Whoever sits down is served before being eaten.}
      - {doing: trying to post a letter into a crack, sign: Damp paper crumples against stone., want: "A promise to deliver it to {town} buys safe passage."}
      - {doing: rocking an empty cradle much too fast, sign: Wooden rockers hammer on the flags., want: Whoever says 'Hush' and tiptoes is let by.}
      - {doing: shaving with the back of a knife, sign: There is a smell of soap over something worse., want: "A mirror, held up, causes a round of dismay."}
      - {doing: fishing in a dry drain, sign: A line plops onto bare stone., want: A tug on the line holds all attention for two rounds.}
      - {doing: putting a coat on upside down, sign: "Cloth rips, a little at a time.", want: Tangled sleeves make the first attack from each miss.}
      - {doing: milking a cow that is not there, sign: An empty pail rings under a clumsy knee., want: "Whoever moos is approached gently, with cold hands."}
    poison-zombie:
      - {doing: licking the mould off the wall, sign: A long tongue rasps on stone., want: Every back is turned; Hide TN 8 wins surprise.}
      - {doing: draining old bottles marked with skulls, sign: Glass rolls and someone burps., want: Any potion offered is drunk at once and costs the drinker 1 stage.}
      - {doing: dripping thoughtfully into a bucket, sign: Each slow drip ends in a hiss., want: "The bucket can be kicked over: {hurt} to all beside it."}
      - {doing: filing long green nails to points, sign: A file whispers back and forth., want: A shield or plank held out gets one set of claws stuck for a turn.}
      - {doing: petting a very dead canary, sign: The air makes the eyes water., want: Whoever whistles like a bird is spared for a round.}
      - {doing: creeping along on tiptoe, sign: Soft footsteps stop whenever yours do., want: "{listen} places them; otherwise the last in line is surprised."}
      - {doing: watering a row of withered plants, sign: Dead leaves crackle under a trickle., want: A threat to the plants draws every attack.}
      - {doing: breathing on moths to watch them drop, sign: Dead moths carpet the threshold., want: "A lit torch set down draws the moths, and a poison zombie after them."}
      - {doing: gargling, sign: Something bubbles at the back of a throat., want: "A sudden shout makes one swallow, and lose a turn."}
      - {doing: icing a cake with something from a drain, sign: A sugary smell has gone badly wrong., want: Whoever takes a slice and pretends to eat may leave in peace.}
      - {doing: wringing out a smoking handkerchief, sign: The floor fizzes in one corner., want: "A clean cloth, offered, buys a round of nose-blowing."}
      - {doing: trying to shake hands with a rat, sign: Something small squeals and scurries off., want: "A gloved handshake ends the fight, and the glove."}
      - {doing: sorting toadstools and throwing away the safe ones, sign: Soft things thump against the wall., want: Any mushroom thrown is fetched and examined for a round.}
    witch:
      - {doing: copying out a curse for the third time, sign: "A quill scratches, and someone swears.", want: "Help with the spelling ({decipher}) buys a truce."}
      - {doing: practising a cackle, sign: A laugh breaks off in a fit of coughing., want: Honest coaching is worth one true answer about this floor.}
      - {doing: labelling jars of other people's breath, sign: Small lids are being screwed down tight., want: "A smashed jar screams: {noise}."}
      - {doing: drafting a letter of resignation, sign: Paper is crumpled and thrown., want: "The promise of a job in {town} ends the fight, on {talk}."}
      - {doing: toasting cheese over a black candle, sign: There is a smell of brimstone and supper., want: No Death Blast comes until the cheese is safely put down.}
      - {doing: taking a roll call that nobody answers, sign: A sharp voice reads out names., want: "Whoever answers 'Here' is taken for a recruit, until asked to rattle."}
      - {doing: pacing out four spaces with a knotted string, sign: Someone counts to four and giggles., want: A chalk ring shows exactly where the Death Blast reaches.}
      - {doing: reading tea leaves and disliking them, sign: A cup is swirled again and again., want: "The leaves foretold the party. A confident threat wins surrender, on {talk}."}
      - {doing: "sticking pins in a doll of {villain}", sign: "Someone mutters a name, and jabs.", want: "A threat to tell buys free passage, on {talk}."}
      - {doing: restringing a broom, sign: Twigs are being snapped to length., want: "The broom bolts if anyone claps, and is chased for a round."}
      - {doing: gluing on a wart, sign: There is a whiff of gum and face powder., want: Whoever looks properly frightened is attacked last.}
      - {doing: calling a cat that has left for good, sign: "A spoon taps a dish, coaxingly.", want: A good miaow from the corridor draws one witch out alone.}
      - {doing: revising for an examination in hexes, sign: A voice gabbles a list and loses its place., want: Any question on the subject causes a round of panic.}
    shrieker:
      - {doing: hanging from the ceiling asleep, sign: A thin whine rises and falls like breath., want: Hide TN 12 gets each character past.}
      - {doing: quarrelling with an echo, sign: "A yelp is answered, and answered back.", want: A shout from elsewhere draws a shrieker away for two rounds.}
      - {doing: humming cracks into the wall, sign: Everyone's teeth begin to buzz., want: "The first Shriek drops stones on its maker: {hurt}."}
      - {doing: edging round a puddle, sign: Something whimpers at each drip., want: "A thrown waterskin does {maim}, once."}
      - {doing: mimicking the last visitor's last words, sign: "A voice says, 'It looks empty to me.'", want: "Any new phrase must be repeated first, which delays the Shriek by a turn."}
      - {doing: flickering from corner to corner, sign: A pale blur keeps leaving the edge of sight., want: Anyone who stands stock still is never clawed.}
      - {doing: drawing a very long breath, sign: The air is flowing steadily inward., want: Ears stopped with rag or wax halve the first Shriek.}
      - {doing: listening to a seashell, sign: "It is quiet here, in a strained way.", want: "A lullaby ({talk}) stops any Shriek while the singing lasts."}
      - {doing: "shattering a row of bottles, one note each", sign: Glass bursts at regular intervals., want: "A bottle, held up, draws the first attack."}
      - {doing: nursing a sore throat, sign: "Something croaks, and tries again.", want: There is no Shriek in the first round.}
      - {doing: screaming into a sack, sign: A muffled howl goes on and on., want: "Whoever gets the sack over a head ({force}) stops one Shriek."}
      - {doing: herding bats by voice, sign: Bats stream past in a neat column., want: "A thrown torch scatters the bats, giving all {conceal} for a round."}
      - {doing: wincing at the sound of claws on stone, sign: "Something tiptoes, hissing at each click.", want: "A clash of metal makes all cower for a round, once."}
    blackwrave:
      - {doing: standing with face to the wall, sign: One shadow is much too tall., want: Whoever keeps their eyes down may pass or talk in safety.}
      - {doing: moving one flagstone a little to the left, sign: Stone grates with great delicacy., want: "Help, given without looking up, earns one true answer."}
      - {doing: answering questions just before they are asked, sign: "A deep voice says, 'No, not that way.'", want: It names the way to the quest room if nobody looks at it.}
      - {doing: appearing in each corner in turn, sign: "The air pops softly, here and then there.", want: It is lonely. Conversation with shut eyes earns its goodwill.}
      - {doing: holding a hat in front of its face, sign: Somebody very high up clears a throat., want: "For a proper mask, it tells what {villain} most wants."}
      - {doing: counting the party's remaining heartbeats aloud, sign: A calm voice is counting down from a large number., want: It stops if asked politely by someone looking at the floor.}
      - {doing: turning every shiny thing to the wall, sign: Something is being laid carefully face down., want: "Shown its own face in a blade, it flees the floor."}
      - {doing: folding itself to fit under the ceiling, sign: "Long joints creak, one after another.", want: "Whoever holds a door for it, eyes down, is never attacked."}
      - {doing: writing the party's epitaphs in a fair hand, sign: "Chalk moves steadily, very high on the wall.", want: "Asked without a glance, it says which trap it had in mind."}
      - {doing: catching a cup before it falls, sign: Something fails to smash., want: It trades one true answer for anything that surprises it.}
      - {doing: knitting a hood with no eyeholes, sign: Needles tick somewhere near the roof., want: Any gift of cloth earns its goodwill.}
      - {doing: waiting for a knock that is due shortly, sign: The silence seems to be expecting someone., want: Whoever goes back and knocks is waved through.}
      - {doing: rubbing itself out of an old drawing, sign: Crumbs of bread patter down from a height., want: A promise never to describe it buys safe passage.}
      - {doing: "saying goodbye, to save time later", sign: A low voice regrets that you must go., want: "Whoever answers in kind, looking away, may cross in peace."}
      - {doing: dusting the top of everything, sign: "Dust sifts down in long, even strokes.", want: It ignores all who admire the floor.}
      - {doing: standing behind a very thin pole, sign: A pole has a shadow on both sides., want: It stays peaceful while everyone pretends to be fooled.}
    stridercrab:
      - {doing: standing so still as to pass for a table, sign: Four thin poles drip in the gloom., want: "{spot} sees the poles bend; otherwise the party is surprised."}
      - {doing: sticking lost buckles onto a shell, sign: Small metal things clink high overhead., want: Five coins scattered on the floor buy a round.}
      - {doing: snipping a rope into equal lengths, sign: Great shears close with a snick., want: Anything long that is held out gets cut before its holder does.}
      - {doing: blowing bubbles in a doze, sign: Froth drifts across the floor., want: Hide TN 10 gets each character underneath and past.}
      - {doing: guarding a clutch of eggs like wet grapes, sign: It reeks of low tide., want: Nobody who keeps to the walls is attacked.}
      - {doing: wedged under the ceiling and cross about it, sign: Shell grinds on stone overhead., want: No stridercrab can move in the first round.}
      - {doing: waving claws at a reflection, sign: Something clacks a slow challenge., want: Whoever waves back with two weapons is accepted as a crab.}
      - {doing: picking a helmet clean, sign: Something scrapes round the inside of a pot., want: Any meat thrown down buys two rounds.}
      - {doing: backing out of an old shell, sign: "Something splits with a long, wet creak.", want: "The empty shell gives {cover} to whoever climbs in."}
      - {doing: untangling eight legs from a fishing net, sign: "Cords twang, and corks rattle.", want: Cutting the net away ends all hostility.}
      - {doing: wearing a bucket as a hat, sign: A handle squeaks to and fro above head height., want: A knock on the bucket sends the wearer in circles for a round.}
      - {doing: rolling mud into neat balls, sign: Pellets of mud lie in tidy rows., want: Whoever treads on one draws every attack.}
      - {doing: trying to go forwards, sign: Pointed feet skitter off to one side., want: Nobody who stays dead ahead is attacked in the first round.}
      - {doing: planting weed on a shell, sign: Wet fronds slap down from above., want: "Anyone draped in weed is picked up and worn, unharmed."}
      - {doing: cracking snails on the floor, sign: "There is a tap, a crunch and a pause.", want: A rolled pebble is chased for a round.}
      - {doing: straddling a drip to keep damp, sign: A drip lands on something hollow., want: A waterskin emptied in a corner lures all there for two rounds.}
      - {doing: measuring a doorway with both claws, sign: "Something hard knocks on one jamb, then the other.", want: Whoever flees through a door gains a round's start.}
      - {doing: duelling a pair of tongs, sign: Iron clangs against horn., want: "Whoever takes the tongs is fought alone, by the rules."}

monster-wanderings:
  title: What Wandering Monsters Are Doing
  origin: original
  rows: [following a trail of the party's crumbs, hopelessly lost and glad to see anyone, dragging a sack of fresh torches, fleeing from a rat,
    coming off watch, going to see what the noise was, trailing a length of snapped chain, "dripping wet, and in a temper about it",
    still smoking from a brush with a fire, carrying a spare saw blade, shutting every door that the party left open,
    "hurrying to a summons from {villain}", rubbing out the party's chalk marks, walking backwards from something worse,
    wearing a dead adventurer's hat, going round for the ninth time today, sniffing along the foot of the wall, limping from a spike trap]

strangers:
  title: Strangers Met Below
  origin: original
  rows:
    - {race: goblin, kind: trap oiler, doing: eating lunch out of a toolbox, sign: A goblin in an apron looks up from a sandwich., saying: I only maintain them. I don't aim them. (wry), want: a witness that the wages are late, offer: lends a wedge that jams any one trap with no check.}
    - {race: leonin, kind: mapmaker, doing: napping on an unfinished map, sign: A grey-muzzled leonin snores on a sheet of vellum., saying: "I have been meaning to leave since spring. Which spring is it? (wry)", want: to be told what lies in two other rooms, offer: sketches every room and plain door within two rooms of here.}
    - {race: mantid, kind: traveller, doing: knocking on the wall and waiting, sign: A mantid with luggage taps hopefully at the wall., saying: This is not Ninth Gate. I have ticket for Ninth Gate. (wry), want: to be walked to the entrance, offer: pays with a topaz and an emerald.}
    - {race: aguan, kind: diver, doing: drying out and gasping, sign: An aguan lies on the floor with a dimming lure., saying: "Lovely place. Bit dry. Any chance of a bucket? (wry)", want: a soaking from a waterskin, offer: tags along on this floor as a light that needs no hand.}
    - {race: sylvan, kind: prankster, doing: stuck in a corked bottle, sign: A bottle on the floor is shouting., saying: It was a very good joke until the cork. (wry), want: "to be let out (Break TN 3, gently)", offer: "ties the next monsters' feet together, so that they are surprised."}
    - {race: human, kind: last of a party, doing: dividing the rations into five out of habit, sign: Someone sits among five packs and four empty places., saying: We split up to save time. It saved a great deal., want: a promise to tell four families, offer: hands over a moderate potion that came too late.}
    - {race: fire-wrave, kind: lamplighter, doing: trying to light a torch by glaring at it, sign: A faintly steaming wrave scowls at a wet torch., saying: This has never happened to me before. (wry), want: "a tinderbox, and discretion", offer: "breathes on one weapon, which does fire damage in its next fight."}
    - {race: nevare-wrave, kind: scholar, doing: taking notes on how adventurers die, sign: An inky-fingered wrave looks up and turns to a fresh page., saying: Don't mind me. Just carry on as you were going to. (wry), want: a full account of the party's worst moment, offer: "points out a habit: the teller has +2 to dodge for the next fight."}
    - {race: angel-wrave, kind: pilgrim, doing: dusting a shrine that is only a stain, sign: A slender wrave kneels before a damp patch., saying: It has a kind face if you squint. (wry), want: someone to pray alongside for ten minutes, offer: the prayer counts as a rest with no check for wanderers.}
    - {race: zalgo-wrave, kind: runaway, doing: hiding by standing in a crack, sign: A crack in the wall has eyes., saying: People keep taking me for the other sort and screaming. (wry), want: to be looked in the face and smiled at, offer: "slides under the next locked door, and opens it from within."}
    - {race: human, kind: tax assessor, doing: measuring the room, sign: Someone in a neat hat is holding one end of a tape., saying: "Is this a dwelling, would you say, or a business? (wry)", want: someone to hold the other end of the tape, offer: "issues a summons that makes any one witch miss a turn reading it."}
    - {race: goblin, kind: cook, doing: stirring something that stirs back, sign: A goblin holds down the lid of a small pot., saying: It's crab. It's mostly still crab. (wry), want: "an honest opinion of the soup ({endure} to keep it down)", offer: "a bowl restores {heal} to each who passed."}
    - {race: leonin, kind: retired champion, doing: sitting out a cramp, sign: An old leonin in fine armour rubs one calf., saying: I cleared this place ninety years ago. Someone has let it go. (wry), want: Treat TN 14 for the leg, offer: "teaches a trick: one character's next Hit needs no coin."}
    - {race: sylvan, kind: gem thief, doing: failing to lift a sapphire, sign: Something with wings is heaving at a pebble., saying: I stole it fairly. It's the getaway that's slow. (wry), want: to swap it for a single coin that can be carried, offer: the party keeps the sapphire.}
    - {race: human, kind: bridegroom, doing: rehearsing an excuse, sign: Someone in wedding clothes is pacing up and down., saying: I only stepped out for some air. On Saturday. (wry), want: a story that the bride will believe, offer: hands over the emerald meant for her mother.}
    - {race: human, kind: pie seller, doing: crying wares in a whisper, sign: Someone with a tray is whispering about pies., saying: "No competition down here, you see. (wry)", want: to be told honestly where the customers are, offer: "gives each character a pie that restores {heal}."}
    - {race: human, kind: portrait painter, doing: sketching a monster from memory, sign: Someone behind an easel holds up a thumb., saying: "They will not keep still, and then they will not keep away. (wry)", want: "a heroic pose, held for ten minutes", offer: shows sketches of what is in the two nearest rooms.}
    - {race: human, kind: sleepwalker, doing: winding a clock that is not there, sign: A figure in a nightcap stands with arms outstretched., saying: "Put the cat out, Mother. (wry)", want: to be steered to the entrance without being woken, offer: sends round a moderate potion and a puzzled note.}
    - {race: goblin, kind: torch changer, doing: counting stubs into a sack, sign: A goblin on a stepladder is muttering numbers., saying: "Did you think they lit themselves? (wry)", want: the ladder held steady for once, offer: spares three torches and a tinderbox.}
    - {race: goblin, kind: deserter, doing: unpicking a badge, sign: A goblin hastily sits on a uniform., saying: I have never seen this spear before in my life. (wry), want: any civilian hat or coat, offer: "tells what {villain} does first in a fight."}
    - {race: goblin, kind: bone collector, doing: sorting a barrow by length, sign: A goblin is greasing the wheel of a rattling barrow., saying: "You knock them down, I pick them up, they buy them back. (wry)", want: the next skeleton left in large pieces, offer: pays a topaz in advance.}
    - {race: goblin, kind: locksmith, doing: locked into a pair of sample handcuffs, sign: A goblin is trying to reach a pocket with one foot., saying: This shows you the quality. (wry), want: "the key fetched from that pocket, without remarks", offer: comes along to open one locked door.}
    - {race: leonin, kind: duellist, doing: waiting for an opponent who is forty years late, sign: A leonin with two swords consults an hourglass., saying: He did say dawn. He did not say which. (wry), want: a witness to sign that the other side forfeits, offer: "gives a lesson: one character gains {boon}."}
    - {race: leonin, kind: ratcatcher, doing: watching a hole, sign: "A leonin lies flat, with only the tail moving.", saying: "Do not speak. It is nearly Thursday, and he comes out on Thursdays. (wry)", want: ten minutes of perfect silence, offer: "keeps watch over one rest, with no check for wanderers."}
    - {race: leonin, kind: herbalist, doing: scraping mould into labelled twists of paper, sign: A leonin in spectacles is sniffing the wall., saying: This one cures you. This one is its twin. (wry), want: "a volunteer to taste one ({endure} or take {hurt})", offer: hands over two weak potions.}
    - {race: mantid, kind: courier, doing: looking for a number on the wall, sign: A mantid holds a parcel in four careful hands., saying: Is for Occupant. You are occupying. Sign. (wry), want: "a signature, from anyone", offer: "leaves the parcel, which holds a crowbar."}
    - {race: mantid, kind: road scholar, doing: following a crack in the floor to see where it goes, sign: A mantid is creeping along with its face to the paving., saying: "So you go through all the places in between? Every time? (wry)", want: to have roads explained once more, offer: "points out the nearest trap, having studied every slab."}
    - {race: mantid, kind: nursemaid, doing: counting eggs and getting different answers, sign: A mantid is tucking a shawl round a basket., saying: Was forty. Is thirty-nine. Do not move feet. (wry), want: "the stray egg found ({search})", offer: pays with a ruby that was being used as a rattle.}
    - {race: aguan, kind: ferry pilot, doing: sitting in a coracle on dry stone, sign: An aguan rests on the oars of a stranded boat., saying: The tide will be back. It left its things. (wry), want: to be dragged as far as the next room, offer: "lends the coracle, which carries one over deep water."}
    - {race: aguan, kind: tooth seller, doing: threading a necklace of last week's teeth, sign: An aguan grins over a tray of very sharp wares., saying: All my own work. (wry), want: "a gap-toothed smile, never having seen one", offer: gives a fang that adds +2 to one attack.}
    - {race: aguan, kind: lighthouse apprentice, doing: practising flashes in a corner, sign: "An aguan's lure winks twice, pauses and winks again.", saying: That was either 'rocks' or 'happy birthday'. (wry), want: someone to play the ship, offer: "dazzles the next monsters met, who are surprised."}
    - {race: sylvan, kind: signpost turner, doing: repainting an arrow to point the other way, sign: A pixie is hauling a wet brush twice its size., saying: I have done so many that I cannot find the way out. (wry), want: true directions to the entrance, offer: admits which way the quest room really lies.}
    - {race: sylvan, kind: tooth fairy, doing: dragging a sack away from a skull, sign: A pixie with pliers is mopping its brow., saying: Thirty-two at a go. I should have come here years ago. (wry), want: the sack carried for two rooms, offer: pays with a piece of obsidian and a weak potion.}
    - {race: sylvan, kind: echo, doing: "repeating things from a ledge, for a wage", sign: A very small voice repeats your footsteps., saying: "Hello, hello. Sorry. It is hard to stop, stop. (wry)", want: to be allowed to speak first for once, offer: "shouts from the wrong side in one fight, drawing a monster off for two rounds."}
    - {race: fire-wrave, kind: chimney sweep, doing: looking for a flue that was on the plans, sign: A sooty wrave is screwing rods together., saying: "I was told second on the left, and that was yesterday. (wry)", want: a look at the party's map, offer: "comes along to put out one fire, by eating it."}
    - {race: nevare-wrave, kind: insurance agent, doing: filling in the party's names already, sign: A brisk wrave advances with a sheaf of forms., saying: "And would you say that you go into holes often? (wry)", want: each character's next of kin, offer: "leaves a free sample: a moderate potion."}
    - {race: angel-wrave, kind: bonesetter, doing: practising on a spare arm, sign: A tall wrave is bandaging something with no owner., saying: You are the first patients to arrive in time. (wry), want: a testimonial in writing, offer: "treats one character, restoring {heal}."}
    - {race: zalgo-wrave, kind: lost child, doing: "crying quietly, eight feet up", sign: "A long, thin wrave is clutching a rag rabbit.", saying: I am six. (wry), want: a hand to hold as far as the entrance, offer: a grateful and enormous parent pays with a sapphire.}
