title: Engineering Dungeons
credit: Mechanics and odds from the article Engineering Dungeons; wording, drawings and companion tables by Delvepress.
terms: The source states no terms and grants no licence. Only its dice, figures and names of things are used, and none of its sentences.
licence: none
