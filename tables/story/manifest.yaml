title: Themes, names and prose
credit: Written for Delvepress.
terms: Original text. You may print, share and sell the adventures that you make with it.
licence: original
