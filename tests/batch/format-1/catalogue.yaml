format: 1
imprint:
  publisher: Lantern & Ladder Press
  author: A. N. Author
  series: The Underways
  number: U08
  copyright: © 2026 Lantern & Ladder Press
  section_15: "{title} Copyright 2026, {publisher}."
  foreword: |
    Welcome below.

    Mind the step.
defaults:
  level: 2
  rooms: 6
  paper: a4
  only: [module, cards]
modules:
  - seeds: 7-9
  - seed: frost
    title: The Cold Ledger
    theme: frozen-keep
    party: [4, 4, 5]
    hours: 2.5
    imprint: {author: Another Hand, back_cover: The gate is shut.}
  - {system: engineering-dungeons, seed: deep, count: 2, as-rolled: yes, paper: letter, number: U20}
  - file: ../../model/format-1/adventure.yaml
