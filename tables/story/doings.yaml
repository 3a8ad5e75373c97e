doings:
  title: What occupants are doing
  origin: original
  rows:
    - manner: person
      number: many
      doing: dicing for a dead courier's boots
      sign: Dice rattle, and someone groans.
      want: Anyone with a stake may join the game, and gamblers gossip.
    - manner: person
      number: many
      doing: arguing over whose turn it is to keep watch
      sign: Two voices trade the same few words, louder each time.
      want: Whoever takes a side gains an ally for one round.
    - manner: person
      number: many
      doing: dividing loot into suspiciously unequal heaps
      sign: Coins clink, one at a time, with pauses.
      want: Pointing out the short share starts a brawl.
    - manner: person
      number: many
      doing: holding a trial over a stolen blanket
      sign: Someone raps three times and calls for order.
      want: An impartial judge is badly needed, and may leave unharmed.
    - manner: person
      number: many
      doing: arm-wrestling for the last dry cloak
      sign: Grunts of effort rise over a low chant.
      want: Beating the champion wins safe passage, once.
    - manner: person
      number: many
      doing: rehearsing an ambush, badly
      sign: Someone counts to three, and feet shuffle late.
      want: Anyone who gives orders confidently is taken for the instructor.
    - manner: person
      number: many
      doing: plotting mutiny in whispers
      sign: Whispers break off, then start again lower.
      want: A promise to deal with the leader buys directions there.
    - manner: person
      number: many
      doing: betting on a race between two beetles
      sign: Hushed cheering swells and collapses.
      want: Nobody looks round until the race is over.
    - manner: person
      number: many
      doing: drawing straws for an unpleasant errand
      sign: A hush ends in one dismayed cry.
      want: The loser would desert for five gold pieces.
    - manner: person
      number: many
      doing: swapping boasts about a battle that none attended
      sign: A voice climbs towards the climax of a story.
      want: A taller tale, well told, earns a truce.
    - manner: person
      number: many
      doing: hunting for the thief in the company
      sign: Pockets are being emptied, with loud protests.
      want: Any confident accusation is believed.
    - manner: person
      number: many
      doing: sharing out one small cheese with a measuring string
      sign: There is a powerful smell of cheese.
      want: A day's food apiece buys an hour's blindness.
    - manner: person
      number: many
      doing: learning a marching song, a line at a time
      sign: Ragged singing stumbles at the same line twice.
      want: The din covers any noise short of a fight.
    - manner: person
      number: many
      doing: wrangling over a map held upside down
      sign: Parchment crackles, and is snatched back.
      want: Help with the map earns one honest answer.
    - manner: person
      number: many
      doing: electing a new spokesman by show of hands
      sign: Someone counts aloud, and someone else objects.
      want: The vote is tied, and visitors may cast one.
    - manner: person
      number: many
      doing: toasting a fallen comrade
      sign: Cups knock together, and a silence follows.
      want: Joining the toast respectfully makes a fight unthinkable for an hour.
    - manner: person
      number: many
      doing: tugging at opposite ends of one fine cloak
      sign: Cloth creaks and begins to tear.
      want: The gift of a second cloak settles it and earns a favour.
    - manner: person
      number: many
      doing: taking turns to peer into a sack
      sign: There is a rustle, a gasp and a nervous giggle.
      want: The sack holds a hedgehog. Anyone who can explain it is thought wise.
    - manner: person
      number: many
      doing: playing cards with a pack of nineteen
      sign: Cards slap down in quick succession.
      want: Exposing the cheat turns the rest on the culprit.
    - manner: person
      number: many
      doing: daring each other to go into the next room
      sign: Someone is being shoved, and is digging in.
      want: Volunteers to go first are waved through gladly.
    - manner: person
      number: one
      doing: talking both sides of a quarrel
      sign: One voice mutters, then answers itself.
      want: Agreeing with either side is taken as friendship.
    - manner: person
      number: one
      doing: practising a speech of resignation
      sign: A voice says 'furthermore', and falters.
      want: A better offer of work would be taken on the spot.
    - manner: person
      number: one
      doing: playing a board game against nobody, and losing
      sign: A counter clicks down, followed by a sigh.
      want: An opponent is welcome, and a win earns one true answer.
    - manner: person
      number: one
      doing: counting the days on a knotted cord
      sign: A low voice counts past three hundred.
      want: News that the relief is never coming ends all loyalty.
    - manner: person
      number: one
      doing: hiding from the rest of the household
      sign: Someone is trying hard to breathe quietly.
      want: A promise not to tell buys the same in return.
    - manner: person
      number: one
      doing: composing a love poem
      sign: A voice tries one rhyme after another.
      want: A good last line earns a warning about the nearest danger.
    - manner: person
      number: one
      doing: trying on a stolen crown of gilt paper
      sign: Someone murmurs gracious thanks to an unseen crowd.
      want: A bow and a royal title get almost any small request granted.
    - manner: person
      number: one
      doing: nursing a grudge and a bruised head
      sign: A steady mutter lists names and grievances.
      want: An offer of revenge on the leader wins a guide.
    - manner: person
      doing: sharpening blades that are already sharp
      sign: A whetstone rasps in long, slow strokes.
      want: Boredom runs deep; any novelty gets a hearing before a fight.
    - manner: person
      doing: tapping the walls in search of a hollow
      sign: A patient tapping moves along the wall.
      want: A promise of half of any find makes a short alliance.
    - manner: person
      doing: prising at a crack in the floor
      sign: Metal scrapes on stone, slips, and scrapes again.
      want: The loan of a crowbar buys goodwill. The crack holds nothing.
    - manner: person
      doing: sorting a dead explorer's pack
      sign: Buckles jingle, and small things hit the floor.
      want: Explaining what the soap is for earns real gratitude.
    - manner: person
      doing: puzzling over a stolen letter
      sign: Someone sounds out a long word, wrongly.
      want: Whoever reads it aloud can make it say anything.
    - manner: person
      doing: scratching a rude portrait of the leader on the wall
      sign: A scratching sound is broken by snickers.
      want: A threat to tell the leader buys silence and passage.
    - manner: person
      doing: counting coins and getting a new total each time
      sign: A count reaches forty, stops, and starts again.
      want: Quietly making up the missing three coins wins a friend.
    - manner: person
      doing: dozing on watch
      sign: Slow breathing catches on a snore.
      want: Anyone who goes softly, and brings no light near, can slip past.
    - manner: person
      doing: waiting for a messenger who is days late
      sign: Fingers drum on something hollow.
      want: The first to claim to be the messenger is believed.
    - manner: person
      doing: trying to recall today's password
      sign: Someone mutters a list of vegetables.
      want: Any password, firmly spoken, is accepted.
    - manner: person
      doing: mending a net with clumsy knots
      sign: The air smells of tarred twine.
      want: The net lies underfoot; one good tug would topple whoever holds it.
    - manner: person
      doing: packing in haste to desert
      sign: Straps are being yanked tight in a hurry.
      want: Word of a clear way out is repaid with a warning.
    - manner: person
      doing: searching the floor for a lost earring
      sign: Something pats its way across the floor.
      want: It lies by the way in. Returning it earns a favour.
    - manner: person
      doing: polishing a dented trophy helmet
      sign: A cloth squeaks on metal.
      want: Admiring the trophy starts a long story and delays any fight.
    - manner: person
      doing: practising fearsome war cries
      sign: A roar breaks down into coughing.
      want: Neighbours now ignore all shouts from here, even for help.
    - manner: person
      doing: carving notches in a tally stick
      sign: A knife snicks at wood, slow and regular.
      want: The tally counts everyone who lives here, and could be bought.
    - manner: person
      doing: rehearsing excuses for a failed errand
      sign: A wheedling voice tries the same sentence three ways.
      want: Any trophy to show the leader buys safe passage.
    - manner: person
      doing: testing a stolen key on a stolen padlock
      sign: Metal clicks and jiggles, and someone hisses.
      want: Opening the padlock earns awe and one favour.
    - manner: person
      doing: picking burrs out of a stolen fleece
      sign: The air is greasy with the smell of wool.
      want: Any trade that includes a comb is accepted.
    - manner: person
      doing: chalking a plan of attack on the floor
      sign: Chalk squeaks between thoughtful pauses.
      want: The plan shows the neighbouring rooms truly; a scuffle would smear it.
    - manner: person
      doing: listening at the wall
      sign: Someone says 'hush' very softly.
      want: Dread of the neighbours makes any ally against them welcome.
    - manner: person
      doing: weighing stolen spoons on a crooked balance
      sign: Small metal things chime into a pan.
      want: Anything shiny can be traded here for news.
    - manner: person
      doing: forging a pass, with many blots
      sign: A quill scratches, and the air smells of ink.
      want: Good handwriting would be paid for with a second copy.
    - manner: person
      doing: binding a fresh wound
      sign: Cloth rips, and breath hisses through teeth.
      want: Healing buys a truce and the story of what did it.
    - manner: person
      doing: whittling a toy horse
      sign: The air smells of fresh wood shavings.
      want: A promise to deliver the toy ends all hostility.
    - manner: person
      doing: untangling sixty feet of rope
      sign: Rope slithers, stops, and is sworn at.
      want: A pull on the loose end would trip everyone holding it.
    - manner: person
      doing: trying to get a tune from a stolen fiddle
      sign: A fiddle string wails and is throttled.
      want: Anyone who can play has an audience for as long as the tune lasts.
    - manner: person
      doing: muttering a charm against ghosts
      sign: The same six words are whispered over and over.
      want: A convincing moan from the dark causes a rout.
    - manner: person
      doing: pacing out the room for some grand alteration
      sign: Measured footsteps stop, turn and come back.
      want: Visitors are taken for the masons, and scolded for lateness.
    - manner: person
      doing: stuffing cracks with rags against a draught
      sign: A thin draught whistles, then is cut off.
      want: A blanket is worth more than gold here.
    - manner: person
      doing: throwing knives at a chalk outline
      sign: Something clatters off the wall every few seconds.
      want: A challenge to a throwing match is never refused; the stake is passage.
    - manner: person
      doing: trying on a dead knight's armour
      sign: Loose plates clank, and a strap snaps.
      want: Help with the buckles is accepted, and buckles can be fastened together.
    - manner: person
      doing: scrubbing at a stain before the leader sees
      sign: A brush scrubs fast, and the air stings of lye.
      want: Help with the stain buys silence about the helpers.
    - manner: person
      doing: copying marks from the wall onto a slate
      sign: A stylus squeaks, a stroke at a time.
      want: Any plausible translation is believed and acted upon.
    - manner: person
      doing: sulking over a demotion
      sign: A pebble is flung at the wall, again and again.
      want: Sympathy draws out every weakness of the new favourite.
    - manner: person
      doing: rummaging through a pedlar's stolen pack
      sign: Tin and glass clink in a bag.
      want: A good sales patter could trade any trinket for passage.
    - manner: person
      doing: shaking a locked money box
      sign: Something rattles, stops, and rattles harder.
      want: Whoever opens it may pass. It holds buttons.
    - manner: person
      doing: laying out knucklebones to tell the future
      sign: Small bones patter on the floor.
      want: The omens foretold strangers, who are to be obeyed once.
    - manner: person
      doing: bundling arrows by the dozen
      sign: Wooden shafts rattle like dry reeds.
      want: The quota is short; twenty arrows buy a blind eye.
    - manner: person
      doing: painting a new badge over an old one
      sign: There is a sharp smell of wet paint.
      want: Loyalty is for sale, and has been sold twice this year.
    - manner: person
      doing: cracking nuts with a jewelled sword hilt
      sign: Something cracks, and bits of shell skitter away.
      want: The jewels are glass. Saying so causes fury at the paymaster.
    - manner: person
      doing: teaching a caged cricket to sing on command
      sign: A cricket chirps, and is praised.
      want: Any terms are accepted to keep the cricket safe.
    - manner: person
      doing: standing stiffly ready for an inspection
      sign: Heels click together somewhere ahead.
      want: Anyone haughty enough is taken for the inspector.
    - manner: person
      doing: drafting a ransom note for a hostage not yet caught
      sign: A voice asks how to spell 'or else'.
      want: A volunteer hostage would be led straight to the leader.
    - manner: person
      doing: mourning over a broken keepsake
      sign: Someone sniffs, and small pieces click together.
      want: Mending it wins a loyal friend for a day.
    - manner: person
      doing: sewing coins into a cloak's lining
      sign: Thread hisses through cloth, with a muffled clink.
      want: The coins were skimmed from the leader, so blackmail works.
    - manner: person
      doing: stretching a tripwire, and getting tangled in it
      sign: A wire twangs, and someone yelps.
      want: Being cut free is worth a promise of peace.
    - manner: person
      doing: trying to pull off a stuck ring
      sign: Someone strains, gasps, and strains again.
      want: Oil or soap frees it, and earns safe passage.
    - manner: person
      doing: studying a wanted poster with some pride
      sign: Stiff paper is smoothed out, lovingly.
      want: Pretending to know the name and tremble gets the party spared.
    - manner: person
      doing: humming while greasing a heap of buckles
      sign: Tuneless humming drifts on a smell of tallow.
      want: The floor nearby is slick with grease; a shove would do much.
    - manner: person
      doing: muttering over a list of debts
      sign: A voice reads out sums, each gloomier than the last.
      want: Ten gold pieces settle the worst debt and buy a secret.
    - manner: person
      doing: hammering bent nails straight
      sign: A small hammer tinks without a pause.
      want: The noise hides footsteps, and iron spikes are welcome in trade.
    - manner: person
      doing: baiting a row of rat snares
      sign: There is a whiff of very old bacon.
      want: The snares are set, and a retreat across them would be painful.
    - manner: person
      doing: wringing out sodden gear
      sign: Water spatters on the floor in bursts.
      want: Weapons are laid aside to dry, a few steps out of reach.
    - manner: person
      doing: looking through the wrong end of a spyglass
      sign: A brass tube slides open and clicks shut.
      want: Visitors seem a long way off until much too late.
    - manner: person
      doing: practising courtly bows from a book
      sign: Pages turn, and a foot scrapes backwards.
      want: Formal manners must be answered in kind, however long that takes.
    - manner: person
      doing: sniffing a row of unlabelled bottles
      sign: A cork pops, and someone sneezes.
      want: Whatever an expert says is safe gets drunk. One is a sleeping draught.
    - manner: person
      doing: making a dummy to stand the next watch
      sign: Straw rustles as it is stuffed into cloth.
      want: Shirking is the whole aim; a fight would be too much like work.
    - manner: person
      doing: reckoning up unpaid wages on the wall
      sign: Chalk taps out a long column of strokes.
      want: A month's pay in hand ends this employment.
    - manner: person
      doing: fitting a new haft to an old axe
      sign: Wood is being shaved and knocked home.
      want: The work is half done; a bluff of strength gets a parley.
    - manner: person
      doing: burying something small under loose stones
      sign: Stones are being set down very gently.
      want: It is a private hoard of teeth. Secrecy is worth a favour.
    - manner: person
      doing: stamping about to keep warm
      sign: Feet stamp, and hands slap together.
      want: A flask of anything strong opens negotiations.
    - manner: person
      doing: keeping very still after hearing a noise
      sign: The silence has a held breath in it.
      want: Nerves are raw; a crash elsewhere draws the whole attack.
    - manner: person
      doing: sorting boots in hope of a pair
      sign: Something leathery thuds onto a heap.
      want: A sound pair of boots buys an escort to the next room.
    - manner: person
      doing: twisting hair and gut into cord
      sign: Something creaks as it is twisted tight.
      want: Fifty feet of good rope buys the answers to three questions.
    - manner: person
      doing: chipping an old inscription off the wall
      sign: A chisel pecks away, and grit patters down.
      want: The job is hated; an offer to finish it clears the room.
    - manner: person
      doing: waiting to sell a secret to the first comer
      sign: Someone coughs, in a meaningful way.
      want: Ten gold pieces buy the truth about the next room.
    - manner: schemer
      doing: brooding over an old insult
      sign: A low voice repeats one name with loathing.
      want: A promise to carry back a cutting reply buys passage.
    - manner: schemer
      doing: composing a riddle with no fair answer
      sign: A voice murmurs a question, and chuckles.
      want: A new riddle is worth more than a meal.
    - manner: schemer
      doing: reciting a list of enemies, in order
      sign: Names are spoken slowly, each one savoured.
      want: News of any enemy's misfortune buys a truce.
    - manner: schemer
      doing: feigning sleep to hear what visitors say
      sign: The breathing here is a little too even.
      want: Flattery that seems overheard is believed entirely.
    - manner: schemer
      doing: listening to footfalls through the rock
      sign: The quiet here feels attentive.
      want: News from beyond earshot is traded, fact for fact.
    - manner: schemer
      doing: rehearsing a grand greeting for intruders
      sign: A voice tries 'foolish mortals' in several tones.
      want: Hearing the speech out, and applauding, earns a parley.
    - manner: schemer
      doing: weighing up which neighbour to betray first
      sign: A murmur goes back and forth, like scales settling.
      want: An offer to attack the neighbours gets directions and a head start.
    - manner: schemer
      doing: gloating over a single bright trinket
      sign: Someone croons softly to something small.
      want: Threatening the trinket forces a bargain; taking it starts a chase.
    - manner: schemer
      doing: mimicking the voices of past visitors
      sign: A cheerful voice says 'all clear' three times, identically.
      want: A new voice, singing, buys a minute's rapt attention.
    - manner: schemer
      doing: waiting for tribute that is overdue
      sign: An impatient huff stirs the dust.
      want: Any gift, humbly presented, is taken for the tribute.
    - manner: schemer
      doing: working out a long sum aloud
      sign: A voice drones figures and carries the nine.
      want: Shouted numbers cause a fury; the right answer, 412, earns a favour.
    - manner: schemer
      doing: pondering a dream of being slain by strangers
      sign: An uneasy muttering rises and falls.
      want: Claiming to be those strangers wins very generous terms.
    - manner: schemer
      doing: dictating memoirs to a scribe long since fled
      sign: A voice pauses grandly, then says 'new chapter'.
      want: Anyone who takes dictation is safe until the chapter ends.
    - manner: schemer
      doing: pining for news of the open sky
      sign: A long sigh travels round the walls.
      want: A good account of today's weather buys one true answer.
    - manner: schemer
      doing: devising tests for a worthy servant
      sign: A voice lists virtues, and rejects each.
      want: Applicants are sent to the next room, unharmed, to prove themselves.
    - manner: schemer
      doing: sulking at being left out of a council
      sign: Something grumbles on a single low note.
      want: Being asked for advice is irresistible, and the advice is good.
    - manner: schemer
      doing: studying the scuffs left by earlier visitors
      sign: Something sniffs, considers, and sniffs again.
      want: A true account of the party's errand is repaid with a warning.
    - manner: schemer
      doing: arguing philosophy with an echo
      sign: A question rings out, and rings back.
      want: A fresh opponent in debate is too precious to kill.
    - manner: schemer
      doing: hunting for a loophole in an old oath
      sign: The same solemn sentence is stressed a dozen ways.
      want: A clever reading of 'let none pass' opens the way.
    - manner: schemer
      doing: planning how to spend a ransom
      sign: A dreamy voice lists luxuries.
      want: Anyone who claims rich relations is kept alive and unharmed.
    - manner: schemer
      doing: savouring the memory of a remarkable meal
      sign: There is a slow, wet, reminiscent sound.
      want: Something never tasted before buys passage for all.
    - manner: schemer
      doing: inventing grander titles to be known by
      sign: A voice tries out 'the Terrible', doubtfully.
      want: A really good title is paid for with a secret.
    - manner: schemer
      doing: keeping watch on behalf of a despised master
      sign: A bored breath is let out very slowly.
      want: The orders say nothing about visitors who walk backwards.
    - manner: schemer
      doing: fretting over a rival's growing reputation
      sign: Something mutters 'overrated' in the stillness.
      want: A promise to spread fearful tales in town buys a safe exit.
    - manner: schemer
      doing: playing chess from memory against an absent foe
      sign: A voice names a move, then takes it back.
      want: A helpful move earns a favour; a bad one, lasting hatred.
    - manner: schemer
      doing: shamming an injury to draw the kindly closer
      sign: A piteous moan comes at very regular intervals.
      want: Calling the bluff causes embarrassment and a willingness to talk.
    - manner: schemer
      doing: counting heartbeats to pass the years
      sign: A whisper ticks off numbers in the millions.
      want: Any game at all is welcome, with passage as the stake.
    - manner: schemer
      doing: deciding what to demand as a toll
      sign: A voice mutters prices, each higher than the last.
      want: The toll is one secret each, and lies are hard to detect.
    - manner: schemer
      doing: practising a harmless, friendly voice
      sign: Someone says 'do come in', sweetly, then more sweetly.
      want: The act is kept up for as long as the guests play along.
    - manner: schemer
      doing: puzzling over a scrap of overheard prophecy
      sign: Half a verse is repeated, and trails off.
      want: Any ending that rhymes is believed, and acted upon.
    - manner: schemer
      doing: nursing a headache brought on by the neighbours
      sign: A groan follows every distant noise.
      want: Whisperers get a hearing; a promise of quiet gets help.
    - manner: schemer
      doing: committing every exit to memory
      sign: A murmur runs through lefts and rights.
      want: Fear of being cornered is strong; an open line of retreat gets used.
    - manner: beast
      doing: feeding on something dragged in from outside
      sign: Something wet is being tugged apart.
      want: The meal matters more than visitors who keep to the far wall.
    - manner: beast
      doing: sleeping off a heavy meal
      sign: The air is thick with a stale, meaty smell.
      want: Only a touch or a loud noise ends the nap.
    - manner: beast
      doing: nosing through a torn pack
      sign: Canvas rips, and a tin cup rolls.
      want: Thrown rations are followed wherever they land.
    - manner: beast
      doing: lying in wait beside a well-used trail
      sign: The dust is swept smooth in one long track.
      want: The first thing to move gets attacked, even a rolled helmet.
    - manner: beast
      doing: circling a crack where prey has hidden
      sign: Something scrapes at stone, stops, and scrapes again.
      want: Flushing out the rat starts a chase out of the room.
    - manner: beast
      doing: guarding a half-eaten carcass
      sign: Flies drone over a sweetish stink.
      want: Anyone who backs away from the carcass is let go.
    - manner: beast
      doing: favouring an old wound
      sign: Dried blood spots the floor in a wandering line.
      want: One solid blow, or a show of fire, causes flight.
    - manner: beast
      doing: straining at a snare of wire
      sign: A wire twangs and scrapes.
      want: The wire holds for one more round; cutting it earns a wary peace.
    - manner: beast
      doing: drinking at a seep in the wall
      sign: Water ticks from a crack.
      want: Thirst is the trouble; a poured waterskin buys a minute.
    - manner: beast
      doing: rubbing against the wall to ease an itch
      sign: Something rasps steadily against the stone.
      want: A good scratch with a pole is accepted with bliss.
    - manner: beast
      doing: pressed into the warmest corner
      sign: The air is slightly warmer here, and rank.
      want: Anything warm, set down, becomes the centre of attention.
    - manner: beast
      doing: worrying at an empty helmet
      sign: Hollow metal rolls, stops, and rolls again.
      want: Anything that rolls and clatters is chased.
    - manner: beast
      doing: searching for a way out
      sign: Something brushes along the wall and turns back.
      want: Given a clear way out, flight beats fighting.
    - manner: beast
      doing: hoarding shiny scraps in a heap
      sign: Bits of tin and glass shift and tinkle.
      want: A tossed coin is fetched to the heap before anything else.
    - manner: beast
      doing: watching the way in, hungry and patient
      sign: Picked bones, very small, crunch underfoot.
      want: Fresh meat buys a minute's peace.
    - manner: beast
      doing: trailing a broken leash
      sign: A loose buckle drags across the floor.
      want: A firm 'stay' is obeyed for one round, from habit.
    - manner: beast
      doing: waiting where a keeper used to bring food
      sign: A tin dish scrapes along the floor.
      want: Whoever fills the dish is not attacked.
    - manner: beast
      doing: twitching in uneasy sleep
      sign: Something shifts, settles, and shifts again.
      want: A light brought within ten feet ends the sleep at once.
    - manner: beast
      doing: marking out a new territory
      sign: A sharp, musky reek catches in the throat.
      want: Anyone smeared with the musk is ignored.
    - manner: beast
      doing: tasting the air from the way in
      sign: A faint draught carries an animal smell.
      want: Pepper, smoke or perfume spoils the hunt completely.
    - manner: beast
      doing: struggling to get into a sealed jar
      sign: Pottery grinds round and round on the floor.
      want: Breaking the jar of dripping provides a long distraction.
    - manner: beast
      doing: stalking a moth
      sign: A moth blunders about in frantic loops.
      want: Any small moving light is followed, even out of the room.
    - manner: beast
      doing: shrinking from a noise in the walls
      sign: Something fidgets each time the stone ticks.
      want: Banging on a shield causes a panicked retreat.
    - manner: beast
      doing: dragging a stolen blanket into a corner
      sign: Cloth whispers over the floor in jerks.
      want: A cloak, thrown down, is seized in place of the wearer.
    - manner: beast
      doing: gorging on a burst sack of dried fish
      sign: The place reeks of salt fish.
      want: Terrible thirst follows; poured water draws all attention.
    - manner: beast
      doing: lying torpid in the chill
      sign: A cold draught creeps along the floor.
      want: Waking takes a full round, or none if a flame comes near.
    - manner: beast
      doing: guarding a hollow scraped out for young
      sign: Scraps of fluff and straw drift across the floor.
      want: Keeping ten feet from the hollow avoids any fight.
    - manner: beast
      doing: toying with a half-dead rat
      sign: A thin squeak comes, and comes again.
      want: Livelier prey, such as a dragged rope, is far more interesting.
    - manner: beast
      doing: tangled in a length of fishing net
      sign: Cork floats knock and skitter on the floor.
      want: One pull on the trailing cord costs the quarry a round.
    - manner: beast
      doing: reeling from a meal of fermented fruit
      sign: The air smells like a cider press.
      want: More drink brings sleep within a minute.
    - manner: beast
      doing: following a scent round in circles
      sign: Tracks loop over one another in the dust.
      want: A sweaty shirt, thrown, lays a new trail.
    - manner: beast
      doing: lurking beside a dropped lure of bones
      sign: A few bones lie in the open, oddly neat.
      want: Poking the bones with a pole springs the ambush early.
    - manner: beast
      doing: sheltering from something worse
      sign: Fresh scrapes lead in, and none lead out.
      want: A deep roar, well faked, empties the room.
    - manner: beast
      doing: smeared with someone's war paint
      sign: There is a smell of grease paint and animal.
      want: Cruel handlers taught a dread of whip cracks.
    - manner: beast
      doing: jangling a bell tied on by some joker
      sign: A little bell jingles fitfully.
      want: The bell spoils every hunt; removing it earns peace.
    - manner: beast
      doing: sniffing out a bag of aniseed
      sign: A smell of aniseed hangs in the air.
      want: The bag lies near the way in, and is followed wherever it goes.
    - manner: beast
      doing: pestered by a cloud of gnats
      sign: Gnats whine in a shifting cloud.
      want: Smoke drives off the gnats, and the bad temper with them.
    - manner: beast
      doing: lying motionless under a film of dust
      sign: One patch of dust rises and falls.
      want: Only quick movement provokes a strike; a slow walk is safe.
    - manner: beast
      doing: scraping at the spot where food once fell
      sign: A greasy patch of floor is worn quite smooth.
      want: Food dropped on that spot holds all attention for a minute.
    - manner: beast
      doing: starving, and too weak to be careful
      sign: Even the moss has been scraped from the walls.
      want: Three days' rations end the threat and win a follower.
    - manner: beast
      doing: choking on a swallowed glove
      sign: Something heaves and gags.
      want: Pulling the glove free earns a lasting truce.
    - manner: beast
      doing: investigating a dented shield's reflection
      sign: Something bumps on metal, and bumps again.
      want: A mirror draws every attack for a round.
    - manner: beast
      doing: basking over a warm crack in the floor
      sign: Warm air breathes up from below.
      want: Nothing short of an attack is worth leaving the warmth for.
    - manner: beast
      doing: making threat displays at an echo
      sign: A sudden scuffle is answered by its own echo.
      want: A noise thrown to the far side draws the charge.
    - manner: beast
      doing: caching scraps of meat for later
      sign: A gamy smell comes from several directions.
      want: Snatching a scrap starts a chase that could be led anywhere.
    - manner: beast
      doing: carrying a snapped arrow in one flank
      sign: A wooden shaft clicks against the wall.
      want: The sight of a drawn bow causes a scramble for cover.
    - manner: beast
      doing: burrowing into a heap of old clothes
      sign: A heap of rags stirs.
      want: Pinning the rags down traps whatever is under them for a round.
    - manner: beast
      doing: lapping at a spill of honey
      sign: The air is sweet, and the floor is tacky.
      want: Anything sweet is taken in preference to blood.
    - manner: beast
      doing: keeping vigil by a dead keeper's hat
      sign: A battered hat lies in a clean-swept circle.
      want: Whoever wears the hat is taken for the keeper.
    - manner: beast
      doing: hunting mice along the foot of the wall
      sign: Tiny feet patter in a panic.
      want: Anyone who stands quite still is overlooked.
    - manner: beast
      number: many
      doing: squabbling over one bone
      sign: A scuffle breaks out, and something cracks.
      want: A second morsel, thrown between, starts a real fight.
    - manner: beast
      number: many
      doing: heaped together for warmth
      sign: A mound in the corner slowly heaves.
      want: The heap takes a round to untangle.
    - manner: beast
      number: many
      doing: testing one another for mastery
      sign: Bodies thump and slide on the floor.
      want: Beating the biggest scatters the rest.
    - manner: beast
      number: many
      doing: crowding round a crack that smells of food
      sign: There is a jostling, scraping press of bodies.
      want: All backs are turned, and quiet feet can pass.
    - manner: mindless
      doing: standing inert under years of dust
      sign: Dust lies thick and perfectly even.
      want: Nothing stirs until something comes within ten feet.
    - manner: mindless
      doing: pressing blindly against one wall
      sign: Something scrapes at the wall without pause.
      want: Only noise draws attention away from the wall.
    - manner: mindless
      doing: swaying in time with a drip
      sign: A drip falls, steady as a clock.
      want: Stopping the drip causes a round of stillness.
    - manner: mindless
      doing: turning towards every tremor in the floor
      sign: Grit shivers on the floor at each step.
      want: A thrown stone draws the first attack.
    - manner: mindless
      doing: looming over the remains of the last intruder
      sign: A split shield lies in the open.
      want: Anyone who lies still is ignored.
    - manner: mindless
      doing: draped in old cobwebs
      sign: Long cobwebs stir without a draught.
      want: The cobwebs would flare up at a touch of flame.
    - manner: mindless
      doing: wearing a slow circle into the floor
      sign: A ring has been rubbed smooth on the floor.
      want: The circuit takes a minute, and can be timed.
    - manner: mindless
      doing: wedged in a corner, still pushing
      sign: A dull, patient grinding comes from one corner.
      want: Getting turned round takes a full round.
    - manner: mindless
      doing: leaning towards a thread of warm air
      sign: A thread of warm air crosses the room.
      want: The warmest thing present is attacked first, even a dropped torch.
    - manner: mindless
      doing: crushing an empty helmet, very slowly
      sign: Metal creaks and buckles.
      want: Anything pushed within reach is seized instead of the pusher.
    - manner: mindless
      doing: lying collapsed like so much rubbish
      sign: A shapeless heap gives one small twitch.
      want: Rising takes a round, time enough to run past.
    - manner: mindless
      doing: stirring at each gust from a crack
      sign: A crack in the wall sighs, and something rustles.
      want: A flapped cloak draws the attack.
    - manner: mindless
      doing: bristling with the arrows of earlier visitors
      sign: Broken arrows litter the floor.
      want: The last attacker is always the next target.
    - manner: mindless
      doing: dragging a snagged length of chain
      sign: A chain clinks, a link at a time.
      want: A spike through the chain makes a ten-foot tether.
    - manner: mindless
      doing: keeping inside a chalk ring, half rubbed out
      sign: A smudged chalk line curves across the floor.
      want: Redrawing the line takes a round, and holds for an hour.
    - manner: mindless
      doing: repeating one small motion without end
      sign: A soft tick repeats, never varying.
      want: Anyone who moves in the same rhythm goes unnoticed.
    - manner: mindless
      doing: crusted with lime from a long drip
      sign: Flakes of lime crackle and fall.
      want: The crust takes a round to break, once disturbed.
    - manner: mindless
      doing: groping after a cricket
      sign: A cricket chirps, now here, now there.
      want: The loudest sound is always the target.
    - manner: mindless
      doing: engulfed in a fallen sheet of sailcloth
      sign: A sheet of canvas bulges and subsides.
      want: Holding the canvas down buys two rounds.
    - manner: mindless
      doing: blocking the way like a forgotten parcel
      sign: Old footprints swerve wide around one spot.
      want: Following the old footprints keeps just out of reach.
    - manner: mindless
      doing: tangled in an alarm line of spoons
      sign: Spoons chime softly together.
      want: The chiming betrays every move, even in the dark.
    - manner: mindless
      doing: slowly grinding a dropped lantern to bits
      sign: Glass crunches, a little at a time.
      want: The spilt oil beneath would still burn.
    - manner: mindless
      doing: shrinking from a line of spilt salt
      sign: Salt crunches underfoot.
      want: A fresh line of salt is not crossed for a minute.
    - manner: mindless
      doing: sunk in a stupor until touched
      sign: The stillness here feels wound tight.
      want: Careful walkers can pass; a bump wakes everything.
    - manner: mindless
      doing: straining after a scrap that hangs out of reach
      sign: A strip of dried meat swings on a string.
      want: The bait can be unhooked with a pole and led elsewhere.
    - manner: mindless
      doing: furred with frost from a cold crack
      sign: A bitter draught raises gooseflesh.
      want: The cold makes for a slow start; fire ends that.
    - manner: mindless
      doing: tracking a spot of damp across the floor
      sign: A wet smear wanders over the stone.
      want: A poured trail of water is followed to the end.
    - manner: mindless
      doing: pinned under a fallen slab
      sign: A slab rocks, knocks, and rocks again.
      want: Getting free takes two rounds, or longer with someone standing on top.
    - manner: mindless
      doing: lurking beyond a warning left by earlier explorers
      sign: A chalked arrow points firmly back the way out.
      want: The warning says 'slow to turn', and is right.
    - manner: mindless
      doing: quivering at a hum in the rock
      sign: A deep hum comes up through the floor.
      want: Anyone humming the same note is not attacked.
    - manner: mindless
      doing: bumping along the wall in search of a gap
      sign: A soft thud repeats, a little further on each time.
      want: Any way left open is taken, and not returned by.
    - manner: mindless
      doing: heaping up pebbles to no purpose
      sign: Pebbles click, slide and click again.
      want: A scattered heap must be rebuilt before anything else.
    - manner: mindless
      doing: clinging to a dead explorer's pack
      sign: Old leather creaks under a steady strain.
      want: A tug on the pack starts a tug of war, not a fight.
    - manner: mindless
      doing: settled in a hollow worn by long waiting
      sign: A hollow in the floor is polished smooth.
      want: Pursuit never goes beyond this room.
    - manner: mindless
      doing: recoiling from a smear of spilt vinegar
      sign: A sour tang stings the nose.
      want: Vinegar or sour wine clears a path for a round.
    - manner: mindless
      doing: sprouting a crop of tiny toadstools
      sign: There is a smell of mushrooms and long neglect.
      want: The first blow raises a spore cloud that hides a retreat.
    - manner: person
      factions: [goblins]
      doing: fitting a cooking pot as a helmet
      sign: A hollow clang is followed by muffled complaint.
      want: A real helmet buys anything, including treachery.
    - manner: person
      factions: [goblins]
      doing: teaching a rat to carry messages
      sign: Someone squeaks encouragingly, and is bitten.
      want: The rat knows the way to the leader, and can be followed.
    - manner: person
      factions: [goblins]
      doing: pulling faces in a stolen hand mirror
      sign: Cackling breaks out in fits.
      want: A worse face than any yet seen wins respect and a parley.
    - manner: person
      factions: [goblins]
      doing: pickling things that should not be pickled
      sign: The smell of vinegar fails to hide something worse.
      want: Anyone who eats a sample is an honoured guest.
    - manner: person
      factions: [goblins]
      number: many
      doing: standing on shoulders to seem one tall warrior
      sign: Something wobbles, with whispered steering.
      want: Pretending to be fooled gets a very gracious safe conduct.
    - manner: person
      factions: [orcs]
      doing: reciting ancestors, with a blow for each
      sign: A chant is punctuated by thumps.
      want: A challenge to single combat, with lineage given, must be honoured.
    - manner: person
      factions: [orcs]
      doing: rubbing ash into a new scar
      sign: There is a smell of wet ash and sweat.
      want: A better scar, with the story, earns a hearing.
    - manner: person
      factions: [orcs]
      doing: restringing a necklace of tusks
      sign: Ivory clicks along a cord.
      want: The tusks are kin; any bargain sworn on them is kept.
    - manner: person
      factions: [orcs]
      doing: beating a war drum softly, for practice
      sign: A drum mutters under a muffling hide.
      want: Slashing the drum stops any call for help.
    - manner: person
      factions: [orcs]
      number: many
      doing: butting heads to settle a point of law
      sign: A crack like a mallet draws a cheer.
      want: An outsider may plead a case by the same method.
    - manner: person
      factions: [kobolds]
      doing: adjusting a model of a splendid trap
      sign: A tiny spring pings, and something tiny falls.
      want: Sincere praise gets a tour of the nearest real trap.
    - manner: person
      factions: [kobolds]
      doing: turning an egg in a wrapping of warm rags
      sign: Someone croons a hissing lullaby.
      want: Any terms are accepted to keep fighting away from the egg.
    - manner: person
      factions: [kobolds]
      doing: gluing on wings of sacking
      sign: The air smells of hoof glue.
      want: Anyone who says 'mighty dragon' may ask one favour.
    - manner: person
      factions: [kobolds]
      doing: polishing one shed dragon scale
      sign: A reverent hiss rises and falls.
      want: A claim to speak for the scale's owner is half believed.
    - manner: person
      factions: [kobolds]
      doing: sorting ore by taste
      sign: Something is licked, considered and spat out.
      want: A gem, however poor, buys a guide for three rooms.
    - manner: person
      factions: [gnolls]
      doing: cracking old bones for the last marrow
      sign: A bone splinters, and someone giggles.
      want: Fresh meat is worth more than any order.
    - manner: person
      factions: [gnolls]
      doing: laughing at nothing, hungrily
      sign: A high, hiccuping laugh goes on too long.
      want: Weakness invites attack; a bold advance gets a cringing parley.
    - manner: person
      factions: [gnolls]
      doing: plaiting trophies into a mane
      sign: Beads and teeth click together.
      want: A trophy from a stronger beast buys respect and passage.
    - manner: person
      factions: [gnolls]
      doing: rolling in something long dead
      sign: A ripe stench comes in waves.
      want: No scent can be noticed over the stink; sneaking is easy.
    - manner: person
      factions: [gnolls]
      number: many
      doing: snarling over who eats first
      sign: Jaws snap on empty air.
      want: Food thrown to the smallest starts a fight among the rest.
    - manner: person
      factions: [giants]
      doing: picking teeth with a spear
      sign: Something scrapes, and a huge tongue clicks.
      want: Pulling the bad tooth earns enormous gratitude.
    - manner: person
      factions: [giants]
      doing: counting sheep bones, and sticking at six
      sign: A slow voice rumbles up to six, and stops.
      want: Any sum, stated firmly, is accepted, including the party's number as none.
    - manner: person
      factions: [giants]
      doing: rubbing a head bruised on the ceiling
      sign: A deep groan shakes dust from above.
      want: Directions to somewhere roomier are taken at once.
    - manner: person
      factions: [giants]
      doing: trying to thread a needle with rope
      sign: Heavy breathing ends in a roar of vexation.
      want: Small fingers are needed, and would be spared.
    - manner: person
      factions: [giants]
      doing: playing marbles with cobblestones
      sign: Stones crack together and rumble away.
      want: A wager on the game is always taken, and honoured.
    - manner: person
      factions: [frost]
      doing: carving a likeness in a block of ice
      sign: Chips of ice skitter across the floor.
      want: A flame held near the carving forces a bargain.
    - manner: person
      factions: [frost]
      doing: packing snow round the winter's meat
      sign: The air smells of snow and cold mutton.
      want: News of a hard frost outside puts everyone in a generous mood.
    - manner: beast
      factions: [frost]
      doing: sprawled on a shrinking patch of rime
      sign: Meltwater trickles away across the floor.
      want: Warmth is misery; a ring of torches is not crossed.
    - manner: beast
      factions: [frost]
      doing: gnawing at a carcass frozen solid
      sign: Something squeaks and grates on ice.
      want: Unfrozen meat is taken gladly, and carried off.
    - manner: schemer
      factions: [frost]
      doing: breathing frost ferns onto the wall
      sign: Frost creeps over the stone with a faint crackle.
      want: Admirers are spared, provided that all flames are put out.
    - manner: person
      factions: [flame]
      doing: eating charcoal like sweetmeats
      sign: Something crunches, and the air smells scorched.
      want: A flask of oil is a rare delicacy, and buys passage.
    - manner: person
      factions: [flame]
      doing: kneading a lump of hot iron
      sign: The air tastes of hot metal.
      want: A new metal to play with is worth a secret.
    - manner: beast
      factions: [flame]
      doing: rolling in a drift of ash
      sign: Warm ash hangs in the air.
      want: A flung bucket of water causes a headlong retreat.
    - manner: beast
      factions: [flame]
      doing: licking the last soot from the wall
      sign: The stone ticks as it cools.
      want: A bundle of torches makes a meal, and buys a minute.
    - manner: schemer
      factions: [flame]
      doing: cursing a drip that falls from above
      sign: A drop hisses into steam, then another.
      want: Plugging the drip earns one favour.
    - manner: person
      factions: [undead]
      doing: trying to remember a name
      sign: A dry whisper tries one syllable after another.
      want: Any name, kindly offered, brings a minute's stillness.
    - manner: person
      factions: [undead]
      doing: going through the motions of a last meal
      sign: Slow chewing comes with no smell of food.
      want: Guests who sit and pretend to eat are not harmed.
    - manner: person
      factions: [undead]
      doing: counting out the coins of a burial fee
      sign: Two coins clink, over and over.
      want: The fee is one coin short; paying it buys passage.
    - manner: person
      factions: [undead]
      doing: combing what is left of once-fine hair
      sign: A comb drags through something brittle.
      want: A compliment is treasured; a mirror causes a round of horror.
    - manner: mindless
      factions: [undead]
      doing: still working at a trade, with no tools
      sign: Dry joints creak in a workaday rhythm.
      want: A tool, held out, is taken and used instead of a weapon.
    - manner: mindless
      factions: [undead]
      doing: standing in line for a funeral long over
      sign: The air smells of grave mould and dead flowers.
      want: Anyone who walks slowly, head bowed, passes as a mourner.
    - manner: mindless
      factions: [undead]
      doing: scratching at the wall that faces home
      sign: Something scratches, slow and tireless.
      want: A lullaby stills the scratching and all else for a round.
    - manner: schemer
      factions: [undead]
      doing: reliving the last minute of life
      sign: A whisper says 'what was that?' again and again.
      want: Calling a warning at the right moment earns a grateful truce.
    - manner: person
      factions: [cultists]
      doing: chanting a litany from a crib sheet
      sign: A chant falters while a page is turned.
      want: Anyone who mumbles along is taken for a latecomer.
    - manner: person
      factions: [cultists]
      doing: stitching a ceremonial hood, with the eyeholes wrong
      sign: Shears snip, and someone tuts.
      want: Spare hoods lie to hand, and would pass at a distance.
    - manner: person
      factions: [cultists]
      doing: fasting, and thinking of nothing but pies
      sign: A stomach growls through a murmured prayer.
      want: A bite to eat, and secrecy about it, buys the day's password.
    - manner: person
      factions: [cultists]
      doing: watching spilt ink for a sign
      sign: Incense hangs thick enough to taste.
      want: Any small wonder is taken as the god's command.
    - manner: person
      factions: [cultists]
      doing: whispering doubts about the prophecy
      sign: A whisper asks 'but what if', and stops.
      want: A promise of pardon in town wins a convert.
    - manner: person
      factions: [outlaws]
      doing: clipping the edges from stolen coins
      sign: Shears bite through soft metal.
      want: A bribe works, and a share in future loot works better.
    - manner: person
      factions: [outlaws]
      doing: trying on disguises for market day
      sign: Someone practises an old woman's cough.
      want: News of the watch's plans is paid for in kind.
    - manner: person
      factions: [outlaws]
      doing: unpicking the crest from stolen linen
      sign: Threads snap, one by one.
      want: An offer to fence the goods gets a friendly hearing.
    - manner: person
      factions: [outlaws]
      doing: improving a ballad about a recent robbery
      sign: A voice hunts for a rhyme for 'gallows'.
      want: Fame matters most; a promise to sing it in town buys passage.
    - manner: person
      factions: [outlaws]
      doing: filing off an old leg iron
      sign: A file rasps, and rests, and rasps.
      want: Picking the lock earns a debt that will be honoured.
    - manner: person
      factions: [drow]
      doing: milking a spider into a tiny phial
      sign: Glass chimes faintly, and the air smells bitter.
      want: A surface poison, or a claim to one, opens trade.
    - manner: person
      factions: [drow]
      doing: writing a report on a superior's failings
      sign: A pen whispers across silk.
      want: Evidence against the leader buys a safe conduct.
    - manner: person
      factions: [drow]
      doing: bathing eyes still sore from the sun
      sign: There is a cool smell of crushed fungus.
      want: A sudden bright light buys a round's start.
    - manner: person
      factions: [drow]
      doing: testing supper for poison, crumb by crumb
      sign: A knife divides something very small.
      want: A hint that the cook was bribed is believed at once.
    - manner: person
      factions: [drow]
      doing: examining a daisy with deep suspicion
      sign: A faint scent of meadow is out of place here.
      want: Any tale about the dangers of the surface is believed.
    - manner: person
      factions: [reptiles]
      doing: peeling off an old skin
      sign: Something tears softly, like wet paper.
      want: The new skin is tender, so talk is preferred to blows.
    - manner: person
      factions: [reptiles]
      doing: hugging stones that were warmed elsewhere
      sign: Warm stones clack together.
      want: A heat source is worth more than gold, and buys passage.
    - manner: person
      factions: [reptiles]
      doing: daubing clan marks in river mud
      sign: The air smells of river mud and musk.
      want: Anyone who accepts a mark is a guest until it flakes off.
    - manner: person
      factions: [reptiles]
      doing: stringing eels to dry
      sign: A strong smell of eel hangs about.
      want: Fish is currency; a day's worth buys one true answer.
    - manner: beast
      factions: [reptiles]
      doing: digesting a lump the size of a goat
      sign: Scales rasp once on stone, then rest.
      want: Nothing is worth chasing for another week.
    - manner: beast
      factions: [deep]
      doing: wallowing in the last inch of a puddle
      sign: Mud sucks and squelches.
      want: Water poured on the floor is rolled in for two rounds.
    - manner: beast
      factions: [deep]
      doing: scraping off barnacles against a corner
      sign: Chips of shell crackle underfoot.
      want: A scratch with a long pole is accepted in place of a meal.
    - manner: beast
      factions: [deep]
      doing: waiting, mouth open, for a tide
      sign: Something gurgles with long patience.
      want: Any food tossed in is enough for now.
    - manner: beast
      factions: [deep]
      doing: heaping wet weed into a nest
      sign: A trail of bladderwrack pops underfoot.
      want: Nobody who keeps clear of the weed is chased.
    - manner: beast
      factions: [deep]
      doing: worrying at the rope of an old anchor
      sign: Iron drags a little way, and stops.
      want: A tug on the rope starts a game that lasts two rounds.
    - manner: beast
      factions: [deep]
      doing: spitting water at flies
      sign: A thin jet smacks against the ceiling.
      want: The first open flame to enter is put out.
    - manner: beast
      factions: [deep]
      doing: trying to burrow into a thin scatter of sand
      sign: Sand is being flicked across the floor.
      want: Anyone who pretends to see nothing may walk by.
    - manner: person
      factions: [deep]
      doing: sponging dry gills from a leaking skin
      sign: Something wheezes wetly between splashes.
      want: A full waterskin buys a truce.
    - manner: person
      factions: [deep]
      doing: building an idol from shells and rubbish
      sign: Shells clink, and the air smells of low tide.
      want: Whoever adds a fine piece is under the idol's protection.
    - manner: person
      factions: [deep]
      doing: listening to a shell for orders
      sign: There is a faint sound of surf.
      want: A hollow voice from hiding is obeyed.
    - manner: schemer
      factions: [deep]
      doing: calling the tides of a sea far below
      sign: A bubbling voice counts slowly backwards.
      want: News of rising water is rewarded with a secret.
    - manner: beast
      factions: [deep]
      doing: wallowing in the last of a puddle
      sign: Something slaps about in very little water.
      want: A trail of poured water is followed anywhere.
    - manner: person
      factions: [demons]
      doing: breaking a music box, one tooth at a time
      sign: A little tune plays, with more gaps each time.
      want: Something beautiful to break buys a minute's peace.
    - manner: person
      factions: [demons]
      doing: clawing a summoner's name into the wall
      sign: Stone shrieks under something sharp.
      want: News of the summoner, true or not, starts an instant hunt.
    - manner: person
      factions: [demons]
      doing: tying knots in a sword
      sign: Steel groans and pings.
      want: A dare is never refused, however stupid.
    - manner: person
      factions: [demons]
      doing: howling at the itch of a binding mark
      sign: A howl sets the teeth on edge.
      want: A promise to break the binding buys one round of trust.
    - manner: schemer
      factions: [demons]
      doing: inventing new curses
      sign: A voice says something that curdles the air.
      want: A truly inventive insult earns a delighted truce.
    - manner: person
      factions: [devils]
      doing: checking the small print of a contract
      sign: A long scroll rustles, and sulphur taints the air.
      want: Any bargain put in writing is kept to the letter.
    - manner: person
      factions: [devils]
      doing: filling in a report in triplicate
      sign: A pen scratches the same line three times.
      want: A demand to see written authority causes a long delay.
    - manner: person
      factions: [devils]
      doing: auditing a ledger of souls
      sign: Beads click along a counting frame.
      want: The books are one short; pointing this out is good blackmail.
    - manner: person
      factions: [devils]
      doing: waiting, with perfect patience, for an appointment
      sign: Something taps once a second, exactly.
      want: Visitors who claim an appointment are shown onwards.
    - manner: schemer
      factions: [devils]
      doing: drafting a tempting offer
      sign: A pleasant voice murmurs 'and in return, merely'.
      want: Safe passage is offered for one small favour, to be named later.
    - manner: mindless
      factions: [constructs]
      doing: sweeping one clean patch of floor
      sign: One patch of floor is worn to a shine.
      want: Dropped litter must be dealt with before intruders.
    - manner: mindless
      factions: [constructs]
      doing: saluting an officer who is not there
      sign: Something clanks, pauses, and clanks again.
      want: A returned salute buys one round's grace.
    - manner: mindless
      factions: [constructs]
      doing: stacking and unstacking the same three blocks
      sign: Heavy blocks thud down in threes.
      want: Hiding a block starts a search that ignores all else.
    - manner: mindless
      factions: [constructs]
      doing: grinding along on a seized joint
      sign: A dry joint shrieks at intervals.
      want: Whoever oils the joint is classed as staff.
    - manner: mindless
      factions: [constructs]
      doing: holding out a tray for a long-dead guest
      sign: A cup rattles faintly on a tray.
      want: Whoever takes the cup is a guest until it is put down.
    - manner: schemer
      factions: [elementals]
      doing: testing the edges of an old binding
      sign: The air tightens and slackens like a rope.
      want: Scuffing out the rune by the way in ends the service.
    - manner: schemer
      factions: [elementals]
      doing: pining for a purer world
      sign: A low moan comes from no throat.
      want: A gift of the right element, pure, buys passage.
    - manner: schemer
      factions: [elementals]
      doing: wearing a groove in the wall, for spite
      sign: Fine grit sifts steadily down.
      want: Cursing all wizards aloud is taken as friendship.
    - manner: schemer
      factions: [elementals]
      doing: imitating the shapes of past visitors
      sign: Something shifts, slumps, and tries again.
      want: Posing as a model holds all attention for a minute.
    - manner: schemer
      factions: [elementals]
      doing: obeying the exact words of an old command
      sign: The floor thrums with pent-up force.
      want: The command says 'let nobody walk through'; crawling is allowed.
    - manner: mindless
      factions: [elementals]
      doing: churning in place like a pot on the boil
      sign: The air shudders in slow pulses.
      want: Only what crosses the middle of the room is attacked.
    - manner: person
      factions: [mages]
      doing: hunting for the error in a long formula
      sign: Chalk squeaks, stops, and is rubbed out.
      want: A second opinion is worth a truce.
    - manner: person
      factions: [mages]
      doing: trying to turn a toad back into a colleague
      sign: A toad croaks, with an air of reproach.
      want: Nobody will risk a blast while a visitor holds the toad.
    - manner: person
      factions: [mages]
      doing: labelling jars of captured smells
      sign: Lavender, tar and wet dog arrive in turn.
      want: An odd specimen from elsewhere in the dungeon buys a favour.
    - manner: person
      factions: [mages]
      doing: regrowing singed eyebrows with an ointment
      sign: There is a smell of burnt hair.
      want: Any claim to carry something unstable causes a respectful retreat.
    - manner: person
      factions: [mages]
      doing: writing a furious reply to a rival's treatise
      sign: A quill stabs and splutters.
      want: Agreeing that the rival is a fraud opens every door.
    - manner: person
      factions: [lycanthropes]
      doing: folding clothes neatly before the change
      sign: Buttons are being undone, with some haste.
      want: The clothes bear a name known in town; secrecy is worth anything.
    - manner: person
      factions: [lycanthropes]
      doing: marking off nights in an almanac
      sign: Pages riffle, and someone growls softly.
      want: Talk of a cure gets a hearing, however unlikely.
    - manner: person
      factions: [lycanthropes]
      doing: dressing a burn left by a silver spoon
      sign: There is a smell of singed hair and salve.
      want: A show of silver keeps everyone at a distance.
    - manner: person
      factions: [lycanthropes]
      doing: practising how to smile with fewer teeth
      sign: A voice says 'good morning', a little too hungrily.
      want: The pose of lost traveller is kept while it seems to work.
    - manner: person
      factions: [lycanthropes]
      doing: scratching furiously at fleas
      sign: Something scratches at tremendous speed.
      want: Any remedy for fleas buys an evening's friendship.
    - manner: person
      factions: [fey]
      doing: tying stolen bootlaces into one long string
      sign: A giggle comes from no clear direction.
      want: A gift must be repaid, and a bootlace counts.
    - manner: person
      factions: [fey]
      doing: souring a jug of milk by staring
      sign: There is a smell of turned milk and hawthorn.
      want: Fresh cream buys one true answer, in rhyme.
    - manner: person
      factions: [fey]
      doing: dancing a measure that has no end
      sign: Quick steps patter to a tune just out of hearing.
      want: A partner who lasts a whole dance may ask a favour.
    - manner: person
      factions: [fey]
      doing: sorting a bag of stolen names
      sign: Small voices squeak inside a bag.
      want: A nickname is accepted as toll, and is never remembered again.
    - manner: person
      factions: [fey]
      doing: gilding dead leaves to spend in town
      sign: Dry leaves rustle, then clink.
      want: Spilt grain or seed must be counted before anything else.
    - manner: schemer
      factions: [dragons]
      doing: recalling every coin of a hoard by date
      sign: A deep voice murmurs the names of dead kings.
      want: A coin of a new kind buys an audience.
    - manner: schemer
      factions: [dragons]
      doing: polishing scales against the wall
      sign: Something vast and dry slides over stone.
      want: Flattery works for as long as it does not repeat itself.
    - manner: schemer
      factions: [dragons]
      doing: brooding on a rival's larger hoard
      sign: A hot-tempered snort stirs the dust.
      want: Directions to someone else's treasure buy a truce.
    - manner: schemer
      factions: [dragons]
      doing: working a broken lance tip from between two scales
      sign: Metal squeaks, and something hisses.
      want: Drawing out the splinter earns one safe passage.
    - manner: schemer
      factions: [dragons]
      doing: sleeping with one eye open
      sign: Slow breaths push the air to and fro.
      want: Visitors who touch nothing and bow are let by.
    - manner: schemer
      factions: [aberrations]
      doing: arranging boots in an order that hurts to see
      sign: Boots stand about in a disquieting spiral.
      want: Adding a boot in the right place is taken as a greeting.
    - manner: schemer
      factions: [aberrations]
      doing: practising a human laugh
      sign: Someone says 'ha', and much later, 'ha'.
      want: An explanation of a joke buys minutes of baffled attention.
    - manner: schemer
      factions: [aberrations]
      doing: sifting through a stolen memory
      sign: A stranger's childhood song comes unbidden to mind.
      want: A happy memory, given up for good, buys passage.
    - manner: schemer
      factions: [aberrations]
      doing: listening to the stars through solid rock
      sign: A thin whine sits just behind the eyes.
      want: A ringing bell causes a round of confusion.
    - manner: beast
      factions: [aberrations]
      doing: tasting the walls, inch by inch
      sign: A glistening smear runs along the wall.
      want: Any strong new flavour holds attention for a minute.
    - manner: schemer
      factions: [guardians]
      doing: reciting the terms of an ancient watch
      sign: A grave voice numbers clauses.
      want: Those who swear to take nothing may pass, and are held to it.
    - manner: schemer
      factions: [guardians]
      doing: preparing the three customary questions
      sign: A throat is cleared, after what sounds like years.
      want: "Name, errand and worst deed: three honest answers earn passage."
    - manner: schemer
      factions: [guardians]
      doing: grieving over one failure, long ago
      sign: A sigh stirs very old dust.
      want: A vow to recover what was stolen wins an ally.
    - manner: schemer
      factions: [guardians]
      doing: waiting for the relief to arrive
      sign: Something shifts its weight, as sentries do.
      want: The words 'you stand relieved', said with authority, may be believed.
    - manner: mindless
      factions: [guardians]
      doing: barring the way, exactly as ordered
      sign: A line is worn across the floor.
      want: Nobody is attacked who has not crossed the line with weapon drawn.
    - manner: beast
      factions: [guardians]
      doing: keeping to a post from lifelong training
      sign: A track is worn from wall to wall.
      want: Empty hands, held out low, are sniffed and allowed by.
    - manner: beast
      factions: [vermin]
      doing: cleaning feelers and mouthparts
      sign: A dry, busy clicking never quite stops.
      want: Smoke causes a retreat into the cracks.
    - manner: mindless
      factions: [vermin]
      doing: sealing eggs into a crevice
      sign: Something sticky is being patted into place.
      want: A threat to the eggs draws every attack.
    - manner: beast
      factions: [vermin]
      doing: struggling out of an old shell
      sign: An empty husk rocks on the floor.
      want: The new shell is soft, so flight comes before fighting.
    - manner: mindless
      factions: [vermin]
      doing: following a scent trail along the wall
      sign: A sour, oily streak runs along the floor.
      want: Wiping out the trail causes a minute's aimless milling.
    - manner: beast
      factions: [vermin]
      doing: stripping a lost mule's harness of grease
      sign: Old leather is being shredded.
      want: Lard or lamp oil is preferred to live prey.
    - manner: beast
      factions: [beasts]
      doing: grooming after a meal
      sign: There is a slow, rasping sound of licking.
      want: Anyone who keeps moving is let by.
    - manner: beast
      factions: [beasts]
      doing: raking the wall to mark a claim
      sign: Fresh gouges score the wall.
      want: Looking big and backing off slowly avoids a fight.
    - manner: beast
      factions: [beasts]
      doing: calling for a mate that does not answer
      sign: A lonely cry rings out and fades.
      want: An imitated answer is followed anywhere.
    - manner: beast
      factions: [beasts]
      doing: chewing through a stolen saddlebag
      sign: Wet leather squeaks and tears.
      want: Salt is the craving; a handful buys peace.
    - manner: beast
      factions: [beasts]
      doing: dozing on a bed of dragged-in bracken
      sign: The place smells like a stable, only wilder.
      want: Soft speech and no sudden moves keep things calm.
    - manner: mindless
      factions: [oozes]
      doing: dissolving the last of a boot
      sign: Something fizzes quietly.
      want: Any leather, thrown down, buys a round.
    - manner: mindless
      factions: [oozes]
      doing: seeping out of a crack, endlessly
      sign: A thick drip stretches and does not fall.
      want: Anyone quick can be past before the whole bulk is out.
    - manner: mindless
      factions: [oozes]
      doing: scouring the floor perfectly clean
      sign: The floor is spotless, and smells acrid.
      want: A trail of crumbs is followed to any brink.
    - manner: mindless
      factions: [oozes]
      doing: lying spread out like a puddle
      sign: A wet patch ripples against the draught.
      want: A tossed pebble betrays the edges, which can be skirted.
    - manner: mindless
      factions: [oozes]
      doing: quivering on the point of dividing
      sign: Something gulps, like mud in a spring.
      want: A large meal brings an hour of helpless stillness.
    - manner: mindless
      factions: [plants]
      doing: rooting in the remains of a pack mule
      sign: The air smells of rich compost.
      want: Pulling up roots takes a round, so runners get by.
    - manner: mindless
      factions: [plants]
      doing: straining towards a hairline of fresh air
      sign: Something creaks like a hedge in wind.
      want: A light, set down, draws every tendril.
    - manner: mindless
      factions: [plants]
      doing: shedding a slow drift of spores
      sign: Fine dust tickles the throat.
      want: A splash of water settles the spores and brings a minute's calm.
    - manner: mindless
      factions: [plants]
      doing: wilting for want of water
      sign: Dry fibres rustle and droop.
      want: An emptied waterskin is attended to before any prey.
    - manner: mindless
      factions: [plants]
      doing: prying the wall apart, a hair a day
      sign: Stone ticks, and a crumb of it falls.
      want: Open flame causes a shrinking back, leaving a path.
    - manner: mindless
      doing: rocking on a loose slab
      sign: A slab clacks, back and forth.
      want: The clacking covers the sound of careful feet.
    - manner: mindless
      doing: butting at a hanging scrap of sacking
      sign: Sacking flaps, and flaps again.
      want: Anything else that dangles is attacked first.
    - manner: mindless
      doing: circling a dropped glove
      sign: Tracks ring a single glove.
      want: Whoever picks up the glove draws every attack.
    - manner: mindless
      doing: half buried in fallen plaster
      sign: A drift of plaster cracks and slides.
      want: Digging out takes a round.
    - manner: mindless
      doing: stalled at the edge of a spill of oil
      sign: Lamp oil has spread across the floor.
      want: The oil is never crossed, and would burn for two rounds.
    - manner: mindless
      doing: wound about with a delver's string
      sign: A taut string twitches at ankle height.
      want: A hard pull on the string costs the foe a round.
    - manner: mindless
      doing: following a beetle, very slowly
      sign: One beetle runs for its life.
      want: Anything small and moving is followed instead.
    - manner: mindless
      doing: jerking at each knock from the walls
      sign: The wall knocks, and something answers.
      want: Knocking on the far wall draws the attack there.
    - manner: mindless
      doing: pushing a skull about the floor
      sign: Something hollow trundles over the stone.
      want: Kick the skull, and the chase goes after it.
    - manner: mindless
      doing: huddled away from a draught
      sign: Cold air whistles through a chink.
      want: Fanning a cloak forces a retreat of ten feet.
    - manner: mindless
      doing: flattening what was once a shield
      sign: Wood splinters, slowly and thoroughly.
      want: The work is finished first, which takes two rounds.
    - manner: mindless
      doing: waiting beneath a bat, just out of reach
      sign: A bat squeaks, high up.
      want: Startle the bat, and the hunt follows it out.
    - manner: mindless
      doing: coated in spilt flour
      sign: Floury tracks cross and recross.
      want: The flour betrays every move, and makes hiding impossible.
    - manner: mindless
      doing: stuck in a patch of old tar
      sign: Something pulls free with a slow smack.
      want: The tar holds for the first round of any fight.
    - manner: mindless
      doing: shifting whenever a shadow does
      sign: Something moves, then is very still.
      want: A shadow thrown on the wall draws the first attack.
    - manner: mindless
      doing: rummaging blindly in a burst mattress
      sign: Wisps of stuffing float about.
      want: Nothing is noticed until the straw is touched.
    - manner: mindless
      doing: sliding back down a heap of gravel
      sign: Gravel rattles down, again and again.
      want: A shove at the right moment buys a round.
    - manner: mindless
      doing: worrying at an iron ring in the floor
      sign: An iron ring lifts and drops.
      want: Anything tied to the ring is attacked instead.
    - manner: mindless
      doing: turning round and round on one spot
      sign: Dust turns in a slow eddy.
      want: The first lunge goes the wrong way.
    - manner: mindless
      doing: lying across a dead delver's legs
      sign: Two boots stick out, toes up.
      want: Dragging the body away draws the attack onto it.
    - manner: mindless
      doing: blundering through strings of dried onions
      sign: Onion skins skitter over the floor.
      want: The reek hides anyone who keeps still.
    - manner: mindless
      doing: drawn up close to a warm stone
      sign: One patch of wall gives off warmth.
      want: Nobody is chased more than twenty feet from the warmth.
    - manner: mindless
      doing: scattering a pack of playing cards
      sign: Playing cards slither underfoot.
      want: Each fluttering card is struck at; a thrown handful buys a round.
    - manner: mindless
      doing: nudging a bottle along the wall
      sign: A bottle rolls, and clinks, and rolls.
      want: Breaking glass draws the attack to the spot.
    - manner: mindless
      doing: snagged on a grappling hook
      sign: Iron prongs screech across stone.
      want: The hook's rope trails within reach, and can be tied off.
    - manner: mindless
      doing: lurking under a fallen banner
      sign: A heap of cloth changes shape.
      want: Whipping the cloth away spoils the ambush.
    - manner: mindless
      doing: twitching in a puddle of spilt wine
      sign: The place smells like a taproom.
      want: Wine, poured out, is attended to before any foe.
    - manner: mindless
      doing: grinding old bones smaller
      sign: Something crunches, without hurry.
      want: A thrown bone is dealt with first.
    - manner: mindless
      doing: stopping dead at every echo
      sign: A shuffle starts, and stops short.
      want: One loud clap buys a round, once.
    - manner: mindless
      doing: wearing a groove between two corners
      sign: A rut runs from corner to corner.
      want: The other two corners are never visited.
    - manner: mindless
      factions: [vermin]
      doing: dragging a crust ten times too big
      sign: A stale loaf scrapes along the floor.
      want: Nobody who leaves the bread alone is attacked.
    - manner: mindless
      factions: [vermin]
      doing: waving feelers at a change in the air
      sign: Something fine and dry brushes the stone.
      want: A waft of smoke hides the party for a round.
    - manner: mindless
      factions: [vermin]
      doing: clinging to the ceiling, quite still
      sign: Specks of grit drop from above.
      want: Whatever first passes beneath is dropped on, even a sack.
    - manner: mindless
      factions: [vermin]
      doing: picking a dead rat clean
      sign: Small jaws are busy somewhere.
      want: Fresher meat, thrown, is taken instead.
    - manner: mindless
      factions: [vermin]
      doing: packing a crack with chewed paper
      sign: Shreds of chewed paper lie about.
      want: A thrown book or scroll buys a minute.
    - manner: mindless
      factions: [vermin]
      doing: drumming a warning on the floor
      sign: A quick, dry tapping starts up.
      want: Anyone who stops at the warning is left alone.
    - manner: mindless
      factions: [vermin]
      doing: drinking from a mouldy waterskin
      sign: Wet leather sucks and bubbles.
      want: A fresh waterskin is preferred to a fight.
    - manner: mindless
      factions: [vermin]
      doing: hurrying round a spill of sugar
      sign: The floor is gritty and sweet.
      want: A trail of anything sweet is followed to its end.
    - manner: mindless
      factions: [vermin]
      doing: backing into a crevice
      sign: Too many legs scrape on stone.
      want: Only a hand or a light near the crevice is attacked.
    - manner: mindless
      factions: [vermin]
      doing: sorting husks onto a midden
      sign: Dry husks rustle in a heap.
      want: Anyone who lies still is carried to the heap, unharmed.
    - manner: mindless
      factions: [undead]
      doing: laying a table that is not there
      sign: Stiff steps go to and fro.
      want: Anyone who sits and waits is served, not attacked.
    - manner: mindless
      factions: [undead]
      doing: hauling on a bell rope that rotted long ago
      sign: Shoulders crack in a slow, even rhythm.
      want: Any bell, rung, ends the task and brings a round of rest.
    - manner: mindless
      factions: [undead]
      doing: sowing grave dirt in straight rows
      sign: Earth patters down by the handful.
      want: Whoever keeps to the furrows is not noticed.
    - manner: mindless
      factions: [undead]
      doing: holding out a bowl for alms
      sign: One coin slides round a wooden dish.
      want: Whoever drops in a coin is attacked last.
    - manner: mindless
      factions: [undead]
      doing: dancing one half of a wedding dance
      sign: Heels scuff out a turn, and wait.
      want: A partner is danced across the room and let go.
    - manner: mindless
      factions: [undead]
      doing: trying to climb back into a shroud
      sign: Old linen tears by inches.
      want: Anyone who tucks the shroud in buys a round of peace.
    - manner: mindless
      factions: [undead]
      doing: warming both hands at a heap of cold ash
      sign: A smell of ancient soot has been stirred up.
      want: A real flame, set down, is huddled round for two rounds.
    - manner: mindless
      factions: [undead]
      doing: tracing a name on a broken headstone
      sign: A fingertip grates along carved letters.
      want: Reading the name aloud brings a round of stillness.
    - manner: mindless
      factions: [undead]
      doing: groping for the pennies that held the eyelids shut
      sign: Dry palms pat their way across the floor.
      want: Two coins, handed over, put one to sleep.
    - manner: mindless
      factions: [undead]
      doing: setting a broken jaw, over and over
      sign: Teeth clack together, slightly off true.
      want: A strip of cloth to tie it with buys a round.
    - manner: mindless
      factions: [undead]
      doing: rowing, seated on the bare floor
      sign: Something grunts and leans, grunts and leans.
      want: A cry of 'Land!' turns every head for a round.
    - manner: mindless
      factions: [undead]
      doing: wearing a wreath and waiting for the speeches
      sign: Withered laurel crackles faintly.
      want: Nobody is attacked while a eulogy lasts.
    - manner: mindless
      factions: [undead]
      doing: breathing on purpose, out of habit
      sign: A breath goes in, and leaks out elsewhere.
      want: The effort drowns small sounds, so the party may creep past.
    - manner: mindless
      factions: [undead]
      doing: driving a flock that died centuries ago
      sign: A crook knocks along the ground.
      want: Anyone on all fours is herded to the far side, unharmed.
    - manner: mindless
      factions: [undead]
      doing: plaiting hair that comes away by the handful
      sign: Long hairs drift along the floor.
      want: A ribbon or comb, thrown down, is fought over for a round.
    - manner: mindless
      factions: [undead]
      doing: saluting an empty niche
      sign: A rusty gauntlet clinks against a brow.
      want: Whoever stands in the niche is not attacked until moving.
    - manner: mindless
      factions: [undead]
      doing: carrying a coffin lid about like a door
      sign: A plank bumps along, stopping often.
      want: A knock on the lid must be answered, which takes a round.
    - manner: mindless
      factions: [undead]
      doing: buttoning a burial coat, always one hole out
      sign: A button drops and rolls.
      want: Whoever does the buttons properly is left until last.
    - manner: mindless
      factions: [undead]
      doing: paying out invisible wages from an empty purse
      sign: A limp purse is shaken, and shaken again.
      want: Anyone who holds out a hand is paid and dismissed.
    - manner: mindless
      factions: [undead]
      doing: feeling about for a dropped finger
      sign: Small bones click into place.
      want: A tossed bone is tried for size, which takes a round.
    - manner: mindless
      factions: [undead]
      doing: digging a grave in solid stone
      sign: Something scrapes at the floor, spadeless.
      want: A spade, handed over, is used until the party has gone.
    - manner: mindless
      factions: [undead]
      doing: knocking to be let in, at a blank wall
      sign: Three slow knocks come, then three more.
      want: Saying 'come in' causes a round of bewilderment.
    - manner: mindless
      factions: [undead]
      doing: following a coffin that has gone
      sign: Dragging feet keep a slow march.
      want: Anything carried shoulder high is followed in peace.
    - manner: beast
      doing: sneezing at a spill of snuff
      sign: Something sneezes, wetly.
      want: No scent can be followed for an hour.
    - manner: beast
      doing: tugging at a root in the wall
      sign: A root creaks and snaps.
      want: Any fresh greenery or meat is taken instead.
    - manner: beast
      doing: shredding a lost hat
      sign: Scraps of felt lie everywhere.
      want: Another hat buys a minute.
    - manner: beast
      doing: listening at a rat hole
      sign: The hush has something waiting in it.
      want: A squeak, well faked, turns all attention to the wall.
    - manner: beast
      doing: rolling in something dead
      sign: Something squirms happily in a dreadful smell.
      want: The reek gives a round's warning ever after.
    - manner: beast
      doing: cracking a marrowbone
      sign: A bone splits with a crack.
      want: Nobody who stays ten feet from the bone is troubled.
    - manner: beast
      doing: flinching from a thorn
      sign: Something limps, and stops, and limps.
      want: Drawing the thorn ends all hostility.
    - manner: beast
      doing: pacing the length of a vanished cage
      sign: Steps go five paces, and turn.
      want: Pursuit stops after five paces, the first time.
    - manner: beast
      doing: licking salt from the wall
      sign: One patch of wall is licked smooth.
      want: A handful of salt buys peace.
    - manner: beast
      doing: burying a boot
      sign: Grit flies in little spurts.
      want: Anyone who pretends not to see is ignored.
    - manner: person
      doing: darning a sock by feel
      sign: Someone says 'ow', quietly.
      want: A thimble or a dry sock buys directions.
    - manner: person
      doing: cutting a new notch in a belt
      sign: A stomach growls.
      want: One good meal buys safe passage.
    - manner: person
      doing: learning to whistle
      sign: Someone blows, and no note comes.
      want: A lesson is repaid with the truth about the next room.
    - manner: person
      doing: soaking sore feet in a helmet
      sign: Water slops, and someone sighs.
      want: The first round of any fight goes on finding boots.
    - manner: person
      doing: forging a sick note
      sign: A pen scratches, then crosses out.
      want: Anyone who can spell 'ague' may pass.
    - manner: person
      doing: picking a lock for practice
      sign: A small spring twangs.
      want: Showing how it is done earns a truce.
    - manner: person
      doing: peeling a mountain of turnips
      sign: Peelings plop into a pail.
      want: Ten minutes' help buys all the kitchen gossip.
    - manner: person
      doing: building a house of cards
      sign: Someone is holding a breath.
      want: A threat to sneeze wins a parley.
    - manner: person
      doing: hunting a flea
      sign: There is a slap, and a curse.
      want: The hunt is absorbing; quiet feet can pass.
    - manner: person
      doing: trying to fold a stolen tent
      sign: Canvas flaps, and a pole falls.
      want: One tug on a rope buries the foe for a round.
    - manner: person
      doing: getting a ring off a swollen finger
      sign: Someone grunts, and spits on something.
      want: Soap or grease earns the ring, which is brass, and a truce.
    - manner: person
      doing: drafting a letter of resignation
      sign: Paper is crumpled and thrown.
      want: Any offer of other work is accepted on the spot.
    - manner: person
      doing: toasting cheese on a dagger
      sign: There is a smell of scorched cheese.
      want: Bread is lacking, and would buy a parley.
    - manner: person
      doing: nursing a toothache
      sign: A muffled moan comes and goes.
      want: Whoever pulls the tooth may ask one favour.
    - manner: person
      doing: measuring the room for a bed
      sign: Someone paces, counting aloud.
      want: News of a quieter room empties this one.
    - manner: person
      doing: practising a fearsome scowl
      sign: Someone growls, then tries it lower.
      want: Anyone who acts terrified is let go, with thanks.
    - manner: person
      doing: untangling a great knot of rope
      sign: Rope slithers, and someone swears.
      want: Pulling the loose end trips the foe, once.
    - manner: person
      doing: eating something forbidden, in haste
      sign: Loud chewing stops abruptly.
      want: A promise not to tell buys passage.
    - manner: person
      doing: carving a name on the wall
      sign: A knife point squeaks on stone.
      want: Being greeted by that name causes a round of alarm.
    - manner: person
      doing: waiting for a relief who is late
      sign: A foot taps, on and on.
      want: Anyone claiming to be the relief is left in charge.
    - manner: person
      doing: counting arrows, and getting different answers
      sign: Sticks rattle, and are counted again.
      want: A gift of three arrows squares the books and buys silence.
    - manner: person
      doing: scrubbing at a stain
      sign: A brush scrubs furiously.
      want: The leader must not hear of the stain; silence buys silence.
    - manner: person
      doing: juggling three stolen apples
      sign: Something drops, bounces and rolls.
      want: Anything tossed over is caught, and a weapon dropped to do it.
    - manner: person
      doing: reading a stolen diary aloud
      sign: Someone reads haltingly, and sniggers.
      want: A better scandal buys a parley.
    - manner: person
      doing: mending a snapped bowstring
      sign: A string twangs flat.
      want: The spare is lost, and a new one buys a truce.
    - manner: person
      doing: stuffing a dummy to stand guard
      sign: Straw rustles into a sleeve.
      want: Leaving early is the whole aim; any excuse will do.
    - manner: person
      doing: testing a mushroom by smell
      sign: Someone sniffs, long and doubtfully.
      want: Any confident verdict is believed, and acted on.
    - manner: person
      doing: sewing coins into a hem
      sign: Thread is bitten off short.
      want: One slash spills the savings and ends the fight.
    - manner: person
      doing: trying to cure the hiccups
      sign: A hiccup rings out.
      want: A real fright works, and earns grudging thanks.
    - manner: person
      doing: greasing a squeaky boot
      sign: Leather squeaks, stops, and squeaks.
      want: One boot is off, so nobody is chased.

