sober-rooms:
  title: Rooms for Any Place, with No Jokes
  origin: original
  rows:
    - {name: Stripped Store, size: small, text: "Bare **shelves** line the {wall} wall.", props: [{kind: shelves}], details: [The dust is undisturbed.], notes: ["**Shelves:** {builders} cleared them in one night, by the drag marks."]}

sober-passages:
  title: Passages for Any Place, with No Jokes
  origin: original
  rows:
    - The floor is worn hollow down the middle.
