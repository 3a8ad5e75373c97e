plots:
  title: Plots
  origin: original
  entries:
    nineteen-breaths:
      kind: old bargain
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [neighbours, nobody]
      names:
        saved: [Agnes Weir, Philippa Garth, Nessa Culver, Edda Brack]
      tool_in: chief
      situation: "{built} {fell} Thirty years ago {villain}, {a-villain}, did {town} a great kindness, and was promised the keeping of {heart} in return. Now {villain} has come to collect, has broken no promise, and means {scheme}."
      heading: The debt
      events:
        - id: ferry
          text: "Thirty years ago a ferry sank with nineteen children of {town}. {chief} was steering. {villain}, who was passing, lent them breath, and they lived."
          told: "Nineteen children were a quarter of an hour under the river, and every one walked home."
        - id: oath
          text: "In return {keeper} swore to give {villain} charge of {heart} in thirty years, 'with all in good order'. Until then {villain} may touch none of the works, and may never strike one of the nineteen."
          told: "{keeper} talked with somebody on the bank that day, and has never kept a birthday since."
        - id: upset
          text: "On the eve of payment {chief} secretly {upset} ({control-room}), so that nothing is in good order. {trouble}"
          told: "Whoever {upset} did it on a very particular night."
        - id: overdue
          text: "So the debt cannot be paid, and is nine days overdue. The river is coming back into the nineteen, and will drown them in three more."
          told: "There is a cough going round, but only among people of about forty. They bring up duckweed."
      hook: "{symptom} Nineteen grown men and women wake each morning with wet hair, and short of breath."
      who:
        - "**{villain}** ({heart-room}) wants the party to {remedy}, for then the debt can be paid. If {villain} dies unpaid, the nineteen drown."
        - "**{keeper}** ({keeper-room}), {keeper-title}, gave {keeper-his} word and means to keep it."
        - "**{chief}** ({chief-room}) has ruined {neighbours} to save {heart}, and has not told them."
        - "**{saved}** ({lever-room}) was seven on the ferry, and has thought of a way out. Neither she nor {keeper} fights."
      true_rumours:
        - None of the ferry children has ever been able to blow out a candle.
        - "{band} have been at {place} for nine days, and have not touched a thing."
      false_rumours:
        A saint saved the ferry children.: "{town} built a chapel on that supposition, and {keeper} let it."
        "{villain} wrecked the works.": "{villain} would give a great deal to have them mended."
      sides:
        neighbours:
          wants: The wrecker found. They suppose that it was {band}, and are working up to a war.
          alarm: They rush to {chief} ({chief-room}), who forbids them to do anything.
          later: They have found out, tied up {chief}, and set off with {tool} to {remedy}.
          doings:
            - {doing: "turning out each other's bedding", sign: "'Nobody is accusing you. Lift it up.'", want: "They have searched everywhere for {tool}, except where {chief} sleeps. They let strangers by who agree to be searched."}
            - {doing: "daubing themselves for battle", sign: "A drum beats unevenly.", want: "They mean to attack {band} tonight, and will be slaughtered. Any proof that the wrecker was someone else stops them."}
            - {doing: "carving a model of a flat-bottomed boat", sign: "Shavings whisper to the floor.", want: "It is to cheer up {chief}, who used to be a pilot and has stopped eating. They ask the party to present it."}
          errands:
            - {doing: "going to mend {control} with their bare hands", want: "{chief} has forbidden it without saying why. They will succeed on the third attempt."}
            - {doing: "following a line of wet footprints", want: "A woman came through, coughing, and borrowed a helmet. The prints lead to {lever-room}."}
          loot: [pooled as a reward for the wrecker's name, "thirty years of thank-offerings from {town}"]
        nobody:
          alarm: "{keeper} comes out to see whether it is someone who could help to {remedy}."
          later: A row of wet pillows has been laid here by families from {town}, as a plea.
        followers:
          wants: To wait until {heart} is handed over. They touch nothing, and shrink from anyone who drips river water, as the nineteen do.
          alarm: They bar the way, but never strike the first blow.
          later: If the debt is paid, they hold every room as owners. If not, they have not moved.
          doings:
            - {doing: "standing in a row with their hands behind them", sign: "Somebody sighs, and is told not to lean.", want: "They may not so much as sit on the furniture. Trickery that makes one damage the works would cost {villain} a year's delay."}
            - {doing: "studying nineteen small portraits", sign: "'That one has a beard now.'", want: "They must know whom not to hit. They make every stranger uncover, and let the bare-faced pass."}
            - {doing: "laying out new tools that they are not allowed to use", sign: "Oiled cloth is unrolled.", want: "They lend the lot to anyone who will {remedy}, and ask nothing for it."}
            - {doing: "eating cold rations from their own packs", sign: "Dry biscuit snaps.", want: "Some were born into this wait. They would like to know what the party thinks a promise is worth, and a good answer buys passage."}
          errands:
            - {doing: "bringing {keeper} the daily demand", want: "They are courteous, and take the party along as witnesses."}
            - {doing: "going to see whether {control} is mended yet", want: "They offer a craftsman's wage for the job."}
            - {doing: "mopping up a trail of river water", want: "They are afraid that one of the nineteen has got in, and would pay to have her led safely out."}
          loot: [brought along to furnish the place, set aside to pay for the repairs]
      heart:
        shows: [oath, overdue, ferry]
        people: {doing: "waiting, and taking care to touch nothing", sign: "Water drips steadily into water.", want: "{villain} states the terms truthfully, and will add thirty years to them if one of the party pledges their own life on it. Attacked, {villain} will not strike anyone whose face is hidden, for fear of hitting one of the nineteen, until wounded by that person or taunted ({talk})."}
        text: An **oar**, carved with writing, stands upright in a **trough** that is filling from nowhere.
        props: [{kind: trough, spot: corner}]
        notes:
          - "**Oar:** the terms. If {villain} strikes one of the nineteen, it splits: their breath is their own, and {villain} must leave. Once the debt is paid, {hazard} obeys {villain}, and takes one enemy each round."
          - "**Trough:** when it brims, they drown. Tipping it ({force}) gains a day, and floods the floor: {slow} for all."
      keeper:
        side: nobody
        shows: [oath, ferry, upset]
        foremost: true
        text: "{keeper-look} is oiling and labelling a set of **spares**, dressed as if for a ceremony."
        props: [{kind: workbench, spot: corner}]
        notes:
          - "**Spares:** everything is ready to hand over, but for {tool}. {keeper} recites the terms, and would swear them again. For help to {remedy}, {keeper-he} gives {gift}. Refused, {keeper-he} manages it alone by tomorrow night."
          - "**Asked about paying and then killing {villain},** {keeper-he} says that it would work, and save the nineteen. But {keeper-he} swore on {keeper-his} life that {villain} would be safe, and would die too."
      chief:
        side: neighbours
        shows: [upset, ferry, overdue]
        changes: [control]
        people: {doing: "shouting for action at one who sits with bowed head", sign: "'Nine days, and you do nothing!'", want: "They cry that {loss}. In private {chief} confesses: the ferry was one crime, and letting {villain} have {heart} for it would be a worse. Shown any way to save both, {chief} gives up {tool} and owns up. Denounced, {chief} is cast out, and goes to attack {villain} alone."}
        text: An old ferry **bell** stands mouth down {nook}, green with weed.
        props: [{kind: bell, spot: corner}]
        notes: ["**Bell:** {chief} dived for it, and has scratched nineteen names inside. It covers {tool}. {chief} has not heard about the coughing, and the news is a terrible blow."]
      lever:
        shows: [overdue, oath, ferry]
        changes: [heart]
        foremost: true
        door: A long, wet cough.
        text: A woman stands in a spreading puddle, trying on a closed **helmet** that is too big.
        props: [{kind: water, spot: corner}]
        notes:
          - "**Helmet:** {saved} means to pass for one of the party, and make {villain} hit her. It would void the bargain. One blow will kill her, unless she is healed in the same round."
          - "**{saved}** has three children. She needs armour, something to hide the dripping, and company. Refused, she goes alone, is recognised, and is put gently out of the door."
      beats:
        - side: neighbours
          shows: [ferry]
          people: {doing: "dusting a row of children's shoes", sign: "Someone is counting to nineteen.", want: "{chief} has them do it every year. They cannot think where the water comes from."}
          text: Nineteen small **shoes**, all odd, stand in a line {nook}.
          notes: ["**Shoes:** {chief} fished them from the river over one whole summer. Each is now filling with water, but {chief} has not dared to come and look. Emptying one over a cloak makes {band} shrink from the wearer."]
        - side: nobody
          shows: [oath, upset]
          text: A **rubbing**, as long and narrow as an oar, lies unrolled {nook}.
          notes: ["**Rubbing:** a copy of the terms (handout), thumbed almost through. The words 'in good order' are ringed in the soot that {neighbours} use for ink."]
          handout:
            title: The Terms
            text: ["Lent: nineteen breaths, out of my own.", "Due in thirty years: {heart}, with all in good order, and my life not sought after by the swearer or the swearer's friends.", "Until then I touch nothing. If ever I strike one of the nineteen, nothing is owed."]
            signed: "{villain} and {keeper}"
        - shows: [overdue, oath]
          people: {doing: "keeping to a narrow strip of their own carpet", sign: "Careful footsteps, in single file.", want: "They will not leave it, even to fight."}
          text: A **pile** of baggage waits {nook}, still corded. Nine candle ends stand before it.
          props: [{kind: crate, count: 2, spot: corner}]
          notes: ["**Pile:** {villain}'s, not to be unpacked until the place is paid over. One candle has been burnt for each day overdue, and three whole ones are left. They cannot be blown out or made to burn slower."]
        - shows: [ferry, overdue]
          people: {doing: "taking turns to pump a pair of bellows", sign: "Leather wheezes, in and out.", want: "{villain} sleeps badly without it, having been short of breath for thirty years. They think that they serve the injured party."}
          text: A worn pair of **bellows** lies {nook}, beside a heap of others that have split.
          notes: ["**Bellows:** {villain} has needed them ever since the ferry, for the loan was real and has cost dear. Without them {villain} must rest every fourth round of a fight. Used on one of the nineteen, they keep that one alive for a day longer."]
      endings:
        Paid in full: "If {cured} with the bargain standing, the nineteen breathe freely and {villain} has charge of {heart}, and goes on with the scheme. Killing {villain} after that kills {keeper} too."
        One blow: "If {villain} strikes {saved}, nothing is owed. Whether or not she lives, {town} names its chapel after her, and {chief} is free to {remedy} at last."
        Thirty more years: "If one of the party pledges their life for a delay, everyone goes home. That person can never again blow out a candle, and knows the day on which the debt falls due."
        Default: "If the trough brims, or {villain} dies unpaid, nineteen people drown in their beds. {town} learns why, and comes for {chief}."
