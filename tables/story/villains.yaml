villain-traits:
  title: What Drives a Villain
  origin: original
  note: Each follows the villain's name, is true of any creature that can scheme, and gives the players a lever.
  rows:
    - wants above all to be taken seriously, and will stop fighting to correct a mispronounced name (wry)
    - wants an audience, and cannot resist explaining the plan to anyone who asks a good question (wry)
    - wants a rival's respect, and will parley with anyone who claims to bring a message from one
    - wants never to be poor again, and can be drawn across a room by spilled coin
    - wants to be thought fair, and keeps any bargain struck before witnesses
    - wants revenge for a slight that nobody in {town} remembers, and would accept a public apology
    - wants a worthy opponent, and accepts any challenge to single combat
    - wants an heir to the work, and offers the post to whoever strikes the first good blow
    - wants one night's unbroken sleep, and is too tired to check a confident lie (wry)
    - wants to be feared, and loses a round to fury if laughed at (wry)
    - wants proof of a prophecy, and will not harm anyone who seems to fit it
    - wants the credit, and turns on any follower whom the party praises
    - wants it all finished by the new moon, and will trade almost anything for a day's delay
    - wants to go home in triumph, and listens to anyone who has news from there
    - wants loyalty, suspects everyone, and believes any tale of a traitor
    - wants a place in the ballads, and spares whoever promises to write one (wry)
    - wants to owe nothing to anyone, and must repay a gift before fighting its giver
    - wants to be proved right, and will wager the whole scheme on a riddle (wry)
    - wants comfort after a hard life, and will not risk a fight near the furniture (wry)
    - wants the followers' love, and will ransom any of them who is taken alive
    - wants to seem born to rule, and is helpless before correct etiquette (wry)
    - wants certainty, casts lots before each decision, and obeys them even when they are rigged
    - wants a lost keepsake more than victory, and will treat with anyone who offers to find it
    - wants to outlive an old teacher, and flees at the mention of that teacher's coming
    - wants {town} to say thank you, and honestly expects that it will (wry)
    - wants no witnesses to an old cowardice, and hesitates before anyone who hints at it
    - wants everything counted, and will pause a fight to dispute a figure (wry)
    - wants a way out of the whole affair, but dares not say so in front of the followers
    - wants a title, and could be bought with a convincing forged one (wry)
    - wants to win without a scratch, and offers terms at the first wound
    - wants a second opinion on the plan, having nobody clever to talk to (wry)
    - wants to repay a debt to something worse, and would welcome allies against it

holding-court:
  title: What a Named Leader Is Doing
  origin: original
  note: True of one thinker of any shape, with or without followers. A leader's motive is its trait, so these have no want.
  rows:
    - {manner: schemer, doing: going over the plan for the last time (wry), sign: "A level voice says, 'And then, thirdly.'"}
    - {manner: schemer, doing: listening to the party's approach with great attention, sign: Somebody has just stopped talking.}
    - {manner: schemer, doing: rehearsing a victory speech (wry), sign: A voice tries one word three ways.}
    - {manner: schemer, doing: counting losses and finding them acceptable, sign: A slow voice reaches nine and sighs.}
    - {manner: schemer, doing: brooding over a report of intruders, sign: Something breathes out through its teeth.}
    - {manner: schemer, doing: "waiting, and making sure that it shows (wry)", sign: Something taps the floor with terrible patience.}
    - {manner: schemer, doing: deciding who is to blame, sign: "Names are being murmured, with pauses."}
    - {manner: schemer, doing: admiring the work so far, sign: There is a low hum of satisfaction.}
    - {manner: schemer, doing: composing an ultimatum (wry), sign: "A voice says 'or else', and savours it."}
    - {manner: schemer, doing: pacing out where the intruders will fall, sign: "Something crosses the floor, stops and turns."}
    - {manner: schemer, doing: sulking over a setback (wry), sign: Something small is kicked across the floor.}
    - {manner: schemer, doing: "resting, with one ear on the door", sign: The quiet has somebody in it.}
    - {manner: schemer, doing: laughing at a private joke about the town (wry), sign: A chuckle goes on slightly too long.}
    - {manner: schemer, doing: dividing up a countryside not yet won, sign: A voice is giving away farms.}
    - {manner: schemer, doing: nursing an old grievance, sign: "Somebody mutters, 'They will see.'"}
    - {manner: schemer, doing: expecting quite different visitors (wry), sign: "'You are late,' calls a voice."}
    - {manner: schemer, doing: trying out titles (wry), sign: "'The Magnificent,' says someone, doubtfully."}
    - {manner: schemer, doing: working out the night's watchword, sign: A whisper rejects word after word.}
    - {manner: schemer, doing: gloating a little early (wry), sign: Someone draws a long and happy breath.}
    - {manner: schemer, doing: having second thoughts and beating them down, sign: "A voice says 'no', then 'no' again."}
    - {manner: schemer, doing: reckoning how long the guards should have lasted, sign: A voice is counting down from twenty.}
    - {manner: schemer, doing: settling into the best place in the room, sign: Something shifts its weight and is content.}
    - {manner: schemer, doing: inventing punishments (wry), sign: "'Too quick,' someone murmurs. 'Too quick.'"}
    - {manner: schemer, doing: preparing a welcome (wry), sign: A throat is cleared with ceremony.}
