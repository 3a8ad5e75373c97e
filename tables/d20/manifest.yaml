title: Creatures, characters, treasure and traps for 3.5 rules
credit: Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
terms: Open Game Content under the Open Game License 1.0a (see licence.yaml).