wanderings:
  title: What wanderers are doing
  origin: original
  rows:
    - manner: person
      doing: hurrying back with a forgotten message
      want: Any message that the party supplies is believed, and delivered.
    - manner: person
      doing: dragging a sack of stolen turnips
      want: Help with the load is repaid with directions.
    - manner: person
      doing: making the rounds, and cutting every corner
      want: A threat to report the slackness buys silence.
    - manner: person
      doing: hopelessly lost, and too proud to say so
      want: Tactful directions are repaid with a truce.
    - manner: person
      doing: sneaking off with a share of the loot
      want: Secrecy matters more than a fight.
    - manner: person
      doing: following a trail of dropped coins
      want: More coins, rolled away, are followed too.
    - manner: person
      doing: chasing an escaped hen
      want: Whoever catches the hen is a friend.
    - manner: person
      doing: carrying a brimming slop bucket at arm's length
      want: Anyone who stands aside is ignored.
    - manner: person
      doing: limping home from a lost fight
      want: Healing buys a full account of the winner.
    - manner: person
      doing: chalking arrows on the wall at each turn
      want: The arrows lead truly back to the way out.
    - manner: person
      doing: looking for a quiet place to sleep
      want: A promise to have seen nothing is gladly exchanged.
    - manner: person
      doing: tracking the party's own footprints
      want: A false trail would be followed just as faithfully.
    - manner: person
      doing: collecting debts from the neighbours
      want: Five gold pieces 'on account' buys the party safe passage, as tenants.
    - manner: person
      doing: calling softly for a lost pet
      want: A claim to have seen the pet sends the search anywhere.
    - manner: person
      doing: returning from a raid with nothing but a butter churn
      want: Any trophy to show for the trip buys passage.
    - manner: person
      doing: fetching water in leaking skins
      want: A sound waterskin is worth a warning.
    - manner: person
      doing: running from a noise that was probably nothing
      want: Agreeing that it was something causes a rout.
    - manner: person
      doing: pacing out distances for a map
      want: A look at the party's map buys a look at this one.
    - manner: person
      doing: bearing a covered dish to the leader
      want: The dish must not get cold, so any delay is dreaded.
    - manner: person
      doing: hunting a deserter, without enthusiasm
      want: Any token of the deserter's death ends the patrol.
    - manner: person
      doing: walking backwards, sweeping away tracks
      want: Being seen at all is a disaster; silence can be sold.
    - manner: person
      doing: setting out to meet a smuggler
      want: Anyone with goods to sell is taken for the smuggler.
    - manner: person
      doing: rolling a stolen cheese as big as a cartwheel
      want: One kick sends the cheese away, with everyone after it.
    - manner: person
      doing: carrying a peace offering to the neighbours
      want: An escort would be welcome, and asked no questions.
    - manner: person
      doing: testing the floor ahead with a pole
      want: Word of any trap is traded for word of another.
    - manner: person
      doing: arriving late to relieve the watch
      want: Being told 'all quiet, go back' is a great relief.
    - manner: person
      doing: looking for someone to blame
      want: Any name supplied is accepted.
    - manner: person
      doing: paying out a ball of string
      want: Cutting the string causes panic and a readiness to bargain.
    - manner: person
      doing: gathering mushrooms into a helmet
      want: A warning about the spotted ones earns gratitude.
    - manner: person
      doing: posting notices of a new rule
      want: Nobody can be attacked before the rule has been read out.
    - manner: person
      doing: coming back for a dropped glove
      want: It lies just behind the party, and is a fair toll.
    - manner: person
      doing: rehearsing bad news on the way to deliver it
      want: A volunteer to break the news is led to the leader.
    - manner: person
      doing: strolling off duty, and determined to stay so
      want: Only a drawn weapon makes this anyone's business.
    - manner: person
      doing: hauling a rolled carpet that sneezes
      want: The pedlar inside would be sold for ten gold pieces.
    - manner: person
      doing: searching for the source of a draught
      want: Pointing to the way out earns a civil nod.
    - manner: person
      doing: spying on the neighbours, on tiptoe
      want: Any loud noise is dreaded; quiet terms are quickly agreed.
    - manner: person
      number: many
      doing: marching in step, except for one
      want: A barked 'about turn' is obeyed before anyone thinks.
    - manner: person
      number: many
      doing: carrying a long ladder round a tight corner
      want: The ladder blocks pursuit for two rounds.
    - manner: person
      number: many
      doing: quarrelling about the last turning
      want: Taking a side splits the group.
    - manner: person
      number: many
      doing: escorting a comrade who has drunk too much
      want: Nobody wants the leader to hear of this meeting.
    - manner: person
      number: one
      doing: trailing far behind a patrol
      want: Being alone is frightening; surrender comes easily.
    - manner: person
      number: one
      doing: slipping away to a secret meeting
      want: Discretion is repaid with a password.
    - manner: schemer
      doing: touring the halls like a landlord
      want: Rent, humbly offered, is accepted.
    - manner: schemer
      doing: following an interesting smell of strangers
      want: Curiosity comes first; good answers put off the attack.
    - manner: schemer
      doing: seeking a quieter lair
      want: News of an emptied room buys peace.
    - manner: schemer
      doing: going to complain to the neighbours
      want: Witnesses are wanted, and will be kept alive.
    - manner: schemer
      doing: shadowing the party to learn the errand
      want: A share of the prize buys neutrality.
    - manner: schemer
      doing: hunting the thief of one small trinket
      want: A plausible description sends the hunt elsewhere.
    - manner: schemer
      doing: looking for someone with hands
      want: One small chore, a knot or a latch, buys passage.
    - manner: schemer
      doing: returning from a parley in a foul mood
      want: Abuse of the other side is warmly received.
    - manner: schemer
      doing: taking the air, and composing verses
      want: A patient audience is let go.
    - manner: schemer
      doing: spreading a rumour from room to room
      want: A juicier rumour is fair exchange for passage.
    - manner: schemer
      doing: retracing a route seen in a dream
      want: Anyone who claims to be the omen is heeded.
    - manner: schemer
      doing: checking on hidden caches
      want: Being followed is the great fear; walking away ends the matter.
    - manner: schemer
      doing: recruiting for a private feud
      want: Agreeing to serve gets directions and no supervision.
    - manner: schemer
      doing: counting the inhabitants, for private reasons
      want: A tally of the slain is paid for with a warning.
    - manner: schemer
      doing: fleeing a bargain that went badly
      want: A promise to mislead pursuers earns a secret.
    - manner: schemer
      doing: searching for a worthy opponent
      want: A contest of riddles is accepted in place of blood.
    - manner: schemer
      doing: eavesdropping from corner to corner
      want: Whatever is said in a stage whisper is believed.
    - manner: beast
      doing: following a trail of blood drops
      want: A bloodied rag, thrown, draws the hunt aside.
    - manner: beast
      doing: dragging a kill back to the lair
      want: Anyone who gives way is ignored.
    - manner: beast
      doing: bolting from something larger
      want: Standing flat to the wall lets the rush go by.
    - manner: beast
      doing: making for water
      want: A poured waterskin halts everything for a minute.
    - manner: beast
      doing: patrolling the edge of a territory
      want: Retreating thirty feet ends the matter.
    - manner: beast
      doing: drawn by the smell of the party's rations
      want: A dropped food bag is taken instead.
    - manner: beast
      doing: chasing a rat at full tilt
      want: The rat runs between the party's feet; stillness is safest.
    - manner: beast
      doing: trailing a snapped tether
      want: A firm hand on the tether brings a moment's obedience.
    - manner: beast
      doing: searching for strayed young
      want: Anyone who is not in the way is left alone.
    - manner: beast
      doing: carrying off a boot
      want: A tug of war is as welcome as a fight.
    - manner: beast
      doing: casting about for a new den
      want: Any dark opening, left clear, is taken.
    - manner: beast
      doing: creeping after the party's warmth
      want: A warm cloak, left behind, ends the pursuit.
    - manner: beast
      doing: returning gorged and slow
      want: Only a blocked path provokes an attack.
    - manner: beast
      doing: maddened by a burr of wire
      want: Removing the wire ends the rage.
    - manner: beast
      doing: keeping just beyond the light, and waiting for stragglers
      want: A tight group is followed but never attacked.
    - manner: beast
      doing: scavenging behind the last patrol
      want: Scraps are all that is hoped for.
    - manner: beast
      doing: blundering along with a sack stuck on
      want: Silence makes the party impossible to find.
    - manner: beast
      doing: answering a distant whistle
      want: A different whistle causes a round of confusion.
    - manner: beast
      doing: moving lair, with a mouthful of bedding
      want: A stamp and a shout force a change of course.
    - manner: beast
      doing: coming in wet from outside
      want: The wet trail leads truly to a way out.
    - manner: beast
      doing: ranging hungrily, a long way from home
      want: Two days' rations buy a lasting peace.
    - manner: beast
      number: many
      doing: streaming along in single file
      want: Where the first is turned aside, the rest follow.
    - manner: beast
      number: many
      doing: harrying the weakest of the group
      want: Food thrown among the pack starts a squabble.
    - manner: mindless
      doing: following the left-hand wall, for ever
      want: Anyone against the other wall is passed by.
    - manner: mindless
      doing: drifting towards the last loud noise
      want: A louder noise elsewhere changes the course.
    - manner: mindless
      doing: pushing a drift of litter along
      want: Climbing over something and keeping still avoids notice.
    - manner: mindless
      doing: retracing a track worn by years
      want: One step off the track is out of harm's way.
    - manner: mindless
      doing: trailing a dead explorer's rope
      want: The rope can be tied to something solid.
    - manner: mindless
      doing: advancing a yard, pausing, and advancing again
      want: The pauses are regular, and long enough to slip by.
    - manner: mindless
      doing: homing on the warmth of living bodies
      want: A dropped torch draws the first attack.
    - manner: mindless
      doing: blundering from wall to wall
      want: A well-timed dash gets past untouched.
    - manner: mindless
      doing: shoving an empty bucket along
      want: The clanking gives a full round's warning.
    - manner: mindless
      doing: creeping after a trickle of water
      want: Diverting the trickle diverts the march.
    - manner: mindless
      doing: answering a summons given long ago
      want: Only what blocks the way is attacked.
    - manner: mindless
      doing: shedding dust after a long stillness
      want: The dust trail leads back to a place that is now empty.
    - manner: mindless
      doing: dogging the party's footsteps, exactly
      want: A trail walked to a brink is followed over.
    - manner: mindless
      doing: moving only while something else moves
      want: Standing still halts the advance.
    - manner: mindless
      doing: dragging a sprung trap along
      want: A spike through the trap's chain ends the pursuit.
    - manner: mindless
      doing: drawn along by a draught
      want: Shutting off the draught ends all interest.
    - manner: mindless
      doing: trailing a long smear of spilt whitewash
      want: The smear marks a path that is clear of traps.
    - manner: mindless
      doing: scraping along with a snagged spear
      want: The spear jams in any narrow place.
