prison-tales:
  title: Tales of Prisons
  origin: original
  rows:
    - themes: [forgotten-prison]
      places: [the Keeping, Ninety Locks, the Turnkey's Pride, Neverout]
      titles: [The Last Key, Locked from the Inside, The Turnkey's Masterpiece, Ninety Locks and One, "The Locksmith of {town}", "No Key in {town}"]
      built: "{makers} made it a prison for {prisoners}, and added a lock for every rumour of a break-in or a break-out."
      fell: One evening the warders locked the last door and found that they were on the wrong side of it.
      scheme: to finish the turnkey's master key, which will open any lock in the world
      doom: No door, strongbox or cage in {town} will stay shut again.
      true_rumours: [The head turnkey spent his last years filing a single key., Locks in the nearest farms have begun to spring open by themselves., The warders' last message asked for a locksmith.]
      false_rumours: {One key opens every door inside.: That key is not finished yet., The locks have all rusted through.: Somebody still oils them.}
      sanctum:
        size: large
        name: The Turnkey's Bench
        text: A half-cut **key** is clamped to a workbench. An iron **cage** stands open behind it.
        props: [{kind: workbench}, {kind: cage, spot: corner}]
        details: [Filings crunch underfoot., Buckles loosen by themselves here.]
        notes: ["**Key:** turned in the air, it undoes one foe's straps (-2 AC; {dodge} avoids). It snaps on the third use.", "**Cage:** it locks itself on anyone pushed in ({pick})."]
    - themes: [forgotten-prison]
      places: [the Remand, Tomorrow's Assize, the Long Adjournment, the Waiting Cells]
      titles: [The Judge Is on His Way, Held over, Case Adjourned, The Verdict, "The Long Remand at {town}", "Justice Comes Late to {town}"]
      built: "{makers} locked up {prisoners} there until a judge should come to rule on them."
      fell: The judge was delayed, and the warders at last left his chair dusted and went home.
      scheme: to sit in the judge's chair, whose every sentence comes true
      doom: The first case on the list is {town}, and the verdict is already written.
      true_rumours: [No judge ever sat in the chair that was made for him., Whatever is pronounced from the judge's chair comes to pass., Somebody has stolen the magistrate's wig.]
      false_rumours: {The innocent can walk through the doors.: The doors take no view., The judge did come and is still inside.: He took a wrong turning and kept an inn.}
      sanctum:
        size: large
        name: The Empty Court
        text: A judge's towering **chair** looks down on an iron **dock**.
        props: [{kind: throne}, {kind: cage, spot: middle}]
        details: [Every whisper carries., It smells of polish and dread.]
        notes: ["**Chair:** until its sitter has been robed for a month it has little power. A foe named guilty from it suffers {bane} ({resist} negates).", "**Dock:** nobody inside it can lie. It gives {cover}."]
    - themes: [forgotten-prison]
      places: [the Oubliette, the Unremembered Hold, the Blank Keep, the Warden's Well]
      titles: [Out of Mind, What Were We Guarding, The Well of Forgetting, A Knot in the Handkerchief, "What {town} Forgot", "The Oubliette at {town}"]
      built: "{makers} shut {prisoners} away there, round a well whose water made the world forget them."
      fell: The cook used the wrong bucket, and the warders wandered off one by one.
      scheme: to tip the well's water into the river and rule whoever drinks
      doom: By midsummer nobody in {town} will know their own children.
      true_rumours: [The place is on the tax rolls but no clerk can keep it in mind., A shepherd who drank near there had to be introduced to his dog., Empty barrels go in by night and come out full.]
      false_rumours: {The well in there cures grief and nothing else.: It takes the good with the bad., The place was pulled down long ago.: People only forget that it is there.}
      sanctum:
        size: large
        name: The Forgetting Well
        text: A **well** brims without a ripple. Three **barrels** stand ready beside a funnel.
        props: [{kind: well, spot: middle}, {kind: barrel, count: 3}]
        details: [It is hard to recall coming in., Knotted handkerchiefs litter the ground.]
        notes: ["**Well:** anyone splashed forgets the fight and loses a turn ({resist} negates). A true name shouted down it spoils the water for good.", "**Barrels:** full of the same water. One rolled at a foe bursts over a 10 ft square."]
