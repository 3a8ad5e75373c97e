title: Themes, names and prose
credit: Written for Delvepress.
terms: Original text, but for the names and types in story/creatures, which are Open Game Content. You may print, share and sell the adventures that you make with it.
licence: original
