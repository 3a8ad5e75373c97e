title: Peril
credit: Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion tables by Delvepress.
terms: The source states no terms and grants no licence. Only its dice, figures and names of things are used, and none of its sentences.
licence: none
footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
