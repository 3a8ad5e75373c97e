title: Tile dungeons and quests for 3.5 rules
credit: Mechanics from the dungeon game named in section 15 of the licence; wording and companion tables by Delvepress.
terms: Open Game Content under the Open Game License 1.0a (see ../d20/licence.yaml). The source's title is its publisher's Product Identity and is printed only in section 15.
licence: ogl
section_15:
  - Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
  - >-
    System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors: Jonathan Tweet, Monte Cook,
    Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, based on original material
    by E. Gary Gygax and Dave Arneson.
  - "Dungeon Bash Copyright 2005-2006, The Other Game Company (TOGC); Author: Stefan Pietraszak."
