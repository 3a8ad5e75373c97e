title: Creatures, characters, treasure and traps for 3.5 rules
credit: Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
terms: Open Game Content under the Open Game License 1.0a (see licence.yaml).
licence: ogl
footnote: Game statistics are Open Game Content under the Open Game License 1.0a, printed with this kit's credits.
section_15:
  - >-
    System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
    Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas
    Reid, James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.
