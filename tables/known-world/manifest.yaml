title: The Known World Mini-Adventuring Rules
credit: Star ratings, morale, pay-outs, coinage and the point rule are from the Known World Mini-Adventuring Rules, version 1.0; all wording, adversaries, powers and lists are by Delvepress.
terms: The source states no terms and grants no licence. Only its mechanics and numbers are used; every sentence here is original.
licence: none
footnote: For the Known World Mini-Adventuring Rules. Wording by Delvepress.
