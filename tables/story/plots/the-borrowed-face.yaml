plots:
  title: Plots
  origin: original
  entries:
    the-borrowed-face:
      kind: impostor
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names:
        thief: [Nan Fettle, Dorcas Quill, Sal Varley, Mab Tolliver]
      tool_in: keeper
      situation: "{built} {fell} {keeper}, {keeper-title}, is still there to assure callers that all is well, and has never been so well liked. That is because an impostor is wearing {keeper-his} shape. {villain}, {a-villain}, arranged it, and means {scheme}."
      heading: Who is who
      events:
        - id: swap
          text: "{keeper} refused to {work}. So {villain} took {thief}, a horse thief under sentence of death, and exchanged their shapes with a looking-glass ({heart-room})."
          told: "That horse thief got out of the condemned cell, and no lock was touched."
        - id: stocks
          text: "{neighbours} caught the real {keeper} wearing a wanted face, and sent for the hangman ({lever-room}). He comes tomorrow. {villain} will undo it all if {keeper} agrees to the work."
          told: "They have the thief again, and she is claiming to be all sorts of people."
        - id: upset
          text: "{thief} was told only to smile at visitors. But she tried to do the job properly, and by mistake {upset} ({control-room}). {trouble}"
          told: "{keeper} was seen at {control} with a book, holding it first one way up and then the other."
        - id: loved
          text: "She has nursed {neighbours} ever since, for {loss}. The real one never learnt their names. {chief} has guessed that she is false, and prefers her."
          told: "{keeper} is a changed soul lately, and sat up three nights with a sick child."
      hook: "{symptom} {keeper} sends word that it is nothing, and has spelt the name wrongly."
      who:
        - "**{thief}** ({keeper-room}) looks exactly like {keeper}. She has never been needed before, and will hang if she gets her own face back."
        - "**{keeper}** ({lever-room}) looks like a young woman with a branded thumb, and is close to giving in. Neither of them fights."
        - "**{chief}** ({chief-room}) leads {neighbours}, and means to let the hanging go ahead."
        - "**{villain}** ({heart-room}) has only to wait for morning."
      true_rumours:
        - "{keeper} has turned left-handed, and horses have taken to following {keeper-him} about."
        - The prisoner in {place} knows things about the works that no thief should.
      false_rumours:
        Age has mellowed {keeper}.: The real one is as harsh as ever, and in the stocks.
      sides:
        nobody:
          alarm: The false {keeper} hurries up in five rounds, to tell the party that there is nothing to see.
          later: Another well-meant repair has spread {hazard} into one more room.
        neighbours:
          wants: The price on the thief's head, which would feed them until spring, and no harm to their dear {keeper}.
          alarm: Half run to shield {keeper-room}, and half to sit on the prisoner ({lever-room}).
          later: The hangman has been. Unless the prisoner was moved, {keeper} gave in on the gallows, and is now at work in {heart-room}.
          doings:
            - {doing: "embroidering a cushion as a present", sign: "Thread is drawn through cloth.", want: "It is for {keeper}, who until this spring threw things at them. They turn cold at any hint of doubt."}
            - {doing: "planning how to spend a reward", sign: "'Seed first. Then blankets.'", want: "Anyone who can feed them for a winter may have the prisoner, as far as they are concerned."}
            - {doing: "practising a card trick", sign: "Cards riffle, and spill.", want: "{keeper} taught it to them, and how to whistle up a horse. It has not struck them as odd."}
          errands:
            - {doing: "going out to watch for the hangman", want: "They have never seen him, and will believe anyone with a rope."}
            - {doing: "taking the prisoner a gag", want: "She keeps telling them how to {remedy}, and it upsets people. They can repeat most of it."}
          loot: [borrowed against the reward, "a present from {keeper}, who used to be so mean"]
        followers:
          wants: To guard the looking-glass. They go by faces, and let that of {keeper} pass with any company.
          alarm: They attack every face that they do not know, and draw back towards {heart-room}.
          later: One of them now wears the shape of a traveller, and waits near the way in.
          doings:
            - {doing: "asking each other for a password, suspiciously", sign: "'Yes, but is it really you?'", want: "{villain} tried the looking-glass on them first. They may believe that the party are friends in the wrong shapes ({talk})."}
            - {doing: "smearing mud over everything that shines", sign: "A wet slap, and another.", want: "They dread reflections. A polished shield holds them off for two rounds."}
            - {doing: "copying out a page of signatures", sign: "A nib scratches.", want: "They write the letters that tell {town} all is well, and will sell the drafts."}
            - {doing: "trying on clothes that fit none of them", sign: "A seam gives way.", want: "Two of them were never changed back. They help anyone who promises to break the looking-glass."}
          errands:
            - {doing: "going to ask the prisoner the daily question", want: "The question is 'Yes or no?' They can be followed to {lever-room}."}
            - {doing: "going to remind {thief} of her sentence", want: "They use her real name, loudly, if they think that they are alone with her."}
            - {doing: "fetching a hen for another trial of the looking-glass", want: "They would much prefer to bring one of the party."}
          loot: ["cleared out of the real {keeper}'s lodging", a horse thief's savings]
      heart:
        shows: [swap, stocks]
        people: {doing: "waiting well to one side of a tall, veiled shape", sign: "A faint ringing, like a wet finger on a glass.", want: "{villain} offers to find {thief} a new body, so that nobody need hang, if the party will talk {keeper} into the work. Refused, {villain} drives the strongest and the weakest of the party before the looking-glass, and has the veil dropped."}
        text: The foot of a tall **looking-glass** shows under a veil. It has two panes, hinged like a book.
        props: [{kind: mirror, spot: wall}]
        notes:
          - "**Looking-glass:** two who are reflected together exchange bodies, keeping their wits and skills ({resist} refuses). {villain}, its owner, cannot refuse, and if caught in a weak body gives up at once."
          - "**Breaking it** takes one hard blow, and {villain} keeps {hazard} between it and the door. Every exchange is undone, wherever the two then are: {thief} finds herself in the stocks ({lever-room})."
      keeper:
        side: neighbours
        shows: [swap, upset, loved]
        foremost: true
        door: Someone whistles a drover's tune, and stops.
        text: "{keeper-look} stirs a pot of gruel, left-handed, and sits down quickly on a lumpy **bolster**."
        props: [{kind: cauldron, spot: corner}]
        notes:
          - "**Bolster:** inside is {tool}, which came away in her hand. This is {thief}. She has one line by heart: \"{keeper-saying}\" Any question about {builders} undoes her."
          - "**Promised her life,** she gives up {gift}, not knowing what it does, and walks the party past {band}. Threatened, she screams for {neighbours}, who believe her."
      chief:
        side: neighbours
        shows: [loved, stocks]
        changes: [lever]
        people: {doing: "spooning medicine into a row of their young", sign: "A small voice asks for the story about the horse.", want: "{chief} says that {loss}, and that only one person came to help. If the party finds a way to keep her, {chief} unlocks the stocks and gives up the reward. If it means to expose her, the prisoner is gagged, and the party is shown out."}
        text: A **handbill** lies {nook}, worn soft with folding.
        props: [{kind: bedroll, count: 2, spot: scattered}]
        notes: ["**Handbill:** WANTED, {thief}. Left-handed, whistles, good with children and horses. {chief} has underlined all three, and then tried to rub the lines out."]
      lever:
        side: neighbours
        shows: [stocks, swap, upset]
        changes: [control, heart, chief]
        foremost: true
        door: A hoarse young voice is calling somebody an imbecile.
        text: A young woman with cropped hair sits in the **stocks**, drawing diagrams with her heel.
        props: [{kind: rack, spot: corner}]
        notes:
          - "**Stocks:** the prisoner is {keeper}, and can prove it by describing {control} to the last part. Freed ({pick}), {keeper-he} can {remedy} unaided, and warns of the looking-glass; but {neighbours} lose their reward and turn hostile. In return {keeper-he} demands that {thief} hang, unless softened by {talk}. Left here, {keeper-he} gives in at dawn."
      beats:
        - side: nobody
          shows: [upset, loved]
          text: A thick **manual** lies open {nook}, bristling with straws for bookmarks.
          notes: ["**Manual:** {keeper} wrote it. Somebody has lately gone through it spelling out the long words, and has left a page of her own (handout). Two leaves are stuck together at the part about {control}."]
          handout:
            title: A Page in Pencil
            text: ["THINGS TO KNOW. I am old. I do not like anybody. Use the OTHER hand.", "Did what the book says to {control}. Do not think it was what the book says.", "The little one with the cough is Pip. Pip called me a good person. Find out how to put it back."]
            signed: "{keeper} (practise this)"
        - shows: [swap]
          people: {doing: "trying to coax a hen out of a corner", sign: "Something clucks, and something growls.", want: "They were told to keep both animals alive, and break off any fight that endangers one."}
          text: In a **pen** {nook}, a hen stands guard over a bone. A mastiff cowers behind her, scratching for grain.
          props: [{kind: cage, spot: corner}]
          notes: ["**Pen:** the first trial of the looking-glass ({heart-room}). The hen answers to Captain, and follows whoever feeds it. Either would be a poor body to fight in."]
        - shows: [swap, stocks]
          people: {doing: "sweeping out a makeshift cell", sign: "A broom knocks against irons.", want: "They saw two people go into {heart-room}, and each come out with the other's walk."}
          text: Two sets of **irons** lie open {nook}. The floor by one is scratched all over with the word NO.
          props: [{kind: chains, spot: corner}]
          notes: ["**Irons:** one set bears the stamp of the gaol at {town}. The scratches match the diagrams in {lever-room}. Beside the other set is a small drawing of a horse."]
        - side: nobody
          shows: [loved, stocks]
          text: A saddle and a full **bundle** have been hidden {nook}. The dust shows that they are often picked up.
          props: [{kind: sacks, spot: corner}]
          notes: ["**Bundle:** {thief} packed it to run away, and has come this far every night. Its food is gone, given to {neighbours}. On top is a key to the stocks ({lever-room}), which she stole and has not found the courage to use."]
      endings:
        Their own faces: "If the looking-glass is broken and {cured}, {keeper} goes back to work and thanks nobody. {thief} hangs, unless someone has opened the stocks; {neighbours} walk all the way to {town} to plead for her."
        Left as they are: "If both live and neither is changed back, {keeper} has fifty more years and a price on {keeper-his} head. {thief} has perhaps five, and is loved for all of them."
        The hangman's morning: "If the prisoner goes to the rope gagged, and so cannot give in to {villain}, the last person who understood {place} is gone. {thief} does her best. {doom}"
