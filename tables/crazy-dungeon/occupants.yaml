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
    poison-zombie:
      - {doing: licking the mould off the wall, sign: A long tongue rasps on stone., want: Every back is turned; Hide TN 8 wins surprise.}
      - {doing: draining old bottles marked with skulls, sign: Glass rolls and someone burps., want: Any potion offered is drunk at once and costs the drinker 1 stage.}
      - {doing: dripping thoughtfully into a bucket, sign: Each slow drip ends in a hiss., want: "The bucket can be kicked over: {hurt} to all beside it."}
      - {doing: filing long green nails to points, sign: A file whispers back and forth., want: A shield or plank held out gets one set of claws stuck for a turn.}
      - {doing: petting a very dead canary, sign: The air makes the eyes water., want: Whoever whistles like a bird is spared for a round.}
      - {doing: creeping along on tiptoe, sign: Soft footsteps stop whenever yours do., want: "{listen} places them; otherwise the last in line is surprised."}
      - {doing: watering a row of withered plants, sign: Dead leaves crackle under a trickle., want: A threat to the plants draws every attack.}
      - {doing: breathing on moths to watch them drop, sign: Dead moths carpet the threshold., want: "A lit torch set down draws the moths, and a poison zombie after them."}
    witch:
      - {doing: copying out a curse for the third time, sign: "A quill scratches, and someone swears.", want: "Help with the spelling ({decipher}) buys a truce."}
      - {doing: practising a cackle, sign: A laugh breaks off in a fit of coughing., want: Honest coaching is worth one true answer about this floor.}
      - {doing: labelling jars of other people's breath, sign: Small lids are being screwed down tight., want: "A smashed jar screams: {noise}."}
      - {doing: drafting a letter of resignation, sign: Paper is crumpled and thrown., want: "The promise of a job in {town} ends the fight, on {talk}."}
      - {doing: toasting cheese over a black candle, sign: There is a smell of brimstone and supper., want: No Death Blast comes until the cheese is safely put down.}
      - {doing: taking a roll call that nobody answers, sign: A sharp voice reads out names., want: "Whoever answers 'Here' is taken for a recruit, until asked to rattle."}
      - {doing: pacing out four spaces with a knotted string, sign: Someone counts to four and giggles., want: A chalk ring shows exactly where the Death Blast reaches.}
      - {doing: reading tea leaves and disliking them, sign: A cup is swirled again and again., want: "The leaves foretold the party. A confident threat wins surrender, on {talk}."}
    shrieker:
      - {doing: hanging from the ceiling asleep, sign: A thin whine rises and falls like breath., want: Hide TN 12 gets each character past.}
      - {doing: quarrelling with an echo, sign: "A yelp is answered, and answered back.", want: A shout from elsewhere draws a shrieker away for two rounds.}
      - {doing: humming cracks into the wall, sign: Everyone's teeth begin to buzz., want: "The first Shriek drops stones on its maker: {hurt}."}
      - {doing: edging round a puddle, sign: Something whimpers at each drip., want: "A thrown waterskin does {maim}, once."}
      - {doing: mimicking the last visitor's last words, sign: "A voice says, 'It looks empty to me.'", want: "Any new phrase must be repeated first, which delays the Shriek by a turn."}
      - {doing: flickering from corner to corner, sign: A pale blur keeps leaving the edge of sight., want: Anyone who stands stock still is never clawed.}
      - {doing: drawing a very long breath, sign: The air is flowing steadily inward., want: Ears stopped with rag or wax halve the first Shriek.}
      - {doing: listening to a seashell, sign: "It is quiet here, in a strained way.", want: "A lullaby ({talk}) stops any Shriek while the singing lasts."}
    blackwrave:
      - {doing: standing with face to the wall, sign: One shadow is much too tall., want: Whoever keeps their eyes down may pass or talk in safety.}
      - {doing: moving one flagstone a little to the left, sign: Stone grates with great delicacy., want: "Help, given without looking up, earns one true answer."}
      - {doing: answering questions just before they are asked, sign: "A deep voice says, 'No, not that way.'", want: It names the way to the quest room if nobody looks at it.}
      - {doing: appearing in each corner in turn, sign: "The air pops softly, here and then there.", want: It is lonely. Conversation with shut eyes earns its goodwill.}
      - {doing: holding a hat in front of its face, sign: Somebody very high up clears a throat., want: "For a proper mask, it tells what {villain} most wants."}
      - {doing: counting the party's remaining heartbeats aloud, sign: A calm voice is counting down from a large number., want: It stops if asked politely by someone looking at the floor.}
      - {doing: turning every shiny thing to the wall, sign: Something is being laid carefully face down., want: "Shown its own face in a blade, it flees the floor."}
    stridercrab:
      - {doing: standing so still as to pass for a table, sign: Four thin poles drip in the gloom., want: "{spot} sees the poles bend; otherwise the party is surprised."}
      - {doing: sticking lost buckles onto a shell, sign: Small metal things clink high overhead., want: Five coins scattered on the floor buy a round.}
      - {doing: snipping a rope into equal lengths, sign: Great shears close with a snick., want: Anything long that is held out gets cut before its holder does.}
      - {doing: blowing bubbles in a doze, sign: Froth drifts across the floor., want: Hide TN 10 gets each character underneath and past.}
      - {doing: guarding a clutch of eggs like wet grapes, sign: It reeks of low tide., want: Nobody who keeps to the walls is attacked.}
      - {doing: wedged under the ceiling and cross about it, sign: Shell grinds on stone overhead., want: No stridercrab can move in the first round.}
      - {doing: waving claws at a reflection, sign: Something clacks a slow challenge., want: Whoever waves back with two weapons is accepted as a crab.}
      - {doing: picking a helmet clean, sign: Something scrapes round the inside of a pot., want: Any meat thrown down buys two rounds.}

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
    - {race: goblin, kind: trap oiler, doing: eating lunch out of a toolbox, sign: A goblin in an apron looks up from a sandwich., saying: I only maintain them. I don't aim them., want: a witness that the wages are late, offer: lends a wedge that jams any one trap with no check.}
    - {race: leonin, kind: mapmaker, doing: napping on an unfinished map, sign: A grey-muzzled leonin snores on a sheet of vellum., saying: "I have been meaning to leave since spring. Which spring is it?", want: to be told what lies in two other rooms, offer: sketches every room and plain door within two rooms of here.}
    - {race: mantid, kind: traveller, doing: knocking on the wall and waiting, sign: A mantid with luggage taps hopefully at the wall., saying: This is not Ninth Gate. I have ticket for Ninth Gate., want: to be walked to the entrance, offer: pays with a topaz and an emerald.}
    - {race: aguan, kind: diver, doing: drying out and gasping, sign: An aguan lies on the floor with a dimming lure., saying: "Lovely place. Bit dry. Any chance of a bucket?", want: a soaking from a waterskin, offer: tags along on this floor as a light that needs no hand.}
    - {race: sylvan, kind: prankster, doing: stuck in a corked bottle, sign: A bottle on the floor is shouting., saying: It was a very good joke until the cork., want: "to be let out (Break TN 3, gently)", offer: "ties the next monsters' feet together, so that they are surprised."}
    - {race: human, kind: last of a party, doing: dividing the rations into five out of habit, sign: Someone sits among five packs and four empty places., saying: We split up to save time. It saved a great deal., want: a promise to tell four families, offer: hands over a moderate potion that came too late.}
    - {race: fire-wrave, kind: lamplighter, doing: trying to light a torch by glaring at it, sign: A faintly steaming wrave scowls at a wet torch., saying: This has never happened to me before., want: "a tinderbox, and discretion", offer: "breathes on one weapon, which does fire damage in its next fight."}
    - {race: nevare-wrave, kind: scholar, doing: taking notes on how adventurers die, sign: An inky-fingered wrave looks up and turns to a fresh page., saying: Don't mind me. Just carry on as you were going to., want: a full account of the party's worst moment, offer: "points out a habit: the teller has +2 to dodge for the next fight."}
    - {race: angel-wrave, kind: pilgrim, doing: dusting a shrine that is only a stain, sign: A slender wrave kneels before a damp patch., saying: It has a kind face if you squint., want: someone to pray alongside for ten minutes, offer: the prayer counts as a rest with no check for wanderers.}
    - {race: zalgo-wrave, kind: runaway, doing: hiding by standing in a crack, sign: A crack in the wall has eyes., saying: People keep taking me for the other sort and screaming., want: to be looked in the face and smiled at, offer: "slides under the next locked door, and opens it from within."}
    - {race: human, kind: tax assessor, doing: measuring the room, sign: Someone in a neat hat is holding one end of a tape., saying: "Is this a dwelling, would you say, or a business?", want: someone to hold the other end of the tape, offer: "issues a summons that makes any one witch miss a turn reading it."}
    - {race: goblin, kind: cook, doing: stirring something that stirs back, sign: A goblin holds down the lid of a small pot., saying: It's crab. It's mostly still crab., want: "an honest opinion of the soup ({endure} to keep it down)", offer: "a bowl restores {heal} to each who passed."}
    - {race: leonin, kind: retired champion, doing: sitting out a cramp, sign: An old leonin in fine armour rubs one calf., saying: I cleared this place ninety years ago. Someone has let it go., want: Treat TN 14 for the leg, offer: "teaches a trick: one character's next Hit needs no coin."}
    - {race: sylvan, kind: gem thief, doing: failing to lift a sapphire, sign: Something with wings is heaving at a pebble., saying: I stole it fairly. It's the getaway that's slow., want: to swap it for a single coin that can be carried, offer: the party keeps the sapphire.}
